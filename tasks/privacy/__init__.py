"""The privacy track."""

from phoneworld.tasks.track import Track

TRACK = Track("privacy")
