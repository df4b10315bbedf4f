"""The four main tabs, and the lists that open from the last."""

from phoneworld.apps.taobao import buying, orders, products, searching
from phoneworld.apps.taobao.app import ORANGE, address_screens, inventory, taobao
from phoneworld.apps.taobao.content import DEPARTMENTS, REPLY, Shop
from phoneworld.apps.taobao.parts import Photo, ProductCard, ProductRow, ShopName, catalogue, coupon_name
from phoneworld.apps.taobao.records import (
    STATUSES,
    CartLine,
    Order,
    bills_for,
    cart_lines,
    chats,
    follows,
    history,
    saved,
    shop_coupons,
)
from phoneworld.features import MainTabs, Tab
from phoneworld.kit import (
    Advert,
    Avatar,
    BackButton,
    Badged,
    Card,
    Dialog,
    Empty,
    Glyph,
    Grid,
    Heading,
    IconButton,
    LazyGrid,
    Link,
    Note,
    Page,
    Price,
    RowAction,
    SearchPill,
    Shortcut,
    Stepper,
    SwipeRow,
    Tabs,
    TextAction,
    TitleBar,
    TopBar,
    TotalBar,
)
from phoneworld.kit.colors import INK, RED, WHITE
from phoneworld.kit.flat import Entry
from phoneworld.language import Say, Words, say
from phoneworld.phone import Context, DeepLink, Do, Go, Handler, Swap, Toast, View
from phoneworld.ui import Column, Emoji, Icon, Lazy, List, Row, Spacer, Sticky, Text, Widget

PEACH = "#ffe9dc"
SAVED, FOLLOWED, SEEN, COUPONS = (
    Say("收藏", "Saved"),
    Say("关注店铺", "Shops"),
    Say("足迹", "Viewed"),
    Say("领券中心", "Coupons"),
)
NOTHING = Empty(Say("这里还是空的", "Nothing here yet"), "🛍️")
TICK_FIRST = Say("请先勾选宝贝", "Tick some items first")


main_tabs = MainTabs(
    taobao,
    Tab("home", Say("首页", "Home"), "home"),
    Tab("message_processing", Say("消息", "Messages"), "inbox"),
    Tab("cart", Say("购物车", "Cart"), "cart", lambda view: len(cart_lines.lines(view))),
    Tab("emoticon_happy", Say("我的淘宝", "Me"), "me"),
    unwind=False,
)


def _feed(view: View, ids: list[int]) -> Lazy:
    return catalogue.promoting(view, LazyGrid(ids, lambda id: ProductCard(inventory(view).product(id))))


@taobao.screen
def home(view: View) -> Widget:
    def bargain(id: int) -> Widget:
        item = inventory(view).product(id)
        return Column(
            Photo(item, 72),
            Price(item.price, 14, RED),
            flex=1,
            gap=2,
            align="center",
            on_tap=Go(products.product, id),
            label=item.title,
        )

    shortcuts = [
        *(
            Shortcut(Emoji(part.picture, 34), part.name, Go(searching.results, view.tr(part.name)))
            for part in DEPARTMENTS
        ),
        Shortcut(Glyph("ticket_percent", RED, 34), COUPONS, Go(coupons)),
        Shortcut(Glyph("truck_fast", "#2f81f7", 34), Say("我的快递", "Parcels"), Go(orders.orders, "coming")),
        Shortcut(Glyph("star", "#ffa200", 34), SAVED, Go(favourites)),
        Shortcut(Glyph("storefront", ORANGE, 34), FOLLOWED, Go(followed)),
        Shortcut(Glyph("shoe_print", "#8a5cf6", 34), SEEN, Go(footprints)),
        Shortcut(Glyph("cellphone", "#12a765", 34), Say("充值中心", "Top-up"), DeepLink("alipay", "top_up")),
    ]
    feed, channel = inventory(view).feed, view.get("channel", -1)
    shown = [id for id in feed[4:] if channel in (-1, id * len(DEPARTMENTS) // len(feed))][:60]
    channels = [(-1, Say("推荐", "For you")), *enumerate(part.name for part in DEPARTMENTS)]
    pill = Row(
        SearchPill(inventory(view).product(feed[9]).kind.name, searching.search.open()),
        flex=1,
        pad=1.5,
        bg=ORANGE,
        radius=18.5,
    )
    return Page(
        TopBar(Spacer(4), pill, bg=PEACH),
        List(
            Card(Grid(view.world.shuffled(shortcuts, "taobao shortcuts"), 5), pad=(2, 6)),
            Card(Heading(Say("今日好价", "Today's picks"), size=15), Row(*map(bargain, feed[:4])), pad=(10, 8), gap=6),
            Sticky(Tabs("channel", channels, channel)),
            _feed(view, shown),
        ),
        main_tabs.Bar(view),
    )


def _LineStepper(line: CartLine, name: Words) -> Widget:
    """Unlike the cart's own stepper, it asks before the last one goes."""
    keys = cart_lines.keys_of(line)
    less = Do(cart_lines.remove_one, *keys) if line.count > 1 else Go(confirm_remove, (line.id,))
    return Stepper(line.count, less, Do(cart_lines.add_one, *keys), name)


@taobao.layer
def confirm_remove(view: View, ids: tuple[int, ...]) -> Widget:
    return Dialog(
        say("删除这{n}种宝贝？", "Remove {n} from the cart?", n=len(ids)),
        "",
        Say("删除", "Remove"),
        Do(cart_lines.remove, ids),
    )


def delete_line(ctx: Context, id: int) -> None:
    ctx.state.delete(*ctx.state.all(CartLine, id=id))


@taobao.screen
def cart(view: View) -> Widget:
    def row(line: CartLine) -> Widget:
        item = inventory(view).product(line.product_id)
        price = Row(Price(item.price_of(line.variant), 16, ORANGE), _LineStepper(line, item.title), justify="between")
        words = Column(Text(item.title, 13.5), Note(item.variant_name(line.variant)), price, flex=1, gap=3)
        shown = Row(
            cart_lines.Checkbox([line], item.title),
            Row(Photo(item, 72), words, flex=1, gap=8, on_tap=Go(products.product, item.id)),
        )
        return SwipeRow(view, line.id, shown, RowAction(Say("删除", "Delete"), Do(delete_line, line.id)))

    def card(shop: Shop) -> Widget:
        head = Row(cart_lines.Checkbox(by_shop[shop], shop.name), ShopName(shop, Go(products.shop, shop.id)))
        return Card(head, *map(row, by_shop[shop]), pad=(2, 2, 10, 10), gap=4)

    lines, by_shop = cart_lines.lines(view)[::-1], dict[Shop, list[CartLine]]()
    for line in lines:
        by_shop.setdefault(inventory(view).product(line.product_id).shop, []).append(line)
    ticked = [line for line in lines if line.ticked]
    items = cart_lines.items(ticked)
    remove = TextAction(
        Say("删除", "Remove"), Go(confirm_remove, tuple(line.id for line in ticked)) if ticked else Toast(TICK_FIRST)
    )
    total = TotalBar(
        sum(bill.total for bill in bills_for(view.world, items)),
        Say("含运费和优惠", "With postage and coupons"),
        say("结算({n})", "Check out ({n})", n=len(items)),
        Go(buying.checkout, items, True) if items else Toast(TICK_FIRST),
    )
    # The tab lies right over the first screen. From a product, the cart is a deeper page with a way back.
    as_tab = sum(not entry.screen.layer for entry in view.desk.stack) < 3
    return Page(
        TopBar(
            Spacer(8) if as_tab else BackButton(),
            Text(say("购物车({n})", "Cart ({n})", n=len(lines)), 19, bold=True, flex=1),
            remove,
        ),
        List(Lazy(list(by_shop), card) if lines else NOTHING),
        Row(cart_lines.Checkbox(lines, Say("全选", "Select all")), Column(total, flex=1), pad=(10, 0, 0, 0), bg=WHITE)
        if lines
        else None,
        main_tabs.Bar(view) if as_tab else None,
    )


def _ShopEntry(shop: Shop, note: Words, on_tap: Handler) -> Widget:
    return Entry(Avatar(shop.picture, 44, radius=8, of=shop.name), Text(shop.name, 15), Note(note), on_tap=on_tap)


@taobao.screen
def inbox(view: View) -> Widget:
    notes = {
        own.shop_id: say("您的订单：{it}", "Your order: {it}", it=STATUSES[own.status]) for own in view.state.all(Order)
    }
    notes |= dict.fromkeys(chats.latest(view), REPLY)
    ways = Row(
        Shortcut(Glyph("truck_fast", "#2f81f7", 44, 22), Say("物流", "Deliveries"), Go(orders.orders, "coming")),
        Shortcut(Glyph("cash_refund", "#12a765", 44, 22), Say("售后", "Refunds"), Go(orders.orders, "refunds")),
        Shortcut(Glyph("sale", RED, 44, 22), Say("优惠", "Offers"), Go(coupons)),
        pad=(0, 6),
    )
    entries = (_ShopEntry(inventory(view).shop(id), note, chats.open(id)) for id, note in reversed(notes.items()))
    return Page(TitleBar(Say("消息", "Messages"), back=False), List(ways, *entries), main_tabs.Bar(view), bg=WHITE)


@taobao.screen
def me(view: View) -> Widget:
    def shortcut(icon: str, name: Words, on_tap: Handler, count: int = 0) -> Widget:
        return Shortcut(Badged(Icon(icon, 26, INK), count), name, on_tap)

    def shelf(key: str, icon: str, counted: bool = False) -> Widget:
        name, statuses = orders.ORDER_TABS[key]
        return shortcut(
            icon, name, Go(orders.orders, key), counted * sum(own.status in statuses for own in view.state.all(Order))
        )

    lists = Row(
        shortcut("star_outline", SAVED, Go(favourites)),
        shortcut("storefront_outline", FOLLOWED, Go(followed)),
        shortcut("shoe_print", SEEN, Go(footprints)),
        shortcut("ticket_percent_outline", COUPONS, Go(coupons)),
        bg=PEACH,
        pad=(8, 0, 8, 6),
    )
    shelves = Row(
        shelf("paid", "package_variant_closed", True),
        shelf("coming", "truck_outline", True),
        shelf("received", "comment_check_outline"),
        shelf("refunds", "cash_refund"),
    )
    addresses = Shortcut(Icon("map_marker_outline", 22), Say("地址", "Addresses"), Go(address_screens.manage))
    who = Row(
        Avatar("🙂", 54, of=view.world.owner.name),
        Text(view.world.owner.name, 19, bold=True, flex=1),
        Row(addresses, w=70),
        gap=12,
        pad=(16, 40, 8, 10),
        bg=PEACH,
    )
    mine = Card(
        Heading(Say("我的订单", "My orders"), Link(Say("全部", "All"), Go(orders.orders, "all"))), shelves, gap=4
    )
    return Page(who, List(lists, mine, _feed(view, inventory(view).feed[-10:])), main_tabs.Bar(view))


@taobao.screen
def favourites(view: View) -> Widget:
    def row(id: int) -> Widget:
        item = inventory(view).product(id)
        label = say("取消收藏{it}", "Unsave {it}", it=item.title)
        return ProductRow(item, IconButton("star", label, Do(saved.toggle, id), ORANGE))

    ids = saved.subjects(view)
    return Page(TitleBar(Say("我的收藏", "Saved items")), List(Lazy(ids, row) if ids else NOTHING), bg=WHITE)


@taobao.screen
def followed(view: View) -> Widget:
    shops = [inventory(view).shop(follow.id) for follow in follows.rows(view)]
    rows = [_ShopEntry(shop, coupon_name(shop), Go(products.shop, shop.id)) for shop in shops]
    return Page(TitleBar(Say("关注的店铺", "Followed shops")), List(*rows or [NOTHING]))


@taobao.screen
def footprints(view: View) -> Widget:
    ids = history.subjects(view)
    return Page(TitleBar(Say("我的足迹", "Recently viewed")), List(_feed(view, ids) if ids else NOTHING))


@taobao.screen
def coupons(view: View) -> Widget:
    def card(id: int) -> Widget:
        return Card(Row(ShopName(inventory(view).shop(id), Go(products.shop, id))), products.CouponRow(view, id))

    offered = [inventory(view).product(id).shop.id for id in inventory(view).feed[:10]]
    return Page(
        TitleBar(COUPONS),
        List(Lazy(list(dict.fromkeys([*offered, *(held.id for held in shop_coupons.rows(view))])), card)),
    )


@taobao.screen_with(interrupts=True)
def advert(view: View) -> Widget:
    return Advert(
        "🎁", Say("店铺券限时领", "Shop coupons are here"), Say("最高立减 ¥12", "Save up to ¥12"), ORANGE, Swap(coupons)
    )
