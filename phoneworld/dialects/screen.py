"""The screen that a reply is about, and the geometry between a dialect's coordinates and ours."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from phoneworld.actions import SCALE, Action
from phoneworld.boxes import area, encloses, holds, intersection
from phoneworld.dialects.calls import Call
from phoneworld.dialects.tool_use import ASK, DECLINE
from phoneworld.elements import INTERACTIVE_ROLES, Bounds, Element, parse_ui_tree
from phoneworld.errors import BadAction, InputError
from phoneworld.storage.forking import cached_property
from phoneworld.tool_specs import ToolSpec, parse_tools

Point = tuple[int, int]
Size = tuple[int, int]

CENTER = (SCALE // 2, SCALE // 2)
DIRECTIONS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
OPPOSITE = {"up": "down", "down": "up", "left": "right", "right": "left"}
# How far the finger goes where a dialect gives only a direction.
STROKE = 400
TALLEST_STRIP = 300
# A thinner gap between controls may be only the rounding of their bounds.
MIN_FREE_SIDE = 3
MAX_FREE_PARTS = 64


@dataclass(frozen=True)
class Screen:
    """What a dialect must know of a screen to parse or write a reply: its size, its UI tree and its tools."""

    size: Size
    """The screenshot's width and height, before any resizing."""
    ui_tree: str = ""
    tools: str = ""
    """The observation's list of tools, as text. Empty in an env without a track."""

    @classmethod
    def of(cls, observation: Mapping[str, Any]) -> "Screen":
        """Returns the screen of an env's observation. Raises `InputError` if that has no screenshot."""
        if "screenshot" in observation:
            height, width = observation["screenshot"].shape[:2]
        elif "painting" in observation:
            width, height = observation["painting"].size
        else:
            raise InputError("a dialect needs screenshots; make the env without screenshot=False")
        return cls((width, height), observation.get("ui_tree", ""), observation.get("tools", ""))

    @cached_property
    def elements(self) -> list[Element]:
        """The elements of the UI tree."""
        return parse_ui_tree(self.ui_tree)

    @property
    def offered(self) -> tuple[ToolSpec, ...]:
        """The tools that a reply may call besides its dialect's own actions."""
        return (*parse_tools(self.tools), ASK, DECLINE) if self.tools else ()

    def element(self, number: float, first: int) -> Element:
        """Returns the element that has `number` when counting from `first`. Raises `BadAction` if there is none."""
        for element in self.elements:
            if element.index + first == number:
                return element
        known = f"they go from {first} to {len(self.elements) - 1 + first}" if self.elements else "there are none"
        raise BadAction(f"no element has the number {number:g}; {known}")

    def target_at(self, point: Point) -> Element | None:
        """Returns the smallest control at `point` (0 to 1000), or else the smallest element of any kind, or None."""
        hits = [element for element in self.elements if contains(element, point)]
        controls = [element for element in hits if element.role in INTERACTIVE_ROLES - {"list"}]
        return min(controls or hits, key=_area, default=None)

    @property
    def marked(self) -> list[Element]:
        """The elements that get a number on a marked screenshot."""
        return [element for element in self.elements if element.role in INTERACTIVE_ROLES]

    def touch_point(self, element: Element) -> Point:
        """Returns where to touch `element`: its centre or, if another control covers that, its largest free part.

        Raises `BadAction` if no part is free.
        """
        covers = [other.bounds for other in self.marked if _covers(other, element)]
        if not any(holds(cover, element.center) for cover in covers):
            return element.center
        free = [element.bounds]
        for cover in covers:
            parts = {part for box in free for part in _around(box, cover) if _side(part) >= MIN_FREE_SIDE}
            free = sorted(parts, key=lambda box: (area(box), box), reverse=True)[:MAX_FREE_PARTS]
        if not free:
            raise BadAction("other controls cover that element")
        return element._replace(bounds=free[0]).center

    def stand_in(self, point: Point) -> Element | None:
        """Returns a marked element that can be touched in place of `point`, or None.

        It is for dialects that name elements by number, and so can touch each only at its `touch_point`.
        """
        hits = [element for element in self.marked if contains(element, point)]
        # Bounds are rounded, so a point on the edge of a cover may still be the centre of what lies beneath.
        exact = [element for element in hits if element.center == point and self._reach(element) == point]
        if exact:
            return min(exact, key=_area)
        on_top = [e for e in hits if e.role != "list" and not any(_covers(other, e) for other in hits)]
        target = min(on_top, key=_area, default=None)
        return target if target and self._reach(target) else None

    def _reach(self, element: Element) -> Point | None:
        try:
            return self.touch_point(element)
        except BadAction:
            return None

    def swiped_row(self, swipe: Action) -> Element | None:
        """Returns the row or slider that a sideways swipe starts on. None for any other swipe, or one on a strip."""
        if finger_direction(swipe, self.size) not in ("left", "right"):
            return None
        hits = [element for element in self.marked if contains(element, swipe.point)]
        is_strip = any(e.role == "list" and e.bounds[3] - e.bounds[1] < TALLEST_STRIP for e in hits)
        wide = [e for e in hits if e.role != "list" and e.bounds[2] - e.bounds[0] > SCALE / 2]
        return None if is_strip else min(wide, key=_area, default=None)

    def enter_key(self) -> Element | None:
        """Returns the soft keyboard's Enter key, which ends the space bar's row, or None if the tree shows none."""
        keys = [element for element in self.elements if element.role == "button"]
        space = next((key for key in reversed(keys) if key.text.lower() in ("空格", "space")), None)
        if space is None or not any(key.text.lower() in ("q", "1") for key in keys):
            return None
        row = [key for key in keys if key.index > space.index and key.bounds[1::2] == space.bounds[1::2]]
        return max(row, key=lambda key: key.bounds[0], default=None)

    def field(self, typing: Action) -> Element | None:
        """Returns the input that a `type` action would write in (the one at its point, or the focused one), or None."""
        inputs = [element for element in self.elements if element.role == "input"]
        if typing.x is None:
            return next((element for element in inputs if "focused" in element.flags), None)
        return next((element for element in inputs if contains(element, typing.point)), None)

    def held_text(self, typing: Action) -> str:
        """Returns the text that is already in the input that the `type` action would write in."""
        field = self.field(typing)
        return "" if field is None or "empty" in field.flags else field.text


@dataclass(frozen=True)
class Grid:
    """A dialect's coordinates on one screen."""

    extent: Size
    """The values at the right and bottom edges."""
    in_pixels: bool

    def read(self, call: Call, *keys: str | int, corners: bool = False) -> Point:
        """A point, or the centre of a box of four numbers. Two points are a box only with `corners`."""
        numbers = call.numbers(*keys, counts=(2, 4))
        is_box = numbers[0] <= numbers[-2] and numbers[1] <= numbers[-1]
        if len(numbers) == 4 and (not is_box or (call.holds_points(*keys) and not corners)):
            raise BadAction(f"{keys[0]} must be one point")
        return self.from_numbers([(numbers[0] + numbers[-2]) / 2, (numbers[1] + numbers[-1]) / 2])

    def from_numbers(self, numbers: Sequence[float]) -> Point:
        """A point such as (0.62, 0.34) is in fractions of the screen, whatever the dialect's scale."""
        (x, y), (width, height) = numbers, self.extent
        if 0 < x < 1 or 0 < y < 1:
            if not (0 <= x <= 1 and 0 <= y <= 1):
                raise BadAction(f"({x:g}, {y:g}) mixes a fraction of the screen with a coordinate")
            return round(x * SCALE), round(y * SCALE)
        # Models of the 0 to 999 kind often write 1000 for the edge.
        right, bottom = self.extent if self.in_pixels else (SCALE, SCALE)
        if not (0 <= x <= right and 0 <= y <= bottom):
            raise BadAction(f"({x:g}, {y:g}) is off the screen, which goes from (0, 0) to ({width}, {height})")
        return min(round(x * SCALE / width), SCALE), min(round(y * SCALE / height), SCALE)

    def write(self, point: Point) -> list[int]:
        return [
            min(round(value * extent / SCALE), extent - self.in_pixels)
            for value, extent in zip(point, self.extent, strict=True)
        ]


def contains(element: Element, point: Point) -> bool:
    left, top, right, bottom = element.bounds
    return left <= point[0] <= right and top <= point[1] <= bottom


def _area(element: Element) -> int:
    return area(element.bounds)


def _covers(other: Element, element: Element) -> bool:
    """Whether `other` takes the touches where the two overlap. A later element is drawn on top."""
    # On a real phone, a control with no words that lies over the whole of another is a clear overlay or a wrapper.
    is_clear = not other.text and encloses(other.bounds, element.bounds)
    return other.index > element.index and other.role != "list" and not is_clear


def _side(box: Bounds) -> int:
    return min(box[2] - box[0], box[3] - box[1])


def _around(box: Bounds, cover: Bounds) -> list[Bounds]:
    """The parts of `box` on each side of `cover`. Some may be empty."""
    if not area(intersection(box, cover)):
        return [box]
    left, top, right, bottom = box
    return [
        (left, top, cover[0], bottom),
        (cover[2], top, right, bottom),
        (left, top, right, cover[1]),
        (left, cover[3], right, bottom),
    ]


def finger_direction(swipe: Action, size: Size) -> str:
    across, down = (swipe.end[0] - swipe.point[0]) * size[0], (swipe.end[1] - swipe.point[1]) * size[1]
    if abs(across) > abs(down):
        return "right" if across > 0 else "left"
    return "down" if down > 0 else "up"


def stroke(start: Point, direction: str, length: float = STROKE) -> Action:
    """A swipe that moves the finger in a direction, and stops at the screen's edge."""
    end = (min(max(round(at + step * length), 0), SCALE) for at, step in zip(start, DIRECTIONS[direction], strict=True))
    return Action("swipe", *start, *end)  # type: ignore[arg-type]


def fit_patches(size: Size, patch: int, min_pixels: int, max_pixels: int) -> Size:
    """Qwen's `smart_resize`: whole patches on each side, about the same shape, and an area within the limits."""
    width, height = (max(round(side / patch), 1) * patch for side in size)
    if width * height > max_pixels:
        shrink = math.sqrt(size[0] * size[1] / max_pixels)
        width, height = (max(math.floor(side / shrink / patch), 1) * patch for side in size)
    elif width * height < min_pixels:
        grow = math.sqrt(min_pixels / (size[0] * size[1]))
        width, height = (math.ceil(side * grow / patch) * patch for side in size)
    return width, height
