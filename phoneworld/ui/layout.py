"""The second half of layout: measured widgets become a display list. Tiles are cached by value.

Where it was compiled, `native` does the same for boxes, icons and plain text. This file and measure.py are the
reference.
"""

from collections.abc import Mapping
from math import ceil

from phoneworld.language import translate
from phoneworld.storage.cache import ByteCache, untrack
from phoneworld.ui.banners import printed
from phoneworld.ui.coloring import coloring, rounded
from phoneworld.ui.display import Area, Block, Control, Placed, Run, Shape
from phoneworld.ui.look import Look, is_pale, palette, themed_color
from phoneworld.ui.measure import Measurer, Sized
from phoneworld.ui.scrolling import TOP, Position, Rows, Scroller
from phoneworld.ui.text import EMOJI_WIDTH, LINE_HEIGHT, may_be_special, pieces, text_width
from phoneworld.ui.visibility import clipped, shifted, uncovered
from phoneworld.ui.widgets import (
    IGNORE,
    Artwork,
    Bitmap,
    Box,
    Emoji,
    Icon,
    Lines,
    List,
    QrCode,
    Strip,
    Text,
    Tile,
    Widget,
    edges,
)

_BYTES_PER_OP = 1100
"""Measured: an op with its share of the widgets in the key and of the nodes."""
_BLOCKS = ByteCache[object, Block](lambda block: _BYTES_PER_OP * (len(block.ops) + 1), 32 * 2**20)
_ALIGN = {"start": 0.0, "center": 0.5, "end": 1.0}
_new = tuple.__new__


class Layout:
    """Lays out one screen, given its scroll positions."""

    def __init__(self, look: Look, scrolls: Mapping[str, Position]) -> None:
        self._look = look
        self._scrolls = scrolls
        self._palette = palette(look.accent, look.colors)
        self._shapes, self._inks = coloring(look)
        self._measure = Measurer(look, self._tile).measure
        self._setting = (self._measure, look.locale, *coloring(look), look.font_scale, look.bold_from, look.corners)
        """For the native layout, which reads it by position."""

    def block(self, widget: Widget, width: float, height: float) -> Block:
        block = Block(width, height, None)
        lay(self, block, widget, width, True, height, True)
        block.nodes = clipped(block.nodes, (0, 0, width, height))
        return block

    def lay_in_python(
        self, out: Block, widget: Widget, room: float, fill: bool, height: float | None, pale: bool, /
    ) -> tuple[float, float]:
        """Measures the widget and emits it into `out`. Returns its width and height."""
        sized = self._measure(widget, room, fill, height)
        if height is None and type(widget) is Box:
            # A tile's height is rounded up. So is its child's, or a hairline of the page would show under it.
            sized = (widget, sized[1], ceil(sized[2] - 1e-6), sized[3])
        self._emit(out, sized, 0, 0, pale)
        return sized[1], sized[2]

    def _tile(self, tile: Tile, room: float, fill: bool) -> Block:
        # One that holds a List has no hash, since rows are not a value, and so is laid out every time.
        block = _BLOCKS.get((tile, room, fill, self._look), self._lay_tile, tile, room, fill)
        if block.scrolls and any(self._scrolls.get(name) != position for name, position in block.scrolls):
            return self._lay_tile(tile, room, fill)
        return block

    def _lay_tile(self, tile: Tile, room: float, fill: bool) -> Block:
        own = tile.bg and self._palette.get(tile.bg, tile.bg)
        block = Block(0, 0, own and themed_color(own, self._look.theme))
        width, height = lay(self, block, tile.child, room, fill, None, not own or is_pale(own))
        block.w, block.h = width, ceil(height - 1e-6)
        area = (0, 0, block.w, block.h)
        if block.bg:
            block.covers, block.nodes = [area], clipped(block.nodes, area)
        untrack((*block.ops, *block.nodes))
        return block

    def _emit(self, out: Block, sized: Sized, x: float, y: float, pale: bool) -> None:
        """`pale` says that the surface under the widget is one that the dark theme turns dark."""
        _EMITTERS[type(sized[0])](self, out, sized, x, y, pale)

    def _placed(self, out: Block, sized: Sized, x: float, y: float, pale: bool) -> None:
        place(out, sized[3], x, y)

    def _picture(self, out: Block, sized: Sized, x: float, y: float, pale: bool) -> None:
        out.ops.append((sized[0], x, y, sized[1], sized[2]))

    def _artwork(self, out: Block, sized: Sized, x: float, y: float, pale: bool) -> None:
        art, w, h, _ = sized
        if self._look.corners != 1 and art.radius:
            art = art._replace(radius=rounded(art.radius, self._look.corners, min(w, h)))
        out.ops.append((art, x, y, w, h))
        out.covers.append((x, y, x + w, y + h))
        if art.banner or art.headline or art.price:
            out.ops += printed(art, x, y, w, h, self._look.locale)

    def _inked(self, out: Block, sized: Sized, x: float, y: float, pale: bool) -> None:
        widget, w, h, _ = sized
        if (color := self._inks[pale][widget.color]) != widget.color:
            widget = widget._replace(color=color)
        out.ops.append((widget, x, y, w, h))

    def _text(self, out: Block, sized: Sized, x: float, y: float, pale: bool) -> None:
        widget, room, height, lines = sized
        words, size, color, bold, _, align, _, strike = widget[:8]
        size *= self._look.font_scale
        color = self._inks[pale][color]
        step, share, top, widest = size * LINE_HEIGHT, _ALIGN[align], y, 0.0
        for text, width in lines:
            left = x + (room - width) * share
            if not may_be_special(text):
                out.ops.append((_new(Run, (text, size, color, bold)), left, top, width, step))
            else:
                _mixed_line(out, Run(text, size, color, bold), left, top)
            if strike:
                out.ops.append((Shape(color, 0), left, top + step / 2, width, 0.6))
            top, widest = top + step, width if width > widest else widest
        if widest:
            left = x + (room - widest) * share
            whole = words if type(words) is str else translate(words, self._look.locale)
            control = _new(Control, ("text", whole, (), None, None, None, None, False))
            out.nodes.append((left, y, left + widest, y + height, control))

    def _box(self, out: Block, sized: Sized, x: float, y: float, pale: bool) -> None:
        box, w, h, children = sized
        pad, margin, _, _, _, bg, radius, border, on_tap, on_long_press, on_swipe, role, label, _ = box[5:]
        if margin:
            left, top, right, bottom = edges(margin)
            x, y, w, h = x + left, y + top, w - left - right, h - top - bottom
        area = (x, y, x + w, y + h)
        if bg or border:
            across, down = area[2] - x, area[3] - y
            shape, pale = self._shapes[
                bg, radius, border, min(across, down) if radius and self._look.corners != 1 else 0
            ]
            out.ops.append((shape, x, y, across, down))
        first_node, first_cover = len(out.nodes), len(out.covers)
        if children:
            if pad:
                left, top, _, _ = edges(pad)
                x, y = x + left, y + top
            if box.axis == "stack":
                self._layers(out, children, x, y, pale)
            else:
                for dx, dy, child in children:
                    _EMITTERS[type(child[0])](self, out, child, x + dx, y + dy, pale)
        if bg or border:
            out.covers[first_cover:] = [area]
        if (on_tap or on_long_press or on_swipe or role or label) and w > 0 and h > 0:
            self._control(out, box, area, first_node)

    def _layers(self, out: Block, layers: list[tuple[float, float, Sized]], x: float, y: float, pale: bool) -> None:
        first_node = len(out.nodes)
        for depth, (dx, dy, layer) in enumerate(layers):
            own_node, own_cover = len(out.nodes), len(out.covers)
            self._emit(out, layer, x + dx, y + dy, pale)
            if depth == 0:
                base = layer[0].bg if type(layer[0]) is Box else None
                pale = self._shapes[base, 0, None, 0][1] if base else pale
            elif own_node > first_node and len(out.covers) > own_cover:
                self._cover(out, first_node, own_node, own_cover)

    def _cover(self, out: Block, first_node: int, own_node: int, own_cover: int) -> None:
        """Cuts the nodes of a stack's earlier layers down to what its latest leaves in view."""
        below = out.nodes[first_node:own_node]
        for cover in out.covers[own_cover:]:
            below = uncovered(below, cover)
        out.nodes[first_node:own_node] = below

    def _control(self, out: Block, box: Box, area: Area, first_node: int) -> None:
        """Puts the box before its children in the UI tree, in place of the text that names it."""
        inner = out.nodes[first_node:]
        on_tap, on_long_press, on_swipe, role, label, flags = box[13:]
        role = role or ("" if on_tap == IGNORE else "button" if on_tap or on_long_press else "text" if label else "")
        text = "" if label is None else translate(label, self._look.locale)
        if role in ("text", "input") and label is not None:
            inner = [(x, y, r, b, own) for x, y, r, b, own in inner if own.role != "text"]
        elif role:
            for place, (_, _, _, _, own) in enumerate(inner):
                if own.role == "text" and (label is None or own.text == text):
                    text = own.text
                    del inner[place]
                    break
        if "disabled" in flags:
            on_tap = on_long_press = None
        is_icon = role == "button" and len(box.children) == 1 and type(box.children[0]) is Icon
        control = _new(Control, (role, text, flags, on_tap, on_long_press, on_swipe, None, is_icon))
        out.nodes[first_node:] = [(*area, control), *inner]

    def _list(self, out: Block, sized: Sized, x: float, y: float, pale: bool) -> None:
        widget, w, h, _ = sized
        rows, laid, bg = Rows(widget), dict[int, Block](), widget.bg

        def row_block(row: int) -> Block:
            if row not in laid:
                laid[row] = self._tile(_new(Tile, (rows[row], bg)), w, True)
            return laid[row]

        stored = self._scrolls.get(widget.key)
        scroller = Scroller(
            widget.key, False, h, rows.count, lambda row: row_block(row).h, stored or widget.start or TOP
        )
        row, offset = position = TOP if scroller.position is TOP else scroller.moved(0)
        area, top = (x, y, x + w, y + h), y - offset
        out.scrolls.append((widget.key, stored))
        if bg:
            out.ops.append(
                (_new(Shape, (themed_color(self._palette.get(bg, bg), self._look.theme), 0, None)), x, y, w, h)
            )
        first_node, first_cover = len(out.nodes), len(out.covers)
        while row < rows.count and top < y + h:
            place(out, block := row_block(row), x, top, area)
            row, top = row + 1, top + block.h
        if passed := [sticky for sticky in rows.sticky if (sticky, 0) < position]:
            pinned = row_block(passed[-1])
            out.nodes[first_node:] = uncovered(out.nodes[first_node:], (x, y, x + w, y + pinned.h))
            place(out, pinned, x, y, area)
        out.covers[first_cover:] = [area] if bg else []
        if (position != TOP or row < rows.count or top > y + h) and h > 0:
            out.nodes.insert(first_node, (*area, Control("list", scroller=scroller._replace(position=position))))

    def _strip(self, out: Block, sized: Sized, x: float, y: float, pale: bool) -> None:
        widget, w, h, block = sized
        area = (x, y, x + w, y + h)
        stored, room = self._scrolls.get(widget.key), area[2] - area[0]
        scroller = Scroller(widget.key, True, room, 1, lambda _: block.w, stored or TOP, block.nodes)
        position = scroller.moved(0)
        out.scrolls.append((widget.key, stored))
        if block.w > room:
            out.nodes.append((*area, Control("list", scroller=scroller._replace(position=position))))
        place(out, block, area[0] - position[1], area[1], area)


try:
    from phoneworld.ui.native import lay
except ImportError:
    lay = Layout.lay_in_python

_EMITTERS = {
    Box: Layout._box,
    Text: Layout._text,
    Tile: Layout._placed,
    List: Layout._list,
    Strip: Layout._strip,
    Icon: Layout._inked,
    Lines: Layout._inked,
    Emoji: Layout._picture,
    Bitmap: Layout._picture,
    QrCode: Layout._picture,
    Artwork: Layout._artwork,
}


def place(out: Block, block: Block, x: float, y: float, clip: Area | None = None) -> None:
    """Draws a finished block into another."""
    out.ops.append((_new(Placed, (block, clip)), x, y, block.w, block.h))
    nodes = shifted(block.nodes, x, y)
    if clip and (x < clip[0] or y < clip[1] or x + block.w > clip[2] or y + block.h > clip[3] or not block.bg):
        nodes = clipped(nodes, clip)
    out.nodes += nodes
    out.scrolls += block.scrolls
    if not clip:
        out.covers += [(left + x, top + y, right + x, bottom + y) for left, top, right, bottom in block.covers]


def _mixed_line(out: Block, run: Run, x: float, y: float) -> None:
    for text, emoji in pieces(run.text):
        width = text_width(text, run.size, run.bold)
        if emoji:
            left, top = x + run.size * (EMOJI_WIDTH - 1) / 2, y + run.size * (LINE_HEIGHT - 1) / 2
            out.ops.append((Emoji(text, run.size), left, top, run.size, run.size))
        else:
            out.ops.append((run._replace(text=text), x, y, width, run.size * LINE_HEIGHT))
        x += width
