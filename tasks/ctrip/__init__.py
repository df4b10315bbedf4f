"""The task templates of Ctrip. Importing this package registers them."""

from phoneworld.tasks.ctrip import air, profile, stays

__all__ = ["air", "profile", "stays"]
