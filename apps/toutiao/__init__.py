"""Toutiao: channels of news, a hot board, developing stories, a read-aloud queue, blocking and push settings."""

from phoneworld.apps.toutiao import account, arranging, feed, listening, reading, seeding, stories
from phoneworld.apps.toutiao.app import toutiao

__all__ = ["account", "arranging", "feed", "listening", "reading", "seeding", "stories", "toutiao"]
