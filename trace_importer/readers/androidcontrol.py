"""AndroidControl: TFRecord examples of one episode each, or folders unpacked from them."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated, Any

from phoneworld.actions import Action
from phoneworld.errors import InputError
from phoneworld.storage.files import read_bytes, read_text, validate
from phoneworld.trace_importer.readers.fields import Loose, NestedJson, Number, Single, Text, Word
from phoneworld.trace_importer.readers.folders import Folder, by_number
from phoneworld.trace_importer.readers.forest import forest_nodes, forest_package
from phoneworld.trace_importer.readers.gestures import FINISH, WAIT, CoordinateSpace, scroll, unknown_action
from phoneworld.trace_importer.readers.packages import main_package
from phoneworld.trace_importer.readers.source import Source
from phoneworld.trace_importer.readers.steps import Steps
from phoneworld.trace_importer.recording import Frame, Recording

SCROLL_SHARE = 0.5
"""The data set gives a scroll's direction, but not its length."""


class _Action(Loose):
    action_type: Word
    x: Number | None = None
    y: Number | None = None
    direction: Word = ""
    text: Text = ""
    app_name: Text = ""


class _Episode(Loose):
    episode_id: Annotated[Text, Single] = ""
    goal: Annotated[Text, Single] = ""
    actions: tuple[Annotated[_Action, NestedJson], ...] = ()


class _Images(Loose):
    screenshots: list[bytes]
    accessibility_trees: tuple[bytes, ...] = ()


def is_episode(folder: Folder) -> bool:
    """An agent's own log may have a `meta.json` too, with its steps in another file."""
    names = [entry.name.lower() for entry in folder.entries]
    has_log = any(name.endswith((".json", ".jsonl")) and name != "meta.json" for name in names)
    has_trees = any(name.startswith("accessibility_tree") for name in names)
    return "meta.json" in names and any(name.startswith("screenshot_") for name in names) and (has_trees or not has_log)


def read(source: Source, path: Path) -> Iterator[Recording]:
    folder = Folder(path)
    file = folder / "meta.json"
    episode = validate(_Episode, source.json(file), file)
    images = by_number(image for image in folder.images() if image.name.lower().startswith("screenshot_"))
    trees = by_number(tree for tree in folder.files(".txt") if tree.name.lower().startswith("accessibility_tree"))

    def frame(number: int) -> Frame:
        shown = source.frame(images.get(number, path / f"screenshot_{number:03}.png"))
        if tree := trees.get(number):
            with source.skipping(tree):
                return _with_forest(shown, partial(read_text, source.use(tree)), tree)
        return shown

    _check_count(episode, max(len(images), len(episode.actions) + 1), file)
    yield _recording(source, path, "", episode, frame, file)


def read_examples(source: Source, path: Path, examples: Iterable[dict[str, list[Any]]]) -> Iterator[Recording]:
    for number, example in enumerate(examples, 1):
        where = f"{path} (record {number})"
        with source.skipping(where):
            episode, images = validate(_Episode, example, where), validate(_Images, example, where)
            name = episode.episode_id or f"{path.name}-{number}"
            frames = [source.spooled_frame(png, path, f"{name}/{n}.png") for n, png in enumerate(images.screenshots)]
            for place, tree in enumerate(images.accessibility_trees[: len(frames)]):
                with source.skipping(where):
                    frames[place] = _with_forest(frames[place], partial(read_bytes, source.spool(tree)), where)
            _check_count(episode, len(frames), where)
            yield _recording(source, path, name, episode, frames.__getitem__, where)


def _with_forest(frame: Frame, load: Callable[[], bytes | str], file: Path | str) -> Frame:
    package = forest_package(load(), file)
    return replace(frame, read_nodes=lambda: forest_nodes(load(), frame.size, file), package=package)


def _check_count(episode: _Episode, screenshots: int, file: Path | str) -> None:
    if len(episode.actions) != screenshots - 1:
        raise InputError(f"{len(episode.actions)} actions do not fit between {screenshots} screenshots", file)


def _recording(
    source: Source, path: Path, name: str, episode: _Episode, frame: Callable[[int], Frame], file: Path | str
) -> Recording:
    steps = Steps(source, file)
    for number, action in enumerate([*episode.actions, None]):
        with steps.step(number):
            screen = CoordinateSpace(*steps.show(frame(number)).size)
            steps.do(_action(action, screen, file) if action else FINISH)
    frames = steps.frames()
    app = main_package(frames) or next((action.app_name for action in episode.actions if action.app_name), "")
    goal = episode.goal.strip()
    return source.recording(path, "androidcontrol", frames, name, app=app, instruction=goal, success=True)


def _action(action: _Action, screen: CoordinateSpace, file: Path | str) -> Action:
    kind = action.action_type
    if kind in ("click", "long_press"):
        if action.x is None or action.y is None:
            raise InputError(f"a {kind} needs x and y", file)
        return screen.touch("tap" if kind == "click" else kind, (action.x, action.y))
    if kind == "scroll":
        middle = (screen.width / 2, screen.height / 2)
        return scroll(screen, middle, action.direction, screen.width * SCROLL_SHARE, screen.height * SCROLL_SHARE)
    if kind == "input_text":
        return screen.type(action.text, None)
    if kind == "open_app":
        return Action("open_app", app=action.app_name)
    if kind in ("navigate_back", "navigate_home", "keyboard_enter"):
        return Action("key", key=kind.partition("_")[2])
    if kind == "wait":
        return WAIT
    raise unknown_action(kind, file)
