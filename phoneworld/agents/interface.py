"""What every agent is to the code that runs it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Protocol

from phoneworld.actions import Action
from phoneworld.errors import BadAction, MachineryFault

Observation = Mapping[str, Any]


class EndpointFault(MachineryFault):
    """A model could not be reached or gave no reply. The episode is dropped, never scored."""


class ContextOverflow(EndpointFault):
    """The prompt is too long for the model. When an agent is scored, this counts as its own failure, not as a fault."""


@dataclass(frozen=True, slots=True)
class Decision:
    """One step of an agent: an action, or the reason why its reply holds none."""

    action: Action | None
    error: str = ""
    reply: str = ""
    """The model's raw text. Empty for an agent that writes none."""
    prompt_tokens: int = 0
    reply_tokens: int = 0
    seconds: float = 0.0
    """Time spent waiting for models."""
    actor: str = ""
    """Which model acted: its name, or "device" or "cloud" in a device-and-cloud agent."""
    cloud_calls: int = 0
    """Calls to the cloud model for this step, with rating and monitoring."""

    @property
    def move(self) -> Action | BadAction:
        """What to give `env.step`. An unreadable reply costs a step, like any bad action."""
        return BadAction(self.error) if self.action is None else self.action


class Agent(Protocol):
    """The interface of every agent: `reset` at the start of an episode, then `act` once a step.

    An agent plays one episode at a time. Threads do not share an agent; the agents of one process share their model.
    """

    def reset(self, seed: int = 0) -> None:
        """Forgets the last episode. Call it after each `env.reset`. `seed` is for the agent's own random choices."""

    def act(self, observation: Observation, error: str = "") -> Decision:
        """Takes the env's observation, and returns the `Decision` for this step.

        `error` is the last step's `info["error"]`, the only part of `info` that an agent may see.
        """
