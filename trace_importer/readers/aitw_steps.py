"""The steps of Android in the Wild, which AITZ and CAGUI also use: coded actions and detected boxes."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from phoneworld.actions import Action
from phoneworld.recording.hierarchy import ViewNode
from phoneworld.trace_importer.readers.gestures import (
    FINISH,
    GIVE_UP,
    UNIT_SCREEN,
    WAIT,
    Box,
    CoordinateSpace,
    Point,
    traced,
    unknown_action,
)
from phoneworld.trace_importer.recording import Frame

_LARGEST_SHARE = 2
"""A detected box may reach over the screen's edge, but no box of one or two pixels is detected."""
_LONG_PRESS, _TYPE, _TOUCH_AND_LIFT = 0, 3, 4
_PLAIN_ACTIONS = {1: WAIT, 10: FINISH, 11: GIVE_UP}
_PLAIN_ACTIONS |= {code: Action("key", key=key) for code, key in ((5, "back"), (6, "home"), (7, "enter"))}


def coded_action(code: int, text: str, touch_yx: Point, lift_yx: Point, file: Path | str) -> Action:
    touch, lift = touch_yx[::-1], lift_yx[::-1]
    if code == _TOUCH_AND_LIFT:
        return traced(touch, lift)
    if code == _LONG_PRESS:
        return UNIT_SCREEN.touch("long_press", touch)
    if code == _TYPE:
        return UNIT_SCREEN.type(text, None)
    if code in _PLAIN_ACTIONS:
        return _PLAIN_ACTIONS[code]
    raise unknown_action(code, file)


def with_boxes(frame: Frame, boxes: Sequence[Box], texts: Sequence[str], kinds: Sequence[str]) -> Frame:
    """Boxes are (y, x, height, width): in pixels in AITZ, and from 0 to 1 in the others."""
    screen = UNIT_SCREEN if all(max(box) < _LARGEST_SHARE for box in boxes) else CoordinateSpace(*frame.size)
    nodes = []
    for place, (y, x, height, width) in enumerate(boxes):
        kind = kinds[place] if place < len(kinds) else ""
        is_icon = kind.startswith("ICON")
        if bounds := screen.bounds((x, y, x + width, y + height), frame.size):
            node = ViewNode(
                bounds,
                class_name="android.widget.ImageView" if is_icon else "android.widget.TextView" if kind else "",
                text=texts[place] if place < len(texts) else "",
                description=kind.removeprefix("ICON_").replace("_", " ").lower() if is_icon else "",
                sibling_index=place,
            )
            nodes.append(node)
    return replace(frame, read_nodes=nodes.copy) if nodes else frame
