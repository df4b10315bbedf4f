"""Importing this package registers the screens."""

from phoneworld.apps.amap.screens import directions, exploring, profile, spots

__all__ = ["directions", "exploring", "profile", "spots"]
