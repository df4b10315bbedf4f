"""A screen's elements as the XML that `uiautomator dump` writes."""

import re
from collections import Counter
from collections.abc import Container, Sequence
from xml.sax.saxutils import escape

from phoneworld.actions import SCALE
from phoneworld.boxes import encloses
from phoneworld.elements import INTERACTIVE_ROLES, Bounds, Element

CLASSES = {
    "button": "android.widget.Button",
    "input": "android.widget.EditText",
    "checkbox": "android.widget.CheckBox",
    "radio": "android.widget.RadioButton",
    "switch": "android.widget.Switch",
    "tab": "android.app.ActionBar$Tab",
    "slider": "android.widget.SeekBar",
    "list": "androidx.recyclerview.widget.RecyclerView",
    "image": "android.widget.ImageView",
    "text": "android.widget.TextView",
}
_WHOLE_SCREEN: Bounds = (0, 0, SCALE, SCALE)
_ENTITIES = {'"': "&quot;", "\n": "&#10;", "\r": "&#13;", "\t": "&#9;"}
# Android writes a full stop for each character that XML cannot hold.
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def hierarchy_xml(
    elements: Sequence[Element],
    package: str,
    size: tuple[int, int],
    icons: Container[int] = (),
    with_menus: Container[int] = (),
) -> str:
    """An element that lies within the list before it becomes that list's child.

    `icons` has the indexes of the buttons that show no words, and `with_menus` of those that take a long press.
    """
    root = Element(0, "", "", _WHOLE_SCREEN)
    parts, parents = [_tag(root, 0, package, size) + ">"], [root]
    children: Counter[Element] = Counter()
    for element in elements:
        while len(parents) > 1 and not encloses(parents[-1].bounds, element.bounds):
            parents.pop()
            parts.append("</node>")
        tag = _tag(element, children[parents[-1]], package, size, element.index in icons, element.index in with_menus)
        parts.append(tag + (">" if element.role == "list" else " />"))
        children[parents[-1]] += 1
        if element.role == "list":
            parents.append(element)
    return (
        "<?xml version='1.0' encoding='UTF-8' standalone='yes' ?>"
        f'<hierarchy rotation="0">{"".join(parts)}{"</node>" * len(parents)}</hierarchy>'
    )


def _tag(
    element: Element, index: int, package: str, size: tuple[int, int], is_icon: bool = False, has_menu: bool = False
) -> str:
    role, flags = element.role, element.flags
    text = escape(_NOT_XML.sub(".", element.text), _ENTITIES)
    described = is_icon or role in ("image", "list", "slider")
    kind = "android.widget.ImageButton" if is_icon else CLASSES.get(role, "android.widget.FrameLayout")
    left, top, right, bottom = (round(edge * side / SCALE) for edge, side in zip(element.bounds, size * 2, strict=True))
    states = {
        "checkable": role in ("checkbox", "radio", "switch"),
        "checked": "checked" in flags,
        "clickable": role in INTERACTIVE_ROLES and role != "list",
        "enabled": "disabled" not in flags,
        "focusable": role in INTERACTIVE_ROLES,
        "focused": "focused" in flags,
        "scrollable": role == "list",
        "long-clickable": has_menu or role == "input",
        "password": False,
        "selected": "selected" in flags,
    }
    written = " ".join(f'{name}="{"true" if state else "false"}"' for name, state in states.items())
    return (
        f'<node index="{index}" text="{"" if described else text}" resource-id="" '
        f'class="{kind}" package="{escape(package, _ENTITIES)}" '
        f'content-desc="{text if described else ""}" {written} bounds="[{left},{top}][{right},{bottom}]" '
        f'hint="{text if "empty" in flags else ""}"'
    )
