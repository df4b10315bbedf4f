"""Keep's task templates. Importing this package registers them."""

from phoneworld.tasks.keep import tracking, training

__all__ = ["tracking", "training"]
