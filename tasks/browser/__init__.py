"""The task templates of Browser. Importing this package registers them."""

from phoneworld.tasks.browser import errands, keeping, reading

__all__ = ["errands", "keeping", "reading"]
