"""The first half of layout: how large each widget is, and where its children go.

Without the native layout, this and layout.py are much of a step. They slice widgets, because a plain tuple unpacks
faster than a named one.
"""

from collections.abc import Callable
from operator import itemgetter
from typing import Any

from phoneworld.language import Say, translate
from phoneworld.ui.display import Block
from phoneworld.ui.look import Look
from phoneworld.ui.text import BASELINE, LINE_HEIGHT, SLACK, break_lines, tail, text_width
from phoneworld.ui.widgets import (
    Artwork,
    At,
    Bitmap,
    Box,
    Emoji,
    Icon,
    Lines,
    List,
    QrCode,
    Sticky,
    Strip,
    Text,
    Tile,
    edges,
)

UNBOUNDED = 100_000.0

Sized = tuple[Any, float, float, Any]
"""A widget, its width and height with margins, and its inside: placed children, lines of text or a block."""
Children = list[tuple[float, float, Sized]]
Arranged = tuple[float, float, Children]

_HEIGHT = itemgetter(2)
SHARE = {"start": 0.0, "center": 0.5, "end": 1.0, "stretch": 0.0, "baseline": 0.0, "between": 0.0}


class Measurer:
    def __init__(self, look: Look, lay_tile: Callable[[Tile, float, bool], Block]) -> None:
        self._locale = look.locale
        self._font_scale = look.font_scale
        self._bold_from = look.bold_from
        self._lay_tile = lay_tile

    def measure(self, widget: Any, room: float, fill: bool, height: float | None = None) -> Sized:
        """`room` is the most width there is, `fill` says to take all of it, and `height` is imposed if given."""
        kind = type(widget)
        if kind is Box:
            return self._box(widget, room, fill, height)
        if kind is Text:
            return self._text(widget, room, fill)
        if kind is Icon or kind is Emoji:
            return widget, widget.size, widget.size, None
        if kind is Artwork:
            return widget, widget.w if widget.w is not None else room if fill else min(widget.h, room), widget.h, None
        if kind is Tile:
            block = self._lay_tile(widget, room, fill)
            return widget, block.w, block.h, block
        if kind is List:
            if widget.h is None and height is None:
                raise ValueError(f"the list {widget.key!r} needs a height: give it h, or a parent of known height")
            return widget, widget.w or room, widget.h or height or 0, None
        if kind is Strip:
            block = self._lay_tile(Tile(widget.child), UNBOUNDED, False)
            return widget, room, block.h, block
        if kind is Bitmap or kind is Lines:
            return widget, widget.w, widget.h, None
        if kind is QrCode:
            return widget, widget.size, widget.size, None
        if kind is At or kind is Sticky:
            raise ValueError(f"{kind.__name__} belongs directly in a {'Stack' if kind is At else 'List'}")
        advice = "; give Text(...) or Icon(...)" if isinstance(widget, str | Say) else ""
        raise TypeError(f"{widget!r:.200} is not a widget{advice}")

    def _text(self, widget: Text, room: float, fill: bool) -> Sized:
        words, size, _, bold, most, _, _, _, keep_end = widget[:]
        if bold and size < self._bold_from:
            widget, bold = widget._replace(bold=False), False
        size *= self._font_scale
        text = words if type(words) is str else translate(words, self._locale)
        if keep_end:
            text = tail(text, size, room)
        width = text_width(text, size, bold)
        if width <= room + SLACK and "\n" not in text:
            return widget, room if fill else width, size * LINE_HEIGHT, ((text, width),)
        lines = break_lines(text, size, bold, room, most)
        return widget, room if fill else max([line[1] for line in lines]), len(lines) * size * LINE_HEIGHT, lines

    def _box(self, box: Box, room: float, fill: bool, height: float | None) -> Sized:
        axis, children, w, h, _, pad, margin, gap, align, justify = box[:10]
        around_x = around_y = pad_x = pad_y = 0.0
        if margin:
            left, top, right, bottom = edges(margin)
            around_x, around_y = left + right, top + bottom
        if pad:
            left, top, right, bottom = edges(pad)
            pad_x, pad_y = left + right, top + bottom
        if w is not None:
            room, fill = w + around_x, True
        if h is not None:
            height = h + around_y
        used_w, used_h, placed = 0.0, 0.0, None
        if children:
            inner_room, inner_height = room - around_x - pad_x, height
            if height is not None and (inner_height := height - around_y - pad_y) < 0.0:
                inner_height = 0.0
            used_w, used_h, placed = _ARRANGERS[axis](
                self, children, inner_room if inner_room > 0.0 else 0.0, fill, inner_height, gap, align, justify
            )
        outer_h = used_h + around_y + pad_y if height is None else height
        return box, room if fill else used_w + around_x + pad_x, outer_h, placed

    def _row(
        self, children: Any, room: float, fill: bool, height: float | None, gap: float, align: str, justify: str
    ) -> Arranged:
        imposed, share = height if align == "stretch" else None, SHARE[align]
        if len(children) == 1 and not getattr(children[0], "flex", 0):  # common enough for a short cut
            only = self.measure(children[0], room, False, imposed)
            left, tallest = room - only[1], only[2] if height is None else height
            return room - left, tallest, [(left * SHARE[justify] if fill else 0.0, (tallest - only[2]) * share, only)]
        sizes, left = self._widths(children, room - gap * (len(children) - 1), imposed)
        if height is not None:
            tallest = height
        else:
            tallest = max(map(_HEIGHT, sizes))
            if align == "stretch":
                sizes = self._stretched(sizes, tallest)
        x, gap = _spread(justify, gap, left if fill else 0.0, len(sizes))
        placed = []
        for size in sizes:
            placed.append((x, (tallest - size[2]) * share, size))
            x += size[1] + gap
        return room - left, tallest, self._on_one_baseline(placed) if align == "baseline" else placed

    def _widths(self, children: Any, left: float, height: float | None) -> tuple[list[Sized], float]:
        """Shares a row's room out. Returns its children and the room that is still left."""
        sizes: list[Any] = []
        texts, flexible, flex_total = [], [], 0.0
        for child in children:
            size = None
            if flex := getattr(child, "flex", 0):
                flexible.append((len(sizes), flex))
                flex_total += flex
            elif type(child) is Text:
                texts.append(len(sizes))
            else:
                size = self.measure(child, left if left > 0.0 else 0.0, False, height)
                left -= size[1]
            sizes.append(size)
        # Text comes second, so that a long name gives way to the badge after it.
        for place in texts:
            sizes[place] = size = self._text(children[place], left if left > 0.0 else 0.0, False)
            left -= size[1]
        for place, flex in flexible:
            sizes[place] = self.measure(children[place], left * flex / flex_total if left > 0.0 else 0.0, True, height)
        return sizes, 0.0 if flexible and left > 0.0 else left

    def _stretched(self, sizes: list[Sized], height: float) -> list[Sized]:
        return [size if size[2] == height else self.measure(size[0], size[1], True, height) for size in sizes]

    def _on_one_baseline(self, placed: Children) -> Children:
        drops = [self._baseline(size) for _, _, size in placed]
        lowest = max(drops)
        return [(x, lowest - drop, size) for (x, _, size), drop in zip(placed, drops, strict=True)]

    def _baseline(self, size: Sized) -> float:
        if type(size[0]) is Text:
            return float(size[0].size * self._font_scale * BASELINE)
        if type(size[0]) is Box and size[3]:
            _, y, first = size[3][0]
            return float(edges(size[0].margin)[1] + edges(size[0].pad)[1] + y + self._baseline(first))
        return size[2] * 0.85

    def _column(
        self, children: Any, room: float, fill: bool, height: float | None, gap: float, align: str, justify: str
    ) -> Arranged:
        measure, stretch = self.measure, align == "stretch"
        used = gap * (len(children) - 1)
        sizes: list[Any] = []
        flex_total = 0.0
        for child in children:
            if height is not None and (flex := getattr(child, "flex", 0)):
                flex_total += flex
                sizes.append(None)
            else:
                sizes.append(size := measure(child, room, fill and stretch))
                used += size[2]
        if flex_total and height is not None:
            unit, used = max(height - used, 0.0) / flex_total, max(height, used)
            sizes = [
                size or measure(child, room, fill and stretch, unit * child.flex)
                for size, child in zip(sizes, children, strict=True)
            ]
        widest = room if fill else max([size[1] for size in sizes])
        if stretch and not fill:
            sizes = [size if size[1] == widest else measure(size[0], widest, True, size[2]) for size in sizes]
        y, gap = _spread(justify, gap, 0.0 if height is None else height - used, len(sizes))
        share, placed = SHARE[align], []
        for size in sizes:
            placed.append(((widest - size[1]) * share, y, size))
            y += size[2] + gap
        return widest, used, placed

    def _stack(self, layers: Any, room: float, fill: bool, height: float | None, *_: object) -> Arranged:
        placed: Children = []
        if not isinstance(layers[0], At):
            base = self.measure(layers[0], room, fill, height)
            placed.append((0.0, 0.0, base))
            room, height, layers = room if fill else base[1], base[2] if height is None else height, layers[1:]
        height = height or 0.0
        for layer in layers:
            child, x, y, dx, dy = layer if isinstance(layer, At) else (layer, None, None, 0, 0)
            size = self.measure(child, room, x is None, height if y is None else None)
            placed.append(((room - size[1]) * (x or 0) + dx, (height - size[2]) * (y or 0) + dy, size))
        return room, height, placed

    def _wrap(self, children: Any, room: float, fill: bool, height: float | None, gap: float, *_: object) -> Arranged:
        """With a fixed height, children that do not fit are left out."""
        x = y = line_height = widest = 0.0
        placed: Children = []
        for child in children:
            size = self.measure(child, room, False)
            if x and x + size[1] > room:
                if height is not None and y + line_height + gap + size[2] > height:
                    break
                x, y, line_height = 0.0, y + line_height + gap, 0.0
            placed.append((x, y, size))
            widest, line_height = max(widest, x + size[1]), max(line_height, size[2])
            x += size[1] + gap
        return widest, y + line_height, placed


def _spread(justify: str, gap: float, spare: float, count: int) -> tuple[float, float]:
    """Where the first child starts, and the gap after each."""
    if justify == "between" and count > 1 and spare > 0:
        return 0.0, gap + spare / (count - 1)
    return spare * SHARE[justify], gap


_ARRANGERS: dict[str, Callable[..., Arranged]] = {
    "row": Measurer._row,
    "column": Measurer._column,
    "stack": Measurer._stack,
    "wrap": Measurer._wrap,
}
