"""`phoneworld train`: the PhoneBuddy recipe."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, Literal

import typer
from rich.progress import MofNCompleteColumn, Progress, TaskID, TextColumn
from rich.table import Table

from phoneworld.cli.output import JsonFlag, console, errors, print_json
from phoneworld.cli.stopping import resumable
from phoneworld.errors import InputError, import_extra

NEEDED = ("torch", "accelerate", "safetensors", "tensorboard", "matplotlib")
SHOWN = ("loss", "mock/success", "real/success", "matched")
ESTIMATES = (
    (
        "episodes",
        "Episodes: {solution_steps} steps as solved and {step_limit} at the step limit, "
        "on {solutions_played} of the mock side's {tasks} tasks.",
    ),
    (
        "tokens",
        "Prompts: {mean_prompt:,} tokens on average, {screenshot:,} for a screenshot. The longest has "
        "{longest_prompt:,}, or about {prompt_at_step_limit:,} at the step limit, of {prompt_limit:,} allowed.",
    ),
    (
        "tokens",
        "Replies: {mean_reply:,} tokens on average. The longest has {longest_reply:,}, of {reply_limit:,} allowed.",
    ),
    (
        "memory",
        "GPUs: {gpus}, with about {needed_gib} GiB each. Training takes {weights_gib} for weights and the optimiser, "
        "and {activations_gib} for activations. Of the parameters, {trained:,} train; the model has {parameters:,}.",
    ),
)


def command(
    out: Annotated[
        Path | None, typer.Option(help="The run's folder. The same command resumes it. Only --dry-run needs none.")
    ] = None,
    recipe: Annotated[
        str, typer.Option(help="A TOML file, or pocket, pocket-phone, smolvlm, qwen3.5-0.8b or qwen3.5-4b.")
    ] = "pocket",
    changes: Annotated[
        list[str] | None, typer.Option("--set", help="Changes one setting, as in grpo.updates=10. Repeat it for more.")
    ] = None,
    seed: Annotated[int | None, typer.Option(help="Replaces the recipe's seed.")] = None,
    engine: Annotated[
        Literal["built-in", "verl"],
        typer.Option(help="What holds the weights: this process, or verl's FSDP workers and inference servers."),
    ] = "built-in",
    dry_run: Annotated[
        bool,
        typer.Option("--dry-run", help="Check the set-up and estimate rollouts, tokens and GPU memory. No training."),
    ] = False,
    as_json: JsonFlag = False,
) -> None:
    """Train an agent: SFT, then GRPO on real and on mixed rollouts, then compare the checkpoints."""
    from phoneworld.buddy.recipe import POCKET, load_recipe
    from phoneworld.buddy.table import table_notes, table_rows

    settings = load_recipe(recipe, [*(changes or []), *([] if seed is None else [f"seed={seed}"])])
    if engine != "verl" and any(
        change.partition(".")[0].partition("=")[0].strip() == "verl" for change in changes or ()
    ):
        raise InputError("the verl table has no effect without --engine verl", "--set")
    torch, *_ = [import_extra(module, "train") for module in NEEDED]
    if dry_run:
        from phoneworld.buddy import dry_run as checks

        _show_dry_run(checks.dry_run(settings, out, engine == "verl"), as_json)
        return
    if out is None:
        raise InputError("name the run's folder with --out")
    if settings.policy.model == POCKET and "OMP_NUM_THREADS" not in os.environ:
        # Its tensors are so small that more threads only spin.
        torch.set_num_threads(1)
    with resumable(), _progress() as on_progress:
        comparison = _trainer(engine)(settings, out, on_progress)
    if comparison is None:
        return
    if as_json:
        print_json({"out": str(out), **comparison})
        return
    header, *rows = table_rows(comparison)
    table = Table(*header, box=None)
    for row in rows:
        table.add_row(*row)
    console.print(table)
    console.print("\n".join([*table_notes(comparison), f"Checkpoints, logs and comparison.png: {out}"]))


def _trainer(engine: str) -> Callable[..., dict[str, Any] | None]:
    if engine == "verl":
        import_extra("ray", "ray")
        from phoneworld.buddy.verl.engine import train_on_verl

        return train_on_verl
    from phoneworld.buddy.training import train

    return train


def _show_dry_run(report: dict[str, Any], as_json: bool) -> None:
    """Exits with 1 if there is a problem."""
    if as_json:
        print_json(report)
    else:
        table = Table("Stage", "Updates", "Mock episodes", "Real episodes", "Steps", box=None)
        if "tokens" in report:
            table.add_column("Million tokens")
        for name, work in report["stages"].items():
            counts = [f"{work[key]:,}" if work[key] else "" for key in ("updates", "mock_episodes", "real_episodes")]
            spans = [[f"{count:,}" for count in work["steps"]], [f"{count / 1e6:,.1f}" for count in work["tokens"]]]
            shown = [" to ".join(dict.fromkeys(span)) for span in spans[: 1 + ("tokens" in report)]]
            table.add_row(name + " (done)" * work["finished"], *counts, *shown)
        console.print(table)
        console.print("\n".join(line.format(**report[part]) for part, line in ESTIMATES if part in report))
        for kind, style in (("warning", "yellow"), ("problem", "red")):
            for line in report[f"{kind}s"]:
                console.print(f"{kind}: {line}", style=style)
        if not report["problems"]:
            console.print("No problem was found. Nothing was trained or written.")
    if report["problems"]:
        raise typer.Exit(1)


@contextmanager
def _progress() -> Iterator[Callable[[str, int, int, dict[str, float]], None]]:
    """A bar for each stage, with its latest figures. It shows only on a terminal."""
    columns = (*Progress.get_default_columns(), MofNCompleteColumn(), TextColumn("{task.fields[figures]}"))
    bars: dict[str, TaskID] = {}
    with Progress(*columns, console=errors, transient=True, disable=not errors.is_terminal) as progress:

        def show(stage: str, done: int, total: int, metrics: dict[str, float]) -> None:
            if stage not in bars:
                bars[stage] = progress.add_task(stage, figures="")
            shown = [name for name in SHOWN if name in metrics]
            figures = "  ".join(f"{name} {metrics[name]:.2f}" for name in shown)
            progress.update(bars[stage], completed=done, total=total, figures=figures)

        yield show
