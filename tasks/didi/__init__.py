"""The task templates of Didi. Importing this package registers them."""

from phoneworld.tasks.didi import hailing, references, trips

__all__ = ["hailing", "references", "trips"]
