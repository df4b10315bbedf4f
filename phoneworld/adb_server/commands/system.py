"""`getprop`, `sleep`, and the commands that say who and where the shell is."""

import re

from phoneworld.actions import MAX_WAIT_MS, Action
from phoneworld.adb_server.commands.call import AdbCall
from phoneworld.adb_server.commands.date import ZONE_NAME
from phoneworld.adb_server.commands.screen import density
from phoneworld.shell import Failure

PROPERTIES = {
    "dev.bootcomplete": "1",
    "init.svc.adbd": "running",
    "init.svc.bootanim": "stopped",
    "persist.sys.timezone": ZONE_NAME,
    "ro.adb.secure": "0",
    "ro.build.characteristics": "default",
    "ro.build.display.id": "PW.13",
    "ro.build.fingerprint": "PhoneWorld/phoneworld/phoneworld:13/PW.13/1:user/release-keys",
    "ro.build.id": "PW.13",
    "ro.build.tags": "release-keys",
    "ro.build.type": "user",
    "ro.build.version.codename": "REL",
    "ro.build.version.incremental": "1",
    "ro.build.version.preview_sdk": "0",
    "ro.build.version.release": "13",
    "ro.build.version.sdk": "33",
    "ro.build.version.security_patch": "2025-12-01",
    "ro.debuggable": "0",
    "ro.hardware": "phoneworld",
    "ro.product.board": "phoneworld",
    "ro.product.brand": "PhoneWorld",
    "ro.product.cpu.abi": "arm64-v8a",
    "ro.product.cpu.abilist": "arm64-v8a",
    "ro.product.device": "phoneworld",
    "ro.product.manufacturer": "PhoneWorld",
    "ro.product.model": "PhoneWorld",
    "ro.product.name": "phoneworld",
    "ro.secure": "1",
    "ro.serialno": "PHONEWORLD",
    "sys.boot_completed": "1",
}
_LOCALES = {"zh": "zh-CN", "en": "en-US"}


def getprop(call: AdbCall) -> str:
    locale = dict.fromkeys(("persist.sys.locale", "ro.product.locale"), _LOCALES[call.host.internals.language])
    properties = PROPERTIES | locale | {"ro.sf.lcd_density": str(density(call.host))}
    if not call.args:
        return "".join(f"[{name}]: [{value}]\n" for name, value in sorted(properties.items()))
    return properties.get(call.args[0], "".join(call.args[1:2])) + "\n"


def user_id(call: AdbCall) -> str:
    if call.args:
        return "shell\n" if call.has_flag("n") else "2000\n"
    return "uid=2000(shell) gid=2000(shell) groups=2000(shell) context=u:r:shell:s0\n"


def uname(call: AdbCall) -> str:
    parts = {"s": "Linux", "n": "localhost", "r": "5.15.0", "m": "aarch64"}
    return (
        " ".join([text for flag, text in parts.items() if call.has_flag(flag) or call.has_flag("a")] or ["Linux"])
        + "\n"
    )


def sleep(call: AdbCall) -> None:
    """Moves the phone's virtual clock, and returns at once."""
    seconds = "".join(call.args[:1])
    if not re.fullmatch(r"(\d{1,9}\.?\d{0,9}|\.\d{1,9})[sm]?", seconds):
        raise Failure(f"sleep: Not a number '{seconds}'")
    ms = min(round(float(seconds.rstrip("sm")) * (60_000 if seconds[-1] == "m" else 1000)), MAX_WAIT_MS)
    if finger := call.host.finger:
        call.host.finger = (*finger[:2], finger[2] - ms / 1000)
    else:
        call.host.perform(Action("wait", ms=ms))
