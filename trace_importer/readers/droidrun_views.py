"""DroidRun's numbered elements. They carry no flags, and often no nesting, so both are inferred."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pydantic import Field

from phoneworld.actions import SCALE
from phoneworld.elements import Bounds
from phoneworld.recording.hierarchy import ViewNode
from phoneworld.storage.files import read_json, validate
from phoneworld.trace_importer.readers.fields import Box, Loose, Text
from phoneworld.trace_importer.readers.gestures import CoordinateSpace
from phoneworld.trace_importer.readers.views import NOWHERE, is_field, screen_of, visible, whole

_CHECKABLE = ("CheckBox", "Switch", "SwitchCompat", "RadioButton", "ToggleButton", "CheckedTextView")
_SCROLLABLE = ("ScrollView", "RecyclerView", "ListView", "GridView", "ViewPager")


class _Element(Loose):
    index: int = -1
    resource_id: Text = Field("", alias="resourceId")
    class_name: Text = Field("", alias="className")
    checked_state: Text = Field("", alias="checkedState")
    text: Text = ""
    password: bool = Field(False, alias="isPassword")
    display_bounds: Box = Field(NOWHERE, alias="displayBounds")
    bounds: Box = NOWHERE
    children: tuple["_Element", ...] = ()


@dataclass(frozen=True)
class Elements:
    nodes: list[ViewNode] = field(default_factory=list)
    by_index: dict[int, ViewNode] = field(default_factory=dict)
    """By the index that actions name."""
    shrink: float = 1
    """The size of the screenshot that the model saw, as a share of the device's."""

    def screen(self, size: tuple[int, int], normalised: bool) -> CoordinateSpace:
        """The extent of the views' bounds."""
        return CoordinateSpace(SCALE, SCALE) if normalised else screen_of(self.nodes[:1], size)


def parse_elements(data: Any, file: Path) -> Elements:
    nodes: list[ViewNode] = []
    by_index = {}
    shrink = 1.0
    open_views: list[int] = []
    children: Counter[int] = Counter()
    if isinstance(data, dict):  # the device's whole answer, not only its elements
        data = data.get("a11y_tree", data)
    pending = list(validate(_Element, {"children": data}, file).children[::-1])
    while pending:
        element = pending.pop()
        pending += element.children[::-1]
        bounds = whole(element.bounds)
        if not nodes and min(bounds[3], element.display_bounds[3]) > 0:
            shrink = element.display_bounds[3] / bounds[3]
        while open_views and not _contains(nodes[open_views[-1]].bounds, bounds):
            open_views.pop()
        parent = open_views[-1] if open_views else -1
        by_index[element.index] = node = _node(element, bounds, parent, children[parent])
        children[parent] += 1
        if not node.class_name.endswith(("TextView", "EditText", "Button", "ImageView")):
            open_views.append(len(nodes))
        nodes.append(node)
    return Elements(nodes, by_index, shrink)


def read_nodes(file: Path, size: tuple[int, int], normalised: bool) -> list[ViewNode]:
    elements = parse_elements(read_json(file), file)
    return visible(elements.nodes, elements.screen(size, normalised), size, file)


def package_of(nodes: list[ViewNode]) -> str:
    packages = Counter(node.package for node in nodes if node.package not in ("", "android"))
    return packages.most_common(1)[0][0] if packages else ""


def _contains(outer: Bounds, inner: Bounds) -> bool:
    return outer[0] <= inner[0] and outer[1] <= inner[1] and outer[2] >= inner[2] and outer[3] >= inner[3]


def _node(element: _Element, bounds: Bounds, parent: int, sibling_index: int) -> ViewNode:
    kind = element.class_name
    # An element with no text is given its id or its class instead.
    is_filler = element.text in (element.resource_id, kind) or element.text.endswith(f".{kind}")
    label = "" if is_filler else element.text
    is_described = "Image" in kind or kind.endswith(("Layout", "ViewGroup", *_SCROLLABLE))
    return ViewNode(
        bounds=bounds,
        parent=parent,
        class_name=kind,
        resource_id=element.resource_id,
        package=element.resource_id.partition(":id/")[0] if ":id/" in element.resource_id else "",
        text="" if is_described else label,
        description=label if is_described else "",
        sibling_index=sibling_index,
        clickable=is_field(kind) or kind.endswith(("Button", "Spinner", *_CHECKABLE)),
        scrollable=kind.endswith(_SCROLLABLE),
        editable=is_field(kind),
        password=element.password,
        checkable=kind.endswith(_CHECKABLE) or bool(element.checked_state),
        checked=element.checked_state.lower().endswith("true"),
    )
