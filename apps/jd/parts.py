"""The features that JD is built on, and the widgets that its screens share."""

from phoneworld.apps.jd.app import SCARLET, jd, warehouse
from phoneworld.apps.jd.content import COLOURS, KINDS, SELLERS, Product, Seller
from phoneworld.apps.jd.records import Compared, Favourite, Followed, Viewed
from phoneworld.features import (
    FOLLOW,
    Catalogue,
    FileAccess,
    Filter,
    History,
    ItemSearch,
    MainTabs,
    Marks,
    Offer,
    Order,
    Selector,
    Sort,
    Store,
    Tab,
    Terms,
    Toggles,
    item_chat,
)
from phoneworld.formats import date_and_time, large_count
from phoneworld.kit import CHEVRON, DIVIDER, Avatar, Card, Note, Picture, Price, Tag
from phoneworld.kit.colors import GREY, SLATE, WHITE
from phoneworld.language import Say, Words, join, pairs, say
from phoneworld.phone import Go, Handler, View, World
from phoneworld.ui import Column, Row, Text, Widget

SELF, MARKET = Say("自营", "JD-run"), Say("第三方", "Marketplace")
SOLD_OUT = Say("无货", "Out of stock")
PLANS = pairs("不延保|No extension;延保1年|1 extra year;延保2年|2 extra years;延保3年|3 extra years")
OFFERS = (
    Offer(Say("小家电券", "Starter coupon"), 2000, 29900),
    Offer(Say("数码焕新券", "Upgrade coupon"), 8000, 150000),
    Offer(Say("大额满减券", "Big spender coupon"), 20000, 400000),
)


def option_of(colour: int, years: int) -> int:
    """An option is a colour together with the years of extended warranty."""
    return years * len(COLOURS) + colour


def plan_price(product: Product, years: int) -> int:
    """Four in a hundred of the price for each year, in whole yuan."""
    return product.price * 4 * years // 10_000 * 100


def options(product: Product) -> list[Words]:
    plans = PLANS[1:] if product.seller.self_operated else ()
    return [*COLOURS, *(join(colour, plan) for plan in plans for colour in COLOURS)]


def Photo(product: Product, side: float) -> Widget:
    return Picture(product.kind.emoji, "#eef1f6", side, key=product.id)


def SellerTag(seller: Seller) -> Widget:
    return Tag(SELF, SCARLET, "solid") if seller.self_operated else Tag(MARKET, "#3a78d8")


def Praise(product: Product) -> Widget:
    return Note(say("{n}条评价 {p}%好评", "{n} reviews, {p}% good", n=large_count(product.reviews), p=product.liked))


def ProductRow(view: View, product: Product) -> Widget:
    words = Column(
        Text(product.name, 14, bold=True, lines=2),
        Row(Text(join(*product.highlights, by=" | "), 11, SLATE, flex=1), pad=(6, 3), bg="#f4f6fa", radius=4),
        Row(
            Price(product.price, 19),
            SellerTag(product.seller),
            Tag(SOLD_OUT, GREY) if product.sold_out else None,
            gap=6,
        ),
        Praise(product),
        Note(product.seller.name),
        flex=1,
        gap=3,
    )
    body = Row(Photo(product, 108), words, gap=10, pad=(10, 8), align="start")
    return Column(body, DIVIDER, bg=WHITE, on_tap=products.open(product), label=product.name)


def SellerRow(view: View, seller: Seller) -> Widget:
    name = Column(Text(seller.name, 14.5, bold=True, lines=2), Row(SellerTag(seller)), flex=1, gap=4)
    return Card(
        Row(Avatar("🏬", 44, of=seller.name), name, CHEVRON, gap=10), on_tap=sellers.open(seller), label=seller.name
    )


def Goods(view: View, line: tuple[int, int, int], *below: Widget | None) -> Widget:
    """A line of the cart or of an order."""
    product = products.get(view, line[0])
    choice = Note(join(store.option_name(product, line[1]), f"×{line[2]}" if line[2] else "", by="  "))
    return Row(Photo(product, 64), Column(Text(product.name, 14, lines=2), choice, *below, flex=1, gap=3), gap=10)


def OrderCard(view: View, order: Order, state: Words, on_tap: Handler, foot: Widget | None = None) -> Widget:
    first = products.get(view, order.items[0][0])
    head = Row(
        SellerTag(first.seller),
        Text(date_and_time(order.placed_at), 12, GREY, flex=1),
        Text(state, 12.5, SCARLET),
        gap=6,
    )
    return Card(head, *(Goods(view, line) for line in order.items), foot, on_tap=on_tap, label=first.name)


def Hint(words: Words) -> Widget:
    return Row(Text(words, 12, "#9a6216", lines=4, flex=1), pad=(14, 8), bg="#fff6e3")


def go(screen: str, *args: object) -> Handler:
    """Opens a screen by name: the store's, or one that cannot be imported without a cycle."""
    return Go(jd.screens[screen], *args)


def self_operated(source: View | World, lines: tuple[tuple[int, int, int], ...]) -> bool:
    return all(products.get(source, line[0]).seller.self_operated for line in lines)


products: Catalogue[Product] = Catalogue(
    jd,
    lambda world: warehouse(world).products,
    row=ProductRow,
    page="product",
    get=lambda world, id: warehouse(world).get(id),
)
sellers: Catalogue[Seller] = Catalogue(jd, lambda world: SELLERS, row=SellerRow, page="seller")
tabs = MainTabs(
    jd,
    Tab("home", Say("首页", "Home"), "home"),
    Tab("view_grid", Say("分类", "Categories"), "categories"),
    Tab("cart", Say("购物车", "Cart"), "cart", lambda view: len(store.cart.lines(view))),
    Tab("account", Say("我的", "Me"), "me"),
)
_SORTS: dict[str, Sort[Product]] = {
    "best": Sort(Say("综合", "Best")),
    "reviews": Sort(Say("评价数", "Most reviewed"), lambda product: -product.reviews),
    "cheap": Sort(Say("价格↑", "Price ↑"), lambda product: product.price),
    "dear": Sort(Say("价格↓", "Price ↓"), lambda product: -product.price),
}
sorting = Selector(jd, "sort", _SORTS)
quick: Toggles[Product] = Toggles(
    {
        "ours": Filter(SELF, lambda product: product.seller.self_operated),
        "market": Filter(MARKET, lambda product: not product.seller.self_operated),
        "stock": Filter(Say("仅看有货", "In stock"), lambda product: not product.sold_out),
    }
)
search = ItemSearch(
    products,
    hint=Say("搜索品牌、型号", "Brand or model"),
    by=lambda product: (product.name, *product.highlights),
    ideas=lambda view: [kind.name for kind in KINDS],
    sorting=sorting,
    filters=quick,
)
_TERMS: Terms[Product] = Terms(
    options=options,
    price=lambda product, option: product.price + plan_price(product, option // len(COLOURS)),
    sold_out=lambda product: product.sold_out,
    sold_out_label=SOLD_OUT,
    offers=OFFERS,
    most=5,
)
store: Store[Product] = Store(products, Photo, _TERMS, tabs=tabs, lived_in=False)
favourites = Marks(
    jd,
    of=products,
    table=Favourite,
    key="product",
    on=Say("收藏成功", "Saved"),
    off=Say("已取消收藏", "No longer saved"),
)
favourites.add_screen("favourites", Say("商品收藏", "Favourites"))
followed = Marks(jd, FOLLOW, of=sellers, table=Followed, key="seller")
followed.add_screen("followed", Say("店铺关注", "Followed shops"))
compared = Marks(jd, "compare", of=products, table=Compared, key="product")
history = History(jd, of=products, most=30, table=Viewed, key="product")
history.add_screen("history", Say("浏览记录", "History"))
chat = item_chat(sellers)
files = FileAccess(jd, files=False, photos=False)
