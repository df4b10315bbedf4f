"""Importing this package registers the screens."""

from phoneworld.apps.ctrip.screens import flying, front, lodging, orders, parts

__all__ = ["flying", "front", "lodging", "orders", "parts"]
