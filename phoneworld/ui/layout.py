"""The second half of layout: measured widgets become a display list. Tiles are cached by value."""

from collections.abc import Mapping
from math import ceil
from typing import NamedTuple

from phoneworld.cache import ByteCache
from phoneworld.language import translate
from phoneworld.ui.display import Area, Block, Control, Placed, Run, Shape
from phoneworld.ui.look import Look, is_pale, lightened_ink, palette, themed_color, themed_fill
from phoneworld.ui.measure import Measurer, Sized
from phoneworld.ui.scrolling import TOP, Position, Rows, Scroller
from phoneworld.ui.text import EMOJI_WIDTH, LINE_HEIGHT, pieces, text_width
from phoneworld.ui.visibility import clipped, shifted, uncovered
from phoneworld.ui.widgets import IGNORE, Box, Emoji, Icon, Lines, List, Strip, Text, Tile, Widget, edges

_BLOCKS: ByteCache[Block] = ByteCache(32 * 2**20)
_BYTES_PER_OP = 1100
"""Measured: an op with its share of the widgets in the key and of the nodes."""
_ALIGN = {"start": 0.0, "center": 0.5, "end": 1.0}
_new = tuple.__new__


class Ground(NamedTuple):
    """What a widget is drawn on."""

    pale: bool = True
    color: str | None = None
    """Set where the surface is one flat colour within `area`, which lets the painter copy instead of blend."""
    area: Area = (0, 0, 0, 0)

    def under(self, left: float, top: float, right: float, bottom: float) -> str | None:
        x, y, r, b = self.area
        return self.color if x <= left and y <= top and right <= r and bottom <= b else None


class Layout:
    """Lays out one screen, given its scroll positions."""

    def __init__(self, look: Look, scrolls: Mapping[str, Position]) -> None:
        self._look = look
        self._scrolls = scrolls
        self._dark = look.theme == "dark"
        self._palette = palette(look.accent)

    def block(self, widget: Widget, width: float, height: float) -> Block:
        block = Block(width, height, None)
        self._emit(block, Measurer(self._look, self._tile).measure(widget, width, True, height), 0, 0, Ground())
        block.nodes = clipped(block.nodes, (0, 0, width, height))
        return block

    def _tile(self, tile: Tile, room: float, fill: bool) -> Block:
        key = (tile, room, fill, self._look)
        try:
            block = _BLOCKS.get(key)
        except TypeError:  # it holds a List, whose rows are not a value
            return self._lay_tile(tile, room, fill)
        if block is None:
            block = self._lay_tile(tile, room, fill)
            return _BLOCKS.put(key, block, _BYTES_PER_OP * (len(block.ops) + 1))
        if block.scrolls and any(self._scrolls.get(name) != position for name, position in block.scrolls):
            return self._lay_tile(tile, room, fill)
        return block

    def _lay_tile(self, tile: Tile, room: float, fill: bool) -> Block:
        sized = Measurer(self._look, self._tile).measure(tile.child, room, fill)
        own = tile.bg and self._palette.get(tile.bg, tile.bg)
        bg = own and themed_color(own, self._look.theme)
        block = Block(sized[1], ceil(sized[2] - 1e-6), bg)
        area = (0, 0, block.w, block.h)
        # The child gets the rounded-up height too, or a hairline of the page would show under a coloured one.
        self._emit(
            block,
            (*sized[:2], block.h, sized[3]) if type(tile.child) is Box else sized,
            0,
            0,
            Ground(not own or is_pale(own), bg, area),
        )
        if bg:
            block.covers, block.nodes = [area], clipped(block.nodes, area)
        return block

    def _emit(self, out: Block, sized: Sized, x: float, y: float, ground: Ground) -> None:
        widget, w, h, inside = sized
        kind = type(widget)
        if kind is Box:
            self._box(out, sized, x, y, ground)
        elif kind is Text:
            self._text(out, sized, x, y, ground)
        elif kind is Tile:
            place(out, inside, x, y)
        elif kind is List:
            self._list(out, widget, x, y, w, h)
        elif kind is Strip:
            self._strip(out, widget, inside, (x, y, x + w, y + h))
        else:
            if (kind is Icon or kind is Lines) and (color := self._ink(widget.color, ground)) is not widget.color:
                widget = widget._replace(color=color)
            out.ops.append((widget, x, y, w, h, ground.under(x, y, x + w, y + h)))

    def _ink(self, color: str, ground: Ground) -> str:
        color = self._palette.get(color, color)
        return lightened_ink(color) if self._dark and ground.pale else color

    def _text(self, out: Block, sized: Sized, x: float, y: float, ground: Ground) -> None:
        (words, size, color, bold, _, align, _, strike, _), room, height, lines = sized
        size *= self._look.font_scale
        color = self._ink(color, ground)
        step, share, top, widest = size * LINE_HEIGHT, _ALIGN[align], y, 0.0
        for text, width in lines:
            left = x + (room - width) * share
            under = ground.under(left, top + size * 0.1, left + width, top + size * 1.3)
            if (parts := pieces(text)) is None:
                out.ops.append((_new(Run, (text, size, color, bold)), left, top, width, step, under))
            else:
                _mixed_line(out, parts, Run(text, size, color, bold), left, top, under)
            if strike:
                out.ops.append((Shape(color, 0), left, top + step / 2, width, 0.6, None))
            top, widest = top + step, width if width > widest else widest
        if widest:
            left = x + (room - widest) * share
            whole = words if type(words) is str else translate(words, self._look.locale)
            control = _new(Control, ("text", whole, (), None, None, None, None))
            out.nodes.append((left, y, left + widest, y + height, control))

    def _box(self, out: Block, sized: Sized, x: float, y: float, ground: Ground) -> None:
        box, w, h, children = sized
        pad, margin, _, _, _, bg, radius, border, on_tap, on_long_press, on_swipe, role, label, _ = box[5:]
        if margin:
            left, top, right, bottom = edges(margin)
            x, y, w, h = x + left, y + top, w - left - right, h - top - bottom
        area = (x, y, x + w, y + h)
        if bg or border:
            ground = self._shape(out, Shape(bg or "#ffffff", radius, border), area, ground)
        first_node, first_cover = len(out.nodes), len(out.covers)
        if children:
            if pad:
                left, top, _, _ = edges(pad)
                x, y = x + left, y + top
            if box.axis == "stack":
                self._layers(out, children, x, y, ground)
            else:
                for dx, dy, child in children:
                    self._emit(out, child, x + dx, y + dy, ground)
        if bg or border:
            out.covers[first_cover:] = [area]
        if (on_tap or on_long_press or on_swipe or role or label) and w > 0 and h > 0:
            self._control(out, box, area, first_node)

    def _shape(self, out: Block, shape: Shape, area: Area, ground: Ground) -> Ground:
        (fill, radius, border), (x, y, right, bottom) = shape, area
        fill = self._palette.get(fill, fill)
        shown = fill if self._look.theme == "light" else themed_fill(fill, self._look.theme)
        if border:
            border = themed_color(self._palette.get(border, border), self._look.theme)
        out.ops.append(
            (_new(Shape, (shown, radius, border)), x, y, right - x, bottom - y, ground.under(x, y, right, bottom))
        )
        pale = self._dark and is_pale(fill)
        if type(shown) is not str or len(shown) > 7:
            return Ground(pale)
        if radius or border:
            # The widest rectangle that the rounded corners leave whole.
            most = min(max(radius) if isinstance(radius, tuple) else radius, (right - x) / 2, (bottom - y) / 2)
            inset = most * 0.3 + (1.2 if border else 0.5)
            area = (x + inset, y + inset, right - inset, bottom - inset)
        return _new(Ground, (pale, shown, area))

    def _layers(self, out: Block, layers: list[tuple[float, float, Sized]], x: float, y: float, ground: Ground) -> None:
        first_node = len(out.nodes)
        for depth, (dx, dy, layer) in enumerate(layers):
            own_node, own_cover = len(out.nodes), len(out.covers)
            self._emit(out, layer, x + dx, y + dy, ground)
            if depth == 0:
                base = layer[0].bg if type(layer[0]) is Box else None
                ground = Ground(is_pale(self._palette.get(base, base)) if base else ground.pale)
            elif own_node > first_node and len(out.covers) > own_cover:
                below = out.nodes[first_node:own_node]
                for cover in out.covers[own_cover:]:
                    below = uncovered(below, cover)
                out.nodes[first_node:own_node] = below

    def _control(self, out: Block, box: Box, area: Area, first_node: int) -> None:
        """Puts the box before its children in the UI tree, in place of the text that names it."""
        inner = out.nodes[first_node:]
        on_tap, on_long_press = box.on_tap, box.on_long_press
        role = box.role or (
            "" if on_tap == IGNORE else "button" if on_tap or on_long_press else "text" if box.label else ""
        )
        text = "" if box.label is None else translate(box.label, self._look.locale)
        if role in ("text", "input") and box.label is not None:
            inner = [node for node in inner if node[4].role != "text"]
        elif role:
            for place, node in enumerate(inner):
                if node[4].role == "text" and (box.label is None or node[4].text == text):
                    text = inner.pop(place)[4].text
                    break
        if "disabled" in box.flags:
            on_tap = on_long_press = None
        control = _new(Control, (role, text, box.flags, on_tap, on_long_press, box.on_swipe, None))
        out.nodes[first_node:] = [(*area, control), *inner]

    def _list(self, out: Block, widget: List, x: float, y: float, w: float, h: float) -> None:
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
            out.ops.append((Shape(themed_color(bg, self._look.theme), 0), x, y, w, h, None))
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

    def _strip(self, out: Block, widget: Strip, block: Block, area: Area) -> None:
        stored, room = self._scrolls.get(widget.key), area[2] - area[0]
        scroller = Scroller(widget.key, True, room, 1, lambda _: block.w, stored or TOP, block.nodes)
        position = scroller.moved(0)
        out.scrolls.append((widget.key, stored))
        if block.w > room:
            out.nodes.append((*area, Control("list", scroller=scroller._replace(position=position))))
        place(out, block, area[0] - position[1], area[1], area)


def place(out: Block, block: Block, x: float, y: float, clip: Area | None = None) -> None:
    """Draws a finished block into another."""
    out.ops.append((_new(Placed, (block, clip)), x, y, block.w, block.h, None))
    nodes = shifted(block.nodes, x, y)
    if clip and (x < clip[0] or y < clip[1] or x + block.w > clip[2] or y + block.h > clip[3] or not block.bg):
        nodes = clipped(nodes, clip)
    out.nodes += nodes
    out.scrolls += block.scrolls
    if not clip:
        out.covers += [(left + x, top + y, right + x, bottom + y) for left, top, right, bottom in block.covers]


def _mixed_line(out: Block, parts: list[tuple[str, bool]], run: Run, x: float, y: float, under: str | None) -> None:
    for text, emoji in parts:
        width = text_width(text, run.size, run.bold)
        if emoji:
            left, top = x + run.size * (EMOJI_WIDTH - 1) / 2, y + run.size * (LINE_HEIGHT - 1) / 2
            out.ops.append((Emoji(text, run.size), left, top, run.size, run.size, under))
        else:
            out.ops.append((run._replace(text=text), x, y, width, run.size * LINE_HEIGHT, under))
        x += width
