"""The envs of one process. Each episode borrows one, with the agent that was built for it."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass
from queue import LifoQueue
from typing import Any

import gymnasium as gym

from phoneworld.agents.interface import Agent
from phoneworld.rollouts.player import play
from phoneworld.rollouts.recipe import EnvMaker
from phoneworld.rollouts.rollout import Job, Keep, Policy, Rollout


@dataclass(frozen=True, eq=False)
class Batch:
    """What the jobs of one call share. Agents last no longer than their batch, so new weights always take hold."""

    policy: Policy
    keep: Keep


@dataclass
class _Seat:
    env: gym.Env[Any, Any]
    agent: tuple[Batch, Agent] | None = None


class Seats:
    def __init__(self, makers: Sequence[EnvMaker]) -> None:
        self.envs = [make() for make in makers]
        self._free = LifoQueue[_Seat]()
        for env in self.envs:
            self._free.put(_Seat(env))
        self.stopping = threading.Event()
        """Once set, episodes in progress end at their next step with `CancelledError`."""

    def play(self, batch: Batch, job: Job) -> Rollout:
        seat = self._free.get()
        try:
            if seat.agent is None or seat.agent[0] is not batch:
                seat.agent = batch, batch.policy.build(seat.env)
            return play(seat.env, seat.agent[1], job, batch.keep, self.stopping.is_set)
        finally:
            self._free.put(seat)

    def close(self) -> None:
        for env in self.envs:
            env.close()
