"""AppAgent demonstrations. A step names its element by a tag and a uid, so both are worked out from the dump."""

import math
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from phoneworld.errors import InputError
from phoneworld.hierarchy import ViewNode, parse_uiautomator
from phoneworld.trace_importer.readers.folders import Folder, by_number
from phoneworld.trace_importer.readers.gestures import FINISH, appagent_swipe, centre, key_press, unknown_action
from phoneworld.trace_importer.readers.source import Source
from phoneworld.trace_importer.readers.views import screen_of, with_dump
from phoneworld.trace_importer.recording import Frame, Recording

TAG_SPACING = 30
"""AppAgent gives no tag to an element whose centre is within this many pixels of a tagged one."""
MAX_TAGS = 500

_STEP = re.compile(r"(tap|long[_ ]press|text|swipe)\((\d{1,6})(?::sep:(.*))?\):::(.*)", re.IGNORECASE)


def is_episode(folder: Folder) -> bool:
    return "raw_screenshots" in folder or ("record.txt" in folder and "task_desc.txt" in folder)


def read(source: Source, path: Path) -> Iterator[Recording]:
    folder = Folder(path)
    record = folder / "record.txt"
    lines = [line.strip() for line in source.text(record).split("\n") if line.strip()]
    images = by_number(folder.folder("raw_screenshots").images())
    dumps = by_number(folder.folder("xml").files(".xml"))
    stopped = bool(lines) and lines[-1].lower() == "stop"
    if not stopped and len(lines) + 1 in images:
        lines.append("")
    frames = []
    for number, line in enumerate(lines, 1):
        frame = source.frame(images.get(number, folder / "raw_screenshots" / f"{path.name}_{number}.png"))
        dump = dumps.get(number, folder / "xml" / f"{path.name}_{number}.xml")
        frames.append(_acted_on(source, with_dump(source, frame, dump), line, dump, record))
    instruction = source.text(folder / "task_desc.txt").strip() if "task_desc.txt" in folder else ""
    yield source.recording(path, "appagent", frames, instruction=instruction, success=stopped or None)


def _acted_on(source: Source, frame: Frame, line: str, dump: Path, record: Path) -> Frame:
    if not line:
        return frame
    if action := FINISH if line.lower() == "stop" else key_press(line.removesuffix("()")):
        return replace(frame, action=action)
    step = _STEP.fullmatch(line)
    if not step:
        raise unknown_action(line, record)
    kind, argument = step[1].lower(), (step[3] or "").strip()
    nodes = parse_uiautomator(source.text(dump), dump).nodes
    node = _element(nodes, int(step[2]), step[4].strip())
    if node is None:
        raise InputError(f"the element of {line[:120]!r} is not in {dump.name}", record)
    screen, point = screen_of(nodes, frame.size), centre(node.bounds)
    if kind == "text":
        # AppAgent types into whatever has the focus, without touching the element that it names.
        action = screen.type(argument.removeprefix('"').removesuffix('"'), None)
        node = next((field for field in nodes if field.editable and field.focused), node)
    elif kind == "swipe":
        action = appagent_swipe(screen, point, argument.lower())
    else:
        action = screen.touch("tap" if kind == "tap" else "long_press", point)
    return replace(frame, action=action, target=screen.bounds(node.bounds, frame.size))


def _element(nodes: list[ViewNode], tag: int, uid: str) -> ViewNode | None:
    """Rows of a list share a uid; the tag tells them apart."""
    named = [node for node in nodes if uid in _uids(node, nodes)]
    if len(named) > 1:
        tags = {id(node): number for number, node in enumerate(_tagged(nodes), 1)}
        named.sort(key=lambda node: abs(tags.get(id(node), math.inf) - tag))
    return named[0] if named else None


def _tagged(nodes: list[ViewNode]) -> list[ViewNode]:
    tagged: list[ViewNode] = []
    for node in nodes:
        point = centre(node.bounds)
        if node.clickable and all(math.dist(point, centre(other.bounds)) > TAG_SPACING for other in tagged):
            tagged.append(node)
            if len(tagged) == MAX_TAGS:
                break
    return tagged


def _uids(node: ViewNode, nodes: list[ViewNode]) -> tuple[str, str]:
    """With the index, and without it, as early versions wrote."""
    uid = f"{_id(nodes[node.parent])}_{_id(node)}" if node.parent >= 0 else _id(node)
    return f"{uid}_{node.sibling_index}", uid


def _id(node: ViewNode) -> str:
    left, top, right, bottom = node.bounds
    name = node.resource_id.replace(":", ".").replace("/", "_") or f"{node.class_name}_{right - left}_{bottom - top}"
    if 0 < len(node.description) < 20:
        name += "_" + re.sub("[/:]", "_", node.description).replace(" ", "")
    return name
