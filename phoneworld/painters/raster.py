"""The default painter. Most of a frame is copied: from cached tiles, or from marks already drawn on their ground."""

from math import ceil, floor
from typing import Any

import numpy as np

from phoneworld.cache import ByteCache
from phoneworld.device import Pixels
from phoneworld.painters import sprites
from phoneworld.painters.pixels import (
    Veil,
    color_row,
    draw_sprite,
    draw_veil,
    fill,
    fill_rounded,
    fill_rounded_on_ground,
    flat,
    on_ground,
    sprite_veil,
)
from phoneworld.painters.sprites import Sprite
from phoneworld.ui.display import Block, Display, Op, Placed, Run, Shape, border_width
from phoneworld.ui.widgets import Bitmap, Emoji, Icon

PixelBox = tuple[int, int, int, int]
Stamp = tuple[Pixels, int, int]

_TILES: ByteCache[Pixels] = ByteCache(128 * 2**20)
_STAMPS: ByteCache[Stamp] = ByteCache(128 * 2**20)
_VEILS: ByteCache[tuple[Veil, int, int]] = ByteCache(32 * 2**20)
_ENTRY_BYTES = 600
LARGE = 40_000
NUDGE = 1e-4
"""Added before rounding down, so that an edge that is whole on paper never lands a pixel short."""


class RasterPainter:
    def __init__(self, size: tuple[int, int], cached: bool = True) -> None:
        """With `cached` off, no tile or stamp is used and everything is blended afresh. The pixels are the same."""
        self._size = size
        self._cached = cached

    def paint(self, display: Display, out: Pixels | None = None) -> Pixels:
        width, height = self._size
        frame = np.empty((height, width, 3), np.uint8) if out is None else out
        _Canvas(frame, width / display.root.w, self._cached).draw_over(display.root, "#ffffff")
        return frame

    def close(self) -> None:
        pass


class _Canvas:
    __slots__ = ("cached", "pixels", "scale")

    def __init__(self, pixels: Pixels, scale: float, cached: bool) -> None:
        self.pixels, self.scale, self.cached = pixels, scale, cached

    def draw_over(self, block: Block, bg: str) -> None:
        """Draws a whole screen. Backgrounds are filled only in the rows that nothing opaque takes later."""
        height, width, _ = self.pixels.shape
        whole, scale = (0, 0, width, height), self.scale
        ops: list[Op] = [(Shape(bg, 0), 0, 0, block.w + 1, block.h + 1, None), *block.ops]
        free, rows_to_fill = [(0, height)], {}
        for index in range(len(ops) - 1, -1, -1) if self.cached else ():
            mark, x, y, w, h, _ = ops[index]
            if x > 0 or w < block.w:
                continue
            top = floor(y * scale + NUDGE)
            if type(mark) is Placed and mark.block.bg:
                _, upper, _, lower = self._clip(mark, 0, 0, whole)
                top, bottom = max(top, upper), min(top + ceil(h * scale - NUDGE), lower)
            elif (
                type(mark) is Shape
                and type(mark.fill) is str
                and len(mark.fill) == 7
                and not (mark.radius or mark.border)
            ):
                bottom = max(floor((y + h) * scale + NUDGE), top + (h > 0))
                rows_to_fill[index] = [(max(a, top), min(b, bottom)) for a, b in free if a < bottom and b > top]
            else:
                continue
            if top < bottom:
                free = [(a, b) for a0, b0 in free for a, b in ((a0, min(b0, top)), (max(a0, bottom), b0)) if a < b]
        for index, op in enumerate(ops):
            if index in rows_to_fill:
                for top, bottom in rows_to_fill[index]:
                    self.pixels[top:bottom] = color_row(op[0].fill, width)  # type: ignore[union-attr]
            else:
                self.draw((op,), 0, 0, whole)

    def draw(self, ops: Any, origin_x: int, origin_y: int, clip: PixelBox) -> None:
        scale, cached = self.scale, self.cached
        for mark, x, y, w, h, ground in ops:
            left, top = origin_x + floor(x * scale + NUDGE), origin_y + floor(y * scale + NUDGE)
            kind = type(mark)
            if kind is Placed:
                self._place(mark.block, left, top, self._clip(mark, origin_x, origin_y, clip))
                continue
            width = height = 0
            if kind is not Run and kind is not Icon and kind is not Emoji:
                if w <= 0 or h <= 0:
                    continue
                width = origin_x + floor((x + w) * scale + NUDGE) - left or 1
                height = origin_y + floor((y + h) * scale + NUDGE) - top or 1
                if kind is Bitmap:
                    self._copy(sprites.bitmap(mark, width, height), left, top, clip)
                    continue
                if kind is Shape and not mark[1] and not mark[2] and type(mark[0]) is str:
                    if (area := _overlap(clip, (left, top, left + width, top + height))) is not None:
                        fill(self.pixels[area[1] : area[3], area[0] : area[2]], mark[0])
                    continue
            if left > clip[2] + 8 or top > clip[3] + 8:
                continue
            if (
                cached
                and width * height > LARGE
                and kind is Shape
                and self._card(mark, ground, left, top, width, height, clip)
            ):
                continue
            if cached and ground:
                key = (mark, ground, scale, width, height)
                pixels, dx, dy = _STAMPS.get(key) or self._stamp(key, mark, ground, width, height)
                self._copy(pixels, left + dx, top + dy, clip)
            elif not cached or kind is Shape or not self._veil(mark, left, top, width, height, clip):
                self._blend(mark, ground, left, top, width, height, clip)

    def _card(
        self, shape: Shape, ground: str | None, left: int, top: int, width: int, height: int, clip: PixelBox
    ) -> bool:
        """Fills a large flat shape in place, which is quicker than copying it and spares the cache."""
        color, box = shape.fill, (left, top, left + width, top + height)
        if not ground or shape.border or type(color) is not str or len(color) > 7 or _overlap(clip, box) != box:
            return False
        fill_rounded_on_ground(self.pixels[top : box[3], left : box[2]], color, self._radii(shape), ground)
        return True

    def _veil(self, mark: Any, left: int, top: int, width: int, height: int, clip: PixelBox) -> bool:
        """Blends a mark that has no flat ground, such as the status bar's clock, from its cached weights."""
        key = (mark, self.scale, width, height)
        if (entry := _VEILS.get(key)) is None:
            sprite, color = self._sprite(mark, width, height)
            entry = _VEILS.put(
                key, (sprite_veil(sprite, color), sprite.left, sprite.top), sprite.alpha.size * 12 + _ENTRY_BYTES
            )
        veil, dx, dy = entry
        box = (left + dx, top + dy, left + dx + veil[0].shape[1], top + dy + veil[0].shape[0])
        if whole := _overlap(clip, box) == box:
            draw_veil(self.pixels[box[1] : box[3], box[0] : box[2]], veil)
        return whole

    def _clip(self, mark: Placed, origin_x: int, origin_y: int, clip: PixelBox) -> PixelBox:
        if mark.clip is None:
            return clip
        left, top, right, bottom = (floor(edge * self.scale + NUDGE) for edge in mark.clip)
        return _overlap(clip, (origin_x + left, origin_y + top, origin_x + right, origin_y + bottom)) or (0, 0, 0, 0)

    def _place(self, block: Block, left: int, top: int, clip: PixelBox) -> None:
        if block.bg is None:
            self.draw(block.ops, left, top, clip)
            return
        key = (block, self.scale)
        tile = _TILES.get(key) if self.cached else None
        if tile is None:
            width, height = ceil(block.w * self.scale - NUDGE), ceil(block.h * self.scale - NUDGE)
            tile = flat(block.bg, height, width)
            _Canvas(tile, self.scale, self.cached).draw(block.ops, 0, 0, (0, 0, width, height))
            if self.cached:
                _TILES.put(key, tile, tile.nbytes + _ENTRY_BYTES * (len(block.ops) + 1))
        self._copy(tile, left, top, clip)

    def _copy(self, source: Pixels, left: int, top: int, clip: PixelBox) -> None:
        height, width, _ = source.shape
        right, bottom = left + width, top + height
        if left >= clip[0] and top >= clip[1] and right <= clip[2] and bottom <= clip[3]:
            self.pixels[top:bottom, left:right] = source
        elif (area := _overlap(clip, (left, top, right, bottom))) is not None:
            x, y, r, b = area
            self.pixels[y:b, x:r] = source[y - top : b - top, x - left : r - left]

    def _sprite(self, mark: Any, width: int, height: int) -> tuple[Sprite, str]:
        kind, scale = type(mark), self.scale
        if kind is Run:
            return sprites.text_line(mark.text, round(mark.size * scale * 4) / 4, mark.bold), mark.color
        if kind is Icon:
            return sprites.icon(mark.name, round(mark.size * scale)), mark.color
        if kind is Emoji:
            return sprites.emoji(mark.char, round(mark.size * scale)), ""
        return sprites.lines(mark, width, height, scale), mark.color

    def _radii(self, shape: Shape) -> list[int]:
        if isinstance(shape.radius, tuple):
            return [round(radius * self.scale) for radius in shape.radius]
        return [round(shape.radius * self.scale)] * 4

    def _fill_shape(self, target: Pixels, shape: Shape) -> None:
        radii = self._radii(shape)
        if shape.border:
            fill_rounded(target, shape.border, radii)
            line = border_width(self.scale)
            target, radii = target[line:-line, line:-line], [max(radius - line, 0) for radius in radii]
        if target.size:
            fill_rounded(target, shape.fill, radii)

    def _stamp(self, key: object, mark: Any, ground: str, width: int, height: int) -> Stamp:
        if type(mark) is Shape:
            stamp = (flat(ground, height, width), 0, 0)
            self._fill_shape(stamp[0], mark)
        else:
            sprite, color = self._sprite(mark, width, height)
            stamp = (on_ground(sprite, color, ground), sprite.left, sprite.top)
        return _STAMPS.put(key, stamp, stamp[0].nbytes + _ENTRY_BYTES)

    def _blend(
        self, mark: Any, ground: str | None, left: int, top: int, width: int, height: int, clip: PixelBox
    ) -> None:
        sprite, color = (None, "") if type(mark) is Shape else self._sprite(mark, width, height)
        if sprite is not None:
            left, top, (height, width) = left + sprite.left, top + sprite.top, sprite.alpha.shape
        box = (left, top, left + width, top + height)
        if (area := _overlap(clip, box)) is None:
            return
        x, y, r, b = area
        target = self.pixels[y:b, x:r]
        # A mark that is cut off is drawn whole, on a copy of the part that shows.
        patch = target if area == box else np.zeros((height, width, 3), np.uint8)
        shown = patch[y - top : b - top, x - left : r - left]
        if ground:
            fill(patch, ground)
        elif patch is not target:
            shown[:] = target
        if sprite is None:
            self._fill_shape(patch, mark)
        else:
            draw_sprite(patch, sprite, color)
        if patch is not target:
            target[:] = shown


def _overlap(first: PixelBox, second: PixelBox) -> PixelBox | None:
    left, top = max(first[0], second[0]), max(first[1], second[1])
    right, bottom = min(first[2], second[2]), min(first[3], second[3])
    return (left, top, right, bottom) if left < right and top < bottom else None
