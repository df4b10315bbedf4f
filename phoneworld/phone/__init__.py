"""The simulated phone, and what an app is written with."""

from phoneworld.phone.app import App, Screen
from phoneworld.phone.context import Context, View
from phoneworld.phone.desk import SYSTEM, Desk, Entry
from phoneworld.phone.handlers import Back, Copy, DeepLink, Do, Focus, Go, Guarded, Pick, Set, Share, Swap, Toast
from phoneworld.phone.phone import STEP_MS
from phoneworld.phone.records import Event, Notification, Payment, Permission
from phoneworld.phone.starting import fills
from phoneworld.phone.tools import Tool
from phoneworld.phone.world import World
from phoneworld.state import Change, Record, State, diff
from phoneworld.storage.cache import untrack
from phoneworld.storage.forking import cached_property
from phoneworld.ui.widgets import IGNORE, Handler

__all__ = [
    "IGNORE",
    "STEP_MS",
    "SYSTEM",
    "App",
    "Back",
    "Change",
    "Context",
    "Copy",
    "DeepLink",
    "Desk",
    "Do",
    "Entry",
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
    "Tool",
    "View",
    "World",
    "cached_property",
    "diff",
    "fills",
    "untrack",
]
