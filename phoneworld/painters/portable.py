"""Paints with NumPy alone, where the native painter could not be compiled. The tests hold that one to these pixels."""

from math import ceil, floor

import numpy as np

from phoneworld.device import Pixels
from phoneworld.painters import pictures, sprites
from phoneworld.painters.pixels import PixelBox, draw_sprite, fill, fill_rounded, flat, overlap, rounded
from phoneworld.painters.sprites import EMOJIS, ICONS, Sprite
from phoneworld.storage.cache import ByteCache
from phoneworld.ui.display import NUDGE, Block, Mark, Photographs, Placed, Run, Shape, border_width
from phoneworld.ui.widgets import Artwork, Bitmap, Emoji, Icon, Lines, QrCode, Radius

_BYTES_PER_BLOCK = 10_000
"""A key keeps its block alive."""
_TILES = ByteCache[object, Pixels](lambda tile: tile.nbytes + _BYTES_PER_BLOCK, 256 * 2**20)
_LINES = ByteCache[object, list[Sprite]](lambda layers: 600 + sum(len(layer.cover) for layer in layers), 32 * 2**20)


def paint(
    root: Block,
    scale: float,
    frame: Pixels,
    pack: Photographs | None = None,
    stretch: float = 1,
    *,
    cached: bool = True,
) -> None:
    """`stretch` multiplies places and heights down the screen, but not the size of letters, icons and corners.

    With `cached` off, every tile is drawn afresh, and text a glyph at a time.
    """
    fill(frame, "#ffffff")
    _Canvas(frame, scale, scale * stretch, pack, cached).draw(root, 0, 0, (0, 0, frame.shape[1], frame.shape[0]))


def _layers(text: str, pixels: float, bold: bool) -> list[Sprite]:
    """A line as a few sprites. A glyph that reaches into an earlier one goes in a layer over that one's."""
    layers: list[list[tuple[int, Sprite]]] = []
    ends: list[int] = []
    for pen, glyph in sprites.glyphs(text, pixels, bold):
        left = pen + glyph.left
        depth = max([place + 1 for place, end in enumerate(ends) if left < end], default=0)
        if depth == len(layers):
            layers.append([])
            ends.append(0)
        layers[depth].append((left, glyph))
        ends[depth] = left + glyph.width
    return list(map(_side_by_side, layers))


def _side_by_side(glyphs: list[tuple[int, Sprite]]) -> Sprite:
    left, right = glyphs[0][0], glyphs[-1][0] + glyphs[-1][1].width
    top, bottom = min(glyph.top for _, glyph in glyphs), max(glyph.top + glyph.height for _, glyph in glyphs)
    cover = np.zeros((bottom - top, right - left), np.uint8)
    for x, glyph in glyphs:
        cover[glyph.top - top : glyph.top - top + glyph.height, x - left : x - left + glyph.width] = glyph.alpha
    return Sprite(cover.tobytes(), b"", right - left, bottom - top, left, top)


class _Canvas:
    def __init__(self, pixels: Pixels, scale: float, down: float, pack: Photographs | None, cached: bool) -> None:
        self.pixels, self.scale, self.down, self.pack, self.cached = pixels, scale, down, pack, cached

    def draw(self, block: Block, origin_x: int, origin_y: int, clip: PixelBox) -> None:
        def place(x: float, y: float) -> tuple[int, int]:
            return origin_x + floor(x * self.scale + NUDGE), origin_y + floor(y * self.down + NUDGE)

        for mark, x, y, w, h in block.ops:
            left, top = place(x, y)
            if isinstance(mark, Placed):
                own = clip
                if (dp := mark.clip) is not None:
                    own = (*place(dp[0], dp[1]), *place(dp[2], dp[3]))
                if shown := overlap(clip, own):
                    (self.draw if mark.block.bg is None else self._tile)(mark.block, left, top, shown)
            elif isinstance(mark, Shape | Artwork | QrCode | Bitmap | Lines):
                right, bottom = place(x + w, y + h)
                box = (left, top, max(right, left + 1), max(bottom, top + 1))
                if w > 0 and h > 0 and (shown := overlap(clip, box)):
                    self._area(mark, box, shown)
            else:
                self._ink(mark, left, top, clip)

    def _tile(self, block: Block, left: int, top: int, clip: PixelBox) -> None:
        width, height = ceil(block.w * self.scale - NUDGE), ceil(block.h * self.down - NUDGE)
        if (shown := overlap(clip, (left, top, left + width, top + height))) is None:
            return

        def painted() -> Pixels:
            pixels = flat(block.bg or "", height, width)
            _Canvas(pixels, self.scale, self.down, self.pack, self.cached).draw(block, 0, 0, (0, 0, width, height))
            return pixels

        tile = _TILES.get((block, self.scale, self.down, self.pack), painted) if self.cached else painted()
        x, y, right, bottom = shown
        self.pixels[y:bottom, x:right] = tile[y - top : bottom - top, x - left : right - left]

    def _ink(self, mark: Mark, left: int, top: int, clip: PixelBox) -> None:
        if isinstance(mark, Run):
            line = (mark.text, mark.size * self.scale, mark.bold)
            if self.cached:
                placed = [(0, layer) for layer in _LINES.get(line, _layers, *line)]
            else:
                placed = list(sprites.glyphs(*line))
            for pen, sprite in placed:
                draw_sprite(self.pixels, sprite, left + pen, top, mark.color, clip)
        elif isinstance(mark, Icon):
            draw_sprite(self.pixels, ICONS[mark.name, round(mark.size * self.scale)], left, top, mark.color, clip)
        elif isinstance(mark, Emoji):
            draw_sprite(self.pixels, EMOJIS[mark.char, round(mark.size * self.scale)], left, top, "", clip)

    def _area(self, mark: Shape | Artwork | QrCode | Bitmap | Lines, box: PixelBox, shown: PixelBox) -> None:
        (left, top), width, height = box[:2], box[2] - box[0], box[3] - box[1]
        if not isinstance(mark, Shape | Artwork):
            sprite = sprites.stretched(mark, width, height, self.scale, self.down)
            draw_sprite(self.pixels, sprite, left, top, mark.color if isinstance(mark, Lines) else "", shown)
            return
        x, y, right, bottom = shown
        target = self.pixels[y:bottom, x:right]
        is_plain = isinstance(mark, Shape) and not (mark.radius or mark.border or isinstance(mark.fill, tuple))
        if shown == box or is_plain:
            self._whole(target, mark)
            return
        # A mark that is cut off is drawn whole, on a copy of the part that shows.
        whole = np.zeros((height, width, 3), np.uint8)
        part = whole[y - top : bottom - top, x - left : right - left]
        part[:] = target
        self._whole(whole, mark)
        target[:] = part

    def _whole(self, target: Pixels, mark: Shape | Artwork) -> None:
        if isinstance(mark, Shape):
            self._shape(target, mark)
            return
        height, width, _ = target.shape
        with rounded(target, self._radii(mark.radius)):
            for sprite, x, y in pictures.layers(mark, width, height, self.pack):
                draw_sprite(target, sprite, x, y, "", (0, 0, width, height))

    def _radii(self, radius: Radius) -> list[int]:
        return [round(corner * self.scale) for corner in (radius if isinstance(radius, tuple) else (radius,) * 4)]

    def _shape(self, target: Pixels, shape: Shape) -> None:
        radii = self._radii(shape.radius)
        if shape.border:
            fill_rounded(target, shape.border, radii)
            line = border_width(self.scale)
            target, radii = target[line:-line, line:-line], [radius - line for radius in radii]
        if target.size:
            fill_rounded(target, shape.fill, radii)
