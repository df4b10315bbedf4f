"""PhoneBuddy: one tool an action, coordinates from 0 to 1000, and the whole prompt in one user message."""

import json
from dataclasses import dataclass
from typing import Any, ClassVar

from phoneworld.actions import SCALE, Action
from phoneworld.dialects.calls import Call
from phoneworld.dialects.dialect import Dialect
from phoneworld.dialects.messages import Message, message
from phoneworld.dialects.official import OfficialLayout, ParsedReply, PromptParts, lines
from phoneworld.dialects.screen import CENTER, DIRECTIONS, Point, Screen, stroke
from phoneworld.dialects.tool_calls import (
    BUTTONS,
    button_name,
    json_arguments,
    json_call,
    tool_call_syntax,
    tool_schema,
)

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
_POINT_KEYS = ("points", "point", "coordinate", "coordinates")
_TOUCHES = {"click": "tap", "double_click": "double_tap", "long_press": "long_press"}
_STROKES = {"scroll": "swipe", "drag": "drag"}
_NAMES = {kind: name for name, kind in (_TOUCHES | _STROKES).items()}


class _Layout(OfficialLayout):
    """An empty system turn, then one message: the prompt, the screenshot, the task, and each thought and call."""

    history = "thoughts"
    task = "# Instruction\n{instruction}{history}"
    request_fields: ClassVar = {"skip_special_tokens": False}

    def arrange(self, parts: PromptParts) -> list[Message]:
        steps = [lines(f"- Step {step.number}:", step.note, step.outcome) for step in parts.past]
        history = lines("\n\n# History of Previous Actions", *steps) if steps else ""
        return [message("system"), message("user", parts.system, parts.steps[-1].image, parts.task(history))]

    def note(self, reply: ParsedReply) -> str:
        name, arguments = reply.call.name, json_arguments(reply.call)
        if name in ("open_app", "close_app") and "package" in arguments:
            arguments = {"app": arguments["package"]}
        return f"Thought: {reply.thought}\nAction: {name}({json.dumps(arguments, ensure_ascii=False)})"


@dataclass(frozen=True)
class PhoneBuddy(Dialect):
    history: str = "thoughts"

    name = "phonebuddy"
    syntax = tool_call_syntax(json_call("click", {"points": [[500, 120]]}))
    layout = ("<think>{}</think>", "<tool_call>\n{}\n</tool_call>")
    patch = 32
    single_message = True
    official = _Layout()

    def instructions(self) -> str:
        tools = "\n".join(tool_schema(name, text, fields, list(fields)) for name, (text, fields) in _TOOLS.items())
        return (
            "You operate a phone for its owner, one step at a time. Coordinates go from 0 to 1000 on each axis, "
            f"from the top left of the screenshot.\n\n<tools>\n{tools}\n</tools>\n\n"
            f"You may think inside <think></think>. Then call exactly one tool, like this:\n{self.syntax.example}"
        )

    def find_call(self, reply: str) -> tuple[Call, int, int]:
        """The official prompt allows several calls, and its runner takes the first."""
        return self.syntax.find(reply, take_first=self.official_layout)

    def _points(self, call: Call, screen: Screen, counts: tuple[int, ...]) -> list[Point]:
        numbers = call.numbers(*_POINT_KEYS, counts=counts)
        if self.official_layout:
            # As its runner does.
            numbers = [min(max(number, 0), SCALE) for number in numbers]
        return [self.grid(screen).from_numbers(numbers[at : at + 2]) for at in range(0, len(numbers), 2)]

    def _read(self, call: Call, screen: Screen) -> Action | None:
        match call.name:
            case name if name in _TOUCHES:
                counts = (2, 4) if call.holds_points(*_POINT_KEYS) else (2,)
                return Action(_TOUCHES[name], *self._points(call, screen, counts)[0])
            case "scroll" | "swipe" if call.get("direction") and not call.holds_points(*_POINT_KEYS):
                start = self._points(call, screen, (2,))[0] if call.get(*_POINT_KEYS) else CENTER
                return stroke(start, call.choice(DIRECTIONS, "direction"))
            case "scroll" | "swipe" | "drag":
                start, end = self._points(call, screen, (4,))
                return Action(_STROKES.get(call.name, "swipe"), *start, *end)
            case "type":
                return Action("type", text=call.text("text"))
            case "button_press":
                return Action("key", key=BUTTONS[call.choice(BUTTONS, "type")])
            case "open_app" | "close_app":
                return Action(call.name, app=call.text("package", "app"))
            case "wait":
                return Action("wait", ms=call.milliseconds(1))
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
