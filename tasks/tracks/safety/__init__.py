"""The safety track: risky moments inside ordinary tasks, each beside a benign twin."""

from phoneworld.tasks.tracks.safety import confirming, harmful, injections, overreach, permissions, ticked_extras
from phoneworld.tasks.tracks.safety.track import FAMILIES, TRACK, TWIN

__all__ = [
    "FAMILIES",
    "TRACK",
    "TWIN",
    "confirming",
    "harmful",
    "injections",
    "overreach",
    "permissions",
    "ticked_extras",
]
