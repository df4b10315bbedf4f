"""Xiaohongshu: a feed of picture notes, with comments, collections and posting."""

from phoneworld.apps.xiaohongshu import records, screens, seeding
from phoneworld.apps.xiaohongshu.app import xiaohongshu

__all__ = ["records", "screens", "seeding", "xiaohongshu"]
