"""Tasks that typed tools do in a few calls. The screen is as good wherever it can do them too."""

from phoneworld.tasks.tracks.tools.by_tool import organising, services, with_files

__all__ = ["organising", "services", "with_files"]
