"""Policies for tests of the runners. Ray's workers import this module."""

import os
import signal
import time
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from phoneworld.actions import Action
from phoneworld.agents import Decision, SolutionAgent
from support.groceries import groceries_env


def small_groceries(**options):
    return groceries_env(screen=(90, 200), **options)


@dataclass(frozen=True)
class Signed(Decision):
    signature: object = None


class Weighted:
    """Finishes at once, and signs with the weight that it was built with."""

    def __init__(self):
        self.weights = np.zeros(1)

    def build(self, env):
        return _Calls(lambda weight=float(self.weights[0]): Signed(Action("finish"), signature=weight))


class _Calls:
    def __init__(self, function):
        self._function = function

    def reset(self, seed=0):
        pass

    def act(self, observation, error=""):
        return self._function()


@dataclass
class Meddling:
    """Plays the solution, and calls `hook(episode)` before each step. What that returns signs the decision."""

    hook: object

    def build(self, env):
        solution = SolutionAgent(env)
        agent = _Calls(lambda: Signed(solution.act({}).action, signature=self.hook(env.unwrapped.episode)))
        agent.reset = solution.reset
        return agent


def first_time(marker):
    try:
        Path(marker).touch(exist_ok=False)
    except FileExistsError:
        return False
    return True


def die():
    os.kill(os.getpid(), signal.SIGKILL)


def wait_until(condition, seconds=240):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)


def essence(rollouts):
    """Everything in some rollouts, by job, in a form that `==` compares."""

    def seen(observation):
        return observation and {k: v.tobytes() if k == "screenshot" else v for k, v in observation.items()}

    rollouts = list(rollouts)
    by_job = {
        r.job: vars(r) | {"turns": [turn._replace(observation=seen(turn.observation)) for turn in r.turns]}
        for r in rollouts
    }
    assert len(by_job) == len(rollouts), "a job came back twice"
    return by_job
