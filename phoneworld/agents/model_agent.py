"""A chat model as an agent."""

from dataclasses import replace
from typing import Any

import gymnasium as gym

from phoneworld.agents.endpoint import Endpoint
from phoneworld.agents.interface import Decision, Observation
from phoneworld.agents.observations import with_phone_state
from phoneworld.dialects import Conversation, Dialect, Screen
from phoneworld.dialects.chat import Completion, Model
from phoneworld.errors import BadAction


class ModelAgent:
    """An agent that prompts the chat model `model` in `dialect` at each step, and parses its reply as an action."""

    def __init__(self, model: Model, dialect: Dialect, env: gym.Env[Any, Any] | None = None) -> None:
        """`env` tells the app in front and the phone's date, which only some official layouts show."""
        self.model, self._env = model, env
        self.conversation = Conversation(dialect)

    def reset(self, seed: int = 0) -> None:
        """Starts an empty conversation. `seed` is not used."""
        self.conversation = Conversation(self.conversation.dialect)

    def act(self, observation: Observation, error: str = "") -> Decision:
        """Shows the model the observation and the last step's `error`, and returns its reply as a `Decision`."""
        decision = self.predict(observation, error)
        self.conversation.add_reply(decision.reply)
        return decision

    def predict(self, observation: Observation, error: str = "") -> Decision:
        """As `act`, but the reply does not enter the conversation, whose step stays open."""
        self.conversation.observe(with_phone_state(observation, self._env), error)
        completion = self._complete()
        return replace(
            decide(completion.text, self.conversation.dialect, observation, completion.cut_off),
            prompt_tokens=completion.prompt_tokens,
            reply_tokens=completion.reply_tokens,
            seconds=completion.seconds,
            actor=self.model.name,
        )

    def _complete(self) -> Completion:
        messages, layout = self.conversation.messages(), self.conversation.dialect.chosen_layout
        if layout and isinstance(self.model, Endpoint):
            return self.model.complete(messages, layout.request_fields)
        return self.model.complete(messages)


def decide(reply: str, dialect: Dialect, observation: Observation, cut_off: bool = False) -> Decision:
    """The decision that a raw reply stands for. `cut_off` says that it stopped at the token limit."""
    # A reply can hold half of a surrogate pair, which no file could store.
    reply = reply.encode(errors="replace").decode()
    try:
        if cut_off:
            dialect.syntax.refuse_cut_off(reply)
        return Decision(dialect.parse(reply, Screen.of(observation)), reply=reply)
    except BadAction as error:
        return Decision(None, str(error), reply)
