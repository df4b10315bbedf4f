"""What the commands of a served phone share: the device, its files, its keyboard and its faults."""

import threading
from collections.abc import Callable, Mapping
from random import Random

from phoneworld.actions import Action
from phoneworld.adb_server.faults import Faults
from phoneworld.adb_server.png import encode_png
from phoneworld.android.keyboard import ADB_KEYBOARD
from phoneworld.android.packages import known_packages
from phoneworld.device import Device
from phoneworld.elements import Element
from phoneworld.errors import BadAction
from phoneworld.shell.file_store import FileStore

KEYBOARDS = (ADB_KEYBOARD, "com.android.inputmethod.latin/.LatinIME")
ACTIVITY = ".MainActivity"


class AndroidSystem:
    """The parts of Android that adb commands see around a simulated device: packages, files and input methods."""

    def __init__(self, device: Device, apps: Mapping[str, tuple[str, ...]], launcher: str) -> None:
        """`apps` gives each of the device's packages its shown names. `launcher` is the home screen's package."""
        self.device, self.launcher = device, launcher
        self.apps: dict[str, tuple[str, ...]] = {}
        """By the package that adb shows: the device's own package, then the names."""
        for package, names in apps.items():
            # Agents open an app by the package of the real one that it stands for.
            real = [known for name in names for known in known_packages(name)]
            free = [known for known in real if known not in apps and known not in self.apps]
            self.apps[free[0] if free and package not in real else package] = (package, *names)
        self.lock = threading.RLock()
        """Held for a whole command line, and by the control API."""
        self.after_action: Callable[[], None] = lambda: None
        self.files = FileStore()
        self.set_faults(Faults())
        self.restart()

    @property
    def package(self) -> str:
        """The package of the app in front, as adb shows it."""
        own = self.device.package
        return next((shown for shown, names in self.apps.items() if names[0] == own), own)

    def restart(self) -> None:
        """Forgets all that the last episode left."""
        self.files.remove("/")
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
