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
class _Slot:
    env: gym.Env[Any, Any]
    agent: tuple[Batch, Agent] | None = None


class EnvPool:
    def __init__(self, makers: Sequence[EnvMaker]) -> None:
        self.envs = [make() for make in makers]
        self._free = LifoQueue[_Slot]()
        for env in self.envs:
            self._free.put(_Slot(env))
        self.stopping = threading.Event()
        """Once set, episodes in progress end at their next step with `CancelledError`."""

    def play(self, batch: Batch, job: Job) -> Rollout:
        slot = self._free.get()
        try:
            if slot.agent is None or slot.agent[0] is not batch:
                slot.agent = batch, batch.policy.build(slot.env)
            return play(slot.env, slot.agent[1], job, batch.keep, self.stopping.is_set)
        finally:
            self._free.put(slot)

    def close(self) -> None:
        for env in self.envs:
            env.close()
