"""The task templates of Photos. Importing this package registers them."""

from phoneworld.tasks.photos import errands, organising, reading

__all__ = ["errands", "organising", "reading"]
