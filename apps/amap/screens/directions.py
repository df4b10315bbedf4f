"""Routes between two places, their steps, and navigation that moves with the clock."""

from datetime import timedelta

from phoneworld.apps.amap.app import BLUE, amap
from phoneworld.apps.amap.content import MODES, Route, Step, routes_between
from phoneworld.apps.amap.records import Usual
from phoneworld.features.journeys import duration
from phoneworld.features.maps import MapPage, Marker, along, ends, framing, my_place, street_path
from phoneworld.features.place_search import USUAL, PlaceFinder
from phoneworld.formats import counted, distance, money
from phoneworld.kit import (
    DIVIDER,
    QUERY,
    STATUS_BAR,
    ActionBar,
    BackButton,
    Button,
    Card,
    Chip,
    Group,
    IconButton,
    Note,
    Page,
    Tabs,
    Tag,
    TitleBar,
    selected,
)
from phoneworld.kit.colors import ACCENT_INK, ACCENT_WASH, GREEN, INK, PAPER, RED, SLATE, WHITE
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import IGNORE, Back, Context, Do, Go, Set, View
from phoneworld.ui import Column, Icon, List, Row, Spacer, Text, Widget
from phoneworld.world import Place, places


def _routes(view: View, start: int, end: int, mode: str) -> tuple[Route, ...]:
    return routes_between(view.world.seed, places(view.world)[start], places(view.world)[end], mode)


def _cost(route: Route, mode: str) -> Words:
    if mode == "transit":
        return join(money(route.cents), say("步行{far}", "walk {far}", far=distance(route.walk)))
    toll = say("过路费{sum}", "toll {sum}", sum=money(route.cents)) if route.cents else Say("免费", "no toll")
    lights = Say(f"红绿灯{route.lights}个", counted(route.lights, "light"))
    return join(lights, toll if mode == "car" else "")


@amap.screen_with(focus=QUERY)
def where_to(view: View, mode: str) -> Widget:
    return PlaceFinder(view, Say("输入终点", "Where to?"), lambda id: Do(plan_route, id, mode))


def plan_route(ctx: Context, place_id: int, mode: str) -> None:
    ctx.swap(routes, my_place(ctx.world).id, place_id)
    ctx.set(mode=mode)


@amap.screen_with(focus=QUERY)
def choose_end(view: View, key: str) -> Widget:
    here = Chip(Say("我的位置", "My location"), Do(set_end, key, my_place(view.world).id))
    usual = (Chip(name, Do(set_end, key, getattr(view.state.row(Usual), label))) for label, name in USUAL.items())
    return PlaceFinder(
        view,
        Say("输入起点", "Start from") if key == "start" else Say("输入终点", "Where to?"),
        lambda id: Do(set_end, key, id),
        here,
        *usual,
    )


def set_end(ctx: Context, key: str, place_id: int) -> None:
    ctx.back()
    start, end = ctx.entry.args
    show_routes(ctx, *((place_id, end) if key == "start" else (start, place_id)))


def show_routes(ctx: Context, start: int, end: int) -> None:
    mode = ctx.get("mode", "car")
    ctx.swap(routes, start, end)
    ctx.set(mode=mode)


@amap.screen
def routes(view: View, start_id: int, end_id: int) -> Widget:
    start, end, mode = places(view.world)[start_id], places(view.world)[end_id], view.get("mode", "car")
    found = _routes(view, start_id, end_id, mode)
    chosen = view.get(mode, 0)

    def terminus(key: str, place: Place, color: str) -> Widget:
        name = (
            say("我的位置（{it}）", "My location ({it})", it=place.name)
            if place == my_place(view.world)
            else place.name
        )
        return Row(
            Icon("circle_medium", 18, color), Text(name, 14, bold=True, flex=1), h=34, gap=4, on_tap=Go(choose_end, key)
        )

    def option(n: int, route: Route) -> Widget:
        ink = ACCENT_INK if n == chosen else INK
        heading = Row(
            Text(duration(route.minutes), 17, ink, True),
            Text(distance(route.metres), 13, ink),
            Spacer(),
            *(Tag(line, BLUE, "solid") for line in route.lines),
            gap=6,
        )
        return Column(
            heading,
            Note(_cost(route, mode)),
            pad=(12, 5),
            margin=(10, 2),
            bg=ACCENT_WASH if n == chosen else PAPER,
            radius=10,
            on_tap=Set(mode, n),
            flags=selected(n == chosen),
        )

    form = Column(
        terminus("start", start, GREEN), DIVIDER, terminus("end", end, RED), flex=1, pad=(6, 0), bg=PAPER, radius=10
    )
    reverse = IconButton("swap_vertical", Say("交换起终点", "Reverse"), Do(show_routes, end_id, start_id))
    top = Column(
        Row(BackButton(), form, reverse, pad=(2, STATUS_BAR + 2, 4, 0)),
        Tabs("mode", list(MODES.items()), mode),
        bg=WHITE,
        on_tap=IGNORE,
    )
    path, trip = street_path(start, end, chosen), (start_id, end_id, mode, chosen)
    actions = ActionBar(
        Button(Say("路线详情", "Steps"), Go(steps, *trip), "outline", flex=1),
        Button(Say("开始导航", "Start navigation"), Do(start_navigation, *trip), flex=1.6),
    )
    panel = (
        [Row(Note(Say("起点和终点相同", "The start and the end are the same")), pad=20)]
        if start == end
        else [*(option(n, route) for n, route in enumerate(found)), actions]
    )
    x, y, zoom = framing(street_path(start, end))
    return MapPage(view, (x, y - 50 * zoom, zoom), top, *panel, path=path, markers=ends(start, end))


@amap.screen
def steps(view: View, start_id: int, end_id: int, mode: str, option: int) -> Widget:
    route, everywhere = _routes(view, start_id, end_id, mode)[option], places(view.world)

    def line(icon: str, words: Words, note: str = "", color: str = SLATE) -> Widget:
        return Row(Icon(icon, 22, color), Text(words, 14.5, lines=2, flex=1), Note(note), h=56, gap=12)

    summary = Card(
        Text(join(duration(route.minutes), distance(route.metres)), 20, bold=True),
        Note(join(MODES[mode], _cost(route, mode))),
    )
    way = Group(
        line("circle_slice_8", everywhere[start_id].name, color=GREEN),
        *(line(step.icon, step.words, distance(step.metres)) for step in route.steps),
        line("flag_variant", everywhere[end_id].name, color=RED),
    )
    return Page(
        TitleBar(Say("路线详情", "Steps")),
        List(summary, way),
        ActionBar(
            Button(Say("开始导航", "Start navigation"), Do(start_navigation, start_id, end_id, mode, option), flex=1)
        ),
    )


def start_navigation(ctx: Context, start_id: int, end_id: int, mode: str, option: int) -> None:
    ctx.go(navigation, start_id, end_id, mode, option)
    ctx.set(since=ctx.world.elapsed_ms // 60_000)


@amap.screen_with(dark=True)
def navigation(view: View, start_id: int, end_id: int, mode: str, option: int) -> Widget:
    route = _routes(view, start_id, end_id, mode)[option]
    start, end = places(view.world)[start_id], places(view.world)[end_id]
    left = max(route.minutes - (view.world.elapsed_ms // 60_000 - view.get("since", 0)), 0)
    share, path = 1 - left / route.minutes, street_path(start, end, option)
    step = (
        route.steps[int(share * len(route.steps))]
        if left
        else Step("flag_variant", Say("已到达目的地", "You have arrived"), 0)
    )
    words = Column(Text(distance(step.metres), 26, WHITE, True), Text(step.words, 16, WHITE, lines=2), flex=1)
    top = Row(Icon(step.icon, 52, WHITE), words, gap=14, pad=(18, STATUS_BAR + 8, 18, 14), bg="#1c2433", on_tap=IGNORE)
    arrival = say("{at}到达{it}", "{it} at {at}", at=f"{view.now + timedelta(minutes=left):%H:%M}", it=end.name)
    progress = Column(
        Text(join(duration(left), distance(round(route.metres * (1 - share)))), 18, bold=True), Note(arrival), flex=1
    )
    point = along(path, share)
    panel = Row(progress, Button(Say("退出导航", "Exit"), Back(), "outline", h=36), pad=(16, 0, 12, 12))
    return MapPage(
        view, (*point, 6), top, panel, path=path, markers=[ends(start, end)[1], Marker(point, "navigation", BLUE)]
    )
