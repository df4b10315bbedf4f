"""Writes one episode of an env as a trace. `trace.json` comes last, so a folder that has one is whole."""

import json
from io import BytesIO
from pathlib import Path
from typing import Any

import gymnasium as gym
from PIL import Image

from phoneworld.actions import Action
from phoneworld.device import Pixels
from phoneworld.envs.env import PhoneEnv
from phoneworld.envs.options import choice
from phoneworld.files import write_atomic
from phoneworld.hierarchy_xml import hierarchy_xml
from phoneworld.traces import Step, Trace


def encode_image(pixels: Pixels, format: str = "jpg") -> bytes:
    buffer = BytesIO()
    if format == "png":
        Image.fromarray(pixels).save(buffer, "PNG", compress_level=1)
    else:
        Image.fromarray(pixels).save(buffer, "JPEG", quality=90)
    return buffer.getvalue()


def phone_env(env: gym.Env[Any, Any]) -> PhoneEnv:
    if not isinstance(env.unwrapped, PhoneEnv):
        raise TypeError(f"{env.unwrapped} is not a PhoneWorld env")
    return env.unwrapped


class EpisodeWriter:
    """Call `show` before each step, `took` after it, and `save` at the end."""

    def __init__(self, env: gym.Env[Any, Any], folder: Path, image_format: str = "jpg") -> None:
        self.folder, self.steps = folder, list[Step]()
        self._env, self._format = phone_env(env), choice("image_format", image_format, ("jpg", "png"))
        self._latest = self._env.episode
        self._shown: Step | None = None

    def show(self, screenshot: Pixels | None = None) -> None:
        """Stores the screen that the next action is taken on, with its hierarchy."""
        device, number = self._env.device, len(self.steps)
        step = Step(screenshot=f"{number}.{self._format}", hierarchy=f"{number}.xml", package=device.package)
        write_atomic(
            self.folder / step.screenshot,
            encode_image(device.screenshot() if screenshot is None else screenshot, self._format),
        )
        write_atomic(self.folder / f"{number}.xml", hierarchy_xml(device.elements(), device.package, device.size))
        self._shown = step

    def took(self, reply: str | None = None, extra: dict[str, Any] | None = None) -> None:
        assert self._shown is not None, "show() comes before each step"
        self._latest = episode = self._env.episode
        taken = json.loads(episode.action)
        result = {
            "action": taken and Action.parse(taken),
            "message": episode.message or None,
            "error": episode.error or None,
            "route": self._env.route(Action.parse(taken)) if taken else None,
        }
        self.steps.append(self._shown.model_copy(update=result | {"reply": reply, "extra": extra}))
        self._shown = None

    def save(self, extra: dict[str, Any] | None = None) -> Trace:
        """A screen that was shown but not acted on becomes the last step, with no action."""
        env, episode = self._env, self._latest
        judged = episode.over and episode.verdict.graded
        trace = Trace(
            app=env.app_name(episode.task),
            instruction=episode.instruction,
            success=episode.verdict.success if judged else None,
            env=env.spec.id if env.spec else None,
            task=episode.task,
            seed=episode.seed,
            options=env.options,
            fingerprint=env.fingerprint,
            verdict=episode.verdict.to_dict(),
            steps=[*self.steps, *([self._shown] if self._shown else [])],
            extra=extra,
        )
        trace.save(self.folder)
        return trace
