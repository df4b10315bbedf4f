"""How a text is painted, and painting it out, so that new text can take its place."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from phoneworld.elements import Bounds
from phoneworld.trace_importer.perception.boxes import area, clip, grown, height, moved, width
from phoneworld.trace_importer.perception.picture import Mask, extent, runs

Colour = tuple[int, int, int]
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
    """Of the letters within the box."""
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


def erase_text(image: Image.Image, box: Bounds) -> None:
    """Paints out the letters in `box` of an RGB image, in place. Underlines, borders and gradients stay."""
    whole = (0, 0, *image.size)
    box = clip(box, whole)
    _, colour, marks = _marks(image, box)
    if not (tight := extent(marks)):
        return
    margin = min(max(height(tight) // 10, 2), 5)
    patch = clip(clip(grown(moved(tight, box[0], box[1]), margin, margin), grown(box, 2, 2)), whole)
    pixels = np.asarray(image.crop(patch), np.float32)
    background = np.array(colour, np.float32)
    left, right = (
        np.where(np.abs(side - background).max(axis=2, keepdims=True) <= CONTRAST, side, background)
        for side in (pixels[:, :1], pixels[:, -1:])
    )
    along = np.linspace(0, 1, width(patch), dtype=np.float32)[None, :, None]
    image.paste(Image.fromarray((left + (right - left) * along).round().astype(np.uint8)), patch[:2])


def _marks(image: Image.Image, box: Bounds) -> tuple[NDArray[np.int16], Colour, Mask]:
    """The box's pixels, its background, and what stands out from that."""
    pixels = np.asarray(image.crop(box if area(box) else (0, 0, 1, 1)).convert("RGB"), np.int16)
    background = _commonest(pixels.reshape(-1, 3))
    return pixels, background, _without_rules(np.abs(pixels - background).max(axis=2) > CONTRAST)


def _letters(pixels: NDArray[np.int16], background: Colour, marks: Mask) -> tuple[Colour, Mask]:
    """The ink, and the marks made with it: not a swatch, an icon of another colour, or a recorder's label."""
    offsets = (pixels - background).astype(np.float32)
    distance = np.abs(offsets).max(axis=2) * marks
    strokes, boldest = marks.copy(), []
    for start, end in runs(marks.any(axis=0)):
        piece = extent(marks[:, start:end]) or (0, 0, 0, 0)
        if width(piece) > max(0.7 * height(piece), 12) and marks[:, start:end].sum() > 0.8 * area(piece):
            strokes[:, start:end] = False
        else:
            boldest.append(pixels[:, start:end].reshape(-1, 3)[distance[:, start:end].argmax()])
    if not boldest:
        return _commonest(pixels[marks]), marks
    # Letters outnumber icons, however pale they are.
    votes = np.array(boldest[:100])
    chosen = votes[(np.abs(votes[:, None] - votes).max(axis=2) < CONTRAST).sum(axis=1).argmax()]
    ink = _commonest(pixels[strokes & (np.abs(pixels - chosen).max(axis=2) < CONTRAST / 2)])
    direction = np.subtract(ink, background, dtype=np.float32)
    strength = offsets @ direction / max(float(direction @ direction), 1)
    inked = strokes & (strength > 0.25) & (np.abs(offsets - strength[..., None] * direction).max(axis=2) < CONTRAST)
    return ink, inked if inked.any() else strokes


def _commonest(colours: NDArray[np.int16]) -> Colour:
    colours = colours[:: len(colours) // 4000 | 1]
    bins = (colours >> 4) @ np.array([256, 16, 1])
    red, green, blue = np.median(colours[bins == np.bincount(bins).argmax()], axis=0).round().astype(int).tolist()
    return red, green, blue


def _without_rules(marks: Mask) -> Mask:
    """Drops underlines, borders, and whatever shows past the corners of a rounded shape."""
    rows, columns = marks.shape
    if marks[[0, 0, -1, -1], [0, -1, 0, -1]].sum() >= 2:
        for axis in (0, 1):
            from_start = np.logical_and.accumulate(marks, axis)
            marks = marks & ~from_start & ~np.flip(np.logical_and.accumulate(np.flip(marks, axis), axis), axis)
    unbroken = (marks[:, 1:] != marks[:, :-1]).sum(axis=1) <= 4
    rules = unbroken & (marks.mean(axis=1) > (0.75 if columns > 2 * rows else 0.95))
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
