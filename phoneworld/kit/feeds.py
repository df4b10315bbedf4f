"""Grids, feed cards and sideways scrollers."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from phoneworld.kit.colors import INK, WHITE
from phoneworld.kit.styling import EDGE, dense, icon_face
from phoneworld.language import Words
from phoneworld.phone import Handler
from phoneworld.ui import At, Column, Gradient, Icon, Lazy, Row, Spacer, Stack, Strip, Text, Widget, current_style
from phoneworld.ui.look import mix
from phoneworld.ui.widgets import Edges

Item = TypeVar("Item")


def _cells(cells: Sequence[Widget], columns: int, gap: float, pad: Edges = 0) -> Widget:
    return Row(*cells, *[Spacer()] * (columns - len(cells)), gap=gap, pad=pad, align="start")


def Grid(cells: Sequence[Widget], columns: int, gap: float = 0) -> Widget:
    """The cells in rows of `columns`, `gap` dp apart. Each cell needs `flex=1`, as a `Shortcut` has."""
    return Column(*(_cells(cells[at : at + columns], columns, gap) for at in range(0, len(cells), columns)), gap=gap)


def LazyGrid(items: Sequence[Item], cell: Callable[[Item], Widget], columns: int = 2, gap: float = 8) -> Lazy:
    """A long grid to put in a `List`, which calls `cell(item)` only for the items on screen.

    Each cell needs `flex=1`, as a `FeedCard` has: `List(LazyGrid(products, product_card))`.
    """

    def row(start: int) -> Widget:
        return _cells([cell(item) for item in items[start : start + columns]], columns, gap, (gap, gap / 2))

    return Lazy(range(0, len(items), columns), row)


def Sideways(key: str, cells: Iterable[Widget], gap: float = 8, pad: Edges = 0, bg: str = WHITE) -> Widget:
    """A row of cells that scrolls sideways. `key` must differ from that of the screen's other lists and strips."""
    return Column(Strip(Row(*cells, gap=gap, pad=pad, bg=bg, align="start"), key), bg=bg)


def Glyph(icon: str, color: str, size: float = 38, radius: float = 12) -> Widget:
    """A white icon on a glossy tile of the "#rrggbb" `color`, such as the face of a `Shortcut`."""
    if face := icon_face(icon, color, size):
        return face
    gloss = Gradient(mix(color, WHITE, 0.3), color)
    return Row(Icon(icon, size * 0.64, WHITE), w=size, h=size, bg=gloss, radius=radius, justify="center")


def Shortcut(face: Widget, name: Words, on_tap: Handler, ink: str = INK) -> Widget:
    """A tappable cell of a `Grid`: a `face`, such as a `Glyph`, over its name in the colour `ink`."""
    words = Text(name, 11.5, ink)
    return Column(face, words, flex=1, gap=4, pad=(0, dense(6)), align="center", on_tap=on_tap, label=name)


def FeedCard(
    picture: Widget, title: Words, *details: Widget | None, on_tap: Handler, corner: Widget | None = None
) -> Widget:
    """A tappable cell of a `LazyGrid`: a picture over a title and `details`, such as a `Price`.

    Give the picture `w=None` and the radius (10, 10, 0, 0). `corner`, such as a `Tag`, lies over its bottom left.
    """
    top = Stack(picture, At(corner, 0, 1, 6, -6)) if corner else picture
    words = Column(Text(title, 13.5, bold=True), *details, gap=3, pad=(8, 6, 8, 8))
    border = EDGE if current_style().cards in ("outlined", "raised") else None
    return Column(top, words, flex=1, bg=WHITE, border=border, radius=10, on_tap=on_tap, label=title)
