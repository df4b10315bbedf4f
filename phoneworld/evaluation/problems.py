"""What an evaluation plays: tasks, each at a seed."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from phoneworld.envs.env import MAX_SEED
from phoneworld.envs.options import positive

MAX_EPISODES = 1_000_000


class Problem(NamedTuple):
    """One thing to evaluate: a task's id and the seed to set it at."""

    task: str
    seed: int
    group: str = ""
    """A suite's own heading, such as cross-app."""


def draw_problems(task_ids: Sequence[str], count: int | None = None, first_seed: int = 0) -> list[Problem]:
    """Goes round the tasks, once by default, with a new seed each time. A longer list starts with the shorter one.

    The order is shuffled, so that a short run is no sample of the first app alone.
    """
    count = positive("episodes", len(task_ids) if count is None else count, 1, MAX_EPISODES)
    positive("seed", first_seed, 0, MAX_SEED - count)
    order = sorted(task_ids, key=lambda task: Random(f"{task} {first_seed}").random())
    return [Problem(order[number % len(order)], first_seed + number) for number in range(count)]
