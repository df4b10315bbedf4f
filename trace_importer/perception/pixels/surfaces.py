"""Flat regions, such as buttons, cards and bars, and the straight lines that part them."""

from collections import Counter
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from phoneworld.elements import Bounds
from phoneworld.trace_importer.boxes import area, centre, clip, grown, height, iou, share_inside, width
from phoneworld.trace_importer.perception.colours import largest_channel
from phoneworld.trace_importer.perception.picture import Grey, Mask, runs, window
from phoneworld.trace_importer.perception.pixels.masks import POINTS, Pixels, blobs_of, opened

FAINT, PLAIN, SHADED = 2, 4, 10
"""Steps in colour that end a surface: a white card on pale grey, a grey chip on white, and a shaded button."""
VIVID = 70
"""The least difference between the channels of a strong colour."""
TALLEST_BUTTON = 72
SEARCH_BARS = 0.16
"""A search bar starts within this share of the screen's height."""
PILL_PADDING, LOWEST_PILL, PILL_WIDTHS = 18, 24, (120, 330)


class Steps:
    """How much the colour changes at each pixel."""

    def __init__(self, pixels: Pixels) -> None:
        padded = np.pad(pixels, ((1, 1), (1, 1), (0, 0)), mode="edge")
        self.across: Grey = largest_channel(cv2.absdiff(padded[1:-1, 2:], padded[1:-1, :-2]))
        self.down: Grey = largest_channel(cv2.absdiff(padded[2:, 1:-1], padded[:-2, 1:-1]))
        # A hairline differs from both its neighbours, though they are alike.
        hairlines = largest_channel(cv2.absdiff(pixels, padded[2:, 1:-1]))
        self.either: Grey = np.maximum(np.maximum(self.across, self.down), hairlines)
        self.vivid: Mask = largest_channel(pixels) - (255 - largest_channel(255 - pixels)) > VIVID


def find_surfaces(steps: Steps, texts: list[Bounds]) -> tuple[list[Bounds], Mask]:
    """The flat rectangles, smallest first, and the pixels that are a background to something."""
    written = np.zeros(steps.either.shape, bool)
    for box in texts:
        written[window(grown(box, 1, 1))] = True
    surfaces: list[Bounds] = []
    ground = np.zeros(written.shape, bool)
    # A button in a steep gradient is flat nowhere, but it is vivid all over.
    for step in (None, PLAIN, SHADED, FAINT):
        flat = steps.either < step if step else steps.vivid
        labels, blobs = blobs_of(flat | written)
        lettering: Counter[int] = Counter()
        for box in texts:
            lettering[int(labels[centre(box)[::-1]])] += area(grown(box, 1, 1))
        for number, box, filled in blobs:
            if min(width(box), height(box)) < 5 or filled < max(150, 1.25 * lettering[number]):
                continue
            if not step and not (lettering[number] and height(box) < min(TALLEST_BUTTON, width(box) / 1.4)):
                continue
            region, is_lettered = labels[window(box)] == number, lettering[number] > 0
            is_rectangle = (is_lettered or width(box) > 2 * height(box)) and _is_rectangle(
                region, is_lettered and bool(step)
            )
            edges = clip(grown(box, 1, 1), (0, 0, flat.shape[1], flat.shape[0]))
            edges = _snapped(edges, steps) if is_rectangle and height(box) < TALLEST_BUTTON else edges
            if is_rectangle and _has_edges(edges, steps.either) and all(iou(edges, b) < 0.8 for b in surfaces):
                surfaces.append(edges)
            if step == PLAIN:
                is_ground = width(box) > 0.85 * POINTS or (is_lettered and (is_rectangle or filled > 2500))
            else:
                is_ground = is_lettered and is_rectangle and height(box) < TALLEST_BUTTON
            if is_ground:
                ground[window(box)] |= region
    for box in (box for box in texts if box[3] < SEARCH_BARS * len(written)):
        is_held = any(share_inside(box, other) > 0.8 and height(other) < TALLEST_BUTTON for other in surfaces)
        if not is_held and (pill := _pill_around(box, steps)):
            surfaces.append(pill)
    return sorted(surfaces, key=area), ground & ~written


def _pill_around(text: Bounds, steps: Steps) -> Bounds | None:
    """A see-through search bar on artwork is flat nowhere, but its top and its foot are edges of one length."""
    left, top, right, bottom = text
    sides = []
    for rows in (range(top - 3, max(top - PILL_PADDING, 0), -1), range(bottom + 2, bottom + PILL_PADDING)):
        spans = (
            (y, start, end)
            for y in rows
            for start, end in runs(steps.down[y : y + 1].max(axis=0, initial=0) >= PLAIN, gap=3)
            if start <= left + 4 and end >= right - 4 and PILL_WIDTHS[0] < end - start < PILL_WIDTHS[1]
        )
        if not (side := next(spans, None)):
            return None
        sides.append(side)
    (top, left, right), (bottom, start, end) = sides
    if max(abs(left - start), abs(right - end)) > PILL_PADDING or bottom - top < LOWEST_PILL:
        return None
    rounding = (bottom - top) // 4
    return max(max(left, start) - rounding, 0), top - 1, min(right, end) + rounding, bottom + 2


def _is_rectangle(region: Mask, is_lettered: bool) -> bool:
    """A pill lacks its corners, and a badge or a picture may take a bite out of what holds words."""
    down, across = region.shape
    outline = max(cv2.findContours(region.view(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0], key=len)
    whole = (across - 1) * (down - 1) - 0.22 * min(across, down, 56) ** 2
    is_bitten = is_lettered and cv2.contourArea(cv2.convexHull(outline)) > 0.97 * whole and region.sum() > 0.6 * whole
    return down >= 12 and bool(is_bitten or cv2.contourArea(outline) > 0.88 * whole)


def _snapped(box: Bounds, steps: Steps) -> Bounds:
    """Compression roughens a coloured shape inside its edges, so each side moves out to the sharpest step near it."""
    left, top, right, bottom = box
    rows = steps.down[:, (3 * left + right) // 4 : (left + 3 * right) // 4].mean(axis=1)
    columns = steps.across[(2 * top + bottom) // 3 : (top + 2 * bottom) // 3].mean(axis=0)

    def outwards(profile: NDArray[Any], start: int, direction: int, reach: int) -> int:
        found = profile[start::direction][: reach + 1]
        return start + direction * int(np.argmax(found >= 0.7 * found.max()))

    return (
        outwards(columns, left, -1, 5),
        outwards(rows, top, -1, 3),
        outwards(columns, right - 1, 1, 5) + 1,
        outwards(rows, bottom - 1, 1, 3) + 1,
    )


def _has_edges(box: Bounds, steps: Grey) -> bool:
    """A gradient falls into bands of one colour, but nothing can be seen where they meet."""
    left, top, right, bottom = box
    for along, start, end, sides in ((steps, left, right, (top, bottom)), (steps.T, top, bottom, (left, right))):
        for at in sides:
            strip = along[max(at - 3, 0) : at + 3, (2 * start + end) // 3 : (start + 2 * end) // 3]
            if 3 < at < len(along) - 3 and np.median(strip.max(axis=0)) <= FAINT:
                return False
    return True


def find_dividers(steps: Steps, pictures: list[Bounds]) -> list[Bounds]:
    """Long level edges: hairlines, and the tops and bottoms of bars and cards."""
    edges = opened((steps.down >= PLAIN) & (steps.across < SHADED), 101, 1)
    found = [box for _, box, _ in blobs_of(edges)[1] if height(box) <= 8]
    return [box for box in found if not any(share_inside(box, grown(picture, 3, 3)) > 0.8 for picture in pictures)]
