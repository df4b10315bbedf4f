"""Observations for agents: from a recording's or another harness's screen, or with more than an env's own holds."""

from collections.abc import Sequence
from typing import Any

import gymnasium as gym

from phoneworld.agents.interface import Observation
from phoneworld.android.letterbox import Letterbox
from phoneworld.android.visible import visible_elements
from phoneworld.device import Pixels
from phoneworld.elements import format_ui_tree
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.phone.desk import SYSTEM
from phoneworld.recording.hierarchy import ViewNode


def observation_of(pixels: Pixels, nodes: Sequence[ViewNode], size: tuple[int, int], instruction: str) -> Observation:
    """`size` is the screen's width and height in the units of the nodes' bounds."""
    tree = format_ui_tree(visible_elements(nodes, Letterbox(size, size)))
    return {"screenshot": pixels, "instruction": instruction, "ui_tree": tree, "message": ""}


def with_phone_state(observation: Observation, env: gym.Env[Any, Any] | None) -> Observation:
    """Adds what some official layouts tell the model: the `app` in front, empty for none, and the phone's `date`.

    Only a simulated phone has a date of its own. The observation of any other env comes back as it is.
    """
    if env is None or not isinstance(env.unwrapped, SimulatedEnv):
        return observation
    phone = env.unwrapped.device
    app = "" if phone.desk.front == SYSTEM else phone.world.tr(phone.apps[phone.desk.front].name)
    return {**observation, "app": app, "date": phone.world.now.date()}
