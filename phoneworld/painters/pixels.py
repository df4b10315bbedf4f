"""Filling and blending H×W×3 arrays, in integer arithmetic so that every machine gets the same bytes."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from phoneworld.device import Pixels
from phoneworld.painters.sprites import Sprite, corner
from phoneworld.ui.look import rgba
from phoneworld.ui.widgets import Fill, Gradient

HALF_BLACK = "#00000080"
Veil = tuple[Any, Any]
"""Something translucent, ready to draw: how much of each byte under it stays, out of 255, and what it adds."""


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


def veil(source: Pixels, alpha: Pixels | int) -> Veil:
    weight = np.uint16(alpha) if isinstance(alpha, int) else _per_channel(alpha)
    return 255 - weight, source * weight + 127


def _per_channel(alpha: Pixels) -> NDArray[np.uint16]:
    weight = np.empty((*alpha.shape, 3), np.uint16)
    weight[:, :, 0] = weight[:, :, 1] = weight[:, :, 2] = alpha
    return weight


def draw_veil(target: Pixels, veil: Veil) -> None:
    mixed = target * veil[0]
    mixed += veil[1]
    mixed //= 255
    target[:] = mixed


def sprite_veil(sprite: Sprite, color: str) -> Veil:
    return veil(color_row(color, sprite.alpha.shape[1]) if sprite.colors is None else sprite.colors, sprite.alpha)


def draw_sprite(target: Pixels, sprite: Sprite, color: str) -> None:
    """The target has the sprite's size."""
    draw_veil(target, sprite_veil(sprite, color))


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
            # Doubling the columns that are done copies in long runs; broadcasting goes three bytes at a time.
            done = min(8, width)
            target[:, :done] = colors[:, None]
            while done < width:
                target[:, done : 2 * done] = target[:, : min(done, width - done)]
                done *= 2
    elif len(paint) == 7:
        target[:] = color_row(paint, width)
    elif paint == HALF_BLACK:  # the scrim behind dialogs, and so the one large translucent fill
        target >>= 1
    else:
        draw_veil(target, veil(color_row(paint, width), rgba(paint)[3]))


def _corners(target: Pixels, radii: list[int]) -> Iterator[tuple[Pixels, int, int]]:
    """Each rounded corner's part of the target, its radius and its number."""
    height, width, _ = target.shape
    for quarter, radius in enumerate(radii):
        if radius := min(radius, width // 2, height // 2):
            top, left = 0 if quarter < 2 else height - radius, 0 if quarter in (0, 3) else width - radius
            yield target[top : top + radius, left : left + radius], radius, quarter


def fill_rounded(target: Pixels, paint: Fill, radii: list[int]) -> None:
    corners = [(part, part.copy(), radius, quarter) for part, radius, quarter in _corners(target, radii)]
    fill(target, paint)
    is_flat = type(paint) is str and len(paint) == 7
    for part, behind, radius, quarter in corners:
        draw_veil(behind, _corner_veil(paint, radius, quarter) if is_flat else veil(part, corner(radius, quarter)))
        part[:] = behind


@lru_cache(maxsize=512)
def _corner_veil(color: str, radius: int, quarter: int) -> Veil:
    return veil(color_row(color, radius), corner(radius, quarter))


@lru_cache(maxsize=2048)
def _corner_on_ground(color: str, ground: str, radius: int, quarter: int) -> Pixels:
    return ramp(ground, color, 256).take(corner(radius, quarter), axis=0)


def fill_rounded_on_ground(target: Pixels, color: str, radii: list[int], ground: str) -> None:
    """What `fill_rounded` gives for an opaque colour on a flat one."""
    target[:] = color_row(color, target.shape[1])
    for part, radius, quarter in _corners(target, radii):
        part[:] = _corner_on_ground(color, ground, radius, quarter)
