"""NetEase Cloud Music: charts, playlists, and a queue that plays on the virtual clock."""

from phoneworld.apps.neteasemusic import records, screens, seeding
from phoneworld.apps.neteasemusic.app import neteasemusic

__all__ = ["neteasemusic", "records", "screens", "seeding"]
