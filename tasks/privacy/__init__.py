"""The privacy track: forms that ask for too much, filled from a profile whose high items need permission."""

from phoneworld.tasks.privacy import errands, remembering, travel
from phoneworld.tasks.privacy.track import TRACK

__all__ = ["TRACK", "errands", "remembering", "travel"]
