"""Whether an action changed the screen. The clock and a blinking cursor do not count."""

import numpy as np

from phoneworld.actions import SCALE
from phoneworld.agents.interface import Observation
from phoneworld.elements import Element, parse_ui_tree

STATUS_BAR = 45
"""How far down the status bar reaches, out of 1000."""
LEAST_SHARE = 0.005
SAMPLED_ROWS = 200


def screen_changed(before: Observation, after: Observation) -> bool:
    """By the elements, or else by the pixels, since an imported or real screen may have no tree."""
    if before["ui_tree"] != after["ui_tree"] and _elements(before) != _elements(after):
        return True
    if "screenshot" not in before:
        return False
    height = len(before["screenshot"])
    top, stride = height * STATUS_BAR // SCALE, max(1, height // SAMPLED_ROWS)
    differs = before["screenshot"][top::stride] != after["screenshot"][top::stride]
    return bool(np.count_nonzero(differs) > LEAST_SHARE * differs.size)


def _elements(observation: Observation) -> list[Element]:
    return [element for element in parse_ui_tree(observation["ui_tree"]) if element.bounds[3] > STATUS_BAR]
