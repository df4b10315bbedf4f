"""AutoGLM: `do(action=...)` and `finish(...)`, from 0 to 1000. Typing replaces what the field holds."""

import json
import re
from dataclasses import dataclass
from typing import Any

from phoneworld.actions import Action
from phoneworld.dialects.calls import Call, Syntax, read_function
from phoneworld.dialects.dialect import Dialect
from phoneworld.dialects.literals import quoted
from phoneworld.dialects.screen import Screen

_CALL = r"(?=(?:do|finish)\s*\()"
_TOUCHES = {"tap": "tap", "double tap": "double_tap", "long press": "long_press"}


@dataclass(frozen=True)
class AutoGlm(Dialect):
    history: str = "chat"

    name = "autoglm"
    syntax = Syntax(
        re.compile(rf"<answer>[\s`]*{_CALL}"),
        re.compile(rf"(?<![A-Za-z_]){_CALL}"),
        read_function,
        '<answer>do(action="Tap", element=[410,95])</answer>',
    )
    layout = ("<think>{}</think>", "<answer>{}</answer>")
    patch = 28
    typing_clears = True

    def instructions(self) -> str:
        return """\
You operate a phone for its owner, one step at a time. Coordinates go from 0 to 1000 on each axis, from the top left. \
Your actions:

do(action="Tap", element=[x,y]), and likewise "Double Tap" and "Long Press"
do(action="Swipe", start=[x1,y1], end=[x2,y2]): the finger's path
do(action="Type", text="text"): replaces the text of the field that has the focus
do(action="Launch", app="name")
do(action="Back"), do(action="Home"), do(action="Enter")
do(action="Wait", duration="2 seconds")
do(action="Interact", message="a question for the user")
finish(message="the answer, if the task asks for one")

Reply as <think>a short plan</think><answer>exactly one action</answer>"""

    def _read(self, call: Call, screen: Screen) -> Action | None:
        if call.name == "finish":
            return Action("finish", text=call.optional_text("message", 0) or None)
        grid = self.grid(screen)
        call = Call(call.text("action", 0).strip().lower().replace("_", " "), call.named)
        match call.name:
            case name if name in _TOUCHES:
                return Action(_TOUCHES[name], *grid.read(call, "element"))
            case "swipe":
                return Action("swipe", *grid.read(call, "start"), *grid.read(call, "end"))
            case "type" | "type name":
                return Action("type", text=call.text("text"), clear=True)
            case "launch":
                return Action("open_app", app=call.text("app"))
            case "back" | "home" | "enter":
                return Action("key", key=call.name)
            case "wait":
                return Action("wait", ms=call.milliseconds(1000, "duration"))
            case "note" | "call api":
                return Action("wait", ms=0)
            case "interact" | "take over":
                return Action("ask_user", text=call.optional_text("message") or "")
        return None

    def _write_tool(self, name: str, arguments: dict[str, Any]) -> str:
        return f'do(action="Call Tool", name={quoted(name)}, arguments={json.dumps(arguments, ensure_ascii=False)})'

    def _write(self, action: Action, screen: Screen) -> str | None:
        text = quoted(action.text or "")
        match action.type:
            case "tap" | "double_tap" | "long_press":
                return f'do(action="{action.type.replace("_", " ").title()}", element=[{action.x},{action.y}])'
            case "swipe" | "drag":
                return f'do(action="Swipe", start=[{action.x},{action.y}], end=[{action.x2},{action.y2}])'
            case "type":
                return f'do(action="Type", text={text})'
            case "open_app":
                return f'do(action="Launch", app={quoted(action.app or "")})'
            case "key" if action.key and action.key != "recents":
                return f'do(action="{action.key.title()}")'
            case "wait" if action.ms is None:
                return 'do(action="Wait")'
            case "wait" if action.ms is not None:
                return f'do(action="Wait", duration="{action.ms / 1000:.7g} seconds")'
            case "ask_user":
                return f'do(action="Interact", message={text})'
            case "finish" if action.status == "done":
                return f"finish(message={text})"
        return None
