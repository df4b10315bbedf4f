"""How a text is painted, so that new text can take its place."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from phoneworld.elements import Bounds
from phoneworld.trace_importer.boxes import area, clip, height, moved, width
from phoneworld.trace_importer.perception.colours import Colour, commonest, distance, largest_channel
from phoneworld.trace_importer.perception.picture import Mask, extent, runs

CONTRAST = 40


@dataclass(frozen=True, slots=True)
class Lettering:
    background: Colour
    ink: Colour
    size: int
    """The font size, in the screenshot's pixels."""
    bounds: Bounds
    """Tight around the letters. In an empty box, where one line would go."""
    align: Literal["left", "center", "right"]
    """How the letters are aligned within the box."""
    lines: int
    """0 if the box shows no letters: the ink and size are then defaults that suit it."""


def measure_text(image: Image.Image, box: Bounds, text: str = "") -> Lettering:
    """`box` is an element's `text_bounds`. `text`, if known, tells how much of the font's height the letters fill."""
    box = clip(box, (0, 0, *image.size))
    pixels, background, marks = _marks(image, box)
    if not marks.any():
        size = max(min(round(height(box) * 0.6), round(min(image.size) * 0.042)), 1)
        top = box[1] + (height(box) - size) // 2
        ink = (32, 32, 32) if sum(background) > 380 else (240, 240, 240)
        return Lettering(background, ink, size, (box[0] + size // 4, top, box[2], top + size), "left", 0)
    ink, letters = _letters(pixels, background, marks)
    words = runs(letters.any(axis=0), gap=2 * height(box))
    if len(words) > 1 and words[-1][0] > width(box) - height(box):  # a border or an icon, far off at the end
        letters[:, words[-1][0] :] = False
    bands = runs(letters.any(axis=1), gap=2)
    start, end = max(bands, key=lambda band: np.count_nonzero(letters[band[0] : band[1]]))
    tallest = end - start
    bands = [band for band in bands if band[1] - band[0] > tallest / 2]
    letters[: bands[0][0]] = letters[bands[-1][1] :] = False
    tight = extent(letters) or box
    before, after = tight[0], width(box) - tight[2]
    align: Literal["left", "center", "right"] = "right" if before > 2 * after + tallest else "left"
    if abs(before - after) <= max(tallest / 3, 2) and before > tallest / 2:
        align = "center"

    size = max(round(tallest / _filled_height(text)), 1)
    return Lettering(background, ink, size, moved(tight, box[0], box[1]), align, len(bands))


def _marks(image: Image.Image, box: Bounds) -> tuple[NDArray[np.int16], Colour, Mask]:
    """The box's pixels, its background, and what stands out from that."""
    pixels = np.asarray(image.crop(box if area(box) else (0, 0, 1, 1)).convert("RGB"), np.int16)
    background = commonest(pixels)
    return pixels, background, _without_rules(distance(pixels, background) > CONTRAST)


def _letters(pixels: NDArray[np.int16], background: Colour, marks: Mask) -> tuple[Colour, Mask]:
    """The ink, and the marks made with it: not a swatch, an icon of another colour, or a recorder's label."""
    contrast = distance(pixels, background) * marks
    strokes, boldest = marks.copy(), []
    for start, end in runs(marks.any(axis=0)):
        piece = extent(marks[:, start:end]) or (0, 0, 0, 0)
        if width(piece) > max(0.7 * height(piece), 12) and marks[:, start:end].sum() > 0.8 * area(piece):
            strokes[:, start:end] = False
        else:
            boldest.append(pixels[:, start:end].reshape(-1, 3)[contrast[:, start:end].argmax()])
    if not boldest:
        return commonest(pixels[marks]), marks
    # Letters outnumber icons, however pale they are.
    votes = np.array(boldest[:100])
    chosen = votes[(distance(votes[:, None], votes) < CONTRAST).sum(axis=1).argmax()]
    stroked = pixels[strokes]
    ink = commonest(stroked[distance(stroked, chosen) < CONTRAST / 2])
    offsets = np.subtract(stroked, background, dtype=np.float32)
    direction = np.subtract(ink, background, dtype=np.float32)
    strength = offsets @ direction / max(float(direction @ direction), 1)
    inked = strokes.copy()
    inked[strokes] = (strength > 0.25) & (largest_channel(np.abs(offsets - strength[:, None] * direction)) < CONTRAST)
    return ink, inked if inked.any() else strokes


def _without_rules(marks: Mask) -> Mask:
    """Drops underlines, borders, and whatever shows past the corners of a rounded shape."""
    rows, columns = marks.shape
    if marks[[0, 0, -1, -1], [0, -1, 0, -1]].sum() >= 2:
        for axis in (0, 1):
            from_start = np.logical_and.accumulate(marks, axis)
            marks = marks & ~from_start & ~np.flip(np.logical_and.accumulate(np.flip(marks, axis), axis), axis)
    unbroken = (marks[:, 1:] != marks[:, :-1]).sum(axis=1) <= 4
    rules = unbroken & (marks.mean(axis=1) > (0.75 if columns > 2 * rows else 0.95))
    longest = b"\1" * max(2 * rows, 40)  # no letter has so long a stroke
    rules |= np.array([longest in row.tobytes() for row in marks])
    kept: Mask = marks & ~rules[:, None] & ~(marks.mean(axis=0) > 0.9)
    for side in (slice(None), slice(None, None, -1)):
        view = kept[:, side]
        for start, end in runs(view.any(axis=0))[:1]:
            hugs_corners = view[: rows // 8 + 1, start:end].any() and view[-(rows // 8) - 1 :, start:end].any()
            if start <= rows // 8 and hugs_corners and end <= rows * 0.6 and rules.any():
                view[:, start:end] = False
    return kept


def _filled_height(text: str) -> float:
    """The height of a line's letters as a share of the font size."""
    if not text or any(letter >= "\u2e80" for letter in text):
        return 0.93
    rises = any(letter.isupper() or letter.isdigit() or letter in "bdfhijklt()[]/?!@" for letter in text)
    falls = any(letter in "gjpqy()[]@" for letter in text)
    return (0.75 if rises else 0.55) + (0.21 if falls else 0)
