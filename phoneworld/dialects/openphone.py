"""OpenPhone, and AndroidLab's marked mode: elements by number from 1. Typing replaces what the field holds."""

import math
import re
from dataclasses import dataclass, replace

from phoneworld.actions import SCALE, Action
from phoneworld.dialects.calls import Call, Syntax, read_function
from phoneworld.dialects.dialect import Dialect
from phoneworld.dialects.literals import quoted
from phoneworld.dialects.messages import Message, message
from phoneworld.dialects.official import OfficialLayout, PromptParts, lines
from phoneworld.dialects.screen import CENTER, DIRECTIONS, Point, Screen, contains, finger_direction, stroke
from phoneworld.elements import Element

# A swipe's length across, in screen widths. Up and down it is twice that.
DISTANCES = {"short": 0.1, "medium": 0.2, "long": 1.0}


class _Layout(OfficialLayout):
    """As in its training data: the task, the state assessments as a Python list, and then the screenshot."""

    history = "memory"
    task = "{instruction}\nHistory Information:{history}\nCurrent Information: "

    def arrange(self, parts: PromptParts) -> list[Message]:
        history = str([lines(step.note, step.outcome) for step in parts.past])
        return [message("system", parts.system), message("user", parts.task(history), parts.steps[-1].image)]


@dataclass(frozen=True)
class OpenPhone(Dialect):
    history: str = "memory"
    version: int = 2
    """In version 1, typing also presses Enter."""

    name = "openphone"
    syntax = Syntax(
        re.compile(r"<CALLED_FUNCTION>[\s`]*(?:python\s+)?(?=\w+\s*\()", re.IGNORECASE),
        re.compile(r"\b(?=(?:tap|long_press|swipe|text|type|launch|back|home|enter|wait|finish|call_tool)\()"),
        read_function,
        "<CALLED_FUNCTION>tap(7)</CALLED_FUNCTION>",
    )
    layout = ("<REASONING>\n{}\n</REASONING>", "<CALLED_FUNCTION>{}</CALLED_FUNCTION>")
    patch = 28
    first_mark = 1
    typing_clears = True
    official = _Layout()

    def instructions(self) -> str:
        return f"""\
You operate a phone for its owner, one step at a time. The elements on the screenshot are marked with numbers. \
Your functions:

tap(7) and long_press(7): touch element 7
swipe(7, "up", "medium"): move the finger from element 7 up, down, left or right, for a short, medium or long way
text("tea"): replace the text of the field that has the focus{", and press Enter" if self.version == 1 else ""}
launch("name"): start an app
back(), home(), enter()
wait(5): let that many seconds pass
finish("the answer, if the task asks for one")

Think inside <REASONING></REASONING>. Then call exactly one function inside <CALLED_FUNCTION></CALLED_FUNCTION>."""

    def _read(self, call: Call, screen: Screen) -> Action | None:
        match call.name:
            case "tap" | "long_press":
                return Action(call.name, *screen.touch_point(_element(call, screen)))
            case "swipe":
                start = _element(call, screen).center if call.get("index", 0) else CENTER
                distance = call.choice(DISTANCES, "dist", 2, default="medium")
                return _swipe(start, call.choice(DIRECTIONS, "direction", 1), distance, screen)
            case "text" | "type":
                return Action("type", text=call.text("input_str", "text", 0), clear=True, submit=self.version == 1)
            case "launch":
                return Action("open_app", app=call.text("app_name", "app", 0))
            case "back" | "home" | "enter":
                return Action("key", key=call.name)
            case "wait":
                return Action("wait", ms=call.milliseconds(1000))
            case "finish":
                return Action("finish", text=call.optional_text("message", 0) or None)
        return None

    def _write(self, action: Action, screen: Screen) -> str | None:
        match action.type:
            case "tap" | "long_press" if element := screen.stand_in(action.point):
                return f"{action.type}({element.index + 1})"
            case "swipe" | "drag":
                return _nearest_swipe(action, screen)
            case "type":
                return f"text({quoted(action.text or '')})"
            case "open_app":
                return f"launch({quoted(action.app or '')})"
            case "key" if action.key != "recents":
                return f"{action.key}()"
            case "wait":
                return "wait()" if action.ms is None else f"wait({action.ms / 1000:.7g})"
            case "finish" if action.status == "done":
                return f"finish({quoted(action.text)})" if action.text else "finish()"
        return None

    def _submitted(self, typing: list[Action], submit: bool) -> list[Action]:
        if self.version == 1:
            return [replace(step, submit=True) for step in typing]
        return super()._submitted(typing, submit)


def _element(call: Call, screen: Screen) -> Element:
    return screen.element(call.numbers("index", 0)[0], first=1)


def _swipe(start: Point, direction: str, distance: str, screen: Screen) -> Action:
    width, height = screen.size
    return stroke(
        start, direction, DISTANCES[distance] * SCALE * (2 * width / height if DIRECTIONS[direction][1] else 1)
    )


def _nearest_swipe(swipe: Action, screen: Screen) -> str | None:
    """Starts on the same list, and moves the finger about as far."""
    direction = finger_direction(swipe, screen.size)
    lists = [e for e in screen.elements if e.role == "list" and contains(e, swipe.point)]
    starts = [e for e in screen.marked if all(contains(area, e.center) for area in lists)]
    starts = [row] if (row := screen.swiped_row(swipe)) else starts
    length = math.dist(swipe.point, swipe.end)

    def mismatch(choice: tuple[int, Point, str]) -> tuple[float, float]:
        said = _swipe(choice[1], direction, choice[2], screen)
        return abs(math.dist(said.point, said.end) - length) // 50, math.dist(said.point, swipe.point)

    choices = [(element.index + 1, element.center, distance) for element in starts for distance in DISTANCES]
    if not choices:
        return None
    number, _, distance = min(choices, key=mismatch)
    return f'swipe({number}, "{direction}", "{distance}")'
