"""The tables, and how they read in verdicts."""

from phoneworld.apps.xianyu.app import market
from phoneworld.apps.xianyu.content import CONDITIONS, COURIERS, SLOTS, SPOTS
from phoneworld.describing import Shown, describe, yuan
from phoneworld.language import Say, join
from phoneworld.phone import Record, World
from phoneworld.world import file_names

DELIVERIES = {
    "free": Say("包邮", "Free postage"),
    "paid": Say("买家付邮费", "Buyer pays"),
    "pickup": Say("仅自提", "Pickup only"),
}


class Saved(Record, table="xianyu.saved"):
    """Its id is the item's."""


class Followed(Record, table="xianyu.followed"):
    """Its id is the person's."""


class Viewed(Record, table="xianyu.viewed", harmless=True):
    item: int


class Message(Record, table="xianyu.messages", ledger=True):
    """To an item's seller: words, or an offer of `cents`. The answers follow from these, and are not stored."""

    item: int
    text: str = ""
    cents: int = 0


class Order(Record, table="xianyu.orders", derived=("method",)):
    """It has an address, or else a spot and slot to meet. It is "paid", "shipped", "received" or "cancelled"."""

    item: int
    cents: int
    address: str = ""
    spot: int = -1
    slot: int = -1
    method: str = "balance"
    status: str = "paid"
    reason: str = ""
    stars: int = 0
    review: str = ""


class Listing(Record, table="xianyu.listings"):
    """Something of the owner's, which is "on", "off" or "sold". Without photos it shows the emoji `scene`."""

    title: str
    cents: int
    condition: int
    description: str = ""
    photos: tuple[int, ...] = ()
    scene: str = ""
    delivery: str = "free"
    postage: int = 0
    status: str = "on"
    bumped: bool = False
    views: int = 0


class Offer(Record, table="xianyu.offers"):
    """A buyer's, which is "open", "accepted", "declined" or "countered". The buyer would pay up to `most`."""

    listing: int
    buyer: int
    cents: int
    most: int
    courier: int
    status: str = "open"
    counter: int = 0


class Reply(Record, table="xianyu.replies", ledger=True):
    offer: int
    text: str


class Sale(Record, table="xianyu.sales"):
    """It is "paid", "shipped" or "done". `cents` is without postage."""

    offer: int
    cents: int
    status: str = "paid"
    courier: int = -1
    tracking: str = ""


def _item(world: World, id: int) -> Say:
    item = market(world).item(id)
    return join(item.name, item.seller.name)


def _person(world: World, id: int) -> Say:
    return market(world).people[id].name


describe(Saved, "saved item", id=Shown("", _item))
describe(Followed, "followed seller", id=Shown("", _person))
describe(Viewed, "entry of the history", item=Shown("", _item))
describe(Message, "message to a seller", by="item", item=Shown("about", _item), cents=Shown("offering", yuan))
describe(
    Order, "Xianyu order", by="item", item=Shown("of", _item), spot=Shown("meeting at", SPOTS), slot=Shown("on", SLOTS)
)
describe(
    Listing,
    "listing",
    by="title",
    condition=Shown("condition", CONDITIONS),
    photos=Shown("with", file_names),
    delivery=Shown("delivery", DELIVERIES),
    postage=Shown("postage", yuan),
    views="view count",
)
describe(
    Offer,
    "offer",
    by="buyer listing",
    listing=Shown("on", Listing),
    buyer=Shown("from", _person),
    most=Shown("limit", yuan),
    courier=Shown("asking for", COURIERS),
    counter=Shown("counter-offer", yuan),
)
describe(Reply, "reply to a buyer", by="text", offer=Shown("about", Offer))
describe(Sale, "sale", by="offer", offer=Shown("from", Offer), courier=Shown("by", COURIERS))
