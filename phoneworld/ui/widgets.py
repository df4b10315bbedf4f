"""The few primitives that every screen is made of. They are tuples, so equal widgets share a layout."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, TypeAlias

from phoneworld.language import Words

INK = "#222222"
_new = tuple.__new__

Axis = Literal["row", "column", "stack", "wrap"]
Align = Literal["start", "center", "end", "stretch", "baseline"]
Justify = Literal["start", "center", "end", "between"]
Edges = float | tuple[float, float] | tuple[float, float, float, float]
"""All sides, (horizontal, vertical), or (left, top, right, bottom)."""
Radius = float | tuple[float, float, float, float]
"""All corners, or each one clockwise from the top left."""


class Gradient(NamedTuple):
    start: str
    end: str
    horizontal: bool = False


Fill = str | Gradient
"""Colours are "#rrggbb", or "#rrggbbaa" for a flat fill that shows what is under it."""


class Handler(NamedTuple):
    """What a touch does, as data: a screen to open or an effect to apply, and its arguments."""

    target: Any
    args: tuple[Any, ...] = ()


IGNORE = Handler(None)
"""Stops a touch from reaching what lies under a box, without making the box a control."""


class Text(NamedTuple):
    text: Words
    size: float = 14
    color: str = INK
    bold: bool = False
    lines: int = 1
    """Text is wrapped up to this many lines, and then ends in an ellipsis."""
    align: Literal["start", "center", "end"] = "start"
    flex: float = 0
    strike: bool = False
    keep_end: bool = False
    """Text that is too long loses its start instead of its end, as in a field that is being typed in."""


class Icon(NamedTuple):
    name: str
    """A Material Design Icons name, such as "cart_outline"."""
    size: float = 20
    color: str = INK


class Emoji(NamedTuple):
    """A colour picture."""

    char: str
    size: float = 24


class Bitmap(NamedTuple):
    """An image file stretched to a size. Pixels are cached by path, so name files by their content."""

    path: str
    w: float
    h: float
    crop: tuple[float, float, float, float] = (0, 0, 1, 1)
    """The part shown: left, top, right and bottom as fractions of the image."""


class Lines(NamedTuple):
    """Paths with round ends, for maps and charts. Points are relative to the widget, and cut off at its edges."""

    paths: tuple[tuple[tuple[float, float], ...], ...]
    w: float
    h: float
    color: str = INK
    width: float = 2


class Box(NamedTuple):
    """Made by `Row`, `Column`, `Stack` and `Wrap`."""

    axis: Axis
    children: tuple["Widget", ...]
    w: float | None
    h: float | None
    flex: float
    pad: Edges
    margin: Edges
    gap: float
    align: Align
    justify: Justify
    bg: Fill | None
    radius: Radius
    border: str | None
    on_tap: Handler | None
    on_long_press: Handler | None
    on_swipe: Handler | None
    role: str | None
    label: Words | None
    flags: tuple[str, ...]


class At(NamedTuple):
    """Places a layer of a `Stack`: 0 is the left or top edge, 1 the right or bottom one, and None stretches."""

    child: "Widget"
    x: float | None = 0
    y: float | None = 0
    dx: float = 0
    dy: float = 0


class Tile(NamedTuple):
    """A part that is laid out once for each distinct value. Given a `bg`, it is opaque and cut off at its edges."""

    child: "Widget"
    bg: str | None = None


class Sticky(NamedTuple):
    """A row of a `List` that stays at the top once it gets there."""

    child: "Widget"


class Strip(NamedTuple):
    """Scrolls its child sideways. `key` tells it from the screen's other scrollers."""

    child: "Widget"
    key: str
    flex: float = 0


@dataclass(slots=True)
class Lazy:
    """Rows of a `List` that are built only while they are on screen."""

    items: Sequence[Any]
    row: Callable[[Any], "Widget"]


@dataclass(slots=True, init=False)
class List:
    """A vertical scroller. It takes the room left in its parent unless it is given a size.

    `key` tells it from the screen's other scrollers; a new key starts at the top, or at the row and offset `start`.
    """

    parts: list["Widget | Lazy"]
    key: str
    bg: str | None
    w: float | None
    h: float | None
    flex: float
    start: tuple[int, float] | None

    def __init__(
        self,
        *parts: "Widget | Lazy | None",
        key: str = "list",
        bg: str | None = None,
        w: float | None = None,
        h: float | None = None,
        start: tuple[int, float] | None = None,
    ) -> None:
        self.parts = [part for part in parts if part is not None]
        self.key, self.bg, self.w, self.h, self.start = key, bg, w, h, start
        self.flex = 1 if w is None and h is None else 0


Widget: TypeAlias = Box | Text | Icon | Emoji | Bitmap | Lines | At | Tile | Sticky | Strip | List


@dataclass(frozen=True, slots=True)
class _Container:
    axis: Axis
    align: Align

    def make(
        self,
        *children: Widget | None,
        w: float | None = None,
        h: float | None = None,
        flex: float = 0,
        pad: Edges = 0,
        margin: Edges = 0,
        gap: float = 0,
        align: Align | None = None,
        justify: Justify = "start",
        bg: Fill | None = None,
        radius: Radius = 0,
        border: str | None = None,
        on_tap: Handler | None = None,
        on_long_press: Handler | None = None,
        on_swipe: Handler | None = None,
        role: str | None = None,
        label: Words | None = None,
        flags: tuple[str, ...] = (),
    ) -> Box:
        """Children that are None are left out. `justify` works along the axis and `align` across it.

        A box with a handler is a control in the UI tree, named by `label` or else by its first text.
        Without a handler, a `label` stands in for the texts inside. `on_swipe` takes a swipe that nothing
        scrolls for; its effect gets the finger's travel in dp, across and down, as two more arguments.
        """
        if None in children:
            children = tuple([child for child in children if child is not None])
        return _new(Box, (
            self.axis, children, w, h, flex, pad, margin, gap, align or self.align, justify, bg, radius, border,
            on_tap, on_long_press, on_swipe, role, label, flags,
        ))  # fmt: skip


Row = _Container("row", "center").make
Column = _Container("column", "stretch").make
Stack = _Container("stack", "stretch").make
"""Layers, each over the last. The first gives the size; the others fill it, or are placed by `At`."""
Wrap = _Container("wrap", "start").make
_ALL_THE_ROOM = Row(flex=1)


def Spacer(size: float | None = None) -> Box:
    """A fixed gap, or all the room that is left."""
    return _ALL_THE_ROOM if size is None else Row(w=size, h=size)


def edges(value: Edges) -> tuple[float, float, float, float]:
    if not isinstance(value, tuple):
        return value, value, value, value
    return value if len(value) == 4 else value + value
