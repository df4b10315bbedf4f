"""Observations for agents: from a recording's or another harness's screen, or with more than an env's own holds."""

from collections.abc import Sequence
from typing import Any, cast

import gymnasium as gym
import numpy as np

from phoneworld.agents.interface import Observation
from phoneworld.android.letterbox import Letterbox
from phoneworld.android.visible import visible_elements
from phoneworld.device import Pixels
from phoneworld.elements import format_ui_tree
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.painters.raster import Painting, RasterPainter
from phoneworld.phone.desk import SYSTEM
from phoneworld.recording.hierarchy import ViewNode


def observation_of(pixels: Pixels, nodes: Sequence[ViewNode], size: tuple[int, int], instruction: str) -> Observation:
    """`size` is the screen's width and height in the units of the nodes' bounds."""
    tree = format_ui_tree(visible_elements(nodes, Letterbox(size, size)))
    return {"screenshot": pixels, "instruction": instruction, "ui_tree": tree, "message": ""}


def with_phone_state(observation: Observation, env: gym.Env[Any, Any] | None) -> Observation:
    """Adds what some official layouts tell the model: the `app` in front, empty for none, and the phone's `date`.

    Only a simulated phone has a date of its own. It also adds the screen's `painting`, from which the model's picture
    is painted at its own size, unless the screenshot has been changed.
    The observation of any other env comes back as it is.
    """
    if env is None or not isinstance(env.unwrapped, SimulatedEnv):
        return observation
    phone = env.unwrapped.device
    app = "" if phone.desk.front == SYSTEM else phone.world.tr(phone.apps[phone.desk.front].name)
    added: dict[str, Any] = {"app": app, "date": phone.world.now.date()}
    if isinstance(phone.painter, RasterPainter) and isinstance(pixels := observation.get("screenshot"), np.ndarray):
        added["painting"] = phone.painter.painting_of(phone.display(), pixels)
    return {**observation, **added}


def shows_plain_raster(env: gym.Env[Any, Any]) -> bool:
    """Whether the env's screenshots are just what the raster painter gives: no marks, and no wrapper of a user's."""
    while type(env) in (gym.wrappers.OrderEnforcing, gym.wrappers.PassiveEnvChecker):
        env = cast("gym.Wrapper[Any, Any, Any, Any]", env).env
    return type(env) is SimulatedEnv and env.shows_bare_screen and isinstance(env.device.painter, RasterPainter)


def unpainted(env: SimulatedEnv) -> Observation:
    """The current observation as `with_phone_state` gives it, but with no screenshot beside the `painting`."""
    return {**with_phone_state(env.texts(), env), "painting": Painting(env.device.display(), env.device.size)}
