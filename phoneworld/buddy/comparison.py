"""Plays every checkpoint on the same held-out seeds, and writes the table and the plot."""

from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, Field, RootModel

from phoneworld.buddy.actor import Actor
from phoneworld.buddy.engine import Engine
from phoneworld.buddy.groups import scored
from phoneworld.buddy.plot import draw_comparison
from phoneworld.buddy.policy import Policy
from phoneworld.buddy.process_group import ProcessGroup
from phoneworld.buddy.recipe import Recipe
from phoneworld.buddy.run_folder import scores_file
from phoneworld.buddy.sides import Side, mock_side, real_side
from phoneworld.buddy.stage_log import OnProgress, read_log
from phoneworld.buddy.table import markdown_table
from phoneworld.errors import InputError
from phoneworld.evaluation.problems import draw_problems
from phoneworld.intervals import wilson_interval
from phoneworld.rollouts import Job
from phoneworld.storage.files import read_json, validate, write_json
from phoneworld.storage.outputs import json_bytes, replace_files

Share = Annotated[float, Field(ge=0, le=1)]


class _Rate(BaseModel):
    episodes: int
    success_rate: Share | None
    interval: list[Share] = Field(min_length=2, max_length=2)


class _SideScores(_Rate):
    dropped: int
    tasks: dict[str, _Rate]


def compare(recipe: Recipe, out: Path, engine: Engine, on_progress: OnProgress) -> dict[str, Any] | None:
    settings, processes = recipe.evaluation, engine.processes
    waiting = [stage for stage in recipe.stages if not scores_file(out, stage).exists()]
    processes.barrier()
    with ExitStack() as stack:
        sides = []
        if waiting and settings.mock_episodes:
            sides.append((stack.enter_context(mock_side(recipe, settings.split)), settings.mock_episodes))
        if waiting and settings.real_episodes:
            sides.append((stack.enter_context(real_side(recipe, processes, settings.split)), settings.real_episodes))
        for stage in waiting:
            scores = {}
            if sides:
                with engine.policy(out / stage) as policy:
                    scores = _evaluate(recipe, stage, policy, sides, processes, on_progress)
            if processes.is_main:
                write_json(scores_file(out, stage), scores)
    if not processes.is_main:
        return None
    logs = {stage: read_log(out, stage) for stage in recipe.stages}
    comparison = {
        "policy": recipe.policy.model,
        "seed": recipe.seed,
        "split": settings.split,
        "simulated_real_side": recipe.simulated_real_side,
        "checkpoints": {
            stage: {"folder": str(out / stage), "rl_episodes": _played(log), "no_signal": _no_signal(log)}
            | _read_scores(out, stage, recipe)
            for stage, log in logs.items()
        },
    }
    reports = {
        "comparison.json": json_bytes(comparison),
        "comparison.md": markdown_table(comparison).encode(errors="backslashreplace"),
        "comparison.png": draw_comparison(comparison, logs),
    }
    replace_files(out, reports, set_aside=True)
    return comparison


def _read_scores(out: Path, stage: str, recipe: Recipe) -> dict[str, Any]:
    file, counts = scores_file(out, stage), recipe.evaluation
    try:
        scores = validate(RootModel[dict[str, _SideScores]], read_json(file), file).root
        sides = ["mock"] * bool(counts.mock_episodes) + ["real"] * bool(counts.real_episodes)
        if sorted(scores) != sides:
            raise InputError("it scores other sides than the recipe does")
    except InputError as error:
        raise InputError(f"{error.reason}; delete it to have it measured again", file) from None
    return {side: scores[side].model_dump() for side in sides}


def _played(log: Sequence[dict[str, float]]) -> dict[str, int]:
    counts = {side: sum(line.get(f"{side}/episodes", 0) for line in log) for side in ("mock", "real")}
    counts["dropped"] = sum(value for line in log for name, value in line.items() if name.endswith("/dropped"))
    return {name: int(count) for name, count in counts.items()}


def _no_signal(log: Sequence[dict[str, float]]) -> float | None:
    """The share of all the stage's online groups whose rewards were equal."""
    counts = [
        (line[f"{side}/groups"], line[f"{side}/no_signal"])
        for line in log
        for side in ("mock", "real")
        if {f"{side}/groups", f"{side}/no_signal"} <= line.keys()
    ]
    groups = sum(count for count, _ in counts)
    return sum(count * share for count, share in counts) / groups if groups else None


def _evaluate(
    recipe: Recipe,
    stage: str,
    policy: Policy,
    sides: Sequence[tuple[Side, int]],
    processes: ProcessGroup,
    on_progress: OnProgress,
) -> dict[str, Any]:
    """With the likeliest action at each step, on the problems that `phoneworld eval` draws."""
    actor = Actor(recipe.policy, policy, temperature=0)
    scores = {}
    for side, episodes in sides:
        problems = draw_problems(side.tasks, episodes * len(side.tasks), recipe.evaluation.first_seed)
        jobs, results = processes.share([Job(task, seed) for task, seed, _ in problems]), []
        for done, rollout in enumerate(side.runner.run(actor, jobs), 1):
            results += [(each.task, each.verdict.success) for each in scored([rollout])]
            if processes.is_main:
                on_progress(f"{stage} on {side.name}", done, len(jobs), {})
        everyone = processes.gather(results)
        by_task = {task: _rate([won for played, won in everyone if played == task]) for task in sorted(side.tasks)}
        overall = _rate([won for _, won in everyone])
        scores[side.name] = overall | {"dropped": len(problems) - len(everyone), "tasks": by_task}
    return scores


def _rate(wins: Sequence[bool]) -> dict[str, Any]:
    return {
        "episodes": len(wins),
        "success_rate": sum(wins) / len(wins) if wins else None,
        "interval": wilson_interval(sum(wins), len(wins)),
    }
