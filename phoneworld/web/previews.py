"""What the task browser shows of a task: an example, its kinds and a picture. Each is made when first asked for."""

import threading
from functools import lru_cache
from typing import Any

from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.errors import InputError
from phoneworld.phone.desk import SYSTEM
from phoneworld.tasks.engine.task import Task
from phoneworld.verifiers import Answer, Asked, Deleted, Inserted, OnScreen, Updated
from phoneworld.verifiers.audit.odd_values import raised
from phoneworld.web.images import pack

SEED = 0
WIDTH = 240
KEPT_PICTURES = 1024
KINDS = {Answer: "answer", Asked: "ask the user", Inserted: "add", Updated: "change", Deleted: "delete"}
KINDS |= {OnScreen: "open a screen"}


class Previews:
    """They come from a small phone of their own, so no episode is touched."""

    def __init__(self, env: SimulatedEnv) -> None:
        width, height = env.device.size
        size = (WIDTH, round(WIDTH * height / width))
        self._env = env.with_options(screen=size, renderer="raster", variation=False, lifelike=False, max_steps=None)
        self._lock = threading.Lock()
        self.example = lru_cache(maxsize=None)(self._example)
        self.picture = lru_cache(maxsize=KEPT_PICTURES)(self._picture)

    def _example(self, id: str) -> dict[str, Any]:
        with self._lock:
            try:
                self._env.begin(SEED, {"task": id})
            except Exception as error:  # noqa: BLE001  # one broken template must not hide the others
                return {"id": id, "instruction": f"This task cannot be set: {raised(error)}", "kinds": ["broken"]}
            referee = self._env.referee
            return {"id": id, "instruction": referee.instruction, "kinds": kinds_of(referee.task)}

    def _picture(self, id: str) -> str:
        """The screen on which the solution acts last. The first is the same for a whole app, and the last may tell."""
        env, chosen = self._env, None
        with self._lock:
            try:
                env.begin(SEED, {"task": id})
                for action in env.solution():
                    if env.device.desk.front != SYSTEM and (action.type != "finish" or chosen is None):
                        chosen = env.snapshot()
                    env.act(action)
                    if env.episode.over:
                        break
                if chosen:
                    env.restore(chosen)
                return pack(env.device.screenshot(), "jpg")
            except Exception as error:  # an app's own code may raise anything
                raise InputError(f"has no picture: {raised(error)}", id) from error


def kinds_of(task: Task) -> list[str]:
    """Read from the verifier, so that a new task needs no label."""
    checks = list(task.verifier.leaves())
    kinds = [name for kind, name in KINDS.items() if any(isinstance(check, kind) for check in checks)]
    kinds += sorted({check.status for check in checks if check.status} - {"done"})
    return kinds + ["across apps"] * bool(task.carried) or ["other"]
