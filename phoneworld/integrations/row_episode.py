"""Trainers of language models read a data set, and score whole episodes. Here a row names a task and a seed."""

from collections.abc import Mapping
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any

import gymnasium as gym
from filelock import FileLock

from phoneworld.agents import AgentSpec, Decision
from phoneworld.datasets.head_start import lead_in
from phoneworld.datasets.sampler import Outcome, Start, TaskSampler
from phoneworld.datasets.schedule import places_of
from phoneworld.dialects import Dialect, get_dialect
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.errors import InputError
from phoneworld.evaluation.problems import Problem
from phoneworld.evaluation.runs import read_results
from phoneworld.evaluation.task_facts import task_facts
from phoneworld.recording.writer import phone_env
from phoneworld.storage.files import beside, writing
from phoneworld.wrappers import TextActions

FIRST_TRAINING_SEED = 1_000_000
"""Evaluation and its suites use the seeds below."""


def episode_rows(
    env: gym.Env[Any, Any],
    count: int,
    first_seed: int = FIRST_TRAINING_SEED,
    weights: Mapping[str, float] | None = None,
    dialect: Dialect | str | None = None,
    outcomes: str | PathLike[str] | None = None,
) -> list[dict[str, Any]]:
    """Returns `count` data set rows for a trainer, each with a `task` of `env`, a `seed` and an empty `prompt`.

    The tasks are spread evenly over apps and levels and shuffled, as `collect` does, and the seeds count up from
    `first_seed`. `weights` tilts the spread, as in `{"cross": 2, "level1": 0}`. Tasks that `dialect` cannot express are
    left out. The episode supplies the real prompt.

    `outcomes` is the file to which an adapter adds each episode that it scores; it need not exist yet. The rows then
    favour the tasks whose rewards have differed, take new seeds, and have a `head_start`. Use them only for training.
    """
    phone, past = phone_env(env), [] if outcomes is None else list(read_results(Path(outcomes), Outcome))
    first_seed = max([first_seed, *(outcome.seed + 1 for outcome in past)])
    dialect = env.dialect if dialect is None and isinstance(env, TextActions) else dialect
    speaker = AgentSpec("solution", get_dialect(dialect) if isinstance(dialect, str) else dialect)
    playable = cache(lambda task: not task_facts(phone, Problem(task, first_seed), speaker).inexpressible)
    sampler = TaskSampler(places_of(phone), first_seed, weights, playable, isinstance(phone, SimulatedEnv))
    sampler.report(past)
    columns = ("task", "seed") if outcomes is None else Start._fields
    return [
        {"prompt": [{"role": "user", "content": ""}], **dict(zip(columns, sampler.draw(), strict=False))}
        for _ in range(count)
    ]


class RowEpisode:
    """The episode that a row names, with its return."""

    def __init__(self, env: gym.Env[Any, Any], row: Mapping[str, Any], dialect: Dialect | None = None) -> None:
        """`dialect` words the `lead_in`. By default it is that of `TextActions`, if `env` is one."""
        if row.get("seed") is None:
            raise InputError('each row needs a "seed", or the rollouts of one group would get different tasks')
        self._env, self._head_start = env, _share(row.get("head_start") or 0)
        self.observation, self.info = env.reset(seed=row["seed"], options={"task": row.get("task")})
        self.lead_in: list[Decision] = []
        """The steps of the row's head start. An adapter plays them first, and keeps them out of the loss."""
        if self._head_start:
            dialect = env.dialect if dialect is None and isinstance(env, TextActions) else dialect
            self.lead_in = lead_in(env, Start(self.info["task"], self.info["seed"], self._head_start), dialect)
            self.observation, self.info = env.reset(seed=row["seed"], options={"task": row.get("task")})
        self.done = False
        self.steps = 0
        self._paid = 0.0

    def step(self, action: Any) -> None:
        self.observation, reward, terminated, truncated, self.info = self._env.step(action)
        self.done = terminated or truncated
        self.steps += 1
        self._paid += float(reward)

    @property
    def score(self) -> float:
        """An episode that is given up is settled as the step limit would, so stopping never pays like finishing."""
        if self.done:
            return self._paid
        return 0.0 if self.info["side_effects"] else self._paid / 2

    @property
    def metrics(self) -> dict[str, float]:
        return {key: float(self.info[key]) for key in ("success", "progress", "side_effects")} | {"steps": self.steps}

    def record(self, outcomes: str | PathLike[str]) -> None:
        """Adds the episode to the file that `episode_rows` reads. Many processes may share the file."""
        told = {name: self.info[name] for name in ("task", "seed", "success")}
        outcome = Outcome(**told, head_start=self._head_start if self.lead_in else 0, reward=self.score)
        with writing(file := Path(outcomes)):
            file.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(beside(file, "lock")), file.open("a", encoding="utf-8") as lines:
                lines.write(outcome.model_dump_json() + "\n")


def _share(value: Any) -> float:
    try:
        if 0 <= value < 1:
            return float(value)
    except TypeError:
        pass
    raise InputError(f"a row's head_start is a share from 0 to below 1, not {value!r:.40}")
