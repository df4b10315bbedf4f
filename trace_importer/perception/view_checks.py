"""Checking a hierarchy against its screenshot, and filling in from the pixels what it leaves out."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher

from phoneworld.elements import Bounds
from phoneworld.trace_importer.boxes import area, centre, clip, grown, height, holds, hull, share_inside
from phoneworld.trace_importer.perception.model import Layout, SeenElement
from phoneworld.trace_importer.perception.ocr import SURE, Line, line_element
from phoneworld.trace_importer.perception.picture import Picture, window
from phoneworld.trace_importer.perception.titles import parts_of, title_lines, whole_title
from phoneworld.trace_importer.perception.views import ViewOnScreen

UNEXPLAINED = 0.3
"""A hierarchy is checked if this share of the screen's ink lies outside its elements."""


def needs_reading(layout: Layout, views: Sequence[ViewOnScreen], picture: Picture, within: Bounds) -> bool:
    """A web page's texts are written for screen readers, and a canvas or a stale hierarchy leaves ink unexplained."""
    if any("WebView" in view.class_name and area(view.bounds) > 0.2 * area(within) for view in views):
        return True
    region = window(clip(picture.to_small(within), picture.body))
    unexplained = picture.ink.copy()
    for element in layout.elements:
        if element.role != "list" and (area(element.bounds) < 0.4 * area(within) or element.role == "image"):
            unexplained[window(grown(picture.to_small(element.bounds), 1, 1))] = False
    return int(unexplained[region].sum()) > max(UNEXPLAINED * int(picture.ink[region].sum()), 600)


def checked_layout(listed: Layout, seen: Layout, lines: Sequence[Line], within: Bounds) -> Layout:
    """The hierarchy's layout, corrected and filled in by that of the pixels; or that one, if they disagree outright."""
    lines = [line for line in lines if holds(within, centre(line.bounds))]
    painted = [element for element in listed.elements if element.text_bounds and _plain(element.text)]
    wrong = [element for element in painted if not _is_shown(element, lines)]
    right = [element for element in painted if all(element is not other for other in wrong)]
    sure = [line for line in lines if line.confidence >= SURE and len(line.text) > 1]
    if len(wrong) >= max(4 * len(right), 5) and sum(not _is_listed(line, painted) for line in sure) > max(
        0.8 * len(sure), 4
    ):
        return seen

    for element in (each for each in wrong if not each.editable):
        _correct(element, [line for line in sure if not _is_listed(line, right)], within)
    kept = [
        element
        for element in listed.elements
        if element.role != "text" or element.text_bounds or not any(area(clip(element.bounds, x.bounds)) for x in sure)
    ]
    told = [e.text_bounds for e in kept if e.text_bounds] + [e.bounds for e in kept if e.role == "image"]
    taken = [e.bounds for e in kept if e.is_control and area(e.bounds) < 0.4 * area(within)]
    added = [e for e in seen.elements if e.is_control and _is_free(e, [*taken, *told])]
    # A lone speck in a gap is more likely an ornament than a control that the hierarchy forgot.
    added = added if sum(bool(element.text) for element in added) >= 2 else []
    fresh = [e.bounds for e in added]
    added = [
        e for e in seen.elements if any(e is each for each in added) or (not e.is_control and _is_on(e.bounds, fresh))
    ]
    for line in sure:
        is_new = not _is_listed(line, right) and not _is_on(line.bounds, [*fresh, *told])
        if is_new and line.bounds[1] > min((e.bounds[1] for e in seen.elements), default=0) - 1:
            kept.append(line_element(line, within))
    listed.elements = [*kept, *added]
    listed.groups += [group for group in seen.groups if all(row in fresh for row in group.rows)]
    for control, parts in parts_of(kept):
        if not control.text_bounds and not control.editable and (title := title_lines(parts)):
            control.text, control.doubtful = whole_title(title), any(line.doubtful for line in title)
    return listed


def _correct(element: SeenElement, lines: Sequence[Line], within: Bounds) -> None:
    """Gives it the words that are painted in its box. Where there are none, its text is only a description."""
    box = element.text_bounds or element.bounds
    shown = [line_element(line, within) for line in lines if share_inside(line.bounds, box) > 0.7]
    if shown:
        element.text, element.text_bounds = whole_title(shown), hull(line.bounds for line in shown)
        element.doubtful = any(line.doubtful for line in shown)
    else:
        element.doubtful, element.text_bounds = True, None


def _plain(text: str) -> str:
    return re.sub(r"[\W_]+", "", text.casefold())


def _is_shown(element: SeenElement, lines: Sequence[Line]) -> bool:
    """Whether OCR reads nearly all of its text in its box."""
    box, text = element.text_bounds or element.bounds, _plain(element.text)[:400]
    near = [line for line in lines if area(clip(line.bounds, box)) > 0.3 * height(line.bounds) ** 2]
    read = _plain("".join(line.text for line in near))
    if not read:
        return len(text) <= 2  # OCR misses lone digits.
    return _found(text, read) >= (1 if text.isdecimal() else 0.9)


def _found(text: str, within: str) -> float:
    blocks = SequenceMatcher(None, text, within, autojunk=False).get_matching_blocks()
    return sum(block.size for block in blocks) / max(len(text), 1)


def _is_listed(line: Line, elements: Sequence[SeenElement]) -> bool:
    near = "".join(e.text for e in elements if area(clip(grown(e.bounds, 0, height(line.bounds)), line.bounds)))
    return _found(_plain(line.text), _plain(near)[:2000]) >= 0.7


def _is_on(box: Bounds, others: Sequence[Bounds]) -> bool:
    return any(share_inside(box, other) > 0.6 for other in others)


def _is_free(control: SeenElement, known: Sequence[Bounds]) -> bool:
    """Whether the hierarchy says nothing of the place where the pixels show a control."""
    box = control.text_bounds or control.bounds
    return not any(max(share_inside(box, other), share_inside(other, control.bounds)) > 0.3 for other in known)
