"""The Settings app's task templates. Importing this package registers them."""

from phoneworld.tasks.settings import templates

__all__ = ["templates"]
