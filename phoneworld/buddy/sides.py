"""Where episodes are played: the mock side on simulated apps, and the real side through adb."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import gymnasium as gym

from phoneworld.adb_server.server import serve_phone
from phoneworld.agents import ModelOptions, ModelSpec
from phoneworld.agents.user_code import load_code
from phoneworld.android.private_adb import private_adb
from phoneworld.buddy.process_group import ProcessGroup
from phoneworld.buddy.recipe import POCKET, RealSettings, Recipe
from phoneworld.datasets.schedule import Place, check_names, places_of
from phoneworld.errors import InputError
from phoneworld.recording.writer import phone_env
from phoneworld.rollouts import EnvRecipe, Runner, open_runner
from phoneworld.verifiers.judge import RubricJudge


class Side(NamedTuple):
    name: str
    runner: Runner
    tasks: Sequence[str]


def mock_env(recipe: Recipe, split: str = "train", **options: Any) -> EnvRecipe:
    mock = recipe.mock
    own = {"task": ",".join(mock.tasks) or None, "screenshot": recipe.policy.model != POCKET}
    return EnvRecipe.of(mock.app, **own | mock.options | options | {"split": split})


def task_ids(env: EnvRecipe) -> list[str]:
    with closing(env()) as made:
        return phone_env(made).task_ids


@contextmanager
def simulated_phones(recipe: Recipe, split: str, count: int) -> Iterator[list[tuple[EnvRecipe, gym.Env[Any, Any]]]]:
    """The mock app with variation on, served to a private adb. Yields each `Device-v0` and the env behind it."""
    assert recipe.real is not None
    options: dict[str, Any] = recipe.real.options
    served = mock_env(recipe, split, variation=True, **{name: options[name] for name in {"screen"} & set(options)})
    shared = {name: served.options[name] for name in {"screenshot", "screen", "max_steps"} & set(served.options)}
    with ExitStack() as stack:
        port, phones = stack.enter_context(private_adb()), []
        for _ in range(count):
            env = stack.enter_context(closing(served()))
            env.reset(seed=0)
            phone = stack.enter_context(serve_phone(env))
            device = shared | options | phone.env_options | {"adb_port": port, "guard": False}
            phones.append((EnvRecipe.of("device", **device), env))
        yield phones


def real_phones(recipe: Recipe, split: str) -> list[EnvRecipe]:
    assert recipe.real is not None
    checkers = _checkers(recipe.real)
    shared: dict[str, Any] = {"screenshot": recipe.policy.model != POCKET, **recipe.real.options}
    phones = [shared | phone | ({"checker": checkers} if checkers else {}) for phone in recipe.real.phones]
    # A served phone has its own split.
    return [EnvRecipe.of("device", **phone | ({"split": split} if "tasks" in phone else {})) for phone in phones]


def _checkers(real: RealSettings) -> list[Any]:
    options = ModelOptions(real.judge_model, key_env=real.judge_key_env)
    judges = [RubricJudge(ModelSpec(real.judge, options).resolved())] if real.judge else []
    return [*map(load_code, filter(None, [real.checker])), *judges]


@contextmanager
def mock_side(recipe: Recipe, split: str = "train") -> Iterator[Side]:
    env, mock = mock_env(recipe, split), recipe.mock
    tasks = task_ids(env)
    threads = mock.threads or recipe.policy.live_episodes
    with open_runner(env, threads=threads, ray=mock.ray, workers=mock.workers) as runner:
        yield Side("mock", runner, tasks)


@contextmanager
def real_side(recipe: Recipe, processes: ProcessGroup, split: str = "train") -> Iterator[Side]:
    """Each process has its own phones."""
    assert recipe.real is not None
    with ExitStack() as stack:
        if recipe.real.simulated:
            served = stack.enter_context(simulated_phones(recipe, split, recipe.real.simulated))
            phones: Sequence[EnvRecipe] = [device for device, _ in served]
        else:
            phones = processes.share(real_phones(recipe, split))
        tasks = task_ids(phones[0])
        yield Side("real", stack.enter_context(open_runner(phones)), tasks)


def check_sides(recipe: Recipe, processes: ProcessGroup) -> None:
    """Finds a wrong app, task, option or file before any training is spent."""
    for split in dict.fromkeys(["train", recipe.evaluation.split]):
        task_ids(mock_env(recipe, split))
    with closing(mock_env(recipe)()) as mock:
        places = places_of(phone_env(mock))
    if recipe.real:
        if 0 < len(recipe.real.phones) < processes.size:
            raise InputError(
                f"{processes.size} processes need a phone each, and the recipe has {len(recipe.real.phones)}"
            )
        for split in dict.fromkeys(["train", *[recipe.evaluation.split] * bool(recipe.evaluation.real_episodes)]):
            with real_side(recipe, processes, split) as side:
                places = {task: Place(task.partition(".")[0], 0) for task in side.tasks} | places
    if recipe.grpo:
        check_names(recipe.grpo.weights, places)
    for source in [*recipe.sft.data, *(recipe.offline.data if recipe.offline else [])]:
        if not Path(source).exists():
            raise InputError("no such file or folder", source)
