"""The task templates of Didi. Importing this package registers them."""

from phoneworld.tasks.didi import hailing, trips

__all__ = ["hailing", "trips"]
