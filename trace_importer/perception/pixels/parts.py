"""The parts that a screenshot is drawn from: texts, icons, pictures, flat surfaces and dividing lines."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

import numpy as np
from PIL import Image

from phoneworld.elements import Bounds
from phoneworld.trace_importer.boxes import Size, area, clip, grown, height, rescaled, width
from phoneworld.trace_importer.perception.colours import distance
from phoneworld.trace_importer.perception.ocr import Line, letters_of
from phoneworld.trace_importer.perception.picture import Grey, window
from phoneworld.trace_importer.perception.pixels.marks import find_floating, find_marks
from phoneworld.trace_importer.perception.pixels.masks import POINTS, blobs_of, closed, opened
from phoneworld.trace_importer.perception.pixels.surfaces import Steps, find_dividers, find_surfaces
from phoneworld.trace_importer.perception.words import BACK_ARROW

MAX_TEXTS = 400
ARROW_INDENT = 0.08
SURE_CHARACTER = 0.93
GLYPHS = "XxQO口く三十"


@dataclass(slots=True, eq=False)
class Part:
    kind: Literal["text", "icon", "picture"]
    box: Bounds
    line: Line | None = None
    """What OCR read, in the screenshot's pixels."""
    contrast: int = 0
    """The contrast of a text with its background, from 0 to 255."""

    @property
    def text(self) -> str:
        return self.line.text if self.line else ""


@dataclass(frozen=True, slots=True)
class Parts:
    size: Size
    parts: list[Part]
    surfaces: list[Bounds]
    """Flat rectangles, perhaps rounded, such as buttons, cards and bars. The smallest come first."""
    dividers: list[Bounds]
    floating: list[Bounds]
    """What has the shape and place of a floating button."""


def find_parts(image: Image.Image, lines: Sequence[Line] | None) -> Parts:
    """Without `lines`, texts are found by their shape and say nothing."""
    across, down = (min(round(side * POINTS / min(image.size)), 4 * POINTS) for side in image.size)
    size, smoothing = (across, down), Image.Resampling.BOX if image.width > across else Image.Resampling.BILINEAR
    pixels = np.asarray(image.resize(size, smoothing))
    steps = Steps(pixels)
    if lines is None:
        texts = [Part("text", box) for box in _text_shapes(steps.across)]
    else:
        lines = [_without_arrow(line, image.width) for line in lines]
        boxes = (clip(rescaled(letters_of(line.bounds), image.size, size), (0, 0, *size)) for line in lines)
        texts = [Part("text", box, line) for box, line in zip(boxes, lines, strict=True) if not _is_glyph(line)]
    texts = [text for text in texts if area(text.box)][:MAX_TEXTS]
    for text in texts:
        patch = pixels[window(grown(text.box, 1, 1))]
        contrasts = np.sort(distance(patch, np.median(patch[[0, -1]], axis=(0, 1))), axis=None)
        text.contrast = int(contrasts[int(0.97 * len(contrasts))])
    surfaces, ground = find_surfaces(steps, [text.box for text in texts])
    pictures, icons = find_marks(pixels, steps, ground, [text.box for text in texts], surfaces)
    dividers = find_dividers(steps, pictures)
    pictures = [piece for box in pictures for piece in _cut_at_rows(box, dividers)]
    marks = [*(Part("picture", box) for box in pictures), *(Part("icon", box) for box in icons)]
    return Parts(size, [*texts, *marks], surfaces, dividers, find_floating(steps))


def _cut_at_rows(picture: Bounds, dividers: list[Bounds]) -> list[Bounds]:
    """The thumbnails of a list may touch, but the lines between its rows run on from where they meet."""
    left, top, right, bottom = picture
    cuts = sorted(
        {line[1] for line in dividers if line[0] <= right + 4 < line[2] - 100 and top + 40 < line[1] < bottom - 30}
    )
    return [(left, start, right, end) for start, end in pairwise([top, *cuts, bottom]) if end - start > 20]


def _without_arrow(line: Line, screen_width: int) -> Line:
    """OCR reads a back arrow as the first letter of the title beside it."""
    left, top, right, bottom = line.bounds
    if not (arrow := BACK_ARROW.match(line.text)) or left > ARROW_INDENT * screen_width:
        return line
    return Line(line.text[arrow.end() :], (min(left + bottom - top, right - 1), top, right, bottom), line.confidence)


def _is_glyph(line: Line) -> bool:
    """OCR takes a cross for an X, a magnifier for a Q, and other icons for a character that it is unsure of."""
    is_unsure = len(line.text) == 1 and line.confidence < SURE_CHARACTER
    return is_unsure or all(len(word) == 1 and (word in GLYPHS or not word.isalnum()) for word in line.text.split())


def _text_shapes(across: Grey) -> list[Bounds]:
    strokes = across > 40
    strokes &= ~opened(strokes, 1, 25)
    return [
        box
        for _, box, filled in blobs_of(closed(strokes, 9, 1))[1]
        if 6 <= height(box) <= 26 and width(box) > 1.5 * height(box) and filled > 0.5 * area(box)
    ]
