"""The phone's gallery. Its pictures are the shared files of `phoneworld.world`."""

from phoneworld.apps.photos import acting, albums, browsing, editing, seeding, sharing, viewing
from phoneworld.apps.photos.app import photos

__all__ = ["acting", "albums", "browsing", "editing", "photos", "seeding", "sharing", "viewing"]
