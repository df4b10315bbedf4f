"""Tonghuashun's task templates, all in the test split. Importing this package registers them."""

from phoneworld.tasks.tonghuashun import dealing, following, reading

__all__ = ["dealing", "following", "reading"]
