"""Takes every measure, and sets each beside its target."""

import os
import platform
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, closing
from functools import partial
from multiprocessing import get_context
from statistics import fmean
from typing import Any, NamedTuple

from phoneworld.benchmark import baselines, measures, pipelines
from phoneworld.benchmark.instant_endpoint import instant_endpoint
from phoneworld.benchmark.turns import TURNS, Runner
from phoneworld.catalog import app_sources
from phoneworld.errors import PhoneWorldError
from phoneworld.painters.raster import IS_NATIVE

USUAL, LARGE = (720, 1600), (1080, 2400)
IN_TURNS = ("720x1600", "miniwob", "1080x2400", "with_jpeg", "ten_times_content", "whole_phone", "lifelike")
OWN_APP = "app:"
"""How the name of a part starts that times an imported or built app, in turns too."""
STEPS_FOR_AN_EPISODE = 20
"""The pipelines play one episode for this many of the run's steps."""
Results = dict[str, Any]


class Target(NamedTuple):
    name: str
    value: Callable[[Results], float]
    bound: float
    at_least: bool


def _over_meituan(part: str, key: str = "step_ms") -> Callable[[Results], float]:
    return lambda r: r[part][key] / r["720x1600"][key]


def _in_encodings(part: str, key: str = "cpu_ms") -> Callable[[Results], float]:
    return lambda r: r[part][key] / r[part]["encoding_ms"]


TARGETS = (
    Target("a collected sample, in encodings", _in_encodings("collect"), 1.5, False),
    Target("an evaluated step, in encodings", _in_encodings("eval"), 2, False),
    Target("a step with its JPEG, in encodings", _in_encodings("with_jpeg", "step_ms"), 1, False),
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
    Target("the whole phone's reset, in Meituan's", _over_meituan("whole_phone", "reset_ms"), 1.3, False),
    Target("a lifelike step with photographs, in steps", _over_meituan("lifelike"), 1.3, False),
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
    Target("two workers over one", lambda r: r["workers"]["two"] / r["workers"]["one"], 1.7, True),
    Target("step with ten times the content, in steps", _over_meituan("ten_times_content"), 1.2, False),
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


def _workers(steps: int) -> dict[str, float]:
    """Steps a second of one worker alone, and of two together, in turns."""
    with ExitStack() as stack:
        pair = [stack.enter_context(closing(Runner(partial(measures.worker, steps, seed)))) for seed in (0, 10**5)]

        def rate(runners: list[Runner]) -> float:
            return float(sum(turn.result() for turn in [runner.turn() for runner in runners]))

        rate(pair)
        rates = [(rate([pair[turn % 2]]), rate(pair)) for turn in range(TURNS)]
    return {"one": fmean(one for one, _ in rates), "two": fmean(two for _, two in rates)}


def _evaluated_step(episodes: int) -> dict[str, float]:
    problems, script = _apart(pipelines.scripted, 2 * episodes)
    with instant_endpoint(script) as url:
        return dict(_apart(pipelines.evaluated_step, url, problems))


def _feeding(episodes: int) -> dict[str, float]:
    """Two processes run `eval` against one endpoint, which takes its share of the cores too."""
    problems, script = _apart(pipelines.scripted, 2 * episodes)
    with instant_endpoint(script) as url, ExitStack() as stack:
        pair = [stack.enter_context(closing(Runner(partial(pipelines.feeder, url, problems[n::2])))) for n in (0, 1)]
        for _ in ("warming up", "timed"):
            began = time.perf_counter()
            played = sum(turn.result() for turn in [runner.turn() for runner in pair])
        return {"episodes_a_second": played / (time.perf_counter() - began)}


def plan(
    steps: int, envs: int, soak: int, apps: bool, pictures: str | None = None, paths: Sequence[str] = ()
) -> dict[str, Callable[[], Any]]:
    """The parts that are `IN_TURNS` are a `Measure` each. The others give their result."""
    browser_steps, episodes = max(10, steps // 50), max(2, steps // STEPS_FOR_AN_EPISODE)
    parts: dict[str, Callable[[], Any]] = {
        "720x1600": partial(measures.speed, steps, USUAL),
        "miniwob": partial(baselines.miniwob, browser_steps),
        "1080x2400": partial(measures.speed, steps, LARGE),
        "ten_times_content": partial(measures.speed, steps, USUAL, 10),
        "with_jpeg": partial(measures.speed_with_jpeg, steps, LARGE),
        "whole_phone": partial(measures.variant_speed, steps, "phone", {}),
        "collect": lambda: _apart(pipelines.collected_sample, episodes),
        "eval": lambda: _evaluated_step(episodes),
        "feeding": lambda: _feeding(episodes),
        "keeping_frames": lambda: _apart(measures.speed_keeping_frames, steps),
        "browser_renderer": lambda: _apart(baselines.browser_renderer, min(browser_steps, 100)),
        "frame_copy_ms": lambda: {
            "720x1600": baselines.frame_copy_ms(USUAL),
            "1080x2400": baselines.frame_copy_ms(LARGE),
        },
        "snapshot_ms": lambda: _apart(measures.snapshot_ms, min(steps, 1000)),
        "memory": lambda: _apart(measures.memory, envs, steps),
        "start_up": measures.start_up,
        "workers": lambda: _workers(max(TURNS, steps // 2)),
    }
    if pictures:
        parts["lifelike"] = partial(measures.variant_speed, steps, "meituan", {"lifelike": True, "pictures": pictures})
    for path in paths:
        parts[OWN_APP + path] = partial(measures.variant_speed, max(TURNS, steps // 4), path, {"screen": USUAL})
    if soak:
        parts["soak"] = lambda: _apart(measures.soak, soak)
    if apps:
        parts["apps"] = lambda: {name.lower(): _apart(measures.app_speed, steps // 4, name) for name in app_sources()}
    return parts


def _attempt(name: str, part: Callable[[], Any], results: Results) -> None:
    try:
        results[name] = part()
    except PhoneWorldError as error:
        results.pop(name, None)
        results["skipped"][name] = str(error)


def run(parts: dict[str, Callable[[], Any]], on_progress: Callable[[int, int], None]) -> Results:
    """A part that this machine cannot run is listed under `skipped`, and so are the targets that rest on it."""
    machine = f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}"
    results: Results = {"machine": f"{machine}, {'native' if IS_NATIVE else 'portable'} painter", "skipped": {}}
    own_apps = [name for name in parts if name.startswith(OWN_APP)]
    rest, targets = [name for name in parts if name not in (*IN_TURNS, *own_apps)], []
    with ExitStack() as stack:
        runners = {name: stack.enter_context(closing(Runner(parts[name]))) for name in parts if name not in rest}
        for turn in range(1 + TURNS):
            on_progress(turn, 1 + TURNS + len(rest))
            for name, runner in runners.items():
                if name not in results["skipped"]:
                    _attempt(name, runner.turn().result, results)
    for done, name in enumerate(rest, 1 + TURNS):
        on_progress(done, 1 + TURNS + len(rest))
        _attempt(name, parts[name], results)
    own = (
        Target(f"a step of {name.removeprefix(OWN_APP)}, in Meituan's", _over_meituan(name), 1.5, False)
        for name in own_apps
    )
    for target in (*TARGETS, *own):
        try:
            value = target.value(results)
        except (KeyError, ZeroDivisionError):  # a part was left out, or was too short to hold a reset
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
    return results | {"targets": targets}
