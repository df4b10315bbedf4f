"""Keys for elements and groups, which stay the same across the screens of a page."""

import re
import sys
from collections import Counter
from collections.abc import Sequence

from phoneworld.elements import INTERACTIVE_ROLES
from phoneworld.trace_importer.boxes import area, centre, height, holds, iou
from phoneworld.trace_importer.perception.model import Group, Layout, Screen, SeenElement

_NUMBERS = re.compile(r"\d[\d.,:]*")
_CHOICES = ("checkbox", "radio", "tab")


def assign_keys(layout: Layout) -> Layout:
    counts: Counter[str] = Counter()
    layout.groups = [Group(_numbered(group.key, counts), group.rows) for group in layout.groups]
    rows = [(box, group.key, place) for group in layout.groups for place, box in enumerate(group.rows)]
    rows.sort(key=lambda row: area(row[0]))
    counts.clear()
    for element in layout.elements:
        middle = centre(element.bounds)
        for box, group, place in rows:
            if holds(box, middle) and area(element.bounds) <= 1.1 * area(box) and element.role != "list":
                element.group, element.row = group, place
                break
        element.key = _numbered(_stem(element), counts)
    return layout


def _stem(element: SeenElement) -> str:
    if element.view_id:
        return element.view_id.replace("#", "")
    label = element.hint if element.editable else element.text
    # The numbers in "Show 25 results" are content, but a bare number is all that names a key of a dial.
    if not (label.isdecimal() and (element.group or element.role in INTERACTIVE_ROLES)):
        label = " ".join(_NUMBERS.sub("", label).split())
    return f"{element.role}:{label[:40].replace('#', '')}" if label else element.role


def _numbered(stem: str, counts: Counter[str]) -> str:
    counts[stem] += 1
    return stem if counts[stem] == 1 else sys.intern(f"{stem}#{counts[stem]}")


def align_keys(screens: Sequence[Screen]) -> None:
    """Gives an element with no id the key of the one that stood in its place on the page's first screen."""
    first = screens[0]
    places: dict[int, list[SeenElement]] = {}
    for element in first.elements:
        if not element.view_id and element.role not in _CHOICES:
            places.setdefault(element.bounds[1] * 40 // first.size[1], []).append(element)
    known = {element.key for element in first.elements}
    for screen in screens[1:]:
        # A key made from text stays with that text, wherever it moves.
        settled = [e for e in screen.elements if e.view_id or e.role in _CHOICES or (":" in e.key and e.key in known)]
        used = {element.key for element in settled}
        settled_ids = set(map(id, settled))
        for element in screen.elements:
            if id(element) in settled_ids:
                continue
            band = element.bounds[1] * 40 // screen.size[1]
            near = (old for at in (band, band - 1, band + 1) for old in places.get(at, ()) if old.key not in used)
            if old := next((old for old in near if _in_same_place(old, element)), None):
                element.key = old.key
            else:
                while element.key in known or element.key in used:
                    element.key += "'"
            used.add(element.key)


def _in_same_place(old: SeenElement, new: SeenElement) -> bool:
    if old.role != new.role:
        return False
    slack = height(old.bounds) / 4
    same_start = all(abs(old.bounds[side] - new.bounds[side]) <= slack for side in (0, 1, 3))
    return same_start or iou(old.bounds, new.bounds) > 0.6
