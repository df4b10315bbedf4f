"""The default painter: the native one where it was compiled, and otherwise the portable one, with the same pixels."""

import numpy as np

from phoneworld.device import Pixels
from phoneworld.painters import portable
from phoneworld.ui.display import Display

try:
    from phoneworld.painters.native import paint
except ImportError:
    paint = portable.paint

IS_NATIVE = paint is not portable.paint


class RasterPainter:
    def __init__(self, size: tuple[int, int]) -> None:
        self._size = size

    def paint(self, display: Display, out: Pixels | None = None) -> Pixels:
        width, height = self._size
        frame = out if out is not None and out.flags.c_contiguous else np.empty((height, width, 3), np.uint8)
        paint(display.root, width / display.root.w, frame, display.pack)
        if out is None or out is frame:
            return frame
        out[:] = frame
        return out

    def close(self) -> None:
        pass
