"""The tables. Sums are positive cents, and days are ordinals."""

from phoneworld.describing import HIDDEN, Shown, describe, listed, ordinal_day, yuan
from phoneworld.formats import money
from phoneworld.language import Words, join
from phoneworld.phone import Record, World
from phoneworld.world import file_names

NONE = -1
Parts = tuple[tuple[int, int], ...]
"""The (category, cents) of a split entry, sorted."""


def _today(world: World, _: Record) -> int:
    return world.now.toordinal()


class Account(Record, table="expenses.accounts"):
    name: str
    opening: int = 0
    kind: str = "cash"


class Category(Record, table="expenses.categories", derived=("look", "income")):
    name: str
    parent: int = NONE
    look: int = NONE
    """The place of its icon and colour in `content.TREE`."""
    income: bool = False


class Entry(Record, table="expenses.entries", defaults={"day": _today}):
    cents: int
    day: int
    kind: str = "expense"
    account: int = 0
    to: int = NONE
    category: int = NONE
    parts: Parts = ()
    payee: str = ""
    note: str = ""
    files: tuple[int, ...] = ()
    claim: int = NONE


class Budget(Record, table="expenses.budgets"):
    """A monthly limit for a category, with its subcategories."""

    category: int
    cents: int


class Plan(Record, table="expenses.plans", defaults={"day": _today}):
    """A recurring expense, which is next due on `day`."""

    payee: str
    cents: int
    day: int
    category: int = NONE
    account: int = 0
    every: str = "month"
    paused: bool = False


class Claim(Record, table="expenses.claims"):
    name: str
    status: str = "draft"


class Distinct(Record, table="expenses.distinct", free_to_add=True):
    """Two entries that the owner has said are no duplicates."""

    first: int
    second: int


def _parts(world: World, parts: Parts) -> Words:
    return listed(join(money(cents), getattr(world.state.get(Category, id), "name", ""), by=" ") for id, cents in parts)


_SUM, _IN, _FROM = Shown("of", yuan), Shown("in", Category), Shown("account", Account)
describe(Account, "account", name="", opening=Shown("opening with", yuan))
describe(Category, "category", name="", parent=Shown("under", Category), look=HIDDEN)
describe(
    Entry,
    "entry",
    cents=_SUM,
    day=Shown("on", ordinal_day),
    account=_FROM,
    to=Shown("to", Account),
    category=_IN,
    parts=Shown("split into", _parts),
    files=Shown("with", file_names),
    claim=Shown("claimed in", Claim),
)
describe(Budget, "budget", category=Shown("for", Category), cents=_SUM)
describe(Plan, "recurring entry", cents=_SUM, day=Shown("next due", ordinal_day), category=_IN, account=_FROM)
describe(Claim, "claim", name="")
describe(Distinct, "pair that is no duplicate", first=Shown("", Entry), second=Shown("and", Entry))
