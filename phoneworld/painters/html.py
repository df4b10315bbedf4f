"""The display list as HTML, on the same pixels as the raster painter. It needs only the files of `html_assets`."""

from base64 import b64encode
from collections.abc import Iterable, Iterator
from functools import lru_cache
from html import escape
from io import BytesIO
from math import ceil, floor

import numpy as np
from PIL import Image

from phoneworld.device import Pixels
from phoneworld.elements import Element
from phoneworld.painters import pictures, sprites
from phoneworld.painters.html_controls import controls_html
from phoneworld.painters.pixels import draw_sprite
from phoneworld.painters.sprites import ICON_BASELINE
from phoneworld.storage.cache import ByteCache
from phoneworld.ui.assets import emoji_file, icon_char
from phoneworld.ui.display import NUDGE, Display, Op, Photographs, Placed, Run, Shape, border_width
from phoneworld.ui.look import rgba
from phoneworld.ui.text import BASELINE
from phoneworld.ui.widgets import Artwork, Bitmap, Emoji, Fill, Gradient, Icon, Lines, QrCode

_BITMAPS = ByteCache[object, str](len, 32 * 2**20)


def paint_html(display: Display, size: tuple[int, int]) -> str:
    """One `div` of that size in CSS pixels."""
    marks = _Marks(size[0] / display.root.w, display.pack)
    return _screen("".join(marks.html(display.root.ops)), display.elements(), size)


def screenshot_html(screenshot: Pixels, elements: Iterable[Element]) -> str:
    """The same for a phone that has no display list."""
    height, width, _ = screenshot.shape
    return _screen(f'<img alt="" src="{_png_url(screenshot)}">', elements, (width, height))


def _screen(marks: str, elements: Iterable[Element], size: tuple[int, int]) -> str:
    # Marks include text that is covered or scrolled away, so a screen reader gets only the controls.
    return (
        f'<div class="pw-screen" lang="zh-Hans" style="width:{size[0]}px;height:{size[1]}px">'
        f'<div class="pw-marks" aria-hidden="true">{marks}</div>{controls_html(elements, size)}</div>'
    )


class _Marks:
    def __init__(self, scale: float, pack: Photographs | None) -> None:
        self._scale, self._pack = scale, pack

    def _pixel(self, dp: float) -> int:
        return floor(dp * self._scale + NUDGE)

    def html(self, ops: Iterable[Op]) -> Iterator[str]:
        scale = self._scale
        for mark, x, y, w, h in ops:
            left, top = self._pixel(x), self._pixel(y)
            at = f"left:{left}px;top:{top}px"
            if isinstance(mark, Placed):
                yield from self._block(mark, left, top)
            elif isinstance(mark, Run):
                pixels = round(mark.size * scale * 4) / 4
                yield _glyphs(mark.text, "pw-text" + " pw-bold" * mark.bold, at, pixels, BASELINE, mark.color)
            elif isinstance(mark, Icon):
                yield _glyphs(icon_char(mark.name), "pw-icon", at, round(mark.size * scale), ICON_BASELINE, mark.color)
            elif isinstance(mark, Emoji):
                sprite = sprites.EMOJIS[mark.char, round(mark.size * scale)]  # not all are square
                box = _box(left, top, sprite.width, sprite.height)
                yield f'<img alt="{escape(mark.char)}" style="{box}" src="{_emoji_url(mark.char)}">'
            elif w > 0 and h > 0:
                yield self._area(mark, left, top, self._pixel(x + w) - left or 1, self._pixel(y + h) - top or 1)

    def _block(self, placed: Placed, left: int, top: int) -> Iterator[str]:
        block, clip = placed
        if clip:
            x, y, right, bottom = map(self._pixel, clip)
            yield f'<div class="pw-clip" style="{_box(x, y, right - x, bottom - y)}">'
            left, top = left - x, top - y
        box = _box(left, top, ceil(block.w * self._scale - NUDGE), ceil(block.h * self._scale - NUDGE))
        yield f'<div class="pw-clip" style="{box};background:{_css(block.bg)}">' if block.bg else f'<div style="{box}">'
        yield from self.html(block.ops)
        yield "</div></div>" if clip else "</div>"

    def _area(
        self, mark: Shape | Artwork | QrCode | Bitmap | Lines, left: int, top: int, width: int, height: int
    ) -> str:
        box, scale = _box(left, top, width, height), self._scale
        if isinstance(mark, Bitmap | QrCode):
            return f'<img alt="" style="{box}" src="{_bitmap_url(mark, width, height)}">'
        if isinstance(mark, Lines):
            paths = [[f"{x * scale:g} {y * scale:g}" for x, y in path] for path in mark.paths if path]
            course = "".join(f"M{points[0]}L{' '.join(points)}" for points in paths)
            pen = f'stroke="{_css(mark.color[:7])}" stroke-width="{mark.width * scale:g}" stroke-linecap="round"'
            return f'<svg style="{box}"><path d="{course}" {pen} stroke-linejoin="round" fill="none"/></svg>'
        if mark.radius:
            radii = mark.radius if isinstance(mark.radius, tuple) else (mark.radius,)
            box += ";border-radius:" + " ".join(f"{min(round(r * scale), width // 2, height // 2)}px" for r in radii)
        if isinstance(mark, Artwork):
            url = _BITMAPS.get((mark, width, height, self._pack), _artwork_url, mark, width, height, self._pack)
            return f'<img alt="" style="{box}" src="{url}">'
        if mark.border:
            box += f";border:{border_width(scale)}px solid {_css(mark.border)}"
        return f'<div style="{box};background:{_css(mark.fill)}"></div>'


def _box(left: int, top: int, width: int, height: int) -> str:
    return f"left:{left}px;top:{top}px;width:{width}px;height:{height}px"


def _glyphs(text: str, classes: str, at: str, pixels: float, baseline: float, color: str) -> str:
    style = f"{at};font-size:{pixels:g}px;--baseline:{round(pixels * baseline)}px;color:{_css(color[:7])}"
    return f'<span class="{classes}" style="{style}">{escape(text)}</span>'


@lru_cache(maxsize=4096)
def _css(fill: Fill) -> str:
    """Written afresh from numbers, since an imported app's colours come from a file."""
    if isinstance(fill, Gradient):
        return f"linear-gradient({90 if fill.horizontal else 180}deg,{_css(fill.start[:7])},{_css(fill.end[:7])})"
    return "#" + bytes(rgba(fill)).hex()


def _png_url(pixels: Pixels) -> str:
    buffer = BytesIO()
    Image.fromarray(pixels).save(buffer, "PNG", compress_level=1)
    return "data:image/png;base64," + b64encode(buffer.getvalue()).decode()


def _bitmap_url(bitmap: Bitmap | QrCode, width: int, height: int) -> str:
    """Only the part that shows goes to the browser, and never a path."""
    return _BITMAPS.get(
        (bitmap, width, height), lambda: _png_url(sprites.stretched(bitmap, width, height, 1, 1).colors)
    )


def _artwork_url(art: Artwork, width: int, height: int, pack: Photographs | None) -> str:
    pixels = np.empty((height, width, 3), np.uint8)
    for sprite, x, y in pictures.layers(art, width, height, pack):
        draw_sprite(pixels, sprite, x, y, "", (0, 0, width, height))
    return _png_url(pixels)


@lru_cache(maxsize=512)
def _emoji_url(char: str) -> str:
    if (file := emoji_file(char)) is None:
        raise ValueError(f"there is no picture for {char!r}")
    return "data:image/svg+xml;base64," + b64encode(file.read_bytes()).decode()
