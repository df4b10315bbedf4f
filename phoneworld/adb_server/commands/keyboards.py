"""`ime`, and the broadcasts that ADBKeyboard listens for."""

import base64
import re
from collections.abc import Mapping

from phoneworld.adb_server.android_system import KEYBOARDS, AndroidSystem
from phoneworld.adb_server.commands.call import AdbCall, intent_of, subcommands
from phoneworld.adb_server.commands.keys import press_keys
from phoneworld.android.keyboard import ADB_KEYBOARD
from phoneworld.shell import Failure


def broadcast(call: AdbCall) -> str:
    """It completes whether or not anything listened, as on a phone."""
    intent = intent_of(call, "broadcast")
    action, extras = intent.options.get("-a", ""), intent.extras
    listener = ADB_KEYBOARD.partition("/")[0]
    if call.host.keyboard == ADB_KEYBOARD and intent.options.get("-p", listener) == listener:
        _receive(call.host, action, extras)
    shown = f"act={action} flg=0x400000{' (has extras)' * bool(extras)}"
    return f"Broadcasting: Intent {{ {shown} }}\nBroadcast completed: result=0\n"


def _receive(android: AndroidSystem, action: str, extras: Mapping[str, str]) -> None:
    if action == "ADB_CLEAR_TEXT":
        android.editing.replace_all("")
    elif action == "ADB_INPUT_CODE":
        press_keys(android, [extras.get("code", "")])
    elif action == "ADB_EDITOR_CODE" or action.startswith("ADB_ACTION_"):
        press_keys(android, ["ENTER"])
    elif action in ("ADB_INPUT_TEXT", "ADB_INPUT_MCODE") and "mcode" in extras:
        for meta, code in re.findall(r"([0-9+]{1,40}),\s*([0-9]+)", extras["mcode"]):
            press_keys(android, [code], sum({int(part) for part in meta.split("+") if part}))
    else:
        android.editing.insert(_text(action, extras.get("chars" if action == "ADB_INPUT_CHARS" else "msg", "")))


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
