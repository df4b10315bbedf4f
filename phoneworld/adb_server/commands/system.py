"""`getprop`, `settings get` and `sleep`."""

import re

from phoneworld.actions import MAX_WAIT_MS, Action
from phoneworld.adb_server.android_system import KEYBOARDS
from phoneworld.adb_server.commands.call import AdbCall, subcommands
from phoneworld.shell import Failure

PROPERTIES = {
    "ro.build.version.release": "13",
    "ro.build.version.sdk": "33",
    "ro.product.brand": "PhoneWorld",
    "ro.product.cpu.abi": "arm64-v8a",
    "ro.product.device": "phoneworld",
    "ro.product.manufacturer": "PhoneWorld",
    "ro.product.model": "PhoneWorld",
    "ro.product.name": "phoneworld",
    "ro.serialno": "PHONEWORLD",
    "sys.boot_completed": "1",
    "init.svc.bootanim": "stopped",
}


def getprop(call: AdbCall) -> str:
    if not call.args:
        return "".join(f"[{name}]: [{value}]\n" for name, value in sorted(PROPERTIES.items()))
    return PROPERTIES.get(call.args[0], "".join(call.args[1:2])) + "\n"


def _get(call: AdbCall) -> str:
    operands = call.operands("--user")
    if len(operands) != 2 or operands[0] not in ("system", "secure", "global"):
        raise Failure("Bad arguments", 255)
    values = {
        "secure default_input_method": call.host.keyboard,
        "secure enabled_input_methods": ":".join(name for name in KEYBOARDS if name in call.host.enabled_keyboards),
        "system accelerometer_rotation": "0",
        "system user_rotation": "0",
        "global adb_enabled": "1",
    }
    return values.get(" ".join(operands), "null") + "\n"


settings = subcommands({"get": _get})


def sleep(call: AdbCall) -> None:
    """Moves the phone's virtual clock, and returns at once."""
    seconds = "".join(call.args[:1])
    if not re.fullmatch(r"\d{1,9}\.?\d{0,9}|\.\d{1,9}", seconds):
        raise Failure(f"sleep: Not a number '{seconds}'")
    call.host.perform(Action("wait", ms=min(round(float(seconds) * 1000), MAX_WAIT_MS)))
