"""Redraws a screen that has a recorder's marks burnt in: a box around each view, and a number in its corner.

The hierarchy says where each mark is. They are painted out, and the texts that they damaged are written again.
"""

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from phoneworld.elements import Bounds
from phoneworld.errors import InputError
from phoneworld.trace_importer.boxes import area, centre, clip, grown, height, hull, width
from phoneworld.trace_importer.perception import Lettering, Screen, SeenElement, measure_text
from phoneworld.trace_importer.perception.colours import commonest, distance
from phoneworld.ui.assets import text_font
from phoneworld.ui.text import break_lines, text_width
from phoneworld.ui.writing import MIDDLE, write

Pixels = NDArray[np.uint8]
LINE = 2
"""Pixels on each side of a view's edge that its box may cover."""
SAME_COLOR = 60
VIVID = 35
LEAST_MARKED = 0.5
"""The least share of views with a badge. With fewer, the overlay was off, and the badges are the app's own colours."""
BADGE = (0.015, 0.075)
"""The least and greatest side of a number's badge, as shares of the screen's width."""


def redrawn(screen: Screen, image: Image.Image) -> Image.Image:
    try:
        nodes = screen.frame.read_nodes() if screen.frame.read_nodes else []
    except InputError:  # perception has reported it
        nodes = []
    pixels, whole = np.array(image), (0, 0, *image.size)
    boxes = [
        box for box in dict.fromkeys(clip(node.bounds, whole) for node in nodes) if min(width(box), height(box)) > 16
    ]
    bar = _clear_pointer_bar(pixels)
    badges = [badge for box in boxes if (badge := _badge(pixels, box, bar))]
    if len(badges) < LEAST_MARKED * len(boxes):
        return image
    hidden = np.zeros(pixels.shape[:2], bool)
    for left, top, right, bottom in (clip(grown(badge, 2, 2), whole) for badge in badges):
        hidden[top:bottom, left:right] = True
    for badge in badges:
        _fill(pixels, hidden, clip(grown(badge, 2, 2), whole))
    for left, top, right, bottom in boxes:
        _bridge(pixels, (top, bottom), left, right)
    for left, top, right, bottom in boxes:
        _bridge(pixels.swapaxes(0, 1), (left, right), top, bottom)
    clean = Image.fromarray(pixels)
    keys = [element for element in screen.elements if element.group and _is_key(element, image.width)]
    keys = keys if len(keys) >= 12 and len({key.bounds[0] // 16 for key in keys}) > 5 and _is_round(keys) else []
    if keys:
        _draw_dial(clean, image, keys)
    for element in screen.elements:
        if element.text and element.text_bounds and element not in keys:
            _write_again(clean, element.text, element.text_bounds, hidden)
    return clean


def font_size(letters: Lettering, text: str, box: Bounds) -> int:
    """The letters' height overstates it where something else is in the box. Then their width tells."""
    across = width(letters.bounds)
    if letters.lines != 1 or len(text) < 4:
        return letters.size
    if across > 0.93 * width(box) and text_width(text, letters.size, False) > across * 1.2:  # it is cut short
        return min(letters.size, round(height(box) * 0.7))
    return min(letters.size, round(across / max(text_width(text, 1, False), 1) * 1.03), round(height(box) * 0.8))


def _clear_pointer_bar(pixels: Pixels) -> range:
    """Android's pointer location, a strip of figures under the status bar with a cell of red. Returns its rows."""
    head = pixels[: len(pixels) // 10]
    is_red = (head[..., 0] > 190) & (np.maximum(head[..., 1], head[..., 2]) < 75)
    rows = np.flatnonzero(is_red.mean(axis=1) > 0.03)
    if not len(rows) or rows[-1] - rows[0] >= len(pixels) // 50:
        return range(0)
    top, bottom = max(int(rows[0]) - 4, 0), int(rows[-1]) + 4
    pixels[top:bottom] = commonest(pixels[max(top - 2, 0)])
    return range(top, bottom)


def _is_key(element: SeenElement, screen_width: int) -> bool:
    return element.text.isdecimal() and width(element.bounds) < 1.3 * height(element.bounds) < screen_width / 6


def _is_round(keys: list[SeenElement]) -> bool:
    left, top, right, _ = hull(key.bounds for key in keys)
    return not any(key.bounds[1] - top < 8 and min(key.bounds[0] - left, right - key.bounds[2]) < 8 for key in keys)


def _draw_dial(image: Image.Image, marked: Image.Image, keys: list[SeenElement]) -> None:
    """A clock's numbers lie too close together for their marks to be painted out one by one."""
    face, pixels = hull(key.bounds for key in keys), np.asarray(marked)
    ground = commonest(np.asarray(image.crop(grown(face, -width(face) // 5, -height(face) // 5))))
    draw = ImageDraw.Draw(image)
    draw.rectangle(grown(face, 10, 10), commonest(np.asarray(image.crop(grown(face, 20, 20)))[:, 0]))
    draw.ellipse(grown(face, 10, 10), ground)
    for key in keys:
        left, top, right, bottom = box = grown(key.bounds, -width(key.bounds) // 6, -height(key.bounds) // 6)
        own = commonest(pixels[top:bottom, left:right])
        is_chosen = (distance(pixels[top:bottom, left:right], own) > 0).mean() < 0.55
        fill = own if is_chosen and np.ptp(own) > 90 else ground
        draw.ellipse(box, fill)
        ink = (32, 32, 32) if sum(fill) > 480 else (255, 255, 255)
        draw.text(centre(box), key.text, ink, text_font(image.width // 26, False), "mm")


def _badge(pixels: Pixels, box: Bounds, bar: range) -> Bounds | None:
    """The vivid rectangle in the top right corner. Its colour shifts with what lies under it."""
    _, top, right, _ = box
    least, most = (round(share * pixels.shape[1]) for share in BADGE)
    usual = round(pixels.shape[1] * 0.04)
    if top in bar:  # only its foot shows
        foot = pixels[bar.stop + 2, max(right - 6, 0)]
        return (
            (right - usual, bar.stop, right, top + usual) if np.ptp(foot) >= VIVID and top + usual > bar.stop else None
        )
    corner = pixels[top + 3 : top + most, max(right - most, 0) : right - 2].astype(np.int16)
    if min(corner.shape[:2]) < least or np.ptp(corner[1, -2]) < VIVID:
        return None
    same = distance(corner, corner[1, -2]) < SAME_COLOR
    across, down = int(np.argmin(same[:3, ::-1].any(axis=0))), int(np.argmin(same[:, -3:].any(axis=1)))
    across, down = (side + 3 if side >= least else usual for side in (across, down))
    return right - across, top, right, top + down


def _fill(pixels: Pixels, hidden: NDArray[np.bool_], box: Bounds) -> None:
    """With the commonest colour just left of the box and under it, which is inside the view."""
    left, top, right, bottom = box
    window = np.s_[top + 4 : bottom + 6, max(left - 6, 0) : max(right - 4, 1)]
    around = pixels[window][~hidden[window]]
    if len(around):
        pixels[top:bottom, left:right] = commonest(around)


def _bridge(pixels: Pixels, edges: tuple[int, int], start: int, end: int) -> None:
    """Closes the rows at each edge with those on either side."""
    span, last = slice(max(start - LINE, 0), end + LINE), len(pixels) - 1
    for edge in edges:
        above, below = edge - LINE - 1, edge + LINE
        above, below = (above if above >= 0 else below), (below if below <= last else above)
        pixels[max(edge - LINE, 0) : edge, span] = pixels[above, span]
        pixels[edge : edge + LINE, span] = pixels[below, span]


def _write_again(image: Image.Image, text: str, box: Bounds, hidden: NDArray[np.bool_]) -> None:
    if not area(box) or not hidden[box[1] : box[3], box[0] : box[2]].any():
        return
    style = measure_text(image, box, text)
    size, (left, top, right, bottom) = font_size(style, text, box), grown(style.bounds, 6, 3)
    natural = text_width(text, size, False)
    # A description is no text, though it may pass for one: the letters must be about as wide as it would be.
    fits = style.lines == 1 and size >= image.width // 45 and 0.55 * min(natural, width(box)) < width(style.bounds)
    if fits and height(box) < 2.5 * size and hidden[max(top, 0) : bottom, max(left, 0) : right + size // 2].any():
        draw = ImageDraw.Draw(image)
        draw.rectangle((left, top, right, bottom), style.background)
        line = break_lines(text, size, False, natural if natural < 1.2 * width(box) else box[2] - style.bounds[0], 1)[0]
        write(draw, (style.bounds[0], centre(style.bounds)[1] - size // 20 + size * MIDDLE), line.text, style.ink, size)
