"""What a step costs through a real adb server, against the same step in process. Run: python benchmarks/adb_step.py"""

import statistics
import time
from contextlib import closing
from typing import Any

import gymnasium as gym

import phoneworld
from phoneworld.adb_server.server import serve_phone
from phoneworld.android.private_adb import private_adb

STEPS = 200
SWIPES = [{"type": "swipe", "x": 500, "y": y, "x2": 500, "y2": 1000 - y} for y in (700, 300)]


def median_ms(env: gym.Env[Any, Any]) -> float:
    with closing(env):
        env.reset(seed=0)
        times = []
        for step in range(STEPS):
            started = time.perf_counter()
            env.step(SWIPES[step % 2])
            times.append(time.perf_counter() - started)
    return statistics.median(times) * 1000


def main() -> None:
    print("| Screen | In process | Through adb | With the guard |\n| --- | --- | --- | --- |")
    for screen in ((180, 400), (360, 800), (720, 1600)):
        options = {"screen": screen, "max_steps": STEPS + 1}
        times = [median_ms(phoneworld.make("meituan", **options))]
        with private_adb() as port, serve_phone(phoneworld.make("meituan", screen=screen)) as phone:
            options |= {"adb_port": port, **phone.env_options}
            times += [median_ms(gym.make("PhoneWorld/Device-v0", guard=guard, **options)) for guard in (False, True)]
        cells = " | ".join(f"{ms:.1f} ms ({ms / times[0]:.0f}×)" for ms in times)
        print(f"| {screen[0]}×{screen[1]} | {cells} |")


if __name__ == "__main__":
    main()
