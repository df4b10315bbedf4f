"""What the commands of a served phone share: the device, its files, its keyboard and its faults."""

import threading
from collections.abc import Callable, Sequence
from random import Random

from phoneworld.actions import Action
from phoneworld.adb_server.faults import Faults
from phoneworld.adb_server.installed_apps import InstalledApps
from phoneworld.adb_server.png import encode_png
from phoneworld.android.keyboard import ADB_KEYBOARD
from phoneworld.app_names import Names
from phoneworld.device import Device
from phoneworld.elements import Element
from phoneworld.errors import BadAction
from phoneworld.shell.file_store import FileStore

KEYBOARDS = (ADB_KEYBOARD, "com.android.inputmethod.latin/.LatinIME")
ACTIVITY = ".MainActivity"


class AndroidSystem:
    """The parts of Android that adb commands see around a simulated device: packages, files and input methods."""

    def __init__(self, device: Device, apps: Sequence[Names], launcher: str) -> None:
        """`apps` are those that can be opened, and `launcher` is the home screen's package."""
        self.device, self.launcher, self.apps = device, launcher, InstalledApps(apps)
        self.lock = threading.RLock()
        """Held for a whole command line, and by the control API."""
        self.after_action: Callable[[], None] = lambda: None
        self.files = FileStore()
        self.set_faults(Faults())
        self.restart()

    @property
    def package(self) -> str:
        """The package of the app in front, as adb shows it."""
        return self.apps.shown(self.device.package)

    def restart(self) -> None:
        """Forgets all that the last episode left."""
        self.files.remove("/")
        self.apps.restart()
        self.keyboard = ADB_KEYBOARD
        self.enabled_keyboards = set(KEYBOARDS)
        self.typed = ""
        """What has been typed since the last touch. A password field does not show it."""
        self._png: bytes | None = None

    def set_faults(self, faults: Faults) -> None:
        self.faults, self.luck = faults, Random(faults.seed)

    def perform(self, action: Action) -> None:
        """Like a phone, it says nothing when an input has no effect."""
        try:
            self.device.perform(action)
        except BadAction:
            return
        self._png = None
        if action.type != "wait":
            self.typed = ("" if action.clear else self.typed) + (action.text or "") if action.type == "type" else ""
        self.after_action()

    def png(self) -> bytes:
        if self._png is None:
            self._png = encode_png(self.device.screenshot())
        return self._png

    def focused_field(self) -> Element | None:
        return next((e for e in self.device.elements() if e.role == "input" and "focused" in e.flags), None)
