"""The states that DroidBot and Kea save: a screenshot and a flat list of views."""

from collections import Counter
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from pydantic import Field

from phoneworld.recording.hierarchy import ViewNode
from phoneworld.storage.files import read_json, validate
from phoneworld.trace_importer.readers.fields import Box, Loose, Number, Text
from phoneworld.trace_importer.readers.folders import Folder
from phoneworld.trace_importer.readers.gestures import CoordinateSpace
from phoneworld.trace_importer.readers.source import Source
from phoneworld.trace_importer.readers.views import NOWHERE, is_field, screen_of, visible, whole, with_component
from phoneworld.trace_importer.recording import Frame

STATE_FOLDERS = ("states", "all_states", "every_states")

_SHARED_FLAGS = {"clickable", "long_clickable", "scrollable", "checkable", "checked", "selected", "focused", "enabled"}


class _Header(Loose):
    state_str: Text
    foreground_activity: Text = ""
    width: Number = 0
    height: Number = 0


class DroidBotView(Loose):
    bounds: Box
    view_str: Text = ""


class _FullView(DroidBotView):
    parent: int = -1
    class_name: Text = Field("", alias="class")
    resource_id: Text = ""
    package: Text = ""
    text: Text = ""
    content_description: Text = ""
    hint: Text = ""
    visible: bool = True
    enabled: bool = True
    clickable: bool = False
    long_clickable: bool = False
    scrollable: bool = False
    editable: bool = False
    checkable: bool = False
    checked: bool = False
    selected: bool = False
    focused: bool = False
    is_password: bool = False


class _Views(Loose):
    views: tuple[_FullView, ...] = ()


class _Windows(Loose):
    views: tuple[DroidBotView, ...] = ()


@dataclass
class State:
    screen: CoordinateSpace
    file: Path | None = None
    frames: list[Frame] = field(default_factory=list)
    """Kea saves a state again at each visit."""

    def views(self) -> tuple[DroidBotView, ...]:
        return validate(_Windows, read_json(self.file), self.file).views if self.file else ()


def read_states(source: Source, folder: Folder) -> dict[str, State]:
    """By `state_str`, in the order in which they were saved. A bad state is skipped alone."""
    found = []
    screens: dict[tuple[int, int], CoordinateSpace] = {}
    for saved in map(folder.folder, STATE_FOLDERS):
        for file in saved.files(".json"):
            with source.skipping(file):
                data = source.json(file)
                header = validate(_Header, data, file)
                frame = source.frame(saved.image("screen_" + file.stem.partition("_")[2]))
                screen = _screen(header, data.get("views"), frame.size, file)
                # A dialog's own window does not show how wide the device is.
                screens[frame.size] = max(screens.get(frame.size, screen), screen, key=lambda each: each.width)
                found.append((header.state_str, file, with_component(frame, header.foreground_activity)))
    states: dict[str, State] = {}
    for name, file, frame in found:
        screen = screens[frame.size]
        state = states.setdefault(name, State(screen, file))
        state.frames.append(replace(frame, read_nodes=partial(_nodes, file, screen, frame.size)))
    return states


def _screen(header: _Header, views: object, size: tuple[int, int], file: Path) -> CoordinateSpace:
    short, long = sorted((header.width, header.height))
    if short < 1 or abs(long / short - max(size) / min(size)) > 0.02:
        first = validate(_Windows, {"views": views[:1] if isinstance(views, list) else views}, file).views
        return screen_of([ViewNode(whole(view.bounds)) for view in first], size)
    # The stated size stays upright when the screen turns.
    return CoordinateSpace(short, long) if size[0] <= size[1] else CoordinateSpace(long, short)


def _nodes(file: Path, screen: CoordinateSpace, size: tuple[int, int]) -> list[ViewNode]:
    nodes = []
    children: Counter[int] = Counter()
    for view in validate(_Views, read_json(file), file).views:
        node = ViewNode(
            bounds=whole(view.bounds) if view.visible else NOWHERE,
            parent=view.parent,
            class_name=view.class_name,
            resource_id=view.resource_id,
            package=view.package,
            text=view.text,
            description=view.content_description,
            hint=view.hint,
            sibling_index=children[view.parent],
            editable=view.editable or is_field(view.class_name),
            password=view.is_password,
            **{flag: getattr(view, flag) for flag in _SHARED_FLAGS},
        )
        nodes.append(node)
        children[view.parent] += 1
    return visible(nodes, screen, size, file)
