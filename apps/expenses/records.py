"""The tables. Sums are positive cents, and days are ordinals."""

from phoneworld.describing import HIDDEN, Shown, describe, listed, ordinal_day, quoted, yuan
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


def _attachments(world: World, ids: tuple[int, ...]) -> Words:
    return join(file_names(world, ids), "attached", by=" ")


def _named(label: str, table: type[Account | Category | Claim]) -> Shown:
    """The row's name alone, since the label says what it is. Nouns as labels also read well in "from … to …"."""
    return Shown(label, lambda world, id: quoted(world.state.row(table, id).name))


_CATEGORY, _ACCOUNT = _named("category", Category), _named("account", Account)
describe(Account, "account", name="", opening=Shown("opening balance", yuan))
describe(Category, "category", name="", parent=_named("parent", Category), look=HIDDEN)
describe(
    Entry,
    "entry",
    by="payee cents day",
    day=Shown("date", ordinal_day),
    account=_ACCOUNT,
    to=_named("receiving account", Account),
    category=_CATEGORY,
    parts=Shown("", lambda world, parts: join("a split into ", _parts(world, parts), by=""), special={(): "no split"}),
    files=Shown("", _attachments, special={(): "no attachments"}),
    claim=_named("claim", Claim),
)
describe(Budget, "budget", category=_CATEGORY, cents=Shown("limit", yuan))
describe(Plan, "recurring entry", day=Shown("next due", ordinal_day), category=_CATEGORY, account=_ACCOUNT)
describe(Claim, "claim", name="")
describe(Distinct, "pair that is no duplicate", first=Shown("", Entry), second=Shown("and", Entry))
