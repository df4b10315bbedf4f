"""Zhihu's task templates. Importing this package registers them."""

from phoneworld.tasks.zhihu import authoring, keeping, researching

__all__ = ["authoring", "keeping", "researching"]
