"""What a recorded tap was aimed at."""

from typing import NamedTuple

from phoneworld.elements import INTERACTIVE_ROLES, Bounds
from phoneworld.trace_importer.perception.boxes import (
    area,
    clip,
    grown,
    height,
    holds,
    hull,
    overlap,
    share_inside,
    to_pixels,
    width,
)
from phoneworld.trace_importer.perception.model import Screen, SeenElement

FINGER = 0.11
"""Android's least touch target, 48 dp, as a share of the screen's short side."""
LARGEST = 0.4
"""Of the screen. A larger view is a backdrop, not what the finger aimed at."""


class Target(NamedTuple):
    bounds: Bounds
    element: SeenElement | None
    """The element that names the target, or None for a bare spot."""

    @property
    def text(self) -> str:
        return self.element.text if self.element else ""


def tap_target(screen: Screen, point: tuple[int, int], named: Bounds | None = None) -> Target:
    """The control at an action's point (0 to 1000). `named` is `Frame.target`. The bounds always hold the point."""
    spot = to_pixels(point, screen.size)
    whole = (0, 0, *screen.size)
    if named and holds(named, spot):
        best = max(screen.elements, key=lambda e: (overlap(e.bounds, named), _is_control(e)), default=None)
        exact = best if best and overlap(best.bounds, named) > 0.7 else None
        return Target(clip(named, whole), exact or _first_text(screen, named))

    small = [element for element in screen.elements if area(element.bounds) <= LARGEST * area(whole)]
    controls = [element for element in small if _is_control(element)]
    if control := _smallest_at(controls, spot):
        bounds = control.bounds if screen.layout.source == "hierarchy" else _finger_sized(control.bounds, screen)
        return Target(bounds, control)

    reach = round(FINGER * min(screen.size) / 3)
    near = _smallest_at(small, spot) or min(
        (element for element in small if holds(grown(element.bounds, reach, reach), spot)),
        key=lambda element: _distance(element.bounds, spot),
        default=None,
    )
    rows = [row for group in screen.layout.groups for row in group.rows if holds(row, spot)]
    row = min((row for row in rows if area(row) <= LARGEST * area(whole)), key=area, default=None)
    row = row or _card_head(screen, spot)
    if row and not (near and _is_accessory(near, row)):
        return Target(row, _first_text(screen, row) or near)
    dot = (*spot, spot[0] + 1, spot[1] + 1)
    return Target(_finger_sized(hull([near.bounds, dot]) if near else dot, screen), near)


def is_on_row(screen: Screen, point: tuple[int, int]) -> bool:
    """Whether the point is on a row or card of a list, which is larger than a cell of a grid of icons."""
    spot = to_pixels(point, screen.size)
    rows = (row for group in screen.layout.groups for row in group.rows)
    return any(holds(row, spot) and width(row) > 0.3 * screen.size[0] for row in rows)


def _card_head(screen: Screen, spot: tuple[int, int]) -> Bounds | None:
    """The band of a thumbnail at the left and the text beside it, which act as one."""
    left, _, right, _ = screen.panel or (0, 0, *screen.size)
    for element in screen.elements if screen.layout.source != "hierarchy" else ():
        box, span = element.bounds, right - left
        is_thumbnail = box[0] - left < 0.25 * span and all(
            0.09 < side / span < 0.4 for side in (width(box), height(box))
        )
        if element.role == "image" and is_thumbnail and box[1] <= spot[1] < box[3] and box[0] <= spot[0] < right:
            beside = (box[2], box[1], box[2] + span // 8, box[3])
            if any(other.text_bounds and area(clip(other.bounds, beside)) for other in screen.elements):
                return box[0], box[1], right, box[3]
    return None


def _is_control(element: SeenElement) -> bool:
    return element.role in INTERACTIVE_ROLES and element.role != "list"


def _is_accessory(element: SeenElement, row: Bounds) -> bool:
    """A small thing at either end of a row, such as a tick box or a plus, which acts apart from the row."""
    box = element.bounds
    at_end = box[0] > row[0] + 0.7 * width(row) or box[2] < row[0] + 0.12 * width(row)
    return _is_control(element) or (at_end and width(box) < 0.2 * width(row) and height(box) < 0.5 * height(row))


def _smallest_at(elements: list[SeenElement], spot: tuple[int, int]) -> SeenElement | None:
    under = [element for element in reversed(elements) if holds(element.bounds, spot) and element.role != "list"]
    return min(under, key=lambda element: area(element.bounds), default=None)


def _first_text(screen: Screen, box: Bounds) -> SeenElement | None:
    inside = [element for element in screen.elements if element.text and share_inside(element.bounds, box) > 0.6]
    # The title: high up, and not a badge or a scrap of text in a picture.
    return min(inside, key=lambda e: e.bounds[1] + e.bounds[0] / 16 - 12 * min(len(e.text), 6), default=None)


def _distance(box: Bounds, spot: tuple[int, int]) -> int:
    return max(box[0] - spot[0], spot[0] - box[2], 0) + max(box[1] - spot[1], spot[1] - box[3], 0)


def _finger_sized(box: Bounds, screen: Screen) -> Bounds:
    least = round(FINGER * min(screen.size))
    padded = grown(box, max(least - width(box), 0) // 2, max(round(least * 0.8) - height(box), 0) // 2)
    return clip(padded, (0, 0, *screen.size))
