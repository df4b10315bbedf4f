"""`ime`, and the broadcasts that ADBKeyboard listens for."""

import base64

from phoneworld.actions import Action
from phoneworld.adb_server.android_system import KEYBOARDS
from phoneworld.adb_server.commands.call import AdbCall, java_exception, subcommands
from phoneworld.adb_server.commands.touch import press_keys, type_text
from phoneworld.android.keyboard import ADB_KEYBOARD
from phoneworld.shell import Failure


def broadcast(call: AdbCall) -> str:
    """It completes whether or not anything listened, as on a phone."""
    if call.args[-2:-1] in (["--es"], ["-e"], ["--ei"], ["--eia"]):
        raise java_exception("broadcast", f'IllegalArgumentException: Argument expected after "{call.args[-1]}"')
    action = call.option("-a")
    if action is None:
        raise java_exception("broadcast", "IllegalArgumentException: No intent supplied")
    value = call.option("msg", "code", "chars")
    if call.host.keyboard == ADB_KEYBOARD:
        _receive(call, action, value or "")
    extras = "" if value is None else " (has extras)"
    return f"Broadcasting: Intent {{ act={action} flg=0x400000{extras} }}\nBroadcast completed: result=0\n"


def _receive(call: AdbCall, action: str, value: str) -> None:
    if action == "ADB_CLEAR_TEXT":
        call.host.perform(Action("type", text="", clear=True))
    elif action == "ADB_INPUT_CODE":
        press_keys(call.host, [value])
    elif action == "ADB_EDITOR_CODE" or action.startswith("ADB_ACTION_"):
        press_keys(call.host, ["ENTER"])
    else:
        type_text(call.host, _text(action, value))


def _text(action: str, value: str) -> str:
    try:
        if action == "ADB_INPUT_B64":
            return base64.b64decode(value + "==").decode(errors="replace")
        if action == "ADB_INPUT_CHARS":
            return "".join(chr(int(code)) for code in value.split(",")).encode(errors="replace").decode()
    except (ValueError, OverflowError):
        return ""
    return value if action == "ADB_INPUT_TEXT" else ""


def _list(call: AdbCall) -> str:
    listed = [name for name in KEYBOARDS if call.has_flag("a") or name in call.host.enabled_keyboards]
    return "".join(f"{name}\n" if call.has_flag("s") else f"{name}:\n  mId={name}\n" for name in listed)


def _named(call: AdbCall, verb: str) -> str:
    name = "".join(call.operands("--user")[:1])
    if name not in (call.host.enabled_keyboards if verb == "selected" else KEYBOARDS):
        raise Failure(f"Unknown input method {name} cannot be {verb} for user #0", 255)
    return name


def _set(call: AdbCall) -> str:
    call.host.keyboard = _named(call, "selected")
    return f"Input method {call.host.keyboard} selected for user #0\n"


def _enable(call: AdbCall) -> str:
    name = _named(call, "enabled")
    when = "already" if name in call.host.enabled_keyboards else "now"
    call.host.enabled_keyboards.add(name)
    return f"Input method {name}: {when} enabled for user #0\n"


def _disable(call: AdbCall) -> str:
    name, android = _named(call, "disabled"), call.host
    when = "now" if name in android.enabled_keyboards else "already"
    android.enabled_keyboards.discard(name)
    if android.keyboard == name:
        android.keyboard = min(android.enabled_keyboards, default="")
    return f"Input method {name}: {when} disabled for user #0\n"


ime = subcommands({"list": _list, "set": _set, "enable": _enable, "disable": _disable})
