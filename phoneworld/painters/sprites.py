"""The pixels of single marks: glyphs, icons, pictures, lines and rounded corners. Both raster painters draw these."""

from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import numpy as np
import resvg_py
from PIL import Image, ImageDraw, ImageFont, PngImagePlugin

from phoneworld.device import Pixels
from phoneworld.storage.cache import ByteCache, ByteMemo
from phoneworld.storage.files import read_image
from phoneworld.storage.forking import shared_lock
from phoneworld.ui.assets import emoji_file, font_of, icon_char, icon_font
from phoneworld.ui.text import ADVANCES, BASELINE
from phoneworld.ui.widgets import Bitmap, Lines, QrCode

ICON_BASELINE = 0.875
QUIET_ZONE = 2
"""The white cells around a QR code."""
_CHAR_BITS = 21
_FREETYPE = shared_lock()


class Sprite(NamedTuple):
    """The native painter reads the fields by position."""

    cover: bytes
    """A byte for each pixel, from 0 to 255. Empty where the sprite is opaque."""
    rgb: bytes
    """Empty where it takes the colour of its mark."""
    width: int
    height: int
    left: int = 0
    """With `top`, where it starts relative to its mark."""
    top: int = 0
    advance: float = 0
    """How far a glyph moves the pen."""

    @property
    def alpha(self) -> Pixels:
        return np.frombuffer(self.cover, np.uint8).reshape(self.height, self.width)

    @property
    def colors(self) -> Pixels:
        return np.frombuffer(self.rgb, np.uint8).reshape(self.height, self.width, 3)


def sprite_bytes(sprite: Sprite) -> int:
    return len(sprite.cover) + len(sprite.rgb) + 400


def _rendered(font: ImageFont.FreeTypeFont, char: str, baseline: int, advance: float = 0) -> Sprite:
    with _FREETYPE:
        mask, (left, top) = font.getmask2(char, "L", anchor="ls")
    image = Image.frombytes("L", mask.size, bytes(mask))
    if (ink := image.getbbox()) is None:
        return Sprite(b"", b"", 0, 0, advance=advance)
    image = image.crop(ink)
    return Sprite(image.tobytes(), b"", *image.size, left + ink[0], top + ink[1] + baseline, advance)


def _glyph(key: int) -> Sprite:
    font, code = divmod(key, 1 << _CHAR_BITS)
    char, bold, pixels = chr(code), bool(font & 1), (font >> 1) / 4
    face = font_of(char, max(pixels, 1), bold)
    return _rendered(face, char, round(pixels * BASELINE), ADVANCES[bold][char] * pixels)


def _icon(key: tuple[str, int]) -> Sprite:
    name, pixels = key
    return _rendered(icon_font(max(pixels, 1)), icon_char(name), round(pixels * ICON_BASELINE))


def emoji_svg(char: str) -> str:
    if (file := emoji_file(char)) is None:
        raise ValueError(f"there is no picture for {char!r}")
    return file.read_text(encoding="utf-8")


def rasterised(svg: str, side: int | None = None) -> Image.Image:
    """In RGBA, at the SVG's own size or fitted into a square of that side."""
    png = resvg_py.svg_to_bytes(svg, width=side, height=side, skip_system_fonts=True)
    # `Image.open` would import its plugins here, and a child that is forked during an import hangs in it.
    return PngImagePlugin.PngImageFile(BytesIO(png)).convert("RGBA")


def _emoji(key: tuple[str, int]) -> Sprite:
    image = rasterised(emoji_svg(key[0]), max(key[1], 1))
    return Sprite(image.tobytes("raw", "A"), image.tobytes("raw", "RGB"), *image.size)


def _corner(radius: int) -> Sprite:
    reach = radius - 0.5 - np.arange(radius)
    distance = np.sqrt(reach[:, None] ** 2 + reach[None, :] ** 2)
    coverage = np.clip(radius + 0.5 - distance, 0, 1) * 255 + 0.5
    return Sprite(coverage.astype(np.uint8).tobytes(), b"", radius, radius)


GLYPHS = ByteMemo(_glyph, sprite_bytes, 48 * 2**20)
"""By one number, which is quick to look up: the size in quarter pixels, a bit for bold, and the code point."""
ICONS = ByteMemo(_icon, sprite_bytes, 16 * 2**20)
"""By name and size in pixels."""
EMOJIS = ByteMemo(_emoji, sprite_bytes, 64 * 2**20)
"""By character and size in pixels. Not all are square."""
CORNERS = ByteMemo(_corner, sprite_bytes, 16 * 2**20)
"""The top left one, by its radius."""
_STRETCHED = ByteCache[object, Sprite](sprite_bytes, 192 * 2**20)


def glyphs(text: str, pixels: float, bold: bool) -> Iterator[tuple[int, Sprite]]:
    """Each glyph of a line that has any ink, after the pen's place for it."""
    font, pen = round(pixels * 4) * 2 + bool(bold) << _CHAR_BITS, 0.5
    for char in text:
        glyph = GLYPHS[font + ord(char)]
        if glyph.cover:
            yield int(pen), glyph
        pen += glyph.advance


def stretched(mark: Bitmap | Lines | QrCode, width: int, height: int, scale: float, down: float) -> Sprite:
    """A mark that fills the box it is given."""
    if isinstance(mark, Lines):
        sizes = width, height, scale, down
        return _STRETCHED.get((mark.paths, mark.width, sizes), _lines, mark, *sizes)
    if isinstance(mark, QrCode):
        return _STRETCHED.get((mark.text, width, height), _qr_code, mark.text, width, height)
    return _STRETCHED.get((mark.path, mark.crop, width, height), _bitmap, mark, width, height)


def _lines(widget: Lines, width: int, height: int, scale: float, down: float) -> Sprite:
    # Pillow draws hard edges, so they are drawn twice as large and averaged.
    image = Image.new("L", (width * 2, height * 2))
    draw, thickness = ImageDraw.Draw(image), max(1, round(widget.width * scale * 2))
    for path in widget.paths:
        points = [(x * scale * 2, y * down * 2) for x, y in path]
        draw.line(points, 255, thickness)
        for x, y in points:
            draw.circle((x - 0.5, y - 0.5), (thickness - 1) / 2, 255)
    return Sprite(image.reduce(2).tobytes(), b"", width, height)


def _qr_code(text: str, width: int, height: int) -> Sprite:
    import segno  # here, since it would add a twentieth to every start-up

    # Any mask is valid, and trying all eight for the best takes most of the time.
    code = segno.make_qr(text.encode(errors="replace"), mask=2)
    cells = np.pad(np.array(code.matrix, np.uint8), QUIET_ZONE)
    image = Image.fromarray(255 - cells * 255).resize((width * 2, height * 2), Image.Resampling.NEAREST).reduce(2)
    return Sprite(b"", image.convert("RGB").tobytes(), width, height)


def _bitmap(widget: Bitmap, width: int, height: int) -> Sprite:
    image = read_image(Path(widget.path))
    left, top, right, bottom = widget.crop
    box = (left * image.width, top * image.height, right * image.width, bottom * image.height)
    return Sprite(b"", image.resize((width, height), Image.Resampling.BICUBIC, box).tobytes(), width, height)
