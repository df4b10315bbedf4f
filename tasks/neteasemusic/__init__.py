"""NetEase Music's task templates. Importing this package registers them."""

from phoneworld.apps.neteasemusic import seeding
from phoneworld.apps.neteasemusic.app import neteasemusic
from phoneworld.tasks.neteasemusic import collecting, playing

__all__ = ["collecting", "neteasemusic", "playing", "seeding"]
