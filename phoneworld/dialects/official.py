"""Official layouts: the order of turns, history and images that a family's released checkpoints were tuned on.

A layout holds only structure and short labels. The sentences around them come from the user's prompt file.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any, ClassVar, NamedTuple

from PIL import Image

from phoneworld.dialects.calls import Call
from phoneworld.dialects.messages import Message, message

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_TASK_LINE = re.compile(r"(?:\A|\r?\n)--- task ---[ \t]*(?:\r?\n|\Z)")
_CHINESE = re.compile("[\u4e00-\u9fff]")
_ENGLISH_WORD = re.compile("[A-Za-z]+")


class ParsedReply(NamedTuple):
    """A reply that holds a call, in parts."""

    text: str
    thought: str
    """All that stands before the call, without tags."""
    call: Call
    call_text: str


class Step(NamedTuple):
    """A step of the episode. The last one is the current step, which has no note and no outcome yet."""

    number: int
    image: Image.Image | None
    """None once it is too old to be shown."""
    app: str
    note: str
    """The reply, as the layout keeps it."""
    outcome: str
    """A line about its error or the answer that it got. Most steps have none."""
    answer: str


@dataclass(frozen=True)
class PromptParts:
    """All that a layout arranges."""

    system: str
    task_template: str
    values: Mapping[str, str]
    """What each placeholder but `{history}` stands for."""
    steps: Sequence[Step]

    @property
    def past(self) -> Sequence[Step]:
        return self.steps[:-1]

    def task(self, history: str = "") -> str:
        return filled(self.task_template, {**self.values, "history": history})


class OfficialLayout(ABC):
    history: ClassVar[str]
    """The one of `HISTORIES` that it is a form of."""
    screenshots: ClassVar[int] = 1
    task: ClassVar[str] = "{instruction}"
    """The text that gives the task, unless the prompt file has its own."""
    request_fields: ClassVar[Mapping[str, Any]] = {}
    """What the family's own client adds to a request."""
    prompt_holds_task: ClassVar[bool] = False
    """Whether an `{instruction}` in the prompt is the only place that gives the task."""

    @abstractmethod
    def arrange(self, parts: PromptParts) -> list[Message]:
        """Returns the messages for the current step."""

    def note(self, reply: ParsedReply) -> str:
        """Returns a reply as later prompts show it."""
        return reply.text

    def unreadable_note(self, reply: str) -> str:
        """The same for a reply that holds no call."""
        return (reply or "(no reply)") if self.history == "chat" else "(no action)"

    def opening(self, call: str, thought: str) -> str:
        """Returns what a reply of ours says before its call. Empty where that is the same as in any layout."""
        return ""

    def date(self, day: date, prompt: str) -> str:
        """Returns what `{date}` stands for."""
        return f"{day.isoformat()} {WEEKDAYS[day.weekday()]}"


def split_prompt(prompt: str) -> tuple[str, str]:
    """The system prompt, and the template of the task's text, which follows a line `--- task ---` if there is one."""
    system, *task = _TASK_LINE.split(prompt, maxsplit=1)
    return system, "".join(task)


def filled(template: str, values: Mapping[str, str]) -> str:
    """Other braces stay, and a value is never searched for placeholders."""
    return re.sub(r"\{(\w+)\}", lambda match: values.get(match[1], match[0]), template)


def is_chinese(text: str) -> bool:
    """A Chinese text may quote English names, and an English one Chinese names."""
    return len(_CHINESE.findall(text)) > len(_ENGLISH_WORD.findall(text))


def lines(*texts: str) -> str:
    return "\n".join(filter(None, texts))


def screenshot_turns(steps: Sequence[Step], bare_answers: bool = False) -> Iterator[Message]:
    """A chat in which each screenshot is a turn. An old one goes with its turn, so old replies follow one another."""
    for step in steps:
        if step.image:
            yield message("user", step.image)
        if step.note:
            yield message("assistant", step.note)
        if step.outcome:
            yield message("user", (bare_answers and step.answer) or step.outcome)
