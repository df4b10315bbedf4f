"""The chat that TRL builds for an episode: the task, and then replies, each followed by the results of its calls."""

from collections import deque
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, cast

from PIL import Image

from phoneworld.actions import Action
from phoneworld.dialects.conversation import Conversation
from phoneworld.dialects.dialect import Dialect
from phoneworld.dialects.messages import Message, plain_text
from phoneworld.dialects.trl import ToolCall, TrlTools, not_found, text_block, tool_calls, written
from phoneworld.dialects.trl_functions import call_of, functions, schema_of
from phoneworld.errors import BadAction


class ToolMessage(Message, total=False):
    tools: list[dict[str, Any]]
    """On the first message: the schemas that go to the chat template."""
    tool_calls: list[dict[str, Any]]
    name: str
    """On a message of the role `tool`: the function that returned it."""


def tools_of(messages: Sequence[Message]) -> list[dict[str, Any]] | None:
    """The `tools` to give the chat template with these messages. None in every other dialect."""
    return cast(ToolMessage, messages[0]).get("tools") if messages else None


def conversation_in(dialect: Dialect) -> Conversation:
    return ToolConversation(dialect) if isinstance(dialect, TrlTools) else Conversation(dialect)


class ToolConversation(Conversation):
    """It forgets nothing, so it needs none of the base class's turns."""

    dialect: TrlTools

    def __init__(self, dialect: TrlTools) -> None:
        self.dialect, self.instruction = dialect, ""
        self._past: list[Message] = []
        self._called: str | None = None
        """The function that the last step called. None if its reply held no call."""
        self._waiting: deque[tuple[str, str]] = deque()
        """The name and the text of each further call in the last reply."""

    def observe(self, observation: Mapping[str, Any], error: str = "") -> None:
        dialect, name, offered = self.dialect, self._called, functions(bool(observation.get("tools")))
        self.instruction, self._pixels = observation["instruction"], observation["screenshot"]
        if not self._past:
            tools = [schema_of(function) for function in offered.values()]
            self._now = ToolMessage(role="user", content=dialect.opening(observation), tools=tools)
        elif name is None:
            # TRL would end the rollout here. As in any dialect, the model loses a step and is told why.
            self._now = ToolMessage(role="user", content=dialect.result("", observation, error))
        elif name in offered:
            self._now = ToolMessage(role="tool", name=name, content=dialect.result(name, observation, error))
        else:
            unknown = text_block(str({"error": not_found(name)}))
            self._now = ToolMessage(role="tool", name=plain_text(name), content=[unknown])

    @property
    def image(self) -> Image.Image:
        return self.dialect.picture(self._pixels)

    @property
    def waiting_call(self) -> str:
        return self._waiting[0][1] if self._waiting else ""

    def messages(self) -> list[Message]:
        return [*self._past, self._now]

    def add_reply(self, reply: str) -> None:
        self._past.append(self._now)
        if not self._waiting:
            self._past.append(_turn(plain_text(reply) or "(no reply)"))
            self._waiting.extend((call.name, reply[call.start : call.end]) for call in _calls(reply))
        self._called = self._waiting.popleft()[0] if self._waiting else None

    def add_action(self, action: Action | None, reply: str = "") -> None:
        self._waiting.clear()
        self.add_reply(self.dialect.reply(written(*call_of(action))) if action else "")


def with_calls_apart(reply: str) -> ToolMessage:
    """The reply as a server's tool parser gives it: its words, and its calls for the chat template to write."""
    if not (calls := _calls(reply)):
        return ToolMessage(role="assistant", content=[{"type": "text", "text": reply}])
    words = reply[: calls[0].start].removesuffix("\n")
    return ToolMessage(
        role="assistant",
        content=[{"type": "text", "text": words}] if words else [],
        tool_calls=[{"type": "function", "function": {"name": c.name, "arguments": c.arguments}} for c in calls],
    )


def _turn(reply: str) -> Message:
    """TRL keeps a reply as it was sampled. One that we wrote is left to the template, whose syntax may be another."""
    calls = _calls(reply)
    if calls and reply[calls[0].start :] == TrlTools.layout[1].format(written(calls[0].name, calls[0].arguments)):
        return with_calls_apart(reply)
    return Message(role="assistant", content=[{"type": "text", "text": reply}])


def _calls(reply: str) -> list[ToolCall]:
    with suppress(BadAction):
        return tool_calls(reply)
    return []
