"""Times steps and resets with drawn pictures and with each pack, in turns, as `phoneworld bench` plays them.

    python benchmarks/picture_speed.py [PACK...] [--steps 3000]

Each has a process of its own, with its own caches. Times are CPU time, so a busy machine matters less.
"""

import argparse
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from functools import cache
from multiprocessing import get_context

import phoneworld
from phoneworld.benchmark.workload import Workload
from phoneworld.storage.cache import cached_bytes

TURNS = 10


@cache
def workload(app: str, pack: str | None) -> Workload:
    return Workload(phoneworld.make(app, **({"pictures": pack} if pack else {})), 0, time.process_time)


def play(app: str, pack: str | None, steps: int) -> None:
    workload(app, pack).run(steps)


def report(app: str, pack: str | None) -> str:
    """Of the steps since the last report."""
    figures = workload(app, pack).timings.summary()
    workload(app, pack).warmed_up(0)
    return f"step {figures['step_ms']:.2f} ms, reset {figures['reset_ms']:.1f} ms, caches {cached_bytes() >> 20} MiB"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("packs", nargs="*")
    parser.add_argument("--app", default="meituan")
    parser.add_argument("--steps", type=int, default=3000, help="in each of two rounds")
    args = parser.parse_args()
    with ExitStack() as stack:
        pools = {own: stack.enter_context(ProcessPoolExecutor(1, get_context("spawn"))) for own in (None, *args.packs)}
        for name in ("first", "next"):
            for _ in range(TURNS):
                for pack, pool in pools.items():
                    pool.submit(play, args.app, pack, args.steps // TURNS).result()
            for pack, pool in pools.items():
                print(f"{name} {args.steps} steps, {pack or 'drawn'}: {pool.submit(report, args.app, pack).result()}")


if __name__ == "__main__":
    main()
