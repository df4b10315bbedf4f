"""What PhoneWorld is measured against: MiniWoB++, its own browser renderer, and copying one frame."""

import os
import shlex
import shutil
import tempfile
import time
from collections.abc import Generator
from contextlib import closing
from itertools import count
from pathlib import Path
from random import Random
from typing import Any

import gymnasium as gym
import numpy as np

from phoneworld.benchmark.turns import TURNS
from phoneworld.benchmark.workload import MEITUAN, Timings, Workload
from phoneworld.errors import MachineryFault, import_extra

MINIWOB_TASK = "miniwob/email-inbox-v1"
MINIWOB_EPISODE_STEPS = 6


def frame_copy_ms(size: tuple[int, int], copies: int = 300) -> float:
    frame = np.ones((size[1], size[0], 3), np.uint8)
    began = time.perf_counter()
    for _ in range(copies):
        frame.copy()
    return (time.perf_counter() - began) / copies * 1000


def browser_renderer(steps: int) -> dict[str, float]:
    with closing(gym.make(MEITUAN, renderer="browser")) as env:
        return Workload(env, 0).warmed_up(5).run(steps).timings.summary()


def miniwob(steps: int) -> Generator[dict[str, float], None, None]:
    """Random clicks at its own 160×210, with the screenshot and DOM that its observations hold."""
    from phoneworld.painters.chromium import NAMES, QUIET

    module = import_extra("miniwob", "bench")
    chromium, driver = next(filter(None, map(shutil.which, NAMES)), None), shutil.which("chromedriver")
    if not chromium or not driver:
        raise MachineryFault("MiniWoB++ needs chromium and chromedriver on the PATH")
    gym.register_envs(module)
    with tempfile.TemporaryDirectory() as folder:
        # MiniWoB++ takes no flags for its browser, so a script adds those that keep it off the network.
        launcher = Path(folder, "chromium")
        launcher.write_text(f'#!/bin/sh\nexec {shlex.join([chromium, *QUIET])} "$@"\n')
        launcher.chmod(0o700)
        os.environ.update(MINIWOB_CHROME_BINARY=str(launcher), MINIWOB_CHROMEDRIVER=driver, SE_AVOID_STATS="true")
        with closing(gym.make(MINIWOB_TASK, disable_env_checker=True)) as env:
            timings, rng = Timings(), Random(0)
            yield _time_miniwob(env, Timings(), 10, rng).summary()
            for turn in count(1):
                yield _time_miniwob(env, timings, steps * turn // TURNS, rng).summary()


def _time_miniwob(env: Any, timings: Timings, steps: int, rng: Random) -> Timings:
    while len(timings.steps) < steps:
        began = time.perf_counter()
        env.reset(seed=len(timings.steps) + 1)
        timings.resets.append(time.perf_counter() - began)
        for _ in range(MINIWOB_EPISODE_STEPS):
            point = np.array([rng.uniform(0, 159), rng.uniform(50, 209)], np.float32)
            action = env.unwrapped.create_action("CLICK_COORDS", coords=point)
            began = time.perf_counter()
            over = env.step(action)[2]
            if over:  # the step that ends an episode takes no screenshot
                break
            timings.steps.append(time.perf_counter() - began)
    return timings
