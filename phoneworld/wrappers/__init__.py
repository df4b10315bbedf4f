"""Wrappers: recording, model text, and the flat spaces that classic RL wants."""

from phoneworld.wrappers.discrete_actions import COMMON_ACTIONS, ElementActions, GridActions
from phoneworld.wrappers.record import RecordEpisodes
from phoneworld.wrappers.screenshot_only import ScreenshotOnly
from phoneworld.wrappers.text_actions import TextActions

__all__ = ["COMMON_ACTIONS", "ElementActions", "GridActions", "RecordEpisodes", "ScreenshotOnly", "TextActions"]
