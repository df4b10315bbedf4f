"""Finding something to watch: the home feed, search, the library, the charts and the release calendar."""

from datetime import date

from phoneworld.apps.iqiyi.app import AQUA, CLOUD, GREEN, iqiyi, today
from phoneworld.apps.iqiyi.content import ACTORS, CHANNELS, GENRES, REGIONS, YEARS, Show
from phoneworld.apps.iqiyi.parts import (
    DOWNLOAD,
    FREE,
    HISTORY,
    ChoiceStrip,
    EpisodeTile,
    Poster,
    Remind,
    ShowRow,
    Wall,
    facts,
    score,
    shows,
    status,
    tabs,
    to,
)
from phoneworld.apps.iqiyi.playback import episodes, play
from phoneworld.apps.iqiyi.records import NONE
from phoneworld.apps.iqiyi.series import release
from phoneworld.features import ItemSearch
from phoneworld.formats import WEEKDAYS, near_day, short_date
from phoneworld.kit import (
    Advert,
    Button,
    Cover,
    Empty,
    Heading,
    IconButton,
    Link,
    Note,
    Page,
    SearchPill,
    Tabs,
    TitleBar,
    TopBar,
    selected,
)
from phoneworld.kit.colors import ACCENT_INK, ACCENT_WASH, GREY, INK, ORANGE, RED, WHITE
from phoneworld.language import Say, Words, join, matches, pairs, say
from phoneworld.phone import Do, Go, Set, Swap, View, World
from phoneworld.ui import At, Column, Gradient, Icon, Lazy, List, Row, Spacer, Stack, Text, Widget

LIBRARY, CHARTS, ALL = Say("片库", "Library"), Say("风云榜", "Charts"), Say("全部", "All")
SORTS = pairs("最热|Popular;最新|Newest;高分|Top rated")
BY_RATING, SOON = 2, 7
FILTERS: dict[str, tuple[Say, dict[int, Words]]] = {
    "channel": (Say("全部频道", "Any type"), dict(enumerate(CHANNELS))),
    "genre": (Say("全部题材", "Any genre"), dict(enumerate(GENRES))),
    "region": (Say("全部地区", "Any region"), dict(enumerate(REGIONS))),
    "year": (Say("全部年份", "Any year"), {year: str(year) for year in YEARS}),
    "is_free": (Say("全部资费", "Any price"), {1: FREE, 0: "VIP"}),
    "is_finished": (Say("全部状态", "Any status"), {1: Say("已完结", "Finished"), 0: Say("更新中", "On air")}),
}
"""The library's rows, by the field of a `Show` that each tests."""
_BAR = "#0d2b22"


def filtered(world: World, sort: int = 0, **wanted: int) -> list[Show]:
    """What has begun to air and passes the filters, in the order at that place of `SORTS`."""
    tests = [(field, value) for field, value in wanted.items() if value != NONE]
    found = (own for own in shows.all(world) if own.aired and all(getattr(own, at) == value for at, value in tests))
    return sorted(found, key=lambda own: (-(own.heat, own.year, own.rating)[sort], -own.heat))


def on_day(world: World, day: int) -> list[Show]:
    """What has a new episode in this many days or, for `SOON`, a premiere later on."""
    found = (own for own in shows.all(world) if not own.is_finished and min(own.days, SOON) == day)
    return sorted(found, key=lambda own: (own.days, own.minute))


def _find(world: World, query: str) -> list[Show]:
    found = (own for own in shows.all(world) if matches(query, own.name, *(ACTORS[who] for who in own.cast)))
    return sorted(
        found, key=lambda own: query.strip().casefold() not in (own.name.zh.casefold(), own.name.en.casefold())
    )


def _Ranked(view: View, found: list[Show]) -> Lazy:
    def row(at: int) -> Widget:
        rank = Row(Text(str(at + 1), 16, (RED, ORANGE, "#e6b000", GREY)[min(at, 3)], True), w=22, justify="center")
        return ShowRow(view, found[at], note=say("热度 {n}", "Popularity {n}", n=found[at].heat), lead=rank)

    return Lazy(range(len(found)), row)


def _hot_searches(view: View) -> list[Widget]:
    heading = Column(Heading(Say("热搜榜", "Trending"), Link(CHARTS, Go(charts))), pad=(14, 8))
    return [heading, *(ShowRow(view, own) for own in filtered(view.world)[:5])]


search = ItemSearch(
    shows,
    hint=Say("搜剧名、演员", "Title or actor"),
    find=_find,
    ideas=lambda view: [own.name for own in filtered(view.world)[5:11]],
    below=_hot_searches,
)


def _Hero(own: Show) -> Widget:
    words = Column(Text(own.name, 16, WHITE, True), Text(own.pitch, 12, WHITE), pad=(12, 6), bg="#00000066")
    return Stack(Cover(own.picture, own.id, None, 196, 0), At(words, None, 1), on_tap=shows.open(own))


@iqiyi.screen_with(dark=True)
def home(view: View) -> Widget:
    channel = view.get("channel", NONE)
    first, *rest = filtered(view.world, channel=channel)

    def tab(id: int, name: Words) -> Widget:
        face = Text(name, 17 if id == channel else 14, WHITE if id == channel else "#c4ddd2", True)
        return Row(face, h=38, pad=(7, 0), on_tap=Set("channel", id), role="tab", flags=selected(id == channel))

    top = TopBar(
        Row(Text("iQIYI", 19, WHITE, True), pad=(6, 0)),
        SearchPill(search.hint, search.open(), bg="#2b4a40", ink="#c4ddd2", button=False),
        IconButton("clock_outline", HISTORY, to("history"), WHITE),
        IconButton("tray_arrow_down", Say("我的下载", "Downloads"), to("downloads"), WHITE),
        bg=_BAR,
    )
    named = [(NONE, Say("首页", "Home")), *enumerate(CHANNELS)]
    channels = Row(*(tab(*own) for own in named), Spacer(), Link(LIBRARY, Go(library), WHITE, 14), pad=(6, 0), bg=_BAR)
    news = Text(Say("本周风云榜出炉，看看谁是第一", "This week's charts are out"), 13, bold=True, flex=1)
    notice = Row(
        Icon("bullhorn", 18, GREEN),
        news,
        Icon("chevron_right", 18, GREY),
        gap=8,
        pad=12,
        margin=8,
        bg=CLOUD,
        radius=8,
        on_tap=Go(charts),
    )
    feed = List(_Hero(first), notice, Wall(rest[:40]), key=f"feed:{channel}")
    return Page(top, channels, feed, tabs.Bar(view), bg=WHITE)


@iqiyi.screen
def free(view: View) -> Widget:
    genre = view.get("genre", NONE)
    top = TopBar(Row(Text(Say("免费专区", "Free zone"), 18, ACCENT_INK, True), pad=(6, 0)), search.Pill())
    wall = List(Wall(filtered(view.world, is_free=1, genre=genre), 3), key=f"free:{genre}")
    return Page(
        top, ChoiceStrip(view, "genre", [(NONE, ALL), *enumerate(GENRES)], NONE), wall, tabs.Bar(view), bg=WHITE
    )


def _BestMatch(own: Show) -> Widget:
    words = Column(
        Text(own.name, 17, ACCENT_INK, True, lines=2),
        Text(join(score(own), status(own)), 12, ORANGE),
        Note(facts(own), 2, INK),
        Note(join(*(ACTORS[who] for who in own.cast), by=" / "), 2),
        flex=1,
        gap=4,
    )
    tiles = [
        EpisodeTile(own, number, Do(play, own.id, number))
        for number in sorted({1, 2, max(own.listed - 1, 1), own.listed})
    ]
    more = Row(
        Text("…", 16),
        w=60,
        h=52,
        bg=CLOUD,
        radius=7,
        justify="center",
        on_tap=Go(episodes, own.id),
        label=Say("全部剧集", "All episodes"),
    )
    start = Row(
        Text(Say("立即播放", "Play now"), 15, WHITE, True),
        flex=1,
        h=40,
        bg=Gradient(AQUA, GREEN, True),
        radius=20,
        justify="center",
        on_tap=shows.open(own),
    )
    return Column(
        Row(Poster(own, 76, 102), words, gap=10, on_tap=shows.open(own)),
        Row(*tiles[:2], more, *tiles[2:], gap=9),
        Row(start, Button(DOWNLOAD, to("choose_downloads", own.id), "quiet", h=40) if own.aired else None, gap=8),
        Heading(Say("相关作品", "Related")),
        gap=14,
        pad=12,
    )


@iqiyi.screen
def results(view: View, query: str) -> Widget:
    found = search.find(view, query)
    rows = (
        [_BestMatch(found[0]), *search.Rows(view, query, found[1:], empty=Spacer(1))]
        if found
        else search.Rows(view, query)
    )
    return search.Float(view, Page(search.QueryBar(query), List(*rows), bg=WHITE))


@iqiyi.screen
def library(view: View) -> Widget:
    wanted, sort = {field: view.get(field, NONE) for field in FILTERS}, view.get("sort", 0)
    found = filtered(view.world, sort, **wanted)
    return Page(
        TitleBar(LIBRARY, IconButton("magnify", Say("搜索", "Search"), search.open())),
        ChoiceStrip(view, "sort", enumerate(SORTS), 0),
        *(ChoiceStrip(view, field, [(NONE, every), *names.items()], NONE) for field, (every, names) in FILTERS.items()),
        List(
            Row(Note(say("共{n}部", "Titles: {n}", n=len(found))), pad=(14, 4)),
            Wall(found, 3) if found else Empty(Say("没有符合条件的内容", "Nothing fits these filters"), "🎬"),
            Spacer(24),
            key=repr((sort, *wanted.values())),
        ),
        bg=WHITE,
    )


@iqiyi.screen
def charts(view: View) -> Widget:
    channel = view.get("channel", NONE)
    ranked = List(_Ranked(view, filtered(view.world, channel=channel)[:20]), key=f"chart:{channel}")
    return Page(TitleBar(CHARTS), Tabs("channel", [(NONE, ALL), *enumerate(CHANNELS)], channel), ranked, bg=WHITE)


@iqiyi.screen
def calendar(view: View) -> Widget:
    chosen, first = view.get("day", 0), date.fromordinal(today(view.world))

    def cell(at: int) -> Widget:
        day, ink = date.fromordinal(first.toordinal() + at), ACCENT_INK if at == chosen else INK
        name = near_day(day, first) if at == 0 else WEEKDAYS[day.weekday()] if at < SOON else Say("即将", "Soon")
        return Column(
            Text(name, 11.5, ink),
            Text(str(day.day) if at < SOON else Say("上线", "New"), 14, ink, True),
            flex=1,
            gap=3,
            pad=(0, 7),
            align="center",
            bg=ACCENT_WASH if at == chosen else None,
            radius=8,
            on_tap=Set("day", at),
            role="tab",
            flags=selected(at == chosen),
        )

    day = short_date(date.fromordinal(first.toordinal() + chosen))
    heading = Say("即将上线", "Coming soon") if chosen == SOON else say("{day}更新", "New on {day}", day=day)
    rows = Lazy(on_day(view.world, chosen), lambda own: ShowRow(view, own, Remind(view, own), release(view.world, own)))
    return Page(
        TitleBar(Say("追剧日历", "Release calendar"), back=False),
        Row(*map(cell, range(SOON + 1)), pad=(6, 2)),
        List(
            Column(Heading(heading, Link(Say("我的预约", "My reminders"), to("my_reminders"))), pad=(12, 8)),
            rows,
            key=f"day:{chosen}",
        ),
        tabs.Bar(view),
        bg=WHITE,
    )


@iqiyi.screen_with(interrupts=True)
def advert(view: View) -> Widget:
    line = Say("热播好剧，全集抢先看", "Every episode of the hits, first")
    return Advert("👑", Say("会员福利来了", "A treat for members"), line, "#b9822b", Swap(iqiyi.screens["plans"]))
