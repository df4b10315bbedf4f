"""A shop: its menu with the category rail, its reviews and its details."""

from collections.abc import Sequence
from datetime import timedelta
from itertools import groupby
from operator import attrgetter

from phoneworld.apps.meituan.app import content, meituan
from phoneworld.apps.meituan.content.model import Dish, Shop
from phoneworld.apps.meituan.content.model import Review as ShopReview
from phoneworld.apps.meituan.features import chats, histories, shop_carts
from phoneworld.apps.meituan.parts import (
    DishPicture,
    FavouriteStar,
    Offers,
    ShopPicture,
    minutes,
    terms,
)
from phoneworld.apps.meituan.records import MyReview
from phoneworld.apps.meituan.screens import cart, dishes, offers, reviews
from phoneworld.formats import clock, distance, money, short_date, tenths
from phoneworld.kit import (
    QUERY,
    BackButton,
    Chips,
    Empty,
    Fact,
    IconButton,
    Link,
    Note,
    Page,
    RailTab,
    Review,
    SearchBar,
    Stars,
    Tabs,
    Tag,
    TopBar,
)
from phoneworld.kit.colors import GREY, ORANGE, PAPER, WHITE
from phoneworld.language import Say, Words, matches, say
from phoneworld.phone import Context, Copy, Do, Go, Share, View
from phoneworld.ui import At, Column, Lazy, List, Row, Stack, Sticky, Text, Tile, Widget, Wrap

HEADER_HEIGHT = 222
TABS_HEIGHT = 40
RAIL_WIDTH = 76
FIRST_MENU_ROW = 2
TABS = (
    ("menu", Say("点菜", "Menu")),
    ("offers", Say("超优惠", "Offers")),
    ("reviews", Say("评价", "Reviews")),
    ("about", Say("商家", "About")),
)
NOT_SOLD = Say("本店没有", "This shop has no")
REVIEW_FILTERS = (("all", Say("全部", "All")), ("good", Say("好评", "Good")), ("bad", Say("差评", "Poor")))


def _header(shop: Shop, menu: Sequence[Dish]) -> Widget:
    def figure(name: Say, value: Words) -> Widget:
        return Column(Text(name, 10, GREY), Text(value, 12.5, bold=True))

    banner = DishPicture(menu[0], None, 92, 10, shop.brand)
    figures = Row(
        figure(Say("评分", "Rating"), tenths(shop.rating)),
        figure(Say("月售", "Sold"), str(shop.monthly_sales)),
        figure(Say("配送约", "Delivery"), minutes(shop.minutes)),
        figure(Say("距离", "Distance"), distance(shop.distance_m)),
        gap=20,
    )
    identity = Row(
        ShopPicture(shop, 58), Column(Text(shop.name, 16.5, bold=True, lines=2), figures, flex=1, gap=3), gap=10
    )
    tags = Wrap(Tag(terms(shop), ORANGE), *Offers(shop), gap=5, h=18, flex=1)
    every_offer = Row(tags, Link(Say("详情", "More"), Go(offers.shop_offers, shop.id), size=11), h=18)
    return Column(banner, identity, every_offer, Note(shop.notice), h=HEADER_HEIGHT, gap=8, pad=(12, 2, 12, 0))


def _menu_rows(menu: Sequence[Dish]) -> list[Say | Dish]:
    return [row for section, own in groupby(menu, attrgetter("section")) for row in (section, *own)]


def _menu_row(view: View, row: Say | Dish) -> Widget:
    body = (
        dishes.DishRow(view, row)
        if isinstance(row, Dish)
        else Row(Text(row, 13, bold=True), pad=(10, 10, 10, 2), flex=1)
    )
    return Row(Row(w=RAIL_WIDTH, bg=PAPER), body, align="stretch")


def show_section(ctx: Context, row: int) -> None:
    ctx.scroll("list", FIRST_MENU_ROW + row, -TABS_HEIGHT)


def show_tab(ctx: Context, tab: str) -> None:
    ctx.set(tab=tab)
    ctx.scroll("list", *min(ctx.scrolled(), (1, 0.0)))


def _rail(view: View, rows: Sequence[Say | Dish]) -> Widget:
    """Floats over the list, just under the tabs wherever they have scrolled to."""
    top_row, hidden = view.scrolled()
    starts = [(at, row) for at, row in enumerate(rows) if isinstance(row, Say)]
    current = max((at for at, _ in starts if FIRST_MENU_ROW + at <= top_row + (hidden > 60)), default=0)
    tabs = Column(*(RailTab(name, at == current, Do(show_section, at)) for at, name in starts), w=RAIL_WIDTH)
    return At(Tile(tabs, PAPER), 0, 0, dy=TABS_HEIGHT + (HEADER_HEIGHT - hidden if top_row == 0 else 0))


def _reviews(view: View, shop: Shop) -> list[Widget | Lazy]:
    def theirs(review: ShopReview) -> Widget:
        when = short_date(view.now.date() - timedelta(days=review.days_ago))
        return Review(review.avatar, review.author, review.stars, when, review.text, review.dish, review.reply)

    wanted = view.get("reviews", "all")
    stars = {"all": range(1, 6), "good": (4, 5), "bad": (1, 2)}[wanted]
    score = Row(
        Text(tenths(shop.rating), 30, ORANGE, True),
        Column(Note(Say("商家评分", "Shop rating")), Stars(round(shop.rating / 10))),
        gap=10,
    )
    mine = [
        reviews.OwnReview(view, review) for review in view.state.all(MyReview, shop_id=shop.id) if review.stars in stars
    ]
    others = [review for review in content(view).reviews(shop.id) if review.stars in stars]
    nothing = [] if mine or others else [Empty(Say("暂无此类评价", "No such reviews"))]
    return [
        Column(score, Chips("reviews", REVIEW_FILTERS, wanted), gap=8, pad=12),
        *mine,
        Lazy(others, theirs),
        *nothing,
    ]


def _about(shop: Shop) -> Widget:
    phone = Row(
        Column(Fact(Say("商家电话", "Phone"), shop.phone), flex=1),
        IconButton("content_copy", Say("复制电话", "Copy the number"), Copy(shop.phone), GREY, 15),
    )
    return Column(
        Fact(Say("商家地址", "Address"), shop.address),
        Fact(Say("营业时间", "Open"), f"{clock(shop.hours[0])} – {clock(shop.hours[1])}"),
        phone,
        Fact(Say("商家品类", "Cuisine"), shop.cuisine.name),
        Fact(Say("起送价", "Minimum order"), money(shop.minimum)),
        Fact(Say("配送费", "Delivery fee"), money(shop.delivery_fee)),
        Fact(Say("商家公告", "Notice"), shop.notice),
        gap=14,
        pad=16,
    )


@meituan.screen_with(on_open=histories["shop"].visit)
def shop(view: View, shop_id: int) -> Widget:
    shop, menu, tab = content(view).shops[shop_id], content(view).menu(shop_id), view.get("tab", "menu")
    bar = TopBar(
        BackButton(),
        Text(shop.name if view.scrolled()[0] else "", 15, bold=True, flex=1),
        IconButton("magnify", Say("店内搜索", "Search this shop"), Go(search_shop, shop_id)),
        FavouriteStar(view, "shop", shop_id),
        IconButton("message_processing_outline", Say("联系商家", "Message the shop"), chats.open(shop_id)),
        IconButton(
            "share_variant_outline", Say("分享", "Share"), Share(shop.name, Go(view.entry.screen, shop_id)), size=20
        ),
    )
    tabs = Column(Tabs("tab", TABS, tab, spread=False, on_pick=show_tab), h=TABS_HEIGHT)
    top = (_header(shop, menu), Sticky(tabs))
    foot = (offers.TopUpHint(view, shop), cart.ShopCartBar(view, shop))
    if tab == "offers":
        reduced = [Row(dishes.DishRow(view, dish), pad=(4, 0)) for dish in offers.reduced(menu)]
        none = None if reduced else Empty(Say("暂无折扣菜", "Nothing is reduced"))
        return Page(bar, List(*top, *reduced, none), *foot, bg=WHITE)
    if tab != "menu":
        return Page(bar, List(*top, *(_reviews(view, shop) if tab == "reviews" else [_about(shop)])), bg=WHITE)
    rows = _menu_rows(menu)
    body = Stack(List(*top, Lazy(rows, lambda row: _menu_row(view, row)), bg=WHITE), _rail(view, rows), flex=1)
    return Page(bar, body, *foot, bg=WHITE)


@meituan.screen_with(focus=QUERY)
def search_shop(view: View, shop_id: int) -> Widget:
    query = view.get(QUERY, "").strip()
    found = [dish for dish in content(view).menu(shop_id) if matches(query, dish.name, dish.section)]
    nothing = Empty(say("{no}“{query}”", "{no} “{query}”", no=NOT_SOLD, query=query), "🔍")
    rows = Lazy(found, lambda dish: Row(dishes.DishRow(view, dish), pad=(4, 0))) if found else nothing
    bar = SearchBar(view, Say("请输入商品名", "Search the menu"), Do(Context.focus, None))
    seller = content(view).shops[shop_id]
    foot = (offers.TopUpHint(view, seller), cart.ShopCartBar(view, seller))
    has_cart = bool(shop_carts.lines(view, shop_id=shop_id))
    return Page(bar, List(rows if query else None, key=f"found:{query}"), *foot if has_cart else (), bg=WHITE)
