"""The Clock app's task templates. Importing this package registers them."""

from phoneworld.apps.clock.app import clock
from phoneworld.tasks.clock import templates

__all__ = ["clock", "templates"]
