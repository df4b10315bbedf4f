"""Repeated rows and cells among elements that came from pixels. Lengths are in a picture's pixels."""

from collections.abc import Iterable
from itertools import pairwise

from phoneworld.elements import Bounds
from phoneworld.trace_importer.perception.boxes import centre, height, holds, hull, width
from phoneworld.trace_importer.perception.model import Group, SeenElement

INDENT = 45
"""A row's first picture or label starts within this of the left edge."""
LEAST_STEP = 16


def find_groups(elements: list[SeenElement], region: Bounds) -> list[Group]:
    """`elements` are in order from the top."""
    buttons = [element.bounds for element in elements if element.role == "button"]
    groups = [Group("cells", tuple(sorted(line))) for line in _aligned(buttons, 3) if len(line) >= 3]
    cards = _cards(elements, region)
    groups += [Group("cards", rows) for rows in cards]
    taken = [hull(rows) for rows in cards]
    for role in ("text", "image"):
        starts = [e.bounds for e in elements if e.role == role and e.bounds[0] < region[0] + INDENT]
        for column in sorted(_aligned(starts, 0), key=len, reverse=True):
            free = [box for box in column if not any(holds(other, centre(box)) for other in taken)]
            for rows in _rows(sorted(free, key=lambda box: box[1]), region, centred=role == "image"):
                groups.append(Group("rows", rows))
                taken.append(hull(rows))
    return groups


def _aligned(boxes: Iterable[Bounds], side: int) -> list[list[Bounds]]:
    """Sorts boxes into sets that share one edge."""
    sets: list[list[Bounds]] = []
    for box in sorted(boxes, key=lambda box: box[side]):
        if sets and box[side] - sets[-1][0][side] <= 2:
            sets[-1].append(box)
        else:
            sets.append([box])
    return sets


def _cards(elements: list[SeenElement], region: Bounds) -> list[tuple[Bounds, ...]]:
    """Rows that each have a picture with a title at its top right, the titles in line."""
    heads = []
    for picture in (element.bounds for element in elements if element.role == "image"):
        if picture[0] < region[0] + INDENT + 10 and 14 <= height(picture) <= 70 and 14 <= width(picture) <= 70:
            beside = (picture[2] - 1, picture[1] - 8, picture[2] + 16, picture[1] + 8)
            if title := next((e.bounds for e in elements if e.text_bounds and holds(beside, e.bounds[:2])), None):
                top = min(title[1], picture[1]) - 3
                heads.append((title[0], top, title[2], top + height(title)))
    found = []
    for column in _aligned(heads, 0):
        # A picture may have been cut in two, with smaller text beside its lower part.
        tallest = max(map(height, column))
        column = sorted((box for box in column if height(box) >= 0.72 * tallest), key=lambda box: box[1])
        steps = [below[1] - above[1] for above, below in pairwise(column)]
        if steps and LEAST_STEP <= (step := min(steps)) < 130:
            depths = [*(depth if depth < 1.6 * step else step for depth in steps), step]
            found.append(tuple((region[0], h[1], region[2], h[1] + d) for h, d in zip(column, depths, strict=True)))
    return sorted(found, key=len)[-1:]


def _rows(column: list[Bounds], region: Bounds, centred: bool) -> list[tuple[Bounds, ...]]:
    """Runs of three or more like labels or icons at about equal steps."""
    if len(column) < 3:
        return []
    usual = sorted(map(height, column))[len(column) // 2]
    column = [box for box in column if abs(height(box) - usual) <= max(0.25 * usual, 2)]
    steps = [below[1] - above[1] for above, below in pairwise(column)]
    if len(steps) < 2 or not LEAST_STEP <= (step := sorted(steps)[(len(steps) - 1) // 2]) <= max(3 * usual, 45):
        return []
    runs = [[column[0]]]
    for box, gap in zip(column[1:], steps, strict=True):
        if 0.75 * step <= gap <= 1.8 * step:
            runs[-1].append(box)
        else:
            runs.append([box])
    margin = (step - usual) // 2 if centred else min((step - usual) // 2, 10)
    return [
        tuple((region[0], box[1] - margin, region[2], box[1] - margin + step) for box in run)
        for run in runs
        if len(run) >= 3
    ]
