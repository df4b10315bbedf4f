"""A subject's page in its cover's colour, its short reviews, and the people who made it."""

from phoneworld.apps.douban.app import AMBER, douban, library
from phoneworld.apps.douban.content import FILM, KINDS, Person, Review, Subject, distribution
from phoneworld.apps.douban.lists import add_to_list
from phoneworld.apps.douban.marking import mark
from phoneworld.apps.douban.parts import (
    PRIVATE,
    Header,
    Poster,
    PosterStrip,
    Rating,
    Ribbon,
    SubjectRow,
    day_text,
    followed,
    history,
    length_of,
    people,
    subjects,
    useful,
)
from phoneworld.apps.douban.records import Interest
from phoneworld.features import Filter, Selector, Sort
from phoneworld.formats import days_ago, large_count, tenths
from phoneworld.kit import Avatar, Empty, IconButton, Link, Note, Page, Sideways, TitleBar
from phoneworld.kit.colors import INK, WHITE, mix
from phoneworld.language import Say, join, say
from phoneworld.phone import Go, Share, View
from phoneworld.ui import Column, Icon, Lazy, List, Row, Spacer, Text, Widget

PALE, TOP = "#e2e2e2", 50
REVIEWS = Say("短评", "Short reviews")
tone: Selector[Review] = Selector(
    douban,
    "tone",
    {
        "all": Filter(Say("全部", "All")),
        "good": Filter(Say("好评", "Positive"), lambda it: it.stars > 3),
        "fair": Filter(Say("一般", "Mixed"), lambda it: it.stars == 3),
        "bad": Filter(Say("差评", "Negative"), lambda it: it.stars < 3),
    },
)
order: Selector[Subject] = Selector(
    douban,
    "order",
    {"new": Sort(Say("按时间", "Newest")), "best": Sort(Say("按评分", "Top rated"), lambda it: -it.score)},
)


def _Top(view: View, own: Subject) -> Widget:
    rank = library(view).chart(own.kind).index(own) + 1
    place = Ribbon(say("No.{n} {kind}总榜", "No. {n} in Top {kind}", n=rank, kind=KINDS[own.kind].name))
    words = Column(
        Text(own.name, 20, WHITE, True, lines=2),
        Text(f"({own.year})", 15, WHITE),
        Row(Row(place, on_tap=Go(douban.screens["chart"], own.kind))) if rank <= TOP else None,
        Text(join(own.origin, own.genre, length_of(own.kind, own.length), by=" / "), 12, PALE, lines=2),
        flex=1,
        gap=6,
    )
    return Row(Poster(own, 96), words, gap=14, pad=(14, 6), align="start")


def _Shelving(view: View, own: Subject, panel: str) -> Widget:
    names, mine = KINDS[own.kind].statuses, view.state.get(Interest, own.id)
    if mine is None:
        buttons = (
            Row(
                Icon(icon, 15, AMBER),
                Text(names[n], 12, INK, True),
                flex=1 + len(view.tr(names[n])) / 8,
                h=36,
                gap=3,
                justify="center",
                bg=WHITE,
                radius=8,
                on_tap=Go(mark, own.id, n),
            )
            for n, icon in enumerate(("heart_outline", "record_circle_outline", "star_outline"))
        )
        return Row(*buttons, gap=8, pad=(14, 6))
    head = Row(
        Text(names[mine.status], 14, WHITE, True),
        Rating(mine.stars * 2, 14, "#999999") if mine.stars else None,
        Text(day_text(mine.day), 12, PALE, flex=1),
        Text(Say("修改", "Edit"), 13, AMBER),
        gap=8,
    )
    more = join(*(f"#{tag}" for tag in mine.tags), PRIVATE if mine.private else "", by="  ")
    lines = [Text(words, 12.5, PALE, lines=4) for words in (mine.text, view.tr(more)) if words]
    return Column(
        head, *lines, gap=5, pad=12, margin=(14, 6), bg=panel, radius=12, on_tap=Go(mark, own.id, mine.status)
    )


def _Scores(own: Subject, panel: str) -> Widget:
    def bar(stars: int, share: int) -> Widget:
        name, percent = Row(Text(f"{stars}★", 10.5, PALE), w=22), Row(Text(f"{tenths(share)}%", 10.5, PALE), w=42)
        filled = Row(h=6, flex=share, bg=AMBER, radius=3) if share else None
        track = Row(filled, Row(flex=1000 - share), h=6, flex=1, bg=mix(panel, WHITE, 0.15), radius=3)
        return Row(name, track, percent, gap=6)

    score = Column(
        Text(tenths(own.score), 34, WHITE, True), Rating((own.score + 5) // 10, 14, "#999999"), w=96, align="center"
    )
    bars = Column(*(bar(5 - n, share) for n, share in enumerate(distribution(own.score, own.votes))), flex=1, gap=1)
    votes = Text(say("{n}人评分", "{n} ratings", n=own.votes), 11, PALE)
    head = Row(Text(Say("豆瓣评分", "Douban score"), 12.5, WHITE, flex=1), votes)
    return Column(head, Row(score, bars, gap=8), gap=6, pad=12, margin=(14, 6), bg=panel, radius=12)


def _Credit(own: Person) -> Widget:
    face = Avatar(own.face, 72, radius=6, of=own.name)
    return Column(
        face, Text(own.role, 11, PALE), Text(own.name, 12, WHITE, lines=2), w=78, h=132, gap=2, on_tap=people.open(own)
    )


def ReviewRow(view: View, own: Review) -> Widget:
    who = Column(Text(own.author, 13, bold=True), Row(Rating(own.stars * 2), Note(days_ago(own.days)), gap=6), flex=1)
    vote = useful.Count(view, own.id, own.useful, "thumb_up", 16, label=Say("有用", "Useful"))
    return Column(
        Row(Avatar("🐱", 30, of=own.author), who, vote, gap=8),
        Text(own.text, 14, lines=3),
        gap=6,
        pad=(14, 10),
        bg=WHITE,
    )


@douban.screen_with(dark=True, on_open=history.visit)
def subject(view: View, id: int) -> Widget:
    own, content = subjects.get(view, id), library(view)
    bg, panel = mix(own.tint, "#101010", 0.6), mix(own.tint, "#101010", 0.7)
    collect = IconButton("playlist_plus", Say("加入豆列", "Add to a list"), Go(add_to_list, id), WHITE)
    share = IconButton("share_variant_outline", Say("分享", "Share"), Share(view.tr(own.title), Go(subject, id)), WHITE)
    namesakes = content.namesakes(own)
    rows = List(
        _Top(view, own),
        _Shelving(view, own, panel),
        _Scores(own, panel),
        Header(Say("简介", "About"), ink=WHITE),
        Column(Text(own.blurb, 13.5, WHITE, lines=4), pad=(14, 0)),
        Header(Say("演职员", "Cast and crew") if own.kind == FILM else KINDS[own.kind].maker, ink=WHITE),
        Sideways("people", [_Credit(it) for it in own.people], 8, (14, 2), bg),
        Header(Say("同名作品", "Of the same name"), ink=WHITE) if namesakes else None,
        *(Column(SubjectRow(view, it), pad=(14, 2)) for it in namesakes),
        Header(REVIEWS, Link(Say("全部短评", "All reviews"), Go(reviews, id), PALE), ink=WHITE),
        Lazy(content.reviews(id)[:3], lambda it: Column(ReviewRow(view, it), pad=(14, 1))),
        Header(Say("喜欢它的人也喜欢", "People also like"), ink=WHITE),
        Lazy([own], lambda it: PosterStrip("similar", content.similar(it), WHITE, bg)),
        Spacer(24),
        bg=bg,
    )
    return Page(TitleBar(KINDS[own.kind].name, collect, share, bg=bg, ink=WHITE), rows, bg=bg)


@douban.screen
def reviews(view: View, id: int) -> Widget:
    shown = tone.apply(view, library(view).reviews(id))
    rows = Lazy(shown, lambda it: ReviewRow(view, it)) if shown else Empty(Say("暂无短评", "No such reviews"))
    heading = Header(subjects.get(view, id).title)
    return Page(TitleBar(REVIEWS), tone.Tabs(view), List(heading, rows, key=tone.chosen(view), bg=WHITE), bg=WHITE)


@douban.screen
def person(view: View, id: int) -> Widget:
    own = people.get(view, id)
    works, fans = library(view).works(own), large_count(own.fans + followed.has(view, id))
    facts = say(
        "{role} / {year}年生 / {n}人关注", "{role} / born {year} / {n} fans", role=own.role, year=own.born, n=fans
    )
    words = Column(Text(own.name, 21, bold=True), Note(facts, 2), Row(followed.FollowButton(view, id)), flex=1, gap=7)
    top = Row(Avatar(own.face, 92, radius=8, of=own.name), words, gap=14, pad=14)
    count = Header(say("作品 {n}", "Works {n}", n=len(works)))
    rows = List(top, count, order.Tabs(view), subjects.Rows(view, order.apply(view, works)), bg=WHITE)
    return Page(TitleBar(Say("人物", "Person")), rows, bg=WHITE)
