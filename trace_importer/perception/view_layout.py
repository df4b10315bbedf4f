"""Elements, groups and scrolling regions from a hierarchy."""

from collections import Counter, defaultdict
from itertools import pairwise

from phoneworld.trace_importer.perception.boxes import area, height, overlap, share_inside, width
from phoneworld.trace_importer.perception.model import Group, Layout, SeenElement
from phoneworld.trace_importer.perception.occlusion import uncovered
from phoneworld.trace_importer.perception.picture import Picture
from phoneworld.trace_importer.perception.views import View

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
_TAB_BARS = ("TabWidget", "TabLayout", "BottomNavigation", "TabStrip")


def view_layout(views: list[View], picture: Picture, flagged: bool) -> Layout:
    """`flagged` is false for a recorder that lists only the views worth acting on, without saying what they do."""
    roles = {view: role for view in views if (role := _role(view) if flagged else _likely_role(view, picture))}
    shown = uncovered(roles, picture)
    inside: dict[View, list[View]] = defaultdict(list)
    for view in shown:
        for ancestor in view.ancestors():
            inside[ancestor].append(view)

    elements: list[SeenElement] = []
    absorbed: set[View] = set()
    for view in shown:
        if view in absorbed:
            continue
        element = _element(view, roles[view])
        if element.role not in ("text", "image", "list"):
            absorbed.update(_take_label(element, [part for part in inside[view] if roles[part] in ("text", "image")]))
        elif inside[view] and element.role != "list":
            continue
        twin = elements[-1] if elements else None
        if not (twin and (twin.role, twin.text) == (element.role, element.text) and twin.bounds == element.bounds):
            elements.append(element)

    filled = {*shown, *(view for view, parts in inside.items() if parts)}
    groups = [group for view in views if view in filled for group in _groups(view, filled, roles)]
    scrollers = {view.bounds for view in views if view.scrolls and view in filled}
    return Layout("hierarchy", elements, groups, sorted(scrollers, key=lambda box: (-area(box), box)))


def _role(view: View) -> str:
    node, class_name = view.node, view.node.class_name
    if node.editable:
        return "input"
    for part, role in _ROLE_OF_CLASS:
        if part in class_name:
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


def _likely_role(view: View, picture: Picture) -> str:
    role = _role(view)
    is_small = area(view.bounds) < 0.2 * picture.full_size[0] * picture.full_size[1]
    is_row = view.parent is not None and view.parent.is_list
    return (
        "button" if role in ("", "image") and is_small and not view.scrolls and (is_row or not view.children) else role
    )


def _element(view: View, role: str) -> SeenElement:
    node = view.node
    painted = role == "input" or (bool(node.text.strip()) and role not in ("image", "list"))
    text = node.text if role == "input" else node.text.strip() or node.description.strip()
    return SeenElement(
        role,
        "" if role == "input" and text == node.hint else text,
        view.bounds,
        text_bounds=view.bounds if painted and "Image" not in node.class_name else None,
        view_id=view.view_id,
        hint=node.hint,
        checked=node.checked,
        selected=node.selected,
        focused=node.focused,
        password=node.password,
        enabled=node.enabled,
    )


def _take_label(control: SeenElement, parts: list[View]) -> list[View]:
    """Names a control after what it holds. Returns the parts that it now stands for: a lone label and its icon."""
    labels = [part for part in parts if part.node.text.strip() and "Image" not in part.node.class_name]
    # Text meant only for screen readers lies over the label.
    unspoken = [b for a, b in pairwise(labels) if share_inside(a.bounds, b.bounds) > 0.4]
    labels = [label for label in labels if label not in unspoken]
    named = labels or [part for part in parts if part.node.description.strip() or part.node.text.strip()]
    if control.editable or control.text_bounds:
        return [part for part in labels if part.node.text.strip() == control.text]
    if named and not control.text:
        control.text = named[0].node.text.strip() or named[0].node.description.strip()
    if len(labels) > 1 or len(parts) > 3:
        return unspoken
    # A bare number on a described control is its badge.
    if labels and (control.text.isdecimal() or not labels[0].node.text.strip().isdecimal()):
        control.text, control.text_bounds = labels[0].node.text.strip(), labels[0].bounds
    control.selected |= any(part.node.selected for part in parts)
    return parts


def _groups(parent: View, filled: set[View], roles: dict[View, str]) -> list[Group]:
    alike: dict[tuple[str, str], list[View]] = defaultdict(list)
    sizes = Counter((width(child.bounds) // 3, height(child.bounds) // 3) for child in parent.children)
    for child in parent.children:
        role = roles.get(child, "")
        across, down = width(child.bounds), height(child.bounds)
        is_tile = sizes[across // 3, down // 3] >= 5 and across < 1.7 * down
        if child in filled and (child.children or role not in ("text", "image") or parent.is_list or is_tile):
            is_choice = role in ("checkbox", "radio", "tab")
            alike[child.class_name, "" if is_choice else child.name].append(child)
    groups = []
    for (class_name, name), members in alike.items():
        rows = members if parent.is_list else _same_sized(members)
        is_row = parent.is_list and name and width(members[0].bounds) > width(parent.bounds) / 2
        least = 1 if is_row else 2 if parent.is_list or name or _are_cards(rows) else 3
        if len(rows) >= least and (len(rows) == 1 or overlap(rows[0].bounds, rows[1].bounds) < 0.5):
            groups.append(Group(name or parent.name or class_name, tuple(row.bounds for row in rows)))
    return groups


def _same_sized(views: list[View]) -> list[View]:
    """Those as high as the middle one or, among cards and rows with one id, as wide."""
    usual = sorted(views, key=lambda view: height(view.node.bounds))[len(views) // 2].node.bounds
    by_width = bool(views[0].name) or _are_cards(views)
    return [
        view
        for view in views
        if abs(height(view.node.bounds) - height(usual)) <= 0.15 * height(usual)
        or (by_width and abs(width(view.node.bounds) - width(usual)) <= 0.03 * width(usual))
    ]


def _are_cards(views: list[View]) -> bool:
    """Whether two of them stand side by side, equally wide, each with several parts."""
    cards = [view.bounds for view in views if len(view.children) > 1 or any(c.children for c in view.children)]
    return any(
        a[1] == b[1] and abs(width(a) - width(b)) <= 0.03 * width(a) and height(a) > 0.5 * width(a)
        for a, b in pairwise(cards)
    )
