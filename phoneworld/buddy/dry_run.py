"""`phoneworld train --dry-run`: checks a run's set-up and estimates its size, with no weights, GPU or output."""

import math
from pathlib import Path
from typing import Any, NamedTuple

import torch

from phoneworld.buddy.chat_format import ChatFormat
from phoneworld.buddy.gpu_memory import GIB, ModelShape, built_in_memory, verl_memory
from phoneworld.buddy.pocket.policy import Pocket
from phoneworld.buddy.recipe import POCKET, Data, Recipe
from phoneworld.buddy.run_folder import check_resumable, is_finished, pinned
from phoneworld.buddy.sides import check_sides, mock_env, real_side, task_ids
from phoneworld.buddy.step_sizes import StepSizes, measure_steps
from phoneworld.buddy.training import group_count
from phoneworld.buddy.verl.config import check_recipe
from phoneworld.buddy.verl.controller import Controller
from phoneworld.buddy.verl.machine import check_gpus, check_packages
from phoneworld.buddy.vlm_loading import load_config
from phoneworld.datasets.layouts import ROWS_FILE


class Work(NamedTuple):
    """A stage's size. `steps` and `tokens` run from episodes as short as their solutions to ones that hit the limit."""

    updates: int
    mock_episodes: int
    real_episodes: int
    steps: tuple[int, int]
    tokens: tuple[int, int]
    finished: bool


def dry_run(recipe: Recipe, out: Path | None, on_verl: bool) -> dict[str, Any]:
    """Raises `InputError` for a fault of the recipe, as the run would. What only the machine lacks is in `problems`."""
    if on_verl:
        check_recipe(recipe)
    if out:
        check_resumable(out, recipe := pinned(out, recipe))
    check_sides(recipe, Controller())
    chat = None if recipe.policy.model == POCKET else ChatFormat.load(recipe.policy)
    sizes = measure_steps(recipe, chat)
    report: dict[str, Any] = {
        "engine": "verl" if on_verl else "built-in",
        "policy": recipe.policy.model,
        "problems": [],
        "warnings": [],
        "episodes": {
            "tasks": sizes.tasks,
            "solutions_played": len(sizes.solutions),
            "solution_steps": round(sizes.mean("steps"), 1),
            "step_limit": round(sizes.mean("step_limit"), 1),
        },
    }
    stages = _stages(recipe, out, sizes, chat, report["warnings"])
    report["stages"] = {name: work._asdict() for name, work in stages.items()}
    if chat:
        _add_tokens(report, recipe, sizes, chat.dialect.window, on_verl)
        _add_memory(report, recipe, sizes, on_verl)
    return report


def _stages(
    recipe: Recipe, out: Path | None, sizes: StepSizes, chat: ChatFormat | None, warnings: list[str]
) -> dict[str, Work]:
    def work(stage: str, updates: int, mock: int = 0, real: int = 0, samples: int = 0) -> Work:
        least, most = (samples + round((mock + real) * sizes.mean(name)) for name in ("steps", "step_limit"))
        each = sizes.mean("prompts") + sizes.mean("replies")
        finished = bool(out and is_finished(out, stage))
        return Work(updates, mock, real, (least, most), (round(least * each), round(most * each)), finished)

    sft, shown = recipe.sft, _demonstrated_steps(recipe.sft, sizes, chat, warnings)
    stages = {"sft": work("sft", sft.epochs * math.ceil(shown / sft.batch_size), samples=sft.epochs * shown)}
    for stage in recipe.stages:
        if stage == "offline" and (offline := recipe.offline):
            groups = min(offline.groups, _demonstrated_steps(offline, sizes, chat, warnings) or offline.groups)
            stages[stage] = work(stage, offline.updates, samples=offline.updates * groups * offline.group_size)
        elif stage != "sft" and (grpo := recipe.grpo):
            share = 1.0 if stage == "real" else grpo.real_share
            # One update with all the groups rounds as the whole stage does.
            mock, real = (group_count(0, grpo.updates * grpo.groups, share, side) for side in ("mock", "real"))
            stages[stage] = work(stage, grpo.updates, mock * grpo.group_size, real * grpo.group_size)
    scored, rounds, real_tasks = recipe.evaluation, len(recipe.stages), 0
    if scored.real_episodes:
        with real_side(recipe, Controller(), scored.split) as side:
            real_tasks = len(side.tasks)
    mock = rounds * scored.mock_episodes * len(task_ids(mock_env(recipe, scored.split)))
    return stages | {"evaluation": work("evaluation", 0, mock, rounds * scored.real_episodes * real_tasks)}


def _demonstrated_steps(data: Data, sizes: StepSizes, chat: ChatFormat | None, warnings: list[str]) -> int:
    steps = round((data.mock_episodes + data.real_episodes) * sizes.tasks * sizes.mean("steps"))
    for folder in map(Path, data.data):
        if (folder / ROWS_FILE).is_file():
            steps += len((chat or Pocket()).stored_examples(folder))
        else:
            warnings.append(f"the recordings in {folder} were neither read nor counted; `phoneworld collect` does both")
    return steps


def _add_tokens(report: dict[str, Any], recipe: Recipe, sizes: StepSizes, window: int, on_verl: bool) -> None:
    solutions, room = [solution for solution in sizes.solutions if solution.prompts], recipe.policy.max_reply_tokens
    limit = recipe.verl.max_prompt_tokens if on_verl else _context(recipe)
    setting = "verl.max_prompt_tokens" if on_verl else "the model's context"
    report["tokens"] = tokens = {
        "screenshot": sizes.image_tokens,
        "mean_prompt": round(sizes.mean("prompts")),
        "longest_prompt": max(max(solution.prompts) for solution in solutions),
        "prompt_at_step_limit": max(solution.prompt_at_limit(window) for solution in solutions),
        "prompt_limit": limit,
        "mean_reply": round(sizes.mean("replies")),
        "longest_reply": max(max(solution.replies) for solution in solutions),
        "reply_limit": room,
        "solutions_that_overflow": sum(max(solution.prompts) > limit for solution in solutions),
        "solutions_cut_off": sum(max(solution.replies) > room for solution in solutions),
    }
    cure = "lower policy.dialect.max_pixels, screenshots or window" + f", or raise {setting}" * on_verl
    if count := tokens["solutions_that_overflow"]:
        report["problems"].append(f"{count} of {len(solutions)} solutions outgrow {setting}, {limit:,}; {cure}")
    elif tokens["prompt_at_step_limit"] > limit:
        report["warnings"].append(f"an episode that runs to its step limit may outgrow {setting}, {limit:,}; {cure}")
    if count := tokens["solutions_cut_off"]:
        report["problems"].append(f"{count} of {len(solutions)} solutions have a reply over policy.max_reply_tokens")


def _context(recipe: Recipe) -> int:
    return int(getattr(load_config(recipe.policy).get_text_config(), "max_position_embeddings", None) or 10**9)


def _add_memory(report: dict[str, Any], recipe: Recipe, sizes: StepSizes, on_verl: bool) -> None:
    shape, tokens, gpus = ModelShape(recipe), report["tokens"], max(torch.cuda.device_count(), 1)
    dialect = recipe.policy.make_dialect()
    shown = dialect.screenshots if dialect.history == "chat" else 1
    image_share = min(shown * sizes.image_tokens / sizes.mean("prompts"), 1)
    if on_verl:
        (problems, warnings), (missing, gpus) = check_packages(recipe), check_gpus(recipe)
        report["problems"] += problems + missing
        report["warnings"] += warnings
        memory = verl_memory(recipe, shape, gpus, image_share)
    else:
        longest = min(tokens["prompt_at_step_limit"], tokens["prompt_limit"]) + tokens["reply_limit"]
        memory = built_in_memory(recipe, shape, gpus, longest, image_share)
        report["warnings"] += [f"this counts on `accelerate launch --num_processes {gpus}`"] * (gpus > 1)
        report["warnings"] += ["this machine has no GPU, so the run would use its CPU"] * (
            not torch.cuda.device_count()
        )
    cards = [torch.cuda.get_device_properties(at).total_memory for at in range(torch.cuda.device_count())]
    if cards and memory.needed > min(cards):
        smaller = "verl.tokens_per_gpu" if on_verl else "policy.micro_batch"
        cure = f"try policy.gradient_checkpointing, a lower {smaller}, LoRA or more GPUs"
        report["warnings"].append(f"this machine's GPUs, of {min(cards) / GIB:.0f} GiB, look too small; {cure}")
    report["memory"] = {"gpus": gpus, "parameters": shape.parameters, "trained": shape.trained} | {
        f"{name}_gib": round(size / GIB, 1) for name, size in memory._asdict().items()
    }
