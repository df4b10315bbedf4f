"""What a step says about its screen besides the screenshot: its size, its app, its dump and its numbered elements."""

import re
from collections import defaultdict
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from phoneworld.actions import SCALE
from phoneworld.elements import Bounds, parse_ui_tree
from phoneworld.errors import InputError
from phoneworld.recording.hierarchy import parse_uiautomator
from phoneworld.trace_importer.readers.appagent_tags import tagged
from phoneworld.trace_importer.readers.fields import mended
from phoneworld.trace_importer.readers.gestures import UNIT_SCREEN, CoordinateSpace, Point, centre
from phoneworld.trace_importer.readers.logs import columns
from phoneworld.trace_importer.readers.logs.actions import numbers_in
from phoneworld.trace_importer.readers.logs.chats import PROMPT
from phoneworld.trace_importer.readers.logs.episodes import AFTER, MARKED, Entry
from phoneworld.trace_importer.readers.logs.images import locate, logged_frame
from phoneworld.trace_importer.readers.source import Source
from phoneworld.trace_importer.readers.views import screen_of_dump, with_component, with_dump
from phoneworld.trace_importer.recording import Frame

_SIZE_NAMES = ("screen_size", "device_size", "resolution", "screen_resolution", "screen", "viewport", "window", "size")
_WIDTH = re.compile(r"(?:^|\.)(?:(?:screen|device|display)[_.]|device_info\.|image_)?(width|w)$")
_PROMPT_SIZE = re.compile(r"(?:resolution is|screenshot is|go up to) (\d{3,4})(?: ?[x×*] ?| by | across and )(\d{3,4})")
_PACKAGE_NAMES = ("current_activity", "activity", "package", "package_name", "current_package", "current_app")
_PACKAGE = re.compile(r"[A-Za-z]\w*(\.\w+)+(/[\w.$]+)?")
_DUMP_FOLDER = re.compile(r"xml|dump|hierarch|layout|tree|(?<![a-z])(ui|vh|a11y)(?![a-z])")
_ELEMENT_LISTS = ("ui_elements", "elements", "before_element_list", "element_list", "a11y_tree")
_BOXES = ("bbox_pixels", "bounds", "bbox", "box", "rect", "center")


@dataclass(frozen=True)
class Shot:
    """A screenshot that was found."""

    frame: Frame
    file: Path | None
    dump: Path | None
    is_marked: bool


def shot_of(source: Source, entry: Entry, image: str, label: str, after: bool = False) -> Shot:
    """Raises `InputError` if the image is missing or damaged."""
    frame, file = logged_frame(source, image, entry.file, label)
    component = columns.first_value(entry.fields, _PACKAGE_NAMES, _component) if not after else None
    if component:
        frame = with_component(replace(frame, package=component), component)
    dump = _dump(source, entry, file, after)
    frame = with_dump(source, frame, dump) if dump else frame
    return Shot(frame, file, dump, bool(file and MARKED.search(file.name.lower())))


def _component(value: Any) -> str | None:
    return value if isinstance(value, str) and _PACKAGE.fullmatch(value) else None


def _dump(source: Source, entry: Entry, image: Path | None, after: bool) -> Path | None:
    """The uiautomator dump that the step names or holds, or else the one with the screenshot's name or numbers."""
    for name, value in entry.fields.items():
        if not isinstance(value, str) or name == PROMPT or bool(AFTER.search(name)) != after:
            continue
        if value.lstrip().startswith(("<?xml", "<hierarchy")):
            dump = source.spool(mended(value).encode())
            source.allow(dump)
            return dump
        if value.lower().endswith(".xml") and len(value) < 1000 and "\n" not in value:
            with source.skipping(entry.file):
                if (dump := locate(source, value, entry.file)).is_file():
                    return dump
    return _dump_for(source, image, entry.file.parent) if image else None


def _dump_for(source: Source, image: Path, home: Path) -> Path | None:
    """It lies beside the screenshot, or in a folder for dumps that is near the screenshot or the log."""
    beside, numbers = source.listing(image.parent), _numbers(image)
    tops = [top for top in dict.fromkeys((image.parent, image.parent.parent, home)) if top.is_relative_to(source.root)]
    folders = dict.fromkeys([image.parent, *(folder for top in tops for folder in _dump_folders(source, top))])
    dumps = [dump for folder in folders for dump in _dumps_in(source, folder).get(numbers, [])]
    if same := [dump for dump in dumps if dump.stem.lower() == image.stem.lower()]:
        return same[0]
    dumps = [dump for dump in dumps if beside.image(dump.stem).name not in beside]
    if len(dumps) > 1 or not numbers[0]:
        dumps = [dump for dump in dumps if dump.stem.startswith(f"{image.stem}_")]
    return dumps[0] if len(dumps) == 1 else None


def _numbers(file: Path) -> tuple[tuple[int, ...], bool]:
    """The numbers in a file's name, and whether the name says "after"."""
    return tuple(map(int, re.findall(r"\d+", file.stem))), bool(AFTER.search(file.stem.lower()))


@lru_cache(maxsize=8)
def _dump_folders(source: Source, top: Path) -> list[Path]:
    """Cached, as the next is, since a folder may hold thousands of steps."""
    named = (entry for entry in source.listing(top).entries if _DUMP_FOLDER.search(entry.name.lower()))
    return [entry for entry in named if source.listing(entry).files(".xml") and not source.listing(entry).images()]


@lru_cache(maxsize=8)
def _dumps_in(source: Source, folder: Path) -> dict[object, list[Path]]:
    dumps: dict[object, list[Path]] = defaultdict(list)
    for dump in source.listing(folder).files(".xml"):
        dumps[_numbers(dump)].append(dump)
    return dumps


def stated_size(source: Source, fields: dict[str, Any], shot: Shot) -> Point | None:
    """The size of the screen, where the log or the dump gives one that is not the screenshot's."""
    sizes = [_size(fields[name]) for name in columns.by_name(fields, _SIZE_NAMES)]
    for name in fields:
        if found := _WIDTH.search(name):
            height = name[: found.start(1)] + ("h" if found[1] == "w" else "height")
            sizes.append(_size([fields[name], fields.get(height)]))
    if shot.dump and not any(sizes):
        try:
            nodes = parse_uiautomator(source.text(shot.dump), shot.dump).nodes
            screen = screen_of_dump(nodes, shot.frame.size, shot.dump)
            sizes.append((screen.width, screen.height))
        except InputError:  # perception reports a damaged dump
            pass
    short, long = sorted(shot.frame.size)
    for size in filter(None, sizes):
        if abs(min(size) / short - 1) > 0.02 and abs(max(size) / min(size) / (long / short) - 1) < 0.1:
            return size
    return None


def prompted_size(entry: Entry) -> Point | None:
    """The extent of the coordinates, where the prompt told it to the model."""
    found = _PROMPT_SIZE.search(str(entry.fields.get(PROMPT, "")))
    return (float(found[1]), float(found[2])) if found and min(map(int, found.groups())) else None


def _size(value: Any) -> Point | None:
    numbers = numbers_in(re.sub("[x×*]", ",", value) if isinstance(value, str) else value)
    return (numbers[0], numbers[1]) if len(numbers) == 2 and min(numbers) >= 100 else None


def numbered_elements(
    source: Source, entry: Entry, shot: Shot, stated: Point | None, dialect: str
) -> dict[int, Bounds]:
    """The boxes, from 0 to 1000, of the elements that the step lists, by the number that an action would give."""
    pixels, first = CoordinateSpace(*(stated or shot.frame.size)), int(dialect == "openphone")
    if isinstance(tree := entry.fields.get("ui_tree"), str) and (elements := parse_ui_tree(tree)):
        return {element.index + first: element.bounds for element in elements}
    if elements := parse_ui_tree(str(entry.fields.get(PROMPT, ""))):
        screen = CoordinateSpace(SCALE, SCALE) if first else pixels
        return _scaled({element.index: list(map(float, element.bounds)) for element in elements}, screen)
    listed = columns.first_value(entry.fields, _ELEMENT_LISTS, lambda value: value if isinstance(value, list) else None)
    boxes = {}
    for place, element in enumerate(listed or []):
        if isinstance(element, dict):
            number = columns.first_value(element, ("index", "idx", "id"), columns.as_number)
            # Only AndroidWorld's lists are known to be counted by place, from 0.
            if (number := place if number is None and "bbox_pixels" in element else number) is not None:
                boxes[number] = next(filter(None, (numbers_in(element.get(key)) for key in _BOXES)), [])
    if not boxes and first and shot.dump:
        xml = source.text(shot.dump)
        nodes = tagged(xml, parse_uiautomator(xml, shot.dump).nodes)
        boxes = {number: list(map(float, node.bounds)) for number, node in enumerate(nodes, 1)}
    is_unit = all(max(box, default=0) <= 1 for box in boxes.values())
    return _scaled(boxes, UNIT_SCREEN if is_unit else pixels)


def labelled_point(frame: Frame, label: str) -> tuple[int, int] | None:
    """The middle, from 0 to 1000, of the one view whose text, description or id is `label`."""
    found = {
        node.bounds
        for node in (frame.read_nodes() if label and frame.read_nodes else [])
        if label in (node.text, node.description, node.resource_id, node.resource_id.rpartition("/")[2])
    }
    return CoordinateSpace(*frame.size).scaled(centre(found.pop())) if len(found) == 1 else None


def _scaled(boxes: dict[int, list[float]], screen: CoordinateSpace) -> dict[int, Bounds]:
    return {
        number: (*screen.scaled((box[0], box[1])), *screen.scaled((box[-2], box[-1])))
        for number, box in boxes.items()
        if len(box) in (2, 4)
    }
