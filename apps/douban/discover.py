"""The home feed, the tab of films, books and music, the charts, and search."""

from phoneworld.apps.douban.app import douban, library
from phoneworld.apps.douban.content import DECADES, FILM, IDS, KINDS, REVIEWS_EACH
from phoneworld.apps.douban.groups import GroupRow, TopicRow, group
from phoneworld.apps.douban.parts import (
    KIND_NAMES,
    Header,
    PersonRow,
    Poster,
    PosterStrip,
    Rating,
    Score,
    SubjectRow,
    subjects,
    tabs,
    useful,
)
from phoneworld.apps.douban.records import DONE, WANT, Interest
from phoneworld.apps.douban.words import GENRES, GROUPS, TOPICS
from phoneworld.features import ItemSearch
from phoneworld.formats import days_ago, tenths
from phoneworld.kit import (
    Avatar,
    Chip,
    Empty,
    Glyph,
    Link,
    Note,
    Page,
    PromoBanner,
    Shortcut,
    Sponsored,
    Tabs,
    TitleBar,
    TopBar,
)
from phoneworld.kit.colors import PAPER, WHITE, mix
from phoneworld.language import Say, Words, join, matches, say
from phoneworld.phone import Go, Set, View
from phoneworld.ui import Column, Lazy, List, Row, Spacer, Text, Widget, Wrap

ALL = Say("全部", "All")
search = ItemSearch(
    subjects,
    hint=Say("搜索书影音、人物、小组", "Titles, people and groups"),
    by=lambda own: (own.title, *(it.name for it in own.people)),
)


def decade_name(decade: int) -> Say:
    return Say(f"{decade}年代", f"{decade}s")


def chart_name(kind: int) -> Say:
    return say("{kind}总榜", "Top {kind}", kind=KINDS[kind].name)


def _Activity(view: View, id: int) -> Widget:
    own, review = subjects.get(view, id), library(view).reviews(id)[id % REVIEWS_EACH]
    did = Note(join(KINDS[own.kind].statuses[DONE], days_ago(review.days)))
    who = Row(
        Avatar("🐱", 34, of=review.author),
        Column(Text(review.author, 14, bold=True), did, flex=1),
        Rating(review.stars * 2, 14),
        gap=8,
    )
    about = Column(
        Text(own.title, 14, bold=True, lines=2),
        Score(own),
        Note(join(own.genre, own.people[0].name, by=" / ")),
        flex=1,
        gap=3,
    )
    card = Row(Poster(own, 46), about, gap=10, pad=8, bg=PAPER, radius=8, on_tap=subjects.open(own))
    vote = useful.Count(view, review.id, review.useful, "thumb_up", 16, label=Say("有用", "Useful"))
    return Column(
        who, Row(Text(review.text, 14.5, lines=3, flex=1), vote), card, gap=8, pad=14, margin=(0, 0, 0, 6), bg=WHITE
    )


@douban.screen
def home(view: View) -> Widget:
    feed, rng = view.get("feed", "reviews"), view.world.random("douban feed")
    if feed == "reviews":
        ids = rng.sample(range(IDS[-1].stop), 30)
        line = Say("来小组聊聊你的私藏", "Share your favourites in the group")
        advert = Sponsored(PromoBanner("🎬", Say("胶片放映周", "Reel Week"), line, Go(group, 0), "#3c7a57"))
        rows = List(
            Lazy(ids[:2], lambda id: _Activity(view, id)), advert, Lazy(ids[2:], lambda id: _Activity(view, id))
        )
    else:
        ids = rng.sample(range(len(GROUPS) * len(TOPICS)), 30)
        rows = List(Lazy(ids, lambda id: TopicRow(view, library(view).topic(id))), key=feed)
    names = [("reviews", Say("动态", "Activity")), ("topics", Say("热门讨论", "Discussions"))]
    return Page(TopBar(search.Pill()), Tabs("feed", names, feed), rows, tabs.Bar(view))


@douban.screen
def explore(view: View) -> Widget:
    kind = view.get("kind", FILM)
    ranked, screens = library(view).chart(kind), douban.screens
    shortcuts = Row(
        Shortcut(Glyph("trophy", "#f5a623"), Say("榜单", "Charts"), Go(chart, kind)),
        Shortcut(Glyph("heart", "#f0645a"), KINDS[kind].statuses[WANT], Go(screens["shelf"], kind, WANT)),
        Shortcut(Glyph("format_list_bulleted", "#4a90e2"), Say("豆列", "Lists"), Go(screens["doulists"])),
        Shortcut(Glyph("chart_box", "#2ea44a"), Say("年度统计", "My year"), Go(screens["stats"])),
        pad=(6, 8),
    )
    leaders = (
        Row(Text(f"{n}  ", 13, WHITE, True), Text(it.name, 13, WHITE, flex=1), Text(tenths(it.score), 13, "#ffd58a"))
        for n, it in enumerate(ranked[:3], 1)
    )
    board = Row(
        Poster(ranked[0], 54),
        Column(*leaders, flex=1, gap=6),
        gap=12,
        pad=12,
        margin=(14, 2),
        radius=12,
        bg=mix(ranked[0].tint, "#101010", 0.6),
        on_tap=Go(chart, kind),
    )
    rows = List(
        shortcuts,
        Header(Say("豆瓣热门", "Popular now")),
        PosterStrip(f"hot {kind}", sorted(ranked, key=lambda it: -it.votes)[:8]),
        Header(chart_name(kind), Link(ALL, Go(chart, kind))),
        board,
        Header(Say("近年新作", "Recent releases")),
        subjects.Rows(view, sorted(ranked, key=lambda it: -it.year)[:12]),
        key=f"kind {kind}",
        bg=WHITE,
    )
    return Page(TopBar(search.Pill()), Tabs("kind", KIND_NAMES, kind), rows, tabs.Bar(view), bg=WHITE)


@douban.screen
def chart(view: View, kind: int) -> Widget:
    genre, decade = view.get("genre", -1), view.get("decade", 0)
    ranked = library(view).chart(kind, genre, decade)
    done = {row.id for row in view.state.all(Interest, status=DONE)}

    def chips(key: str, options: list[tuple[int, Words]], current: int) -> Widget:
        return Wrap(
            *(Chip(name, Set(key, value), value == current, h=27) for value, name in options), gap=6, pad=(12, 4)
        )

    tally = say(
        "{verb} {n} / {of}",
        "{verb} {n} of {of}",
        verb=KINDS[kind].statuses[DONE],
        n=sum(it.id in done for it in ranked),
        of=len(ranked),
    )
    rows = Lazy(range(len(ranked)), lambda n: SubjectRow(view, ranked[n], rank=n + 1))
    return Page(
        TitleBar(chart_name(kind)),
        chips("genre", [(-1, ALL), *enumerate(GENRES[kind])], genre),
        chips("decade", [(0, ALL), *((it, decade_name(it)) for it in DECADES)], decade),
        Row(Note(tally), pad=(14, 6)),
        List(rows if ranked else Empty(Say("暂无条目", "No titles")), key=f"{genre} {decade}", bg=WHITE),
        bg=WHITE,
    )


@douban.screen
def results(view: View, query: str) -> Widget:
    content = library(view)
    others = [PersonRow(view, it) for it in content.people if matches(query, it.name)][:4]
    others += [GroupRow(view, it) for it in content.groups if matches(query, it.name)]
    rows = List(*others, *search.Rows(view, query, empty=Spacer(8) if others else None))
    return search.Float(view, Page(search.QueryBar(query), rows))
