"""Groups of rollouts from one start, on one side. A group with no signal is replaced, and a late one joins later."""

import threading
from collections import defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor, wait
from typing import NamedTuple, Self

from phoneworld.agents import Decision
from phoneworld.buddy.actor import Actor
from phoneworld.buddy.policy import Reply
from phoneworld.buddy.sides import Side
from phoneworld.datasets.sampler import Start, has_signal
from phoneworld.errors import MachineryFault
from phoneworld.rollouts import Job, Keep, Rollout
from phoneworld.rollouts.runner import MAX_THREADS

MAX_BARREN_UPDATES = 3
SMALLEST_GROUP = 2
TRACED = 4


class Plan(NamedTuple):
    start: Start
    lead_in: Sequence[Decision] = ()
    hint: Reply | None = None
    """The solution's next step, which every other rollout takes as its own.

    Without it, a head start could never shrink past a step that the policy does not try.
    """
    trace: bool = False
    """Whether its first rollouts keep their screens."""


Replacement = Callable[[bool], Plan]
"""Plans the group that replaces one with no signal. It is told whether that one won."""


class Group(NamedTuple):
    start: Start
    rollouts: list[Rollout]
    is_replacement: bool = False


class GroupQueue:
    def __init__(self, side: Side, group_size: int, patience: float | None = None) -> None:
        self.side, self._size, self._patience = side, group_size, patience
        self._threads = ThreadPoolExecutor(MAX_THREADS, "group")
        self._playing: list[Future[list[Group]]] = []
        self._submitting, self._closed = threading.Lock(), False
        self._barren = 0

    def start(self, actor: Actor, plans: Sequence[tuple[Plan, Replacement | None]]) -> None:
        """Groups that are still being played take the place of new ones."""
        self._playing += [self._threads.submit(self._group, actor, *each) for each in plans[len(self._playing) :]]

    def collect(self) -> list[Group]:
        """The groups that have ended within `patience` seconds."""
        ended, _ = wait(self._playing, self._patience)
        groups = [group for future in self._playing if future in ended for group in future.result()]
        self._playing = [future for future in self._playing if future not in ended]
        self._notice_breakdown([rollout for group in groups for rollout in group.rollouts])
        return groups

    def _group(self, actor: Actor, plan: Plan, replacement: Replacement | None) -> list[Group]:
        """If the first half of a group gives no signal, its replacement gets the rest of its episodes."""
        half = self._size // 2
        if replacement is None or half < SMALLEST_GROUP:
            return [Group(plan.start, self._play(actor, plan, range(self._size)))]
        first, rest = self._play(actor, plan, range(half)), range(half, self._size)
        if len(kept := scored(first)) < SMALLEST_GROUP or has_signal([rollout.reward for rollout in kept]):
            return [Group(plan.start, first + self._play(actor, plan, rest))]
        second = replacement(kept[0].verdict.success)
        return [Group(plan.start, first), Group(second.start, self._play(actor, second, rest), is_replacement=True)]

    def _play(self, actor: Actor, plan: Plan, attempts: range) -> list[Rollout]:
        batches: dict[tuple[bool, bool], list[Job]] = defaultdict(list)
        for attempt in attempts:
            is_hinted, is_traced = bool(plan.hint and attempt % 2), plan.trace and attempt < TRACED
            batches[is_hinted, is_traced].append(Job(plan.start.task, plan.start.seed, attempt))
        futures = []
        with self._submitting:
            if self._closed:
                raise CancelledError
            for (is_hinted, is_traced), jobs in batches.items():
                steps = [*plan.lead_in, plan.hint] if plan.hint and is_hinted else plan.lead_in
                futures += self.side.runner.submit(actor.after(steps), jobs, Keep(trace=is_traced))
        return [future.result() for future in futures]

    def _notice_breakdown(self, rollouts: Sequence[Rollout]) -> None:
        if rollouts:
            self._barren = 0 if scored(rollouts) else self._barren + 1
        if self._barren == MAX_BARREN_UPDATES:
            fault = rollouts[-1].fault
            reason = fault.reason if fault else "nothing graded it; give its task a check, or name a checker or judge"
            raise MachineryFault(
                f"no {self.side.name} episode could be scored in {self._barren} updates. The last one: {reason}"
            )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        """The groups that are left end when the side's runner closes."""
        with self._submitting:
            self._closed = True
        self._threads.shutdown(wait=False, cancel_futures=True)


def scored(rollouts: Sequence[Rollout]) -> list[Rollout]:
    """A fault of the machinery, or an episode that nothing could grade, says nothing about the policy."""
    return [rollout for rollout in rollouts if rollout.fault is None and rollout.verdict.graded]
