"""MobileWorld's JSON actions, in pixels, as ours. Directions and distances are those of its own server."""

import math
import reprlib
from collections.abc import Mapping
from typing import Any

from phoneworld.actions import SCALE, Action
from phoneworld.errors import BadAction

Fields = Mapping[str, Any]
Size = tuple[int, int]

TOUCHES = {"click": "tap", "double_tap": "double_tap", "long_press": "long_press"}
KEYS = {"navigate_back": "back", "navigate_home": "home", "keyboard_enter": "enter", "app_switch": "recents"}
STATUSES = dict.fromkeys(("success", "complete", "completed", "task_complete", "done"), "done")
STATUSES |= dict.fromkeys(("infeasible", "fail", "failed", "failure"), "infeasible")
# How far the finger moves across and down, in screen widths.
_SWIPES = {"up": (0, -0.4), "down": (0, 0.4), "left": (-0.2, 0), "right": (0.2, 0)}
# A scroll names the side to bring into view, but sideways it names the finger's direction.
_SCROLLS = _SWIPES | {"up": _SWIPES["down"], "down": _SWIPES["up"]}


def read_action(fields: Fields, size: Size) -> Action:
    """An answer is a `finish` with text, and a status is one without. A field that is null counts as left out."""
    fields = {name: value for name, value in fields.items() if value is not None}
    if "index" in fields:
        raise BadAction("MobileWorld has no element indexes; give x and y in pixels")
    match kind := fields.get("action_type"):
        case str() if kind in TOUCHES:
            return Action(TOUCHES[kind], *_point(fields, size))
        case str() if kind in KEYS:
            return Action("key", key=KEYS[kind])
        case "input_text":
            x, y = _point(fields, size) if fields.keys() & {"x", "y"} else (None, None)
            return Action("type", x, y, text=_text(fields), clear=fields.get("clear_text", False))
        case "drag":
            return Action("swipe", *_point(fields, size, "start_"), *_point(fields, size, "end_", clamp=True))
        case "swipe" | "scroll":
            return _stroke(fields, size, _SWIPES if kind == "swipe" else _SCROLLS)
        case "open_app":
            return Action("open_app", app=_text(fields, "app_name"))
        case "wait":
            return Action("wait")
        case "ask_user":
            return Action("ask_user", text=_text(fields))
        case "answer":
            return Action("finish", text=_text({"text": ""} | fields))
        case "status" | "finished" | "terminate":
            said = fields.get("goal_status") or fields.get("status") or fields.get("text") or "success"
            return Action("finish", status=STATUSES[_choice("goal_status", said, STATUSES)])
    raise BadAction(f"unknown action_type {reprlib.repr(kind)}")


def _stroke(fields: Fields, size: Size, moves: Mapping[str, tuple[float, float]]) -> Action:
    across, down = moves[_choice("direction", fields.get("direction"), moves)]
    start = {"x": size[0] // 2, "y": size[1] // 2, **fields}
    point = _point(start, size)
    end = {"x": start["x"] + across * size[0], "y": start["y"] + down * size[0]}
    return Action("swipe", *point, *_point(end, size, clamp=True))


def _point(fields: Fields, size: Size, prefix: str = "", clamp: bool = False) -> tuple[int, int]:
    """The middle of the pixel, so that it maps back to the same one. With `clamp` it may lie off the screen."""
    scaled = []
    for name, side in zip((f"{prefix}x", f"{prefix}y"), size, strict=True):
        pixel = fields.get(name)
        if isinstance(pixel, bool) or not isinstance(pixel, int | float) or not -math.inf < pixel < math.inf:
            raise BadAction(f"{fields.get('action_type')} needs a number of pixels as {name}")
        if not clamp and not 0 <= pixel <= side:
            raise BadAction(f"{name} is off the screen, where it goes from 0 to {side}")
        scaled.append(min(round((round(min(max(pixel, 0), side)) + 0.5) * SCALE / side), SCALE))
    return scaled[0], scaled[1]


def _text(fields: Fields, name: str = "text") -> str:
    """Models write a numeric answer without quotes, and MobileWorld takes it as text."""
    text = fields.get(name)
    if isinstance(text, bool) or not isinstance(text, str | int | float):
        raise BadAction(f"{fields.get('action_type')} needs a string as {name}")
    return str(text)


def _choice(name: str, value: object, known: Mapping[str, object]) -> str:
    if not isinstance(value, str) or value.lower() not in known:
        raise BadAction(f"{name} must be one of {', '.join(known)}, not {reprlib.repr(value)}")
    return value.lower()
