"""The tools track: tasks done with typed tools, a command line and the screen."""

from phoneworld.tasks.track import Track

TRACK = Track("tools")
