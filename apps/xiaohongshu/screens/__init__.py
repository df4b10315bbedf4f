"""Importing this package registers the screens."""

from phoneworld.apps.xiaohongshu.screens import feed, people, reading, writing

__all__ = ["feed", "people", "reading", "writing"]
