"""The Notes app's task templates. Importing this package registers them."""

from phoneworld.tasks.notes import templates

__all__ = ["templates"]
