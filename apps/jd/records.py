"""The tables that JD has besides the store's, and how they read in verdicts."""

from datetime import date

from phoneworld.apps.jd.app import warehouse
from phoneworld.apps.jd.content import SELLERS
from phoneworld.describing import Shown, describe, yuan
from phoneworld.features import Order
from phoneworld.formats import long_date
from phoneworld.language import Say, join
from phoneworld.phone import Record

NONE = -1
WINDOWS = ("09:00-12:00", "12:00-15:00", "15:00-19:00", "19:00-22:00")
CONTENTS = {"details": Say("商品明细", "Item details"), "category": Say("商品类别", "Category only")}


class Favourite(Record, table="jd.favourites"):
    product: int


class Followed(Record, table="jd.followed"):
    seller: int


class Compared(Record, table="jd.compared", harmless=True):
    """Comparing is a way of looking, so no task holds it against the agent."""

    product: int


class Viewed(Record, table="jd.viewed", harmless=True):
    product: int


class Title(Record, table="jd.titles"):
    """Whom an invoice can be made out to. Only a company's `tax` number is used."""

    name: str
    tax: str = ""
    company: bool = True


class Invoice(Record, table="jd.invoices", derived=("tax",)):
    """It keeps a copy of its title, so editing that changes no invoice."""

    order: int
    title: str
    tax: str
    content: str = "details"


class Booking(Record, table="jd.bookings"):
    """A `slot` counts windows: the day's ordinal times their number, plus the window's place."""

    order: int
    slot: int


class Claim(Record, table="jd.claims", ledger=True):
    """A fall in price that has been paid back, and taken off the order's total."""

    order: int
    cents: int


class Warranty(Record, table="jd.warranties", ledger=True):
    """An extension that was bought after delivery."""

    order: int
    years: int


class Question(Record, table="jd.questions", ledger=True):
    product: int
    text: str


class Reply(Record, table="jd.replies", ledger=True):
    product: int
    thread: int
    text: str


def slot_day(slot: int) -> date:
    return date.fromordinal(slot // len(WINDOWS))


def slot_name(slot: int) -> Say:
    return join(long_date(slot_day(slot)), WINDOWS[slot % len(WINDOWS)], by=" ")


_PRODUCT, _ORDER = Shown("", lambda world, id: warehouse(world).get(id)), Shown("for", Order)
_THREAD = Shown(
    "to", lambda world, at, id: warehouse(world).threads(warehouse(world).get(id))[at].question, ("product",)
)
describe(Favourite, "favourite", product=_PRODUCT)
describe(Followed, "followed shop", seller=Shown("", SELLERS))
describe(Compared, "product to compare", product=_PRODUCT)
describe(Viewed, "entry of the history", product=_PRODUCT)
describe(Title, "invoice title", tax="tax number", company=Shown("type", {True: "company", False: "personal"}))
describe(Invoice, "invoice", order=_ORDER, tax="tax number", content=Shown("listing", CONTENTS))
describe(Booking, "delivery slot", order=_ORDER, slot=Shown("at", lambda _, slot: slot_name(slot)))
describe(Claim, "price protection claim", order=_ORDER, cents=Shown("of", yuan))
describe(Warranty, "extended warranty", order=_ORDER, years="{}-year cover")
describe(Question, "question", product=_PRODUCT)
describe(Reply, "answer", product=_PRODUCT, thread=_THREAD)
