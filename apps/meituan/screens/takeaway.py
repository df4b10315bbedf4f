"""The takeaway channel: its front page, categories, and the sort and filter bar over every list of shops."""

from functools import cache

from phoneworld.apps.meituan.app import content, meituan
from phoneworld.apps.meituan.browsing import ANY_CUISINE, CHANNELS, FILTERS, SORTS, arranged
from phoneworld.apps.meituan.content.model import Shop
from phoneworld.apps.meituan.features import shop_carts
from phoneworld.apps.meituan.parts import DishPicture, ShopFacts
from phoneworld.apps.meituan.records import Coupon
from phoneworld.apps.meituan.screens import (
    cart,
    coupons,
    dishes,
    home,
    messages,
    offers,
    orders,
    profile,
    search,
    shops,
)
from phoneworld.kit import (
    STATUS_BAR,
    ActionBar,
    Avatar,
    BackButton,
    BottomTab,
    BottomTabs,
    Button,
    Card,
    Chip,
    ChoiceRow,
    Dropdown,
    Empty,
    FilterBar,
    Grid,
    IconButton,
    Link,
    Note,
    Page,
    Price,
    SearchPill,
    Sheet,
    Shortcut,
    Sideways,
    TitleBar,
    selected,
    toggled,
)
from phoneworld.kit.colors import ACCENT_INK, GREY, INK, ORANGE, PAPER, WHITE
from phoneworld.language import Say
from phoneworld.phone import Context, Do, Go, Set, View
from phoneworld.ui import At, Column, Gradient, Lazy, List, Row, Spacer, Stack, Sticky, Text, Widget

QUICK_FILTERS = ("free", "rated", "quick", "offers")
_CUISINE_SHORTCUTS = (
    (3, "🍔", Say("炸鸡汉堡", "Burgers")),
    (11, "🧋", Say("奶茶", "Milk tea")),
    (0, "🍜", Say("面馆", "Noodles")),
    (12, "☕", Say("咖啡", "Coffee")),
)
_CHANNEL_FACES = {"food": "🍲", "drinks": "🍰", "market": "🛒", "fruit": "🍊", "flowers": "🌷", "pharmacy": "💊"}
_SHORT_NAMES = {"drinks": Say("甜点饮品", "Sweets")}


def ShopRow(shop: Shop) -> Widget:
    return Card(ShopFacts(shop), pad=9, on_tap=Go(shops.shop, shop.id))


def _filters(view: View, default: tuple[str, ...] = ()) -> tuple[str, ...]:
    return view.get("filters", default)


def toggle_filter(ctx: Context, name: str) -> None:
    own = ctx.entry.args[0] if ctx.entry.screen is filter_sheet else ()
    ctx.set(filters=toggled(_filters(ctx, own), name))
    keep_bar_on_top(ctx)


def set_sort(ctx: Context, sort: str) -> None:
    ctx.close()
    ctx.set(sort=sort)
    keep_bar_on_top(ctx)


def apply_filters(ctx: Context) -> None:
    chosen = _filters(ctx, ctx.entry.args[0])
    ctx.back()
    ctx.set(filters=chosen)
    keep_bar_on_top(ctx)


def keep_bar_on_top(ctx: Context) -> None:
    """A new order of shops starts from its first."""
    ctx.scroll("list", *min(ctx.scrolled(), ({takeaway: 3, category: 1}.get(ctx.entry.screen, 0), 0.0)))


def ShopFilters(view: View, bg: str = WHITE) -> Widget:
    sort, filters = view.get("sort", "best"), _filters(view)

    def shortcut(key: str, name: Say) -> Widget:
        on = sort == key
        return Row(
            Text(name, 13, ACCENT_INK if on else INK, on),
            h=36,
            on_tap=Do(set_sort, "best" if on else key),
            flags=selected(on),
        )

    more = Say(f"筛选({len(filters)})", f"Filter ({len(filters)})") if filters else Say("筛选", "Filter")
    dropdowns = (
        Dropdown(SORTS[sort].name, Go(sort_sheet, sort), sort != "best"),
        shortcut("sales", Say("销量", "Sales")),
        shortcut("speed", Say("速度", "Speed")),
        Dropdown(more, Go(filter_sheet, filters), bool(filters)),
    )
    chip_bg = PAPER if bg == WHITE else WHITE
    chips = [
        Chip(FILTERS[name].name, Do(toggle_filter, name), name in filters, bg=chip_bg, h=26) for name in QUICK_FILTERS
    ]
    return FilterBar(dropdowns, chips, bg)


def ShopList(view: View, channel: str = "", cuisine: int = ANY_CUISINE) -> Lazy | Widget:
    found = arranged(content(view), view.get("sort", "best"), _filters(view), "", channel, cuisine)
    return search.shop_search.items.Rows(view, found, Empty(search.shop_search.empty, "🔍"))


@meituan.layer
def sort_sheet(view: View, current: str) -> Widget:
    return Sheet(
        Say("排序", "Sort by"),
        *(ChoiceRow(name, key == current, Do(set_sort, key)) for key, (name, _) in SORTS.items()),
    )


@meituan.layer
def filter_sheet(view: View, current: tuple[str, ...]) -> Widget:
    chosen = _filters(view, current)
    chips = [
        Column(Chip(name, Do(toggle_filter, key), key in chosen, h=38), flex=1) for key, (name, _) in FILTERS.items()
    ]
    buttons = ActionBar(
        Button(Say("重置", "Reset"), Set("filters", ()), "outline", flex=1),
        Button(Say("完成", "Done"), Do(apply_filters), flex=2),
    )
    return Sheet(Say("筛选", "Filter"), Column(Grid(chips, 2, 10), pad=(16, 6, 16, 16)), footer=buttons)


@cache
def _categories() -> tuple[Widget, ...]:
    channels = (
        Shortcut(Avatar(face, 44, "#fff3d1"), _SHORT_NAMES.get(key, CHANNELS[key]), Go(category, key, ANY_CUISINE))
        for key, face in _CHANNEL_FACES.items()
    )
    cuisines = (
        Shortcut(Avatar(face, 44, "#ffe9e0"), name, Go(category, "drinks" if id > 10 else "food", id))
        for id, face, name in _CUISINE_SHORTCUTS
    )
    return (*channels, *cuisines)


def _flash_sale(view: View) -> Widget:
    def offer(shop: Shop) -> Widget:
        dish = max(content(view).menu(shop.id), key=lambda dish: dish.old_price - dish.price)
        words = Column(
            Text(dish.name, 12.5, bold=True), Note(shop.brand), Price(dish.price, 15, was=dish.old_price), flex=1
        )
        return Row(DishPicture(dish, 54), words, flex=1, gap=6, on_tap=Go(dishes.dish, dish.id))

    heading = Row(
        Text(offers.FLASH_SALE, 15, bold=True),
        Text(Say("品质精选省心价", "Picked for you"), 11, ORANGE, flex=1),
        Link(Say("更多", "More"), Go(offers.flash_sale)),
        gap=8,
    )
    return Card(heading, Row(*map(offer, content(view).shops[20:22]), gap=8), pad=10, gap=6)


def _coupon_banner(view: View) -> Widget:
    def stub(coupon: Coupon) -> Widget:
        value = Row(Price(coupon.save, 22), w=58, h=48, bg="#fff1ef", radius=8, justify="center")
        words = Column(Text(coupon.title, 12, WHITE, True), Text(coupons.condition(coupon), 10, WHITE), flex=1)
        return Row(
            value,
            words,
            flex=1,
            gap=7,
            pad=3,
            bg="#ff4142",
            radius=10,
            on_tap=Go(coupons.my_coupons),
            label=coupon.title,
        )

    return Row(*map(stub, coupons.held.unused(view)[:2]), gap=8, pad=(8, 4))


@meituan.screen
def takeaway(view: View) -> Widget:
    inbox = IconButton("message_processing_outline", Say("消息", "Messages"), Go(messages.inbox))
    title = Row(BackButton(), Text(Say("外卖", "Takeaway"), 19, bold=True), home.PlaceButton(view), Spacer(), inbox)
    pill = Row(
        SearchPill(Say("搜索商家或菜品", "Search shops or dishes"), search.shop_search.open(), ink=GREY), pad=(10, 0)
    )
    grid = Column(Grid(view.world.shuffled(_categories(), "categories"), 5), pad=(4, 8, 4, 4), bg=WHITE, radius=14)
    tabs = BottomTabs(
        BottomTab("moped", Say("外卖", "Takeaway"), Do(Context.scroll, "list"), True),
        BottomTab("ticket_percent_outline", Say("神券", "Coupons"), Go(coupons.coupon_centre), False),
        BottomTab("cart_outline", Say("购物车", "Cart"), Go(cart.carts), False, len(shop_carts.lines(view))),
        BottomTab("clipboard_text_outline", Say("订单", "Orders"), Go(orders.all_orders), False),
        BottomTab("emoticon_happy_outline", Say("我的", "Me"), Go(profile.me), False),
    )
    return Page(
        Column(title, pill, pad=(0, STATUS_BAR, 0, 8), bg=home.HEADER),
        List(
            Stack(At(Row(h=20, bg=home.HEADER.end), None, 0), grid, h=166),
            _flash_sale(view),
            _coupon_banner(view),
            Sticky(ShopFilters(view, PAPER)),
            ShopList(view),
        ),
        tabs,
    )


def set_cuisine(ctx: Context, cuisine: int) -> None:
    ctx.set(cuisine=cuisine)
    keep_bar_on_top(ctx)


@meituan.screen_with(dark=True)
def category(view: View, channel: str, first_cuisine: int) -> Widget:
    current = view.get("cuisine", first_cuisine)

    def choice(id: int, picture: str, name: Say) -> Widget:
        on = id == current
        face = Avatar(picture, 42, "#ffe08a" if on else PAPER)
        return Column(
            face,
            Text(name, 11.5, ACCENT_INK if on else INK, on),
            gap=3,
            pad=(5, 0),
            align="center",
            on_tap=Do(set_cuisine, id),
            role="tab",
            flags=selected(on),
        )

    own = [
        choice(cuisine.id, cuisine.picture, cuisine.name)
        for cuisine in content(view).cuisines
        if cuisine.channel == channel
    ]
    strip = (
        Sideways("cuisines", [choice(ANY_CUISINE, "🍽️", Say("全部", "All")), *own], gap=6, pad=(10, 8, 10, 2))
        if len(own) > 1
        else None
    )
    hint = Say("请输入商家或商品名称", "Search shops or dishes")
    find = SearchPill(hint, search.shop_search.open(), ink=GREY, button=False)
    featured = arranged(content(view), "rating", (), "", channel, first_cuisine)[0]
    return Page(
        TitleBar(CHANNELS[channel], bg=Gradient("#f5432f", "#fb6a4a"), ink=WHITE),
        List(
            Column(Row(find, pad=(8, 8, 8, 4)), offers.FeaturedShop(view, featured)),
            Sticky(Column(strip, ShopFilters(view), bg=WHITE)),
            ShopList(view, channel=channel, cuisine=current),
        ),
    )
