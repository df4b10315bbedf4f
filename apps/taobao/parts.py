"""Widgets that several of Taobao's screens share, and the catalogue that lists and opens products."""

from phoneworld.apps.taobao.app import ORANGE, inventory, taobao
from phoneworld.apps.taobao.content import Product, Shop
from phoneworld.apps.taobao.records import Item, coupon_price
from phoneworld.features import Catalogue
from phoneworld.formats import money, tenths
from phoneworld.kit import CHEVRON, CouponPrice, Note, Picture, Price, PromoBanner, Tag
from phoneworld.kit.colors import INK, RED, WHITE
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Go, Handler, View
from phoneworld.ui import Column, Radius, Row, Text, Widget

FREE_POSTAGE = Say("包邮", "Free postage")
FLAGSHIP = Say("旗舰", "Flagship")


def sold(product: Product) -> Say:
    return say("{n}人付款", "{n} sold", n=product.sales)


def rated(product: Product) -> Say:
    return say("{n}分", "Rated {n}", n=tenths(product.rating))


def postage(shop: Shop) -> Say:
    return say("运费{n}", "Postage {n}", n=money(shop.postage)) if shop.postage else FREE_POSTAGE


def coupon_name(shop: Shop) -> Say:
    return say("满{a}减{b}", "¥{b} off ¥{a}", a=shop.coupon[0] // 100, b=shop.coupon[1] // 100)


def Photo(product: Product, side: float) -> Widget:
    return Picture(product.kind.picture, product.tint, side, name=product.kind.name, key=product.id)


def Showcase(product: Product, h: float, radius: Radius) -> Widget:
    """The main picture, on which a brand's own shop prints its name and the price."""
    kind, shop = product.kind, product.shop
    banner, price = (shop.name, product.price) if shop.flagship else ("", None)
    return Picture(
        kind.picture, product.tint, None, h, radius, name=kind.name, key=product.id, banner=banner, price=price
    )


def ShopName(shop: Shop, on_tap: Handler | None = None) -> Widget:
    tag = Tag(Say("品牌", "Brand"), RED, "solid") if shop.flagship else None
    return Row(
        tag,
        Text(shop.name, 14, bold=True),
        CHEVRON if on_tap else None,
        gap=4,
        flex=1,
        h=26,
        on_tap=on_tap,
        label=shop.name,
    )


def WithCoupon(view: View, product: Product) -> Widget | None:
    cents = coupon_price(view.world, product)
    return CouponPrice(cents) if cents else None


def _PriceAndSales(product: Product, coupon: Widget | None = None) -> Widget:
    return Row(Price(product.price, 18, ORANGE), coupon, Note(sold(product)), gap=6, align="baseline")


def ProductCard(product: Product) -> Widget:
    picture = Showcase(product, 150, (10, 10, 0, 0))
    title = Column(Text(product.title, 13, bold=True, lines=2), h=40, justify="center")
    words = Column(title, _PriceAndSales(product), Note(product.shop.name), gap=2, pad=(8, 4, 8, 8))
    return Column(picture, words, flex=1, bg=WHITE, radius=10, on_tap=catalogue.open(product), label=product.title)


def ProductRow(product: Product, trailing: Widget | None = None, coupon: Widget | None = None) -> Widget:
    shop = product.shop
    tags = Row(Tag(postage(shop), ORANGE), Tag(rated(product), ORANGE, "wash"), gap=4)
    words = Column(
        Text(product.title, 14, lines=2),
        tags,
        _PriceAndSales(product, coupon),
        Note(join(shop.name, shop.city)),
        flex=1,
        gap=4,
    )
    return Row(Photo(product, 100), words, trailing, gap=10, pad=(10, 7), bg=WHITE, on_tap=catalogue.open(product))


catalogue: Catalogue[Product] = Catalogue(
    taobao,
    lambda world: inventory(world).search(""),
    get=lambda world, id: inventory(world).product(id),
    row=lambda view, product: ProductRow(product, coupon=WithCoupon(view, product)),
    page="product",
    name=lambda product: product.title,
)
catalogue.floating = ("cart_outline", Say("购物车", "Cart"), "cart")
catalogue.promotions.append(
    lambda view: PromoBanner(
        "🧧",
        Say("店铺券限量领", "Shop coupons"),
        Say("先领券，再下单", "Claim one before you order"),
        Go(taobao.screens["coupons"]),
    )
)


def ItemRow(view: View, item: Item, on_tap: Handler | None = None) -> Widget:
    product = inventory(view).product(item[0])
    words = Column(Text(product.title, 13.5, lines=2), Note(product.variant_name(item[1])), flex=1, gap=4)
    price = Column(Price(product.price_of(item[1]), 14, INK), Note(f"×{item[2]}"), align="end", gap=4)
    return Row(Photo(product, 68), words, price, gap=10, align="start", on_tap=on_tap)


def HalfButton(words: Words, on_tap: Handler, color: str, radius: tuple[float, float, float, float]) -> Widget:
    """Half of the two-colour button at the foot of a product."""
    return Row(Text(words, 14, WHITE, True), flex=1, h=42, bg=color, radius=radius, justify="center", on_tap=on_tap)
