"""The features and widgets that Douban's screens share."""

from collections.abc import Sequence
from datetime import date

from phoneworld.apps.douban.app import AMBER, BROWN, CREAM, douban, library
from phoneworld.apps.douban.content import ALBUM, KINDS, Person, Subject
from phoneworld.apps.douban.records import Followed, Interest, Joined, Seen, Useful
from phoneworld.features import Catalogue, History, MainTabs, Marks, Tab
from phoneworld.formats import tenths
from phoneworld.kit import Avatar, Note, Picture, Sideways
from phoneworld.kit.colors import GREY, INK, PAPER, SLATE, WHITE
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Go, View
from phoneworld.ui import Column, Icon, Row, Text, Widget

KIND_NAMES = [(kind, own.name) for kind, own in enumerate(KINDS)]
PRIVATE, SAVE, DELETE = Say("仅自己可见", "Only me"), Say("保存", "Save"), Say("删除", "Delete")


def day_text(day: int) -> str:
    return date.fromordinal(day).isoformat()


def length_of(kind: int, length: int) -> Say:
    return say(*KINDS[kind].length, n=length)


def Poster(own: Subject, w: float) -> Widget:
    h = w if own.kind == ALBUM else round(w * 1.4)
    return Picture(own.emoji, own.tint, w, h, 6, key=own.id, headline=own.name if w > 80 else "")


def Rating(halves: int, size: float = 12, off: str = "#d8d8d8") -> Widget:
    """Five stars, lit to the half."""
    stars = (
        Icon("star_half_full" if halves == 2 * n + 1 else "star", size, AMBER if halves > 2 * n else off)
        for n in range(5)
    )
    return Row(*stars, role="image", label=f"{halves / 2:g}/5")


def Score(own: Subject, size: float = 12, ink: str = BROWN) -> Widget:
    return Row(Rating((own.score + 5) // 10, size), Text(tenths(own.score), size, ink), gap=4)


def Ribbon(words: Words) -> Widget:
    return Row(Text(words, 11, BROWN), pad=(6, 2), bg=CREAM, radius=5)


def Quote(words: Words) -> Widget:
    return Column(Text(words, 13, SLATE, lines=4), pad=(10, 7), bg=PAPER, radius=8)


def MarkButton(view: View, own: Subject) -> Widget:
    """Opens the form: for a wish, or on the mark that the subject has."""
    mark = view.state.get(Interest, own.id)
    status, ink = (mark.status, GREY) if mark else (0, BROWN)
    face = Icon("check_circle", 20, GREY) if mark else Icon("plus_circle_outline", 20, AMBER)
    name = Text(KINDS[own.kind].statuses[status], 10.5, ink, lines=2, align="center")
    return Column(
        face, name, w=54, gap=2, pad=(0, 6), align="center", on_tap=Go(douban.screens["mark"], own.id, status)
    )


def SubjectRow(view: View, own: Subject, *below: Widget | None, rank: int = 0) -> Widget:
    facts = join(KINDS[own.kind].name, own.genre, own.origin, *(it.name for it in own.people[:2]), by=" / ")
    words = Column(Text(own.title, 15, bold=True, lines=2), Score(own), Note(facts, 2), *below, flex=1, gap=4)
    place = Row(Text(str(rank), 14, AMBER if rank < 4 else GREY, True), w=26, justify="center") if rank else None
    return Row(
        place,
        Poster(own, 62),
        words,
        MarkButton(view, own),
        gap=9,
        pad=(12, 10, 6, 10),
        align="start",
        bg=WHITE,
        on_tap=subjects.open(own),
    )


def PosterStrip(key: str, items: Sequence[Subject], ink: str = INK, bg: str = WHITE) -> Widget:
    def cell(own: Subject) -> Widget:
        name = Text(own.name, 12.5, ink, True, lines=2)
        return Column(
            Poster(own, 96),
            Score(own, 11, ink),
            name,
            w=96,
            h=(96 if own.kind == ALBUM else 134) + 66,
            gap=3,
            on_tap=subjects.open(own),
        )

    return Sideways(key, [cell(own) for own in items], 10, (14, 4), bg)


def PersonRow(view: View, own: Person) -> Widget:
    words = Column(Text(own.name, 15, bold=True), Note(own.role), flex=1, gap=3)
    face = Avatar(own.face, 52, of=own.name)
    return Row(
        face, words, followed.FollowButton(view, own.id), gap=12, pad=(14, 10), bg=WHITE, on_tap=people.open(own)
    )


def Header(words: Words, *trailing: Widget | None, ink: str = INK) -> Widget:
    return Row(Text(words, 17, ink, True, flex=1), *trailing, pad=(14, 14, 12, 6))


subjects: Catalogue[Subject] = Catalogue(douban, lambda world: library(world).subjects, row=SubjectRow, page="subject")
people: Catalogue[Person] = Catalogue(douban, lambda world: library(world).people, row=PersonRow, page="person")
followed = Marks(douban, "follow", of=people, table=Followed)
useful = Marks(douban, "useful", table=Useful)
joined = Marks(douban, "group", table=Joined)
history = History(douban, of=subjects, most=40, table=Seen)
tabs = MainTabs(
    douban,
    Tab("home", Say("首页", "Home"), "home"),
    Tab("book_open", Say("书影音", "Explore"), "explore"),
    Tab("account_group", Say("小组", "Groups"), "groups"),
    Tab("account", Say("我", "Me"), "me"),
)
