"""Plans one side's groups: the sampler's starts, limited to what the policy can express, with their head starts."""

import threading
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import islice
from typing import Any

import gymnasium as gym

from phoneworld.agents import AgentSpec
from phoneworld.buddy.groups import Plan, Replacement
from phoneworld.buddy.policy import Policy, Reply
from phoneworld.buddy.recipe import GrpoSettings
from phoneworld.buddy.sides import Side
from phoneworld.datasets import Demonstration, Unusable
from phoneworld.datasets.head_start import plain_solution, solution_opening, steps_of
from phoneworld.datasets.sampler import Outcome, Start, TaskSampler
from phoneworld.datasets.schedule import Place, names, places_of
from phoneworld.evaluation.problems import Problem
from phoneworld.evaluation.task_facts import task_facts
from phoneworld.recording.writer import phone_env

TRIED_SEEDS = 3
HINT = "hint"


class Curriculum:
    def __init__(
        self, side: Side, mock: gym.Env[Any, Any], policy: Policy, settings: GrpoSettings, seed: int, thoughts: bool
    ) -> None:
        """`mock` is an env of the mock side, for its solutions. `thoughts` is for the steps of head starts."""
        self._mock, self._policy, self._thoughts, self._seed = mock, policy, thoughts, seed
        self._adaptive, self._known = settings.sampler == "adaptive", places_of(phone_env(mock))
        self._hints, self._solving = settings.hints, threading.Lock()
        self.places = {task: self._known.get(task, Place(task.partition(".")[0], 0)) for task in side.tasks}
        self.left_out: list[str] = []
        """The tasks whose turn has come, and that the policy cannot express."""
        # Real phones have tasks of their own, so a weight may name nothing on this side.
        weights = {key: w for key, w in settings.weights.items() if any(names(key, *p) for p in self.places.items())}
        head_starts = settings.head_starts and side.name == "mock"
        self._sampler = TaskSampler(self.places, seed, weights, cache(self._is_playable), head_starts)

    def draw(self, groups: int) -> list[tuple[Start, Start | None]]:
        """Each group's start, with a spare for when it gives no signal."""
        starts = [self._sampler.draw() for _ in range(groups)]
        return [(start, self._sampler.draw() if self._adaptive else None) for start in starts]

    def plans(self, start: Start, spare: Start | None, trace: bool) -> tuple[Plan, Replacement | None]:
        """A problem that every rollout loses is played again with a head start. Any other gives way to the spare."""
        if spare is None:
            return self._plan(start, trace), None
        helped = self._sampler.helped(start)

        def replacement(won: bool) -> Plan:
            again = None if won or helped is None else self._plan(helped)
            return again if again and again.start.head_start else self._plan(spare)

        return self._plan(start, trace), replacement

    def report(self, outcomes: Sequence[Outcome]) -> None:
        if self._adaptive:
            self._sampler.report(outcomes)

    def _plan(self, start: Start, trace: bool = False) -> Plan:
        with self._solving:
            opening = solution_opening(self._mock, start, self._policy.dialect, self._thoughts)
        if opening is None:
            return Plan(start._replace(head_start=0.0), trace=trace)
        steps = steps_of(opening, self._policy.dialect)
        if self._hints and (hint := self._last_step(opening)):
            return Plan(start, steps[:-1], replace(hint, actor=HINT), trace)
        return Plan(start, steps, trace=trace)

    def _last_step(self, opening: Demonstration) -> Reply | None:
        """In the policy's own tokens, if it can learn that step."""
        earlier = list(self._policy.imitations(replace(opening, moves=list(opening.moves)[:-1])))
        return next(islice(self._policy.imitations(opening), len(earlier), None), None)

    def _is_playable(self, task: str) -> bool:
        if task not in self._known:
            return True
        if dialect := self._policy.dialect:
            facts = task_facts(phone_env(self._mock), Problem(task, self._seed), AgentSpec("solution", dialect))
            playable = not facts.inexpressible
        else:
            playable = any(self._can_imitate(Start(task, self._seed + tried)) for tried in range(TRIED_SEEDS))
        self.left_out += [task] * (not playable)
        return playable

    def _can_imitate(self, start: Start) -> bool:
        """A policy without a dialect can express a task if it can take every step of a solution."""
        try:
            solution, left_out = plain_solution(self._mock, start, None), Counter[str]()
        except Unusable:
            return False
        return bool(list(self._policy.imitations(solution, left_out))) and not left_out
