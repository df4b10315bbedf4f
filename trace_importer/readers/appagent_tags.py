"""The numbers that AppAgent, and AndroidLab after it, draw on a screenshot, worked out again from its dump."""

import math
import re
from collections.abc import Collection

from phoneworld.recording.hierarchy import ViewNode

TAG_SPACING = 30
"""No tag goes to an element whose centre is within this many pixels of a tagged one."""
MAX_TAGS = 500


def tagged(xml: str, nodes: list[ViewNode], left_out: Collection[str] = ()) -> list[ViewNode]:
    """The views with tags 1, 2, ...: clickable ones, then focusable ones.

    `nodes` are those of the dump `xml`. `left_out` holds uids that get no tag.
    """
    # A `ViewNode` does not say whether it can take the focus.
    tags = [tag for tag in xml.split("<") if re.search(r"\sbounds\s*=", tag)]
    takes_focus = [node for node, tag in zip(nodes, tags, strict=False) if re.search(r"\sfocusable=.true", tag)]
    clickable = _spaced([node for node in nodes if node.clickable])
    focusable = [node for node in _spaced(takes_focus) if _is_clear(node, clickable)]
    return [node for node in clickable + focusable if uids(node, nodes)[0] not in left_out]


def uids(node: ViewNode, nodes: list[ViewNode]) -> tuple[str, str]:
    """AppAgent's two ids for a node: with its index, and without it, as early versions wrote."""
    uid = f"{_id(nodes[node.parent])}_{_id(node)}" if node.parent >= 0 else _id(node)
    return f"{uid}_{node.sibling_index}", uid


def _spaced(nodes: list[ViewNode]) -> list[ViewNode]:
    kept: list[ViewNode] = []
    for node in nodes:
        if len(kept) < MAX_TAGS and _is_clear(node, kept):
            kept.append(node)
    return kept


def _is_clear(node: ViewNode, others: list[ViewNode]) -> bool:
    return all(math.dist(_middle(node), _middle(other)) > TAG_SPACING for other in others)


def _middle(node: ViewNode) -> tuple[int, int]:
    left, top, right, bottom = node.bounds
    return (left + right) // 2, (top + bottom) // 2


def _id(node: ViewNode) -> str:
    left, top, right, bottom = node.bounds
    name = node.resource_id.replace(":", ".").replace("/", "_") or f"{node.class_name}_{right - left}_{bottom - top}"
    if 0 < len(node.description) < 20:
        name += "_" + re.sub("[/:]", "_", node.description).replace(" ", "")
    return name
