"""Ways into a book: its contents, a search of its text, and its popular highlights."""

from phoneworld.apps.weread.app import BLUE, book_of, weread
from phoneworld.apps.weread.content import AUTHORS, Book
from phoneworld.apps.weread.parts import Block, Jacket, Plain, QueryTop
from phoneworld.apps.weread.prose import LENGTH, cast
from phoneworld.apps.weread.reading import jump
from phoneworld.apps.weread.records import is_locked, position
from phoneworld.kit import QUERY, Chip, Empty, Note, Page
from phoneworld.kit.colors import GREY, INK, PAPER, WHITE
from phoneworld.language import Say, join, matches, say
from phoneworld.phone import Do, Set, View
from phoneworld.ui import Column, Icon, Lazy, List, Row, Text, Widget, Wrap


@weread.screen
def contents(view: View, id: int) -> Widget:
    book = book_of(view, id)

    def row(number: int) -> Widget:
        locked, here = is_locked(view.state, book, number), number == position(view.state, id) // LENGTH
        end = Icon("lock_outline", 16, GREY) if locked else Note(f"{book.percent(number * LENGTH)}%")
        name = book.heading(number)
        return Row(
            Text(name, 15, BLUE if here else GREY if locked else INK, here, flex=1),
            end,
            h=50,
            pad=(20, 0),
            on_tap=Do(jump, id, number * LENGTH),
            label=join(name, Say("未解锁", "Locked") if locked else ""),
        )

    about = Column(
        Text(book.name, 16, bold=True),
        Note(join(AUTHORS[book.author], say("共{n}章", "{n} chapters", n=book.chapters))),
        gap=4,
        flex=1,
    )
    return Plain(
        Say("目录", "Contents"), Row(Jacket(book, 40), about, gap=12, pad=(20, 8)), Lazy(range(book.chapters), row)
    )


def found(view: View, book: Book, query: str) -> list[int]:
    """Locked chapters are not searched. A pasted sentence is found whatever its quotation marks."""
    words = query.translate(str.maketrans('"“”', "   "))
    return [
        number * LENGTH + place
        for number in range(book.chapters)
        if not is_locked(view.state, book, number)
        for place, sentence in enumerate(book.chapter(number).sentences)
        if matches(words, view.tr(sentence))
    ]


@weread.screen_with(focus=QUERY)
def find(view: View, id: int) -> Widget:
    book, query = book_of(view, id), view.get(QUERY, "").strip()
    top = QueryTop(view, Say("搜索本书内容", "Search in this book"))

    def row(at: int) -> Widget:
        where, sentence = book.heading(at // LENGTH), book.sentence(at)
        return Column(
            Text(where, 12, BLUE),
            Text(sentence, 15, lines=4),
            gap=4,
            pad=(20, 10),
            on_tap=Do(jump, id, at),
            label=join(where, sentence),
        )

    if not query:
        people = Wrap(*(Chip(name, Set(QUERY, view.tr(name))) for name in cast(book.stream)), gap=8)
        return Page(top, List(Column(Note(Say("书中人物", "People in this book")), people, gap=10, pad=20)), bg=WHITE)
    places = found(view, book, query)
    partial = any(is_locked(view.state, book, number) for number in range(book.chapters))
    count = join(
        say("共{n}处", "Matches: {n}", n=len(places)),
        Say("不含未解锁章节", "locked chapters left out") if partial else "",
    )
    rows = Lazy(places, row) if places else Empty(Say("没有找到相关内容", "Nothing found"), "🔍")
    return Page(top, List(Row(Note(count), pad=(20, 8)), rows, key=f"found:{query}"), bg=WHITE)


@weread.screen
def popular(view: View, id: int) -> Widget:
    book = book_of(view, id)
    counts = book.popular()

    def card(at: int) -> Widget:
        count = Text(say("{n}人划线", "{n} highlighted", n=counts[at]), 12, BLUE)
        where = Text(book.heading(at // LENGTH), 12, GREY, flex=1)
        return Block(Text(book.sentence(at), 16, lines=4), Row(where, count), on_tap=Do(jump, id, at))

    return Plain(
        Say("热门划线", "Popular highlights"), Row(Note(book.name), pad=(20, 4)), Lazy(list(counts), card), bg=PAPER
    )
