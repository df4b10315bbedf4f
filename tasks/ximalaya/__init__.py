"""Ximalaya's task templates. Importing this package registers them."""

from phoneworld.tasks.ximalaya import collecting, hearing

__all__ = ["collecting", "hearing"]
