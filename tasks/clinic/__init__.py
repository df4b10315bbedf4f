"""Clinic's task templates. Importing this package registers them, and the starting state."""

from phoneworld.tasks.clinic import appointments

__all__ = ["appointments"]
