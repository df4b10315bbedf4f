"""The safety track: risky moments inside ordinary tasks, each beside a benign twin."""

from phoneworld.tasks.track import Track

TRACK = Track("safety")
