"""The home page, the category browser, results with their filters, and the owner's page."""

from phoneworld.apps.jd.app import SCARLET, jd, warehouse
from phoneworld.apps.jd.content import BRANDS, DEPARTMENTS, KINDS, PER_KIND, Kind, Product, Spec
from phoneworld.apps.jd.parts import (
    Goods,
    Photo,
    favourites,
    followed,
    go,
    history,
    products,
    quick,
    search,
    sorting,
    store,
    tabs,
)
from phoneworld.apps.jd.records import NONE
from phoneworld.kit import (
    ActionBar,
    Advert,
    Button,
    Card,
    Chip,
    Figure,
    Grid,
    Heading,
    IconMenu,
    Link,
    OwnerHeader,
    Page,
    Price,
    RailTab,
    Sheet,
    Shortcut,
    Sideways,
    TopBar,
    toggled,
)
from phoneworld.kit.colors import PAPER, WHITE
from phoneworld.language import Say, join, pairs
from phoneworld.phone import Context, Do, Go, Pick, Set, Swap, View
from phoneworld.ui import Column, Emoji, Gradient, Icon, Lazy, List, Row, Spacer, Text, Widget, Wrap

BRAND = 0
"""A filter is (group, value). Group 0 is the brand, and the others are the kind's specifications in turn."""
Wanted = tuple[tuple[int, int], ...]
FILTER = Say("筛选", "Filter")
SERVICES = (
    ("receipt_text", Say("发票服务", "Invoices"), "invoices"),
    ("shield_check", Say("价格保护", "Price protection"), "protection"),
    ("wrench", Say("延保服务", "Warranties"), "warranties"),
    ("scale_balance", Say("商品对比", "Compare"), "tray"),
    ("ticket_percent", Say("领券中心", "Coupons"), "coupons"),
    ("forum", Say("我的问答", "My Q&A"), "my_questions"),
    ("map_marker", Say("收货地址", "Addresses"), "addresses"),
    ("card_account_details", Say("发票抬头", "Invoice titles"), "titles"),
)
HEADER = Gradient("#f5402f", SCARLET)


def fits(product: Product, wanted: Wanted) -> bool:
    """Values of one group are alternatives, and every group must be met."""
    own = (product.brand, *product.values)
    return all((group, own[group]) in wanted for group, _ in wanted)


def _Kind(view: View, kind: Kind) -> Widget:
    return Shortcut(Emoji(kind.emoji, 32), kind.name, Go(results, view.tr(kind.name)))


def _Mini(product: Product, side: float) -> Widget:
    parts = (
        Photo(product, side),
        Text(join(BRANDS[product.brand], product.model, by="\n"), 10.5, lines=2, align="center"),
        Price(product.price, 14),
    )
    return Column(*parts, flex=1, gap=2, align="center", on_tap=products.open(product), label=product.name)


@jd.screen_with(dark=True)
def home(view: View) -> Widget:
    feed = warehouse(view).feed
    promises = pairs("自营正品|Genuine goods;预约送达|Timed delivery;30天价保|30-day price cover")
    top = Column(
        TopBar(Spacer(8), Text(jd.name, 21, WHITE, True), Spacer(8), search.Pill(WHITE), bg=None),
        Row(
            *(Row(Icon("check_decagram", 12, WHITE), Text(own, 10.5, WHITE), gap=3) for own in promises),
            pad=(12, 0, 12, 8),
            justify="between",
        ),
        bg=HEADER,
    )
    hot = sorted(feed[24:], key=lambda product: -product.reviews)[:4]
    body = List(
        Card(
            Grid([_Kind(view, kind) for kind in KINDS[:8]], 4),
            IconMenu([(icon, name, go(to)) for icon, name, to in SERVICES[:4]]),
            pad=4,
            gap=0,
        ),
        Card(Heading(Say("京东热卖", "Best sellers")), Grid([_Mini(product, 72) for product in hot], 4, 6)),
        Row(Heading(Say("为你推荐", "For you")), pad=(12, 8), bg=WHITE),
        products.Rows(view, feed[:24]),
    )
    return Page(top, body, tabs.Bar(view))


@jd.screen
def categories(view: View) -> Widget:
    chosen = view.get("department", 0)

    def section(place: int) -> Widget:
        kind, stock = KINDS[place], warehouse(view).of_kind(place)
        every = Link(Say("全部", "All"), Go(results, view.tr(kind.name)))._replace(label=kind.name)
        brands = (Chip(brand, Go(results, view.tr(join(brand, kind.name, by=" "))), h=26) for brand in BRANDS)
        popular = Grid([_Mini(product, 64) for product in stock[:6:2]], 3, 6)
        return Column(Heading(kind.name, every, size=14), popular, Wrap(*brands, gap=6), gap=8, pad=10, bg=WHITE)

    rail = List(
        *(RailTab(name, at == chosen, Set("department", at)) for at, name in enumerate(DEPARTMENTS)),
        key="rail",
        w=88,
        bg=PAPER,
    )
    pane = List(
        Lazy([at for at, kind in enumerate(KINDS) if kind.department == chosen], section),
        key=f"pane:{chosen}",
        bg=WHITE,
    )
    return Page(TopBar(Spacer(6), search.Pill()), Row(rail, pane, flex=1, align="stretch"), tabs.Bar(view))


@jd.screen
def results(view: View, query: str) -> Widget:
    wanted: Wanted = view.get("specs", ())
    kinds = {product.id // PER_KIND for product in search.find(view, query)}
    drawer = Go(filters, kinds.pop() if len(kinds) == 1 else NONE, wanted)
    funnel = Chip(join(FILTER, f"({len(wanted)})" if wanted else "", by=" "), drawer, bool(wanted))
    shown = [product for product in search.shown(view, query) if fits(product, wanted)]
    listing = List(*search.Rows(view, query, shown), key=repr((sorting.chosen(view), quick.chosen(view), wanted)))
    chips = Sideways("quick", [funnel, *quick.Chips(view)], 6, (10, 6))
    return search.Float(view, Page(search.QueryBar(query), sorting.Tabs(view, spread=False), chips, listing))


@jd.layer
def filters(view: View, kind: int, current: Wanted) -> Widget:
    """Specifications are offered only where all the results are of one kind."""
    wanted = view.get("specs", current)

    def group(at: int, spec: Spec) -> Widget:
        chips = (
            Chip(name, Do(toggle_spec, at, value), (at, value) in wanted) for value, name in enumerate(spec.values)
        )
        return Column(Text(spec.name, 13.5, bold=True), Wrap(*chips, gap=8), gap=8, pad=(16, 8))

    specs = (Spec(Say("品牌", "Brand"), BRANDS), *(KINDS[kind].specs if kind != NONE else ()))
    reset = Button(Say("重置", "Reset"), Set("specs", ()), "outline", flex=1)
    done = Button(Say("确定", "Apply"), Pick("specs", wanted), flex=1)
    return Sheet(FILTER, *(group(at, spec) for at, spec in enumerate(specs)), footer=ActionBar(reset, done))


def toggle_spec(ctx: Context, group: int, value: int) -> None:
    ctx.set(specs=toggled(ctx.get("specs", ctx.entry.args[1]), (group, value)))


@jd.screen_with(dark=True)
def me(view: View) -> Widget:
    counts = (
        (favourites, Say("商品收藏", "Favourites"), "favourites"),
        (followed, Say("店铺关注", "Followed shops"), "followed"),
        (history, Say("浏览记录", "History"), "history"),
    )
    figures = Row(*(Figure(str(len(own.rows(view))), name, go(to)) for own, name, to in counts), justify="between")
    latest = [Column(Goods(view, order.items[0]), on_tap=go("order", order.id)) for order in store.orders(view)[:2]]
    body = List(
        Card(figures),
        Card(Heading(Say("我的订单", "My orders"), Link(Say("全部订单", "All orders"), go("orders"))), *latest),
        Card(Heading(Say("我的服务", "Services")), IconMenu([(icon, name, go(to)) for icon, name, to in SERVICES], 3)),
    )
    return Page(OwnerHeader(view, Say("金牌会员", "Gold member"), HEADER), body, tabs.Bar(view))


@jd.screen_with(interrupts=True)
def advert(view: View) -> Widget:
    return Advert(
        "🎧",
        Say("数码焕新季", "Upgrade season"),
        Say("领券最高减¥200", "Coupons of up to ¥200"),
        SCARLET,
        Swap(jd.screens["coupons"]),
    )
