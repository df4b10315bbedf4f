"""Zhihu: questions and their long answers, columns, collections, the hot list, writing and drafts."""

from phoneworld.apps.zhihu import account, browsing, collecting, reading, searching, seeding, writing
from phoneworld.apps.zhihu.app import zhihu

__all__ = ["account", "browsing", "collecting", "reading", "searching", "seeding", "writing", "zhihu"]
