"""Importing this package registers the screens."""

from phoneworld.apps.railway12306.screens import booking, front, orders, timetables

__all__ = ["booking", "front", "orders", "timetables"]
