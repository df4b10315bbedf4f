"""A logged action, in a model's dialect or in plain JSON, as our actions."""

import json
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from phoneworld.actions import MAX_TEXT, SCALE, Action
from phoneworld.dialects import DIALECTS, Dialect, Screen
from phoneworld.dialects.screen import CENTER, OPPOSITE, Grid, stroke
from phoneworld.elements import Bounds, Element, format_ui_tree
from phoneworld.errors import BadAction
from phoneworld.trace_importer.readers.fields import mended
from phoneworld.trace_importer.readers.gestures import WAIT, Point, key_press
from phoneworld.trace_importer.readers.logs.commands import DIRECTIONS, Command, commands_in, snake
from phoneworld.trace_importer.readers.logs.mapping import Mapping

# What marks a reply as a dialect's, and the dialects to try. Those of one syntax differ only in scale and extras.
_SIGNS = (
    (re.compile(r"<tool_call>|<function="), ("gui-owl", "mai-ui", "phonebuddy")),
    (re.compile(r"\bdo\(action\s*=|\bfinish\(message\s*="), ("autoglm",)),
    (re.compile(r"<CALLED_FUNCTION>", re.IGNORECASE), ("openphone",)),
    (re.compile(r"\((?:start_box|start_point|point|content)=|\b(?:finished|call_user)\("), ("ui-tars-1.5",)),
    (re.compile(r"\A\s*Reason:|^Action: *\{\"action_type\"", re.MULTILINE), ("androidworld",)),
)
_POINT = (
    *("coordinate", "coordinates", "coord", "coords", "point", "points", "position", "pos", "location", "xy"),
    *("click_point", "tap_point", "touch_point", "touch_coord", "touch_xy", "center", "target_point"),
)
_START = (
    *("start_coordinate", "start_coordinates", "start_point", "start_position", "start_pos", "start_box", "start"),
    *("from", "from_point", "coordinate1", "point1", "start_xy", "begin", "from_coord"),
)
_END = (
    *("coordinate2", "end_coordinate", "end_coordinates", "end_point", "end_position", "end_pos", "end_box", "end"),
    *("to", "to_point", "point2", "end_xy", "lift_point", "lift_coord", "lift_xy", "to_coord"),
)
_BOX = ("bbox", "box", "bounds", "bbox_2d", "element_bounds", "target_bbox", "element", "target")
_START_PAIRS = (
    *("x y", "x1 y1", "start_x start_y", "from_x from_y", "x_start y_start", "position_x position_y"),
    *("press_position_x press_position_y", "tap_x tap_y", "click_x click_y", "center_x center_y"),
)
_END_PAIRS = ("x2 y2", "end_x end_y", "to_x to_y", "x_end y_end", "release_position_x release_position_y")
_BOX_SIDES = ("left top right bottom", "x_min y_min x_max y_max", "x1 y1 x2 y2", "xmin ymin xmax ymax")
_INDEX = ("index", "element_index", "element_id", "idx", "element")
_LABELS = ("resource_id", "element_id", "content_desc", "element_text", "target_text", "label", "target", "element")
_TEXT = ("text", "content", "input_text", "text_input", "typed_text", "type_text", "value", "input", "input_str")
_NUMBER = re.compile(r"-?\d{1,9}(?:\.\d{1,20})?")
_NOT_NUMBERS = re.compile(r"<\|?/?\w+\|?>|\b(?:x|y|at|from|to)\b|->|[\s,，:=()\[\]]")
_AUTOGLM_KEY = "_metadata"
"""Open-AutoGLM adds it to the actions that it has parsed."""
_GAVE_UP = ("failure", "fail", "failed", "infeasible", "impossible", "false", "error")

Place = Callable[[Point], tuple[int, int]]
"""From a log's coordinates to 0 to 1000."""


@dataclass(frozen=True)
class Context:
    """What a step's action is read against."""

    mapping: Mapping
    place: Place = lambda _: CENTER
    size: tuple[int, int] = (SCALE, SCALE)
    elements: Callable[[str], dict[int, Bounds]] = lambda _: {}
    """For a dialect's name: the boxes, from 0 to 1000, of the elements that an action may name by number."""
    labelled: Callable[[str], tuple[int, int] | None] = lambda _: None
    """The middle, from 0 to 1000, of the one view that has this text or id."""
    dialects: list[str] = field(default_factory=list)
    """Collects the dialects that were met."""
    saved: Dialect | None = None
    """The dialect that a data set of ours names. Its version decides what a call means."""


class NeedsElement(BadAction):
    """An action in a known form, which names its element by a number that cannot be looked up."""


def read_actions(value: Any, context: Context) -> list[Action]:
    """The actions in a field's value; none if the agent only thought. Raises `BadAction` if it cannot be read."""
    errors = []
    for name in _dialects_for(value, context.mapping):
        try:
            action = _parse(name, value if isinstance(value, str) else json.dumps(value), context)
        except BadAction as error:
            errors.append(error)
        else:
            context.dialects.append(name)
            return [] if action == Action("wait", ms=0) else [action]
    try:
        commands = _commands(value, context.mapping)
        context.dialects.extend("autoglm" for command in commands if _AUTOGLM_KEY in command.named)
        return [_action(command, context) for command in commands if command.verb != "none"]
    except BadAction as error:
        if isinstance(error, NeedsElement) or not errors:
            raise
        raise (NeedsElement if "no element has" in str(errors[0]) else BadAction)(str(errors[0])) from None


def is_action(value: Any, mapping: Mapping) -> bool:
    try:
        read_actions(value, Context(mapping))
    except BadAction as error:
        return isinstance(error, NeedsElement)
    return True


def verbs_of(value: Any, mapping: Mapping) -> list[str]:
    """The known names of actions in a plain value, even if their arguments are missing."""
    try:
        return [command.verb for command in _commands(value, mapping)]
    except BadAction:
        return []


def _commands(value: Any, mapping: Mapping) -> list[Command]:
    return commands_in(value, {snake(name): meaning for name, meaning in mapping.action_names.items()})


def numbers_in(value: Any, depth: int = 0) -> list[float]:
    """The numbers of a point or a box, however it is written. Empty for anything else."""
    if isinstance(value, dict) and depth < 3:
        fields = {snake(key): item for key, item in value.items()}
        for keys in (*map(str.split, _BOX_SIDES), ["x", "y", "width", "height"], ["x", "y"]):
            if len(numbers := numbers_in([fields.get(key) for key in keys], depth + 1)) == len(keys):
                return [*numbers[:2], numbers[0] + numbers[2], numbers[1] + numbers[3]] if "width" in keys else numbers
        return next(filter(None, (numbers_in(fields.get(key), depth + 1) for key in (*_POINT, *_BOX))), [])
    if isinstance(value, list) and depth < 4 and len(value) <= 8:
        return [number for item in value for number in numbers_in(item, depth + 1)]
    if isinstance(value, str) and len(value) < 200:
        words = _NOT_NUMBERS.sub(" ", value).split()
        return [float(word) for word in words] if all(map(_NUMBER.fullmatch, words)) else []
    return [float(value)] if type(value) in (int, float) and abs(value) < 1e9 else []


def _dialects_for(value: Any, mapping: Mapping) -> Sequence[str]:
    if mapping.dialect:
        return [mapping.dialect]
    return [name for sign, names in _SIGNS if sign.search(value) for name in names] if isinstance(value, str) else []


@dataclass(frozen=True)
class _LoggedGrid(Grid):
    place: Place

    def from_numbers(self, numbers: Sequence[float]) -> tuple[int, int]:
        return self.place((numbers[0], numbers[1]))


@dataclass(frozen=True)
class _LoggedScreen(Screen):
    grid: Grid | None = None

    def touch_point(self, element: Element) -> tuple[int, int]:
        """The recorded agent touched the centre, whatever lay over it."""
        return element.center


@cache
def _unscaled(name: str, version: int) -> Dialect:
    """A dialect that takes its grid from the screen, because a syntax does not tell the scale."""
    dialect: Dialect = type(name, (DIALECTS[name],), {"grid": lambda _, screen: screen.grid})(version=version)
    return dialect


def _parse(name: str, reply: str, context: Context) -> Action:
    dialect, tree = _unscaled(name, (context.saved or DIALECTS[name]).version), ""
    if (first := dialect.first_mark) is not None:
        numbered = context.elements(name).items()
        tree = format_ui_tree(Element(number - first, "button", "", box) for number, box in numbered)
    grid = _LoggedGrid((SCALE, SCALE), False, context.place)
    return dialect.parse(mended(reply), _LoggedScreen(context.size, tree, grid=grid))


def _action(command: Command, context: Context) -> Action:
    match command.verb:
        case "tap" | "double_tap" | "long_press":
            label = _word(command, *_LABELS, "text")
            if (point := _target(command, context) or context.labelled(label)) is None:
                unfound = f", and no one view of a dump is called {label!r:.60}" if label else ""
                raise BadAction(f"the {command.verb} gives no point{unfound}")
            return Action(command.verb, *point)
        case "swipe" | "scroll" | "drag":
            return _stroke(command, context)
        case "type":
            return _typing(command, context)
        case "clear":
            return Action("type", text="", clear=True)
        case "key":
            name = _word(command, "key", "button", "keycode", "key_code", "key_name", "keys", "type", *_TEXT)
            if action := Action("type", text="", clear=True) if name == "clear" else key_press(name):
                return action
            raise BadAction(f"the key {name!r:.40} is not one of back, home, enter and recents")
        case "back" | "home" | "enter" | "recents":
            return Action("key", key=command.verb)
        case "open_app" | "close_app":
            if app := _word(command, "app", "app_name", "package", "package_name", "name", "target", *_TEXT):
                return Action(command.verb, app=app)
            raise BadAction(f"{command.verb} names no app")
        case "wait":
            return WAIT
        case "ask_user":
            return Action("ask_user", text=_word(command, "message", "question", *_TEXT)[:MAX_TEXT])
        case "finish" | "give_up":
            failed = any(
                str(command.named.get(key)).lower() in _GAVE_UP for key in ("status", "goal_status", "success")
            )
            status = "infeasible" if failed or command.verb == "give_up" else "done"
            return Action("finish", text=_word(command, "answer", "message", *_TEXT)[:MAX_TEXT] or None, status=status)
    raise BadAction(f"{command.verb} is not an action on the screen")


def _word(command: Command, *keys: str) -> str:
    values = (*(command.named.get(key) for key in keys), *command.unnamed[-1:])
    values = tuple(value[0] if isinstance(value, list) and len(value) == 1 else value for value in values)
    return next((mended(str(value)) for value in values if type(value) in (str, int, float) and value != ""), "")


def _given(command: Command, keys: Sequence[str], pairs: Sequence[str]) -> list[float]:
    """The first point or box under any of these keys. Data sets write -1 or 0 where there is none."""
    for value in (*([command.named.get(key) for key in pair.split()] for pair in pairs), *map(command.named.get, keys)):
        if len(numbers := numbers_in(value)) in (2, 4) and max(numbers) > 0:
            return numbers
    return []


def _only(found: list[list[float]]) -> list[float]:
    return found[0] if len(found) == 1 else []


def _middle(numbers: list[float]) -> Point:
    return (numbers[0] + numbers[-2]) / 2, (numbers[1] + numbers[-1]) / 2


def _target(command: Command, context: Context, unnamed: bool = True) -> tuple[int, int] | None:
    listed = numbers_in(command.unnamed) if unnamed else []
    numbers = _given(command, (*_POINT, *_START), _START_PAIRS[:1]) or numbers_in(command.named)
    inner = [numbers_in(value) for value in command.named.values() if isinstance(value, dict)]
    numbers = numbers or _given(command, (), _START_PAIRS) or listed or _only([each for each in inner if each])
    if len(numbers) in (2, 4) and max(numbers) > 0:
        return context.place(_middle(numbers))
    index = numbers_in(command.get(*_INDEX)) or listed
    if len(index) != 1 or index[0] < 0:
        return None
    if (box := context.elements("").get(int(index[0]))) is None:
        raise NeedsElement(f"the {command.verb} names element {index[0]:g}, and the log does not say where that is")
    return (box[0] + box[2]) // 2, (box[1] + box[3]) // 2


def _stroke(command: Command, context: Context) -> Action:
    start, end = _given(command, (*_START, *_POINT, "path"), _START_PAIRS), _given(command, _END, _END_PAIRS)
    if not start and isinstance(points := command.get("path", "points"), list):
        start, end = numbers_in(points[0])[:2], numbers_in(points[-1])[:2]
        start, end = (start, end) if len(start + end) == 4 else ([], [])
    path = start if len(start) == 4 else numbers_in(command.unnamed)[:4]
    if not (start and end) and len(path) == 4:
        start, end = path[:2], path[2:]
    if start and end:
        first, last = context.place(_middle(start)), context.place(_middle(end))
        if _middle(start) == _middle(end):
            return Action("long_press", *first)
        return Action("drag" if command.verb == "drag" else "swipe", *first, *last)
    words = (command.get("direction", "dir", "scroll_direction", "swipe_direction", *_TEXT), *command.unnamed)
    if (direction := next((word for word in map(snake, words) if word in DIRECTIONS), None)) is None:
        raise BadAction(f"the {command.verb} gives neither two points nor a direction")
    by_page = command.verb == "scroll" and context.mapping.scroll_direction != "finger"
    try:
        point = _target(command, context) or CENTER
    except NeedsElement:
        point = CENTER
    return stroke(point, OPPOSITE[direction] if by_page else direction)


def _typing(command: Command, context: Context) -> Action:
    def is_set(*keys: str) -> bool:
        return any(str(command.named.get(key)).lower() in ("true", "1") for key in keys)

    text = _word(command, *_TEXT)
    if not text and "" not in map(command.named.get, _TEXT):
        raise BadAction("the typed text is not given")
    x, y = _target(command, context, unnamed=False) or (None, None)
    # Open-AutoGLM's typing empties the field first.
    clear = is_set("clear", "clear_text", "clear_first", "replace") or _AUTOGLM_KEY in command.named
    submit = is_set("submit", "enter", "press_enter") or text.endswith("\n")
    return Action("type", x, y, text=text.removesuffix("\n"), clear=clear, submit=submit)
