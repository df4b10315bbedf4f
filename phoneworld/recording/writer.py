"""Writes one episode of an env as a trace. `trace.json` comes last, so a folder that has one is whole."""

import json
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Any

import gymnasium as gym
from PIL import Image

from phoneworld.actions import Action
from phoneworld.device import Pixels
from phoneworld.elements import Element
from phoneworld.envs.env import PhoneEnv
from phoneworld.envs.options import choice
from phoneworld.recording.hierarchy_xml import hierarchy_xml
from phoneworld.storage.files import write_atomic
from phoneworld.storage.jpeg import jpeg_bytes
from phoneworld.traces import Step, Trace

if TYPE_CHECKING:
    from phoneworld.android.capture import Capture
    from phoneworld.android.passwords import Passwords


def encode_image(pixels: Pixels, format: str = "jpg") -> bytes:
    if format != "png":
        return jpeg_bytes(pixels)
    Image.fromarray(pixels).save(buffer := BytesIO(), "PNG", compress_level=1)
    return buffer.getvalue()


def phone_env(env: gym.Env[Any, Any]) -> PhoneEnv:
    if not isinstance(env.unwrapped, PhoneEnv):
        raise TypeError(f"{env.unwrapped} is not a PhoneWorld env")
    return env.unwrapped


class EpisodeWriter:
    """Call `show` before each step, `took` after it, and `save` at the end."""

    def __init__(
        self, env: gym.Env[Any, Any], folder: Path, image_format: str = "jpg", held: dict[str, bytes] | None = None
    ) -> None:
        """With `held`, screenshots and hierarchies go there by name, and only `trace.json` goes into the folder."""
        self._held = held
        self.folder, self.steps = folder, list[Step]()
        self._env, self._format = phone_env(env), choice("image_format", image_format, ("jpg", "png"))
        self._latest = self._env.episode
        self._shown: Step | None = None
        # Only a real phone has passwords to keep out of the trace. A mock app's are fictional.
        self._passwords: Passwords | None = getattr(self._env.device, "passwords", None)
        self._screens: dict[int, Capture] = {}

    def show(self, screenshot: Pixels | None = None) -> None:
        """Stores the screen that the next action is taken on, with its hierarchy. A `screenshot` saves painting it."""
        device, number = self._env.device, len(self.steps)
        if self._passwords is None:
            pixels = device.screenshot() if screenshot is None else screenshot
            self._write(number, pixels, device.elements(), device.package)
        else:
            self._write_real(number, self._passwords.conceal(device.screen))  # type: ignore[attr-defined]
        self._shown = Step(screenshot=f"{number}.{self._format}", hierarchy=f"{number}.xml", package=device.package)

    def _write(self, number: int, pixels: Pixels, elements: Sequence[Element], package: str) -> None:
        tree = hierarchy_xml(elements, package, self._env.device.size).encode(errors="backslashreplace")
        for name, data in ((f"{number}.{self._format}", encode_image(pixels, self._format)), (f"{number}.xml", tree)):
            if self._held is None:
                write_atomic(self.folder / name, data)
            else:
                self._held[name] = data

    def _write_real(self, number: int, screen: "Capture") -> None:
        self._screens[number] = screen
        self._write(number, screen.screenshot, screen.elements or [], screen.package)

    def took(self, reply: str | None = None, extra: dict[str, Any] | None = None) -> None:
        assert self._shown is not None, "show() comes before each step"
        self._latest = episode = self._env.episode
        taken = json.loads(episode.action)
        action = taken and Action.parse(taken)
        if action and self._passwords and (stored := self._passwords.stored(action)) != action:
            # The reply spells out what the action did.
            action, reply = stored, None
        result = {
            "action": action,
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
            task_split=env.split_of(episode.task),
            seed=episode.seed,
            options=env.options,
            fingerprint=env.fingerprint,
            verdict=episode.verdict.to_dict(),
            steps=[*self.steps, *([self._shown] if self._shown else [])],
            extra=extra,
        )
        if self._passwords and (passwords := self._passwords.for_storage()).known:
            trace = self._without_passwords(trace, passwords)
        trace.save(self.folder)
        return trace

    def _without_passwords(self, trace: Trace, passwords: "Passwords") -> Trace:
        """A password may have stood on a screen or in a reply before it was typed."""
        for number, screen in self._screens.items():
            if (concealed := passwords.conceal_known(screen)) is not screen:
                self._write_real(number, concealed)
        texts = ("action", "reply", "message", "error", "extra")
        steps = [s.model_copy(update={name: passwords.scrub(getattr(s, name)) for name in texts}) for s in trace.steps]
        whole = {name: passwords.scrub(getattr(trace, name)) for name in ("instruction", "verdict", "options", "extra")}
        return trace.model_copy(update=whole | {"steps": steps})
