"""Keep's task templates. Importing this package registers them."""

from phoneworld.apps.keep.app import keep
from phoneworld.tasks.keep import tracking, training

__all__ = ["keep", "tracking", "training"]
