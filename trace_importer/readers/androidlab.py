"""AndroidLab's logs of an agent: `traces/trace.jsonl`, with `Screen` and `xml` folders beside `traces`."""

import os
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from phoneworld.actions import MAX_TEXT, Action
from phoneworld.errors import InputError
from phoneworld.files import parse_json, validate
from phoneworld.trace_importer.readers.fields import Loose, NestedJson, Number, Point, Text, Word
from phoneworld.trace_importer.readers.folders import Folder, base_name
from phoneworld.trace_importer.readers.gestures import WAIT, Screen, appagent_swipe, centre, key_press, unknown_action
from phoneworld.trace_importer.readers.source import Source
from phoneworld.trace_importer.readers.views import with_component, with_dump
from phoneworld.trace_importer.recording import Frame, Recording

_TRACE = "trace.jsonl"
_TOUCHES = {"tap": "tap", "click": "tap", "long press": "long_press"}
_SWIPE_LENGTHS = {"short": 1, "medium": 2, "long": 10}


class _Arguments(Loose):
    element: Annotated[tuple[Number, ...], NestedJson] = ()
    direction: Word = ""
    dist: Word = "medium"
    text: Text = ""
    message: Text = ""
    package: Text = ""
    app: Text = ""


class _Parsed(Loose):
    operation: Word = "do"
    action: Word = ""
    kwargs: _Arguments = _Arguments()


class _Step(Loose):
    image: Text
    xml: Text = ""
    ac_xml: Text = ""
    current_activity: Text = ""
    target: Text = ""
    window: Point | None = None
    parsed_action: _Parsed | None = None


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
    frames, instruction = [], ""
    for number, line in enumerate(source.text(file).split("\n"), 1):
        if not line.strip():
            continue
        where = f"{file} (line {number})"
        step = validate(_Step, parse_json(line, where), where)
        name = base_name(step.image, file)
        frame = source.frame(next((place for place in images if name in place), images[0]) / name)
        frame = with_component(frame, step.current_activity)
        if dump := next((name for name in (step.xml, step.ac_xml) if name not in ("", "ERROR")), None):
            frame = with_dump(source, frame, dumps / base_name(dump, file))
        frames.append(_acted_on(frame, step, where))
        instruction = instruction or step.target.strip()
    # An agent's claim to have finished is no verdict, so success stays unknown.
    yield source.recording(path, "androidlab", frames, instruction=instruction)


def _acted_on(frame: Frame, step: _Step, where: str) -> Frame:
    if step.parsed_action is None:
        return frame
    short, long = sorted(step.window or frame.size)
    screen = Screen(short, long) if frame.size[0] <= frame.size[1] else Screen(long, short)
    element = step.parsed_action.kwargs.element
    target = screen.bounds(element, frame.size) if len(element) == 4 else None
    point = centre(element) if len(element) == 4 else element if len(element) == 2 else None
    return replace(frame, action=_action(step.parsed_action, point, screen, where), target=target)


def _action(parsed: _Parsed, point: Point | None, screen: Screen, where: str) -> Action:
    kind, arguments = parsed.action.replace("_", " "), parsed.kwargs
    if "finish" in (parsed.operation, kind):
        return Action("finish", text=arguments.message[:MAX_TEXT] or None)
    if kind in _TOUCHES and point:
        return screen.touch(_TOUCHES[kind], point)
    if kind in _TOUCHES:
        raise InputError(f"a {kind} needs an element of two or four numbers", where)
    if kind == "swipe":
        start = point or (screen.width / 2, screen.height / 2)
        return appagent_swipe(screen, start, arguments.direction, _SWIPE_LENGTHS.get(arguments.dist, 1))
    if kind == "type":
        # AndroidLab empties the field first, and presses Enter afterwards.
        return screen.type(arguments.text, None, clear=True, submit=True)
    if kind == "launch":
        return Action("open_app", app=arguments.package or arguments.app)
    if kind in ("wait", "call api") or parsed.operation == "fail":
        return WAIT
    if action := key_press(kind.removeprefix("press ")):
        return action
    raise unknown_action(kind, where)
