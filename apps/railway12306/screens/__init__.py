"""Importing this package registers the screens."""

from phoneworld.apps.railway12306.screens import booking, dining, front, orders, timetables, waiting

__all__ = ["booking", "dining", "front", "orders", "timetables", "waiting"]
