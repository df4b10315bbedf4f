"""Hierarchies as the importer wants them: only views that can be seen, in the screenshot's pixels."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from phoneworld.elements import Bounds
from phoneworld.errors import InputError
from phoneworld.recording.hierarchy import MAX_NODES, ViewNode, parse_uiautomator
from phoneworld.storage.files import read_text
from phoneworld.trace_importer.readers.gestures import EDGE_TOLERANCE, Box, CoordinateSpace
from phoneworld.trace_importer.readers.packages import is_system_package
from phoneworld.trace_importer.readers.source import Source
from phoneworld.trace_importer.recording import Frame

NOWHERE: Bounds = (0, 0, 0, 0)
MAX_NEIGHBOURS = 20


def whole(box: Box) -> Bounds:
    return round(box[0]), round(box[1]), round(box[2]), round(box[3])


def is_field(class_name: str) -> bool:
    return "EditText" in class_name or "AutoCompleteTextView" in class_name


def screen_of(nodes: Sequence[ViewNode], size: tuple[int, int]) -> CoordinateSpace:
    """The device's screen: the screenshot's own size, unless a window shows that the image was scaled down."""
    width, height = max(_windows(nodes), default=size)
    # A dump taken as the screen turned is wider than its screenshot, but has not been scaled.
    turned = size[0] < size[1] and width > height and abs(width - size[1]) <= size[1] * EDGE_TOLERANCE
    scale = width / size[0] if width > size[0] * (1 + EDGE_TOLERANCE) and not turned else 1
    return CoordinateSpace(size[0] * scale, size[1] * scale)


def screen_of_dump(nodes: Sequence[ViewNode], size: tuple[int, int], dump: Path) -> CoordinateSpace:
    """A dialog's dump does not show the screen's width, so one beside it that is turned the same way is asked."""
    if not _windows(nodes):
        for other in sorted(dump.parent.glob(f"*{dump.suffix}"))[:MAX_NEIGHBOURS]:
            with suppress(InputError):
                theirs = parse_uiautomator(read_text(other), other).nodes
                if any((width < height) == (size[0] < size[1]) for width, height in _windows(theirs)):
                    return screen_of(theirs, size)
    return screen_of(nodes, size)


def _windows(nodes: Sequence[ViewNode]) -> list[tuple[int, int]]:
    """The far corners of those that start at the screen's left edge."""
    return [node.bounds[2:] for node in nodes if node.parent < 0 and node.bounds[0] == 0]


def visible(
    nodes: Sequence[ViewNode], screen: CoordinateSpace, size: tuple[int, int], file: Path | str
) -> list[ViewNode]:
    """Clips and scales. Views with empty or inverted bounds go, and their children pass to their parent."""
    if len(nodes) > MAX_NODES:
        raise InputError(f"the hierarchy is too large; the limit is {MAX_NODES} views", file)
    kept: list[ViewNode] = []
    stand_in: dict[int, int] = {}
    for place, node in enumerate(nodes):
        parent = stand_in.get(node.parent, -1)
        bounds = screen.bounds(node.bounds, size)
        stand_in[place] = len(kept) if bounds else parent
        if bounds:
            unchanged = (bounds, parent) == (node.bounds, node.parent)
            kept.append(node if unchanged else replace(node, bounds=bounds, parent=parent))
    return kept


def with_dump(source: Source, frame: Frame, dump: Path) -> Frame:
    """Gives a frame its uiautomator dump, if the file is there. It is parsed only when asked for."""
    if not os.path.lexists(dump):
        return frame
    with source.skipping(dump):
        packages = re.findall(r"""\bpackage=["']([\w.]+)""", source.text(dump))
        package = next((name for name in packages if not is_system_package(name)), packages[0] if packages else "")

        def read_nodes() -> list[ViewNode]:
            nodes = parse_uiautomator(read_text(dump), dump).nodes
            return visible(nodes, screen_of_dump(nodes, frame.size, dump), frame.size, dump)

        return replace(frame, read_nodes=read_nodes, package=frame.package or package)
    return frame


def with_component(frame: Frame, component: str) -> Frame:
    """Takes `package/activity`, where the activity may start with a dot."""
    package, slash, activity = component.strip().partition("/")
    if not slash:
        return frame
    return replace(frame, package=package, activity=package + activity if activity.startswith(".") else activity)
