"""Meituan's state. Money is in cents."""

from datetime import date, datetime
from typing import Literal

from phoneworld.language import Say
from phoneworld.phone import Record, World

Options = tuple[int, ...]
"""For each of a dish's option groups, the place of the choice."""
Items = tuple[tuple[int, Options, int], ...]
"""(dish id, options, count), sorted."""
Kind = Literal["shop", "deal", "hotel", "film", "sight", "dish"]
KINDS: tuple[Kind, ...] = ("shop", "deal", "hotel", "film", "sight", "dish")
SUPPORT = -1
"""The shop id under which the chat with customer service is kept."""


class CartLine(Record, table="meituan.cart"):
    shop_id: int
    dish_id: int
    options: Options = ()
    count: int = 1


class Order(Record, table="meituan.orders", ignore=("placed_at", "address_id"), derived=("recipient", "total")):
    shop_id: int
    items: Items
    address_id: int
    address: str
    recipient: str
    placed_at: datetime
    deliver_at: datetime | None = None
    """None means as soon as possible."""
    note: str = ""
    cutlery: int = -1
    """-1 leaves it to the shop."""
    coupon_id: int = -1
    total: int
    status: Literal["unpaid", "paid", "cancelled", "refunded"]
    reason: str = ""


class Coupon(Record, table="meituan.coupons", free_to_add=True):
    title: str
    save: int
    spend: int
    expires: date
    used: bool = False


class Favourite(Record, table="meituan.favourites"):
    """For a film, it means "want to see"."""

    kind: Kind
    item_id: int


class Visit(Record, table="meituan.visits", harmless=True):
    kind: Kind
    item_id: int


class MyReview(Record, table="meituan.reviews", ignore=("at",)):
    order_id: int
    shop_id: int
    stars: int
    text: str
    anonymous: bool = False
    at: datetime


class MySightReview(Record, table="meituan.sight_reviews", ledger=True, ignore=("at",)):
    sight_id: int
    stars: int
    text: str
    at: datetime


class SeenFilm(Record, table="meituan.seen_films"):
    film_id: int
    stars: int


class Message(Record, table="meituan.messages", ledger=True, ignore=("at",)):
    shop_id: int
    mine: bool
    text: str
    at: datetime


class ChatRead(Record, table="meituan.chats_read", harmless=True):
    shop_id: int


def _own_phone(world: World, row: "Purchase") -> str:
    return world.owner.phone if row.kind in ("hotel", "sight") else ""


class Purchase(
    Record,
    table="meituan.purchases",
    ignore=("bought_at",),
    derived=("count", "day", "total"),
    defaults={"phone": _own_phone},
):
    """A group deal's voucher, tickets to a film or a sight, or a hotel booking."""

    kind: Literal["deal", "film", "hotel", "sight"]
    item_id: int
    """Of the deal, the showing, the hotel or the sight's ticket."""
    count: int = 1
    """Vouchers, seats, nights or tickets."""
    seats: tuple[tuple[int, int], ...] = ()
    room_id: int = -1
    day: date | None = None
    """Of the showing, the check-in or the visit."""
    guest: str = ""
    phone: str = ""
    total: int
    refunded: bool = False
    bought_at: datetime


class Profile(Record, table="meituan.profile"):
    nickname: str
    bio: str = ""
    gender: str = "secret"
    avatar: str = "🐱"


class Switches(Record, table="meituan.switches"):
    order_updates: bool
    promotions: bool
    chat_alerts: bool
    night_quiet: bool
    personalised: bool
    hide_reviews: bool
    quick_pay: bool
    wifi_video: bool


class ElderMode(Record, table="meituan.elder_mode", ignore=("since",)):
    """It has one row while the mode is on."""

    since: datetime


class SignedOut(Record, table="meituan.signed_out", ledger=True):
    """Another device, which the owner has signed out of the account."""

    device: int


class Place(Record, table="meituan.place", harmless=True):
    """The place that the home page says it is showing shops for."""

    name: str


CANCEL_REASONS = {
    "mistake": Say("点错了/点多了", "Ordered by mistake"),
    "address": Say("地址填错了", "Wrong address"),
    "coupon": Say("忘记用红包", "Forgot my coupon"),
    "plans": Say("计划有变，不想要了", "My plans changed"),
}
REFUND_REASONS = {
    "missing": Say("少送漏送", "Items were missing"),
    "spilt": Say("餐品撒漏", "The food was spilt"),
    "wrong": Say("送错商品", "Wrong items arrived"),
    "late": Say("配送超时", "It came too late"),
}
