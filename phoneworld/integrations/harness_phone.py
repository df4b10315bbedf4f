"""Typing and finding apps on another harness's phone, through that harness's own adb.

The harnesses' own helpers drop text that is not ASCII, hand text to a shell, and open the app with the nearest name.
"""

import base64
import re
import shlex
from collections.abc import Callable, Mapping

from phoneworld.android.keyboard import ADB_KEYBOARD
from phoneworld.app_names import known_packages, name_key, name_keys
from phoneworld.errors import BadAction

Shell = Callable[[str], str]
"""Runs a command line on the phone, and returns what it printed."""

CLEAR_FIELD = ("input keycombination 113 29", "input keyevent 67")
"""Ctrl+A, then Delete."""
# `input text` reads %s as a space, so a piece ends after a %. Long pieces can arrive out of order.
_PIECES = re.compile(r"\n|[^%\n]{1,32}%?|%")
_PACKAGE = re.compile(r"[A-Za-z]\w*(\.[A-Za-z]\w*)+", re.ASCII)


def has_adb_keyboard(shell: Shell, usually: bool) -> bool:
    """Whether ADBKeyboard is the active keyboard. `usually` is the answer where the phone names none."""
    keyboard = shell("settings get secure default_input_method").strip()
    return keyboard == ADB_KEYBOARD if re.fullmatch(r"[\w.]+/[\w.$]+", keyboard) else usually


def typing_commands(text: str, clear: bool, adb_keyboard: bool) -> list[str]:
    """The command lines that type exactly `text` at the cursor. As key events, a line break is Enter."""
    if adb_keyboard:
        typing = f"am broadcast -a ADB_INPUT_B64 --es msg {base64.b64encode(text.encode()).decode()}"
        return ["am broadcast -a ADB_CLEAR_TEXT"] * clear + [typing] * bool(text)
    if lacking := re.findall(r"[^ -~\n]", text):
        shown = "".join(dict.fromkeys(lacking))[:20]
        raise BadAction(f"this phone cannot type {shown!r}: it types only ASCII unless ADBKeyboard is its keyboard")
    return [*(CLEAR_FIELD if clear else ())] + [
        "input keyevent 66" if piece == "\n" else shlex.join(["input", "text", piece.replace(" ", "%s")])
        for piece in _PIECES.findall(text)
    ]


def installed_package(shell: Shell, name: str, own_names: Mapping[str, str]) -> str:
    """The package that `name` is or means, by the harness's `own_names` first. A near miss is a bad action."""
    keys = name_keys(name)
    listed: list[str] = re.findall(r"^package:(\S+)", shell("pm list packages"), re.MULTILINE)
    meant = [package for key in keys for alias, package in own_names.items() if name_key(alias) == key]
    meant += [package for package in listed if package.casefold() == name.strip().casefold()]
    meant += [name] * bool(_PACKAGE.fullmatch(name)) + known_packages(name)
    # A phone that lists nothing has not said that the app is absent.
    if package := next((package for package in meant if package in listed or not listed), None):
        return package
    spelt = [package for package in listed if set(keys) & set(map(name_key, package.split(".")[1:]))]
    if len(spelt) > 1:
        raise BadAction(f"{name!r} could be any of {', '.join(sorted(spelt)[:5])}; give the package")
    if not spelt:
        raise BadAction(f"no installed app is called {name!r}")
    return spelt[0]
