"""DroidRun trajectories: one screenshot for each turn of the agent."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from pydantic import AliasChoices, Field, RootModel

from phoneworld.actions import Action
from phoneworld.errors import InputError
from phoneworld.files import validate
from phoneworld.hierarchy import ViewNode
from phoneworld.trace_importer.readers.droidrun_views import package_of, parse_elements, read_nodes
from phoneworld.trace_importer.readers.fields import Box, Loose, Number, Point, Text, Word
from phoneworld.trace_importer.readers.folders import Folder, by_number
from phoneworld.trace_importer.readers.gestures import FINISH, GIVE_UP, WAIT, Screen, centre, key_press, unknown_action
from phoneworld.trace_importer.readers.source import Source
from phoneworld.trace_importer.readers.views import screen_of
from phoneworld.trace_importer.recording import Frame, Recording

_TOUCHES = dict.fromkeys(("click", "click_at", "click_area", "tap", "tap_by_index"), "tap")
_TOUCHES |= dict.fromkeys(("long_press", "long_press_at"), "long_press")
_OFF_SCREEN = ("wait", "remember", "complete", "answer", "invalid")
_ENDINGS = (
    "ManagerPlanDetailsEvent",
    "FinalizeEvent",
    "ResultEvent",
    "TaskEndEvent",
    "CodeActEndEvent",
    "FastAgentEndEvent",
)


class _Call(Loose):
    """A tool call of the trajectory, or an action of the macro."""

    action: Word = Field(default="", validation_alias=AliasChoices("action", "action_type"))
    index: int | None = None
    element_bounds: Box | None = None
    text: Text = Field(default="", validation_alias=AliasChoices("text", "package", "button", "keycode"))
    clear: bool = False
    x: Number | None = Field(default=None, validation_alias=AliasChoices("x", "start_x", "x1"))
    y: Number | None = Field(default=None, validation_alias=AliasChoices("y", "start_y", "y1"))
    x2: Number | None = Field(default=None, validation_alias=AliasChoices("end_x", "x2"))
    y2: Number | None = Field(default=None, validation_alias=AliasChoices("end_y", "y2"))
    coordinate: Point | None = None
    coordinate2: Point | None = None


class _Event(Loose):
    type: Text = ""
    action: Any = None
    tool_name: Text = ""
    tool_args: dict[str, Any] = Field(default_factory=dict)
    success: bool | None = None
    summary: Text = ""


class _Macro(Loose):
    description: Text = ""
    actions: tuple[dict[str, Any], ...] = ()


def is_episode(folder: Folder) -> bool:
    return "macro.json" in folder or ("trajectory.json" in folder and "ui_states" in folder)


def read(source: Source, path: Path) -> Iterator[Recording]:
    folder = Folder(path)
    file, macro_file = folder / "trajectory.json", folder / "macro.json"
    macro = validate(_Macro, source.json(macro_file), macro_file) if "macro.json" in folder else _Macro()
    events = validate(RootModel[list[_Event]], source.json(file), file).root if "trajectory.json" in folder else []
    images = by_number(folder.folder("screenshots").images())
    states = by_number(folder.folder("ui_states").files(".json"))
    calls = _calls(events, file)
    if not calls or not states:
        file = macro_file
        calls = _macro_calls(source, macro, len(images), file)
    frames = []
    for number in range(max(len(images), len(states), max(calls, default=-1) + 1)):
        frame = source.frame(images.get(number, folder / "screenshots" / f"{number:04}.png"))
        frames.append(_acted_on(source, frame, states.get(number), calls.get(number), file))
    ending = next((event for event in reversed(events) if event.type in _ENDINGS), _Event())
    if frames and calls and frames[-1].action in (None, WAIT) and ending.success is not None:
        frames[-1] = replace(frames[-1], action=FINISH if ending.success else GIVE_UP)
    instruction, success = macro.description.strip(), ending.success
    yield source.recording(
        path, "droidrun", frames, instruction=instruction, success=success, marked=True, node_detail="unflagged"
    )


def _calls(events: list[_Event], file: Path) -> dict[int, _Call]:
    """By screenshot. A turn that failed, or that only planned, is a wait."""
    has_executor = any(event.type == "ExecutorActionResultEvent" for event in events)
    result = "ExecutorActionResultEvent" if has_executor else "ToolExecutionEvent"
    turns: list[list[_Event]] = [[]]
    started = False
    for event in events:
        if event.type in ("ManagerContextEvent", "FastAgentInputEvent", "CodeActInputEvent"):
            turns += [[]] if started else []
            started = True
        elif event.type == result:
            turns += [[]] if turns[-1] and (has_executor or not started) else []
            turns[-1].append(event)
    while turns and not turns[-1]:
        turns.pop()
    calls = {}
    for number, turn in enumerate(turns):
        done = [_call(event, file) for event in turn if event.success is not False]
        done = [call for call in done if call.action not in _OFF_SCREEN]
        # Several actions between two screenshots are a gap.
        if len(done) <= 1:
            calls[number] = done[0] if done else _Call(action="wait")
    return calls


def _call(event: _Event, file: Path) -> _Call:
    call = validate(_Call, event.action or event.tool_args | {"action": event.tool_name}, file)
    started = re.search(r"App started: ([\w.]+)", event.summary)
    return call.model_copy(update={"text": started[1]}) if started else call


def _macro_calls(source: Source, macro: _Macro, screenshots: int, file: Path) -> dict[int, _Call]:
    """The macro splits typing into a tap and the text, and says nothing of turns: it is used only where it fits."""
    split = [
        validate(_Call, {name: value for name, value in item.items() if value != ""}, file) for item in macro.actions
    ]
    joined: list[_Call] = []
    for call in split:
        if call.action == "input_text" and joined and joined[-1].action == "tap":
            call = joined.pop().model_copy(update={"action": "type", "text": call.text, "clear": call.clear})
        joined.append(call)
    for calls, spare in ((joined, 1), (split, 1), (joined, 0)):
        if len(calls) + spare == screenshots:
            return dict(enumerate(calls))
    if split and screenshots:
        reason = f"{len(split)} actions cannot be matched to {screenshots} screenshots, so only the pages are used"
        source.skip(InputError(reason), file)
    return {}


def _acted_on(source: Source, frame: Frame, state: Path | None, call: _Call | None, file: Path) -> Frame:
    nodes: list[ViewNode] = []
    by_index: dict[int, ViewNode] = {}
    if state:
        nodes, by_index = parse_elements(source.json(state), state)
        frame = replace(frame, read_nodes=partial(read_nodes, state, frame.size), package=package_of(nodes))
    if call is None:
        return frame
    box = call.element_bounds
    if call.index is not None and call.index >= 0:
        if call.index not in by_index:
            raise InputError(f"{call.action} names element {call.index}, which is not on {frame.name}", file)
        box = by_index[call.index].bounds
    screen = screen_of(nodes[:1], frame.size)
    return replace(frame, action=_action(call, box, screen, file), target=box and screen.bounds(box, frame.size))


def _action(call: _Call, box: Box | None, screen: Screen, file: Path) -> Action | None:
    start = (call.x, call.y) if call.x is not None and call.y is not None else call.coordinate or (box and centre(box))
    end = (call.x2, call.y2) if call.x2 is not None and call.y2 is not None else call.coordinate2
    if call.action in _TOUCHES and start:
        return screen.touch(_TOUCHES[call.action], centre((*start, *end)) if end else start)
    if call.action in ("swipe", "drag") and start and end:
        return screen.swipe(start, end, call.action)
    if call.action in ("type", "type_text", "input_text"):
        return screen.type(call.text, start, call.clear)
    if call.action in ("open_app", "start_app"):
        return Action("open_app", app=call.text)
    if call.action in ("system_button", "key_press", "button_press", "press_key", "back"):
        return key_press(call.text or call.action)
    if call.action == "type_secret":
        return None
    if call.action in _OFF_SCREEN:
        return WAIT
    raise unknown_action(call.action, file)
