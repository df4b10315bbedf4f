"""What goes to a runner and what comes back. All of it pickles."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any, Literal, NamedTuple, Protocol

import gymnasium as gym

from phoneworld.agents.interface import Agent, Decision, Observation
from phoneworld.errors import InputError
from phoneworld.storage.outputs import replacing_folder
from phoneworld.traces import TRACE_FILE
from phoneworld.verdict import Verdict

FaultKind = Literal["endpoint", "device", "judge", "worker"]


class Policy(Protocol):
    """Makes agents, as an `AgentSpec` does. On Ray it is pickled once for each batch, with any weights it holds."""

    def build(self, env: gym.Env[Any, Any]) -> Agent:
        """Returns an agent for `env`. Called once for each env that plays in a batch, in that env's process."""


class Job(NamedTuple):
    """One episode to play. Jobs that differ only in `attempt` start from the same task and state."""

    task: str | None
    """An id or a glob. With None, the seed picks among all the env's tasks."""
    seed: int
    attempt: int = 0

    @property
    def agent_seed(self) -> int:
        """For the agent's own choices, so that these do not depend on where or when the job runs."""
        return Random(f"{self.task} {self.seed} {self.attempt}").getrandbits(31)


class Keep(NamedTuple):
    """What a rollout holds besides its decisions and verdict: each turn's observation, or a trace to `save`."""

    observations: bool = False
    trace: bool = False
    reference: bool = False
    """After a success, also count the steps of the task's own solution."""


class Turn(NamedTuple):
    """One step of a rollout: what the agent decided, and what came of it."""

    decision: Decision
    """The agent's own object, so a subclass can carry log-probabilities or tokens back to a trainer."""
    reward: float
    error: str
    """Why the action was a bad one."""
    changed: bool
    """Whether the screen looked different afterwards."""
    observation: Observation | None = None
    """What the agent acted on."""


class Fault(NamedTuple):
    """A failure of the machinery: its `kind` (endpoint, device, judge or worker), and the `reason` in words."""

    kind: FaultKind
    reason: str


@dataclass(frozen=True)
class Rollout:
    """One played episode: its `job`, the `task` and `instruction` that it got, a `Turn` a step, and the `verdict`."""

    job: Job
    task: str = ""
    instruction: str = ""
    turns: tuple[Turn, ...] = ()
    verdict: Verdict = Verdict(graded=False)  # noqa: RUF009 (frozen)
    truncated: bool = False
    fault: Fault | None = None
    """Set if the machinery failed. The rollout then has no turns, and must not be scored."""
    reference_steps: int | None = None
    files: Mapping[str, bytes] = field(default_factory=dict, repr=False)
    """The trace, by file name."""
    overflow: str = ""
    """Why the model refused a prompt as too long. The episode ended there, as a failure."""

    @property
    def reward(self) -> float:
        """The episode's return: the sum of its turns' rewards."""
        return sum(turn.reward for turn in self.turns)

    def save(self, folder: Path | str) -> None:
        """Writes the trace to `folder`, whole or not at all. It needs a rollout played with `Keep(trace=True)`."""
        if not self.files:
            raise InputError("this rollout holds no trace: it met a fault, or ran without Keep(trace=True)")
        with replacing_folder(Path(folder), TRACE_FILE) as draft:
            for name, data in self.files.items():
                (draft / name).write_bytes(data)
