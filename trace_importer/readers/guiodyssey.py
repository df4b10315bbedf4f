"""GUI-Odyssey: a JSON file for each episode, and one folder of screenshots for all of them."""

import os
import re
from collections.abc import Iterator
from itertools import chain
from operator import itemgetter
from pathlib import Path
from typing import Annotated, Any

from pydantic import RootModel

from phoneworld.actions import SCALE, Action
from phoneworld.storage.files import validate
from phoneworld.trace_importer.readers.fields import Loose, NestedJson, Point, Text, Word
from phoneworld.trace_importer.readers.folders import base_name, mentions
from phoneworld.trace_importer.readers.gestures import (
    FINISH,
    GIVE_UP,
    CoordinateSpace,
    claimed_success,
    key_press,
    unknown_action,
)
from phoneworld.trace_importer.readers.packages import APP_JOINER
from phoneworld.trace_importer.readers.source import Source
from phoneworld.trace_importer.readers.steps import Steps
from phoneworld.trace_importer.recording import Recording

_OWN_ACTION = re.compile(r'"action":\s*"(CLICK|SCROLL|TEXT|TYPE|LONG_PRESS)"')
_SCREEN = CoordinateSpace(SCALE, SCALE)
_ENDINGS = {"complete": FINISH, "incomplete": GIVE_UP, "impossible": GIVE_UP}
_TOUCHES = {"click": "tap", "long_press": "long_press"}


class _Task(Loose):
    app: tuple[Text, ...] | Text = ""
    instruction: Text = ""
    task: Text = ""


class _Step(Loose):
    step: int | None = None
    screenshot: Text
    action: Word
    info: Any = ""


class _Episode(Loose):
    task_info: _Task = _Task()
    steps: Annotated[list[_Step], NestedJson]


class _Points(Loose):
    info: Annotated[list[Point] | Point, NestedJson]


def is_episode_text(text: str) -> bool:
    has_steps = mentions(text, "screenshot") and mentions(text, "info") and _OWN_ACTION.search(text, 0, 8192)
    return bool(has_steps) or (
        mentions(text, "episode_id") and mentions(text, "device_info") and mentions(text, "task_info")
    )


def read(source: Source, path: Path) -> Iterator[Recording]:
    episode = validate(_Episode, source.json(path), path)
    steps = Steps(source, path)
    numbered = [(place if step.step is None else step.step, step) for place, step in enumerate(episode.steps)]
    for number, step in sorted(numbered, key=itemgetter(0)):
        with steps.step(number):
            steps.show(source.frame(_image(source, base_name(step.screenshot, path), path.parent)))
            steps.do(_action(step, path))
    frames, task = steps.frames(), episode.task_info
    app = task.app if isinstance(task.app, str) else APP_JOINER.join(sorted(task.app))
    instruction, success = (task.instruction or task.task).strip(), claimed_success(frames)
    yield source.recording(path, "guiodyssey", frames, path.stem, app=app, instruction=instruction, success=success)


def _image(source: Source, name: str, folder: Path) -> Path:
    """Beside the file, or in `screenshots` or one of its download parts, which lie beside `annotations`."""
    shared = source.listing(folder) / "screenshots"
    if "screenshots" not in source.listing(folder) and name not in source.listing(folder):
        shared = source.listing(Path(os.path.normpath(folder / ".."))) / "screenshots"
        if folder == source.root and not shared.is_symlink():
            source.allow(shared)
    parts = (entry for entry in source.listing(shared).entries if not entry.suffix)
    for place in chain((folder, shared), parts):
        if name in source.listing(place):
            return source.listing(place) / name
    return shared / name


def _action(step: _Step, file: Path) -> Action:
    kind = step.action
    if kind in ("type", "text"):
        return _SCREEN.type(validate(RootModel[Text], step.info, file).root, None)
    pressed = step.info if kind in _TOUCHES and isinstance(step.info, str) else kind
    if action := _ENDINGS.get(kind) or key_press(pressed):
        return action
    if kind in (*_TOUCHES, "scroll"):
        info = validate(_Points, {"info": step.info}, file).info
        points = info if isinstance(info, list) else [info]
        if points and kind in _TOUCHES:
            return _SCREEN.touch(_TOUCHES[kind], points[0])
        if len(points) > 1:
            return _SCREEN.swipe(points[0], points[-1])
    raise unknown_action(f"{kind} {step.info}", file)
