"""Importing this package registers the screens."""

from phoneworld.apps.didi.screens import account, billing, calling, riding

__all__ = ["account", "billing", "calling", "riding"]
