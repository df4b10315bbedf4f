"""The phone's settings. Networks and devices are fictional."""

from phoneworld.apps.settings import connections, controls, pages, permissions, topics
from phoneworld.apps.settings.app import settings

__all__ = ["connections", "controls", "pages", "permissions", "settings", "topics"]
