"""Recipes' task templates, all in the test split. Importing this package registers them."""

from phoneworld.tasks.recipes import asking, keeping, providing

__all__ = ["asking", "keeping", "providing"]
