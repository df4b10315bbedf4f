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
    """A `bg` that fades from the colour `start` to `end`: top to bottom, or left to right if `horizontal`."""

    start: str
    end: str
    horizontal: bool = False


Fill = str | Gradient
"""A background: a `Gradient` or a colour. Colours are "#rrggbb", or "#rrggbbaa" for a translucent flat fill."""


class Handler(NamedTuple):
    """What a touch does, as data: a screen to open or an effect to apply, and its arguments.

    Make one with `Go`, `Do`, `Set`, `Back` or another of the handler functions in `phoneworld.phone`.
    """

    target: Any
    args: tuple[Any, ...] = ()


IGNORE = Handler(None)
"""Stops a touch from reaching what lies under a box, without making the box a control."""


class Text(NamedTuple):
    """A run of text, given as a string or a `Say`, at a font `size` in dp.

    It wraps up to `lines` lines and then ends in an ellipsis. With `keep_end` it loses its start instead, as in a field
    that is being typed in. `flex` is its share of the spare room in a `Row`, and `align` places it within that width.
    `strike` crosses it out.
    """

    text: Words
    size: float = 14
    color: str = INK
    bold: bool = False
    lines: int = 1
    align: Literal["start", "center", "end"] = "start"
    flex: float = 0
    strike: bool = False
    keep_end: bool = False


class Icon(NamedTuple):
    """A one-colour icon, `size` dp square. `name` is from Material Design Icons, such as "cart_outline"."""

    name: str
    size: float = 20
    color: str = INK


class Emoji(NamedTuple):
    """One emoji as a colour picture, `size` dp square: `Emoji("🍉", 40)`."""

    char: str
    size: float = 24


class Bitmap(NamedTuple):
    """The image file at `path`, stretched to `w` by `h` dp.

    `crop` is the part shown: left, top, right and bottom, as fractions of the image. Pixels are cached by path, so give
    each different image a different file name.
    """

    path: str
    w: float
    h: float
    crop: tuple[float, float, float, float] = (0, 0, 1, 1)


class Artwork(NamedTuple):
    """A picture of a subject, which fills its frame. Made by `Picture`, `Cover` and `Avatar` in `phoneworld.kit`.

    The painters choose between a drawing and a photograph, so layout and the UI tree are the same with any pack.
    Painters read the first six fields by position.
    """

    emoji: str
    name: str
    """With `emoji`, it gives the subject: see `subjects.subject_of`."""
    seed: int
    tint: str
    setting: str
    """In place of the subject's own, unless it is empty."""
    radius: Radius
    w: float | None
    h: float
    always_drawn: bool = False
    headline: Words = ""
    banner: Words = ""
    price: str = ""


class QrCode(NamedTuple):
    """A QR code that holds `text`, black on white and `size` dp square. A camera can read it from the screenshot."""

    text: str
    size: float = 130


class Lines(NamedTuple):
    """Polylines with round ends on a canvas of `w` by `h` dp, for maps and charts.

    Each path is a tuple of (x, y) points from the canvas's top left, and is cut off at its edges. `width` is the
    stroke's. `Lines((((0, 0), (80, 40)),), 80, 40)` draws a diagonal.
    """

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
    """Places a layer directly inside a `Stack`.

    `x` and `y` go from 0 (the left or top edge) to 1 (the right or bottom edge), and None stretches the child along
    that axis. `dx` and `dy` then shift it by that many dp: `At(badge, 1, 0, -4, 4)` is just inside the top right.
    """

    child: "Widget"
    x: float | None = 0
    y: float | None = 0
    dx: float = 0
    dy: float = 0


class Tile(NamedTuple):
    """Caches its child's layout and pixels by value, for a part that seldom changes.

    Given a `bg` colour, it is opaque and cut off at its edges. `Page` and `List` make tiles of their parts already.
    """

    child: "Widget"
    bg: str | None = None


class Sticky(NamedTuple):
    """A row, given directly to a `List`, that stays pinned at the top once it has been scrolled there."""

    child: "Widget"


class Strip(NamedTuple):
    """Scrolls its child, usually a `Row`, sideways.

    The scroll position is kept under `key`, which must differ from that of the screen's other lists and strips. `flex`
    is its share of the spare room in a `Row`.
    """

    child: "Widget"
    key: str
    flex: float = 0


@dataclass(slots=True)
class Lazy:
    """Rows of a `List` that are built only while they are on screen: `row(item)` for each of the `items`.

    List(Heading(TITLE), Lazy(products, product_row))
    """

    items: Sequence[Any]
    row: Callable[[Any], "Widget"]


@dataclass(slots=True, init=False)
class List:
    """A vertical scroller whose parts are rows: widgets, `Lazy` rows or `Sticky` rows. None is left out.

    It takes the room left in its parent, such as a `Page`, unless it is given a size in `w` or `h`.

    The scroll position is kept under `key`, which must differ from that of the screen's other lists and strips. A new
    key starts at the top, so put a filter's value in it: `key=f"orders:{tab}"`. `start` is another place to start at:
    (row number, offset in dp), or `END` for the bottom, as in a chat.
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


Widget: TypeAlias = Box | Text | Icon | Emoji | Artwork | QrCode | Bitmap | Lines | At | Tile | Sticky | Strip | List
"""Anything that a screen can return or a container can hold."""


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
        """Returns a box of children: `Row`, `Column`, `Stack` and `Wrap` all take these arguments.

        A `Row` runs left to right, and a `Column` top to bottom. A `Wrap` is a row that breaks into lines. A `Stack`
        draws each child over the last: the first gives its size, and the others fill it or are placed by `At`. Children
        that are None are left out, so `badge if unread else None` works.

        Size: `w` and `h` are in dp. `flex` is the box's share of its parent's spare room. `pad` (inside) and `margin`
        (outside) are one number, (horizontal, vertical) or (left, top, right, bottom). `gap` lies between children.

        Placing children: `justify` works along a row or column, and `align` across it. By default a row centres its
        children vertically, and a column stretches them to its width.

        Look: `bg` is a colour or a `Gradient`, and `border` a colour. `radius` is one number, or four clockwise from
        the top left.

        Touch: `on_tap` and `on_long_press` take a handler, such as `Go(screen)` or `Do(effect)`. `on_swipe` takes a
        swipe that no list scrolls for; its effect gets the finger's travel in dp, across and down, as two more
        arguments.

        UI tree: a box that can be tapped is a "button", unless `role` says "input", "checkbox", "radio", "switch" or
        "tab". It is named by `label`, or else by its first text. Without a handler, a `label` stands in for the texts
        inside, and `role` may be "image". `flags` may hold "checked", "selected", "focused", "empty" and "disabled"; a
        disabled box ignores taps.

            Row(Icon("cart_outline"), Text(name, flex=1), gap=8, pad=(16, 12), on_tap=Go(cart))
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
    """An empty gap of `size` dp in a row or column. With no size, it takes all the spare room."""
    return _ALL_THE_ROOM if size is None else Row(w=size, h=size)


def edges(value: Edges) -> tuple[float, float, float, float]:
    if not isinstance(value, tuple):
        return value, value, value, value
    return value if len(value) == 4 else value + value
