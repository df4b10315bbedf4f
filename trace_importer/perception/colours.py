"""Measures on arrays of RGB pixels."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Colour = tuple[int, int, int]


def largest_channel(pixels: NDArray[Any]) -> NDArray[Any]:
    """Many times faster than `max` along so short an axis."""
    return np.asarray(np.maximum(np.maximum(pixels[..., 0], pixels[..., 1]), pixels[..., 2]))


def distance(pixels: NDArray[Any], colour: ArrayLike) -> NDArray[np.int16]:
    """The distance of each pixel from a colour, in the channel that differs most."""
    return largest_channel(np.abs(pixels - np.asarray(colour, np.int16)))


def commonest(pixels: NDArray[Any]) -> Colour:
    colours = pixels.reshape(-1, 3)
    colours = colours[:: len(colours) // 4000 | 1]
    bins = (colours.astype(np.int32) >> 3) @ np.array([1024, 32, 1])
    red, green, blue = np.median(colours[bins == np.bincount(bins).argmax()], axis=0).round().astype(int).tolist()
    return red, green, blue


def hex_color(colour: Colour) -> str:
    return "#" + bytes(colour).hex()
