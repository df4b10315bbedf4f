"""AutoGLM: `do(action=...)` and `finish(...)`, from 0 to 1000. Typing replaces what the field holds."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from typing import Any, ClassVar

from phoneworld.actions import Action
from phoneworld.dialects.calls import Call, Syntax, read_function
from phoneworld.dialects.dialect import ENTER, Dialect
from phoneworld.dialects.literals import quoted
from phoneworld.dialects.messages import Message, message
from phoneworld.dialects.official import WEEKDAYS, OfficialLayout, ParsedReply, PromptParts, is_chinese
from phoneworld.dialects.screen import Screen
from phoneworld.errors import BadAction

_CALL = r"(?=(?:do|finish)\s*\()"
_TOUCHES = {"tap": "tap", "double tap": "double_tap", "long press": "long_press"}

_CALL_IN_THOUGHT = re.compile(r"(do|finish)\((?=action=|message=)")
_EXAMPLE = 'do(action="Tap", element=[410,95])'


class _Layout(OfficialLayout):
    """Every turn names the app in front, and past replies are put in think and answer tags."""

    history = "chat"
    request_fields: ClassVar = {"frequency_penalty": 0.2, "top_p": 0.85}

    def arrange(self, parts: PromptParts) -> list[Message]:
        messages, heading = [message("system", parts.system)], parts.task()
        for step in parts.steps:
            app = json.dumps({"current_app": step.app or "System Home"}, ensure_ascii=False)
            messages += [message("user", step.image, f"{heading}\n\n{app}"), message("assistant", step.note)]
            heading = "\n\n".join(filter(None, [step.outcome, "** Screen Info **"]))
        return messages[:-1]

    def note(self, reply: ParsedReply) -> str:
        return f"<think>{reply.thought}</think><answer>{reply.call_text}</answer>"

    def date(self, day: date, prompt: str) -> str:
        if is_chinese(prompt):
            return f"{day.year}年{day.month:02}月{day.day:02}日 星期{'一二三四五六日'[day.weekday()]}"
        return f"{day.isoformat()}, {WEEKDAYS[day.weekday()]}"


@dataclass(frozen=True)
class AutoGlm(Dialect):
    history: str = "chat"
    version: int = 2
    """Version 1 writes answer tags, escapes and an Enter action, none of which Open-AutoGLM's client can read."""

    name = "autoglm"
    syntax = Syntax(
        re.compile(rf"<answer>[\s`]*{_CALL}"),
        re.compile(rf"(?<![A-Za-z_]){_CALL}"),
        read_function,
        _EXAMPLE,
    )
    layout = ("<think>{}</think>", "{}")
    patch = 28
    typing_clears = True
    official = _Layout()

    @property
    def _syntax(self) -> Syntax:
        """An error shows the example of the dialect's own version, since it enters the next prompt."""
        return replace(self.syntax, example=self._closing(_EXAMPLE))

    def instructions(self) -> str:
        enter = ', do(action="Enter")' if self.version == 1 else "; to submit text, tap the keyboard's Enter key"
        return f"""\
You operate a phone for its owner, one step at a time. Coordinates go from 0 to 1000 on each axis, from the top left. \
Your actions:

do(action="Tap", element=[x,y]), and likewise "Double Tap" and "Long Press"
do(action="Swipe", start=[x1,y1], end=[x2,y2]): the finger's path
do(action="Type", text="text"): replaces the text of the field that has the focus
do(action="Launch", app="name")
do(action="Back"), do(action="Home"){enter}
do(action="Wait", duration="2 seconds")
do(action="Interact", message="a question for the user")
finish(message="the answer, if the task asks for one")

Reply as <think>a short plan</think>{self._closing("exactly one action")}"""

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
                return Action("wait", ms=call.milliseconds(1000))
            case "note" | "call api":
                return Action("wait", ms=0)
            case "interact" | "take over":
                return Action("ask_user", text=call.optional_text("message") or "")
        return None

    def _opening(self, thought: str) -> str:
        """Its client takes all from the first call on as the action, even if that one is in the thinking."""
        return super()._opening(_CALL_IN_THOUGHT.sub(r"\1 (", thought))

    def _closing(self, call: str) -> str:
        return f"<answer>{call}</answer>" if self.version == 1 else call

    def _typing_steps(self, action: Action, screen: Screen) -> list[Action]:
        """Where the tree shows no Enter key, as on a real phone, the nearest thing is to type and not submit."""
        can_submit = self.version == 1 or screen.enter_key() is not None
        return super()._typing_steps(replace(action, submit=action.submit and can_submit), screen)

    def _with_text(self, start: str, action: Action, screen: Screen) -> str:
        """Its client takes what stands between the outer quotes as it is, so we escape only where we must."""
        verbatim = f'{start}"{action.text or ""}")'
        with suppress(BadAction):
            heard = self.parse(verbatim, screen)
            if self.version > 1 and (heard.type, heard.text) == (action.type, action.text):
                return verbatim
        return f"{start}{quoted(action.text or '')})"

    def _write_tool(self, name: str, arguments: dict[str, Any]) -> str:
        return f'do(action="Call Tool", name={quoted(name)}, arguments={json.dumps(arguments, ensure_ascii=False)})'

    def _write(self, action: Action, screen: Screen) -> str | None:
        match action.type:
            case "tap" | "double_tap" | "long_press":
                return f'do(action="{action.type.replace("_", " ").title()}", element=[{action.x},{action.y}])'
            case "swipe" | "drag":
                return f'do(action="Swipe", start=[{action.x},{action.y}], end=[{action.x2},{action.y2}])'
            case "type":
                return self._with_text('do(action="Type", text=', action, screen)
            case "open_app":
                return f'do(action="Launch", app={quoted(action.app or "")})'
            case "key" if action == ENTER and self.version > 1:
                key = screen.enter_key()
                return self._write(Action("tap", *key.center), screen) if key else None
            case "key" if action.key and action.key != "recents":
                return f'do(action="{action.key.title()}")'
            case "wait" if action.ms is None:
                return 'do(action="Wait")'
            case "wait" if action.ms is not None:
                return f'do(action="Wait", duration="{action.ms / 1000:.7g} seconds")'
            case "ask_user":
                return f'do(action="Interact", message={quoted(action.text or "")})'
            case "finish" if action.status == "done":
                return self._with_text("finish(message=", action, screen)
        return None
