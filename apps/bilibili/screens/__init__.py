"""Importing this package registers the screens."""

from phoneworld.apps.bilibili.screens import feed, library, player, watching

__all__ = ["feed", "library", "player", "watching"]
