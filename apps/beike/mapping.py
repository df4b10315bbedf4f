"""Map search: bubbles for districts, estates or a metro line's stations. Buttons and a list do all that swipes do."""

from collections.abc import Sequence
from typing import NamedTuple

from phoneworld.apps.beike.app import BLUE, CORAL, beike, city
from phoneworld.apps.beike.content import RENT, WALK, Home
from phoneworld.apps.beike.filters import LINE_NAMES, Rules, found
from phoneworld.apps.beike.finding import FilterHeads, KindSwitch, counted_homes
from phoneworld.apps.beike.parts import EstateRow, HomeRows, per_metre, to
from phoneworld.features.maps import Camera, MapPage, Point, on_screen, pan, spot
from phoneworld.kit import BackButton, Chip, IconButton, Note, Sheet, Sideways, TopBar
from phoneworld.kit.colors import GREY, INK, WHITE
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Context, Do, Go, Handler, View
from phoneworld.ui import At, Column, Lines, List, Row, Spacer, Text, Widget
from phoneworld.world import DISTRICTS

WHOLE_CITY: Camera = (6000, 4000, 42)
CLOSE_UP = 13
LINE_COLORS = ("#e5484d", "#12a765", "#9a6bf0", "#f08a00")
NO_LINE = -1
ARROWS = (
    ("arrow_left", Say("向西", "Pan west"), 150, 0),
    ("arrow_up", Say("向北", "Pan north"), 0, 150),
    ("arrow_down", Say("向南", "Pan south"), 0, -150),
    ("arrow_right", Say("向东", "Pan east"), -150, 0),
)


class Bubble(NamedTuple):
    point: Point
    name: Words
    homes: int
    price: Words
    on_tap: Handler
    district: Words = ""  # an estate's, since a close-up also shows the next district's


def near_station(homes: Sequence[Home], station: int) -> list[Home]:
    return [home for home in homes if home.estate.station == station and home.estate.metres <= WALK]


def enter(ctx: Context, district: int) -> None:
    x, y = city(ctx).centres[district]
    ctx.set(camera=(x, y - 700, CLOSE_UP))


def show_line(ctx: Context, line: int) -> None:
    ctx.set(line=line, camera=WHOLE_CITY)


def bubbles(view: View, kind: int, rules: Rules, line: int, close: bool) -> list[Bubble]:
    town = city(view)
    homes = found(town, kind, rules)

    def bubble(point: Point, name: Words, own: list[Home], average: int, on_tap: Handler) -> Bubble:
        """Sale prices are the market's average, which no filter changes. Rents are those of the homes that match."""
        rent = say("{n}元/月", "¥{n}/mo", n=sum(home.price for home in own) // len(own)) if own else "--"
        return Bubble(point, name, len(own), rent if kind == RENT else per_metre(average) if average else "--", on_tap)

    if close:
        return [
            bubble(
                own.point,
                own.name,
                [home for home in homes if home.estate.id == own.id],
                own.price,
                Go(estate_homes, own.id, kind, rules),
            )._replace(district=DISTRICTS[own.district])
            for own in town.estates
        ]
    if line == NO_LINE:
        return [
            bubble(
                town.centres[id],
                name,
                [home for home in homes if home.estate.district == id],
                town.trend(id)[-1],
                Do(enter, id),
            )
            for id, name in enumerate(DISTRICTS)
        ]
    stops = []
    for id in town.lines[line]:
        prices = [own.price for own in town.estates if own.station == id and own.metres <= WALK]
        station, average = town.stations[id], sum(prices) // max(len(prices), 1)
        stops.append(
            bubble(spot(station), station.name, near_station(homes, id), average, Go(station_homes, id, kind, rules))
        )
    return stops


def Drawn(own: Bubble, w: float, h: float, color: str) -> Widget:
    lines = Text(own.name, 10.5, WHITE, True), Text(own.price, 10, WHITE), Text(counted_homes(own.homes), 10, WHITE)
    return Column(
        *lines,
        w=w,
        h=h,
        bg=color if own.homes else GREY,
        border=WHITE,
        radius=w / 2 if w == h else 12,
        align="center",
        justify="center",
        on_tap=own.on_tap,
    )


def Track(view: View, camera: Camera, line: int) -> list[Widget]:
    town = city(view)
    path = tuple(on_screen(view, camera, spot(town.stations[id])) for id in town.lines[line])
    stop = Row(w=12, h=12, bg=WHITE, border=LINE_COLORS[line], radius=6)
    width, height = view.world.screen
    stops = (At(stop, dx=x - 6, dy=y - 6) for x, y in path if 6 < x < width - 6 and 6 < y < height - 60)
    return [At(Lines((path,), width, height - 60, LINE_COLORS[line], 5)), *stops]


@beike.screen
def map_search(view: View, kind: int, rules: Rules = ()) -> Widget:
    kind, rules, line = view.get("kind", kind), view.get("rules", rules), view.get("line", NO_LINE)
    camera, (width, height) = view.get("camera", WHOLE_CITY), view.world.screen
    close = camera[2] <= 19
    stops = line != NO_LINE and not close
    w, h = (116, 54) if close or stops else (86, 86)
    layers = Track(view, camera, line) if line != NO_LINE else []
    taken: list[tuple[float, float]] = []
    listed = []
    for own in bubbles(view, kind, rules, line, close):
        x, y = on_screen(view, camera, own.point)
        seen = 0 < x < width and 120 < y < height - 220
        if seen or not close:
            listed.append(own)
        left, top = min(max(x - w / 2, 0), width - w), y - (h + 9 if stops else h / 2)
        if stops and any(abs(left - x2) < w and abs(top - y2) < h for x2, y2 in taken):
            top = y + 9
        # One that would cover another is left to the list.
        if seen and all(abs(left - x2) >= w * 0.75 or abs(top - y2) >= h * 0.75 for x2, y2 in taken):
            taken.append((left, top))
            layers.append(At(Drawn(own, w, h, LINE_COLORS[line] if stops else BLUE), dx=left, dy=top))

    def row(own: Bubble) -> Widget:
        cells = (
            Text(own.name, 13, bold=True, flex=1),
            Note(join(own.district, counted_homes(own.homes))),
            Text(own.price, 13, CORAL),
        )
        return Row(*cells, h=36, gap=6, pad=(12, 0), on_tap=own.on_tap)

    as_list = IconButton("format_list_bulleted", Say("列表", "List"), to("browse", kind, rules))
    top_bar = TopBar(
        BackButton(), Text(Say("地图找房", "Map search"), 17, bold=True), Spacer(), KindSwitch(kind, rules), as_list
    )
    modes = [
        Chip(name, Do(show_line, n), n == line)
        for n, name in enumerate((Say("区域", "Districts"), *LINE_NAMES), NO_LINE)
    ]
    title = (
        Say("视野内的小区", "Estates in view")
        if close
        else Say("车站1.5公里内", "Within 1.5km")
        if stops
        else Say("各区均价", "Average prices")
    )
    arrows = (IconButton(icon, name, Do(pan, camera, dx, dy), INK, 20) for icon, name, dx, dy in ARROWS)
    return MapPage(
        view,
        WHOLE_CITY,
        Column(top_bar, FilterHeads(kind, rules, "")),
        Sideways("modes", modes, 6, (12, 0)),
        Row(Text(title, 13, GREY, flex=1), *arrows, pad=(16, 2, 8, 0)),
        List(*map(row, listed), key=f"places:{camera}:{line}", h=126, bg=WHITE),
        overlay=layers,
    )


def Homes(view: View, title: Words, head: Widget | None, homes: Sequence[Home]) -> Widget:
    return Sheet(join(title, counted_homes(len(homes))), head, HomeRows(view, homes), h=540)


@beike.layer
def estate_homes(view: View, id: int, kind: int, rules: Rules) -> Widget:
    own = city(view).estates[id]
    return Homes(
        view, own.name, EstateRow(view, own), [home for home in found(city(view), kind, rules) if home.estate.id == id]
    )


@beike.layer
def station_homes(view: View, id: int, kind: int, rules: Rules) -> Widget:
    return Homes(view, city(view).stations[id].name, None, near_station(found(city(view), kind, rules), id))
