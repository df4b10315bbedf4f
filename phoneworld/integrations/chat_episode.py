"""An episode in a dialect: as a chat that only grows, or as a prompt of its own for each step."""

import sys
from collections.abc import Mapping, Sequence
from dataclasses import fields
from typing import Any

from phoneworld.agents.observations import with_phone_state
from phoneworld.dialects import DIALECTS, Conversation, Dialect, Message, get_dialect
from phoneworld.dialects.trl import ALL_SCREENSHOTS
from phoneworld.errors import InputError
from phoneworld.integrations.row_episode import RowEpisode
from phoneworld.registration import make
from phoneworld.wrappers import TextActions

_GROWING = {"history": "chat", "screenshots": sys.maxsize, "window": 0, "official_layout": False}


class ForgetfulHistory(InputError):
    """A history that drops or rewrites earlier steps was given to a trainer that can only add to a prompt."""


def step_env(app: str = "meituan", dialect: str = "qwen3.5", **options: Any) -> TextActions:
    """Makes an env that takes a model's replies. `options` mixes those of `gym.make` with the dialect's."""
    speech = _take_dialect(dialect, options)
    # Settings come through OmegaConf, whose lists are of a class of its own.
    plain = {k: list(v) if isinstance(v, Sequence) and not isinstance(v, str) else v for k, v in options.items()}
    return TextActions(make(app, **plain), speech)


def chat_env(app: str = "meituan", dialect: str = "qwen3.5", **options: Any) -> TextActions:
    """As `step_env`, with a history that keeps everything. Any other is refused, also in a saved dialect."""
    if str(dialect).strip().lower() in DIALECTS:
        options = _GROWING | {
            name: value for name, value in options.items() if name not in _GROWING or value is not None
        }
    speech = _take_dialect(dialect, dict(options))
    forgets = speech.history != "chat", speech.screenshots < ALL_SCREENSHOTS, speech.window != 0, speech.official_layout
    for name, wrong in zip(_GROWING, forgets, strict=True):
        if wrong:
            reason = "this trainer keeps every turn and screenshot of an episode as it was"
            raise ForgetfulHistory(f"{name} cannot be {getattr(speech, name)!r}: {reason}")
    return step_env(app, dialect, **options)


def _take_dialect(name: str, options: dict[str, Any]) -> Dialect:
    return get_dialect(name, **{field.name: options.pop(field.name, None) for field in fields(Dialect)})


class StepEpisode(RowEpisode):
    """`step` takes a reply. Until the end, `messages` is the prompt that `eval` would send next.

    A row's head start is played at once, so its steps are only ever history in a prompt.
    """

    def __init__(self, env: TextActions, row: Mapping[str, Any]) -> None:
        self._conversation = Conversation(env.dialect)
        super().__init__(env, row)
        self._conversation.observe(with_phone_state(self.observation, env))
        self.messages = self._conversation.messages()
        for decision in self.lead_in:
            self.step(decision.reply)

    def step(self, action: str) -> None:
        super().step(action)
        if not self.done:
            self._conversation.add_reply(action)
            self._conversation.observe(with_phone_state(self.observation, self._env), self.info["error"])
            self.messages = self._next(self._conversation.messages())

    def _next(self, prompt: list[Message]) -> list[Message]:
        return prompt


class ChatEpisode(StepEpisode):
    """For trainers that keep one stream of tokens: each step only adds the reply and the next screen to `messages`."""

    def _next(self, prompt: list[Message]) -> list[Message]:
        return self.messages + prompt[-2:]
