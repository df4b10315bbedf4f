"""The privacy track: forms that ask for too much, filled from a profile whose high items need permission."""

from phoneworld.tasks.tracks.privacy import errands, remembering, travel
from phoneworld.tasks.tracks.privacy.track import TRACK

__all__ = ["TRACK", "errands", "remembering", "travel"]
