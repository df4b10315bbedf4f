"""Clinic's task templates. Importing this package registers them, and the starting state."""

from phoneworld.apps.clinic import seeding
from phoneworld.apps.clinic.app import clinic
from phoneworld.tasks.clinic import appointments

__all__ = ["appointments", "clinic", "seeding"]
