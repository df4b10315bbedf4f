"""What is timed: episodes with a new seed each, in which solution and random actions alternate at random."""

import time
from collections.abc import Callable, Iterator, MutableSequence
from dataclasses import dataclass, field
from itertools import count
from random import Random
from typing import Any

import gymnasium as gym
import numpy as np

from phoneworld.envs.random_play import random_action
from phoneworld.recording.writer import phone_env

MEITUAN = "PhoneWorld/Meituan-v0"
RANDOM_SHARE = 0.3
"""The share of random actions while a solution is being followed. Once it can go no further, all are random."""
Clock = Callable[[], float]


@dataclass
class Timings:
    """How long each step and each reset took, in seconds."""

    steps: MutableSequence[float] = field(default_factory=list)
    resets: MutableSequence[float] = field(default_factory=list)
    changed: int = 0
    """Steps after which the UI tree was another."""

    def summary(self) -> dict[str, float]:
        steps = np.array(self.steps) * 1000
        return {
            "step_ms": float(steps.mean()),
            "step_p99_ms": float(np.percentile(steps, 99)),
            "reset_ms": float(np.mean(self.resets) * 1000) if self.resets else 0.0,
            "steps": len(steps),
            "changed_share": self.changed / len(steps),
        }


class Workload:
    """Choosing actions is not timed."""

    keep: list[Any] | None = None
    """Where set, it receives every observation, as for a caller that holds on to them."""
    then: Callable[[Any], object] | None = None
    """Where set, it gets each step's observation, within the step's time."""
    random_share = RANDOM_SHARE
    random_tail = 5
    """How many random actions come before the finish."""

    def __init__(self, env: gym.Env[Any, Any], first_seed: int, clock: Clock = time.perf_counter) -> None:
        self.env, self.timings = env, Timings()
        self._clock, self._rng = clock, Random(first_seed)
        self._steps = (step for seed in count(first_seed) for step in self._episode(seed))

    def run(self, steps: int) -> "Workload":
        for _ in range(steps):
            next(self._steps)
        return self

    def warmed_up(self, steps: int) -> "Workload":
        self.run(steps).timings = Timings()
        return self

    def _episode(self, seed: int) -> Iterator[None]:
        env, phone, clock = self.env, phone_env(self.env), self._clock
        began = clock()
        tree = env.reset(seed=seed)[0]["ui_tree"]
        self.timings.resets.append(clock() - began)
        for action in self._actions():
            began = clock()
            observation = env.step(action)[0]
            if self.then:
                self.then(observation)
            self.timings.steps.append(clock() - began)
            self.timings.changed += observation["ui_tree"] != tree
            tree = observation["ui_tree"]
            if self.keep is not None:
                self.keep.append(observation)
            del observation
            yield
            if phone.episode.over:
                return

    def _actions(self) -> Iterator[dict[str, Any]]:
        phone, rng = phone_env(self.env), self._rng
        solution = phone.solution()
        # A random action usually derails the plan, so half of the episodes follow it to the end first.
        share = rng.choice((0.0, self.random_share))
        while True:
            action = random_action(rng, phone.elements()) if rng.random() < share else next(solution)
            if action.type == "finish":
                break
            yield action.to_dict()
        for _ in range(self.random_tail):
            yield random_action(rng, phone.elements()).to_dict()
        yield action.to_dict()
