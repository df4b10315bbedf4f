"""DroidRun and mobilerun trajectories: one screenshot for each turn of the agent."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from pydantic import RootModel

from phoneworld.actions import SCALE, Action
from phoneworld.errors import InputError
from phoneworld.storage.files import validate
from phoneworld.trace_importer.readers.droidrun_turns import OFF_SCREEN, Call, Event, turns_of
from phoneworld.trace_importer.readers.droidrun_views import Elements, package_of, parse_elements, read_nodes
from phoneworld.trace_importer.readers.fields import Box, Loose, Text
from phoneworld.trace_importer.readers.folders import Folder, by_number
from phoneworld.trace_importer.readers.gestures import (
    FINISH,
    GIVE_UP,
    WAIT,
    CoordinateSpace,
    centre,
    key_press,
    unknown_action,
)
from phoneworld.trace_importer.readers.source import Source
from phoneworld.trace_importer.readers.steps import Steps
from phoneworld.trace_importer.recording import Frame, Recording

_TOUCHES = dict.fromkeys(("click", "click_at", "click_area", "tap", "tap_by_index", "tap_by_coordinates"), "tap")
_TOUCHES |= dict.fromkeys(("long_press", "long_press_at"), "long_press")
_ENDINGS = (
    "ManagerPlanDetailsEvent",
    "FinalizeEvent",
    "ResultEvent",
    "TaskEndEvent",
    "CodeActEndEvent",
    "FastAgentEndEvent",
)


class _Macro(Loose):
    description: Text = ""
    actions: tuple[dict[str, Any], ...] = ()


def is_episode(folder: Folder) -> bool:
    return "macro.json" in folder or ("trajectory.json" in folder and "ui_states" in folder)


def read(source: Source, path: Path) -> Iterator[Recording]:
    folder = Folder(path)
    file, macro_file = folder / "trajectory.json", folder / "macro.json"
    macro = validate(_Macro, source.json(macro_file), macro_file) if "macro.json" in folder else _Macro()
    events = validate(RootModel[list[Event]], source.json(file), file).root if "trajectory.json" in folder else []
    ending = next((event for event in reversed(events) if event.type in _ENDINGS), Event())
    screens = _Screens(source, folder)
    turns = turns_of(events)
    # One more screenshot is taken after the last turn.
    if turns and screens.count <= len(turns) + 1 and (screens.states or not macro.actions):
        while not turns[-1].has_actions():
            turns.pop()
        calls = [partial(turn.calls, file) for turn in turns]
    else:
        file = macro_file if macro.actions else file
        calls = [partial(list, [call]) for call in _macro_calls(macro, screens.count, file)]
    if calls:
        steps, count = Steps(source, file), max(screens.count, len(calls))
        for number in range(count):
            with steps.step(number):
                frame, elements = screens.read(number)
                steps.show(frame)
                acted = (
                    [_act(steps, call, frame, elements, screens) for call in calls[number]()]
                    if number < len(calls)
                    else []
                )
                if not any(acted):
                    steps.idle()
                    if number == count - 1 and ending.success is not None:
                        steps.do(FINISH if ending.success else GIVE_UP)
        frames = steps.frames()
    else:
        frames, ending = screens.pages(), Event()
        count = len(macro.actions) or sum(turn.has_actions() for turn in turns)
        if len(frames) > 1 or (frames and count):
            reason = f"{count} actions cannot be matched to {screens.count} screenshots, so only the pages are used"
            source.skip(InputError(reason), file)
    instruction, success = macro.description.strip(), ending.success
    yield source.recording(
        path, "droidrun", frames, instruction=instruction, success=success, marked=True, node_detail="unflagged"
    )


class _Screens:
    """A run's screenshots and elements, by turn."""

    def __init__(self, source: Source, folder: Folder) -> None:
        self._source, self._folder = source, folder
        self._images = by_number(folder.folder("screenshots").images())
        self.states = by_number(folder.folder("ui_states").files(".json"))
        self.count = max(len(self._images), len(self.states))
        self.normalised = self._is_normalised()

    def read(self, number: int) -> tuple[Frame, Elements]:
        frame = self._source.frame(self._images.get(number, self._folder / "screenshots" / f"{number:04}.png"))
        if state := self.states.get(number):
            with self._source.skipping(state):
                elements = parse_elements(self._source.json(state), state)
                nodes = partial(read_nodes, state, frame.size, self.normalised) if elements.nodes else None
                return replace(frame, read_nodes=nodes, package=package_of(elements.nodes)), elements
        return frame, Elements()

    def pages(self) -> list[Frame]:
        frames = []
        for number in sorted(self._images):
            with self._source.skipping(self._folder.path):
                frames.append(self.read(number)[0])
        return frames

    def _is_normalised(self) -> bool:
        """Whether bounds go from 0 to 1000. No file says so, but a window as wide as the screen shows it."""
        for number in sorted(self.states.keys() & self._images.keys()):
            with suppress(InputError):
                nodes = parse_elements(self._source.json(self.states[number]), self.states[number]).nodes
                if nodes and nodes[0].bounds[0] == 0 and nodes[0].bounds[2] > 0:
                    _, _, right, bottom = nodes[0].bounds
                    return right == SCALE >= bottom and self._source.frame(self._images[number]).size[0] != SCALE
        return False


def _macro_calls(macro: _Macro, screenshots: int, file: Path) -> list[Call]:
    """The macro splits typing into a tap and the text, and says nothing of turns: it is used only where it fits."""
    given = ({name: value for name, value in item.items() if value != ""} for item in macro.actions)
    split = [validate(Call, item | {"in_device_pixels": True}, file) for item in given]
    joined: list[Call] = []
    for call in split:
        if call.action == "input_text" and joined and joined[-1].action == "tap":
            call = joined.pop().model_copy(update={"action": "type", "text": call.text, "clear": call.clear})
        joined.append(call)
    fits = ((joined, 1), (split, 1), (joined, 0))
    return next((calls for calls, spare in fits if len(calls) + spare == screenshots), [])


def _act(steps: Steps, call: Call, frame: Frame, elements: Elements, screens: _Screens) -> bool:
    """Returns whether the call reached the phone."""
    if call.failure is not None or call.action == "invalid":
        steps.failed(call.failure or "")
        return False
    if call.action in OFF_SCREEN:
        return False
    box, screen = call.element_bounds, elements.screen(frame.size, screens.normalised)
    if call.index is not None and call.index >= 0:
        if call.index not in elements.by_index:
            raise InputError(f"{call.action} names element {call.index}, which is not on {frame.name}")
        box = elements.by_index[call.index].bounds
    elif call.in_device_pixels:
        screen = CoordinateSpace(*frame.size) if screens.normalised else screen
    else:
        screen = CoordinateSpace(screen.width * elements.shrink, screen.height * elements.shrink)
    steps.do(_action(call, box, screen), box and screen.bounds(box, frame.size))
    return True


def _action(call: Call, box: Box | None, screen: CoordinateSpace) -> Action:
    middle = box and ((box[0] + box[2]) // 2, (box[1] + box[3]) // 2)
    start = (call.x, call.y) if call.x is not None and call.y is not None else call.coordinate or middle
    end = (call.x2, call.y2) if call.x2 is not None and call.y2 is not None else call.coordinate2
    if call.action in _TOUCHES and start:
        return screen.touch(_TOUCHES[call.action], centre((*start, *end)) if end else start)
    if call.action in ("swipe", "drag") and start and end:
        return screen.swipe(start, end, call.action)
    if call.action in ("type", "type_text", "input_text"):
        return screen.type(call.text, start, call.clear)
    if call.action in ("open_app", "start_app", "open_bundle_id"):
        return Action("open_app", app=call.text)
    if call.action in ("system_button", "key_press", "button_press", "press_key", "back"):
        if action := key_press(call.text or call.action):
            return action
        raise unknown_action(f"{call.action} {call.text}", None)
    if call.action == "type_secret":
        raise InputError("a secret was typed, and the log does not hold it")
    if call.action == "wait":
        return WAIT
    raise unknown_action(call.action, None)
