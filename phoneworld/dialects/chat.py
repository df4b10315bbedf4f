"""The interface of a chat model. Agents, the judge and teachers call it, and `phoneworld.agents` implements it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple, Protocol

from phoneworld.dialects.messages import Message


class Completion(NamedTuple):
    """A model's reply: its text, the token counts that the model reported, and how long the request took."""

    text: str
    prompt_tokens: int = 0
    reply_tokens: int = 0
    seconds: float = 0.0
    cut_off: bool = False
    """The reply stopped at the token limit, and not where the model ended it."""


class Model(Protocol):
    """A chat model: anything with a `name` and a `complete` method."""

    @property
    def name(self) -> str:
        """The model's name, as reports show it."""

    def complete(self, messages: Sequence[Message]) -> Completion:
        """Takes a chat's messages, and returns the model's next reply.

        It is safe to call from several threads. Raises `EndpointFault` if the model gives no reply.
        """


class ModelSource(ABC):
    """A picklable description of a model, such as `phoneworld.agents.ModelSpec`."""

    @abstractmethod
    def open(self) -> Model:
        """Connects to the model or loads it, and returns it."""
