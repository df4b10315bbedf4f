"""The default painter: the native one where it was compiled, and otherwise the portable one, with the same pixels."""

from typing import NamedTuple

import numpy as np
from xxhash import xxh3_128_intdigest

from phoneworld.device import Pixels
from phoneworld.painters import portable
from phoneworld.painters.drawing.parts import make_room
from phoneworld.ui.display import Display

try:
    from phoneworld.painters.native import paint
except ImportError:
    paint = portable.paint

IS_NATIVE = paint is not portable.paint
MOST_STRETCH = 1.05
"""Letters keep their shape when a screen is painted at another one. Past this, they would not fit their lines."""


class Painting(NamedTuple):
    """A screen of `size` pixels that can be painted at another size, which is far quicker than resizing it."""

    display: Display
    size: tuple[int, int]

    def pixels(self, wanted: tuple[int, int]) -> Pixels:
        """At the `wanted` size, or at its own if that is of too different a shape."""
        (width, height), root = self.size, self.display.root
        stretch = wanted[1] * width / (wanted[0] * height)
        if not 1 / MOST_STRETCH <= stretch <= MOST_STRETCH:
            wanted, stretch = self.size, 1
        frame = np.empty((wanted[1], wanted[0], 3), np.uint8)
        paint(root, wanted[0] / root.w, frame, self.display.pack, stretch)
        return frame


class RasterPainter:
    def __init__(self, size: tuple[int, int]) -> None:
        make_room(size)
        self._size = size
        self._last: tuple[Display, int] | None = None
        """The display that was painted last, and its pixels' digest. It is kept once `painting_of` has been used."""

    def paint(self, display: Display, out: Pixels | None = None) -> Pixels:
        width, height = self._size
        frame = out if out is not None and out.flags.c_contiguous else np.empty((height, width, 3), np.uint8)
        paint(display.root, width / display.root.w, frame, display.pack)
        if self._last:
            self._last = display, _digest(frame)
        if out is None or out is frame:
            return frame
        out[:] = frame
        return out

    def painting_of(self, display: Display, screenshot: Pixels) -> Painting | None:
        """None unless the screenshot is just what the display gives, since a wrapper or agent may have changed it."""
        painting = Painting(display, self._size)
        if not self._last or self._last[0] is not display:
            self._last = display, _digest(painting.pixels(self._size))
        return painting if screenshot.shape[1::-1] == self._size and _digest(screenshot) == self._last[1] else None

    def close(self) -> None:
        pass


def _digest(pixels: Pixels) -> int:
    return xxh3_128_intdigest(np.ascontiguousarray(pixels).data)
