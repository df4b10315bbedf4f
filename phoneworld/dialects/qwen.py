"""Qwen's `mobile_use` tool, and GUI-Owl, which extends it. The versions look alike and differ in their scale."""

import json
import re
from dataclasses import dataclass
from typing import Any, ClassVar

from phoneworld.actions import Action
from phoneworld.dialects.calls import Call
from phoneworld.dialects.dialect import Dialect
from phoneworld.dialects.messages import Message, message
from phoneworld.dialects.official import OfficialLayout, ParsedReply, PromptParts, lines
from phoneworld.dialects.screen import Screen
from phoneworld.dialects.tool_calls import BUTTONS, button_name, json_call, tool_call_syntax, tool_schema, xml_call

TOOL = "mobile_use"
CLEAR = Action("type", text="", clear=True)
_EXAMPLE = {"action": "click", "coordinate": [336, 742]}
_SENTENCE_END = re.compile(r"(?<=[。！？])(?=\w)|(?<=[.!?])(?= [A-Z])")
_KEYS = {**BUTTONS, "app_switch": "recents"}
_STATUSES = {"success": "done", "failure": "infeasible", "fail": "infeasible"}
_ACTIONS = {
    "click": "tap at coordinate",
    "long_press": "touch and hold at coordinate",
    "swipe": "move the finger from coordinate to coordinate2",
    "type": "type text into the field that has the focus",
    "key": 'with the text "clear", empty that field',
    "system_button": "press button",
    "open": "start the app that text names",
    "wait": "let time seconds pass",
    "terminate": "stop, with a status, and with text if the task asks a question",
}
_PARAMETERS = {
    "coordinate": ("array", "[x, y], from the top left"),
    "coordinate2": ("array", "[x, y], where a swipe ends"),
    "text": ("string", "for the actions that name it"),
    "time": ("number", "seconds"),
    "button": ("string", "Back, Home, Menu or Enter"),
    "status": ("string", "success, or failure if the task cannot be done"),
}


@dataclass(frozen=True)
class Qwen25VL(Dialect):
    name = "qwen2.5-vl"
    syntax = tool_call_syntax(json_call(TOOL, _EXAMPLE))
    layout = ("<thinking>{}</thinking>", "<tool_call>\n{}\n</tool_call>")
    scale: ClassVar[int | None] = None
    patch = 28
    min_pixels = 4 * 28 * 28
    actions: ClassVar[dict[str, str]] = _ACTIONS

    def instructions(self) -> str:
        actions = "; ".join(f"{name}: {meaning}" for name, meaning in self.actions.items())
        about = "Use the phone's touch screen, whose coordinates go up to {width} across and {height} down."
        tool = tool_schema(TOOL, about, {"action": ("string", actions), **_PARAMETERS}, ["action"])
        return (
            f"You operate a phone for its owner, one step at a time.\n\n<tools>\n{tool}\n</tools>\n\n"
            f"Say briefly what you will do. Then call the tool exactly once, like this:\n{self.syntax.example}"
        )

    def _read(self, call: Call, screen: Screen) -> Action | None:
        if call.name not in (TOOL, ""):
            return None
        return self._read_action(Call(call.text("action").strip().lower(), call.named), screen)

    def _read_action(self, call: Call, screen: Screen) -> Action | None:
        grid = self.grid(screen)
        match call.name:
            case "click" | "long_press" | "double_click":
                kind = {"click": "tap", "double_click": "double_tap"}.get(call.name, call.name)
                return Action(kind, *grid.read(call, "coordinate"))
            case "swipe" | "scroll":
                return Action("swipe", *grid.read(call, "coordinate"), *grid.read(call, "coordinate2"))
            case "type":
                x, y = grid.read(call, "coordinate") if call.get("coordinate") else (None, None)
                return Action("type", x, y, text=call.text("text"))
            case "key":
                key = Call("key", {"text": call.text("text").lower().removeprefix("keycode_")})
                name = key.choice([*_KEYS, "clear"], "text")
                return CLEAR if name == "clear" else Action("key", key=_KEYS[name])
            case "system_button":
                return Action("key", key=BUTTONS[call.choice(BUTTONS, "button")])
            case "open" | "open_app":
                return Action("open_app", app=call.text("text"))
            case "wait":
                return Action("wait", ms=call.milliseconds(1000))
            case "answer":
                return Action("finish", text=call.text("text"))
            case "terminate":
                status = _STATUSES[call.choice(_STATUSES, "status", default="success")]
                return Action("finish", text=call.optional_text("text") or None, status=status)
            case "interact" | "ask_user" if call.name in self.actions:
                return Action("ask_user", text=call.text("text"))
        return None

    def _write(self, action: Action, screen: Screen) -> str | None:
        arguments = self._arguments(action, screen)
        return json_call(TOOL, arguments) if arguments else None

    def _write_tool(self, name: str, arguments: dict[str, Any]) -> str:
        return json_call(name, arguments)

    def _arguments(self, action: Action, screen: Screen) -> dict[str, Any] | None:
        grid = self.grid(screen)
        match action.type:
            case "tap" | "long_press":
                return {
                    "action": "click" if action.type == "tap" else action.type,
                    "coordinate": grid.write(action.point),
                }
            case "swipe" | "drag":
                return {
                    "action": "swipe",
                    "coordinate": grid.write(action.point),
                    "coordinate2": grid.write(action.end),
                }
            case "type":
                return (
                    {"action": "key", "text": "clear"} if action == CLEAR else {"action": "type", "text": action.text}
                )
            case "key":
                return {"action": "system_button", "button": button_name(action).title()}
            case "open_app":
                return {"action": "open", "text": action.app}
            case "wait":
                return {"action": "wait"} | ({} if action.ms is None else {"time": _seconds(action.ms)})
            case "ask_user" if "interact" in self.actions:
                return {"action": "interact", "text": action.text}
            case "finish" if action.text and action.status == "done" and "answer" in self.actions:
                return {"action": "answer", "text": action.text}
            case "finish":
                status = "success" if action.status == "done" else "failure"
                return {"action": "terminate", "status": status} | ({"text": action.text} if action.text else {})
        return None

    def _clearing(self, action: Action, screen: Screen) -> Action:
        return CLEAR


def _seconds(ms: int) -> float:
    return ms / 1000 if ms % 1000 else ms // 1000


def _action_line(reply: str) -> str:
    """The sentence in which a reply says what it does. Empty if it has none."""
    return reply.partition("<tool_call>")[0].partition("Action:")[2].strip()


def _in_words(call: str) -> str:
    """For a reply that has no thought: the call without its JSON, such as `click [410, 95]`."""
    body = json.loads(call)
    words = [body["name"]] * (body["name"] != TOOL) + [str(value) for value in body["arguments"].values()]
    return re.sub(r"[<>{}:\s]+", " ", " ".join(words))


class _SentenceLayout(OfficialLayout):
    """Qwen3-VL: the task and a sentence for each past step, and then the screenshot."""

    history = "actions"
    task = "The user query: {instruction}.\nTask progress: {history}.\n"

    def arrange(self, parts: PromptParts) -> list[Message]:
        steps = (f"Step {step.number}: {'; '.join(filter(None, [step.note, step.outcome]))}; " for step in parts.past)
        return [message("system", parts.system), message("user", parts.task("".join(steps)), parts.steps[-1].image)]

    def note(self, reply: ParsedReply) -> str:
        return re.sub('["\n]', "", _action_line(reply.text) or reply.call_text)

    def opening(self, call: str, thought: str) -> str:
        *reasons, plan = _SENTENCE_END.split(thought or _in_words(call))
        return f"Thought: {''.join(reasons).strip() or plan}\nAction: {plan.strip()}"


class _OwlLayout(OfficialLayout):
    """GUI-Owl: a chat of the latest steps, whose first turn holds the date, the task and a line for each older step."""

    history = "chat"
    screenshots = 5
    task = "Instruction: Today's date is: {date}.{instruction}\n\nPrevious actions:\n{history}"

    def arrange(self, parts: PromptParts) -> list[Message]:
        older = [step for step in parts.steps if step.image is None]
        told = (lines(f"Step {step.number}: {_action_line(step.note) or step.note}", step.outcome) for step in older)
        messages, text = [message("system", parts.system)], parts.task(lines(*told) or "None")
        for step in parts.steps[len(older) :]:
            messages += [message("user", text, step.image), message("assistant", step.note)]
            text = step.outcome
        return messages[:-1]

    def opening(self, call: str, thought: str) -> str:
        return f"Action: {thought or _in_words(call)}"


@dataclass(frozen=True)
class Qwen3VL(Qwen25VL):
    name = "qwen3-vl"
    layout = ("Thought: {}", Qwen25VL.layout[1])
    scale = 999
    official: ClassVar[OfficialLayout | None] = _SentenceLayout()
    patch = 32
    actions = _ACTIONS | {"answer": "give text as the answer, and stop", "terminate": "stop, with a status"}


@dataclass(frozen=True)
class Qwen35(Qwen3VL):
    name = "qwen3.5"
    syntax = tool_call_syntax(f"\n{xml_call(TOOL, _EXAMPLE)}\n")
    layout = ("<think>\n{}\n</think>\n", Qwen25VL.layout[1])
    official = None

    def _write(self, action: Action, screen: Screen) -> str | None:
        arguments = self._arguments(action, screen)
        return xml_call(TOOL, arguments) if arguments else None

    def _write_tool(self, name: str, arguments: dict[str, Any]) -> str:
        return xml_call(name, arguments)


@dataclass(frozen=True)
class GuiOwl(Qwen3VL):
    history: str = "thoughts"

    name = "gui-owl"
    layout = ("Action: {}", Qwen25VL.layout[1])
    scale = 1000
    official = _OwlLayout()
    actions = Qwen3VL.actions | {"interact": "ask the user the question in text"}
