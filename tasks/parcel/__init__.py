"""Parcel's task templates. Importing this package registers them, the screens and the starting state."""

from phoneworld.tasks.parcel import shipping

__all__ = ["shipping"]
