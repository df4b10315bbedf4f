"""The interface of a chat model. Agents, the judge and teachers call it, and `phoneworld.agents` implements it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple, Protocol

from phoneworld.dialects.conversation import Message


class Completion(NamedTuple):
    text: str
    prompt_tokens: int = 0
    reply_tokens: int = 0
    seconds: float = 0.0


class Model(Protocol):
    @property
    def name(self) -> str: ...

    def complete(self, messages: Sequence[Message]) -> Completion:
        """Safe to call from several threads. Raises `EndpointFault` where no reply can be had."""


class ModelSource(ABC):
    """A picklable description of a model, such as `phoneworld.agents.ModelSpec`."""

    @abstractmethod
    def open(self) -> Model:
        """Connects to the model or loads it, and returns it."""
