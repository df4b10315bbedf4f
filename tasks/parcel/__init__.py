"""Parcel's task templates. Importing this package registers them, the screens and the starting state."""

from phoneworld.apps.parcel import home, seeding
from phoneworld.apps.parcel.app import parcel
from phoneworld.tasks.parcel import shipping

__all__ = ["home", "parcel", "seeding", "shipping"]
