"""Xiaohongshu's task templates. Importing this package registers them."""

from phoneworld.tasks.xiaohongshu import browsing, posting

__all__ = ["browsing", "posting"]
