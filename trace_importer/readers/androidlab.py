"""AndroidLab's logs of an agent: `traces/trace.jsonl`, with `CoordinateSpace` and `xml` folders beside `traces`."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

from phoneworld.actions import MAX_TEXT, Action
from phoneworld.errors import InputError
from phoneworld.storage.files import validate
from phoneworld.trace_importer.readers.fields import Loose, NestedJson, Number, Point, Text, Word
from phoneworld.trace_importer.readers.folders import Folder, base_name
from phoneworld.trace_importer.readers.gestures import (
    WAIT,
    CoordinateSpace,
    appagent_swipe,
    centre,
    key_press,
    unknown_action,
)
from phoneworld.trace_importer.readers.json_lines import parse_lines
from phoneworld.trace_importer.readers.source import Source
from phoneworld.trace_importer.readers.steps import Steps
from phoneworld.trace_importer.readers.views import with_component, with_dump
from phoneworld.trace_importer.recording import Frame, Recording

_TRACE = "trace.jsonl"
_TOUCHES = {"tap": "tap", "click": "tap", "long press": "long_press"}
_SWIPE_LENGTHS = {"short": 1, "medium": 2, "long": 10}


class _Arguments(Loose):
    element: Annotated[tuple[Number, ...], NestedJson] = ()
    direction: Word = ""
    dist: Word = "medium"
    error: Text = ""
    app_name: Text = ""
    text: Text | None = None
    message: Text = ""
    package: Text = ""
    app: Text = ""


class _Parsed(Loose):
    operation: Word = "do"
    action: Word = ""
    kwargs: _Arguments = _Arguments()


class _Step(Loose):
    image: Text
    labeled_image: Text = ""
    xml: Text = ""
    ac_xml: Text = ""
    current_activity: Text = ""
    target: Text = ""
    window: Point | None = None
    parsed_action: Any = None


def episode_folder(path: Path) -> Path:
    """The episode that a log, or the folder of a log, belongs to. Any other path is returned as it is."""
    folder = Path(os.path.realpath(path.parent if path.name.lower() == _TRACE else path))
    return folder.parent if folder.name.lower() == "traces" and _TRACE in Folder(folder) else path


def is_episode(folder: Folder) -> bool:
    return _TRACE in folder.folder("traces")


def read(source: Source, path: Path) -> Iterator[Recording]:
    folder = Folder(path)
    file = folder.folder("traces") / _TRACE
    images = [*map(folder.folder, ("Screen", "screenshots", "images")), folder]
    dumps = folder.folder("xml")
    steps, instruction = Steps(source, file), ""
    for number, line in enumerate(parse_lines(source.text(file), file), 1):
        with steps.step(number):
            if isinstance(line, InputError):
                raise line
            step = validate(_Step, line, file)
            instruction = instruction or step.target.strip()
            name = base_name(step.image, file)
            frame = source.frame(next((place for place in images if name in place), images[0]) / name)
            frame = with_component(frame, step.current_activity)
            if dump := next((name for name in (step.xml, step.ac_xml) if name not in ("", "ERROR")), None):
                name = base_name(dump, file)
                # The accessibility service's dump is logged without the prefix that its file has.
                frame = with_dump(source, frame, dumps / (name if name in dumps else f"ac_{name}"))
            steps.show(frame)
            if step.parsed_action is not None:
                _act(steps, frame, step, validate(_Parsed, step.parsed_action, file))
    # An agent's claim to have finished is no verdict, so success stays unknown.
    yield source.recording(path, "androidlab", steps.frames(), instruction=instruction)


def _act(steps: Steps, frame: Frame, step: _Step, parsed: _Parsed) -> None:
    kind = parsed.action.replace("_", " ")
    if kind == "invalid" or parsed.operation == "fail":
        return steps.failed(parsed.kwargs.error or parsed.kwargs.message)
    if kind == "call api":
        return steps.idle()
    short, long = sorted(step.window or frame.size)
    screen = CoordinateSpace(short, long) if frame.size[0] <= frame.size[1] else CoordinateSpace(long, short)
    element = parsed.kwargs.element
    target = screen.bounds(element, frame.size) if len(element) == 4 else None
    point = centre(element) if len(element) == 4 else element if len(element) == 2 else None
    return steps.do(_action(parsed, point, screen, marked=bool(step.labeled_image)), target)


def _action(parsed: _Parsed, point: Point | None, screen: CoordinateSpace, marked: bool) -> Action:
    kind, arguments = parsed.action.replace("_", " "), parsed.kwargs
    if "finish" in (parsed.operation, kind):
        return Action("finish", text=arguments.message[:MAX_TEXT] or None)
    if kind in _TOUCHES and point:
        return screen.touch(_TOUCHES[kind], point)
    if kind in _TOUCHES:
        raise InputError(f"a {kind} needs an element of two or four numbers")
    if kind == "swipe":
        start = point or (screen.width / 2, screen.height / 2)
        pixels = arguments.dist.isdecimal() and len(arguments.dist) < 7
        length = int(arguments.dist) * 10 / screen.width if pixels else _SWIPE_LENGTHS.get(arguments.dist, 1)
        return appagent_swipe(screen, start, arguments.direction, length)
    if kind == "type":
        if arguments.text is None:
            raise InputError("the typed text is not given")
        # AndroidLab empties the field first. Only its XML mode presses Enter afterwards.
        return screen.type(arguments.text, None, clear=True, submit=not marked)
    if kind == "launch" and (app := arguments.package or arguments.app or arguments.app_name):
        return Action("open_app", app=app)
    if action := WAIT if kind == "wait" else key_press(kind.removeprefix("press ")):
        return action
    raise unknown_action(kind, None)
