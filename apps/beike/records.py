"""Beike's tables."""

from phoneworld.apps.beike.app import city
from phoneworld.apps.beike.content import big_money
from phoneworld.apps.beike.filters import rule_names
from phoneworld.apps.beike.finance import FUND_RATE, RATE, Loan
from phoneworld.apps.beike.words import FACINGS, FINISHES, FLOORS, FREQUENCIES, KINDS, LOANS, METHODS
from phoneworld.describing import Shown, describe, ordinal_day, time_of_day
from phoneworld.phone import Record


class Followed(Record, table="beike.followed"):
    home: int


class FollowedEstate(Record, table="beike.followed_estates"):
    estate: int


class Compared(Record, table="beike.compared", harmless=True):
    """Comparing is a way of looking, which any task may use."""

    home: int


class Seen(Record, table="beike.history", harmless=True):
    subject: int


class SavedSearch(Record, table="beike.searches"):
    kind: int
    rules: tuple[str, ...]
    query: str = ""
    frequency: int = 0


class Viewing(Record, table="beike.viewings"):
    home: int
    day: int
    minute: int
    agent: int = 0  # a place in the home's team
    note: str = ""


class Plan(Record, table="beike.plans"):
    """A saved `Loan`."""

    price: int
    down: int = 30
    kind: int = 0
    fund: int = 0
    years: int = 30
    method: int = 0
    rate: int = RATE
    fund_rate: int = FUND_RATE

    @property
    def loan(self) -> Loan:
        return Loan(*(getattr(self, field) for field in Loan._fields))


class OwnHome(Record, table="beike.own_homes"):
    estate: int
    area: int  # tenths of a square metre
    beds: int
    facing: int
    floor: int
    finish: int
    asking: int = 0  # unless it is on sale


_HOME = Shown("of", lambda world, id: city(world).home(id).name)
_ESTATE = Shown("in", lambda world, id: city(world).estates[id].name)
describe(Followed, "follow", home=_HOME)
describe(FollowedEstate, "followed estate", estate=_ESTATE)
describe(Compared, "comparison", home=_HOME)
describe(Seen, "visit", subject=_HOME)
describe(
    SavedSearch,
    "saved search",
    kind=Shown("among homes", KINDS),
    rules=Shown("for", lambda _, rules, kind: rule_names(kind, rules), ("kind",)),
    frequency=Shown("alerting", FREQUENCIES),
)
describe(
    Viewing,
    "viewing",
    home=_HOME,
    day=Shown("on", ordinal_day),
    minute=Shown("at", time_of_day),
    agent=Shown("with", lambda world, place, id: city(world).team(city(world).home(id))[place].name, ("home",)),
)
describe(
    Plan,
    "loan plan",
    price=Shown("for", lambda _, wan: big_money(wan)),
    down=Shown("down payment", lambda _, percent: f"{percent}%"),
    kind=Shown("type", LOANS),
    fund=Shown("fund part", lambda _, wan: big_money(wan)),
    method=Shown("by", METHODS),
    rate=Shown("rate", lambda _, rate: f"{rate / 100:.2f}%"),
    fund_rate=Shown("fund rate", lambda _, rate: f"{rate / 100:.2f}%"),
    years="{}-year term",
)
describe(
    OwnHome,
    "home of the owner's",
    estate=_ESTATE,
    area=Shown("area", lambda _, area: f"{area / 10:g}m²"),
    facing=Shown("facing", FACINGS),
    floor=Shown("on a", FLOORS),
    finish=Shown("finish", FINISHES),
    asking=Shown("asking", lambda _, wan: big_money(wan), special={0: "nothing"}),
    beds="{}-bedroom",
)
