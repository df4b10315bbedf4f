"""Observations made from screens that no env of ours gave: a recording's, or another harness's."""

from collections.abc import Sequence

from phoneworld.agents.interface import Observation
from phoneworld.android.letterbox import Letterbox
from phoneworld.android.visible import visible_elements
from phoneworld.device import Pixels
from phoneworld.elements import format_ui_tree
from phoneworld.recording.hierarchy import ViewNode


def observation_of(pixels: Pixels, nodes: Sequence[ViewNode], size: tuple[int, int], instruction: str) -> Observation:
    """`size` is the screen's width and height in the units of the nodes' bounds."""
    tree = format_ui_tree(visible_elements(nodes, Letterbox(size, size)))
    return {"screenshot": pixels, "instruction": instruction, "ui_tree": tree, "message": ""}
