"""From the options of `serve` to the server's phones and tasks. The protocol lets a client choose neither."""

from collections.abc import Callable
from typing import Any

from phoneworld.envs.options import matching_ids, positive
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.errors import InputError
from phoneworld.evaluation.suites import load_suite
from phoneworld.registration import make
from phoneworld.web.mobileworld.phone import MobileWorldPhone
from phoneworld.web.mobileworld.tasks import MAX_LISTED, TaskList, split_problems

SCREEN = (1080, 2400)
"""That of MobileWorld's emulator. ClawGUI scales every point to it without asking."""
MAX_STEPS = 1000
"""Clients set their own step limits. This one bounds an episode's memory."""


def phones_and_tasks(
    app: str | None,
    options: dict[str, Any],
    split: str | None = None,
    seeds: int | None = None,
    suite: str | None = None,
) -> tuple[Callable[[], MobileWorldPhone], TaskList]:
    """Returns what makes a phone, and the tasks. `options` are those of `gym.make`."""
    if suite is not None and (split, seeds) != (None, None):
        raise InputError("a suite fixes its tasks and seeds, so it takes no --split or --seeds")
    chosen = None if suite is None else load_suite(suite, app)
    if chosen:
        tasks = matching_ids([entry.task for entry in chosen.tasks], options.get("task"))
        app, options = chosen.app, chosen.options.model_dump(exclude_none=True) | options | {"task": ",".join(tasks)}
    if "track" in options:
        raise InputError("MobileWorld's protocol carries neither a track's tools nor its scores")
    split = split or "all"
    env = make(app or "phone", **{"screen": SCREEN, "max_steps": MAX_STEPS, "split": split} | options).unwrapped
    assert isinstance(env, SimulatedEnv)
    if chosen:
        problems = [problem for problem in chosen.problems if problem.task in env.referee.templates]
    else:
        problems = split_problems(env, positive("--seeds", 1 if seeds is None else seeds, 1, MAX_LISTED))
    return lambda: MobileWorldPhone(env.with_options()), TaskList(env, problems, split)
