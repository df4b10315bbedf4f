"""PhoneWorld's own figures. Each function runs in a fresh process, so that none inherits another's caches."""

import subprocess
import sys
import time
from collections import deque
from collections.abc import Generator
from functools import partial
from typing import Any

import gymnasium as gym

from phoneworld.benchmark.turns import TURNS
from phoneworld.benchmark.workload import MEITUAN, Timings, Workload
from phoneworld.catalog import load_app
from phoneworld.errors import import_extra
from phoneworld.recording.writer import phone_env
from phoneworld.registration import make
from phoneworld.storage.cache import cached_bytes

HEAVY_MODULES = ("playwright", "flask", "torch", "ray", "networkx", "adbutils", "scipy", "tenacity")
KEPT_FRAMES = 500
SOAK_SCREEN = (360, 800)
"""Small, because a million steps take long enough as it is. The caches fill at any size."""
_START_UP = f"""
import sys, gymnasium, phoneworld
heavy = [name for name in {HEAVY_MODULES} if name in sys.modules]
gymnasium.make({MEITUAN!r}).reset(seed=0)
print(*heavy, flush=True)
"""


def resident_mb() -> float:
    return float(import_extra("psutil", "bench").Process().memory_info().rss / 1e6)


def speed(steps: int, size: tuple[int, int], scale: int = 1) -> Generator[dict[str, float], None, None]:
    """After as many steps again on other seeds, which is how a training run finds the caches."""
    if scale > 1:
        app = load_app("meituan")
        app.make_content = partial(app.make_content.__wrapped__, scale=scale)  # type: ignore[union-attr,assignment]
    workload = Workload(gym.make(MEITUAN, screen=size), 0).run(steps)
    cold, workload.timings = workload.timings.summary(), Timings()
    yield cold
    while True:
        yield workload.run(steps // TURNS).timings.summary() | {"warm_up_step_ms": cold["step_ms"]}


def variant_speed(steps: int, target: str, options: dict[str, Any]) -> Generator[dict[str, float], None, None]:
    """As `speed`, of another app or with other options."""
    workload = Workload(make(target, **options), 0).warmed_up(steps)
    yield {}
    while True:
        yield workload.run(steps // TURNS).timings.summary()


def speed_with_jpeg(steps: int, size: tuple[int, int]) -> Generator[dict[str, float], None, None]:
    """A step and the text that the HTTP API sends for its screenshot."""
    from phoneworld.benchmark.pipelines import Encodings
    from phoneworld.web.images import pack

    workload, encodings = Workload(gym.make(MEITUAN, screen=size), 0), Encodings()
    workload.then = lambda observation: pack(observation["screenshot"], "jpg")
    workload.warmed_up(steps)
    yield {}
    while True:
        for _ in range(5):
            encodings.take()
        yield workload.run(steps // TURNS).timings.summary() | {"encoding_ms": encodings.ms}


def app_speed(steps: int, app: str) -> dict[str, float]:
    return Workload(make(app), 0).warmed_up(steps).run(steps).timings.summary()


def speed_keeping_frames(steps: int) -> dict[str, float]:
    workload = Workload(gym.make(MEITUAN), 0).warmed_up(steps)
    workload.keep = []
    return workload.run(min(steps, KEPT_FRAMES)).timings.summary()


def snapshot_ms(steps: int) -> float:
    """A snapshot, and the restore that takes back a later step."""
    workload, spent, pairs = Workload(gym.make(MEITUAN, screenshot=False), 0).run(1), 0.0, 0
    env = phone_env(workload.env)
    for _ in range(steps):
        began = time.perf_counter()
        before = env.snapshot()
        taken = time.perf_counter() - began
        workload.run(1)
        after = env.snapshot()
        if before.episode.seed == after.episode.seed:
            began = time.perf_counter()
            env.restore(before)
            spent, pairs = spent + taken + time.perf_counter() - began, pairs + 1
            env.restore(after)
    return spent / pairs * 1000


def memory(envs: int, warm_up: int) -> dict[str, float]:
    """Each env has its own seed, and is in the middle of an episode."""
    Workload(gym.make(MEITUAN), 0).run(warm_up)
    before = resident_mb()
    live = [Workload(gym.make(MEITUAN), 10**6 + 100 * number).run(4) for number in range(envs)]
    after = resident_mb()
    return {"envs": len(live), "total_mb": after, "each_mb": (after - before) / envs}


def soak(steps: int, samples: int = 10) -> dict[str, Any]:
    workload, resident = Workload(make("phone", screen=SOAK_SCREEN, max_steps=100), 0), []
    # Random actions come only after the solution, since finding the way back would take a quarter of the time.
    workload.random_share, workload.random_tail = 0, 60
    workload.timings.steps, workload.timings.resets = deque(maxlen=1), deque(maxlen=1)
    for _ in range(samples):
        workload.run(steps // samples)
        resident.append(round(resident_mb()))
    return {"steps": steps, "resident_mb": resident, "cached_mb": cached_bytes() / 1e6}


def worker(steps: int, first_seed: int) -> Generator[float, None, None]:
    """Steps a second, with resets and choosing actions."""
    workload = Workload(gym.make(MEITUAN), first_seed).run(steps)
    yield 0
    while True:
        began = time.perf_counter()
        workload.run(steps // TURNS)
        yield steps // TURNS / (time.perf_counter() - began)


def start_up(runs: int = 3) -> dict[str, Any]:
    """From starting Python to the first observation; the median."""
    seconds, heavy = [], []
    for _ in range(runs):
        began = time.perf_counter()
        with subprocess.Popen([sys.executable, "-c", _START_UP], stdout=subprocess.PIPE, text=True) as child:
            assert child.stdout is not None
            heavy = child.stdout.readline().split()
            seconds.append(time.perf_counter() - began)
    return {"seconds": sorted(seconds)[runs // 2], "heavy_modules": heavy}
