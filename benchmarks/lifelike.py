"""Plays every template's solution on a plain, a varied and a lifelike phone, and compares the steps.

    python benchmarks/lifelike.py --first-seed 3000
    python benchmarks/lifelike.py meituan out/app --seeds 10

Each template is played at its own seeds, in Chinese and English by turns. It exits with 1 if a solution loses.
"""

import argparse
from collections import Counter
from statistics import mean
from typing import NamedTuple

from phoneworld.catalog import TRACKS, app_sources
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.language import LOCALES

PHONES = {"plain": {}, "variation": {"variation": True}, "lifelike": {"lifelike": True}}


class Run(NamedTuple):
    won: bool
    steps: int
    limit: int
    scrolls: bool | None
    """None on a track, where a solution may use tools and no screen."""
    met: Counter[str]
    """The steps that were taken on each disturbance's screen."""


def play(env: SimulatedEnv, task: str, seed: int) -> Run:
    env.begin(seed, {"task": task})
    met, scrolls = Counter[str](), False
    for action in env.solution():
        if own := env.device.desk.disturbance:
            met[own.name] += 1
        scrolls |= action.type == "swipe"
        if any(env.act(action)[1:]):
            break
    return Run(
        env.verdict.success, env.episode.steps, env.episode.max_steps, None if env.referee.track else scrolls, met
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("targets", nargs="*", default=[*map(str.lower, app_sources()), "cross", *TRACKS])
    parser.add_argument("--seeds", type=int, default=2)
    parser.add_argument("--first-seed", type=int, default=0)
    args = parser.parse_args()
    runs: dict[str, list[Run]] = {name: [] for name in PHONES}
    for target in args.targets:
        options = {"track": target} if target in TRACKS else {"task": "cross.*"} if target == "cross" else {}
        for name, own in PHONES.items():
            apps = "all" if options else [target]
            envs = [SimulatedEnv(apps, locale=locale, screenshot=False, **options, **own) for locale in LOCALES]
            for task in (task for task in envs[0].task_ids for _ in range(args.seeds)):
                seed = args.first_seed + len(runs[name])
                runs[name].append(run := play(envs[len(runs[name]) % 2], task, seed))
                if not run.won:
                    print(f"LOST {task} at seed {seed} on the {name} phone, after {run.steps} of {run.limit} steps")
    plain = runs["plain"]
    print("| Phone | Won | Mean steps | Times the plain phone's | Scroll | Mean step limit | Most of a limit used |")
    for name, own_runs in runs.items():
        steps = mean(run.steps for run in own_runs)
        scrolling = mean([run.scrolls for run in own_runs if run.scrolls is not None] or [0])
        print(
            f"| {name} | {sum(run.won for run in own_runs):,} of {len(own_runs):,} | {steps:.1f} "
            f"| {steps / mean(run.steps for run in plain):.2f} | {scrolling:.0%} "
            f"| {mean(run.limit for run in own_runs):.0f} | {max(run.steps / run.limit for run in own_runs):.0%} |"
        )
    lifelike = runs["lifelike"]
    for name, steps in sum((run.met for run in lifelike), Counter()).most_common():
        share = mean(name in run.met for run in lifelike)
        print(f"{name}: in {share:.0%} of episodes, where it takes {steps / share / len(lifelike):.1f} steps")
    return not all(run.won for own_runs in runs.values() for run in own_runs)


if __name__ == "__main__":
    raise SystemExit(main())
