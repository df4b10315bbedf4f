"""WeRead's tables. A field `at` is a sentence's number in its book, so notes stay put when the type size changes."""

from phoneworld.apps.weread.app import book_of, weread
from phoneworld.apps.weread.content import FREE_CHAPTERS, Book
from phoneworld.apps.weread.prose import LENGTH
from phoneworld.describing import Shown, describe, quoted, switches
from phoneworld.features import Settings
from phoneworld.language import Say, Words, join
from phoneworld.phone import Record, State, World
from phoneworld.world import Contact

LOOSE = -1
"""The group of a book that is in none."""
STYLES = {"marker": Say("马克笔", "Marker"), "line": Say("直线", "Line"), "wave": Say("波浪线", "Wavy")}
COLORS = {
    "yellow": Say("黄色", "Yellow"),
    "red": Say("红色", "Red"),
    "purple": Say("紫色", "Purple"),
    "blue": Say("蓝色", "Blue"),
    "green": Say("绿色", "Green"),
}
PAPERS = {
    "white": Say("白色", "White"),
    "cream": Say("米黄", "Cream"),
    "green": Say("浅绿", "Green"),
    "grey": Say("灰色", "Grey"),
}
VERDICTS = {"good": Say("推荐", "Recommend"), "fair": Say("一般", "So-so"), "poor": Say("不行", "Not for me")}
SWITCHES = {
    "popular": Say("显示热门划线", "Show popular highlights"),
    "one_hand": Say("点击左侧也翻下一页", "Left edge turns forward"),
    "page_numbers": Say("显示页码", "Show page numbers"),
    "ranked": Say("参与读书排行榜", "Appear in the ranking"),
}
SIZES = range(15, 25)


class Shelved(Record, table="weread.shelf"):
    """Its id is the book's, as is that of a `Position`, `Finished` or `Rating`."""

    group: int = LOOSE
    private: bool = False


class Folder(Record, table="weread.groups"):
    name: str


class Position(Record, table="weread.positions", harmless=True):
    at: int
    order: int


class Finished(Record, table="weread.finished"):
    pass


class Rating(Record, table="weread.ratings"):
    verdict: str
    text: str = ""


class Highlight(Record, table="weread.highlights"):
    book: int
    at: int
    style: str = "marker"
    color: str = "yellow"


class Thought(Record, table="weread.thoughts"):
    book: int
    at: int
    text: str
    private: bool = False


class Bookmark(Record, table="weread.bookmarks"):
    book: int
    span: tuple[int, int]  # the first and last sentence of the page, as it was set then


class Purse(Record, table="weread.purse"):
    coins: int


class Unlock(Record, table="weread.unlocks", ledger=True):
    book: int
    chapter: int


class Cheer(Record, table="weread.cheers"):
    friend: int


class Options(Record, table="weread.options"):
    size: int = 18
    paper: str = "white"
    popular: bool = True
    one_hand: bool = False
    page_numbers: bool = True
    ranked: bool = True


options = Settings(weread, Options, SWITCHES)


def position(state: State, book: int) -> int:
    row = state.get(Position, book)
    return row.at if row else 0


def is_locked(state: State, book: Book, chapter: int) -> bool:
    return bool(book.price) and chapter >= FREE_CHAPTERS and not state.find(Unlock, book=book.id, chapter=chapter)


def _sentence(world: World, at: int, book: int | None) -> Words:
    return f"sentence {at + 1}" if book is None else quoted(book_of(world, book).sentence(at))


def _page(world: World, span: tuple[int, int], book: int | None) -> Words:
    return join(f"in chapter {span[0] // LENGTH + 1}, from", _sentence(world, span[0], book), by=" ")


def _chapter(_: World, number: int) -> str:
    return str(number + 1)


_BOOK, _AT = Shown("for", book_of), Shown("on", _sentence, beside=("book",))
describe(Shelved, "shelf entry", id=_BOOK, group=Shown("in", Folder, special={LOOSE: "no group"}))
describe(Folder, "shelf group")
describe(Position, "reading position", id=_BOOK)
describe(Finished, "finished mark", id=_BOOK)
describe(Rating, "book review", id=_BOOK, verdict=Shown("rated", VERDICTS))
describe(
    Highlight,
    "highlight",
    by="book at",
    book=_BOOK,
    at=_AT,
    style=Shown("style", STYLES),
    color=Shown("colour", COLORS),
)
describe(Thought, "thought", by="book text", book=_BOOK, at=_AT)
describe(Bookmark, "bookmark", by="book span", book=_BOOK, span=Shown("on the page", _page, beside=("book",)))
describe(Purse, "book coin balance", by="")
describe(Unlock, "unlocked chapter", book=_BOOK, chapter=Shown("chapter", _chapter))
describe(Cheer, "like in the ranking", friend=Shown("for", Contact))
describe(Options, "reading settings", by="", size="type size", paper=Shown("paper", PAPERS), **switches(SWITCHES))
