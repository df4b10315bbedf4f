"""Filling and blending H×W×3 arrays, in integer arithmetic so that every machine gets the same bytes."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

import numpy as np

from phoneworld.device import Pixels
from phoneworld.painters.sprites import CORNERS, Sprite
from phoneworld.ui.look import rgba
from phoneworld.ui.widgets import Fill, Gradient

HALF_BLACK = "#00000080"
PixelBox = tuple[int, int, int, int]


def overlap(first: PixelBox, second: PixelBox) -> PixelBox | None:
    left, top = max(first[0], second[0]), max(first[1], second[1])
    right, bottom = min(first[2], second[2]), min(first[3], second[3])
    return (left, top, right, bottom) if left < right and top < bottom else None


@lru_cache(maxsize=1024)
def color_row(color: str, width: int) -> Pixels:
    """NumPy copies a row twenty times faster than it repeats a three-byte colour."""
    return np.frombuffer(bytes(rgba(color)[:3]) * width, np.uint8).reshape(width, 3)


def flat(color: str, height: int, width: int) -> Pixels:
    pixels = np.empty((height, width, 3), np.uint8)
    pixels[:] = color_row(color, width)
    return pixels


def _ramp(gradient: Gradient, steps: int) -> Pixels:
    first, last = np.array(rgba(gradient.start)[:3]), np.array(rgba(gradient.end)[:3])
    share, whole = np.arange(steps)[:, None], max(steps - 1, 1)
    colors: Pixels = ((first * (whole - share) + last * share + whole // 2) // whole).astype(np.uint8)
    return colors


def _blend(target: Pixels, source: Pixels, alpha: Pixels | int) -> None:
    weight = np.empty(target.shape, np.uint16)
    weight[:, :, 0] = weight[:, :, 1] = weight[:, :, 2] = alpha
    mixed = source * weight
    mixed += target * np.subtract(255, weight, out=weight)
    mixed += 127
    mixed //= 255
    target[:] = mixed


def draw_sprite(target: Pixels, sprite: Sprite, x: int, y: int, color: str, clip: PixelBox) -> None:
    """`x` and `y` are those of the sprite's mark."""
    x, y = x + sprite.left, y + sprite.top
    if (area := overlap(clip, (x, y, x + sprite.width, y + sprite.height))) is None:
        return
    left, top, right, bottom = area
    part = np.s_[top - y : bottom - y, left - x : right - x]
    source = sprite.colors[part] if sprite.rgb else color_row(color, right - left)
    if sprite.cover:
        _blend(target[top:bottom, left:right], source, sprite.alpha[part])
    else:
        target[top:bottom, left:right] = source


def fill(target: Pixels, paint: Fill) -> None:
    height, width, _ = target.shape
    if isinstance(paint, Gradient):
        if paint.horizontal:
            target[:] = _ramp(paint, width)
        else:
            # Doubling the columns that are done copies in long runs; broadcasting goes three bytes at a time.
            done = min(8, width)
            target[:, :done] = _ramp(paint, height)[:, None]
            while done < width:
                target[:, done : 2 * done] = target[:, : min(done, width - done)]
                done *= 2
    elif len(paint) == 7:
        target[:] = color_row(paint, width)
    elif paint == HALF_BLACK:  # the scrim behind dialogs, and so the one large translucent fill
        target >>= 1
    else:
        _blend(target, color_row(paint, width), rgba(paint)[3])


def fill_rounded(target: Pixels, paint: Fill, radii: list[int]) -> None:
    with rounded(target, radii):
        fill(target, paint)


@contextmanager
def rounded(target: Pixels, radii: list[int]) -> Iterator[None]:
    """What the block draws on `target` gets round corners. `radii` go clockwise from the top left."""
    height, width, _ = target.shape
    corners = []
    for quarter, radius in enumerate(radii):
        if (radius := min(radius, width // 2, height // 2)) > 0:
            rows = np.s_[:radius] if quarter < 2 else np.s_[-radius:]
            columns = np.s_[:radius] if quarter in (0, 3) else np.s_[-radius:]
            cover = CORNERS[radius].alpha[:: 1 if quarter < 2 else -1, :: 1 if quarter in (0, 3) else -1]
            corners.append((target[rows, columns], target[rows, columns].copy(), cover))
    yield
    for part, behind, cover in corners:
        _blend(part, behind, 255 - cover)
