"""NetEase Music's task templates. Importing this package registers them."""

from phoneworld.tasks.neteasemusic import collecting, playing

__all__ = ["collecting", "playing"]
