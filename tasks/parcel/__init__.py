"""Parcel's task templates. Importing this package registers them, and the starting state."""

from phoneworld.apps.parcel import seeding
from phoneworld.apps.parcel.app import parcel
from phoneworld.tasks.parcel import shipping

__all__ = ["parcel", "seeding", "shipping"]
