"""A screenshot made small, and the masks that all image analysis starts from."""

import re
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops

from phoneworld.elements import Bounds
from phoneworld.storage.files import opened_image
from phoneworld.trace_importer.boxes import Size, rescaled

SHORT_SIDE = 180
"""A pixel here is about two density-independent pixels: enough to tell lines of text apart."""
MAX_LONG_SIDE = 720
INK = 14

Grey = NDArray[np.uint8]
Mask = NDArray[np.bool_]


@dataclass(frozen=True, slots=True)
class Picture:
    full_size: Size
    colour: Image.Image
    tone: Grey
    """Brightness, with strong colours darkened so that they stand out from white and from grey."""
    light: Grey
    """The brightest channel."""
    detail: NDArray[np.int16]
    """The mixed second derivative: high on text, icons and photos, zero on fills, rules and gradients."""
    ink: Mask
    body: Bounds
    """What lies between the status bar and the navigation bar."""

    @property
    def size(self) -> Size:
        return self.colour.size

    def to_full(self, box: Bounds) -> Bounds:
        left, top, right, bottom = map(_shared_number, rescaled(box, self.size, self.full_size))
        return left, top, right, bottom

    def to_small(self, box: Bounds) -> Bounds:
        return rescaled(box, self.full_size, self.size)


@lru_cache(maxsize=8192)
def _shared_number(number: int) -> int:
    """Otherwise every edge of every element is an object of its own."""
    return number


def decode_picture(data: bytes, file: str) -> Picture:
    with opened_image(data, file) as image:
        full_size = image.size
        image.draft("RGB", _small_size(full_size))
        image.load()
        return picture_of(image if image.mode == "RGB" else image.convert("RGB"), full_size)


def picture_of(image: Image.Image, full_size: Size) -> Picture:
    size = _small_size(full_size)
    if (factor := image.width // size[0]) > 1:
        image = image.reduce(factor)
    colour = image.resize(size, Image.Resampling.HAMMING)
    red, green, blue = colour.split()
    darkest = ImageChops.darker(ImageChops.darker(red, green), blue)
    tone = np.asarray(darkest) // 2 + np.asarray(colour.convert("L")) // 2
    light = np.maximum(np.maximum(np.asarray(red), np.asarray(green)), np.asarray(blue))
    across = np.diff(tone.astype(np.int16), axis=1)
    detail = np.zeros(tone.shape, np.int16)
    detail[1:, 1:] = np.abs(across[1:] - across[:-1])
    ink = detail > INK
    return Picture(full_size, colour, tone, light, detail, ink, _body(ink))


def _small_size(size: Size) -> Size:
    width, height = (min(round(side * SHORT_SIDE / min(size)), MAX_LONG_SIDE) for side in size)
    return width, height


def _body(ink: Mask) -> Bounds:
    height, width = ink.shape
    if width > height:
        return 0, round(height * 0.07), width, height
    strip = round(height * 0.055)
    marks = runs(ink[-strip:].any(axis=0), gap=5)
    middles = [(start + end) / 2 / width for start, end in marks if end - start < 14]
    three_buttons = len(marks) <= 4 and all(any(abs(x - at) < 0.07 for x in middles) for at in (0.25, 0.5, 0.75))
    bar = 24 if three_buttons else 8
    return 0, round(height * 0.045), width, height - bar


def runs(line: Mask | np.bool_, gap: int = 1) -> list[tuple[int, int]]:
    """The start and end of each stretch of true values. Only `gap` or more false ones part two stretches."""
    pattern = rb"\x01+(?:\x00{1,%d}\x01+)*" % (gap - 1) if gap > 1 else rb"\x01+"
    return [match.span() for match in re.finditer(pattern, line.tobytes())]


def window(box: Bounds) -> tuple[slice, slice]:
    """A box as an array index."""
    left, top, right, bottom = (max(side, 0) for side in box)
    return slice(top, bottom), slice(left, right)


def extent(mask: Mask) -> Bounds | None:
    """The smallest box around the true values."""
    rows, columns = np.flatnonzero(mask.any(axis=1)), np.flatnonzero(mask.any(axis=0))
    return (int(columns[0]), int(rows[0]), int(columns[-1]) + 1, int(rows[-1]) + 1) if rows.size else None
