"""AndroidEnv's accessibility forest: a tree of nodes for each window."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from phoneworld.recording.hierarchy import ViewNode
from phoneworld.trace_importer.readers.packages import is_system_package
from phoneworld.trace_importer.readers.protos import NODE_FLAGS, WINDOW_TYPES, parse_message
from phoneworld.trace_importer.readers.views import NOWHERE, screen_of, visible

_SHOWN_WINDOWS = tuple(map(WINDOW_TYPES.index, ("UNKNOWN_TYPE", "TYPE_APPLICATION", "TYPE_INPUT_METHOD")))


def forest_nodes(data: bytes | str, size: tuple[int, int], file: Path | str) -> list[ViewNode]:
    """The app's windows and the keyboard, back to front. The status bar is left out, as in other formats."""
    nodes: list[ViewNode] = []
    for window in sorted(parse_message("Forest", data, file).windows, key=lambda window: window.layer):
        if window.window_type in _SHOWN_WINDOWS or window.is_active:
            nodes += list(_tree_nodes(window.tree, len(nodes)))
    return visible(nodes, screen_of(nodes, size), size, file)


def forest_package(data: bytes | str, file: Path | str) -> str:
    if isinstance(data, str):
        packages = re.findall(r'package_name: "([\w.]+)"', data)
    else:
        windows = parse_message("Forest", data, file).windows
        packages = [_decoded(node.package_name) for window in windows for node in window.tree.nodes]
    counts = Counter(package for package in packages if package)
    return max(counts, key=lambda name: (not is_system_package(name), "launcher" in name, counts[name]), default="")


def _tree_nodes(tree: Any, first_place: int) -> Iterator[ViewNode]:
    """Nodes are stored level by level; drawing order is depth first."""
    unvisited = {node.unique_id: node for node in tree.nodes}
    children = {child for node in tree.nodes for child in node.child_ids}
    pending = [(root, -1, 0) for root in reversed(unvisited) if root not in children]
    place = first_place
    while pending:
        unique_id, parent, sibling_index = pending.pop()
        if (node := unvisited.pop(unique_id, None)) is None:
            continue
        box = node.bounds_in_screen
        yield ViewNode(
            bounds=(box.left, box.top, box.right, box.bottom) if node.is_visible_to_user else NOWHERE,
            parent=parent,
            class_name=_decoded(node.class_name),
            resource_id=_decoded(node.view_id_resource_name),
            package=_decoded(node.package_name),
            text=_decoded(node.text),
            description=_decoded(node.content_description),
            hint=_decoded(node.hint_text),
            sibling_index=sibling_index,
            **{flag: getattr(node, f"is_{flag}") for flag in NODE_FLAGS},
        )
        pending += reversed([(child, place, index) for index, child in enumerate(node.child_ids)])
        place += 1


def _decoded(text: bytes) -> str:
    return text.decode(errors="replace")
