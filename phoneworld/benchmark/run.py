"""Takes every measure, and sets each beside its target."""

import os
import platform
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import Any, NamedTuple

from phoneworld.benchmark import baselines, measures
from phoneworld.catalog import app_sources
from phoneworld.errors import PhoneWorldError

USUAL, LARGE = (720, 1600), (1080, 2400)
Results = dict[str, Any]


class Target(NamedTuple):
    name: str
    value: Callable[[Results], float]
    bound: float
    at_least: bool


TARGETS = (
    Target(
        "step rate at 720×1600 over MiniWoB++'s", lambda r: r["miniwob"]["step_ms"] / r["720x1600"]["step_ms"], 40, True
    ),
    Target(
        "step rate at 1080×2400 over MiniWoB++'s",
        lambda r: r["miniwob"]["step_ms"] / r["1080x2400"]["step_ms"],
        25,
        True,
    ),
    Target("reset rate over MiniWoB++'s", lambda r: r["miniwob"]["reset_ms"] / r["720x1600"]["reset_ms"], 20, True),
    Target("snapshot and restore, in steps", lambda r: r["snapshot_ms"] / r["720x1600"]["step_ms"], 0.2, False),
    Target("MB for each further env", lambda r: r["memory"]["each_mb"], 1, False),
    Target("MB for all live envs", lambda r: r["memory"]["total_mb"], 1500, False),
    Target(
        "memory at the soak's end over its middle",
        lambda r: r["soak"]["resident_mb"][-1] / r["soak"]["resident_mb"][4],
        1.05,
        False,
    ),
    Target("seconds to the first observation", lambda r: r["start_up"]["seconds"], 1.5, False),
    Target("heavy modules loaded by import", lambda r: len(r["start_up"]["heavy_modules"]), 0, False),
    Target("two workers over one", lambda r: r["two_workers"] / r["one_worker"], 1.7, True),
    Target(
        "step with ten times the content, in steps",
        lambda r: r["ten_times_content"]["step_ms"] / r["720x1600"]["step_ms"],
        1.2,
        False,
    ),
    Target(
        "slowest app's step, in Meituan's",
        lambda r: max(a["step_ms"] for a in r["apps"].values()) / r["apps"]["meituan"]["step_ms"],
        2,
        False,
    ),
)


def _apart(function: Callable[..., Any], *args: Any) -> Any:
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(function, *args).result()


def _workers(count: int, steps: int) -> float:
    context = get_context("spawn")
    with context.Manager() as manager, ProcessPoolExecutor(count, context) as pool:
        start = manager.Barrier(count)
        rates = [pool.submit(measures.steps_per_second, steps, 10**5 * worker, start) for worker in range(count)]
        return sum(rate.result() for rate in rates)


def plan(steps: int, envs: int, soak: int, apps: bool) -> dict[str, Callable[[], Any]]:
    browser_steps = max(10, steps // 40)
    parts: dict[str, Callable[[], Any]] = {
        "720x1600": lambda: _apart(measures.speed, steps, USUAL),
        "miniwob": lambda: _apart(baselines.miniwob, browser_steps),
        "1080x2400": lambda: _apart(measures.speed, steps, LARGE),
        "keeping_frames": lambda: _apart(measures.speed_keeping_frames, steps),
        "ten_times_content": lambda: _apart(measures.speed_with_more_content, steps, USUAL, 10),
        "browser_renderer": lambda: _apart(baselines.browser_renderer, browser_steps),
        "frame_copy_ms": lambda: {
            "720x1600": baselines.frame_copy_ms(USUAL),
            "1080x2400": baselines.frame_copy_ms(LARGE),
        },
        "snapshot_ms": lambda: _apart(measures.snapshot_ms, min(steps, 1000)),
        "memory": lambda: _apart(measures.memory, envs, steps),
        "start_up": measures.start_up,
        "one_worker": lambda: _workers(1, steps // 2),
        "two_workers": lambda: _workers(2, steps // 2),
    }
    if soak:
        parts["soak"] = lambda: _apart(measures.soak, soak)
    if apps:
        parts["apps"] = lambda: {
            name.lower(): _apart(measures.speed, steps // 4, USUAL, name) for name in app_sources()
        }
    return parts


def run(parts: dict[str, Callable[[], Any]], on_progress: Callable[[int, int], None]) -> Results:
    """A part that this machine cannot run is listed under `skipped`, and so are the targets that rest on it."""
    results: Results = {"machine": f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}"}
    skipped, targets = {}, []
    for done, (name, part) in enumerate(parts.items()):
        on_progress(done, len(parts))
        try:
            results[name] = part()
        except PhoneWorldError as error:
            skipped[name] = str(error)
    for target in TARGETS:
        try:
            value = target.value(results)
        except KeyError:
            continue
        met = value >= target.bound if target.at_least else value <= target.bound
        targets.append(
            {
                "name": target.name,
                "value": value,
                "target": f"{'≥' if target.at_least else '≤'} {target.bound}",
                "met": met,
            }
        )
    return results | {"targets": targets, "skipped": skipped}
