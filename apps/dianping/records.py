"""The tables, and how they read in verdicts."""

from datetime import datetime

from phoneworld.apps.dianping.app import dianping
from phoneworld.apps.dianping.content import REVIEWS_EACH, all_shops, opinions_of
from phoneworld.apps.dianping.words import CUISINES
from phoneworld.describing import Shown, describe, listed, name_subjects, ordinal_day, time_of_day, yuan
from phoneworld.language import Say, join
from phoneworld.phone import Record, World
from phoneworld.world import file_names


class Booking(
    Record,
    table="dianping.bookings",
    defaults={"guest": lambda world, _: world.tr(world.owner.name), "phone": lambda world, _: world.owner.phone},
):
    shop: int
    day: int
    minute: int
    party: int
    guest: str
    phone: str
    room: bool = False
    note: str = ""
    cancelled: bool = False


class Ticket(Record, table="dianping.tickets", ignore=("at",), derived=("number",)):
    shop: int
    party: int
    number: int
    at: datetime
    left: bool = False


class Review(Record, table="dianping.reviews", ignore=("at",)):
    """The owner has one at most for each restaurant."""

    shop: int
    stars: int
    taste: int
    setting: int
    service: int
    text: str
    at: datetime
    spend: int = 0
    dishes: tuple[int, ...] = ()
    photos: tuple[int, ...] = ()
    anonymous: bool = False


class CheckIn(Record, table="dianping.check_ins", ignore=("at",)):
    shop: int
    at: datetime
    text: str = ""


class Saved(Record, table="dianping.saved"):
    """Its id is the restaurant's."""


class Helpful(Record, table="dianping.helpful"):
    """Its id is that of somebody else's review."""


class Seen(Record, table="dianping.history", harmless=True):
    shop: int


class PlaceList(Record, table="dianping.lists"):
    name: str
    private: bool = False


class Listed(Record, table="dianping.listed"):
    place_list: int
    shop: int


def _shop(world: World, id: int) -> Say:
    return all_shops(world)[id].name


def _opinion(world: World, id: int) -> Say:
    shop = all_shops(world)[id // REVIEWS_EACH]
    return join(opinions_of(world.seed, shop)[id % REVIEWS_EACH].author, shop.name, by=" at ")


def _dishes(world: World, ids: tuple[int, ...], shop: int) -> Say:
    return listed([world.tr(CUISINES[all_shops(world)[shop].cuisine].dishes[id][1]) for id in ids])


_AT = Shown("at", _shop)
describe(
    Booking,
    "table booking",
    by="shop day",
    shop=_AT,
    day=Shown("on", ordinal_day),
    minute=Shown("time", time_of_day),
    room=Shown("in", {True: "a private room", False: "the main hall"}),
    party="party of",
)
describe(Ticket, "queue number", by="shop", shop=_AT, left="left the queue", party="party of", number="number")
describe(
    Review,
    "Dianping review",
    by="shop",
    shop=Shown("of", _shop),
    spend=Shown("per head", yuan),
    dishes=Shown("recommending", _dishes, ("shop",)),
    photos=Shown("with", file_names),
    taste="taste {}/5",
    setting="setting {}/5",
    service="service {}/5",
)
describe(CheckIn, "check-in", by="shop", shop=_AT)
describe(Saved, "saved restaurant", id=Shown("", _shop))
describe(Helpful, "Helpful mark", id=Shown("on the review by", _opinion))
describe(Seen, "entry of the history", shop=Shown("", _shop))
describe(PlaceList, "list of places", by="name")
describe(Listed, "entry of a list", by="place_list shop", place_list=Shown("in", PlaceList), shop=Shown("", _shop))
name_subjects(dianping.id, {"review": _shop})
