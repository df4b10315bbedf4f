"""Group deals, which are bought as vouchers."""

from phoneworld.apps.meituan.app import content, meituan
from phoneworld.apps.meituan.browsing import in_order
from phoneworld.apps.meituan.content.model import Deal
from phoneworld.apps.meituan.features import histories
from phoneworld.apps.meituan.parts import DealPicture, Discount, FavouriteStar, Rating
from phoneworld.apps.meituan.screens import home, purchases, search
from phoneworld.features import Filter, Selector, Sort
from phoneworld.formats import distance
from phoneworld.kit import (
    ActionBar,
    BackButton,
    Button,
    Card,
    Chip,
    Fact,
    Heading,
    LineItem,
    Note,
    Page,
    Price,
    SearchPill,
    Sideways,
    Stepper,
    Tag,
    TitleBar,
    TopBar,
    TotalBar,
)
from phoneworld.kit.colors import GREEN, GREY, SLATE
from phoneworld.language import Say, join
from phoneworld.phone import Context, Do, Go, Set, View
from phoneworld.ui import Column, Lazy, List, Row, Spacer, Text, Widget

CATEGORIES = {
    "food": Say("美食", "Dining"),
    "leisure": Say("休闲", "Leisure"),
    "beauty": Say("丽人", "Beauty"),
    "ktv": Say("KTV", "Karaoke"),
    "sights": Say("景点", "Sights"),
}
MOST_VOUCHERS = 9


def _in_category(key: str) -> Filter[Deal]:
    return Filter(CATEGORIES[key], lambda deal: deal.category == key)


categories = Selector[Deal](
    meituan, "category", {"": Filter(Say("全部", "All")), **{key: _in_category(key) for key in CATEGORIES}}
)
sorting = Selector[Deal](
    meituan,
    "sort",
    {
        "id": Sort(Say("智能排序", "Best match")),
        "price": Sort(Say("价格最低", "Cheapest"), lambda deal: deal.price),
        "distance_m": Sort(Say("距离最近", "Nearest"), lambda deal: deal.distance_m),
        "-rating": Sort(Say("好评优先", "Top rated"), lambda deal: -deal.rating),
    },
)


def _sold(item: Deal) -> Say:
    return Say(f"已售{item.sold}", f"{item.sold} sold")


def DealRow(item: Deal) -> Widget:
    words = Column(
        Text(item.venue, 15, bold=True),
        Row(Rating(item.rating, 12), Note(_sold(item)), Spacer(), Note(distance(item.distance_m)), gap=7),
        Text(item.title, 13, SLATE),
        Row(Price(item.price, was=item.list_price), Discount(item.price, item.list_price), gap=6),
        flex=1,
        gap=3,
    )
    return Card(Row(DealPicture(item, 88), words, gap=10), pad=9, on_tap=Go(deal, item.id))


@meituan.screen
def deals(view: View, first_category: str) -> Widget:
    category, sort = categories.chosen(view, first_category), sorting.chosen(view)
    found = in_order(content(view), "deals", categories.options[category], sorting.options[sort])
    bar = TopBar(
        BackButton(),
        Text(Say("团购", "Deals"), 18, bold=True),
        Spacer(8),
        SearchPill(Say("搜索团购", "Search deals"), search.shop_search.open(), ink=GREY),
        bg=home.HEADER,
    )
    sorts = Sideways(
        "sorts", (Chip(name, Set("sort", key), key == sort, h=26) for key, name in sorting.names), pad=(12, 6, 12, 8)
    )
    return Page(
        bar,
        categories.Tabs(view, first_category, spread=False),
        sorts,
        List(Lazy(found, DealRow), key=f"{category}:{sort}"),
    )


@meituan.screen_with(on_open=histories["deal"].visit)
def deal(view: View, deal_id: int) -> Widget:
    item = content(view).deals[deal_id]
    price = Row(
        Price(item.price, 26, was=item.list_price),
        Discount(item.price, item.list_price),
        Spacer(),
        Note(_sold(item)),
        gap=6,
    )
    promises = Row(
        Tag(Say("随时退", "Refund any time"), GREEN, "wash"), Tag(Say("免预约", "No booking"), GREEN, "wash"), gap=5
    )
    venue = Row(Text(item.venue, 15, bold=True, flex=1), Rating(item.rating), Note(distance(item.distance_m)), gap=8)
    validity = Fact(
        Say("有效期", "Valid for"), Say(f"购买后{item.valid_days}天内", f"{item.valid_days} days from purchase")
    )
    return Page(
        TitleBar(Say("团购详情", "Deal"), FavouriteStar(view, "deal", deal_id)),
        List(
            DealPicture(item, None, 200, 0, advertised=True),
            Card(price, Text(item.title, 18, bold=True, lines=2), promises),
            Card(venue),
            Card(
                Heading(Say("套餐内容", "What you get"), size=15),
                *(Text(join("·", part, by=" "), 13.5) for part in item.items),
            ),
            Card(Heading(Say("购买须知", "Terms"), size=15), validity),
        ),
        ActionBar(Button(Say("立即抢购", "Buy now"), Go(buy_deal, deal_id), "hot", flex=1)),
    )


def change_count(ctx: Context, by: int) -> None:
    purchases.change_count_by(ctx, by, MOST_VOUCHERS)


@meituan.screen
def buy_deal(view: View, deal_id: int) -> Widget:
    item, count = content(view).deals[deal_id], view.get("count", 1)
    stepper = Stepper(count, Do(change_count, -1), Do(change_count, 1), item.title)
    line = LineItem(DealPicture(item, 64), item.title, item.venue, item.price, stepper)
    phone = Card(
        Fact(Say("手机号", "Mobile"), view.world.owner.phone),
        Fact(Say("退款规则", "Refunds"), Say("未使用随时退", "Any time before use")),
    )
    return Page(
        TitleBar(Say("提交订单", "Checkout")),
        List(Card(line), phone),
        TotalBar(item.price * count, "", Say("提交订单", "Place order"), Do(order_deal, deal_id)),
    )


def order_deal(ctx: Context, deal_id: int) -> None:
    count = ctx.get("count", 1)
    purchases.ask_to_pay(
        ctx, kind="deal", item_id=deal_id, count=count, total=content(ctx).deals[deal_id].price * count
    )
