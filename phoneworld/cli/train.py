"""`phoneworld train`: the PhoneBuddy recipe."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer
from rich.progress import MofNCompleteColumn, Progress, TaskID, TextColumn
from rich.table import Table

from phoneworld.cli.output import JsonFlag, console, errors, print_json
from phoneworld.cli.stopping import resumable
from phoneworld.errors import import_extra

NEEDED = ("torch", "accelerate", "safetensors", "tensorboard", "matplotlib")
SHOWN = ("loss", "mock/success", "real/success", "matched")


def command(
    out: Annotated[Path, typer.Option(help="The run's folder. The same command resumes it.")],
    recipe: Annotated[
        str, typer.Option(help="A TOML file, or pocket, smolvlm, qwen3.5-0.8b or qwen3.5-4b.")
    ] = "pocket",
    changes: Annotated[
        list[str] | None, typer.Option("--set", help="Changes one setting, as in grpo.updates=10. Repeat it for more.")
    ] = None,
    seed: Annotated[int | None, typer.Option(help="Replaces the recipe's seed.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Train an agent: SFT, then GRPO on real and on mixed rollouts, then compare the checkpoints."""
    from phoneworld.buddy.recipe import POCKET, load_recipe
    from phoneworld.buddy.table import table_notes, table_rows

    settings = load_recipe(recipe, [*(changes or []), *([] if seed is None else [f"seed={seed}"])])
    torch, *_ = [import_extra(module, "train") for module in NEEDED]
    from phoneworld.buddy.training import train

    if settings.policy.model == POCKET and "OMP_NUM_THREADS" not in os.environ:
        # Its tensors are so small that more threads only spin.
        torch.set_num_threads(1)
    with resumable(), _progress() as on_progress:
        comparison = train(settings, out, on_progress)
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
