"""iQIYI: series and their episodes, a player, a release calendar, downloads, a library and VIP plans."""

from phoneworld.apps.iqiyi import account, browsing, downloads, membership, playback, seeding, series
from phoneworld.apps.iqiyi.app import iqiyi

__all__ = ["account", "browsing", "downloads", "iqiyi", "membership", "playback", "seeding", "series"]
