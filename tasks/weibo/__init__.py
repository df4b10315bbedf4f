"""Weibo's task templates. Importing this package registers them."""

from phoneworld.tasks.weibo import managing, posting, reading

__all__ = ["managing", "posting", "reading"]
