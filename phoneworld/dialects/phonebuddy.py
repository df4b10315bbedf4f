"""PhoneBuddy: one tool an action, coordinates from 0 to 1000, and the whole prompt in one user message."""

from dataclasses import dataclass
from typing import Any

from phoneworld.actions import Action
from phoneworld.dialects.calls import Call
from phoneworld.dialects.dialect import Dialect
from phoneworld.dialects.screen import Screen
from phoneworld.dialects.tool_calls import BUTTONS, button_name, json_call, tool_call_syntax, tool_schema

_POINT = {"points": ("array", "[[x, y]]")}
_PATH = {"points": ("array", "[[x1, y1], [x2, y2]]: where the finger goes down and where it lifts")}
_APP = {"package": ("string", "the app's package or name")}
_TOOLS = {
    "click": ("Tap a point.", _POINT),
    "double_click": ("Tap a point twice.", _POINT),
    "long_press": ("Touch a point and hold.", _POINT),
    "scroll": ("Swipe to move the page.", _PATH),
    "drag": ("Move an item or a slider.", _PATH),
    "type": ("Type into the field that has the focus.", {"text": ("string", "what to type")}),
    "button_press": ("Press a system button.", {"type": ("string", "back, home, menu or enter")}),
    "open_app": ("Start an app.", _APP),
    "close_app": ("Stop an app.", _APP),
    "wait": ("Let time pass.", {"time": ("integer", "milliseconds")}),
    "output": ("Give the user the answer, and stop.", {"text": ("string", "the answer")}),
    "finish": ("Stop, once the task is done.", {"text": ("string", "the answer, if the task asks for one")}),
}
_TOUCHES = {"click": "tap", "double_click": "double_tap", "long_press": "long_press"}
_STROKES = {"scroll": "swipe", "drag": "drag"}
_NAMES = {kind: name for name, kind in (_TOUCHES | _STROKES).items()}


@dataclass(frozen=True)
class PhoneBuddy(Dialect):
    history: str = "thoughts"

    name = "phonebuddy"
    syntax = tool_call_syntax(json_call("click", {"points": [[500, 120]]}))
    layout = ("<think>{}</think>", "<tool_call>\n{}\n</tool_call>")
    patch = 32
    single_message = True

    def instructions(self) -> str:
        tools = "\n".join(tool_schema(name, text, fields, list(fields)) for name, (text, fields) in _TOOLS.items())
        return (
            "You operate a phone for its owner, one step at a time. Coordinates go from 0 to 1000 on each axis, "
            f"from the top left of the screenshot.\n\n<tools>\n{tools}\n</tools>\n\n"
            f"You may think inside <think></think>. Then call exactly one tool, like this:\n{self.syntax.example}"
        )

    def _read(self, call: Call, screen: Screen) -> Action | None:
        grid = self.grid(screen)
        match call.name:
            case name if name in _TOUCHES:
                return Action(_TOUCHES[name], *grid.read(call, "points", "point", "coordinate"))
            case "scroll" | "swipe" | "drag":
                path = call.numbers("points", counts=(4,))
                return Action(
                    _STROKES.get(call.name, "swipe"), *grid.from_numbers(path[:2]), *grid.from_numbers(path[2:])
                )
            case "type":
                return Action("type", text=call.text("text"))
            case "button_press":
                return Action("key", key=BUTTONS[call.choice(BUTTONS, "type")])
            case "open_app" | "close_app":
                return Action(call.name, app=call.text("package", "app"))
            case "wait":
                return Action("wait", ms=call.milliseconds(1, "time"))
            case "finish" | "output" | "answer":
                return Action("finish", text=call.optional_text("text") or None)
        return None

    def _write_tool(self, name: str, arguments: dict[str, Any]) -> str:
        return json_call(name, arguments)

    def _write(self, action: Action, screen: Screen) -> str | None:
        arguments: dict[str, Any]
        match action.type:
            case "tap" | "double_tap" | "long_press":
                name, arguments = _NAMES[action.type], {"points": [action.point]}
            case "swipe" | "drag":
                name, arguments = _NAMES[action.type], {"points": [action.point, action.end]}
            case "key":
                name, arguments = "button_press", {"type": button_name(action)}
            case "open_app" | "close_app":
                name, arguments = action.type, {"package": action.app}
            case "wait":
                name, arguments = "wait", {} if action.ms is None else {"time": action.ms}
            case "type" | "finish" if action.status == "done":
                name, arguments = action.type, {"text": action.text or ""}
            case _:
                return None
        return json_call(name, arguments)
