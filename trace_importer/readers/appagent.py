"""AppAgent demonstrations. A step names its element by a tag and a uid, so both are worked out from the dump."""

import math
import re
from collections.abc import Iterator
from pathlib import Path

from phoneworld.actions import Action
from phoneworld.elements import Bounds
from phoneworld.errors import InputError
from phoneworld.recording.hierarchy import ViewNode, parse_uiautomator
from phoneworld.trace_importer.readers.appagent_tags import tagged, uids
from phoneworld.trace_importer.readers.folders import Folder, by_number
from phoneworld.trace_importer.readers.gestures import FINISH, appagent_swipe, centre, key_press, unknown_action
from phoneworld.trace_importer.readers.source import Source
from phoneworld.trace_importer.readers.steps import Steps
from phoneworld.trace_importer.readers.views import screen_of_dump, with_dump
from phoneworld.trace_importer.recording import Frame, Recording

_STEP = re.compile(r"(tap|long[_ ]press|text|swipe)\((\d{1,6})(?::sep:(.*))?\):::(.*)", re.IGNORECASE)


def is_episode(folder: Folder) -> bool:
    return "raw_screenshots" in folder or ("record.txt" in folder and "task_desc.txt" in folder)


def read(source: Source, path: Path) -> Iterator[Recording]:
    folder = Folder(path)
    record = folder / "record.txt"
    lines = [line.strip() for line in source.text(record).split("\n") if line.strip()]
    if not lines:
        raise InputError("the file is empty", record)
    images = by_number(folder.folder("raw_screenshots").images())
    dumps = by_number(folder.folder("xml").files(".xml"))
    stopped = lines[-1].lower() == "stop"
    if not stopped and len(lines) + 1 in images:
        lines.append("")
    steps = Steps(source, record)
    for number, line in enumerate(lines, 1):
        with steps.step(number):
            frame = source.frame(images.get(number, folder / "raw_screenshots" / f"{path.name}_{number}.png"))
            dump = dumps.get(number, folder / "xml" / f"{path.name}_{number}.xml")
            steps.show(with_dump(source, frame, dump))
            if line:
                steps.do(*_action(source, frame, line, dump))
    instruction = source.text(folder / "task_desc.txt").strip() if "task_desc.txt" in folder else ""
    yield source.recording(path, "appagent", steps.frames(), instruction=instruction, success=stopped or None)


def _action(source: Source, frame: Frame, line: str, dump: Path) -> tuple[Action, Bounds | None]:
    if action := FINISH if line.lower() == "stop" else key_press(line.removesuffix("()")):
        return action, None
    step = _STEP.fullmatch(line)
    if not step:
        raise unknown_action(line, None)
    kind, argument = step[1].lower(), (step[3] or "").strip()
    xml = source.text(dump)
    nodes = parse_uiautomator(xml, dump).nodes
    node = _element(xml, nodes, int(step[2]), step[4].strip())
    if node is None:
        raise InputError(f"the element {step[4].strip()[:120]!r} is not in {dump.name}")
    screen, point = screen_of_dump(nodes, frame.size, dump), centre(node.bounds)
    if kind == "text":
        # AppAgent types into whatever has the focus, without touching the element that it names.
        action = screen.type(argument.removeprefix('"').removesuffix('"'), None)
        node = next((field for field in nodes if field.editable and field.focused), node)
    elif kind == "swipe":
        action = appagent_swipe(screen, point, argument.lower())
    else:
        action = screen.touch("tap" if kind == "tap" else "long_press", point)
    return action, screen.bounds(node.bounds, frame.size)


def _element(xml: str, nodes: list[ViewNode], tag: int, uid: str) -> ViewNode | None:
    """Rows of a list share a uid; the tag tells them apart."""
    named = [node for node in nodes if uid in uids(node, nodes)]
    if len(named) > 1:
        tags = {id(node): number for number, node in enumerate(tagged(xml, nodes), 1)}
        named.sort(key=lambda node: abs(tags.get(id(node), math.inf) - tag))
    return named[0] if named else None
