"""The home page, and what opens from its header."""

from functools import cache

from phoneworld.apps.meituan.app import address_screens, content, meituan
from phoneworld.apps.meituan.browsing import ANY_CUISINE
from phoneworld.apps.meituan.content.model import Deal, Dish
from phoneworld.apps.meituan.features import main_tabs
from phoneworld.apps.meituan.parts import DealPicture, Discount, DishPicture, minutes
from phoneworld.apps.meituan.records import Place
from phoneworld.apps.meituan.screens import (
    coupons,
    deals,
    dishes,
    elder,
    films,
    hotels,
    search,
    shops,
    sights,
    takeaway,
)
from phoneworld.formats import distance
from phoneworld.kit import (
    SCRIM,
    STATUS_BAR,
    Button,
    Card,
    FeedCard,
    Glyph,
    Grid,
    Group,
    IconButton,
    LazyGrid,
    MenuRow,
    Note,
    Page,
    Price,
    SearchPill,
    Shortcut,
    Tag,
    TextAction,
    TitleBar,
)
from phoneworld.kit.addresses import PLACES, Address, AddressLines
from phoneworld.kit.colors import ACCENT, INK, ORANGE, RED, SLATE, WHITE
from phoneworld.language import Say, Words
from phoneworld.phone import IGNORE, Back, Context, Do, Go, Guarded, Handler, Set, Swap, View
from phoneworld.ui import At, Column, Emoji, Gradient, Icon, List, Row, Stack, Text, Tile, Widget

HEADER = Gradient("#ffd60a", "#ffe53f")
TOP_CORNERS = (10, 10, 0, 0)
FEED_LENGTH = 60


def PlaceButton(view: View) -> Widget:
    name = Text(view.state.row(Place).name, 13, bold=True)
    return Row(
        Icon("map_marker_outline", 16), name, Icon("chevron_right", 15), gap=2, pad=(6, 6), on_tap=Go(choose_place)
    )


@cache
def _channels() -> tuple[Widget, ...]:
    entries = (
        ("moped", "#ffb800", Say("外卖", "Takeaway"), Go(takeaway.takeaway)),
        ("ticket_percent", "#ff9500", Say("团购", "Deals"), Go(deals.deals, "")),
        ("office_building", "#1e9bff", Say("酒店民宿", "Hotels"), Go(hotels.hotels)),
        ("lightning_bolt", "#ffb400", Say("闪购", "Groceries"), Go(takeaway.category, "market", ANY_CUISINE)),
        ("medical_bag", "#ffa51f", Say("看病买药", "Pharmacy"), Go(takeaway.category, "pharmacy", ANY_CUISINE)),
        ("silverware_fork_knife", "#ff6a1a", Say("美食", "Dining"), Go(deals.deals, "food")),
        ("glass_cocktail", "#b04bff", Say("休闲玩乐", "Leisure"), Go(deals.deals, "leisure")),
        ("fruit_cherries", "#22b84c", Say("新鲜水果", "Fruit"), Go(takeaway.category, "fruit", ANY_CUISINE)),
        ("image_filter_hdr", "#12aee8", Say("景点门票", "Sights"), Go(sights.sights)),
        ("movie_open", "#ff5630", Say("电影演出", "Films"), Go(films.films)),
        ("content_cut", "#ff4d94", Say("丽人美发", "Beauty"), Go(deals.deals, "beauty")),
        ("cup", "#f59a23", Say("甜点饮品", "Drinks"), Go(takeaway.category, "drinks", ANY_CUISINE)),
        ("microphone_variant", "#8a4bff", Say("KTV", "Karaoke"), Go(deals.deals, "ktv")),
        ("flower_tulip", "#ff5c7a", Say("鲜花", "Flowers"), Go(takeaway.category, "flowers", ANY_CUISINE)),
        ("gift", "#ff3b24", Say("领券中心", "Coupons"), Go(coupons.coupon_centre)),
    )
    return tuple(Shortcut(Glyph(icon, color, 34, 11), name, go) for icon, color, name, go in entries)


def _promotions(view: View) -> Widget:
    def panel(title: Say, tag: Say, on_tap: Handler, *rows: Widget) -> Widget:
        heading = Row(Text(title, 14, bold=True), Tag(tag, RED, "solid"), gap=5, on_tap=on_tap)
        return Column(heading, *rows, flex=1, h=186, gap=6, pad=8, bg=WHITE, radius=10)

    def product(dish: Dish) -> Widget:
        parts = (DishPicture(dish, None, 52), Price(dish.price, 14))
        return Column(*parts, flex=1, gap=1, on_tap=Go(dishes.dish, dish.id), label=dish.name)

    def bargain(deal: Deal) -> Widget:
        words = Column(
            Text(deal.title, 12, lines=2), Row(Discount(deal.price, deal.list_price)), Price(deal.price, 14), flex=1
        )
        return Row(DealPicture(deal, 62, 68), words, gap=6, h=70, on_tap=Go(deals.deal, deal.id))

    grocer = next(shop for shop in content(view).shops if shop.cuisine.channel == "fruit")
    fresh = Grid([product(dish) for dish in content(view).menu(grocer.id)[:4]], 2, 5)
    panels = (
        panel(Say("今日优选", "Fresh"), Say("次日达", "New"), Go(shops.shop, grocer.id), fresh),
        panel(
            Say("特价团", "Bargains"),
            Say("天天低价", "Hot"),
            Go(deals.deals, ""),
            *map(bargain, content(view).deals[-2:]),
        ),
    )
    return Row(*view.world.shuffled(panels, "promotions"), gap=8, pad=(8, 8, 8, 4))


def feed_card(view: View, place: int) -> Widget:
    if place % 4 in (1, 2):
        deal = content(view).deals[place // 2]
        picture, corner = (
            DealPicture(deal, None, 150, TOP_CORNERS, advertised=True),
            Tag(Say("团购", "Deal"), ORANGE, "solid"),
        )
        price = Price(deal.price, was=deal.list_price)
        return FeedCard(picture, deal.title, Note(deal.venue), price, on_tap=Go(deals.deal, deal.id), corner=corner)
    shop = content(view).shops[-1 - place]
    dish = content(view).menu(shop.id)[0]
    picture, corner = (
        DishPicture(dish, None, 150, TOP_CORNERS, shop.brand),
        Tag(minutes(shop.minutes), SLATE, "solid"),
    )
    price = Price(dish.price, was=dish.old_price)
    return FeedCard(picture, dish.name, Note(shop.name), price, on_tap=Go(shops.shop, shop.id), corner=corner)


@meituan.screen
def home(view: View) -> Widget:
    if elder.is_on(view):
        return elder.Home(view)
    scanner = IconButton("line_scan", Say("扫一扫", "Scan"), Guarded("camera", Go(scan)), size=24)
    pill = SearchPill(content(view).shops[0].brand, search.shop_search.open(), ink=INK)
    header = Column(
        Row(PlaceButton(view)), Row(pill, scanner, gap=4, pad=(4, 0, 0, 0)), pad=(6, STATUS_BAR, 6, 6), bg=HEADER
    )
    grid = Column(
        Grid(view.world.shuffled(_channels(), "channels"), 5), pad=(4, 8, 4, 4), bg=WHITE, radius=(14, 14, 0, 0)
    )
    feed = LazyGrid(range(FEED_LENGTH), lambda place: feed_card(view, place))
    return Page(
        header, List(Column(grid, bg=Gradient(HEADER.end, WHITE)), _promotions(view), feed), main_tabs.Bar(view)
    )


def set_place(ctx: Context, name: Words) -> None:
    ctx.state.update(ctx.state.row(Place), name=ctx.tr(name))
    ctx.close(choose_place, nearby_places)


@meituan.screen
def choose_place(view: View) -> Widget:
    locate = MenuRow(
        Say("使用当前位置", "Use my location"),
        Guarded("location", Go(nearby_places)),
        icon=Icon("crosshairs_gps", 18, ORANGE),
    )
    saved = (
        Card(Row(AddressLines(address)), on_tap=Do(set_place, address.place), label=address.line)
        for address in view.state.all(Address)
    )
    manage = TextAction(Say("管理", "Manage"), Go(address_screens.manage))
    return Page(TitleBar(Say("选择位置", "Choose a place"), manage), List(Group(locate), *saved))


@meituan.screen
def nearby_places(view: View) -> Widget:
    rows = (MenuRow(place, Do(set_place, place), distance(90 + 130 * at)) for at, place in enumerate(PLACES[:8]))
    return Page(TitleBar(Say("附近地点", "Nearby")), List(Group(*rows)))


@meituan.screen_with(dark=True)
def scan(view: View) -> Widget:
    dark, hint = "#1b1b1d", Say("对准二维码，即可自动扫描", "Point the camera at a code")
    lit = view.get("torch", False)
    torch = IconButton(
        "flashlight" if lit else "flashlight_off", Say("手电筒", "Torch"), Set("torch", not lit), WHITE, 30, lit
    )
    frame = Row(
        Icon("line_scan", 220, ACCENT), w=240, h=240, bg="#55555a" if lit else "#2a2a2e", radius=20, justify="center"
    )
    body = Column(frame, Text(hint, 14, WHITE), torch, flex=1, gap=24, align="center", justify="center")
    return Page(TitleBar(Say("扫一扫", "Scan"), bg=dark, ink=WHITE), body, bg=dark)


@meituan.screen_with(interrupts=True)
def advert(view: View) -> Widget:
    words = (
        Text(Say("今日红包已到账", "Today's coupons are here"), 20, WHITE, True),
        Text(Say("最高立减 ¥15", "Save up to ¥15"), 15, "#ffe9b8"),
    )
    look = Button(Say("去看看", "Take a look"), Swap(coupons.coupon_centre))
    card = Column(
        Emoji("🧧", 110), *words, look, w=280, gap=12, pad=(10, 26), align="center", bg=RED, radius=20, on_tap=IGNORE
    )
    close = IconButton("close_circle_outline", Say("关闭广告", "Close advert"), Back(), WHITE, 34)
    return Stack(Row(bg=SCRIM, on_tap=IGNORE), At(Tile(Column(card, close, gap=12, align="center")), 0.5, 0.5))
