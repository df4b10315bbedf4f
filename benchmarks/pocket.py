"""The pocket recipe over three training seeds. Run: python benchmarks/pocket.py [FOLDER]

Seeds that FOLDER already holds are not trained again.
"""

import sys
from pathlib import Path
from statistics import fmean

import torch

from phoneworld.buddy.recipe import load_recipe
from phoneworld.buddy.training import train

SEEDS = (0, 1, 2)
STAGES = ("sft", "real", "mixed")


def row(name: object, percents: list[float]) -> None:
    sft, real, mixed = percents
    print(f"| {name} | {sft:.1f} | {real:.1f} | {mixed:.1f} | {real - sft:+.1f} | {mixed - sft:+.1f} |")


def main() -> None:
    torch.set_num_threads(1)
    folder = Path(sys.argv[1] if sys.argv[1:] else "runs/pocket-seeds")
    results = [train(load_recipe("pocket", [f"seed={seed}"]), folder / str(seed)) for seed in SEEDS]
    runs = [result["checkpoints"] for result in results if result]
    for side in ("mock", "real"):
        print(f"\n| On {side} | sft | real | mixed | real - sft | mixed - sft |\n{'| --- ' * 6}|")
        for seed, run in zip(SEEDS, runs, strict=True):
            row(f"Seed {seed}", [100 * run[stage][side]["success_rate"] for stage in STAGES])
        row("Mean", [100 * fmean(run[stage][side]["success_rate"] for run in runs) for stage in STAGES])
        for task in runs[0]["sft"][side]["tasks"]:
            row(
                task, [100 * fmean(run[stage][side]["tasks"][task]["success_rate"] for run in runs) for stage in STAGES]
            )


if __name__ == "__main__":
    main()
