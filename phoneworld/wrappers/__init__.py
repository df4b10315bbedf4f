"""Wrappers: recording, model text, and the flat spaces that classic RL wants."""

from phoneworld.wrappers.record import RecordEpisodes
from phoneworld.wrappers.text_actions import TextActions

__all__ = ["RecordEpisodes", "TextActions"]
