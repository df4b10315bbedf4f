"""UI-TARS: `Thought:` and `Action:` lines. Version 1.0 counts from 0 to 1000, and 1.5 in resized pixels."""

import re
from dataclasses import dataclass, replace
from typing import ClassVar

from phoneworld.actions import Action
from phoneworld.dialects.calls import Call, Syntax, read_function
from phoneworld.dialects.dialect import ENTER, Dialect
from phoneworld.dialects.literals import quoted
from phoneworld.dialects.messages import Message, message
from phoneworld.dialects.official import OfficialLayout, ParsedReply, PromptParts, screenshot_turns
from phoneworld.dialects.screen import CENTER, DIRECTIONS, OPPOSITE, Point, Screen, finger_direction, stroke

_START = ("start_box", "point", "start_point", 0)
_END = ("end_box", "end_point")
_TOUCHES = {"click": "tap", "left_single": "tap", "left_double": "double_tap", "long_press": "long_press"}
_BARE = re.compile(
    rf"\b(?=(?:{'|'.join(_TOUCHES)}|type|scroll|drag|hotkey|open_app|press_\w+|wait|finished|call_user|call_tool)\()"
)
_MARKER = re.compile(r"Action\s*[:：][\s`*]*(?=\w+\s*\()")

_BARE_POINT = re.compile(r"(?<=_box=')\(\d+,\s*\d+\)(?=')")


class _Layout(OfficialLayout):
    """The prompt and the task are the first user turn, and points in past replies get their box tokens back."""

    history = "chat"
    screenshots = 5
    prompt_holds_task = True

    def arrange(self, parts: PromptParts) -> list[Message]:
        prompt, task = parts.system, parts.task()
        gap = "\n" if task and not prompt.endswith("\n") else ""
        return [message("user", prompt + gap + task), *screenshot_turns(parts.steps)]

    def note(self, reply: ParsedReply) -> str:
        # A server drops these special tokens from the text that it returns.
        call = _BARE_POINT.sub(r"<|box_start|>\g<0><|box_end|>", reply.call_text)
        return call.join(reply.text.rsplit(reply.call_text, 1))


@dataclass(frozen=True)
class UiTars10(Dialect):
    history: str = "chat"
    screenshots: int = 5

    name = "ui-tars-1.0"
    syntax = Syntax(_MARKER, _BARE, read_function, "Action: click(start_box='(410,95)')")
    layout = ("Thought: {}", "Action: {}")
    patch = 28
    official = _Layout()
    # The keyword of a lone point, a start and an end, and how a point is written.
    keywords: ClassVar[tuple[str, str, str]] = ("start_box", "start_box", "end_box")
    point_form: ClassVar[str] = "({},{})"

    def instructions(self) -> str:
        point, start, end = (f"{key}='{self.point_form.format('x', 'y')}'" for key in self.keywords)
        return f"""\
You operate a phone for its owner, one step at a time. Coordinates go from the top left, up to {{width}} across and \
{{height}} down. Your actions:

click({point})
long_press({point})
scroll({point}, direction='down') # down, up, left or right: the side of the page to bring into view
drag({start}, {end})
type(content='text') # into the field that has the focus; end it with \\n to submit
open_app(app_name='name')
press_back()
press_home()
wait()
call_user(content='question')
finished(content='the answer, if the task asks for one')

Reply in two lines:
Thought: a short plan
Action: exactly one action"""

    def _read(self, call: Call, screen: Screen) -> Action | None:
        def read(keys: tuple[str | int, ...]) -> Point:
            # A box may be given by its two corners.
            is_box = any(str(key).endswith("_box") and call.get(key) for key in keys)
            return self.grid(screen).read(call, *keys, corners=is_box)

        match call.name:
            case name if name in _TOUCHES:
                return Action(_TOUCHES[name], *read(_START))
            case "scroll" if not call.get(*_END):
                start = read(_START) if call.get(*_START) else CENTER
                return stroke(start, OPPOSITE[call.choice(DIRECTIONS, "direction")])
            case "scroll" | "swipe" | "drag":
                kind = "drag" if call.name == "drag" else "swipe"
                return Action(kind, *read(_START), *read(_END))
            case "type":
                text = call.text("content", 0)
                x, y = read(_START[:-1]) if call.get(*_START[:-1]) else (None, None)
                typing = Action("type", x, y, text=text.removesuffix("\n"), submit=text[-1:] == "\n")
                return ENTER if text == "\n" and x is None else typing
            case "hotkey":
                return Action("key", key=call.choice(("enter",), "key", "hotkey", 0))
            case "open_app":
                return Action("open_app", app=call.text("app_name", "content", 0))
            case "press_back" | "press_home" | "press_enter":
                return Action("key", key=call.name.removeprefix("press_"))
            case "wait":
                return Action("wait", ms=call.milliseconds(1000))
            case "call_user":
                return Action("ask_user", text=call.optional_text("content", 0) or "")
            case "finished":
                return Action("finish", text=call.optional_text("content", 0) or None)
        return None

    def _write(self, action: Action, screen: Screen) -> str | None:
        def point(keyword: int, at: tuple[int, int]) -> str:
            return f"{self.keywords[keyword]}='{self.point_form.format(*self.grid(screen).write(at))}'"

        content = quoted((action.text or "") + "\n" * action.submit, "'")
        match action.type:
            case "tap" | "long_press":
                return f"{'click' if action.type == 'tap' else action.type}({point(0, action.point)})"
            case "swipe" if self.scale is None:
                return (
                    f"scroll({point(0, action.point)}, direction='{OPPOSITE[finger_direction(action, screen.size)]}')"
                )
            case "swipe" | "drag":
                return (
                    f"{'drag' if action.type == 'drag' else 'scroll'}({point(1, action.point)}, {point(2, action.end)})"
                )
            case "type" if action.submit or not (action.text or "").endswith("\n"):
                return f"type(content={content})"
            case "key" if action == ENTER and self.official_layout:
                # Its parser strips a newline that stands alone.
                return "hotkey(key='enter')"
            case "key":
                return {"back": "press_back()", "home": "press_home()", "enter": r"type(content='\n')"}.get(
                    action.key or ""
                )
            case "open_app":
                return f"open_app(app_name={quoted(action.app or '', chr(39))})"
            case "wait":
                return "wait()"
            case "ask_user":
                return f"call_user(content={content})"
            case "finish" if action.status == "done":
                return f"finished(content={content})"
        return None

    def _submitted(self, typing: list[Action], submit: bool) -> list[Action]:
        if submit and typing[-1].type == "type":
            return [*typing[:-1], replace(typing[-1], submit=True)]
        return super()._submitted(typing, submit)


@dataclass(frozen=True)
class UiTars15(UiTars10):
    name = "ui-tars-1.5"
    syntax = replace(UiTars10.syntax, example="Action: click(point='<point>410 95</point>')")
    scale = None
    min_pixels = 100 * 28 * 28
    keywords = ("point", "start_point", "end_point")
    point_form = "<point>{} {}</point>"
