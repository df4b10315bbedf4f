"""Groups of rollouts from one start, on one side. A group that is late joins a later update."""

from collections.abc import Sequence
from concurrent.futures import Future, wait
from statistics import fmean

from phoneworld.buddy.learner import Metrics
from phoneworld.buddy.sides import Side
from phoneworld.errors import MachineryFault
from phoneworld.rollouts import Job, Policy, Rollout

Group = list[Rollout]
MAX_BARREN_UPDATES = 3


class GroupQueue:
    def __init__(self, side: Side, group_size: int, patience: float | None = None) -> None:
        self.side, self._size, self._patience = side, group_size, patience
        self._playing: list[list[Future[Rollout]]] = []
        self._barren = 0

    def start(self, policy: Policy, starts: Sequence[Job]) -> None:
        """Groups that are still being played take the place of new ones, so no backlog builds up."""
        jobs = [start._replace(attempt=n) for start in starts[len(self._playing) :] for n in range(self._size)]
        futures = self.side.runner.submit(policy, jobs) if jobs else []
        self._playing += [futures[at : at + self._size] for at in range(0, len(futures), self._size)]

    def collect(self) -> list[Group]:
        """The groups that have ended within `patience` seconds."""
        wait([future for group in self._playing for future in group], self._patience)
        ended = [group for group in self._playing if all(future.done() for future in group)]
        self._playing = [group for group in self._playing if group not in ended]
        groups = [[future.result() for future in group] for group in ended]
        self._notice_breakdown([rollout for group in groups for rollout in group])
        return groups

    def _notice_breakdown(self, rollouts: Sequence[Rollout]) -> None:
        if rollouts:
            self._barren = 0 if scored(rollouts) else self._barren + 1
        if self._barren == MAX_BARREN_UPDATES:
            fault = rollouts[-1].fault
            reason = fault.reason if fault else "nothing graded it; give its task a check, or name a checker or judge"
            raise MachineryFault(
                f"no {self.side.name} episode could be scored in {self._barren} updates. The last one: {reason}"
            )


def scored(rollouts: Sequence[Rollout]) -> Group:
    """A fault of the machinery, or an episode that nothing could grade, says nothing about the policy."""
    return [rollout for rollout in rollouts if rollout.fault is None and rollout.verdict.graded]


def outcome(rollout: Rollout) -> tuple[float, bool, int] | None:
    """All that the logs need, small enough to send between processes."""
    return (rollout.reward, rollout.verdict.success, len(rollout.turns)) if scored([rollout]) else None


def summarise(side: str, outcomes: Sequence[tuple[float, bool, int] | None]) -> Metrics:
    kept = [each for each in outcomes if each]
    means = dict(zip(("reward", "success", "steps"), map(fmean, zip(*kept, strict=True)), strict=False))
    counts = {"episodes": len(kept), "dropped": len(outcomes) - len(kept)}
    return {f"{side}/{name}": value for name, value in (counts | means).items()}
