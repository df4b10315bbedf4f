"""Importing this package registers the screens."""

from phoneworld.apps.neteasemusic.screens import discover, library, listening, lists

__all__ = ["discover", "library", "listening", "lists"]
