"""What a step costs through the HTTP API on loopback, beside the same steps in process."""

import json
import subprocess
import sys
import time

import phoneworld
from phoneworld.web.client import RemoteEnv
from phoneworld.web.images import IMAGE_FORMATS

EPISODES = 12


def step_ms(env):
    """The median over the solutions' steps."""
    times = []
    for seed in range(EPISODES):
        env.reset(seed=seed)
        for action in env.unwrapped.solution():
            start = time.perf_counter()
            env.step(action)
            times.append(time.perf_counter() - start)
    env.close()
    return sorted(times)[len(times) // 2] * 1000


def report(name, env_ms, local_ms):
    print(f"{name:14} {env_ms:6.1f} ms {env_ms / local_ms:6.1f} times a local step")


if __name__ == "__main__":
    command = [sys.executable, "-m", "phoneworld", "serve", "meituan", "--port", "0", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            url = json.loads(server.stdout.readline())["page"]
            # Once each beforehand, so that every row finds the same caches.
            step_ms(RemoteEnv(url))
            step_ms(phoneworld.make("meituan"))
            local = step_ms(phoneworld.make("meituan"))
            report("local", local, local)
            report("no screenshot", step_ms(RemoteEnv(url, screenshot=False)), local)
            for image in IMAGE_FORMATS:
                report(image, step_ms(RemoteEnv(url, image=image)), local)
        finally:
            server.terminate()
