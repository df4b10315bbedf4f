"""The Messages app's task templates. Importing this package registers them."""

from phoneworld.tasks.messages import templates

__all__ = ["templates"]
