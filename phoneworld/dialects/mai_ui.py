"""MAI-UI: Qwen's envelope with its own actions. A swipe has only a direction, which is the finger's."""

import json
from dataclasses import dataclass
from typing import Any

from phoneworld.actions import Action
from phoneworld.dialects.calls import Call
from phoneworld.dialects.dialect import Dialect
from phoneworld.dialects.messages import Message, message
from phoneworld.dialects.official import OfficialLayout, ParsedReply, PromptParts, screenshot_turns
from phoneworld.dialects.qwen import TOOL, Qwen3VL
from phoneworld.dialects.screen import CENTER, DIRECTIONS, Screen, finger_direction, stroke
from phoneworld.dialects.tool_calls import json_arguments

_ACTIONS = {
    "click": '"coordinate": [x, y]',
    "double_click": '"coordinate": [x, y]',
    "long_press": '"coordinate": [x, y]',
    "swipe": '"direction": "up, down, left or right: the way the finger moves", "coordinate": [x, y] (optional start)',
    "drag": '"start_coordinate": [x, y], "end_coordinate": [x, y]',
    "type": '"text": "what to type into the field that has the focus"',
    "system_button": '"button": "back, home, menu or enter"',
    "open": '"text": "the name of an app"',
    "wait": '"time": seconds (optional)',
    "ask_user": '"text": "a question for the user"',
    "answer": '"text": "the answer, which ends the task"',
    "terminate": '"status": "success, or fail if the task cannot be done"',
}


class _Layout(OfficialLayout):
    """The task is a turn of its own, and past calls are written again as compact ASCII JSON."""

    history = "chat"
    screenshots = 3

    def arrange(self, parts: PromptParts) -> list[Message]:
        turns = screenshot_turns(parts.steps, bare_answers=True)
        return [message("system", parts.system), message("user", parts.task()), *turns]

    def note(self, reply: ParsedReply) -> str:
        body = {"name": reply.call.name or TOOL, "arguments": json_arguments(reply.call)}
        call = json.dumps(body, separators=(",", ":"))
        return f"<thinking>\n{reply.thought}\n</thinking>\n<tool_call>\n{call}\n</tool_call>"


@dataclass(frozen=True)
class MaiUi(Qwen3VL):
    history: str = "chat"
    screenshots: int = 3

    name = "mai-ui"
    layout = ("<thinking>\n{}\n</thinking>", Qwen3VL.layout[1])
    actions = _ACTIONS
    official = _Layout()

    def instructions(self) -> str:
        actions = "\n".join(f'{{"action": "{name}", {fields}}}' for name, fields in self.actions.items())
        return (
            "You operate a phone for its owner, one step at a time. Coordinates go from 0 to 999 on each axis, "
            f"from the top left. The arguments of mobile_use are one of:\n{actions}\n\n"
            f"Plan briefly inside <thinking></thinking>. Then make exactly one call, like this:\n{self.syntax.example}"
        )

    def _read_action(self, call: Call, screen: Screen) -> Action | None:
        grid = self.grid(screen)
        if call.name == "drag":
            return Action("drag", *grid.read(call, "start_coordinate"), *grid.read(call, "end_coordinate"))
        if call.name == "swipe" and not call.get("coordinate2"):
            start = grid.read(call, "coordinate") if call.get("coordinate") else CENTER
            return stroke(start, call.choice(DIRECTIONS, "direction"))
        return super()._read_action(call, screen)

    def _arguments(self, action: Action, screen: Screen) -> dict[str, Any] | None:
        write = self.grid(screen).write
        match action.type:
            case "double_tap":
                return {"action": "double_click", "coordinate": write(action.point)}
            case "swipe":
                direction = finger_direction(action, screen.size)
                return {"action": "swipe", "direction": direction, "coordinate": write(action.point)}
            case "drag":
                return {"action": "drag", "start_coordinate": write(action.point), "end_coordinate": write(action.end)}
            case "ask_user":
                return {"action": "ask_user", "text": action.text}
        arguments = super()._arguments(action, screen)
        if arguments and "button" in arguments:
            arguments["button"] = arguments["button"].lower()
        if arguments and arguments.get("status") == "failure":
            arguments["status"] = "fail"
        return arguments

    def _opening(self, thought: str) -> str:
        """Its parser finds no call in a reply that has no thinking tags."""
        return self.layout[0].format(thought)

    def _clearing(self, action: Action, screen: Screen) -> Action:
        return Dialect._clearing(self, action, screen)
