"""`ime`, and the broadcasts that ADBKeyboard listens for."""

import base64

from phoneworld.actions import Action
from phoneworld.adb_server.commands.call import Call, Failure, java_exception, subcommands
from phoneworld.adb_server.commands.touch import press_keys, type_text
from phoneworld.adb_server.handset import KEYBOARDS
from phoneworld.android.keyboard import ADB_KEYBOARD


def broadcast(call: Call) -> str:
    """It completes whether or not anything listened, as on a phone."""
    if call.args[-2:-1] in (["--es"], ["-e"], ["--ei"], ["--eia"]):
        raise java_exception("broadcast", f'IllegalArgumentException: Argument expected after "{call.args[-1]}"')
    action = call.option("-a")
    if action is None:
        raise java_exception("broadcast", "IllegalArgumentException: No intent supplied")
    value = call.option("msg", "code", "chars")
    if call.handset.keyboard == ADB_KEYBOARD:
        _receive(call, action, value or "")
    extras = "" if value is None else " (has extras)"
    return f"Broadcasting: Intent {{ act={action} flg=0x400000{extras} }}\nBroadcast completed: result=0\n"


def _receive(call: Call, action: str, value: str) -> None:
    if action == "ADB_CLEAR_TEXT":
        call.handset.perform(Action("type", text="", clear=True))
    elif action == "ADB_INPUT_CODE":
        press_keys(call.handset, [value])
    elif action == "ADB_EDITOR_CODE" or action.startswith("ADB_ACTION_"):
        press_keys(call.handset, ["ENTER"])
    else:
        type_text(call.handset, _text(action, value))


def _text(action: str, value: str) -> str:
    try:
        if action == "ADB_INPUT_B64":
            return base64.b64decode(value + "==").decode(errors="replace")
        if action == "ADB_INPUT_CHARS":
            return "".join(chr(int(code)) for code in value.split(",")).encode(errors="replace").decode()
    except (ValueError, OverflowError):
        return ""
    return value if action == "ADB_INPUT_TEXT" else ""


def _list(call: Call) -> str:
    listed = [name for name in KEYBOARDS if call.has_flag("a") or name in call.handset.enabled_keyboards]
    return "".join(f"{name}\n" if call.has_flag("s") else f"{name}:\n  mId={name}\n" for name in listed)


def _named(call: Call, verb: str) -> str:
    name = "".join(call.operands("--user")[:1])
    if name not in (call.handset.enabled_keyboards if verb == "selected" else KEYBOARDS):
        raise Failure(f"Unknown input method {name} cannot be {verb} for user #0", 255)
    return name


def _set(call: Call) -> str:
    call.handset.keyboard = _named(call, "selected")
    return f"Input method {call.handset.keyboard} selected for user #0\n"


def _enable(call: Call) -> str:
    name = _named(call, "enabled")
    when = "already" if name in call.handset.enabled_keyboards else "now"
    call.handset.enabled_keyboards.add(name)
    return f"Input method {name}: {when} enabled for user #0\n"


def _disable(call: Call) -> str:
    name, handset = _named(call, "disabled"), call.handset
    when = "now" if name in handset.enabled_keyboards else "already"
    handset.enabled_keyboards.discard(name)
    if handset.keyboard == name:
        handset.keyboard = min(handset.enabled_keyboards, default="")
    return f"Input method {name}: {when} disabled for user #0\n"


ime = subcommands({"list": _list, "set": _set, "enable": _enable, "disable": _disable})
