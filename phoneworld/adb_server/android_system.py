"""What the commands of a served phone share: the device, its files, its keyboard, its clock and its faults."""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from random import Random

from phoneworld.actions import Action
from phoneworld.adb_server.faults import Faults
from phoneworld.adb_server.host_clock import Clock, HostClock
from phoneworld.adb_server.installed_apps import InstalledApps
from phoneworld.adb_server.internals import Internals
from phoneworld.adb_server.png import encode_png
from phoneworld.adb_server.text_editing import TextEditing
from phoneworld.android.keyboard import ADB_KEYBOARD
from phoneworld.app_names import Names
from phoneworld.device import Device
from phoneworld.errors import BadAction
from phoneworld.shell.file_store import FileStore

KEYBOARDS = (ADB_KEYBOARD, "com.android.inputmethod.latin/.LatinIME")
ACTIVITY = ".MainActivity"


class AndroidSystem:
    """The parts of Android that adb commands see around a simulated device: packages, files and input methods."""

    def __init__(self, device: Device, internals: Internals, apps: Sequence[Names], launcher: str) -> None:
        """`apps` are those that can be opened, and `launcher` is the home screen's package."""
        self.device, self.internals, self.launcher, self.apps = device, internals, launcher, InstalledApps(apps)
        self.lock = threading.RLock()
        """Held for a whole command line, and by the control API."""
        self.after_change: Callable[[bool], None] = lambda by_action: None
        self.files = FileStore()
        self.editing = TextEditing(self.perform, lambda: self.device.elements())
        self.set_faults(Faults())
        self.restart("virtual")

    @property
    def package(self) -> str:
        """The package of the app in front, as adb shows it."""
        return self.apps.shown(self.device.package)

    def running(self) -> list[str]:
        """The launcher and the open apps, as adb shows them, the one in front first."""
        return list(dict.fromkeys([self.package, *map(self.apps.shown, self.internals.running()), self.launcher]))

    def restart(self, clock: Clock) -> None:
        """Forgets all that the last episode left."""
        self.files.remove("/")
        self.apps.restart()
        self.editing.restart()
        self.clock = HostClock(self.internals, clock)
        self.keyboard = ADB_KEYBOARD
        self.enabled_keyboards = set(KEYBOARDS)
        self.settings: dict[tuple[str, str], str] = {}
        """What `settings put` has stored, by namespace and key."""
        self.finger: tuple[float, float, float] | None = None
        """Where and when a finger went down that has not yet been lifted."""
        self._png: bytes | None = None

    def set_faults(self, faults: Faults) -> None:
        self.faults, self.luck = faults, Random(faults.seed)

    @contextmanager
    def in_use(self) -> Iterator[None]:
        """Holds the phone for one request, as it is after the time that has passed since the last."""
        with self.lock:
            if self.clock.catch_up():
                self.note_change()
            yield

    def perform(self, action: Action) -> bool:
        """Returns whether the phone took it. Like a real one, it says nothing when an input has no effect."""
        try:
            self.device.perform(action)
        except BadAction:
            return False
        if action.type not in ("type", "wait"):
            self.editing.restart()
        self.note_change(by_action=True)
        self.clock.note_action()
        return True

    def note_change(self, by_action: bool = False) -> None:
        self._png = None
        self.after_change(by_action)

    def png(self) -> bytes:
        if self._png is None:
            self._png = encode_png(self.device.screenshot())
        return self._png
