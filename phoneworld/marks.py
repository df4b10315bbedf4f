"""Numbered marks on a screenshot, for agents that name elements by index."""

from collections.abc import Iterable
from functools import lru_cache

from phoneworld.actions import SCALE
from phoneworld.device import Pixels
from phoneworld.elements import INTERACTIVE_ROLES, Element
from phoneworld.painters.pixels import draw_sprite, fill, flat
from phoneworld.painters.sprites import glyphs

COLORS = ("#e6194b", "#1565c0", "#2e7d32", "#8e24aa", "#d84315", "#00838f")


@lru_cache(maxsize=1024)
def _badge(number: int, pixels: int) -> Pixels:
    digits, pad = list(glyphs(str(number), pixels, True)), max(1, pixels // 6)
    left, top = digits[0][1].left - pad, min(digit.top for _, digit in digits) - pad
    width = max(pen + digit.left + digit.width for pen, digit in digits) + pad - left
    height = max(digit.top + digit.height for _, digit in digits) + pad - top
    badge = flat(COLORS[number % len(COLORS)], height, width)
    for pen, digit in digits:
        draw_sprite(badge, digit, pen - left, -top, "#ffffff", (0, 0, width, height))
    return badge


def draw_marks(screenshot: Pixels, elements: Iterable[Element], first: int = 0, out: Pixels | None = None) -> Pixels:
    """Outlines each element that can be touched, and writes its index plus `first` in its top left corner.

    It draws on a copy, or on `out`, which already holds the screenshot.
    """
    marked = screenshot.copy() if out is None else out
    height, width, _ = marked.shape
    line, badges = max(1, min(width, height) // 360), []
    for element in elements:
        left, top, right, bottom = element.bounds
        box = marked[top * height // SCALE : bottom * height // SCALE, left * width // SCALE : right * width // SCALE]
        if element.role in INTERACTIVE_ROLES and box.size:
            number = element.index + first
            for edge in (box[:line], box[-line:], box[:, :line], box[:, -line:]):
                fill(edge, COLORS[number % len(COLORS)])
            badges.append((number, left * width // SCALE, top * height // SCALE))
    for number, x, y in badges:
        badge = _badge(number, max(8, min(width, height) // 30))
        part = marked[y : y + badge.shape[0], x : x + badge.shape[1]]
        part[:] = badge[: part.shape[0], : part.shape[1]]
    return marked
