"""What a recorded tap was aimed at."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from phoneworld.actions import Action
from phoneworld.elements import Bounds
from phoneworld.trace_importer.boxes import area, clip, grown, height, holds, hull, iou, share_inside, to_pixels, width
from phoneworld.trace_importer.perception.model import Screen, SeenElement
from phoneworld.trace_importer.perception.tiling import FINGER, Tile, tiled
from phoneworld.trace_importer.perception.titles import title_lines, whole_title
from phoneworld.trace_importer.recording import Frame

LARGEST = 0.4
"""The largest share of the screen that a target may cover.

A larger view is a backdrop, not what the finger aimed at.
"""
MARGIN = 0.5
"""How far a tapped control reaches into blank space, in fingers."""


class Target(NamedTuple):
    bounds: Bounds
    element: SeenElement | None
    """The control, or None for a bare spot."""

    @property
    def text(self) -> str:
        return self.element.text if self.element else ""


def tap_target(screen: Screen, point: tuple[int, int], named: Bounds | None = None) -> Target:
    """The whole control at an action's point (0 to 1000). `named` is `Frame.target`. The bounds hold the point."""
    spot = to_pixels(point, screen.size)
    under = [element for element in reversed(screen.elements) if element.is_control and holds(element.bounds, spot)]
    # The middle of the view that a format names may lie on a button within it.
    exact = [element for element in under if named and iou(element.bounds, named) > 0.7]
    if control := next(iter(exact or under), None):
        return Target(control.bounds, control)
    return Target(_finger_sized((*spot, spot[0] + 1, spot[1] + 1), screen), None)


def is_on_row(screen: Screen, point: tuple[int, int]) -> bool:
    """Whether the point is on a row or card of a list, which is larger than a cell of a grid of icons."""
    spot = to_pixels(point, screen.size)
    rows = [*(row for group in screen.layout.groups for row in group.rows), *(c.bounds for c in screen.layout.cards)]
    return any(holds(row, spot) and width(row) > 0.3 * screen.size[0] for row in rows)


def add_tapped(screen: Screen, frames: Sequence[Frame], within: Bounds) -> None:
    """Learns from the touches that were recorded on a screen. `within` is the part of it that can be touched."""
    touched = []
    for frame in frames:
        action = frame.action
        if not action or action.type not in ("tap", "double_tap", "long_press", "type") or action.x is None:
            continue
        if holds(within, spot := to_pixels(action.point, screen.size)):
            touched.append((_touched(screen, frame, action), spot))
    # A hierarchy's bounds are the true ones.
    for control in {id(c): c for c, _ in touched}.values() if screen.layout.source != "hierarchy" else ():
        _claim_margin(screen, control, [spot for other, spot in touched if other is not control], within)


def _touched(screen: Screen, frame: Frame, action: Action) -> SeenElement:
    """The control that an action touched, which is made if none was found there. What is typed in is a field."""
    spot, whole = to_pixels(action.point, screen.size), (0, 0, *screen.size)
    control = tap_target(screen, action.point, frame.target).element
    if not control:
        named = frame.target and clip(frame.target, whole)
        box = named if named and holds(named, spot) and area(named) <= LARGEST * area(whole) else _around(screen, spot)
        parts = [e for e in screen.elements if e.role in ("text", "image") and share_inside(e.bounds, box) > 0.8]
        title = title_lines(parts)
        control = SeenElement("button", whole_title(title), box, doubtful=any(line.doubtful for line in title))
        # It goes beneath all that lies on it.
        on_it = (place for place, e in enumerate(screen.elements) if share_inside(e.bounds, box) > 0.8)
        screen.elements.insert(next(on_it, len(screen.elements)), control)
    if action.type == "type" and control.role == "button" and screen.layout.source != "hierarchy":
        control.role, control.text, control.hint = "input", "", control.text
    return control


def _claim_margin(screen: Screen, control: SeenElement, other_taps: list[tuple[int, int]], within: Bounds) -> None:
    """A control that is known to work takes the blank space round it. On a card or field, it takes a finger's room."""
    box, layout = control.bounds, screen.layout
    others = [element.bounds for element in screen.elements if element.is_control and element is not control]
    if beneath := [other for other in others if share_inside(box, other) > 0.9 and area(other) > area(box)]:
        limit = clip(_finger_sized(box, screen), min(beneath, key=area))
    else:
        margin = round(MARGIN * FINGER * min(screen.size))
        limit = grown(box, margin, margin)
    in_the_way = [other for other in others if other not in beneath] + [(x, y, x + 1, y + 1) for x, y in other_taps]
    in_the_way += [e.bounds for e in screen.elements if e.role == "text" and not area(clip(e.bounds, box))]
    control.bounds = tiled([Tile(box, clip(limit, within)), *(Tile(other, other) for other in in_the_way)])[0]
    layout.groups = [
        replace(group, rows=tuple(control.bounds if row == box else row for row in group.rows))
        for group in layout.groups
    ]


def _around(screen: Screen, spot: tuple[int, int]) -> Bounds:
    """The row, text or picture at a spot, grown to a finger's size but not into the controls beside it."""
    limit = LARGEST * screen.size[0] * screen.size[1]
    reach = round(FINGER * min(screen.size) / 4)
    rows = [row for group in screen.layout.groups for row in group.rows if holds(row, spot)]
    near = [
        e.bounds for e in screen.elements if e.role in ("text", "image") and holds(grown(e.bounds, reach, reach), spot)
    ]
    dot = (*spot, spot[0] + 1, spot[1] + 1)
    box = hull([dot, min((box for box in rows or near if area(box) <= limit), key=area, default=dot)])
    others = [Tile(element.bounds, element.bounds) for element in screen.elements if element.is_control]
    return tiled([Tile(box, _finger_sized(box, screen)), *others])[0]


def _finger_sized(box: Bounds, screen: Screen) -> Bounds:
    least = round(FINGER * min(screen.size))
    return clip(grown(box, max(least - width(box), 0) // 2, max(least - height(box), 0) // 2), (0, 0, *screen.size))
