"""What the training loops know of a policy: it answers a prompt with tokens, and can score them again."""

import threading
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any, NamedTuple, Protocol

import gymnasium as gym
import torch
from torch import Tensor, nn

from phoneworld.actions import Action
from phoneworld.agents import Decision, Observation
from phoneworld.agents.observations import with_phone_state
from phoneworld.datasets import Demonstration
from phoneworld.dialects import Dialect, Screen
from phoneworld.errors import PhoneWorldError


class Diverged(PhoneWorldError):
    """A gradient or a policy's odds were not finite. The last checkpoint is as it was."""


class Prompt(NamedTuple):
    screen: Screen
    content: Any
    """Whatever the policy reads: chat messages, or the pocket policy's menus."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Reply(Decision):
    """One step, demonstrated or sampled. Only its own tokens are ever trained on."""

    prompt: Prompt
    tokens: tuple[int, ...]
    log_probs: tuple[float, ...] = ()
    """Each token's log-probability under the weights that sampled it. Empty for a demonstration or a hint."""
    cut_off: bool = False
    """Whether it reached the limit on a reply's tokens."""


Example = Callable[[], Reply]
"""A demonstrated step, whose images may stay on disk until it is called."""


class Scores(NamedTuple):
    """Per-token log-probabilities, with one row for each reply, and a mask that is False on padding."""

    log_probs: Tensor
    mask: Tensor


class Memory(Protocol):
    """Builds the prompts of one episode."""

    def prompt(self, observation: Observation, error: str) -> Prompt: ...

    def note(self, decision: Decision) -> None: ...


class Policy(ABC):
    """Builds prompts, samples replies, and turns demonstrations into its own tokens. Threads may share it."""

    dialect: Dialect | None = None
    """None for a policy that writes no text, and needs no screenshots."""

    @abstractmethod
    def memory(self) -> Memory: ...

    @abstractmethod
    def sample(self, prompt: Prompt, temperature: float, rng: Random) -> Reply:
        """Samples a reply to the prompt. At temperature 0, it takes the likeliest token each time."""

    @abstractmethod
    def imitations(self, demonstration: Demonstration, left_out: Counter[str] | None = None) -> Iterator[Reply]:
        """The steps of a demonstration that this policy can express, as replies to train on.

        `left_out` counts the other steps, by reason.
        """

    @abstractmethod
    def stored_examples(self, folder: Path, left_out: Counter[str] | None = None) -> list[Example]:
        """The training examples in a folder that `phoneworld collect` wrote. `left_out` is as in `imitations`."""


class TrainablePolicy(Policy):
    """A policy whose network is in this process: the pocket policy, or a vision-language model."""

    micro_batch: int
    """How many replies go through one backward pass."""

    def __init__(self, network: nn.Module) -> None:
        self.network = network
        self.lock = threading.Lock()
        """Held while sampling and while the weights change, since a slow phone plays on through an update."""

    @abstractmethod
    def score(self, replies: Sequence[Reply], temperature: float = 1.0) -> Scores: ...

    @abstractmethod
    def save(self, folder: Path) -> None:
        """Writes what `phoneworld eval --agent` loads."""

    def with_dropout(self, replies: Sequence[Reply], seed: int) -> Sequence[Reply]:
        """The replies as one step of supervised training sees them. RL has no dropout, which would spoil its ratios."""
        return replies

    def filler(self) -> Reply:
        """A reply of no account, for a process that has run out of its own while others still use its shard."""
        raise NotImplementedError

    def weights(self) -> dict[str, nn.Parameter]:
        """The parameters that training changes, by name."""
        return {name: weight for name, weight in self.network.named_parameters() if weight.requires_grad}

    def copy_weights(self) -> dict[str, Tensor]:
        return {name: weight.detach().to("cpu", copy=True) for name, weight in self.weights().items()}

    @torch.no_grad()
    def set_weights(self, values: dict[str, Tensor]) -> None:
        for name, weight in self.weights().items():
            weight.copy_(values[name])


class PolicyAgent:
    """An agent that plays with a policy's current weights, sampling at `temperature`."""

    def __init__(
        self, policy: Policy, temperature: float, lead_in: Sequence[Decision] = (), env: gym.Env[Any, Any] | None = None
    ) -> None:
        """Each episode begins with the steps of `lead_in`, which the policy remembers as its own.

        `env` tells the app in front and the phone's date, which some official layouts show.
        """
        self._env = env if policy.dialect else None
        self._policy, self._temperature, self._lead_in = policy, temperature, lead_in
        self.reset()

    def reset(self, seed: int = 0) -> None:
        self._memory, self._rng, self._given = self._policy.memory(), Random(seed), iter(self._lead_in)

    def act(self, observation: Observation, error: str = "") -> Decision:
        prompt = self._memory.prompt(with_phone_state(observation, self._env), error)
        decision = next(self._given, None) or self._policy.sample(prompt, self._temperature, self._rng)
        self._memory.note(decision)
        return decision

    def predict(self, observation: Observation, error: str = "") -> Reply:
        """As `act`, but the reply is not remembered."""
        return self._policy.sample(self._memory.prompt(observation, error), self._temperature, self._rng)

    def follow(self, observation: Observation, error: str, action: Action | None) -> None:
        """Remembers a recorded step as if it had been the policy's own."""
        self._memory.prompt(observation, error)
        self._memory.note(Decision(action))


def ready(reply: Reply) -> Example:
    return lambda: reply


def scores_of(log_probs: Tensor, replies: Sequence[Reply]) -> Scores:
    """Pads a flat tensor of per-token log-probabilities into one row for each reply."""
    lengths = torch.tensor([len(reply.tokens) for reply in replies], device=log_probs.device)
    mask = torch.arange(int(lengths.max()), device=log_probs.device) < lengths[:, None]
    return Scores(log_probs.new_zeros(mask.shape).masked_scatter(mask, log_probs), mask)
