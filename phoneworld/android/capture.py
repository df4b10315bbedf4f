"""One look at the phone: its picture, its view hierarchy and the app in front."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from phoneworld.actions import SCALE, Action
from phoneworld.android.letterbox import Letterbox
from phoneworld.android.page import Page
from phoneworld.device import Pixels
from phoneworld.elements import Element
from phoneworld.recording.hierarchy import ViewNode
from phoneworld.storage.files import decode_image

BARS = 0.06
"""The share of the height, at each end, that the status and navigation bars may take."""
STILL = 0.002
"""The share of pixels that may change on a screen at rest: a cursor blinks."""


@dataclass(frozen=True)
class Capture:
    """One capture of the phone's screen. The picture stays encoded, so that an episode's screens fit in memory."""

    png: bytes
    letterbox: Letterbox
    package: str
    xml: str | None
    """None where the phone gave no tree, and then so are `nodes` and `elements`."""
    nodes: list[ViewNode] | None
    elements: list[Element] | None
    action: Action | None = None
    """What was then done on it."""

    @cached_property
    def page(self) -> Page | None:
        return None if self.nodes is None else Page(self.nodes, self.letterbox.phone)

    def on_phone(self, point: tuple[int, int]) -> tuple[int, int]:
        """A point of the screenshot, from 0 to 1000 on the phone's own screen."""
        (x, y), (width, height) = self.letterbox.pixel(point), self.letterbox.phone
        return (2 * x + 1) * SCALE // (2 * width), (2 * y + 1) * SCALE // (2 * height)

    @property
    def focused_field(self) -> ViewNode | None:
        return next((node for node in self.nodes or () if node.editable and node.focused), None)

    @property
    def screenshot(self) -> Pixels:
        return self.letterbox.fit(decode_image(self.png, "the screenshot")).copy()


def _content(pixels: Pixels) -> Pixels:
    margin = int(len(pixels) * BARS)
    return pixels[margin : len(pixels) - margin : 4, ::4]


def look_alike(first: Pixels, second: Pixels, slack: float = STILL) -> bool:
    if first.shape != second.shape:
        return False
    changed = np.abs(_content(first).astype(np.int16) - _content(second)).max(axis=2) > 8
    return bool(changed.mean() <= slack)


def is_black(pixels: Pixels) -> bool:
    """Android blanks a secure window, such as a payment page, but not the bars."""
    return not _content(pixels).any()
