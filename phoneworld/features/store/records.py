"""The tables of every `Store`. Apps share them, so each row names its app."""

from datetime import datetime

from phoneworld.describing import HIDDEN, Shown, describe, listed, subject, yuan
from phoneworld.kit import PAYMENT_METHODS
from phoneworld.language import Say, Words, join
from phoneworld.phone import Record, World

Line = tuple[int, int, int]
"""An item's id, the place of its option, and how many."""
Lines = tuple[Line, ...]
NO_COUPON = -1
STATUSES = {
    "paid": Say("待发货", "To ship"),
    "shipped": Say("运输中", "In transit"),
    "received": Say("已完成", "Completed"),
    "cancelled": Say("已取消", "Cancelled"),
    "returned": Say("已退款", "Refunded"),
}
CANCEL_REASONS = {
    "mistake": Say("拍错了", "Ordered by mistake"),
    "address": Say("地址填错了", "Wrong address"),
    "price": Say("别处更便宜", "Cheaper elsewhere"),
    "unwanted": Say("不想要了", "No longer wanted"),
}
RETURN_REASONS = {
    "damaged": Say("商品破损", "It arrived damaged"),
    "different": Say("与描述不符", "Not as described"),
    "wrong": Say("发错货了", "Wrong item sent"),
}


class CartLine(Record, table="store.cart", ignore=("ticked",)):
    """One item in a store's cart, in one of its options."""

    app: str
    item: int
    option: int = 0
    count: int = 1
    ticked: bool = False


class Order(Record, table="store.orders", ignore=("placed_at",), derived=("recipient", "total", "coupon")):
    """A paid order of a store. `items` holds a sorted (item, option, count) for each line.

    `status` is paid, shipped, received, cancelled or returned.
    """

    app: str
    items: Lines
    address: str
    recipient: str
    total: int
    placed_at: datetime
    coupon: int = NO_COUPON
    method: str = "balance"
    note: str = ""
    status: str = "paid"
    reason: str = ""


class HeldCoupon(Record, table="store.coupons", free_to_add=True, ignore=("used",)):
    """A coupon that the owner has claimed. `offer` is its place among the store's offers."""

    app: str
    offer: int
    used: bool = False


class OrderReview(Record, table="store.reviews", ledger=True):
    """The owner's review of an order."""

    app: str
    order: int
    stars: int
    text: str = ""


def _of(kind: str) -> Shown:
    return Shown("", lambda world, id, app_id: subject(world, id, app_id, kind), ("app",))


def _option(world: World, option: int, item: int, app_id: str) -> Words:
    options = subject(world, item, app_id, "store options")
    return options[option] if options else ""


def _lines(world: World, lines: Lines, app_id: str) -> Words:
    return listed(
        join(f"{count} ×", subject(world, item, app_id, "store item"), _option(world, option, item, app_id), by=" ")
        for item, option, count in lines
    )


describe(
    CartLine,
    "line of the cart",
    by="item",
    app=HIDDEN,
    item=_of("store item"),
    option=Shown("in", _option, ("item", "app")),
)
describe(
    Order,
    "order",
    by="items",
    app=HIDDEN,
    items=Shown("", _lines, ("app",)),
    total=Shown("total", yuan),
    coupon=Shown("coupon", _of("store offer").words, ("app",)),
    method=Shown("paid from", PAYMENT_METHODS),
    status=Shown("status", STATUSES),
    reason=Shown("reason", CANCEL_REASONS | RETURN_REASONS),
)
describe(HeldCoupon, "coupon", by="offer", app=HIDDEN, offer=_of("store offer"))
describe(OrderReview, "review", by="order", app=HIDDEN, order=Shown("of", Order))
