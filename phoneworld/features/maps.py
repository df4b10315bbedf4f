"""A map of the home city that pans and zooms, with markers and a route on it. `MapPage` draws a whole screen.

The map is made of boxes, which paint much faster than paths.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from phoneworld.kit.colors import FAINT, GREEN, INK, LINE, RED, SLATE, WHITE
from phoneworld.language import Say, Words
from phoneworld.phone import IGNORE, Back, Context, Do, Go, Handler, Screen, Set, View, World
from phoneworld.phone.bars import GESTURE_BAR, STATUS_BAR
from phoneworld.ui import At, Column, Icon, List, Row, Spacer, Stack, Text, Tile, Widget
from phoneworld.world.city import CITY_METRES, Place, places

__all__ = [
    "SYMBOLS",
    "Camera",
    "FloatingBar",
    "MapButton",
    "MapPage",
    "Marker",
    "Point",
    "along",
    "ends",
    "framing",
    "my_place",
    "on_screen",
    "pan",
    "spot",
    "street_path",
]

Point = tuple[int, int]
"""A position (x, y) in metres from the city's top left corner."""
Camera = tuple[int, int, int]
"""What the map shows: (x, y, zoom), as in `(*spot(place), 9)`. The point (x, y) is in view, and the zoom is the metres
to a dp: 4, 6, 9, 13, 19, 28, 42 or 60.
"""
CAMERA = "camera"
ZOOMS = (4, 6, 9, 13, 19, 28, 42, 60)
LAND = "#f3f2ee"
"""Like the other colours of the ground, it is pale enough for the dark theme to turn it dark under light labels."""
_FOCUS = 0.33
"""How far down the screen the camera's point is, so that it clears the panel."""
_MAIN_ROADS = (2100, 5900, 9800)
_STREETS = (-900, 300, 1100, 2100, 2900, 3900, 4700, 5900, 6700, 7800, 8600, 9800, 10_700, 11_700, 12_900)
_LANES = tuple((a + b) // 2 + 90 for a, b in pairwise(_STREETS))
_RIVER = ((-20_000, 4300), (3400, 4300), (3400, 5250), (7250, 5250), (7250, 8200), (32_000, 8200))
_GREENS = tuple(
    (x + 70, y + 70, x2 - 70, y2 - 70)
    for i, (x, x2) in enumerate(pairwise(_STREETS))
    for j, (y, y2) in enumerate(pairwise(_STREETS))
    if (i * 5 + j * 3 + i * j) % 9 == 0
)
SYMBOLS = {
    "home": ("home_city", "#8e9bb3"),
    "park": ("tree", "#3cb46e"),
    "mall": ("shopping", "#d667c6"),
    "hospital": ("hospital_box", "#f0616d"),
    "library": ("book_open_variant", "#5b8def"),
    "gym": ("basketball", "#27b3b0"),
    "cafe": ("coffee", "#c98a4b"),
    "restaurant": ("silverware_fork_knife", "#ff8a34"),
    "metro": ("subway_variant", "#e5484d"),
    "fuel": ("gas_station", "#4a7dff"),
    "station": ("train", "#3576f5"),
    "airport": ("airplane", "#3576f5"),
    "sight": ("bank", "#9a6bf0"),
}
"""The icon's name and the colour for each `category` of place."""


class Marker(NamedTuple):
    """A pin on the map: a disc of this `color` at `point`, with the `icon` of that name, and any `words` under it."""

    point: Point
    icon: str
    color: str
    words: Words = ""


def spot(place: Place) -> Point:
    """Returns where a place is on the map."""
    return place.x, place.y


def my_place(world: World) -> Place:
    """Returns where the owner is for the whole episode: a mall or a library, and so neither home nor work."""
    if "my place" not in world.contents:
        world.contents["my place"] = world.random("my place").choice(
            [p for p in places(world) if p.category in ("mall", "library")]
        )
    found: Place = world.contents["my place"]
    return found


def street_path(start: Place, end: Place, variant: int = 0) -> tuple[Point, ...]:
    """Returns the corners of a route along the streets from `start` to `end`, for the `path` of a `MapPage`.

    The variants 0, 1 and 2 turn at different corners, to show alternative routes.
    """
    x = min(_STREETS, key=lambda street: abs(street - (end.x + (start.x - end.x) * variant // 2)))
    y, y2 = (min(_STREETS, key=lambda street: abs(street - place.y)) for place in (start, end))
    return (start.x, start.y), (start.x, y), (x, y), (x, y2), (end.x, y2), (end.x, end.y)


def along(path: Sequence[Point], share: float) -> Point:
    """Returns the point that lies a `share` of the way along a `street_path`: 0 is its start, and 1 or more its end."""
    legs = [(a, b, abs(a[0] - b[0]) + abs(a[1] - b[1])) for a, b in pairwise(path)]
    left = max(share, 0) * sum(length for _, _, length in legs)
    for (x, y), (x2, y2), length in legs:
        if left < length:
            return round(x + (x2 - x) * left / length), round(y + (y2 - y) * left / length)
        left -= length
    return path[-1]


def framing(path: Sequence[Point]) -> Camera:
    """Returns a camera that is centred on these points, and zoomed out far enough to show them above the panel."""
    xs, ys = [x for x, _ in path], [y for _, y in path]
    needed = max((max(xs) - min(xs)) / 230, (max(ys) - min(ys)) / 190)
    return (max(xs) + min(xs)) // 2, (max(ys) + min(ys)) // 2, next((z for z in ZOOMS[1:] if z >= needed), ZOOMS[-1])


def pan(ctx: Context, camera: Camera, dx: float = 0, dy: float = 0) -> None:
    """The effect of a swipe on the map, which drags it by `dx` and `dy` dp. A button may run it too."""
    x, y = (
        min(max(round(at - moved * camera[2]), 0), CITY_METRES) for at, moved in zip(camera, (dx, dy), strict=False)
    )
    ctx.set(camera=(x, y, camera[2]))


class _Canvas(NamedTuple):
    camera: Camera
    w: float
    h: float

    def dp(self, point: Point) -> tuple[int, int]:
        x, y, zoom = self.camera
        return round((point[0] - x) / zoom + self.w / 2), round((point[1] - y) / zoom + self.h * _FOCUS)

    def patch(self, start: Point, end: Point, grown: float, color: str, radius: float = 0) -> Widget | None:
        (x, y), (x2, y2) = self.dp(start), self.dp(end)
        left, top = max(min(x, x2) - grown, 0), max(min(y, y2) - grown, 0)
        w, h = min(max(x, x2) + grown, self.w) - left, min(max(y, y2) + grown, self.h) - top
        return (
            At(Row(w=w, h=h, bg=color, radius=min(radius, w / 2, h / 2)), dx=left, dy=top) if w > 0 and h > 0 else None
        )

    def streets(self, offsets: Sequence[int], half: float, color: str) -> Iterator[Widget | None]:
        for at in offsets:
            yield self.patch((at, -40_000), (at, 50_000), half, color)
            yield self.patch((-40_000, at), (50_000, at), half, color)

    def ground(self) -> Iterator[Widget | None]:
        zoom = self.camera[2]
        yield from self.streets(_LANES if zoom < 19 else (), 1, WHITE)
        yield from (self.patch((x, y), (x2, y2), 0, "#cfebc8", 5) for x, y, x2, y2 in _GREENS)
        yield from (self.patch(a, b, 150 / zoom, "#c0def9", 150 / zoom) for a, b in pairwise(_RIVER))
        yield from self.streets(_STREETS, 2.5 if zoom < 19 else 1.5, WHITE)
        yield from self.streets(_MAIN_ROADS, 4 if zoom < 19 else 2.5, "#ffe6c0")

    def pinned(self, face: Widget, x: float, y: float) -> Widget:
        return At(Column(face, w=96, align="center"), dx=x - 48, dy=y)


def on_screen(view: View, camera: Camera, point: Point) -> tuple[int, int]:
    """Returns where a `MapPage` with this camera draws the point, in dp, for placing its `overlay`."""
    width, height = view.world.screen
    return _Canvas(camera, width, height - GESTURE_BAR).dp(point)


def _near_leg(x: int, y: int, start: Point, end: Point) -> bool:
    """Whether a label there would lie on this leg of the route."""
    (left, right), (top, bottom) = (sorted(pair) for pair in zip(start, end, strict=True))
    return left - 48 < x < right + 48 and top - 26 < y < bottom + 26


@lru_cache(maxsize=32)
def _drawn(
    canvas: _Canvas,
    shown: tuple[Place, ...],
    opens: Screen[[int]] | None,
    path: tuple[Point, ...],
    markers: tuple[Marker, ...],
    overlay: tuple[Widget, ...],
) -> Widget:
    layers = [*canvas.ground(), *(canvas.patch(a, b, 3, "#19b56b", 3) for a, b in pairwise(path))]
    taken = [canvas.dp(marker.point) for marker in markers]
    for place in shown:
        x, y = canvas.dp(spot(place))
        if (
            40 < x < canvas.w - 40
            and 60 < y < canvas.h * 0.75
            and all(abs(x - x2) > 92 or abs(y - y2) > 50 for x2, y2 in taken)
            and not any(_near_leg(x, y + 12, canvas.dp(a), canvas.dp(b)) for a, b in pairwise(path))
        ):
            taken.append((x, y))
            icon, color = SYMBOLS[place.category]
            disc = Row(Icon(icon, 12, WHITE), w=18, h=18, bg=color, radius=9, justify="center")
            name = Text(place.name, 10, SLATE, lines=2, align="center")
            layers.append(
                canvas.pinned(
                    Column(disc, name, align="center", on_tap=Go(opens, place.id) if opens else None), x, y - 9
                )
            )
    for point, icon, color, words in markers:
        x, y = canvas.dp(point)
        if 14 < x < canvas.w - 14 and 14 < y < canvas.h - 60:
            disc = Row(Icon(icon, 17, WHITE), w=28, h=28, bg=color, border=WHITE, radius=14, justify="center")
            tag = (
                Row(Text(words, 10.5, bold=True, lines=2, align="center"), pad=(5, 2), bg=WHITE, radius=6)
                if words
                else None
            )
            layers.append(canvas.pinned(Column(disc, tag, gap=2, align="center"), x, y - 14))
    base = Row(w=canvas.w, h=canvas.h)
    return Tile(
        Stack(base, *layers, *overlay, on_swipe=Do(pan, canvas.camera), role="image", label=Say("地图", "Map")), LAND
    )


def MapButton(icon: str, label: Words, on_tap: Handler, enabled: bool = True) -> Widget:
    """A square white button that floats over a map. It shows the `icon`, and `label` names it in the UI tree."""
    return Row(
        Icon(icon, 21, INK if enabled else FAINT),
        w=36,
        h=36,
        bg=WHITE,
        border=LINE,
        radius=10,
        justify="center",
        on_tap=on_tap,
        label=label,
        flags=() if enabled else ("disabled",),
    )


def MapPage(
    view: View,
    start: Camera,
    top: Widget | None,
    *panel: Widget | None,
    path: tuple[Point, ...] = (),
    markers: Sequence[Marker] = (),
    opens: Screen[[int]] | None = None,
    overlay: Sequence[Widget] | None = None,
) -> Widget:
    """A whole screen: the map, with the bar `top` over it and a white panel of the rows in `panel` at its foot.

    The camera begins at `start`. Swipes and the zoom buttons move it, and it is kept as the screen's value "camera".
    `path` is drawn as a route, and `markers` as pins. If `opens` is a screen that takes a place's id, a tap on a place
    opens it. An `overlay` is drawn instead of the city's places: layers of your own, each placed by `At`.

        path = street_path(start, end)
        return MapPage(view, framing(path), FloatingBar(), summary, path=path, markers=ends(start, end))
    """
    x, y, zoom = camera = view.get(CAMERA, start)
    width, height = view.world.screen
    closer, wider = ZOOMS[max(ZOOMS.index(zoom) - 1, 0)], ZOOMS[min(ZOOMS.index(zoom) + 1, len(ZOOMS) - 1)]
    controls = Column(
        MapButton("plus", Say("放大", "Zoom in"), Set(CAMERA, (x, y, closer)), closer != zoom),
        MapButton("minus", Say("缩小", "Zoom out"), Set(CAMERA, (x, y, wider)), wider != zoom),
        MapButton("crosshairs_gps", Say("回到原位", "Recentre"), Set(CAMERA, start)),
        gap=5,
        pad=8,
    )
    rows = (row if isinstance(row, List) else Tile(row, WHITE) for row in panel if row is not None)
    sheet = Column(Row(h=12, bg=WHITE, radius=(12, 12, 0, 0)), *rows, on_tap=IGNORE)
    canvas, shown = _Canvas(camera, width, height - GESTURE_BAR), places(view.world) if overlay is None else ()
    return Stack(
        Row(),
        At(_drawn(canvas, shown, opens, path, tuple(markers), tuple(overlay or ()))),
        At(Tile(top), None, 0) if top else None,
        At(Column(Row(Tile(controls), justify="end"), sheet), None, 1),
    )


def FloatingBar(*actions: Widget | None) -> Widget:
    """A `top` for a `MapPage`: a back button on the left, and `actions`, such as a `MapButton`, on the right."""
    return Row(
        MapButton("chevron_left", Say("返回", "Back"), Back()),
        Spacer(),
        *actions,
        gap=6,
        pad=(10, STATUS_BAR + 6, 10, 0),
    )


def ends(start: Place, end: Place) -> tuple[Marker, Marker]:
    """Returns the markers of a route's two ends: a green dot for `start` and a red flag for `end`, with their names."""
    return Marker(spot(start), "circle_medium", GREEN, start.name), Marker(spot(end), "flag_variant", RED, end.name)
