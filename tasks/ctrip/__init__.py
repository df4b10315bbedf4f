"""The task templates of Ctrip. Importing this package registers them."""

from phoneworld.apps.ctrip.app import ctrip
from phoneworld.tasks.ctrip import air, profile, stays

__all__ = ["air", "ctrip", "profile", "stays"]
