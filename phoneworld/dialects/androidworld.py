"""AndroidWorld's JSON actions: an element's index from 0, or pixels. Typing presses Enter."""

import json
import re
from dataclasses import dataclass, replace
from typing import Any

from phoneworld.actions import Action
from phoneworld.dialects.calls import Call, Syntax, read_object
from phoneworld.dialects.dialect import CALL_TOOL, Dialect
from phoneworld.dialects.screen import CENTER, DIRECTIONS, OPPOSITE, Point, Screen, contains, finger_direction, stroke
from phoneworld.elements import Element

TOUCHES = {"tap": "click", "double_tap": "double_tap", "long_press": "long_press"}
KEYS = {"back": "navigate_back", "home": "navigate_home", "enter": "keyboard_enter"}
# The finger's direction. AndroidWorld's swipe reverses its scroll only vertically.
_SWIPES = {"up": "up", "down": "down", "left": "right", "right": "left"}
_STATUSES = {"complete": "done", "task_complete": "done", "infeasible": "infeasible"}


def _read_json(reply: str, start: int, inner_quotes: bool) -> tuple[Call, int]:
    body, end = read_object(reply, start, inner_quotes)
    return Call(Call("the action", body.named).text("action_type").strip().lower(), body.named), end


@dataclass(frozen=True)
class AndroidWorld(Dialect):
    history: str = "thoughts"

    name = "androidworld"
    syntax = Syntax(
        re.compile(r"Action\s*[:：][\s`*]*(?:json\s*)?(?=\{)"),
        re.compile(r"(?=\{)"),
        _read_json,
        'Action: {"action_type": "click", "index": 4}',
    )
    layout = ("Reason: {}", "Action: {}")
    scale = None
    first_mark = 0

    def instructions(self) -> str:
        return """\
You operate a phone for its owner, one step at a time. The elements on the screenshot are marked with numbers. In \
place of "index" you may give "x" and "y" in pixels; the screenshot is {width} by {height}. Your actions:

{"action_type": "click", "index": 4}, and likewise "double_tap" and "long_press"
{"action_type": "input_text", "text": "tea", "index": 4}: taps the field, types, and presses Enter. Add \
"clear_text": true to replace what it holds.
{"action_type": "scroll", "direction": "down"}: down, up, left or right is the side to bring into view. Add "index" \
to scroll one element.
{"action_type": "open_app", "app_name": "name"}
{"action_type": "navigate_back"}, and likewise "navigate_home", "keyboard_enter" and "wait"
{"action_type": "answer", "text": "the answer"}: ends a task that asks a question
{"action_type": "status", "goal_status": "complete"}, or "infeasible" if the task cannot be done

Reply in two lines:
Reason: a short plan
Action: exactly one action"""

    def _read(self, call: Call, screen: Screen) -> Action | None:
        match call.name:
            case "click" | "double_tap" | "long_press":
                return Action("tap" if call.name == "click" else call.name, *self._point(call, screen))
            case "input_text":
                x, y = self._point(call, screen) if call.get("index", "x", "y") else (None, None)
                clear = call.choice(("true", "false"), "clear_text", default="false") == "true"
                return Action("type", x, y, text=call.text("text"), clear=clear, submit=True)
            case "scroll" | "swipe":
                finger = (OPPOSITE if call.name == "scroll" else _SWIPES)[call.choice(DIRECTIONS, "direction")]
                return stroke(_element(call, screen).center if call.get("index") else CENTER, finger)
            case name if name in KEYS.values():
                return Action("key", key=name.partition("_")[2])
            case "open_app":
                return Action("open_app", app=call.text("app_name"))
            case "wait":
                return Action("wait", ms=call.milliseconds(1000))
            case "answer":
                return Action("finish", text=call.text("text"))
            case "status":
                return Action("finish", status=_STATUSES[call.choice(_STATUSES, "goal_status")])
        return None

    def _point(self, call: Call, screen: Screen) -> Point:
        if call.get("index") or not call.get("x", "y"):
            return screen.touch_point(_element(call, screen))
        return self.grid(screen).from_numbers(call.numbers("x") + call.numbers("y"))

    def _write(self, action: Action, screen: Screen) -> str | None:
        fields = untargeted_fields(action, screen)
        if fields and action.type in ("swipe", "drag"):
            lists = [e for e in screen.elements if e.role == "list" and contains(e, action.point)]
            start = screen.swiped_row(action) or (lists[-1] if lists else None)
            fields |= {"index": start.index} if start else {}
        elif fields and action.x is not None:
            element = screen.stand_in(action.point)
            x, y = self.grid(screen).write(action.point)
            is_exact = element and screen.touch_point(element) == action.point
            fields |= {"index": element.index} if element and is_exact else {"x": x, "y": y}
        return json.dumps(fields, ensure_ascii=False) if fields else None

    def _write_tool(self, name: str, arguments: dict[str, Any]) -> str:
        return json.dumps({"action_type": CALL_TOOL, "name": name, "arguments": arguments}, ensure_ascii=False)

    def _typing_steps(self, action: Action, screen: Screen) -> list[Action]:
        return [replace(action, submit=True)]


def _element(call: Call, screen: Screen) -> Element:
    return screen.element(call.numbers("index")[0], first=0)


def untargeted_fields(action: Action, screen: Screen) -> dict[str, Any] | None:
    """AndroidWorld's JSON for an action, all but its index or point. None for one that AndroidWorld lacks."""
    match action.type:
        case "tap" | "double_tap" | "long_press":
            return {"action_type": TOUCHES[action.type]}
        case "swipe" | "drag":
            return {"action_type": "scroll", "direction": OPPOSITE[finger_direction(action, screen.size)]}
        case "type":
            return {"action_type": "input_text", "text": action.text} | ({"clear_text": True} if action.clear else {})
        case "key" if action.key in KEYS:
            return {"action_type": KEYS[action.key]}
        case "open_app":
            return {"action_type": "open_app", "app_name": action.app}
        case "wait":
            return {"action_type": "wait"}
        case "finish" if action.text and action.status == "done":
            return {"action_type": "answer", "text": action.text}
        case "finish":
            return {"action_type": "status", "goal_status": "complete" if action.status == "done" else "infeasible"}
    return None
