"""The tools that a model is trained on in TRL. Its own chat template lists them, and says how a call is written."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from PIL import Image

from phoneworld.actions import Action
from phoneworld.dialects.calls import MAX_REPLY, Call
from phoneworld.dialects.dialect import Dialect
from phoneworld.dialects.messages import plain_text
from phoneworld.dialects.official import filled
from phoneworld.dialects.screen import Screen
from phoneworld.dialects.tool_calls import json_call, tool_call_syntax
from phoneworld.dialects.tool_use import tool_listing
from phoneworld.dialects.trl_functions import action_of, call_of, functions, schema_of
from phoneworld.errors import BadAction, InputError
from phoneworld.tool_specs import Schema, parse_tools

Blocks = list[dict[str, Any]]
ALL_SCREENSHOTS = 1000
"""As many as this, or more, stands for every screenshot of an episode."""
OPEN, CLOSE, THOUGHT_END = "<tool_call>", "</tool_call>", "</think>"

_FUNCTION = re.compile(r"\s*<function=([^\n>]+)>")
_KEY = re.compile(r"([^>\n]+)>")
_PARAMETERS = {name: schema_of(each)["function"]["parameters"]["properties"] for name, each in functions(True).items()}


class ToolCall(NamedTuple):
    name: str
    arguments: dict[str, Any]
    start: int
    """Where it stands in the reply, with its tags."""
    end: int


@dataclass(frozen=True)
class TrlTools(Dialect):
    """TRL keeps one growing sequence for an episode, so the history is fixed. 0 `screenshots` is for a text model."""

    history: str = "chat"
    screenshots: int = ALL_SCREENSHOTS
    window: int = 0

    name = "trl"
    syntax = tool_call_syntax(json_call("tap", {"x": 336, "y": 742}))
    layout = ("{}", f"{OPEN}\n{{}}\n{CLOSE}")
    tool_turns = True

    def __post_init__(self) -> None:
        object.__setattr__(self, "history", str(self.history).strip().lower())
        forgets = {
            "history": self.history != "chat",
            "screenshots": self.screenshots != 0 and self.screenshots < ALL_SCREENSHOTS,
            "window": self.window != 0,
        }
        if option := next(filter(forgets.get, forgets), None):
            raise InputError(
                f"{option} cannot be {getattr(self, option)!r}: TRL keeps every turn and screenshot of an episode. "
                "Leave it out, and shorten the prompts with max_pixels"
            )
        if self.screenshots:
            super().__post_init__()
        else:
            # The other options are checked as in any dialect.
            replace(self, screenshots=ALL_SCREENSHOTS)

    def instructions(self) -> str:
        return "Operate the phone with the tools. Coordinates go from 0 to 1000 on each axis, from the top left."

    def opening(self, observation: Mapping[str, Any]) -> Blocks:
        """What the first user message holds."""
        values = {"width": "1000", "height": "1000", "instruction": observation["instruction"]}
        prompt = filled(self.instructions() if self.prompt is None else self.prompt, values)
        tools = parse_tools(observation.get("tools") or "[]")
        listing = ["call_tool takes these:", tool_listing(tools)] if tools else []
        return self._blocks(observation, prompt, *listing, f"Task: {observation['instruction']}")

    def result(self, name: str, observation: Mapping[str, Any], error: str) -> Blocks:
        """What a call of the function `name` returns."""
        source, answer = "The tool returns" if name == "call_tool" else "The user says", observation.get("message")
        return self._blocks(observation, error and f"That action failed: {error}", answer and f"{source}: {answer}")

    def steps(self, action: Action) -> list[Action]:
        """The actions that the functions take for this one. Only typing at a point needs two."""
        if action.type != "type" or action.x is None:
            return [action]
        return [Action("tap", *action.point), replace(action, x=None, y=None)]

    def picture(self, pixels: Any) -> Image.Image:
        image = Image.fromarray(pixels)
        size = self.image_size(image.size)
        return image if size == image.size else image.resize(size, Image.Resampling.BICUBIC)

    def parse(self, reply: str, screen: Screen) -> Action:
        """Returns the action of the reply's first call. `ModelAgent` takes any others at the next steps."""
        if not isinstance(reply, str):
            raise BadAction(f"a reply is a string, not {type(reply).__name__}")
        call = tool_calls(reply)[0]
        if (function := functions(bool(screen.tools)).get(call.name)) is None:
            raise BadAction(not_found(call.name[:40]))
        return action_of(function, **call.arguments)

    def tool_instructions(self, screen: Screen) -> str:
        return ""

    def _read(self, call: Call, screen: Screen) -> Action | None:
        """`parse` reads as strictly as TRL does, and so never comes here."""
        return None

    def _write(self, action: Action, screen: Screen) -> str | None:
        return None if action.type == "call" and not screen.tools else written(*call_of(action))

    def _write_as_tool(self, action: Action, screen: Screen) -> str | None:
        return None

    def _typing_steps(self, action: Action, screen: Screen) -> list[Action]:
        return self.steps(action)

    def _blocks(self, observation: Mapping[str, Any], *lines: str | None) -> Blocks:
        pixels = observation.get("screenshot") if self.screenshots else None
        tree = observation["ui_tree"] if self.ui_tree or pixels is None else ""
        text = "\n".join(filter(None, [*lines, tree]))
        blocks = [text_block(text)] if text else []
        return blocks if pixels is None else [*blocks, {"type": "image", "image": self.picture(pixels)}]


def text_block(text: str) -> dict[str, Any]:
    return {"type": "text", "text": plain_text(text)}


def not_found(name: str) -> str:
    """In TRL's words, which the model has seen in training."""
    return f"Tool {name} not found."


def written(name: str, arguments: dict[str, Any]) -> str:
    """A call as JSON, in which no text can close the call's tag."""
    return re.sub(r"<(?=/?tool_call>)", r"\\u003c", json_call(name, arguments))


def tool_calls(reply: str) -> list[ToolCall]:
    """The calls after the model's thinking, in JSON or in Qwen3.5's XML. Raises `BadAction` if there is none."""
    if len(reply) > MAX_REPLY:
        raise BadAction(f"the reply has {len(reply)} characters; the limit is {MAX_REPLY}")
    if not (calls := [_call(reply, start, end) for start, end in _spans(reply)]):
        raise BadAction("the reply holds no whole tool call; call a tool, and finish when the task is done")
    return calls


def _spans(reply: str) -> list[tuple[int, int]]:
    spans: list[tuple[int, int]] = []
    thinking, start = reply.lstrip().startswith("<think>"), None
    for tag in re.finditer(f"{OPEN}|{CLOSE}|{THOUGHT_END}", reply):
        if tag[0] == OPEN:
            start = tag.start()
        elif tag[0] == CLOSE and start is not None:
            spans.append((start, tag.end()))
            start = None
        # The prompt may have opened the thinking. Inside a call, the tag is only text.
        elif tag[0] == THOUGHT_END and (thinking or start is None):
            spans, thinking, start = [], False, None
    return [] if thinking else spans


def _call(reply: str, start: int, end: int) -> ToolCall:
    body = reply[start + len(OPEN) : end - len(CLOSE)]
    if function := _FUNCTION.match(body):
        name, arguments = function[1], dict(_xml_arguments(body))
    else:
        try:
            fields = json.loads(body)
            name, arguments = fields["name"], fields.get("arguments") or {}
        except (ValueError, LookupError, TypeError, RecursionError):
            name = arguments = None
    if not isinstance(name, str) or not isinstance(arguments, dict):
        raise BadAction("the tool call cannot be read")
    for key, schema in _PARAMETERS.get(name, {}).items():
        # XML has only text. In JSON, a string that the tool wants is what the model meant.
        if isinstance(arguments.get(key), str) and (function or schema["type"] != "string"):
            arguments[key] = _typed(arguments[key], schema)
    return ToolCall(name, arguments, start, end)


def _xml_arguments(body: str) -> Iterator[tuple[str, Any]]:
    for piece in body.split("</parameter>")[:-1]:
        if key := _KEY.match(rest := piece.partition("<parameter=")[2]):
            yield key[1], rest[key.end() :].strip()


def _typed(text: str, schema: Schema) -> Any:
    """What does not fit its type stays text, for the action to refuse."""
    with suppress(ValueError, RecursionError):
        match schema["type"]:
            case "integer" if float(text).is_integer():
                return int(float(text))
            case "boolean" if text.lower() in ("true", "1", "false", "0"):
                return text.lower() in ("true", "1")
            case "object" if isinstance(value := json.loads(text), dict):
                return value
    return None if schema.get("nullable") and text in ("null", "None") else text
