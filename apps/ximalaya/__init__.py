"""Ximalaya: long spoken-word albums, their player, subscriptions, downloads and a wake-up alarm."""

from phoneworld.apps.ximalaya import alarms, albums, discover, library, listening, seeding
from phoneworld.apps.ximalaya.app import ximalaya

__all__ = ["alarms", "albums", "discover", "library", "listening", "seeding", "ximalaya"]
