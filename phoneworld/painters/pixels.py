"""Filling and blending H×W×3 arrays, in integer arithmetic so that every machine gets the same bytes."""

from functools import lru_cache

import numpy as np

from phoneworld.device import Pixels
from phoneworld.painters.sprites import Sprite, corner
from phoneworld.ui.look import rgba
from phoneworld.ui.widgets import Fill, Gradient

HALF_BLACK = "#00000080"


@lru_cache(maxsize=1024)
def color_row(color: str, width: int) -> Pixels:
    """NumPy copies a row twenty times faster than it repeats a three-byte colour."""
    return np.frombuffer(bytes(rgba(color)[:3]) * width, np.uint8).reshape(width, 3)


def flat(color: str, height: int, width: int) -> Pixels:
    pixels = np.empty((height, width, 3), np.uint8)
    pixels[:] = color_row(color, width)
    return pixels


@lru_cache(maxsize=1024)
def ramp(start: str, end: str, steps: int) -> Pixels:
    first, last = np.array(rgba(start)[:3]), np.array(rgba(end)[:3])
    share, whole = np.arange(steps)[:, None], max(steps - 1, 1)
    colors: Pixels = ((first * (whole - share) + last * share + whole // 2) // whole).astype(np.uint8)
    return colors


def blend(target: Pixels, source: Pixels, alpha: Pixels | int) -> None:
    weight = np.uint16(alpha) if isinstance(alpha, int) else np.repeat(alpha, 3).reshape(target.shape).astype(np.uint16)
    mixed = target * (255 - weight)
    mixed += source * weight
    mixed += 127
    mixed //= 255
    target[:] = mixed


def draw_sprite(target: Pixels, sprite: Sprite, color: str) -> None:
    """The target has the sprite's size."""
    blend(target, color_row(color, target.shape[1]) if sprite.colors is None else sprite.colors, sprite.alpha)


def on_ground(sprite: Sprite, color: str, ground: str) -> Pixels:
    """What `draw_sprite` gives on a flat colour."""
    if sprite.colors is None:
        return ramp(ground, color, 256).take(sprite.alpha, axis=0)
    pixels = flat(ground, *sprite.alpha.shape)
    draw_sprite(pixels, sprite, color)
    return pixels


def fill(target: Pixels, paint: Fill) -> None:
    height, width, _ = target.shape
    if isinstance(paint, Gradient):
        colors = ramp(paint.start, paint.end, width if paint.horizontal else height)
        if paint.horizontal:
            target[:] = colors
        else:
            rows = b"".join([color.tobytes() * width for color in colors])
            target[:] = np.frombuffer(rows, np.uint8).reshape(target.shape)
    elif len(paint) == 7:
        target[:] = color_row(paint, width)
    elif paint == HALF_BLACK:  # the scrim behind dialogs, and so the one large translucent fill
        target >>= 1
    else:
        blend(target, color_row(paint, width), rgba(paint)[3])


def fill_rounded(target: Pixels, paint: Fill, radii: tuple[int, ...]) -> None:
    height, width, _ = target.shape
    corners = []
    for quarter, radius in enumerate(radii):
        if radius := min(radius, width // 2, height // 2):
            rows = slice(0, radius) if quarter < 2 else slice(height - radius, height)
            columns = slice(0, radius) if quarter in (0, 3) else slice(width - radius, width)
            corners.append((target[rows, columns], target[rows, columns].copy(), corner(radius, quarter)))
    fill(target, paint)
    for part, behind, coverage in corners:
        blend(behind, part, coverage)
        part[:] = behind
