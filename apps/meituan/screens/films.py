"""Films: the shelves, and each film's page."""

from collections.abc import Sequence
from datetime import timedelta

from phoneworld.apps.meituan.app import content, meituan
from phoneworld.apps.meituan.content.model import Film
from phoneworld.apps.meituan.features import favourites, histories
from phoneworld.apps.meituan.parts import minutes
from phoneworld.apps.meituan.records import SeenFilm
from phoneworld.apps.meituan.screens import film_lists, search, tickets
from phoneworld.formats import counted, large_count, short_date, tenths
from phoneworld.kit import (
    ActionBar,
    Avatar,
    BackButton,
    Button,
    Card,
    Heading,
    IconButton,
    Link,
    Note,
    Page,
    Picture,
    SearchPill,
    Sideways,
    Stars,
    TitleBar,
    TopBar,
    selected,
)
from phoneworld.kit.colors import GREY, ORANGE, WHITE, mix
from phoneworld.language import Say, join, say
from phoneworld.phone import Do, Go, Handler, Share, View
from phoneworld.ui import Column, Emoji, Icon, Lazy, List, Row, Spacer, Text, Widget

CINEMA_RED = "#f03d37"
GOLD = "#ffb400"
WANT = Say("想看", "Want to see")
SEEN = Say("看过", "Seen")


def Poster(item: Film, w: float, h: float) -> Widget:
    # A photograph of a panda is no poster of "Postman Panda".
    return Picture(item.picture, item.tint, w, h, 6, key=item.title, banner=item.title, poster=True, always_drawn=True)


def _acclaim(item: Film) -> Say:
    if item.opens_in_days:
        return say("{count}人想看", "{count} waiting", count=large_count(item.wants))
    return Say(f"评分 {tenths(item.score)}", f"Score {tenths(item.score)}")


def _ticket_button(item: Film) -> Widget:
    return Button(
        Say("购票", "Tickets"),
        Go(tickets.cinemas, item.id),
        "hot",
        h=26,
        label=say("购票：{film}", "Tickets: {film}", film=item.title),
    )


def FilmRow(item: Film) -> Widget:
    words = Column(
        Text(item.title, 16, bold=True),
        Text(_acclaim(item), 13, ORANGE, True),
        Note(join(item.genre, minutes(item.minutes))),
        Note(join(*item.cast, by=" / ")),
        flex=1,
        gap=2,
    )
    return Card(
        Row(Poster(item, 64, 88), words, None if item.opens_in_days else _ticket_button(item), gap=10),
        pad=10,
        on_tap=Go(film, item.id),
    )


@meituan.screen_with(dark=True)
def films(view: View) -> Widget:
    def shelf(key: str, title: Say, items: Sequence[Film]) -> Widget:
        def cell(item: Film) -> Widget:
            foot = (
                Note(short_date(view.now + timedelta(days=item.opens_in_days)))
                if item.opens_in_days
                else _ticket_button(item)
            )
            return Column(
                Poster(item, 86, 116),
                Text(item.title, 12.5, bold=True),
                Text(_acclaim(item), 11, ORANGE),
                foot,
                w=86,
                gap=3,
                on_tap=Go(film, item.id),
            )

        every = Link(Say(f"全部{len(items)}部", f"All {len(items)}"), Go(film_lists.film_list, key))
        return Card(Heading(title, every), Sideways(title.en, map(cell, items)))

    everything = content(view).films
    showing, top = [item for item in everything if not item.opens_in_days], everything[0]
    slogan = Column(Text(top.title, 19, WHITE, True), Text(top.synopsis, 11.5, "#d8d8e4", lines=2), flex=1, gap=4)
    banner = Row(
        slogan,
        Emoji(top.picture, 58),
        h=92,
        gap=10,
        pad=(16, 0),
        margin=(8, 8, 8, 4),
        bg=top.tint,
        radius=12,
        on_tap=Go(film, top.id),
    )
    bar = TopBar(
        BackButton(WHITE),
        Text(Say("电影演出", "Films"), 18, WHITE, True),
        Spacer(8),
        SearchPill(Say("搜影片", "Search films"), search.shop_search.open(), ink=GREY, button=False),
        bg=CINEMA_RED,
    )
    shelves = (
        shelf("showing", Say("正在热映", "Now showing"), showing),
        shelf("coming", Say("即将上映", "Coming soon"), everything[len(showing) :]),
    )
    return Page(
        bar,
        List(
            banner,
            film_lists.Shortcuts(),
            *shelves,
            Row(Heading(Say("全部影片", "All films")), pad=(16, 10, 16, 4)),
            Lazy(everything, FilmRow),
        ),
    )


@meituan.screen_with(dark=True, on_open=histories["film"].visit)
def film(view: View, film_id: int) -> Widget:
    item, pale = content(view).films[film_id], "#cfcfd8"
    wanted, panel = favourites["film"].has(view, film_id), mix(item.tint, WHITE, 0.14)

    def person(at: int, name: Say) -> Widget:
        face, role = (
            Avatar("🧑", 70, radius=6, of=name),
            Say("演员", "Cast") if at else Say("导演", "Director"),
        )
        return Column(face, Text(name, 11.5, WHITE), Text(role, 10.5, pale), flex=1, gap=2, align="center")

    def mark(icon: str, color: str, name: Say, on: bool, on_tap: Handler, flex: int) -> Widget:
        face = (Icon(icon, 16, color if on else WHITE), Text(name, 13, WHITE, True))
        return Row(
            *face, h=32, flex=flex, gap=4, bg=panel, radius=6, justify="center", on_tap=on_tap, flags=selected(on)
        )

    seen = view.state.find(SeenFilm, film_id=film_id) is not None
    want_name, seen_name = Say("已想看", "On your list") if wanted else WANT, Say("已看过", "Rated") if seen else SEEN
    marks = Row(
        mark("heart", CINEMA_RED, want_name, wanted, Do(favourites["film"].toggle, film_id), 3),
        None if item.opens_in_days else mark("star", GOLD, seen_name, seen, Go(film_lists.rate_film, film_id), 2),
        gap=8,
    )
    listed = len(favourites["film"].rows(view))
    my_list = Row(
        Text(Say(f"想看清单里有{listed}部影片", f"{counted(listed, 'film')} on your list"), 13, WHITE, flex=1),
        Icon("chevron_right", 16, pale),
        pad=14,
        bg=panel,
        radius=10,
        on_tap=Go(film_lists.film_list, "wanted"),
    )
    fans = f"{item.wants + wanted:,}"
    opens = (
        say("{day}上映", "Opens {day}", day=short_date(view.now + timedelta(days=item.opens_in_days)))
        if item.opens_in_days
        else Say("正在热映", "Now showing")
    )
    words = Column(
        Text(item.title, 20, WHITE, True, 2),
        Text(join(item.genre, minutes(item.minutes)), 12, pale),
        Text(opens, 12, pale),
        marks,
        flex=1,
        gap=6,
    )
    score = Row(
        Text(_acclaim(item), 22, GOLD, True, flex=1),
        None
        if item.opens_in_days
        else Column(
            Stars(round(item.score / 20), 16), Text(Say(f"{fans}人想看", f"{fans} want to see"), 11, pale), align="end"
        ),
        pad=14,
        bg=panel,
        radius=10,
    )
    body = (
        Row(Poster(item, 104, 144), words, gap=14, align="start"),
        *([my_list] if wanted else []),
        score,
        Column(Text(Say("简介", "Synopsis"), 16, WHITE, True), Text(item.synopsis, 14, "#e8e8ee", lines=5), gap=6),
        Column(
            Text(Say("演职人员", "Cast and crew"), 16, WHITE, True),
            Row(*(person(*pair) for pair in enumerate((item.director, *item.cast))), gap=6),
            gap=8,
        ),
    )
    buy = Button(
        Say("暂未开售", "Not on sale yet") if item.opens_in_days else Say("特惠购票", "Buy tickets"),
        Go(tickets.cinemas, film_id),
        "hot",
        flex=1,
        enabled=not item.opens_in_days,
    )
    share = IconButton("export_variant", Say("分享", "Share"), Share(item.title, Go(view.entry.screen, film_id)), WHITE)
    return Page(
        TitleBar(Say("电影", "Film"), share, bg=item.tint, ink=WHITE),
        List(*(Column(part, pad=(14, 9)) for part in body)),
        ActionBar(buy),
        bg=item.tint,
    )
