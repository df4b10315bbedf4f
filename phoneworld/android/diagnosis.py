"""What stands between this machine and a phone, and how to mend it."""

import shutil
from collections.abc import Iterator
from typing import Literal, NamedTuple

from phoneworld.android.adb import AdbServer, Link
from phoneworld.android.errors import DeviceLost
from phoneworld.android.keyboard import installation_problem

_GET_ADB = "install it: `apt install adb`, `brew install android-platform-tools`, or Android's platform tools"
_PLUG_IN = "turn on USB debugging in the phone's developer options and plug it in, or try `phoneworld adb-serve`"
_MEND_STATE = {
    "unauthorized": "unlock the phone and accept its USB debugging prompt",
    "offline": "plug it in again, or run `adb reconnect offline`",
    "no": "give your user the right to the USB device: add it to the plugdev group, and install Android's udev rules",
}


class Diagnosis(NamedTuple):
    check: str
    status: Literal["ok", "missing", "broken"]
    """What is missing is needed only for some uses. What is broken fails the command."""
    found: str
    mend: str = ""


def diagnose_phones(serial: str | None) -> Iterator[Diagnosis]:
    adb, server = shutil.which("adb"), AdbServer()
    yield Diagnosis("adb", "ok", adb) if adb else Diagnosis("adb", "missing", "not on the PATH", _GET_ADB)
    try:
        states = server.devices()
    except DeviceLost:
        address = f"none answers at {server.host}:{server.port}"
        yield Diagnosis("adb server", "broken" if serial else "missing", address, "run `adb start-server`")
        return
    yield Diagnosis("adb server", "ok", f"{server.host}:{server.port}")
    if not states and not serial:
        yield Diagnosis("phone", "missing", "adb sees none", _PLUG_IN)
    for name in [serial] if serial else states:
        if (state := states.get(name, "device")) == "device":
            yield from _diagnose_phone(Link(server, name, timeout=15))
        else:
            shown = "no permissions" if state == "no" else state
            yield Diagnosis(f"phone {name}", "broken", shown, _MEND_STATE.get(state, "let it start up fully"))


def _diagnose_phone(link: Link) -> Iterator[Diagnosis]:
    name = f"phone {link.serial}"
    try:
        model, release = (link.ask("getprop", key).text for key in ("ro.product.model", "ro.build.version.release"))
        problem = installation_problem(link)
    except DeviceLost as error:
        yield Diagnosis(name, "broken", str(error), f"it needs Android 7 or later; {_PLUG_IN}")
        return
    yield Diagnosis(name, "ok", f"{model}, Android {release}")
    if problem:
        yield Diagnosis(f"keyboard on {link.serial}", "missing", "only ASCII can be typed", problem)
    else:
        yield Diagnosis(f"keyboard on {link.serial}", "ok", "ADBKeyboard is installed")
