"""Chooses where each group of RL rollouts starts, so that the group's rewards are likely to differ."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count
from statistics import fmean
from typing import NamedTuple

from pydantic import BaseModel, ConfigDict, Field

from phoneworld.datasets.schedule import Place, schedule
from phoneworld.errors import InputError

RATE = 0.3
"""How far one group moves a task's running means."""
LEAST_PRIORITY = 0.15
"""A task that gives no signal still gets this share of its turns, since the policy changes."""
RARELY = 0.25
"""Below this success rate a task gets head starts, the more often the lower it is."""
MOST_HELPED = 0.75
"""The rest of a task's groups start at the beginning, which shows when the help is no longer needed."""
FIRST_HELP, HELP_STEP, MOST_HELP = 0.5, 0.2, 0.9


class Start(NamedTuple):
    """What the rollouts of one group share."""

    task: str
    seed: int
    head_start: float = 0.0
    """The share of the solution's steps that are played for the policy before it takes over."""


class Outcome(BaseModel):
    """How one scored episode ended: a line of an outcomes file."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    task: str
    seed: int = Field(ge=0)
    head_start: float = Field(0.0, ge=0, lt=1)
    reward: float
    success: bool

    @property
    def start(self) -> Start:
        return Start(self.task, self.seed, self.head_start)


@dataclass
class _Record:
    signal: float = 1.0
    """The share of recent groups whose rewards differed."""
    success: float | None = None
    """The recent success rate without a head start."""
    head_start: float = FIRST_HELP


class TaskSampler:
    """Draws the starts of groups: on the even, shuffled `schedule`, tilted by the outcomes that are reported.

    The same arguments, draws and reports give the same starts, so a run resumes by repeating them.
    """

    def __init__(
        self,
        places: Mapping[str, Place],
        first_seed: int,
        weights: Mapping[str, float] | None = None,
        playable: Callable[[str], bool] = lambda task: True,
        head_starts: bool = True,
    ) -> None:
        """Seeds count up from `first_seed`. Only `playable` tasks are drawn. `weights` are as in `Mix`."""
        self._places, self._head_starts = places, head_starts
        self._turns = schedule(places, first_seed, weights, playable)
        self._seeds = count(first_seed)
        self._records: dict[str, _Record] = {}
        self._credit: dict[str, float] = defaultdict(float)
        self._help_credit: dict[str, float] = defaultdict(float)
        self._unmet, self._best = _Record(), 1.0

    def draw(self) -> Start:
        """A task takes as large a share of its turns as its priority is of the highest."""
        for task in self._turns:
            record = self._records.get(task, self._unmet)
            self._credit[task] += self._priority(record) / self._best
            if self._credit[task] > 0.5:
                self._credit[task] -= 1
                return Start(task, next(self._seeds), self._head_start(task, record))
        raise InputError("the policy can express none of the tasks")

    def helped(self, start: Start) -> Start | None:
        """The same problem with its task's head start, for when no rollout has solved it. None if it had one."""
        if start.head_start or not self._head_starts:
            return None
        return start._replace(head_start=round(self._records.get(start.task, self._unmet).head_start, 3))

    def report(self, outcomes: Iterable[Outcome]) -> None:
        """Takes the outcomes of whole groups. Those of tasks that are not this sampler's are ignored."""
        for start, group in groups_of(outcomes).items():
            if start.task in self._places:
                self._learn(self._records.setdefault(start.task, replace(self._unmet, success=None)), start, group)
        if records := self._records.values():
            # A task that has not come up yet is taken to be as hard as the others, so that help comes at once.
            rates = [record.success for record in records if record.success is not None]
            self._unmet = _Record(1.0, fmean(rates) if rates else None, fmean(each.head_start for each in records))
            self._best = max(map(self._priority, records))

    def _learn(self, record: _Record, start: Start, group: Sequence[Outcome]) -> None:
        won = fmean(outcome.success for outcome in group)
        if len(group) > 1:
            record.signal += RATE * (has_signal([outcome.reward for outcome in group]) - record.signal)
        if start.head_start:
            # A staircase, which settles where half of the rollouts win.
            record.head_start = min(max(record.head_start + HELP_STEP * (1 - 2 * won), HELP_STEP / 2), MOST_HELP)
        else:
            record.success = won if record.success is None else record.success + RATE * (won - record.success)

    def _priority(self, record: _Record) -> float:
        """With a head start, a task that is never solved gives a signal too, and it has the most to teach."""
        return max(record.signal, self._need(record), LEAST_PRIORITY)

    def _need(self, record: _Record) -> float:
        """For help: 1 if the task is never solved, and 0 from `RARELY` up."""
        success = self._unmet.success if record.success is None else record.success
        return max(1 - success / RARELY, 0) if self._head_starts and success is not None else 0.0

    def _head_start(self, task: str, record: _Record) -> float:
        self._help_credit[task] += self._need(record) * MOST_HELPED
        if self._help_credit[task] < 0.5:
            return 0.0
        self._help_credit[task] -= 1
        return round(record.head_start, 3)


def has_signal(rewards: Sequence[float]) -> bool:
    """GRPO learns nothing from a group whose rewards are all equal."""
    return len(set(rewards)) > 1


def groups_of(outcomes: Iterable[Outcome]) -> dict[Start, list[Outcome]]:
    groups = defaultdict(list)
    for outcome in outcomes:
        groups[outcome.start].append(outcome)
    return groups
