"""Paints a stand-in over a value in a screenshot, in the place, size and colour of the old letters."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from phoneworld.elements import Bounds
from phoneworld.trace_importer.boxes import area, clip, grown, height, moved, width
from phoneworld.trace_importer.perception import measure_text
from phoneworld.trace_importer.perception.colours import Colour, commonest, distance
from phoneworld.trace_importer.perception.picture import extent, runs
from phoneworld.trace_importer.personal_data.stand_ins import Swap, swapped
from phoneworld.ui.text import break_lines, text_width
from phoneworld.ui.writing import MIDDLE, write

FONT_SIZE = 64
"""Letters are drawn at this size, and then scaled to the old ones."""
LEAST_LIKENESS = 0.45
"""If no part of a line correlates this well with the value's letters, the whole line is painted again."""
EDGES_TRIED = 7

Coverage = NDArray[np.float32]
"""How much ink each pixel has, from 0 to 1."""


class _Glyphs(NamedTuple):
    image: Image.Image
    """A mask, cut to the ink."""
    top: int
    """The offset of the mask's top from the baseline."""


def repaint_line(image: Image.Image, box: Bounds, text: str, swaps: Sequence[Swap]) -> None:
    """`box` is around one line, which reads `text`. Only the letters that change are painted, if they can be told."""
    box = clip(moved(grown(box, height(box) // 6, 1 + height(box) // 24), 0, height(box) // 24), (0, 0, *image.size))
    if not area(box):
        return
    pixels = np.asarray(image.crop(box), np.int16)
    background = commonest(pixels[[0, -1]])
    contrast = distance(pixels, background).astype(np.float32)
    strokes = contrast > max(0.3 * float(np.percentile(contrast, 98)), 10)
    strokes[strokes.mean(axis=1) > 0.9] = False  # an underline
    coverage = contrast * strokes / max(float(contrast.max()), 1)
    places = [_place(coverage, text, swap) for swap in swaps]
    parts = [(place, text[s.start : s.end], s.new) for place, s in zip(places, swaps, strict=True) if place]
    if len(parts) < len(swaps):
        parts = [(extent(strokes) or (0, 0, width(box), height(box)), text, swapped(text, swaps))]
    for (left, top, right, bottom), old, new in parts:
        strength = contrast[top:bottom, left:right]
        ink = commonest(pixels[top:bottom, left:right][strength >= np.percentile(strength, 96)])
        letters = moved((left, top, right, bottom), box[0], box[1])
        margin = max(height(letters) // 12, 1)
        _erase(image, (letters[0] - margin, box[1], letters[2] + margin, box[3]), background)
        _write(image, letters, old, new, ink, float(np.minimum(strength / max(strength.max(), 1), 1).mean()))


def repaint_view(image: Image.Image, box: Bounds, text: str, swaps: Sequence[Swap]) -> None:
    """Clears a view whose lines were not read, and writes its text again, unless it shows nothing."""
    box = clip(box, (0, 0, *image.size))
    if not area(box) or not np.ptp(np.asarray(image.crop(box)).reshape(-1, 3), axis=0).max() > 10:
        return
    style = measure_text(image, box, text)
    _erase(image, box, style.background)
    size, (left, top, _, _) = min(style.size, image.width // 12), style.bounds
    draw, rows = ImageDraw.Draw(image), max(style.lines, 1)
    step, new = height(style.bounds) / rows, swapped(text, swaps)
    if rows == 1 and (natural := text_width(new, size, False)) > box[2] - left:
        size = max(int(size * max((box[2] - left) / natural, 0.7)), 1)
    for row, line in enumerate(break_lines(new, size, False, box[2] - left, rows)):
        write(draw, (left, top + step * (row + 0.5) - size / 20 + size * MIDDLE), line.text, style.ink, size)


def _place(coverage: Coverage, text: str, swap: Swap) -> Bounds | None:
    """The letters of a value within its line. The fonts differ, so edges near the expected ones are tried."""
    columns = runs(coverage.any(axis=0))
    model = _glyphs(text[swap.start : swap.end], False).image
    if not columns:
        return None
    start, end = columns[0][0], columns[-1][1]
    scale = (end - start) / max(text_width(text, 1, False), 0.1)
    ahead, behind = (text_width(part.strip() and part, 1, False) for part in (text[: swap.start], text[swap.end :]))
    lefts = sorted((run[0] for run in columns), key=lambda x: abs(x - start - ahead * scale))[:EDGES_TRIED]
    rights = sorted((run[1] for run in columns), key=lambda x: abs(x - end + behind * scale))[:EDGES_TRIED]
    best, found = LEAST_LIKENESS, None
    for left in lefts:
        for right in rights:
            if right - left > 0.6 * (end - start - (ahead + behind) * scale) and (
                tight := extent(coverage[:, left:right] > 0)
            ):
                shown = coverage[tight[1] : tight[3], left:right]
                drawn = np.asarray(model.resize(shown.shape[::-1], Image.Resampling.BILINEAR), np.float32)
                if (likeness := _correlation(shown, drawn)) > best:
                    best, found = likeness, moved(tight, left, 0)
    if found and swap.kind == "email" and re.search(r"[A-Za-z0-9] $", text[: swap.start]):
        # OCR may read an underscore as a space. The ink shows where the address starts.
        words = runs(coverage.any(axis=0), gap=max(round(0.22 * height(found)), 2))
        return max(start for start, _ in words if start <= found[0]), *found[1:]
    return found


def _correlation(a: Coverage, b: Coverage) -> float:
    a, b = a - a.mean(), b - b.mean()
    return float((a * b).sum() / max(np.sqrt((a * a).sum() * (b * b).sum()), 1e-6))


def _glyphs(text: str, bold: bool) -> _Glyphs:
    mask = Image.new("L", (round(text_width(text, FONT_SIZE, bold)) + 2 * FONT_SIZE, 3 * FONT_SIZE))
    write(ImageDraw.Draw(mask), (FONT_SIZE, 2 * FONT_SIZE), text, 255, FONT_SIZE, bold)
    box = mask.getbbox() or (0, 0, 1, 1)
    return _Glyphs(mask.crop(box), box[1] - 2 * FONT_SIZE)


def _erase(image: Image.Image, box: Bounds, background: Colour) -> None:
    """Blends the box's top row into its bottom row, so that a gradient goes on and no trace of a letter is left."""
    box = clip(box, (0, 0, *image.size))
    edges = np.asarray(image.crop(box), np.int16)[[0, -1]]
    edges[distance(edges, background) > 24] = background
    # A few cells across, since a row that touches the letters would still show where they were.
    coarse = Image.fromarray(edges.astype(np.uint8)).resize((4, 2), Image.Resampling.BOX)
    image.paste(coarse.resize((width(box), height(box)), Image.Resampling.BILINEAR), box[:2])


def _write(image: Image.Image, letters: Bounds, old: str, new: str, ink: Colour, weight: float) -> None:
    """`letters` is the box of the old text's ink, and `weight` the share of that box that was inked."""
    bold = min((False, True), key=lambda bold: abs(np.asarray(_glyphs(old, bold).image).mean() / 255 - weight))
    before, after = _glyphs(old, bold), _glyphs(new, bold)
    down = min(height(letters) / before.image.height, 1.3 * width(letters) / before.image.width)
    across = min(round(after.image.width * 1.15 * width(letters) / before.image.width), width(letters))
    mask = after.image.resize((max(across, 1), max(round(after.image.height * down), 1)), Image.Resampling.LANCZOS)
    top = letters[1] + round((height(letters) - before.image.height * down) / 2 + (after.top - before.top) * down)
    image.paste(ink, (letters[0], top, letters[0] + mask.width, top + mask.height), mask)
