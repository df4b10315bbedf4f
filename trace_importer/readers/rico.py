"""Rico's interaction traces: explorations with no task."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, RootModel

from phoneworld.errors import BadAction
from phoneworld.recording.hierarchy import ViewNode
from phoneworld.storage.files import read_json, validate
from phoneworld.trace_importer.readers.fields import Box, Loose, Point, Text
from phoneworld.trace_importer.readers.folders import Folder, by_number
from phoneworld.trace_importer.readers.gestures import UNIT_SCREEN, CoordinateSpace, traced
from phoneworld.trace_importer.readers.source import Source
from phoneworld.trace_importer.readers.steps import Steps
from phoneworld.trace_importer.readers.views import NOWHERE, is_field, visible, whole, with_component
from phoneworld.trace_importer.recording import Frame, Recording

DEVICE = (1440, 2560)


class _View(Loose):
    bounds: Box = NOWHERE
    class_name: Text = Field("", alias="class")
    ancestors: tuple[Text, ...] = ()
    resource_id: Text = Field("", alias="resource-id")
    package: Text = ""
    text: Text = ""
    hint: Text = Field("", alias="text-hint")
    description: tuple[Text | None, ...] | Text = Field("", alias="content-desc")
    seen: bool = Field(True, alias="visible-to-user")
    long_clickable: bool = Field(False, alias="long-clickable")
    scrolls_across: bool = Field(False, alias="scrollable-horizontal")
    scrolls_down: bool = Field(False, alias="scrollable-vertical")
    adapter_view: bool = Field(False, alias="adapter-view")
    clickable: bool = False
    password: bool = False
    checked: bool = False
    selected: bool = False
    focused: bool = False
    enabled: bool = True
    children: tuple[Any, ...] = ()


class _Activity(Loose):
    root: Any = None


class _Hierarchy(Loose):
    activity: _Activity = _Activity()


def is_episode(folder: Folder) -> bool:
    return "gestures.json" in folder


def read(source: Source, path: Path) -> Iterator[Recording]:
    folder = Folder(path)
    file = folder / "gestures.json"
    data = source.json(file)
    # Some traces end with a gesture on a screen with no id.
    data = {screen: points for screen, points in data.items() if screen} if isinstance(data, dict) else data
    gestures = validate(RootModel[dict[Annotated[int, Field(ge=0, lt=10**9)], list[Point]]], data, file).root
    images = by_number(folder.folder("screenshots").images())
    hierarchies = by_number(folder.folder("view_hierarchies").files(".json"))
    steps = Steps(source, file)
    for place, number in enumerate(sorted({*gestures, *images}), 1):
        with steps.step(place):
            frame = source.frame(images.get(number, folder / "screenshots" / f"{number}.jpg"))
            if number in hierarchies:
                with source.skipping(path):
                    frame = _with_hierarchy(source, frame, hierarchies[number])
            steps.show(frame)
            if points := gestures.get(number):
                if not UNIT_SCREEN.holds(points[0]):
                    raise BadAction(f"the gesture on screen {number} starts off the screen")
                steps.do(traced(points[0], points[-1]))
    yield source.recording(path, "rico", steps.frames())


def _with_hierarchy(source: Source, frame: Frame, file: Path) -> Frame:
    text = source.text(file)
    if text.strip() == "null":
        return frame
    activity = re.search(r'"activity_name":\s*"([^"\\]*)"', text)
    return replace(with_component(frame, activity[1] if activity else ""), read_nodes=partial(_nodes, file, frame.size))


def _nodes(file: Path, size: tuple[int, int]) -> list[ViewNode]:
    views: list[_View] = []
    nodes: list[ViewNode] = []
    pending = [(validate(_Hierarchy, read_json(file), file).activity.root, -1, 0)]
    while pending:
        data, parent, sibling_index = pending.pop()
        if data is not None:
            view = validate(_View, data, file)
            pending += reversed([(child, len(nodes), index) for index, child in enumerate(view.children)])
            # A list takes the clicks on its rows.
            is_row = parent >= 0 and views[parent].adapter_view and views[parent].clickable
            nodes.append(_node(view, parent, sibling_index, is_row))
            views.append(view)
    return visible(nodes, CoordinateSpace(*(DEVICE if size[0] <= size[1] else DEVICE[::-1])), size, file)


def _node(view: _View, parent: int, sibling_index: int, is_row: bool) -> ViewNode:
    lineage = " ".join((view.class_name, *view.ancestors))
    labels = [view.description] if isinstance(view.description, str) else view.description
    return ViewNode(
        bounds=whole(view.bounds) if view.seen else NOWHERE,
        parent=parent,
        class_name=view.class_name,
        resource_id=view.resource_id,
        package=view.package,
        text=view.text,
        description=" ".join(label for label in labels if label),
        hint=view.hint,
        sibling_index=sibling_index,
        clickable=view.clickable or is_row,
        long_clickable=view.long_clickable,
        scrollable=view.scrolls_across or view.scrolls_down,
        editable=is_field(lineage),
        checkable="CompoundButton" in lineage or "CheckedTextView" in lineage,
        checked=view.checked,
        selected=view.selected,
        focused=view.focused,
        password=view.password,
        enabled=view.enabled,
    )
