"""Douyin's task templates. Importing this package registers them."""

from phoneworld.tasks.douyin import managing, watching

__all__ = ["managing", "watching"]
