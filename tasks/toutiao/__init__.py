"""Toutiao's task templates. Importing this package registers them."""

from phoneworld.tasks.toutiao import reading, tuning

__all__ = ["reading", "tuning"]
