"""The pixels of single marks: glyphs, lines of text, icons, pictures and rounded corners."""

import threading
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import numpy as np
import resvg_py
from PIL import Image, ImageDraw, ImageFont

from phoneworld.cache import ByteCache
from phoneworld.device import Pixels
from phoneworld.files import read_image
from phoneworld.ui.assets import emoji_file, icon_char, icon_font, text_font
from phoneworld.ui.text import ADVANCES, BASELINE
from phoneworld.ui.widgets import Bitmap, Lines

_GLYPHS: ByteCache["Sprite"] = ByteCache(32 * 2**20)
_PICTURES: ByteCache["Sprite"] = ByteCache(64 * 2**20)
_BITMAPS: ByteCache[Pixels] = ByteCache(192 * 2**20)
_FREETYPE = threading.Lock()
_ENTRY_BYTES = 500


class Sprite(NamedTuple):
    """Coverage from 0 to 255, where it starts relative to its op, and its own colours if it has them."""

    alpha: Pixels
    left: int = 0
    top: int = 0
    colors: Pixels | None = None


def _keep(key: object, sprite: Sprite) -> Sprite:
    return _GLYPHS.put(key, sprite, sprite.alpha.size + _ENTRY_BYTES)


def _rendered(font: ImageFont.FreeTypeFont, char: str, anchor: str) -> Sprite:
    with _FREETYPE:
        left, top, right, bottom = (int(edge) for edge in font.getbbox(char, anchor=anchor))
        image = Image.new("L", (right - left, bottom - top))
        ImageDraw.Draw(image).text((-left, -top), char, fill=255, font=font, anchor=anchor)
    ink = image.getbbox()
    if ink is None:
        return Sprite(np.zeros((0, 0), np.uint8))
    return Sprite(np.asarray(image.crop(ink)), left + ink[0], top + ink[1])


def glyph(char: str, pixels: float, bold: bool) -> Sprite:
    key = (char, pixels, bold)
    return _GLYPHS.get(key) or _keep(key, _rendered(text_font(max(pixels, 1), bold), char, "ls"))


def text_line(text: str, pixels: float, bold: bool) -> Sprite:
    advances, pen, placed = ADVANCES[bold], 0.5, []
    x = y = 10**6
    right = bottom = -x
    for char in text:
        alpha, left, top, _ = glyph(char, pixels, bold)
        height, width = alpha.shape
        if height:
            left += int(pen)
            placed.append((left, top, height, width, alpha, left < right))
            x, right = left if left < x else x, left + width if left + width > right else right
            y, bottom = top if top < y else y, top + height if top + height > bottom else bottom
        pen += advances[char] * pixels
    if not placed:
        return Sprite(np.zeros((0, 0), np.uint8))
    line = np.zeros((bottom - y, right - x), np.uint8)
    for left, top, height, width, alpha, overlaps in placed:
        area = (slice(top - y, top - y + height), slice(left - x, left - x + width))
        line[area] = np.maximum(line[area], alpha) if overlaps else alpha
    return Sprite(line, x, y + round(pixels * BASELINE))


def icon(name: str, pixels: int) -> Sprite:
    key = ("icon", name, pixels)
    if sprite := _GLYPHS.get(key):
        return sprite
    alpha, left, top, _ = _rendered(icon_font(max(pixels, 1)), icon_char(name), "ls")
    return _keep(key, Sprite(alpha, left, top + round(pixels * 0.875)))


def emoji(char: str, pixels: int) -> Sprite:
    key = (char, pixels)
    if sprite := _PICTURES.get(key):
        return sprite
    if (file := emoji_file(char)) is None:
        raise ValueError(f"there is no picture for {char!r}")
    side = max(pixels, 1)
    png = resvg_py.svg_to_bytes(file.read_text(encoding="utf-8"), width=side, height=side, skip_system_fonts=True)
    image = np.asarray(Image.open(BytesIO(bytes(png))).convert("RGBA"))
    return _PICTURES.put(key, Sprite(image[:, :, 3].copy(), colors=image[:, :, :3].copy()), image.size + _ENTRY_BYTES)


def lines(widget: Lines, width: int, height: int, scale: float) -> Sprite:
    # Pillow draws hard edges, so they are drawn twice as large and averaged.
    image = Image.new("L", (width * 2, height * 2))
    draw, thickness = ImageDraw.Draw(image), max(1, round(widget.width * scale * 2))
    for path in widget.paths:
        points = [(x * scale * 2, y * scale * 2) for x, y in path]
        draw.line(points, 255, thickness)
        for x, y in points:
            draw.circle((x - 0.5, y - 0.5), (thickness - 1) / 2, 255)
    return Sprite(np.asarray(image.reduce(2)))


def bitmap(widget: Bitmap, width: int, height: int) -> Pixels:
    key = (widget.path, widget.crop, width, height)
    if (pixels := _BITMAPS.get(key)) is not None:
        return pixels
    image = read_image(Path(widget.path))
    left, top, right, bottom = widget.crop
    box = (left * image.width, top * image.height, right * image.width, bottom * image.height)
    pixels = np.asarray(image.resize((width, height), Image.Resampling.BICUBIC, box))
    return _BITMAPS.put(key, pixels, pixels.nbytes + _ENTRY_BYTES)


@lru_cache(maxsize=512)
def corner(radius: int, quarter: int) -> Pixels:
    """The coverage of a rounded corner; `quarter` counts clockwise from the top left."""
    reach = radius - 0.5 - np.arange(radius)
    distance = np.sqrt(reach[:, None] ** 2 + reach[None, :] ** 2)
    coverage = np.clip(radius + 0.5 - distance, 0, 1) * 255 + 0.5
    return np.ascontiguousarray(np.rot90(coverage.astype(np.uint8), -quarter))
