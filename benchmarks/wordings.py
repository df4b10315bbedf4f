"""Counts the different instructions that each built-in template gives in 100 seeds.

python benchmarks/wordings.py --locale en
"""

import argparse
from statistics import median

from phoneworld.catalog import TRACKS
from phoneworld.envs.simulated import SimulatedEnv

SEEDS, WANTED = 100, 40


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--locale", default="zh")
    locale = parser.parse_args().locale
    counts: dict[str, dict[str, int]] = {"as asked": {}, "plain": {}}
    for track in (None, *TRACKS):
        referee = SimulatedEnv(track=track, locale=locale, screenshot=False).referee
        for id in referee.task_ids:
            drawn = [(referee.begin(id, seed).instruction, referee.instruction) for seed in range(SEEDS)]
            for own, texts in zip(counts.values(), zip(*drawn, strict=True), strict=True):
                own[id] = len(set(texts))
    for name, own in counts.items():
        fewest, short = min(own, key=own.__getitem__), sum(count < WANTED for count in own.values())
        print(f"{name}: least {own[fewest]} ({fewest}), median {median(own.values()):g}, {short} under {WANTED}")


if __name__ == "__main__":
    main()
