"""Pictures, icons and floating buttons: the ink that is not text."""

import cv2
import numpy as np

from phoneworld.elements import Bounds
from phoneworld.trace_importer.boxes import (
    area,
    centre,
    clip,
    gap_down,
    grown,
    height,
    hull,
    iou,
    moved,
    share_inside,
    width,
)
from phoneworld.trace_importer.perception.colours import Colour, commonest, distance, largest_channel
from phoneworld.trace_importer.perception.picture import Mask, extent, runs, window
from phoneworld.trace_importer.perception.pixels.masks import POINTS, Pixels, blobs_of, closed, filled, opened
from phoneworld.trace_importer.perception.pixels.surfaces import FAINT, PLAIN, SHADED, Steps

INK = 16
PICTURE = 34
"""The least side of a picture. What is smaller is an icon."""
MAX_ICONS = 400
SIDES = range(30, 69)
CORNER = 0.72, 0.45
"""They lie right of and below these shares of the screen."""
LEAST_FILL = 0.72
"""The least share of its box that a floating button fills. A disc fills 0.79."""
GLYPH_SHARES = 0.04, 0.5
"""The least and the most of the button that its glyph covers."""
OFF_CENTRE = 4


def find_marks(
    pixels: Pixels, steps: Steps, ground: Mask, texts: list[Bounds], surfaces: list[Bounds]
) -> tuple[list[Bounds], list[Bounds]]:
    """The pictures, which are solid ink, and the icons: what remains without them and the edges of surfaces."""
    ink, strong = _ink(pixels, ground)
    for box in texts:
        around, letters = ink[window(grown(box, 3, 3))], ink[window(grown(box, 1, 1))]
        # Words on a photo are part of it.
        if around.sum() - letters.sum() < 0.5 * (around.size - letters.size):
            ink[window(grown(box, 1, 2))] = False
    solid = blobs_of(opened(ink, 5, 5))[1]
    pictures = [box for _, box, filled in solid if min(width(box), height(box)) >= PICTURE and filled > 0.3 * area(box)]
    paper = commonest(pixels[::4, ::4][ground[::4, ::4]]) if ground[::4, ::4].any() else (255, 255, 255)
    pictures = [cut for box in _joined(pictures, 0, 0.25) for cut in _cut_at_gutters(pixels, box, paper)]

    ink &= ~(opened(ink, 41, 1) | opened(ink, 1, 41))
    for box in (grown(surface, 2, 2) for surface in surfaces if height(surface) >= 16):
        ink[window(box)] &= ~_rim(ink[window(box)].shape)
    for box in pictures:
        ink[window(grown(box, 1, 1))] = False
    strong &= ink
    icons = [
        box
        for box in _joined([box for _, box, _ in blobs_of(closed(ink, 5, 5))[1]][:MAX_ICONS], 3, 0)
        if max(width(box), height(box)) >= 8 and strong[window(box)].sum() >= 6
        if not any(share_inside(box, grown(text, 3, 3)) > 0.7 for text in texts)
    ]
    marks = _squared_up([*pictures, *icons])
    pictures = [box for box in marks if box in pictures or (box not in icons and height(box) >= PICTURE)]
    icons = [box for box in marks if box not in pictures]
    icons += [icon for box in pictures if area(box) > POINTS**2 / 2 for icon in _icons_on(box, steps, texts)]
    drawings = [box for box in icons if min(width(box), height(box)) >= 2 * PICTURE]
    return [*pictures, *drawings], [box for box in icons if box not in drawings]


def _squared_up(marks: list[Bounds]) -> list[Bounds]:
    """A thumbnail that is partly the page's own colour falls into slices, which together are a square."""
    done: list[Bounds] = []
    for box in sorted(marks, key=lambda box: box[1]):
        for above in done:
            both = hull([above, box])
            if (
                gap_down(above, box) <= 8
                and min(width(above), width(box)) > 0.6 * width(both) >= 18
                and height(both) < 1.15 * width(both) < 140
            ):
                done.remove(above)
                box = both
                break
        done.append(box)
    return done


def _icons_on(picture: Bounds, steps: Steps, texts: list[Bounds]) -> list[Bounds]:
    """On a wallpaper or a video, an icon is a small patch of sharp edges with none near it."""
    sharp = steps.either > 3 * INK
    for box in texts:
        sharp[window(grown(box, 2, 2))] = False
    patches = [moved(box, *picture[:2]) for _, box, _ in blobs_of(closed(sharp[window(picture)], 5, 5))[1]]
    return [
        box
        for box in _joined(patches[:MAX_ICONS], 2, 0)
        if 14 <= max(width(box), height(box)) <= min(2 * PICTURE, 1.8 * min(width(box), height(box)))
        if sharp[window(box)].mean() > 0.12 and sharp[window(grown(box, 6, 6))].sum() < 1.1 * sharp[window(box)].sum()
    ]


def _ink(pixels: Pixels, ground: Mask) -> tuple[Mask, Mask]:
    """What differs from the background that is nearest to it, and what differs strongly."""
    if not ground.any():
        return ~ground, ~ground
    reach, nearest = cv2.distanceTransformWithLabels(
        (~ground).astype(np.uint8), cv2.DIST_L1, 3, labelType=cv2.DIST_LABEL_PIXEL
    )
    differs = largest_channel(
        cv2.absdiff(
            pixels, pixels.reshape(-1, 3).take(np.flatnonzero(ground).take(np.asarray(nearest, np.int32) - 1), axis=0)
        )
    )
    return (differs > INK) | ((reach > 4) & (differs > INK // 3)), differs > 2.5 * INK


def _cut_at_gutters(pixels: Pixels, box: Bounds, paper: Colour) -> list[Bounds]:
    """Pictures that stand close together are one blob, but a straight strip of the page's colour parts them."""
    shows = distance(pixels[window(box)], paper) > 1.5 * INK
    left, top, right, bottom = box
    rows = [(left, top + start, right, top + end) for start, end in runs(shows.mean(axis=1) > 0.08)]
    columns = [(left + start, top, left + end, bottom) for start, end in runs(shows.mean(axis=0) > 0.08)]
    for pieces in (rows, columns):
        if pieces != [box] and (large := [each for each in pieces if min(width(each), height(each)) >= PICTURE // 2]):
            return [cut for each in large for cut in _cut_at_gutters(pixels, each, paper)]
    return [box] if min(width(box), height(box)) >= PICTURE // 2 else []


def _rim(shape: tuple[int, ...]) -> Mask:
    """The edge of a rectangle, wide enough at the corners for any rounding up to a pill's."""
    down, across = (np.minimum(np.arange(side), np.arange(side)[::-1]) for side in shape)
    radius = min(min(shape) / 2, 28)
    outside = np.hypot(np.maximum(radius - down, 0)[:, None], np.maximum(radius - across, 0))
    return np.asarray(outside > radius - 4)


def _joined(boxes: list[Bounds], gap: int, least: float) -> list[Bounds]:
    """Joins the boxes that come within `gap` of each other, or that share more than `least` of the smaller."""
    done: list[Bounds] = []
    for box in sorted(boxes, key=area, reverse=True):
        while near := [
            other for other in done if area(clip(grown(box, gap, gap), other)) > least * min(area(box), area(other))
        ]:
            done = [other for other in done if other not in near]
            box = hull([box, *near])
        done.append(box)
    return done


def find_floating(steps: Steps) -> list[Bounds]:
    down, across = steps.either.shape
    left, top = round(CORNER[0] * across), round(CORNER[1] * down)
    found: list[Bounds] = []
    for step in (SHADED, PLAIN, FAINT):
        labels, blobs = blobs_of(steps.either[top:, left:] < step)
        for number, box, _ in blobs:
            is_square = width(box) in SIDES and abs(width(box) - height(box)) <= OFF_CENTRE
            if is_square and box[0] > 0 and _holds_glyph(labels[window(box)] == number):
                box = grown(moved(box, left, top), 1, 1)
                found += [box] * all(iou(box, other) == 0 for other in found)
    return found


def _holds_glyph(face: Mask) -> bool:
    whole, shape = filled(face), (0, 0, face.shape[1], face.shape[0])
    glyph = whole & ~face
    box = extent(glyph)
    if not box or whole.sum() < LEAST_FILL * area(shape):
        return False
    is_centred = np.abs(np.subtract(centre(box), centre(shape))).max() <= OFF_CENTRE
    return bool(is_centred and GLYPH_SHARES[0] < glyph.sum() / whole.sum() < GLYPH_SHARES[1])
