"""Fits the phone's screen, whatever its size and rotation, into an env's screenshots of one fixed shape."""

from dataclasses import dataclass

import numpy as np
from PIL import Image

from phoneworld.actions import SCALE
from phoneworld.device import Pixels
from phoneworld.elements import Bounds
from phoneworld.errors import BadAction
from phoneworld.storage.forking import cached_property


@dataclass(frozen=True)
class Letterbox:
    phone: tuple[int, int]
    frame: tuple[int, int]

    @cached_property
    def box(self) -> Bounds:
        """Where the phone's screen lies in the frame, in the frame's pixels."""
        zoom = min(self.frame[0] / self.phone[0], self.frame[1] / self.phone[1])
        width, height = (max(round(side * zoom), 1) for side in self.phone)
        left, top = (self.frame[0] - width) // 2, (self.frame[1] - height) // 2
        return left, top, left + width, top + height

    def fit(self, image: Image.Image) -> Pixels:
        """The result may be read-only."""
        if self.phone == self.frame:
            return np.asarray(image)
        left, top, right, bottom = self.box
        pixels = np.zeros((self.frame[1], self.frame[0], 3), np.uint8)
        resized = image.resize((right - left, bottom - top), Image.Resampling.BILINEAR)
        pixels[top:bottom, left:right] = np.asarray(resized)
        return pixels

    def pixel(self, point: tuple[int, int], clamp: bool = False) -> tuple[int, int]:
        """The phone's pixel under a point of the screenshot. With `clamp`, the nearest one."""
        pixels = []
        for axis, value in enumerate(point):
            start, end, side = self.box[axis], self.box[axis + 2], self.phone[axis]
            offset = value * self.frame[axis] - start * SCALE
            if not clamp and not -self.frame[axis] <= offset <= (end - start) * SCALE + self.frame[axis]:
                raise BadAction(f"{point} is on the black border beside the phone's screen")
            pixels.append(min(max(offset * side // ((end - start) * SCALE), 0), side - 1))
        return pixels[0], pixels[1]

    def scaled(self, bounds: Bounds) -> Bounds:
        """Bounds in the phone's pixels, as bounds from 0 to 1000 on the screenshot."""
        left, top, right, bottom = (self._scaled(edge, place % 2) for place, edge in enumerate(bounds))
        return left, top, right, bottom

    def _scaled(self, pixel: int, axis: int) -> int:
        start, end = self.box[axis], self.box[axis + 2]
        return round((start + pixel * (end - start) / self.phone[axis]) * SCALE / self.frame[axis])
