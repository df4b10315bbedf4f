"""The Clock app's task templates. Importing this package registers them."""

from phoneworld.tasks.clock import templates

__all__ = ["templates"]
