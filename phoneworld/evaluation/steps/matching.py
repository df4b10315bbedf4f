"""Whether a predicted action matches a recorded one, by our own rules and by those of two benchmarks."""

import math
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from phoneworld.actions import SCALE, Action
from phoneworld.app_names import known_packages
from phoneworld.dialects.screen import Point, Screen, Size, finger_direction
from phoneworld.verifiers.matching import normalised

Box = tuple[float, float, float, float]
"""Left, top, right and bottom, from 0 to 1000."""

TOUCHES = ("tap", "double_tap", "long_press")
FAR = 140
"""Two touches within 14% of the screen match where no control is known, as in Android in the Wild."""
NEAR = 40
"""Two touches within 4% of the screen match even if one just misses the control."""
ENLARGED = 1.2
NEAREST_BOXES = 5
LARGEST_CONTROL = SCALE * SCALE / 4
"""A larger view is a page or a web view, in which one touch is not as good as another."""
BACK = Action("key", key="back")
_BACK_LABEL = re.compile(r"(go |navigate )?back( button)?|navigate up|返回(按钮|上一页|上一级)?|后退")
_BENCHMARK_TYPES = {"tap": "tap", "long_press": "long_press", "type": "type", "key": "key"}
_BENCHMARK_TYPES |= {"swipe": "swipe", "drag": "swipe", "finish": "stop", "wait": "stop"}


class Match(NamedTuple):
    type: bool
    """The action's type is right."""
    grounded: bool | None
    """The touch is in the right place. None unless both actions are the same type of touch."""
    step: bool
    """The type and every argument are right."""


WRONG, RIGHT = Match(False, None, False), Match(True, None, True)


@dataclass(frozen=True)
class Label:
    """A recorded action, and what is known of its screen. The agent never sees it."""

    action: Action
    screen: Screen
    views: Sequence[Box] = ()
    """Every view of the hierarchy."""
    detected: bool = False
    """The views are boxes that a data set drew around text and icons, not whole controls."""
    named: Box | None = None
    """The view that was acted on, where the format names it."""
    said: Action | None = None
    """What the first reply means with which the agent's dialect says the action. Typing may take several."""
    typed_next: str | None = None
    """The text that the following step types."""

    def control_at(self, point: Point) -> Box | None:
        """Returns the bounds of the control that a touch at `point` works, if the hierarchy shows one."""
        element = None if self.detected else self.screen.target_at(point)
        is_control = element is not None and element.role not in ("text", "image", "list")
        return element.bounds if element and is_control and _area(element.bounds) <= LARGEST_CONTROL else None

    @property
    def control(self) -> Box | None:
        """The control that the recorded action touched."""
        if self.action.x is None or self.action.type in ("swipe", "drag"):
            return None
        if self.named and _holds(self.named, self.action.point) and _area(self.named) <= LARGEST_CONTROL:
            return self.named
        return self.control_at(self.action.point)


def by_element(label: Label, predicted: Action | None) -> Match:
    """Our own rules: the same control, direction, text, key or app, or another way to do the same."""
    recorded = label.action
    if predicted is None:
        return WRONG
    if _starts_the_typing(label, predicted, _on_control) or _is_equivalent(label, predicted):
        return RIGHT
    if type_of(predicted) != type_of(recorded):
        return WRONG
    match type_of(recorded):
        case touch if touch in TOUCHES:
            hit = _on_control(label, predicted.point)
            return Match(True, hit, hit)
        case "swipe":
            right = _same_direction(recorded, predicted, label.screen.size)
        case "type":
            texts = {_plain(each.text) for each in (recorded, label.said) if each and each.type == "type"}
            in_field = recorded.x is None or predicted.x is None or _on_control(label, predicted.point)
            right = in_field and _plain(predicted.text) in texts
        case "open_app" | "close_app":
            right = _same_app(recorded.app or "", predicted.app or "")
        case "call":
            right = recorded.to_dict() == predicted.to_dict()
        case _:
            right = (recorded.key, recorded.status) == (predicted.key, predicted.status)
    return Match(True, None, right)


def by_benchmark(on_target: Callable[[Label, Point], bool], label: Label, predicted: Action | None) -> Match | None:
    """The rules of AgentCPM-GUI's evaluator. None for a recorded action that it does not score, such as `open_app`."""
    recorded, kind = label.action, _BENCHMARK_TYPES.get(label.action.type)
    if kind is None or recorded.key == "recents":
        return None
    if predicted and _starts_the_typing(label, predicted, on_target):
        return RIGHT
    if predicted is None or _BENCHMARK_TYPES.get(predicted.type) != kind:
        return WRONG
    match kind:
        case "tap" | "long_press":
            hit = on_target(label, predicted.point)
            return Match(True, hit, hit)
        case "swipe":
            right = _same_direction(recorded, predicted, (SCALE, SCALE))
        case "type":
            short, long = sorted(((each.text or "").lower().strip() for each in (recorded, predicted)), key=len)
            right = short in long if short else not long
        case _:
            right = recorded.key == predicted.key
    return Match(True, None, right)


def type_of(action: Action) -> str:
    """Recorders and dialects do not agree on what is a drag and what is a swipe, so they count as one type."""
    return "swipe" if action.type == "drag" else action.type


def _on_control(label: Label, point: Point) -> bool:
    if (control := label.control) is None:
        return _on_cagui_target(label, point)
    return _holds(control, point) or (math.dist(point, label.action.point) <= NEAR and not label.control_at(point))


def _on_cagui_target(label: Label, point: Point) -> bool:
    # CAGUI has no layouts among its boxes. With a hierarchy's, which fill the screen, every touch would match.
    boxes = map(_enlarged, label.views if label.detected else filter(None, [label.control]))
    shared = any(_holds(box, label.action.point) and _holds(box, point) for box in boxes)
    return shared or math.dist(point, label.action.point) <= FAR


def _on_androidcontrol_target(label: Label, point: Point) -> bool:
    def distance(box: Box) -> float:
        return math.dist(((box[0] + box[2]) / 2, (box[1] + box[3]) / 2), label.action.point)

    nearest = sorted(map(_enlarged, label.views), key=distance)[:NEAREST_BOXES]
    return any(_holds(box, point) for box in nearest) or math.dist(point, label.action.point) <= NEAR


RULES: dict[str, Callable[[Label, Action | None], Match | None]] = {
    "element": by_element,
    "cagui": partial(by_benchmark, _on_cagui_target),
    "androidcontrol": partial(by_benchmark, _on_androidcontrol_target),
}


def _starts_the_typing(label: Label, predicted: Action, on_target: Callable[[Label, Point], bool]) -> bool:
    """One recorded step may tap a field, clear it and type. An agent that takes a step for each starts with a tap."""
    if label.action.type != "type" or predicted.type != "tap":
        return False
    if label.action.x is not None:
        return on_target(label, predicted.point)
    said = label.said
    return said is not None and said.type == "tap" and _on_control(Label(said, label.screen), predicted.point)


def _is_equivalent(label: Label, predicted: Action) -> bool:
    """A back button for the back key, an app's icon for `open_app`, or a tap and the typing after it as one action."""
    if label.action.type == "tap" and predicted.type == "type":
        is_next = label.typed_next is not None and _plain(label.typed_next) == _plain(predicted.text)
        return is_next and predicted.x is not None and _on_control(label, predicted.point)
    tap, other = (predicted, label.action) if predicted.type == "tap" else (label.action, predicted)
    if tap.type != "tap" or (element := label.screen.target_at(tap.point)) is None:
        return False
    if other.type == "open_app":
        return element.role != "input" and _same_app(other.app or "", element.text)
    return other == BACK and bool(_BACK_LABEL.fullmatch(_plain(element.text)))


def _same_direction(recorded: Action, predicted: Action, size: Size) -> bool:
    return predicted.point != predicted.end and finger_direction(recorded, size) == finger_direction(predicted, size)


def _same_app(first: str, second: str) -> bool:
    """Each is a name or a package."""
    first, second = _plain(first), _plain(second)
    ours, theirs = ({"".join(name.split()), *map(str.casefold, known_packages(name))} for name in (first, second))
    return bool(first and second) and (bool(ours & theirs) or _spells(first, second) or _spells(second, first))


def _spells(package: str, name: str) -> bool:
    """As `com.simplemobiletools.calendar.pro` spells "simple calendar pro"."""
    parts, words = package.split(".")[1:], name.split()
    is_package = " " not in package
    return is_package and max(words, key=len) in parts and all(_starts_any(parts, word) for word in words)


def _starts_any(parts: Iterable[str], word: str) -> bool:
    return any(part.startswith(word) for part in parts)


def _plain(text: str | None) -> str:
    return normalised(text or "")


def _enlarged(box: Box) -> Box:
    """At the top and left edges the box moves inwards and keeps its new size, as in the benchmarks' code."""
    width, height = box[2] - box[0], box[3] - box[1]
    left, top = max(box[0] - width * (ENLARGED - 1) / 2, 0), max(box[1] - height * (ENLARGED - 1) / 2, 0)
    return left, top, left + min(width * ENLARGED, SCALE), top + min(height * ENLARGED, SCALE)


def _holds(box: Box, point: Point) -> bool:
    return box[0] <= point[0] <= box[2] and box[1] <= point[1] <= box[3]


def _area(box: Box) -> float:
    return (box[2] - box[0]) * (box[3] - box[1])
