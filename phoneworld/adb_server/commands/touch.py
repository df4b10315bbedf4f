"""`input`: touches, keys and ASCII text."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby

from phoneworld.actions import MAX_TEXT, SCALE, Action
from phoneworld.adb_server.android_system import AndroidSystem
from phoneworld.adb_server.commands.call import AdbCall, java_exception
from phoneworld.shell import Failure
from phoneworld.shell.syntax import Command

LONG_PRESS_MS = 400
TOUCH_SLOP = 0.02
"""A finger that moves less than this share of the screen's width has not moved."""

_SOURCES = ("touchscreen", "touchpad", "keyboard", "mouse", "stylus", "dpad", "trackball", "gamepad")
_KEY_NAMES = {"3": "HOME", "4": "BACK", "62": "SPACE", "66": "ENTER", "67": "DEL", "84": "SEARCH", "111": "ESCAPE"}
_KEY_NAMES |= {"160": "NUMPAD_ENTER", "187": "APP_SWITCH"}
_KEY_NAMES |= {str(7 + digit): str(digit) for digit in range(10)} | {str(29 + n): chr(65 + n) for n in range(26)}
_KEYS = {"HOME": "home", "BACK": "back", "ESCAPE": "back", "APP_SWITCH": "recents"}
_KEYS |= dict.fromkeys(("ENTER", "NUMPAD_ENTER", "SEARCH"), "enter")
_DOUBLE_TAP_GAPS = {"0.05", "0.1", "0.15", "0.2", "0.25"}


def input_command(call: AdbCall) -> None:
    args = call.args[1:] if call.args[:1] and call.args[0] in _SOURCES else call.args
    name, *args = (args[2:] if args[:1] == ["-d"] else args) or ["help"]
    if name not in ("text", "keyevent", "tap", "doubletap", "swipe", "draganddrop"):
        raise Failure(f"Unknown command: {name}", 255)
    if len(args) < {"text": 1, "keyevent": 1, "tap": 2, "doubletap": 2}.get(name, 4):
        raise java_exception(name, f'IllegalArgumentException: Argument expected after "{[name, *args][-1]}"')
    if name == "keyevent":
        press_keys(call.host, (arg for arg in args if not arg.startswith("--")))
    elif name != "text":
        _touch(call.host, name, _numbers(name, args[: 2 if name.endswith("tap") else 5]))
    elif args[0].isascii():
        type_text(call.host, args[0].replace("%s", " "))
    else:
        raise java_exception(name, "NullPointerException: Attempt to get length of null array")


def type_text(android: AndroidSystem, text: str) -> None:
    for start in range(0, len(text), MAX_TEXT):
        android.perform(Action("type", text=text[start : start + MAX_TEXT]))


def press_keys(android: AndroidSystem, codes: Iterable[str]) -> None:
    """Keys that the simulated phone lacks, such as volume and the arrows, do nothing."""
    for name, run in groupby(_KEY_NAMES.get(code, code.removeprefix("KEYCODE_")) for code in codes):
        count = len(list(run))
        if name == "DEL":
            _delete(android, count)
        elif name in _KEYS:
            for _ in range(count):
                android.perform(Action("key", key=_KEYS[name]))
        elif name == "SPACE" or (len(name) == 1 and name in _KEY_NAMES.values()):
            type_text(android, (" " if name == "SPACE" else name.lower()) * count)


def _delete(android: AndroidSystem, count: int) -> None:
    field = android.focused_field()
    if field is None or "empty" in field.flags:
        return
    masked = len(set(field.text)) == 1 and len(field.text) == len(android.typed)
    kept = (android.typed if masked else field.text)[:-count]
    android.perform(Action("type", text=kept[:MAX_TEXT], clear=True))


def _numbers(name: str, args: list[str]) -> list[float]:
    try:
        numbers = [float(arg) for arg in args]
    except ValueError:
        numbers = [math.nan]
    if not all(map(math.isfinite, numbers)):
        raise java_exception(name, f"IllegalArgumentException: Error: Invalid arguments for command: {name}")
    return numbers


def _touch(android: AndroidSystem, name: str, numbers: list[float]) -> None:
    width, height = android.device.size
    start, end = numbers[:2], numbers[2:4] or numbers[:2]
    if not (0 <= start[0] <= width and 0 <= start[1] <= height):
        return
    point = _scaled(start[0], width), _scaled(start[1], height)
    if math.dist(start, end) >= TOUCH_SLOP * width:
        kind = "swipe" if name == "swipe" else "drag"
        android.perform(Action(kind, *point, _scaled(end[0], width), _scaled(end[1], height)))
    elif name == "draganddrop" or max(numbers[4:], default=0) >= LONG_PRESS_MS:
        android.perform(Action("long_press", *point))
    else:
        android.perform(Action("double_tap" if name == "doubletap" else "tap", *point))


def _scaled(pixel: float, side: int) -> int:
    """The middle of the pixel, so that it maps back to the same one. A swipe may end off the screen."""
    return min(round((int(min(max(pixel, 0), side)) + 0.5) * SCALE / side), SCALE)


def with_double_taps(commands: list[Command]) -> Iterator[Command]:
    """The phone's time is virtual, so two taps on one point are a double tap when they share a command line."""
    place = 0
    while place < len(commands):
        command, rest = commands[place], [later.argv for later in commands[place + 1 : place + 3]]
        paused = bool(rest) and rest[0] in [["sleep", gap] for gap in _DOUBLE_TAP_GAPS]
        if command.argv[:2] == ["input", "tap"] and rest[paused : paused + 1] == [command.argv]:
            yield replace(command, argv=["input", "doubletap", *command.argv[2:]])
            place += 2 + paused
        else:
            yield command
            place += 1
