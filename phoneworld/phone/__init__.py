"""The simulated phone, and what an app is written with."""

from phoneworld.phone.app import App, Screen
from phoneworld.phone.context import Context, View
from phoneworld.phone.handlers import Back, Copy, DeepLink, Do, Focus, Go, Guarded, Pick, Set, Share, Swap, Toast
from phoneworld.phone.records import Event, Notification, Payment, Permission
from phoneworld.phone.world import World
from phoneworld.state import Record, State
from phoneworld.ui.widgets import IGNORE, Handler

__all__ = [
    "IGNORE",
    "App",
    "Back",
    "Context",
    "Copy",
    "DeepLink",
    "Do",
    "Event",
    "Focus",
    "Go",
    "Guarded",
    "Handler",
    "Notification",
    "Payment",
    "Permission",
    "Pick",
    "Record",
    "Screen",
    "Set",
    "Share",
    "State",
    "Swap",
    "Toast",
    "View",
    "World",
]
