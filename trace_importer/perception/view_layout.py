"""Elements, groups and scrolling regions from a hierarchy."""

import re
from collections import defaultdict
from itertools import pairwise

import numpy as np

from phoneworld.trace_importer.boxes import area, height, share_inside, width
from phoneworld.trace_importer.perception.model import Layout, SeenElement
from phoneworld.trace_importer.perception.occlusion import uncovered
from phoneworld.trace_importer.perception.picture import Picture, window
from phoneworld.trace_importer.perception.titles import title_lines
from phoneworld.trace_importer.perception.view_cards import join_cards
from phoneworld.trace_importer.perception.view_groups import groups_in
from phoneworld.trace_importer.perception.views import ViewOnScreen

_ROLE_OF_CLASS = (
    ("Switch", "switch"),
    ("ToggleButton", "switch"),
    ("RadioButton", "radio"),
    ("CheckBox", "checkbox"),
    ("CheckedTextView", "radio"),
    ("$Tab", "tab"),
    ("TabView", "tab"),
    ("Button", "button"),
    ("Spinner", "button"),
)
_PASSIVE = ("text", "image", "list")
_TAB_BARS = ("TabWidget", "TabLayout", "BottomNavigation", "TabStrip")


def view_layout(views: list[ViewOnScreen], picture: Picture, flagged: bool) -> Layout:
    """`flagged` is false for a recorder that lists only the views worth acting on, without saying what they do."""
    roles = {view: role for view in views if (role := _role(view) if flagged else _likely_role(view, picture))}
    roles = join_cards({view: roles[view] for view in uncovered(roles, picture)}, views, picture.full_size)
    shown = _without_backdrops(roles, picture)
    inside: dict[ViewOnScreen, list[ViewOnScreen]] = defaultdict(list)
    for view in shown:
        for ancestor in view.ancestors():
            inside[ancestor].append(view)

    elements: list[SeenElement] = []
    absorbed: set[ViewOnScreen] = set()
    for view in shown:
        if view in absorbed:
            continue
        element = _element(view, roles[view], min(picture.full_size))
        if element.role not in ("text", "image", "list"):
            parts = [part for part in inside[view] if roles[part] in ("text", "image")]
            own = [part for part in parts if _owner(part, roles) is view]
            absorbed.update(_take_label(element, own or parts, min(picture.full_size)))
        elif inside[view] and element.role == "text":
            continue
        twin = elements[-1] if elements else None
        if not (twin and (twin.role, twin.text) == (element.role, element.text) and twin.bounds == element.bounds):
            elements.append(element)

    _check_tinted([e for e in elements if e.role in ("checkbox", "radio")], views, picture)

    filled = {*shown, *(view for view, parts in inside.items() if parts)}
    groups = [group for view in views if view in filled for group in groups_in(view, filled, roles)]
    scrollers = {view.bounds for view in views if view.scrolls and view in filled}
    return Layout("hierarchy", elements, groups, sorted(scrollers, key=lambda box: (-area(box), box)))


def _owner(part: ViewOnScreen, roles: dict[ViewOnScreen, str]) -> ViewOnScreen | None:
    return next((view for view in part.ancestors() if roles.get(view, "text") not in _PASSIVE), None)


def _without_backdrops(roles: dict[ViewOnScreen, str], picture: Picture) -> list[ViewOnScreen]:
    """A page's root is often clickable only to stop taps from reaching the page under it."""
    half = picture.full_size[0] * picture.full_size[1] / 2
    for view in [view for view, role in roles.items() if role == "button" and area(view.bounds) > half]:
        if any(role not in _PASSIVE and view in other.ancestors() for other, role in roles.items()):
            del roles[view]
    return list(roles)


def _role(view: ViewOnScreen) -> str:
    node, class_name = view.node, view.node.class_name
    if node.editable:
        return "input"
    # A button that takes no taps itself is part of the control around it.
    is_part = not node.clickable and any(outer.node.clickable and not outer.scrolls for outer in view.ancestors())
    for part, role in _ROLE_OF_CLASS:
        if part in class_name and not (is_part and part == "Button" and node.enabled):
            return role
    if node.checkable:
        return "checkbox"
    if view.scrolls:
        return "list" if node.scrollable or view.is_list else ""
    if view.parent and any(bar in view.parent.node.class_name for bar in _TAB_BARS) and len(view.parent.children) > 1:
        return "tab"
    if node.clickable or node.long_clickable or (view.parent and view.parent.is_list and view.parent.node.clickable):
        return "button"
    if "Image" in class_name:
        return "image"
    return "text" if node.text.strip() or node.description.strip() else ""


def _likely_role(view: ViewOnScreen, picture: Picture) -> str:
    role = _role(view)
    is_small = area(view.bounds) < 0.2 * picture.full_size[0] * picture.full_size[1]
    is_row = view.parent is not None and view.parent.is_list
    if role == "text":
        # Words in a view as high as a finger are there to be tapped, unless they are the title.
        is_high = height(view.bounds) > 0.075 * min(picture.full_size) and view.bounds[1] > picture.full_size[1] / 8
        is_title = "title" in view.view_id.lower() or "message" in view.view_id.lower()
        return "button" if is_high and is_small and not is_title and len(view.node.text) <= 40 else role
    return (
        "button" if role in ("", "image") and is_small and not view.scrolls and (is_row or not view.children) else role
    )


def _element(view: ViewOnScreen, role: str, short_side: int) -> SeenElement:
    node = view.node
    painted = role == "input" or (bool(node.text.strip()) and role not in ("image", "list"))
    # Some recorders and web views give an icon's description as its text.
    is_icon = (
        role == "button" and len(node.text) > 4 and width(node.bounds) < min(short_side / 8, 1.2 * height(node.bounds))
    )
    text = node.text if role == "input" else node.text.strip() or node.description.strip()
    # Older versions of Android add a switch's state to its label.
    text = re.sub(r" (ON|OFF|开启|关闭)$", "", text) if role == "switch" else text
    shown = painted and not is_icon and "Image" not in node.class_name
    # No legible letter takes less room than this, so a longer text is cut off.
    is_cut = height(view.bounds) < 0.7 * height(node.bounds) or len(text) > area(view.bounds) / (short_side / 48) ** 2
    return SeenElement(
        role,
        "" if role == "input" and text == node.hint else text,
        view.bounds,
        text_bounds=view.bounds if shown else None,
        view_id=view.view_id,
        hint=node.hint,
        checked=node.checked,
        selected=node.selected,
        focused=node.focused,
        password=node.password,
        enabled=node.enabled,
        doubtful=bool(text) and (not shown or is_cut),
    )


def _take_label(control: SeenElement, parts: list[ViewOnScreen], short_side: int) -> list[ViewOnScreen]:
    """Names a control after what it holds. Returns the parts that it now stands for: a lone label and its icon."""
    labels = [part for part in parts if part.node.text.strip() and "Image" not in part.node.class_name]
    # Text meant only for screen readers lies over the label.
    unspoken = [b for a, b in pairwise(labels) if share_inside(a.bounds, b.bounds) > 0.4]
    labels = [label for label in labels if label not in unspoken]
    described = [part for part in parts if part.node.description.strip() or part.node.text.strip()]
    is_badge = len(labels) == 1 and labels[0].node.text.strip().isdecimal()
    named = [part for part in described if is_badge and part not in labels] or labels or described
    if control.editable or control.text_bounds:
        return [part for part in labels if part.node.text.strip() == control.text]
    if named and not control.text:
        control.text = named[0].node.text.strip() or named[0].node.description.strip()
        control.doubtful = named[0] not in labels
    has_picture = any("Image" in part.class_name and height(part.bounds) > 0.2 * short_side for part in parts)
    if len(labels) > 1 or len(parts) > 3 or (has_picture and labels):
        if not is_badge and (title := title_lines([_element(label, "text", short_side) for label in labels])):
            control.text, control.doubtful = title[0].text, title[0].doubtful
        control.selected |= bool(labels) and all(label.node.selected for label in labels)
        return unspoken
    # A bare number on a described control is its badge.
    if labels and (control.text.isdecimal() or not labels[0].node.text.strip().isdecimal()):
        control.text, control.text_bounds = labels[0].node.text.strip(), labels[0].bounds
    control.doubtful = bool(control.text) and not control.text_bounds
    control.selected |= any(part.node.selected for part in parts)
    return parts


def _check_tinted(choices: list[SeenElement], views: list[ViewOnScreen], picture: Picture) -> None:
    """Web pages often show which chips are chosen only by filling them with colour."""
    if len(choices) < 2 or any(view.node.checkable or view.node.checked for view in views):
        return
    parts = [window(picture.to_small(choice.bounds)) for choice in choices]
    tints = [float(np.median(picture.light[part] - picture.tone[part])) for part in parts]
    for choice, tint in zip(choices, tints, strict=True):
        choice.checked = tint >= min(tints) + 6
