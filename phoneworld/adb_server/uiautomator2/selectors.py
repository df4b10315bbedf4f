"""uiautomator2's selectors, matched against the same tree that `uiautomator dump` writes."""

import re
import warnings
from collections.abc import Mapping
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element as Node

from phoneworld.shell.grep_command import too_costly

Selector = Mapping[str, Any]
_TEXTS = {
    "text": "text",
    "description": "content-desc",
    "className": "class",
    "packageName": "package",
    "resourceId": "resource-id",
}
_STATES = {name: name for name in ("checkable", "checked", "clickable", "enabled", "focusable", "focused")}
_STATES |= {"longClickable": "long-clickable", "scrollable": "scrollable", "selected": "selected"}
_TEXT_TEST = re.compile(f"({'|'.join(_TEXTS)})(Contains|StartsWith|Matches|)")


def select(xml: str, selector: Selector) -> list[Node]:
    """Raises `ValueError` for a pattern that is wrong or too costly."""
    root = ElementTree.fromstring(xml)
    found = _matching(list(root.iter("node")), selector)
    parents = {child: parent for parent in root.iter() for child in parent}
    steps = zip(selector.get("childOrSibling", ()), selector.get("childOrSiblingSelector", ()), strict=True)
    for relation, inner in steps:
        scopes = dict.fromkeys(found if relation == "child" else (parents[node] for node in found))
        within = (node for scope in scopes for node in scope.iter("node") if node is not scope)
        found = _matching(list(dict.fromkeys(within)), inner)
    return found


def _matching(nodes: list[Node], selector: Selector) -> list[Node]:
    for key, wanted in selector.items():
        if test := _TEXT_TEST.fullmatch(key):
            texts = [node.get(_TEXTS[test[1]], "") for node in nodes]
            nodes = [node for node, fits in zip(nodes, _fitting(test[2], str(wanted), texts), strict=True) if fits]
        elif key in _STATES or key == "index":
            nodes = [node for node in nodes if node.get(_STATES.get(key, key)) == str(wanted).lower()]
    return nodes[selector["instance"] :][:1] if "instance" in selector else nodes


def _fitting(how: str, wanted: str, texts: list[str]) -> list[bool]:
    """As on Android, only Contains and StartsWith ignore case."""
    if how == "Matches":
        if too_costly(re.sub(r"\(\?[ims]+\)", "", wanted), texts):
            raise ValueError(f"the pattern {wanted!r} is too costly for the simulated phone")
        try:
            with warnings.catch_warnings(action="ignore"):
                pattern = re.compile(wanted, re.DOTALL)
        except (re.error, RecursionError) as error:
            raise ValueError(f"bad pattern {wanted!r}: {error}") from None
        return [bool(pattern.fullmatch(text)) for text in texts]
    if how == "Contains":
        return [wanted.lower() in text.lower() for text in texts]
    return [text.lower().startswith(wanted.lower()) if how else text == wanted for text in texts]


def bounds(node: Node) -> tuple[int, ...]:
    """Left, top, right and bottom, in pixels."""
    return tuple(map(int, re.findall(r"-?\d+", node.get("bounds", ""))))


def describe(node: Node) -> dict[str, object]:
    """What the library gives as an object's `info`."""
    box = dict(zip(("left", "top", "right", "bottom"), bounds(node), strict=True))
    texts = {"text": "text", "className": "class", "packageName": "package"}
    optional = {"contentDescription": "content-desc", "resourceName": "resource-id"}
    return {
        **{name: node.get(attribute) for name, attribute in texts.items()},
        **{name: node.get(attribute) or None for name, attribute in optional.items()},
        **{name: node.get(attribute) == "true" for name, attribute in _STATES.items()},
        "bounds": box,
        "visibleBounds": box,
        "childCount": len(node),
    }
