"""Beike's task templates, all in the test split. Importing this package registers them."""

from phoneworld.tasks.beike import arranging, budgeting, reading

__all__ = ["arranging", "budgeting", "reading"]
