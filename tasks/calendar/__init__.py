"""The Calendar app's task templates. Importing this package registers them."""

from phoneworld.tasks.calendar import templates

__all__ = ["templates"]
