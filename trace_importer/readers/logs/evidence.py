"""Weighs what a log leaves unsaid: the scale of its coordinates, and whether a screenshot is from before its action.

Each reading is scored by how likely it makes the log, as the logarithm of a likelihood ratio. Under the right
reading, points lie on the screen, taps land on something drawn, and swipes often start in the very middle.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from phoneworld.actions import SCALE
from phoneworld.errors import InputError
from phoneworld.storage.files import opened_image
from phoneworld.trace_importer.readers.gestures import CoordinateSpace, Point
from phoneworld.trace_importer.recording import Frame

DECISIVE = math.log(20)
"""A reading is taken when it is twenty times as likely as each other one."""
MAX_TAPS = 24
"""How many taps of one log are looked up in its screenshots."""
MAX_TOUCHES = 200
OTHER = "other"
"""A scale that we have no name for, such as that of an image that was resized for the model."""
STATED = "stated"
"""Pixels of a screen whose size the log gives, where that is not its screenshots' size."""
PRIORS = {"pixels": 0.0, STATED: math.log(5), "0-1000": 0.0, "fractions": 0.0, "percent": -3.0, OTHER: -1.5}
LEANING = math.log(1.5)
AFTER_PRIOR = math.log(1 / 20)
"""Most logs keep the screenshot that the model was shown."""

_USUAL_PHONE = CoordinateSpace(1080, 2400)
_ZOOMS = (*(share / 100 for share in range(30, 90, 2)), 4 / 3, 1.5, 2, 2.25, 3, 4)
_THUMBNAIL_WIDTH = 108
_INK_CONTRAST = 24
_TAPS_ON_INK = 0.8
_OFF_SCREEN = math.log(1 / 200)
_CENTRED = math.log(10)
_SPREAD_WEIGHT = 0.5
"""Taps gather in a few places, so each says less about the screen's extent than a point drawn at random would."""


def screen_for(scale: str | tuple[float, float], size: tuple[int, int], stated: Point | None = None) -> CoordinateSpace:
    """The extent of a scale's coordinates on a screenshot of this size."""
    if scale in ("0-1000", "fractions", "percent"):
        side = {"0-1000": SCALE, "fractions": 1}.get(str(scale), 100)
        return CoordinateSpace(side, side)
    given = scale if isinstance(scale, tuple) else stated if scale == STATED and stated else size
    short, long = sorted(given)
    # A stated size stays upright when the screen turns.
    return CoordinateSpace(short, long) if size[0] <= size[1] else CoordinateSpace(long, short)


@dataclass(frozen=True)
class Touch:
    """The points of one step, as the log writes them."""

    points: tuple[Point, ...]
    is_tap: bool
    frame: Frame
    earlier: Frame | None
    """The screenshot of the step before, which the action was taken on if screenshots are from after actions."""
    stated: Point | None


Scores = dict[str, NDArray[np.float64]]
"""For each scale, a score for each form of it: one for a named scale, and one for each zoom of `OTHER`."""


def with_priors(scores: Scores, priors: dict[str, float]) -> dict[str, float]:
    """A scale is as likely as its forms are on average."""
    means = {scale: float(np.logaddexp.reduce(each)) - math.log(len(each)) for scale, each in scores.items()}
    return {scale: prior + means.get(scale, 0) for scale, prior in priors.items()}


@dataclass
class Evidence:
    """For each scale, the score if screenshots are from before their actions, and if they are from after them."""

    before: Scores = field(default_factory=dict)
    after: Scores = field(default_factory=dict)

    def for_after(self, priors: dict[str, float]) -> float:
        return max(with_priors(self.after, priors).values()) - max(with_priors(self.before, priors).values())


def weigh(touches: list[Touch], scales: Iterable[str | tuple[float, float]]) -> Evidence:
    evidence, inks = Evidence(), _Inks()
    touches = list({touch.points: touch for touch in touches}.values())[:MAX_TOUCHES]
    taps = {id(touch) for touch in [touch for touch in touches if touch.is_tap][:MAX_TAPS]}

    def scores(screens: list[CoordinateSpace]) -> tuple[float, float]:
        before = after = 0.0
        for touch, screen in zip(touches, screens, strict=True):
            point, fit = touch.points[0], _OFF_SCREEN - _SPREAD_WEIGHT * _log_area(_USUAL_PHONE)
            if all(map(screen.holds, touch.points)):
                is_centred = screen.width > 100 and abs(point[0] - screen.width / 2) <= 1
                fit = _CENTRED * is_centred - _SPREAD_WEIGHT * _log_area(screen)
                if id(touch) in taps:
                    before += inks.score(touch.frame, screen, point)
                    after += inks.score(touch.earlier, screen, point) if touch.earlier else 0
            before, after = before + fit, after + fit
        return before, after

    for scale in scales:
        if scale == OTHER:
            sizes = [touch.frame.size for touch in touches]
            tried = [
                scores([CoordinateSpace(width * zoom, height * zoom) for width, height in sizes]) for zoom in _ZOOMS
            ]
        else:
            tried = [scores([screen_for(scale, touch.frame.size, touch.stated) for touch in touches])]
        evidence.before[str(scale)], evidence.after[str(scale)] = np.array(tried).T
    return evidence


def decide(scores: dict[str, float]) -> str | None:
    """The named scale that is far ahead of every other."""
    ranked = sorted(scores, key=scores.__getitem__, reverse=True)
    ahead = len(ranked) == 1 or scores[ranked[0]] - scores[ranked[1]] >= DECISIVE
    return ranked[0] if ahead and ranked[0] != OTHER else None


def look_alike(first: Frame, second: Frame) -> bool:
    """Whether two screenshots show the same, apart from the status bar."""
    one, other = _thumbnail(first), _thumbnail(second)
    if one is None or other is None or one.size != other.size:
        return False
    difference = np.abs(np.asarray(one, np.int16) - np.asarray(other, np.int16))[one.height // 20 :]
    return bool(difference.mean() < 1 and (difference > _INK_CONTRAST).sum() <= 4)


def page_motion(first: Frame, second: Frame) -> int:
    """1 if the middle of the page has plainly moved down, -1 if up, and 0 if that cannot be told."""
    one, other = _thumbnail(first), _thumbnail(second)
    if one is None or other is None or one.size != other.size or one.height < 50:
        return 0
    old, new = (np.asarray(image, np.float32)[one.height // 6 : -one.height // 8] for image in (one, other))

    def mismatch(upper: NDArray[np.float32], lower: NDArray[np.float32]) -> float:
        """The least difference, as a share of the contrast, when `upper` is moved down onto `lower`."""
        pairs = ((upper[:-shift], lower[shift:]) for shift in range(3, len(upper) * 3 // 4))
        return min(float(np.abs(a - b).mean() + 1) / float(np.abs(a - a.mean()).mean() + 1) for a, b in pairs)

    down, up = mismatch(old, new), mismatch(new, old)
    return 0 if min(down, up) > 0.4 or max(down, up) < 2 * min(down, up) else 1 if down < up else -1


def _log_area(screen: CoordinateSpace) -> float:
    return math.log(screen.width * screen.height)


def _thumbnail(frame: Frame) -> Image.Image | None:
    size = _THUMBNAIL_WIDTH, min(max(_THUMBNAIL_WIDTH * frame.size[1] // frame.size[0], 8), 1000)
    try:
        with opened_image(frame.read_image(), frame.name) as image:
            image.draft("L", (size[0] * 2, size[1] * 2))
            return image.convert("L").resize(size, Image.Resampling.BOX)
    except InputError:  # perception reports a corrupt image
        return None


class _Inks:
    """Where each screenshot has text, icons or edges."""

    def __init__(self) -> None:
        self._maps: dict[str, NDArray[np.bool_] | None] = {}

    def score(self, frame: Frame, screen: CoordinateSpace, point: Point) -> float:
        if frame.name not in self._maps:
            self._maps[frame.name] = _ink(frame)
        ink = self._maps[frame.name]
        if ink is None or not 0.02 < (share := float(ink.mean())) < _TAPS_ON_INK:
            return 0
        row, column = (
            min(max(int(value / extent * side), 0), side - 1)
            for value, extent, side in zip(point[::-1], (screen.height, screen.width), ink.shape, strict=True)
        )
        return math.log(min(_TAPS_ON_INK / share, 6) if ink[row, column] else (1 - _TAPS_ON_INK) / (1 - share))


def _ink(frame: Frame) -> NDArray[np.bool_] | None:
    if (image := _thumbnail(frame)) is None:
        return None
    lightest, darkest = (np.asarray(image.filter(kind(5))) for kind in (ImageFilter.MaxFilter, ImageFilter.MinFilter))
    return np.asarray(lightest - darkest > _INK_CONTRAST)
