"""LlamaTouch's demonstrations: numbered screenshots and dumps, and one line for each action between them."""

import re
from collections.abc import Iterator
from pathlib import Path

from phoneworld.actions import Action
from phoneworld.errors import InputError
from phoneworld.trace_importer.readers.folders import Folder, by_number
from phoneworld.trace_importer.readers.gestures import FINISH, CoordinateSpace, key_press, unknown_action
from phoneworld.trace_importer.readers.source import Source
from phoneworld.trace_importer.readers.steps import Steps
from phoneworld.trace_importer.readers.views import with_component, with_dump
from phoneworld.trace_importer.recording import Recording

_EVENTS = "eventStructs.txt"
_TOUCHES = {"click": "tap", "long click": "long_press"}


def is_episode(folder: Folder) -> bool:
    return _EVENTS in folder


def read(source: Source, path: Path) -> Iterator[Recording]:
    folder = Folder(path)
    file = folder / _EVENTS
    events = [line.lstrip() for line in source.text(file).split("\n") if line.strip()]
    images = by_number(image for image in folder.images() if image.stem.isdecimal())
    if len(images) > len(events) + 1:
        raise InputError(f"{len(events)} actions do not fit between {len(images)} screenshots", file)
    steps = Steps(source, file)
    for number, event in enumerate([*events, None]):
        with steps.step(number):
            frame = source.frame(images.get(number, path / f"{number}.png"))
            if f"{number}.activity" in folder:
                with source.skipping(path):
                    frame = with_component(frame, source.text(folder / f"{number}.activity"))
            steps.show(with_dump(source, frame, folder / f"{number}.xml"))
            steps.do(_action(event, file) if event else FINISH)
    lines = source.text(folder / "instruction.txt").strip().split("\n") if "instruction.txt" in folder else []
    instruction = " ".join(line.strip() for line in lines[1:] or lines).strip()
    yield source.recording(path, "llamatouch", steps.frames(), instruction=instruction, success=True)


def _action(line: str, file: Path) -> Action:
    event = re.fullmatch(r"\[([^\]]+)\] ?(.*)", line)
    if not event:
        raise unknown_action(line, file)
    kind = event[1].strip().lower()
    if kind == "input":
        return Action("type", text=event[2].rstrip())
    pairs = [(int(x), int(y)) for x, y in re.findall(r"\(\s*(-?\d{1,6}),\s*(-?\d{1,6})\s*\)", event[2])]
    if kind in _TOUCHES and len(pairs) == 2:
        return CoordinateSpace(*pairs[0]).touch(_TOUCHES[kind], pairs[1])
    # The recorder calls every swipe that takes over half a second a drag.
    if kind in ("swipe", "drag") and len(pairs) == 3:
        return CoordinateSpace(*pairs[0]).swipe(pairs[1], pairs[2])
    if action := key_press(kind):
        return action
    raise unknown_action(line, file)
