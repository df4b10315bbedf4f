"""Taobao's tables, the features that keep them, and its rules for prices and returns."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import NamedTuple

from phoneworld.apps.taobao.app import inventory, taobao
from phoneworld.apps.taobao.content import CANCEL_REASONS, RETURN_REASONS, Product, Shop, Variant
from phoneworld.describing import Shown, describe, listed, yuan
from phoneworld.features import FOLLOW, Cart, Chat, Coupons, History, Marks
from phoneworld.kit import PAYMENT_METHODS
from phoneworld.kit.addresses import Address
from phoneworld.language import Say, Words, join
from phoneworld.phone import Record, World
from phoneworld.world import reference

Item = tuple[int, Variant, int]
"""A product's id, its variant, and how many."""
Items = tuple[Item, ...]
MOST_OF_ONE = 9
RETURN_DAYS = 7
FREE_POSTAGE_FROM = 19_900
STATUSES = {
    "paid": Say("等待发货", "To ship"),
    "shipped": Say("运输中", "In transit"),
    "arrived": Say("待取件", "Ready to collect"),
    "received": Say("交易成功", "Completed"),
    "cancelled": Say("交易关闭", "Cancelled"),
    "returned": Say("退款成功", "Refunded"),
}


class CartLine(Record, table="taobao.cart", ignore=("ticked",)):
    product_id: int
    variant: Variant
    count: int = 1
    ticked: bool = False


class Order(Record, table="taobao.orders", ignore=("placed_at", "received_at"), derived=("recipient", "total")):
    shop_id: int
    items: Items
    address: str
    recipient: str
    total: int
    placed_at: datetime
    method: str = "balance"
    note: str = ""
    status: str = "paid"
    reason: str = ""
    received_at: datetime | None = None


class Favourite(Record, table="taobao.favourites"):
    """Its id is the product's."""


class Follow(Record, table="taobao.follows"):
    """Its id is the shop's."""


class Coupon(Record, table="taobao.coupons", harmless=True):
    """Its id is the shop's. Claiming one is free, and the next order that is large enough uses it."""

    used: bool = False


class Footprint(Record, table="taobao.footprints", harmless=True):
    product_id: int


class Rating(Record, table="taobao.ratings", ledger=True):
    order_id: int
    stars: int
    text: str


class Message(Record, table="taobao.messages", ledger=True):
    shop_id: int
    text: str


cart_lines = Cart(taobao, CartLine, ("product_id", "variant"), most=MOST_OF_ONE)
saved = Marks(taobao, table=Favourite, on=Say("收藏成功", "Saved"), off=Say("已取消收藏", "No longer saved"))
follows = Marks(taobao, FOLLOW, table=Follow)
history = History(taobao, table=Footprint, key="product_id")
shop_coupons = Coupons(taobao, Coupon, claimed=Say("每人限领一张，结算时自动抵扣", "One each. It applies at checkout"))
chats = Chat(taobao, Message, "shop_id")


class Bill(NamedTuple):
    """What one shop charges."""

    shop: Shop
    items: Items
    goods: int
    postage: int
    discount: int

    @property
    def total(self) -> int:
        return self.goods + self.postage - self.discount


def bill_for(shop: Shop, items: Items, goods: int, has_coupon: bool) -> Bill:
    least, off = shop.coupon
    return Bill(
        shop,
        items,
        goods,
        shop.postage if goods < FREE_POSTAGE_FROM else 0,
        off if has_coupon and goods >= least else 0,
    )


def bills_for(world: World, items: Iterable[Item]) -> list[Bill]:
    product, by_shop = inventory(world).product, dict[Shop, list[Item]]()
    for item in items:
        by_shop.setdefault(product(item[0]).shop, []).append(item)
    return [
        bill_for(
            shop,
            tuple(sorted(own)),
            sum(product(id).price_of(variant) * count for id, variant, count in own),
            world.state.find(Coupon, id=shop.id, used=False) is not None,
        )
        for shop, own in by_shop.items()
    ]


def coupon_price(world: World, product: Product) -> int | None:
    """What one costs at the checkout with the shop's coupon, if that is unspent and brings it below its price."""
    total = bill_for(product.shop, (), product.price, True).total
    return total if total < product.price and not world.state.find(Coupon, id=product.shop.id, used=True) else None


def recipient_of(address: Address) -> str:
    return f"{address.name} {address.phone}"


def returnable(order: Order, now: datetime) -> bool:
    return (
        order.received_at is not None
        and order.status == "received"
        and now - order.received_at <= timedelta(days=RETURN_DAYS)
    )


def order_number(world: World, order: Order) -> str:
    return reference(world, "taobao order", order.id, 12)


def tracking_number(world: World, order: Order) -> str:
    return reference(world, "taobao parcel", order.id, 11)


def pickup_code(world: World, order: Order) -> str:
    return reference(world, "taobao pick-up", order.id, 6)


def _product(world: World, id: int) -> Words:
    product = inventory(world).product(id)
    return join(product.kind.name, product.shop.name, by=" from ")


def _variant(world: World, variant: Variant, id: int) -> Words:
    return inventory(world).product(id).variant_name(variant)


def _goods(world: World, items: Items) -> Words:
    return listed(
        join(f"{count} × ", _product(world, id), " (", _variant(world, variant, id), ")", by="")
        for id, variant, count in items
    )


_SHOP = Shown("shop", lambda world, id: inventory(world).shop(id))
describe(
    CartLine, "line of the Taobao cart", product_id=Shown("", _product), variant=Shown("in", _variant, ("product_id",))
)
describe(
    Order,
    "Taobao order",
    by="items",
    shop_id=_SHOP,
    items=Shown("", _goods),
    total=Shown("total", yuan),
    method=Shown("paid from", PAYMENT_METHODS),
    status=Shown("status", STATUSES),
    reason=Shown("reason", CANCEL_REASONS | RETURN_REASONS),
)
describe(Favourite, "saved item", id=Shown("", _product))
describe(Follow, "followed shop", id=_SHOP)
describe(Rating, "review", order_id=Shown("of", Order))
describe(Message, "message to a shop", by="text", shop_id=_SHOP)
