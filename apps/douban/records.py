"""The owner's tables, and how their rows read in verdicts."""

from datetime import date

from phoneworld.apps.douban.app import library
from phoneworld.apps.douban.content import KINDS, REVIEWS_EACH, kind_of
from phoneworld.apps.douban.words import GROUPS
from phoneworld.describing import Shown, describe, ordinal_day
from phoneworld.language import Say, join
from phoneworld.phone import Record, State, World

WANT, DOING, DONE = range(3)


class Interest(Record, table="douban.marks", defaults={"day": lambda world, row: world.start.toordinal()}):
    """A subject on a shelf. Its id is the subject's, so that it is on one shelf at most."""

    status: int
    stars: int = 0
    tags: tuple[str, ...] = ()
    text: str = ""
    day: int
    private: bool = False


class Doulist(Record, table="douban.lists"):
    name: str
    about: str = ""
    private: bool = False


class Listed(Record, table="douban.listed"):
    doulist: int
    subject: int
    note: str = ""


class Followed(Record, table="douban.followed"):
    """Its id is the person's."""


class Useful(Record, table="douban.useful"):
    """Its id is the review's."""


class Joined(Record, table="douban.joined"):
    """Its id is the group's."""


class Post(Record, table="douban.posts"):
    group: int
    title: str
    text: str


class Seen(Record, table="douban.seen", harmless=True):
    subject: int


class Preferences(Record, table="douban.preferences"):
    releases: bool = False
    replies: bool = False
    digest: bool = False
    public_groups: bool = False
    public_stats: bool = False


def shelved(state: State, kind: int, status: int) -> list[Interest]:
    """Newest first."""
    return sorted(
        (row for row in state.all(Interest, status=status) if kind_of(row.id) == kind), key=lambda row: -row.day
    )


def done_in(state: State, kind: int, year: int) -> list[Interest]:
    return [row for row in shelved(state, kind, DONE) if date.fromordinal(row.day).year == year]


def _title(world: World, id: int) -> Say:
    return join(library(world).subjects[id].title, KINDS[kind_of(id)].name)


def _review(world: World, id: int) -> Say:
    subject, place = divmod(id, REVIEWS_EACH)
    return join(library(world).reviews(subject)[place].author, "on", _title(world, subject), by=" ")


describe(
    Interest,
    "mark",
    id=Shown("on", _title),
    status=Shown("shelf", ("want", "doing", "done")),
    stars="{} stars",
    text="review",
    day=Shown("dated", ordinal_day),
)
describe(Doulist, "list", about="description")
describe(Listed, "entry of a list", by="doulist subject", doulist=Shown("in", Doulist), subject=Shown("", _title))
describe(Followed, "followed person", id=Shown("", lambda world, id: library(world).people[id]))
describe(Useful, "vote for a review", id=Shown("by", _review))
describe(Joined, "joined group", id=Shown("", GROUPS))
describe(Post, "group post", by="title", group=Shown("in", GROUPS))
describe(Seen, "entry of the history", subject=Shown("", _title))
