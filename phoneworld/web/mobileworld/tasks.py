"""The tasks on offer. The protocol sends only a name, so a name holds the seed too: `meituan.order_dish@7`."""

import re
import threading
from collections.abc import Sequence
from typing import Any

from phoneworld.envs.env import MAX_SEED
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.errors import InputError
from phoneworld.evaluation.problems import Problem
from phoneworld.integrations.row_episode import FIRST_TRAINING_SEED
from phoneworld.spelling import nearest
from phoneworld.tasks.engine.plan import Open
from phoneworld.tasks.engine.task import Template

MAX_LISTED = 100_000
SEEDS = {
    "train": range(FIRST_TRAINING_SEED, MAX_SEED + 1),
    "test": range(FIRST_TRAINING_SEED),
    "all": range(MAX_SEED + 1),
}


def task_name(problem: Problem) -> str:
    return f"{problem.task}@{problem.seed}"


def split_problems(env: SimulatedEnv, seeds: int) -> list[Problem]:
    """Each task at the first `seeds` seeds of its own split.

    Infeasible twins are left out: MobileWorld's runner never tells the server that an agent gave up.
    """
    templates = [template for id in env.task_ids if not (template := env.referee.templates[id]).twin]
    if len(templates) * seeds > MAX_LISTED:
        raise InputError(f"{len(templates)} tasks at {seeds} seeds are more than the {MAX_LISTED} that can be listed")
    return [Problem(it.id, SEEDS[it.split][number]) for number in range(seeds) for it in templates]


class TaskList:
    """Lists `problems`, and also takes any other name whose task `env` has and whose seed `split` allows."""

    def __init__(self, env: SimulatedEnv, problems: Sequence[Problem], split: str = "all") -> None:
        """`env` is its own, for drawing the tasks that clients ask about."""
        self._env, self._lock, self._split = env, threading.Lock(), split
        self._templates = env.referee.templates
        self._apps: dict[str, list[str]] = {}
        self.problems = list(problems)
        self._first_seeds = {problem.task: problem.seed for problem in reversed(problems)}
        self._groups = {problem.task: problem.group for problem in problems if problem.group}

    def find(self, name: str) -> Problem:
        """A name without a seed stands for the task at its first seed."""
        task, digits = parts.groups() if (parts := re.fullmatch(r"(.*)@([0-9]{1,19})", name)) else (name, None)
        if task not in self._templates:
            near = nearest(task, self._templates)
            where = f" in the {self._split} split" * (self._split != "all")
            advice = f"did you mean {near!r}?" if near else "GET /task/list gives the names"
            raise InputError(f"this server has no task {task[:100]!r}{where}; {advice}")
        first = self._first_seeds.get(task, SEEDS[self._templates[task].split][0])
        seed, allowed = first if digits is None else int(digits), SEEDS[self._split]
        if seed not in allowed:
            raise InputError(f"with --split {self._split}, seeds go from {allowed.start} to {allowed.stop - 1}")
        return Problem(task, seed)

    def goal(self, problem: Problem) -> str:
        with self._lock:
            self._env.begin(problem.seed, {"task": problem.task})
            return self._env.episode.instruction

    def level(self, problem: Problem) -> int:
        return self._templates[problem.task].level

    def metadata(self, problem: Problem) -> dict[str, Any]:
        template = self._templates[problem.task]
        tags = [
            template.split,
            f"level-{template.level}",
            self._groups.get(problem.task),
            template.twin and "infeasible",
        ]
        if problem.task not in self._apps:
            self._apps[problem.task] = self._apps_of(template)
        return {"name": task_name(problem), "tags": list(filter(None, tags)), "apps": self._apps[problem.task]}

    def _apps_of(self, template: Template) -> list[str]:
        """A cross-app template belongs to no app, and only its solution says which it uses."""
        apps = [template.app]
        if template.id not in template.app.templates:
            with self._lock:
                self._env.begin(0, {"task": template.id})
                apps = [move.app for move in self._env.referee.task.solution if isinstance(move, Open)] or apps
        return list(dict.fromkeys(app.id for app in apps))
