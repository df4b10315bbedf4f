"""Widgets that several screens share."""

from phoneworld.apps.weread.app import BLUE, GOLD, MIST, to
from phoneworld.apps.weread.content import AUTHORS, GENRES, Book
from phoneworld.formats import large_count, tenths
from phoneworld.kit import QUERY, BackButton, Field, Note, Page, TitleBar, TopBar
from phoneworld.kit.colors import GREY, SLATE, WHITE
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Handler, View
from phoneworld.ui import Column, Icon, Lazy, List, Row, Spacer, Text, Widget

DELETE = Say("删除", "Delete")


def Jacket(book: Book, w: float) -> Widget:
    """One that is too small to read has no words."""
    motif = Row(Icon(book.motif, w * 0.42, "#e9dfc8"), justify="center")
    title = Text(book.name, w * 0.135, WHITE, True, 3, "center") if w >= 60 else None
    return Column(
        title,
        motif,
        w=w,
        h=w * 1.42,
        pad=(w * 0.06, w * 0.14),
        bg=book.hue,
        radius=2,
        justify="between" if title else "center",
        role="image",
        label=Say("封面", "Cover"),
    )


def score(book: Book) -> Say:
    return say("推荐值 {n}%", "{n}% recommend", n=tenths(book.score))


def BookRow(book: Book, note: Words = "", on_tap: Handler | None = None, rank: int = 0) -> Widget:
    readers = say("{n}人在读", "{n} reading", n=large_count(book.readers))
    words = Column(
        Text(book.name, 15.5, bold=True),
        Note(join(AUTHORS[book.author], GENRES[book.genre])),
        Text(note, 12, SLATE, lines=2) if note else Row(Text(score(book), 12, GOLD), Note(readers), gap=8),
        flex=1,
        gap=4,
    )
    number = Row(Text(str(rank), 15, BLUE if rank < 4 else GREY, True), w=22) if rank else None
    return Row(
        number,
        Jacket(book, 50),
        words,
        gap=12,
        pad=(18, 9),
        bg=WHITE,
        on_tap=on_tap or to("book", book.id),
        label=join(book.name, AUTHORS[book.author], note or score(book)),
    )


def Block(*children: Widget | None, on_tap: Handler | None = None, flex: float = 0) -> Widget:
    return Column(
        *children, pad=16, gap=10, margin=0 if flex else (14, 5), bg=WHITE, radius=14, on_tap=on_tap, flex=flex
    )


def Caption(words: Words) -> Widget:
    return Row(Text(words, 16, bold=True), pad=(18, 14, 18, 6))


def Plain(title: Words, *rows: Widget | Lazy | None, bg: str = WHITE) -> Widget:
    return Page(TitleBar(title, bg=bg), List(*rows), bg=bg)


def SearchTop(*actions: Widget) -> Widget:
    pill = Row(
        Icon("magnify", 18, GREY),
        Text(Say("搜索书名或作者", "Search titles or authors"), 14, GREY),
        flex=1,
        h=36,
        gap=6,
        pad=(12, 0),
        margin=(10, 0, 6, 0),
        bg="#e9ebef",
        radius=18,
        on_tap=to("search"),
    )
    return TopBar(pill, *actions, bg=None)


def QueryTop(view: View, hint: Words) -> Widget:
    return TopBar(
        BackButton(),
        Row(Icon("magnify", 18, GREY), Field(view, QUERY, hint), flex=1, gap=6, pad=(12, 0), bg=MIST, radius=17),
        Spacer(6),
    )


def Tool(icon: str, name: Words, on_tap: Handler, ink: str = SLATE, flags: tuple[str, ...] = ()) -> Widget:
    return Column(
        Icon(icon, 22, ink),
        Text(name, 11, ink),
        flex=1,
        gap=3,
        pad=(0, 8),
        align="center",
        on_tap=on_tap,
        label=name,
        flags=flags,
    )
