"""The first steps of a task's solution, played for a policy that never finds them by chance."""

from dataclasses import replace
from functools import partial
from typing import Any

import gymnasium as gym

from phoneworld.agents import Decision
from phoneworld.datasets.demonstrations import Demonstration, Unusable
from phoneworld.datasets.mix import Mix
from phoneworld.datasets.playing import Player
from phoneworld.datasets.rollouts import check_episode
from phoneworld.datasets.sampler import Start
from phoneworld.datasets.samples import make_samples
from phoneworld.dialects import Dialect
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.errors import InputError
from phoneworld.recording.writer import phone_env

ACTOR = "head start"


def plain_solution(
    env: gym.Env[Any, Any], start: Start, dialect: Dialect | None, thoughts: bool = True
) -> Demonstration:
    """Plays the whole solution in `env`, with no mistake or variety. Raises `Unusable` if it does not win."""
    if not isinstance(phone := phone_env(env), SimulatedEnv):
        raise InputError("a head start needs a simulated phone, since only that knows the solution")
    mix = Mix(mistakes=0, grounding=0, questions=0, thoughts=thoughts, variety=False)
    moves = Player(phone, phone, dialect, mix).demonstrate(start.task, start.seed, partial(check_episode, phone))
    return Demonstration(f"{start.task}-{start.seed}", "mock", start.task, moves)


def lead_in(env: gym.Env[Any, Any], start: Start, dialect: Dialect | None, thoughts: bool = True) -> list[Decision]:
    """The steps that lead to where the policy takes over. `env` must be reset afterwards.

    They are steps and not a bare snapshot, because the policy's prompt needs their history. Their replies are those of
    the training data, with the notes that carry a value from one screen to a later one.
    """
    opening = solution_opening(env, start, dialect, thoughts)
    return steps_of(opening, dialect) if opening else []


def solution_opening(
    env: gym.Env[Any, Any], start: Start, dialect: Dialect | None, thoughts: bool = True
) -> Demonstration | None:
    """The solution as far as the head start goes: at least one step, and never the last."""
    if not start.head_start:
        return None
    try:
        solution = plain_solution(env, start, dialect, thoughts)
    except Unusable:
        return None
    moves = list(solution.moves)
    steps = min(max(round(start.head_start * len(moves)), 1), len(moves) - 1)
    return replace(solution, moves=moves[:steps]) if steps else None


def steps_of(opening: Demonstration, dialect: Dialect | None) -> list[Decision]:
    replies = {sample.step: sample.reply for sample in make_samples(opening, dialect)} if dialect else {}
    return [Decision(m.action, reply=replies.get(at, m.reply), actor=ACTOR) for at, m in enumerate(opening.moves)]
