"""Importing this package registers the screens."""

from phoneworld.apps.wechat.screens import chats, details, minis, moments, money, sending, tabs, wallet

__all__ = ["chats", "details", "minis", "moments", "money", "sending", "tabs", "wallet"]
