"""The pocket recipe over three training seeds, and its mixed branch with less of the sampler.

Run: python benchmarks/pocket.py [FOLDER]. Runs that FOLDER already holds are not trained again.
"""

import sys
from pathlib import Path
from statistics import fmean
from typing import Any

import torch

from phoneworld.buddy.recipe import load_recipe
from phoneworld.buddy.training import train

SEEDS = (0, 1, 2)
MIXED = 'grpo.branches=["mixed"]'
VARIANTS = {
    "default": [],
    "uniform": [MIXED, "grpo.sampler=uniform"],
    "no-hints": [MIXED, "grpo.hints=false"],
}


def row(name: str, runs: list[dict[str, Any]]) -> str:
    mock, real = ([100 * run[side]["success_rate"] for run in runs] for side in ("mock", "real"))
    tasks = [
        100 * fmean(run["mock"]["tasks"][task]["success_rate"] for run in runs) for task in runs[0]["mock"]["tasks"]
    ]
    wasted = "" if runs[0]["no_signal"] is None else f"{100 * fmean(run['no_signal'] for run in runs):.0f}"
    cells = [name, f"{fmean(mock):.1f}", ", ".join(f"{each:.0f}" for each in mock), f"{fmean(real):.1f}", wasted]
    return f"| {' | '.join([*cells, *(f'{each:.0f}' for each in tasks)])} |"


def main() -> None:
    torch.set_num_threads(1)
    folder = Path(sys.argv[1] if sys.argv[1:] else "runs/pocket-seeds")
    header = ["Checkpoint", "Mock", "By seed", "Simulated real", "No signal", *sorted(load_recipe("pocket").mock.tasks)]
    print(f"| {' | '.join(header)} |\n{'| --- ' * len(header)}|")
    for variant, changes in VARIANTS.items():
        results = [train(load_recipe("pocket", [f"seed={n}", *changes]), folder / f"{variant}-{n}") for n in SEEDS]
        runs = [result["checkpoints"] for result in results if result]
        for stage in ["mixed"] if changes else runs[0]:
            print(row(f"{stage}, {variant}", [run[stage] for run in runs]), flush=True)


if __name__ == "__main__":
    main()
