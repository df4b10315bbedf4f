"""The first half of layout: how large each widget is, and where its children go."""

from collections.abc import Callable
from typing import Any

from phoneworld.language import translate
from phoneworld.ui.display import Block
from phoneworld.ui.look import Look
from phoneworld.ui.text import BASELINE, LINE_HEIGHT, break_lines, tail
from phoneworld.ui.widgets import At, Bitmap, Box, Emoji, Icon, Lines, List, Sticky, Strip, Text, Tile, Widget, edges

UNBOUNDED = 100_000.0

Sized = tuple[Any, float, float, Any]
"""A widget, its width and height with margins, and its inside: placed children, lines of text or a block."""
Children = list[tuple[float, float, Sized]]
Arranged = tuple[float, float, Children]

_SHARE = {"start": 0.0, "center": 0.5, "end": 1.0, "stretch": 0.0, "baseline": 0.0, "between": 0.0}


class Measurer:
    def __init__(self, look: Look, lay_tile: Callable[[Tile, float, bool], Block]) -> None:
        self._locale = look.locale
        self._font_scale = look.font_scale
        self._lay_tile = lay_tile

    def measure(self, widget: Any, room: float, fill: bool, height: float | None = None) -> Sized:
        """`room` is the most width there is, `fill` says to take all of it, and `height` is imposed if given."""
        kind = type(widget)
        if kind is Text:
            size = widget.size * self._font_scale
            text = widget.text if type(widget.text) is str else translate(widget.text, self._locale)
            lines = break_lines(
                tail(text, size, room) if widget.keep_end else text, size, widget.bold, room, widget.lines
            )
            width = room if fill else lines[0][1] if len(lines) == 1 else max(line[1] for line in lines)
            return widget, width, len(lines) * size * LINE_HEIGHT, lines
        if kind is Box:
            return self._box(widget, room, fill, height)
        if kind is Icon or kind is Emoji:
            return widget, widget.size, widget.size, None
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
        if kind is At or kind is Sticky:
            raise ValueError(f"{kind.__name__} belongs directly in a {'Stack' if kind is At else 'List'}")
        raise TypeError(f"{widget!r} is not a widget")

    def _box(self, box: Box, room: float, fill: bool, height: float | None) -> Sized:
        axis, children, w, h, _, pad, margin = box[:7]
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
        inner_room = max(room - around_x - pad_x, 0.0)
        inner_height = None if height is None else max(height - around_y - pad_y, 0.0)
        used_w, used_h, placed = 0.0, 0.0, None
        if children:
            used_w, used_h, placed = _ARRANGERS[axis](self, box, inner_room, fill, inner_height)
        outer_h = used_h + around_y + pad_y if height is None else height
        return box, room if fill else used_w + around_x + pad_x, outer_h, placed

    def _row(self, box: Box, room: float, fill: bool, height: float | None) -> Arranged:
        children, measure = box.children, self.measure
        imposed = height if box.align == "stretch" else None
        left = room - box.gap * (len(children) - 1)
        sizes: list[Any] = [None] * len(children)
        texts, flexible, flex_total = [], [], 0.0
        for place, child in enumerate(children):
            if flex := getattr(child, "flex", 0):
                flexible.append((place, flex))
                flex_total += flex
            elif type(child) is Text:
                texts.append(place)
            else:
                sizes[place] = size = measure(child, left if left > 0 else 0.0, False, imposed)
                left -= size[1]
        # Text comes second, so that a long name gives way to the badge after it.
        for place in texts:
            sizes[place] = size = measure(children[place], left if left > 0 else 0.0, False)
            left -= size[1]
        if flexible:
            for place, flex in flexible:
                sizes[place] = measure(children[place], max(left, 0.0) * flex / flex_total, True, imposed)
            left = min(left, 0.0)
        tallest = max([size[2] for size in sizes]) if height is None else height
        if box.align == "stretch" and height is None:
            sizes = [size if size[2] == tallest else measure(size[0], size[1], True, tallest) for size in sizes]
        x, gap = _spread(box, left if fill else 0.0, len(sizes))
        share, placed = _SHARE[box.align], []
        for size in sizes:
            placed.append((x, (tallest - size[2]) * share, size))
            x += size[1] + gap
        if box.align == "baseline":
            drops = [self._baseline(size) for size in sizes]
            placed = [(x, max(drops) - drop, size) for (x, _, size), drop in zip(placed, drops, strict=True)]
        return room - left, tallest, placed

    def _baseline(self, size: Sized) -> float:
        if type(size[0]) is Text:
            return float(size[0].size * self._font_scale * BASELINE)
        if type(size[0]) is Box and size[3]:
            _, y, first = size[3][0]
            return float(edges(size[0].margin)[1] + edges(size[0].pad)[1] + y + self._baseline(first))
        return size[2] * 0.85

    def _column(self, box: Box, room: float, fill: bool, height: float | None) -> Arranged:
        children, measure = box.children, self.measure
        stretch = box.align == "stretch"
        used = box.gap * (len(children) - 1)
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
                size or measure(child, room, fill and stretch, unit * child.flex)  # type: ignore[union-attr]
                for size, child in zip(sizes, children, strict=True)
            ]
        widest = room if fill else max([size[1] for size in sizes])
        if stretch and not fill:
            sizes = [size if size[1] == widest else measure(size[0], widest, True, size[2]) for size in sizes]
        y, gap = _spread(box, 0.0 if height is None else height - used, len(sizes))
        share, placed = _SHARE[box.align], []
        for size in sizes:
            placed.append(((widest - size[1]) * share, y, size))
            y += size[2] + gap
        return widest, used, placed

    def _stack(self, box: Box, room: float, fill: bool, height: float | None) -> Arranged:
        placed: Children = []
        layers: tuple[Widget, ...] = box.children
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

    def _wrap(self, box: Box, room: float, fill: bool, height: float | None) -> Arranged:
        """With a fixed height, children that do not fit are left out."""
        x = y = line_height = widest = 0.0
        placed: Children = []
        for child in box.children:
            size = self.measure(child, room, False)
            if x and x + size[1] > room:
                if height is not None and y + line_height + box.gap + size[2] > height:
                    break
                x, y, line_height = 0.0, y + line_height + box.gap, 0.0
            placed.append((x, y, size))
            widest, line_height = max(widest, x + size[1]), max(line_height, size[2])
            x += size[1] + box.gap
        return widest, y + line_height, placed


def _spread(box: Box, spare: float, count: int) -> tuple[float, float]:
    """Where the first child starts, and the gap after each."""
    if box.justify == "between" and count > 1 and spare > 0:
        return 0.0, box.gap + spare / (count - 1)
    return spare * _SHARE[box.justify], box.gap


_ARRANGERS = {"row": Measurer._row, "column": Measurer._column, "stack": Measurer._stack, "wrap": Measurer._wrap}
