"""Xiaohongshu's task templates. Importing this package registers them."""

from phoneworld.apps.xiaohongshu import seeding
from phoneworld.apps.xiaohongshu.app import xiaohongshu
from phoneworld.tasks.xiaohongshu import browsing, posting

__all__ = ["browsing", "posting", "seeding", "xiaohongshu"]
