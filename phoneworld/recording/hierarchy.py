"""Android view hierarchies, and the uiautomator XML that carries them."""

import re
from dataclasses import dataclass
from pathlib import Path
from xml.parsers import expat

from phoneworld.elements import Bounds
from phoneworld.errors import InputError

MAX_NODES = 50_000
MAX_DEPTH = 500

_FLAGS = (
    *("clickable", "long-clickable", "scrollable", "checkable", "checked"),
    *("selected", "focused", "password"),
)


@dataclass(frozen=True, slots=True)
class ViewNode:
    """One view. A hierarchy is a list of these in drawing order, each after its parent."""

    bounds: Bounds
    """Left, top, right and bottom, in pixels."""
    parent: int = -1
    """The parent's place in the list, or -1 for the root of a window."""
    class_name: str = ""
    resource_id: str = ""
    package: str = ""
    text: str = ""
    description: str = ""
    hint: str = ""
    sibling_index: int = 0
    clickable: bool = False
    long_clickable: bool = False
    scrollable: bool = False
    editable: bool = False
    checkable: bool = False
    checked: bool = False
    selected: bool = False
    focused: bool = False
    password: bool = False
    enabled: bool = True


@dataclass(frozen=True, slots=True)
class Dump:
    nodes: list[ViewNode]
    rotation: int
    """Quarter turns of the screen."""


def parse_uiautomator(xml: str, file: Path | str) -> Dump:
    nodes: list[ViewNode] = []
    parents = [-1]
    rotation = 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal rotation
        if len(nodes) >= MAX_NODES or len(parents) > MAX_DEPTH:
            raise InputError(f"the hierarchy is too large; the limits are {MAX_NODES} views, {MAX_DEPTH} deep", file)
        if "bounds" in attributes:
            nodes.append(_node(tag, attributes, parents[-1], file))
            parents.append(len(nodes) - 1)
        else:
            rotation = _integer(attributes.get("rotation", "")) % 4 or rotation
            parents.append(parents[-1])

    def refuse_doctype(*_: object) -> None:
        raise InputError("a hierarchy may not declare a DOCTYPE", file)

    parser = expat.ParserCreate()
    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: parents.pop()
    parser.StartDoctypeDeclHandler = refuse_doctype
    # uiautomator prints its own messages before and after the document.
    document = xml[max(xml.find("<"), 0) : xml.rfind(">") + 1]
    try:
        parser.Parse(document, True)
    except expat.ExpatError as error:
        raise InputError(f"not a uiautomator dump ({error})", file) from None
    return Dump(nodes, rotation)


def _integer(text: str) -> int:
    return int(text) if text.isdecimal() and len(text) < 10 else 0


def _node(tag: str, attributes: dict[str, str], parent: int, file: Path | str) -> ViewNode:
    numbers = [int(number) for number in re.findall(r"-?\d{1,10}", attributes["bounds"])]
    if len(numbers) != 4:
        raise InputError(f"bounds {attributes['bounds'][:60]!r} are not of the form [left,top][right,bottom]", file)
    class_name = attributes.get("class", tag)
    return ViewNode(
        bounds=(numbers[0], numbers[1], numbers[2], numbers[3]),
        parent=parent,
        class_name=class_name,
        resource_id=attributes.get("resource-id", ""),
        package=attributes.get("package", ""),
        text=attributes.get("text", ""),
        description=attributes.get("content-desc", ""),
        hint=attributes.get("hint", ""),
        sibling_index=_integer(attributes.get("index", "")),
        editable="EditText" in class_name or "AutoCompleteTextView" in class_name,
        enabled=attributes.get("enabled", "").lower() != "false",
        **{name.replace("-", "_"): attributes.get(name, "").lower() == "true" for name in _FLAGS},
    )
