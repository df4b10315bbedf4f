"""The prompts of one episode. Evaluation, training data and rollouts all build them here, so they cannot differ."""

import re
from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from itertools import pairwise
from typing import Any

from PIL import Image

from phoneworld.actions import Action
from phoneworld.dialects.calls import THINKING_TAG
from phoneworld.dialects.dialect import Dialect, Inexpressible
from phoneworld.dialects.messages import Message, message
from phoneworld.dialects.official import (
    OfficialLayout,
    ParsedReply,
    PromptParts,
    Step,
    filled,
    is_chinese,
    lines,
    split_prompt,
)
from phoneworld.dialects.screen import Screen
from phoneworld.elements import Element, format_ui_tree
from phoneworld.errors import BadAction, InputError
from phoneworld.marks import draw_marks

MAX_NOTE = 1500
KEPT_ANSWERS = 5
"""The latest answers, from the user or a tool, that stay in the prompt after their steps have left the window."""
MEMORY_INSTRUCTIONS = """\
Before the action, write a short note inside <STATE_ASSESSMENT></STATE_ASSESSMENT>, with the lines Current State, \
Task Progress, Next Required Action, Expected Outcome and Potential Issues. These notes are all that you will \
remember of earlier steps, so put in them every fact that you will need later."""

_MEMORY = re.compile(r"<STATE_ASSESSMENT>(.*?)(?:</STATE_ASSESSMENT>|<CALLED_FUNCTION>|\Z)", re.DOTALL)
_CALL_TAG = re.compile(r"<(?:tool_call|answer)>[\s`]*(?:json\s*)?\Z")
_MARKUP = re.compile(r"</?\w+>|^Thought:|Action:\s*\Z")


@dataclass
class _Turn:
    screen: Screen
    image: Image.Image | None
    news: str
    """What the step before it brought: an error, or the user's reply."""
    answer: str
    app: str
    reply: str | None = None
    note: str = ""
    """The step, as a text history tells it."""


class Conversation:
    """Builds the prompts of one episode in `dialect`, and keeps its history.

    At each step call `observe`, send `messages()` to the model, and pass what it wrote to `add_reply`.
    """

    def __init__(self, dialect: Dialect) -> None:
        if dialect.tool_turns:
            raise InputError(f"the dialect {dialect.name} only scores a model; name another for data or training")
        self.dialect = dialect
        self.instruction = ""
        self._turns: list[_Turn] = []
        self._dropped = 0
        """How many steps have left the window."""
        self._old_answers: deque[str] = deque(maxlen=KEPT_ANSWERS)
        self._date: date | None = None

    def observe(self, observation: Mapping[str, Any], error: str = "") -> None:
        """Starts a step from the env's observation and the last step's `info["error"]`.

        If the current step has no reply yet, this one replaces it. Official layouts also read two optional keys, which
        `phoneworld.agents.observations.with_phone_state` adds: `app`, the name of the app in front, and `date`, the
        phone's date or None if that is unknown. They default to the app last opened, and this computer's date.
        With its `painting`, the picture is painted at the model's size and not resized.
        """
        if self._turns and self._turns[-1].reply is None:
            self._turns.pop()
        self.instruction = observation["instruction"]
        news = [f"That action failed: {error}"] if error else []
        news += [f"The answer to it: {observation['message']}"] if observation.get("message") else []
        screen = Screen.of(observation)
        picture = self._picture(observation, screen)
        self._date = observation["date"] if "date" in observation else date.today()
        app = observation["app"] if "app" in observation else self._last_opened(error)
        self._turns.append(_Turn(screen, picture, "\n".join(news), observation.get("message") or "", app))
        if 0 < self.dialect.window < len(self._turns) - 1:
            del self._turns[0]
            self._dropped += 1
            if answer := self._turns[0].answer:
                self._old_answers.append(f"The answer to step {self._dropped}: {answer}")
        kept = self.dialect.screenshots if self.dialect.history == "chat" else 1
        if len(self._turns) > kept:
            self._turns[-kept - 1].image = None

    @property
    def image(self) -> Image.Image:
        """The current screenshot as the model sees it."""
        image = self._turns[-1].image
        assert image is not None
        return image

    @property
    def waiting_call(self) -> str:
        """A further call in the last reply, to take before the model is asked again. Only TRL's tools allow one."""
        return ""

    @property
    def notes(self) -> list[str]:
        """One text for each finished step in the window, as the history in a prompt shows it."""
        return [turn.note for turn in self._turns if turn.reply is not None]

    def remembers(self, text: str, next_step: bool = False) -> bool:
        """Whether the prompt's history holds `text` now or, with `next_step`, will still hold it one step later."""
        history, turns = self.dialect.history, self._turns
        if history == "none":
            return not next_step and text in turns[-1].answer
        past = turns[next_step and len(turns) > self.dialect.window > 0 :]
        is_verbatim = history == "chat" and not self.dialect.official_layout
        told = [(turn.reply or "") if is_verbatim else turn.note for turn in past]
        return any(text in each for each in (*told, *(turn.answer for turn in turns[1:]), *self._old_answers))

    def messages(self) -> list[Message]:
        """Returns the prompt for the current step: the system prompt, the task, the history and the screenshot."""
        if layout := self.dialect.chosen_layout:
            return self._official(layout)
        system = self._system_prompt(self._values())
        task = f"Task: {self.instruction}"
        turns = self._chat(task) if self.dialect.history == "chat" else [self._summary(task)]
        if self.dialect.single_message:
            turns[0]["content"][:0] = message("user", system + "\n")["content"]
            return turns
        return [message("system", system), *turns]

    def add_reply(self, reply: str) -> None:
        """Finishes the current step with the model's raw reply."""
        turn = self._turns[-1]
        turn.reply, turn.note = reply, self._note(reply)

    def add_action(self, action: Action | None, reply: str = "") -> None:
        """Finishes the current step with an action that another agent took, written in this dialect if it can be.

        `reply` is that agent's raw reply, whose state assessment is kept. `action` is None if the reply held none.
        """
        try:
            calls = self.dialect.calls(action, self._turns[-1].screen) if action else []
        except Inexpressible:
            calls = []
        if len(calls) == 1:
            self.add_reply(self.dialect.reply(calls[0], memory=memory_of(reply)))
        else:
            turn = self._turns[-1]
            turn.reply = turn.note = "\n".join(calls) or (action.to_json() if action else "(no action)")

    def _picture(self, observation: Mapping[str, Any], screen: Screen) -> Image.Image:
        size, painting = self.dialect.image_size(screen.size), observation.get("painting")
        is_painted = "screenshot" in observation and (painting is None or size == screen.size)
        pixels = observation["screenshot"] if is_painted else observation["painting"].pixels(size)
        if self.dialect.first_mark is not None:
            pixels = draw_marks(pixels, screen.elements, first=self.dialect.first_mark)
        image = Image.fromarray(pixels)
        return image if size == image.size else image.resize(size, Image.Resampling.BICUBIC)

    def _last_opened(self, error: str) -> str:
        """The app in front, as far as the replies tell. Empty for the home screen, and before any was opened."""
        if not self._turns or not self.dialect.official_layout:
            return ""
        turn = self._turns[-1]
        try:
            action = self.dialect.parse(turn.reply or "", turn.screen)
        except BadAction:
            return turn.app
        changes_app = action.type == "open_app" or action.key == "home"
        return (action.app or "") if changes_app and not error else turn.app

    def _values(self) -> dict[str, str]:
        width, height = self.dialect.grid(self._turns[-1].screen).extent
        return {"width": str(width), "height": str(height), "instruction": self.instruction}

    def _wording(self) -> tuple[str, str]:
        return split_prompt(self.dialect.instructions() if self.dialect.prompt is None else self.dialect.prompt)

    def _system_prompt(self, values: Mapping[str, str]) -> str:
        prompt = self._wording()[0]
        if self.dialect.history == "memory" and "STATE_ASSESSMENT" not in prompt:
            prompt += f"\n\n{MEMORY_INSTRUCTIONS}"
        return filled(prompt, values) + self.dialect.tool_instructions(self._turns[-1].screen)

    def _official(self, layout: OfficialLayout) -> list[Message]:
        prompt, task = self._wording()
        values = self._values() | {
            "instruction": lines(self.instruction, *self._before_window()),
            "language": "Chinese" if is_chinese(self.instruction) else "English",
            "date": layout.date(self._date, prompt) if self._date else "unknown",
        }
        outcomes = [*((turn.news, turn.answer) for turn in self._turns[1:]), ("", "")]
        steps = [
            Step(number, turn.image, turn.app, turn.note, *outcome)
            for number, (turn, outcome) in enumerate(zip(self._turns, outcomes, strict=True), self._dropped + 1)
        ]
        if not task and not (layout.prompt_holds_task and "{instruction}" in prompt):
            task = layout.task
        messages = layout.arrange(PromptParts(self._system_prompt(values), task, values, steps))
        if tree := self._tree():
            messages[-1]["content"] += message("user", f"\n{tree}")["content"]
        return messages

    def _summary(self, task: str) -> Message:
        """One user message: the screenshot, the task, and the past as text."""
        texts = [task]
        if self.dialect.history == "none":
            texts.append(self._turns[-1].news)
        elif len(self._turns) > 1:
            texts += ["Your steps so far:", *self._before_window()]
            for number, (turn, following) in enumerate(pairwise(self._turns), self._dropped + 1):
                texts += [f"Step {number}: {turn.note}", following.news]
        return message("user", self.image, lines(*texts, self._tree()))

    def _chat(self, task: str) -> list[Message]:
        messages = []
        for turn in self._turns:
            texts = [task, *(self._before_window() or [turn.news])] if turn is self._turns[0] else [turn.news]
            text = lines(*texts, self._tree() if turn.reply is None else "")
            messages.append(message("user", text, turn.image or ("" if text else "(an earlier screenshot)")))
            if turn.reply is not None:
                messages.append(message("assistant", turn.reply or "(no reply)"))
        return messages

    def _before_window(self) -> list[str]:
        return [f"(Steps up to {self._dropped} are not shown.)", *self._old_answers] if self._dropped else []

    def _tree(self) -> str:
        """The UI tree, if it was asked for, in the dialect's numbers and coordinates."""
        if not self.dialect.ui_tree:
            return ""
        screen = self._turns[-1].screen
        grid, first = self.dialect.grid(screen), self.dialect.first_mark or 0
        elements = []
        for index, role, text, bounds, flags in screen.elements:
            left, top, right, bottom = grid.write(bounds[:2]) + grid.write(bounds[2:])
            elements.append(Element(index + first, role, text, (left, top, right, bottom), flags))
        return f"Elements on the screen, with (left,top,right,bottom):\n{format_ui_tree(elements)}"

    def _note(self, reply: str) -> str:
        layout = self.dialect.chosen_layout
        try:
            found, start, end = self.dialect.find_call(reply)
        except BadAction:
            return layout.unreadable_note(reply) if layout else "(no action)"
        call = reply[start:end].strip()
        if self.dialect.history == "memory":
            return memory_of(reply) or call
        if layout:
            before = _CALL_TAG.sub("", reply[:start])
            thought = lines(*(part.strip() for part in THINKING_TAG.split(before)[::2]))
            return layout.note(ParsedReply(reply, thought, found, call))
        thought = _MARKUP.sub("", reply[:start].strip()).strip()[:MAX_NOTE]
        return f"{thought}\n{call}" if thought and self.dialect.history == "thoughts" else call


def memory_of(reply: str) -> str:
    found = _MEMORY.search(reply)
    return found[1].strip()[:MAX_NOTE] if found else ""
