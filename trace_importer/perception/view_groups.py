"""Repeated rows and cells among the views of a hierarchy."""

from collections import Counter, defaultdict
from itertools import pairwise

from phoneworld.trace_importer.boxes import height, iou, width
from phoneworld.trace_importer.perception.model import Group
from phoneworld.trace_importer.perception.views import ViewOnScreen


def groups_in(parent: ViewOnScreen, filled: set[ViewOnScreen], roles: dict[ViewOnScreen, str]) -> list[Group]:
    """`filled` holds the views that show something."""
    alike: dict[tuple[str, str], list[ViewOnScreen]] = defaultdict(list)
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
        if len(rows) >= least and (len(rows) == 1 or iou(rows[0].bounds, rows[1].bounds) < 0.5):
            groups.append(Group(name or parent.name or class_name, tuple(row.bounds for row in rows)))
    return groups


def _same_sized(views: list[ViewOnScreen]) -> list[ViewOnScreen]:
    """The views that are as high as the middle one or, among cards and rows with one id, as wide."""
    usual = sorted(views, key=lambda view: height(view.node.bounds))[len(views) // 2].node.bounds
    by_width = bool(views[0].name) or _are_cards(views)
    return [
        view
        for view in views
        if abs(height(view.node.bounds) - height(usual)) <= 0.15 * height(usual)
        or (by_width and abs(width(view.node.bounds) - width(usual)) <= 0.03 * width(usual))
    ]


def _are_cards(views: list[ViewOnScreen]) -> bool:
    """Whether two of them stand side by side, equally wide, each with several parts."""
    cards = [view.bounds for view in views if len(view.children) > 1 or any(c.children for c in view.children)]
    return any(
        a[1] == b[1] and abs(width(a) - width(b)) <= 0.03 * width(a) and height(a) > 0.5 * width(a)
        for a, b in pairwise(cards)
    )
