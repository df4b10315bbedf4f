"""The tools track: tasks done with typed tools, a command line and the screen."""

from phoneworld.tasks.tracks.tools import by_command, by_tool, mixed, routes
from phoneworld.tasks.tracks.tools.track import TRACK

__all__ = ["TRACK", "by_command", "by_tool", "mixed", "routes"]
