"""The features and widgets that several screens share."""

from collections.abc import Callable, Hashable, Iterable, Sequence

from phoneworld.apps.iqiyi.app import BRONZE, CLOUD, GOLD, MINT, iqiyi, today
from phoneworld.apps.iqiyi.content import ACTORS, CHANNELS, GENRES, REGIONS, Show, make_remarks
from phoneworld.apps.iqiyi.records import SWITCHES, Followed, Membership, Preferences, Reminder, show_name
from phoneworld.features import Catalogue, Comments, MainTabs, Marks, Settings, Tab
from phoneworld.formats import tenths
from phoneworld.kit import Button, Cover, LazyGrid, Note, Sideways, Tabs, selected
from phoneworld.kit.colors import ACCENT_INK, ACCENT_WASH, INK, ORANGE, SLATE, WHITE
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Do, Go, Handler, Set, View, World
from phoneworld.ui import At, Column, Lazy, Row, Spacer, Stack, Text, Widget

RANGE = 20
FREE, TRAILER, DOWNLOAD = Say("免费", "Free"), Say("预告", "Trailer"), Say("下载", "Download")
WATCHLIST, HISTORY = Say("我的加追", "Watchlist"), Say("观看历史", "History")


def to(screen: str, *args: Hashable) -> Handler:
    return Go(iqiyi.screens[screen], *args)


def tier_of(world: World) -> int:
    """The highest tier that has not run out, or 0."""
    return max((row.tier for row in world.state.all(Membership) if row.until >= today(world)), default=0)


def episode_name(number: int) -> Say:
    return say("第{n}集", "Episode {n}", n=number)


def status(show: Show) -> Say:
    if show.is_finished:
        return say("{n}集全", "{n} episodes", n=show.episodes)
    return say("更新至{n}集", "Up to ep. {n}", n=show.aired) if show.aired else Say("即将上线", "Coming soon")


def score(show: Show) -> Words:
    return say("{n}分", "★ {n}", n=tenths(show.rating)) if show.aired else ""


def facts(show: Show) -> Say:
    return join(str(show.year), CHANNELS[show.channel], GENRES[show.genre], REGIONS[show.region], by=" / ")


def Corner(words: Words) -> Widget:
    bg, ink = (GOLD, BRONZE) if words == "VIP" else ("#cfe2ff", "#1d4f9e") if words == TRAILER else (MINT, "#06502a")
    return Row(Text(words, 9, ink, True), pad=(4, 1), bg=bg, radius=(0, 5, 0, 5))


def Poster(show: Show, w: float | None, h: float, foot: Words = "") -> Widget:
    words = At(Row(Text(foot, 10, WHITE, True), pad=(4, 1), bg="#00000077", radius=4), 1, 1, -3, -3) if foot else None
    return Stack(Cover(show.picture, show.id, w, h), At(Corner(FREE if show.is_free else "VIP"), 1, 0), words, w=w)


def ShowRow(view: View, show: Show, end: Widget | None = None, note: Words = "", lead: Widget | None = None) -> Widget:
    words = Column(
        Text(show.name, 15, bold=True, lines=2),
        Text(join(score(show), status(show)), 12, ORANGE),
        Note(facts(show), 2),
        Note(note or join(*(ACTORS[id] for id in show.cast), by=" / "), 2, SLATE),
        flex=1,
        gap=3,
    )
    return Row(lead, Poster(show, 72, 96), words, end, gap=10, pad=(12, 7), bg=WHITE, on_tap=shows.open(show))


def Wall(found: Sequence[Show], columns: int = 2) -> Lazy:
    """Wide stills in two columns, or upright posters in three."""

    def cell(show: Show) -> Widget:
        wide = columns == 2
        picture = Poster(show, None, 96 if wide else 140, status(show) if wide else score(show))
        under = Note(show.pitch if wide else status(show), 2)
        return Column(picture, Text(show.name, 13.5, lines=3), under, flex=1, gap=3, on_tap=shows.open(show))

    return LazyGrid(found, cell, columns)


def Choice(words: Words, on_tap: Handler, on: bool) -> Widget:
    face = Text(words, 13, ACCENT_INK if on else INK, on)
    return Row(face, h=30, pad=(11, 0), bg=ACCENT_WASH if on else None, radius=6, on_tap=on_tap, flags=selected(on))


def ChoiceStrip(view: View, key: str, options: Iterable[tuple[int, Words]], first: int) -> Widget:
    return Sideways(key, [Choice(name, Set(key, id), id == view.get(key, first)) for id, name in options], 2, (8, 2))


def EpisodeTile(show: Show, number: int, on_tap: Handler, on: bool = False, tag: Words = "") -> Widget:
    tag = tag or (TRAILER if number > show.aired else "VIP" if show.needs_vip(number) else FREE)
    face = Text(str(number), 16, ACCENT_INK if on else INK, True)
    box = Row(face, w=60, h=52, bg=ACCENT_WASH if on else CLOUD, radius=7, justify="center")
    label = join(episode_name(number), tag)
    return Stack(box, At(Corner(tag), 1, 0), w=60, on_tap=on_tap, label=label, flags=selected(on))


def range_of(episode: int) -> int:
    return (episode - 1) // RANGE


def in_range(view: View, count: int, current: int = 1) -> tuple[Widget, range]:
    """The tabs that split `count` episodes into ranges, and the episodes of the open one."""
    ranges = [range(first, min(first + RANGE, count + 1)) for first in range(1, count + 1, RANGE)]
    at = view.get("range", range_of(min(current, count)))
    names = [(place, f"{own[0]}-{own[-1]}") for place, own in enumerate(ranges)]
    return Tabs("range", names, at, spread=False), ranges[at]


def TileGrid(numbers: range, tile: Callable[[int], Widget]) -> Widget:
    rows = (Row(*map(tile, numbers[at : at + 5]), gap=9) for at in range(0, len(numbers), 5))
    return Column(*rows, gap=9, pad=12)


def Remind(view: View, show: Show) -> Widget:
    on = reminders.has(view, show.id)
    words = Say("已预约", "Reminder on") if on else Say("预约", "Remind me")
    return Button(words, Do(reminders.toggle, show.id), "quiet" if on else "solid", h=27)


def WordTab(icon: str, name: Words, on_tap: Handler, on: bool, badge: int = 0) -> Widget:
    face = Text(name, 16 if on else 14.5, ACCENT_INK if on else SLATE, True)
    return Column(Spacer(), face, Spacer(), flex=1, h=48, align="center", on_tap=on_tap, role="tab", flags=selected(on))


shows: Catalogue[Show] = Catalogue(iqiyi, iqiyi.content, row=ShowRow, page="show")
preferences = Settings(iqiyi, Preferences, SWITCHES)
watchlist = Marks(
    iqiyi,
    of=shows,
    table=Followed,
    key="show",
    on=Say("已加追", "Added to Watchlist"),
    off=Say("已取消加追", "Removed from Watchlist"),
)
reminders = Marks(
    iqiyi,
    of=shows,
    table=Reminder,
    key="show",
    on=Say("预约成功", "Reminder set"),
    off=Say("已取消预约", "Reminder removed"),
)
comments = Comments(iqiyi, lambda world, id: make_remarks(world.seed, id), show_name)
tabs = MainTabs(
    iqiyi,
    Tab("home", Say("首页", "Home"), "home"),
    Tab("gift", FREE, "free"),
    Tab("calendar", Say("日历", "Calendar"), "calendar"),
    Tab("crown", Say("会员", "VIP"), "vip"),
    Tab("account", Say("我的", "Me"), "me"),
    look=WordTab,
)
