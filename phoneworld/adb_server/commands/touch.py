"""`input`: touches, keys and ASCII text."""

import math
import time
from collections.abc import Iterator
from dataclasses import replace

from phoneworld.actions import FLING_MS, SCALE, Action
from phoneworld.adb_server.android_system import AndroidSystem
from phoneworld.adb_server.commands.call import AdbCall, java_exception
from phoneworld.adb_server.commands.keys import press_keys, press_together
from phoneworld.shell import Failure
from phoneworld.shell.syntax import Command

LONG_PRESS_MS = 400
TOUCH_SLOP = 0.02
"""A finger that moves less than this share of the screen's width has not moved."""

_SOURCES = ("touchscreen", "touchpad", "keyboard", "mouse", "stylus", "dpad", "trackball", "gamepad")
_LEAST_ARGUMENTS = {"text": 1, "keyevent": 1, "keycombination": 2, "tap": 2, "doubletap": 2, "motionevent": 1}
_LEAST_ARGUMENTS |= {"swipe": 4, "draganddrop": 4}
_KEY_OPTIONS = ("--delay", "--duration", "-t")
"""Each is followed by a number that is no key."""
_DOUBLE_TAP_GAPS = {"0.05", "0.1", "0.15", "0.2", "0.25"}


def input_command(call: AdbCall) -> None:
    args, android = call.args, call.host
    while args[:1] == ["-d"] or (args and args[0] in _SOURCES):
        args = args[2 if args[0] == "-d" else 1 :]
    name, *args = args or ["help"]
    if name not in _LEAST_ARGUMENTS:
        raise Failure(f"Unknown command: {name}", 255)
    if len(args) < _LEAST_ARGUMENTS[name]:
        raise java_exception(name, f'IllegalArgumentException: Argument expected after "{[name, *args][-1]}"')
    if name == "keyevent":
        codes = call._replace(args=args).operands(*_KEY_OPTIONS)
        press_keys(android, [code for code in codes for _ in range(1 + ("--doubletap" in args))])
    elif name == "keycombination":
        press_together(android, call._replace(args=args).operands(*_KEY_OPTIONS))
    elif name == "motionevent":
        move_finger(android, args[0].upper(), *_numbers(name, [*args, "nan", "nan"][1:3]) if args[1:] else (0, 0))
    elif name != "text":
        touch(android, name, _numbers(name, args[: 2 if name.endswith("tap") else 5]))
    elif args[0].isascii():
        android.editing.insert(args[0].replace("%s", " "))
    else:
        raise java_exception(name, "NullPointerException: Attempt to get length of null array")


def move_finger(android: AndroidSystem, phase: str, x: float, y: float) -> None:
    """A gesture that is sent in parts happens when the finger lifts, in a straight line from where it went down."""
    if phase == "DOWN":
        android.finger = (x, y, time.monotonic())
    elif phase in ("UP", "CANCEL") and (down := android.finger):
        android.finger = None
        if phase == "UP":
            # Never a fling, whose length would then depend on how busy the host is.
            touch(android, "swipe", [*down[:2], x, y, max((time.monotonic() - down[2]) * 1000, FLING_MS)])


def _numbers(name: str, args: list[str]) -> list[float]:
    try:
        numbers = [float(arg) for arg in args]
    except ValueError:
        numbers = [math.nan]
    if not all(map(math.isfinite, numbers)):
        raise java_exception(name, f"IllegalArgumentException: Error: Invalid arguments for command: {name}")
    return numbers


def touch(android: AndroidSystem, name: str, numbers: list[float]) -> None:
    """`name` and `numbers` are those of `input`: one or two points in pixels, and then milliseconds."""
    width, height = android.device.size
    start, end = numbers[:2], numbers[2:4] or numbers[:2]
    if not (0 <= start[0] <= width and 0 <= start[1] <= height):
        return
    point = _scaled(start[0], width), _scaled(start[1], height)
    if math.dist(start, end) >= TOUCH_SLOP * width:
        kind = "swipe" if name == "swipe" else "drag"
        ms = int(numbers[4]) if kind == "swipe" and numbers[4:] and 0 <= numbers[4] < FLING_MS else None
        android.perform(Action(kind, *point, _scaled(end[0], width), _scaled(end[1], height), ms=ms))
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
