"""What DroidRun's and mobilerun's agents did in each turn, from the events of `trajectory.json`."""

import ast
import builtins
import re
import warnings
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any

from pydantic import AliasChoices, Field

from phoneworld.errors import InputError
from phoneworld.storage.files import validate
from phoneworld.trace_importer.readers.fields import Box, Loose, NestedJson, Number, Point, Text, Word

MAX_CODE = 20_000
OFF_SCREEN = ("remember", "complete", "answer", "list_packages", "get_memory", "get_state", "take_screenshot")

_TURN_STARTS = ("ManagerContextEvent", "FastAgentInputEvent", "CodeActInputEvent", "TaskInputEvent")
_CODE_EVENTS = ("CodeActCodeEvent", "TaskExecutionEvent")
_OUTPUT_EVENTS = ("CodeActOutputEvent", "TaskExecutionResultEvent")
_TRUE_POINTS = re.compile(
    r"(?:Tapped (?:center of area )?at|Long pressed at|Swiped from) \((\d+), (\d+)\)(?: to \((\d+), (\d+)\))?"
)
_PARAMETERS = dict.fromkeys(("click", "long_press", "tap", "tap_by_index"), "index")
_PARAMETERS |= dict.fromkeys(("click_at", "long_press_at", "tap_by_coordinates"), "x y")
_PARAMETERS |= dict.fromkeys(("click_area", "drag"), "x y x2 y2")
_PARAMETERS |= dict.fromkeys(("type", "input_text"), "text index clear")
_PARAMETERS |= dict.fromkeys(("system_button", "press_key", "open_app", "start_app"), "text")
_PARAMETERS |= dict.fromkeys(("back", "wait", "type_secret"), "")
_PARAMETERS |= {"type_text": "text clear", "swipe": "coordinate coordinate2"}


class Call(Loose):
    """A tool call of the trajectory, or an action of the macro."""

    action: Word = Field(default="", validation_alias=AliasChoices("action", "action_type"))
    index: int | None = None
    element_bounds: Box | None = None
    text: Text = Field(
        default="", validation_alias=AliasChoices("text", "package", "button", "keycode", "app_id", "bundle_id")
    )
    clear: bool = False
    x: Number | None = Field(default=None, validation_alias=AliasChoices("x", "start_x", "x1"))
    y: Number | None = Field(default=None, validation_alias=AliasChoices("y", "start_y", "y1"))
    x2: Number | None = Field(default=None, validation_alias=AliasChoices("end_x", "x2"))
    y2: Number | None = Field(default=None, validation_alias=AliasChoices("end_y", "y2"))
    coordinate: Point | None = None
    coordinate2: Point | None = None
    in_device_pixels: bool = False
    """Otherwise the points are the model's: shrunken with its screenshot, or from 0 to 1000, if the run was set so."""
    failure: Text | None = None
    """Why it never reached the phone."""


class Event(Loose):
    type: Text = ""
    action: Any = None
    tool_name: Text = ""
    tool_args: Any = None
    success: bool | None = None
    summary: Text = ""
    code: Text = ""
    output: Text = ""
    text_to_type: Text = ""


class _Arguments(Loose):
    tool_args: Annotated[dict[str, Any], NestedJson] = Field(default_factory=dict)


@dataclass
class Turn:
    """The events between two screenshots."""

    events: list[Event] = field(default_factory=list)

    def calls(self, file: Path) -> list[Call]:
        """In order. Raises `InputError` where the events do not tell what was done."""
        # The executor's result repeats its tool's event, and a tool's event tells more than the code that called it.
        for kind in ("ExecutorActionResultEvent", "ToolExecutionEvent"):
            if results := self._of(kind):
                return [_result_call(event, file) for event in results]
        if typed := [event.text_to_type for event in self.events if event.text_to_type]:
            return [Call(action="type", text=typed[-1], clear=True)]
        calls = [call for event in self._of(*_CODE_EVENTS) for call in _code_calls(event.code, file)]
        error = next((event.output for event in self._of(*_OUTPUT_EVENTS) if event.output.startswith("Error")), None)
        if error and len(calls) == 1 and "timed out" not in error:
            return [Call(failure=error.splitlines()[0])]
        if error and calls:
            raise InputError(f"the code stopped at an unknown line ({error.splitlines()[0][:100]})")
        return calls

    def has_actions(self) -> bool:
        return bool(self._of("ExecutorActionResultEvent", "ToolExecutionEvent", *_CODE_EVENTS))

    def _of(self, *kinds: str) -> list[Event]:
        return [event for event in self.events if event.type in kinds]


def turns_of(events: list[Event]) -> list[Turn]:
    """One for each screenshot, or none if the events hold no action."""
    if any(event.type in _TURN_STARTS for event in events):
        turns: list[Turn] = []
        for event in events:
            if event.type in _TURN_STARTS:
                turns.append(Turn())
            elif turns:
                turns[-1].events.append(event)
    else:
        by_executor = [event for event in events if event.type == "ExecutorActionResultEvent"]
        turns = [turn for event in by_executor or events if (turn := Turn([event])).has_actions()]
    return turns if any(turn.has_actions() for turn in turns) else []


def _result_call(event: Event, file: Path) -> Call:
    if event.success is False:
        return Call(failure=event.summary)
    fields = event.action or validate(_Arguments, {"tool_args": event.tool_args}, file).tool_args
    call = validate(Call, fields if event.action else fields | {"action": event.tool_name}, file)
    if started := re.search(r"App started: ([\w.]+)", event.summary):
        return call.model_copy(update={"text": started[1]})
    if points := _TRUE_POINTS.match(event.summary):
        numbers = dict(zip(("x", "y", "x2", "y2"), points.groups(), strict=True))
        return validate(Call, {"action": call.action, "in_device_pixels": True} | numbers, file)
    return call


def _code_calls(code: str, file: Path) -> list[Call]:
    """The tool calls of straight-line code. The code is parsed, never run."""
    if not code:
        raise InputError("the turn's code was not logged")
    if len(code) > MAX_CODE:
        raise InputError(f"the code has {len(code)} characters; the limit is {MAX_CODE}")
    try:
        with warnings.catch_warnings(action="ignore"):
            statements = ast.parse(code.strip()).body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return [Call(failure="its code is not Python")]
    calls = []
    names: dict[str, ast.expr] = {}
    for statement in statements:
        tools = [node for node in ast.walk(statement) if isinstance(node, ast.Call) and _touches_phone(node)]
        if tools and (len(tools) > 1 or not isinstance(statement, ast.Expr | ast.Assign) or _branches(statement)):
            raise InputError("the code calls its tools in a loop or a branch, so what ran is unknown")
        calls += [_tool_call(node, names, file) for node in tools]
        for node in ast.walk(statement):
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                names[node.id] = statement.value if isinstance(statement, ast.Assign) else node
    return calls


def _branches(statement: ast.stmt) -> bool:
    return any(isinstance(node, ast.comprehension | ast.IfExp | ast.BoolOp) for node in ast.walk(statement))


def _touches_phone(call: ast.Call) -> bool:
    name = call.func.id if isinstance(call.func, ast.Name) else ""
    return name in _PARAMETERS or not (name in ("", *OFF_SCREEN) or hasattr(builtins, name))


def _tool_call(node: ast.Call, names: dict[str, ast.expr], file: Path) -> Call:
    def value(argument: ast.expr) -> Any:
        return ast.literal_eval(names.get(argument.id, argument) if isinstance(argument, ast.Name) else argument)

    assert isinstance(node.func, ast.Name)
    name = node.func.id
    parameters = _PARAMETERS.get("drag" if name == "swipe" and len(node.args) > 3 else name, "").split()
    try:
        fields = {parameter: value(argument) for parameter, argument in zip(parameters, node.args, strict=False)}
        fields |= {str(keyword.arg): value(keyword.value) for keyword in node.keywords}
    except (ValueError, TypeError, RecursionError, MemoryError):
        raise InputError(f"the code works out the arguments of {name} as it runs") from None
    return validate(Call, fields | {"action": name}, file)
