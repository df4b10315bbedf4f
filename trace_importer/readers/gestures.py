"""Gestures in a recorder's own units, as actions from 0 to 1000."""

import math
import reprlib
from dataclasses import dataclass
from pathlib import Path

from phoneworld.actions import SCALE, Action
from phoneworld.elements import Bounds
from phoneworld.errors import BadAction, InputError
from phoneworld.trace_importer.recording import Frame

Point = tuple[float, float]
Box = tuple[float, float, float, float]

FINGER_DIRECTIONS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
EDGE_TOLERANCE = 0.02
TAP_SLIP = 0.04
WAIT = Action("wait")
FINISH = Action("finish")
GIVE_UP = Action("finish", status="infeasible")

_KEY_NAMES = {
    "back": ("back", "4"),
    "home": ("home", "3"),
    "enter": ("enter", "66"),
    "recents": ("recents", "recent", "app_switch", "appselect", "187"),
}


@dataclass(frozen=True, slots=True)
class CoordinateSpace:
    """The extent of the coordinates that a recorder wrote."""

    width: float
    height: float

    def __post_init__(self) -> None:
        if min(self.width, self.height) < 1:
            raise BadAction(f"the screen size {self.width:g}×{self.height:g} is empty")

    def holds(self, point: Point) -> bool:
        return all(abs(share - 0.5) <= 0.5 + EDGE_TOLERANCE for share in self._shares(point))

    def touch(self, kind: str, point: Point) -> Action:
        if not self.holds(point):
            where = f"({point[0]:g}, {point[1]:g})"
            raise BadAction(f"the {kind} at {where} is off the {self.width:g}×{self.height:g} screen")
        return Action(kind, *self.scaled(point))

    def type(self, text: str, point: Point | None, clear: bool = False, submit: bool = False) -> Action:
        x, y = self.touch("tap", point).point if point else (None, None)
        return Action("type", x, y, text=text, clear=clear, submit=submit)

    def swipe(self, start: Point, end: Point, kind: str = "swipe") -> Action:
        """A finger may run off the screen; one that does not move is a long press."""
        first, last = self.scaled(start), self.scaled(end)
        return self.touch("long_press", start) if first == last else Action(kind, *first, *last)

    def bounds(self, box: Box, size: tuple[int, int]) -> Bounds | None:
        """The part of a box that is on screen, in the pixels of an image of this size."""
        left, right = (round(_clamped(x / self.width) * size[0]) for x in box[::2])
        top, bottom = (round(_clamped(y / self.height) * size[1]) for y in box[1::2])
        return (left, top, right, bottom) if left < right and top < bottom else None

    def _shares(self, point: Point) -> Point:
        return point[0] / self.width, point[1] / self.height

    def scaled(self, point: Point) -> tuple[int, int]:
        x, y = self._shares(point)
        return round(_clamped(x) * SCALE), round(_clamped(y) * SCALE)


UNIT_SCREEN = CoordinateSpace(1, 1)


def _clamped(share: float) -> float:
    return min(max(share, 0.0), 1.0)


def centre(box: Box) -> Point:
    return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2


def moved(point: Point, direction: str, across: float, down: float) -> Point:
    """Where a finger ends that goes in a direction, by `across` if sideways and by `down` if not."""
    if direction not in FINGER_DIRECTIONS:
        raise BadAction(f"unknown direction {reprlib.repr(direction)}")
    x, y = FINGER_DIRECTIONS[direction]
    return point[0] + x * across, point[1] + y * down


def scroll(screen: CoordinateSpace, around: Point, direction: str, across: float, down: float) -> Action:
    """Scrolling down moves the finger up."""
    return screen.swipe(
        moved(around, direction, across / 2, down / 2), moved(around, direction, -across / 2, -down / 2)
    )


def appagent_swipe(screen: CoordinateSpace, start: Point, direction: str, length: float = 2) -> Action:
    """AppAgent, and AndroidLab after it, move the finger by tenths of the width: twice as far if up or down."""
    across = screen.width / 10 * length
    return screen.swipe(start, moved(start, direction, across, across * 2))


def traced(start: Point, end: Point) -> Action:
    """A touch and a lift from 0 to 1, which are a tap if they are close."""
    return UNIT_SCREEN.touch("tap", start) if math.dist(start, end) <= TAP_SLIP else UNIT_SCREEN.swipe(start, end)


def key_press(name: str) -> Action | None:
    """Takes a key's name or Android code. None for keys, such as volume, that actions do not have."""
    name = name.strip().lower().removeprefix("keycode_").removeprefix("key_")
    return next((Action("key", key=key) for key, names in _KEY_NAMES.items() if name in names), None)


def unknown_action(name: object, file: Path | str | None) -> InputError:
    return InputError(f"unknown action {reprlib.repr(name)}", file)


def claimed_success(frames: list[Frame]) -> bool | None:
    """How a person's demonstration ends says whether it succeeded."""
    return {FINISH: True, GIVE_UP: False}.get(frames[-1].action) if frames and frames[-1].action else None
