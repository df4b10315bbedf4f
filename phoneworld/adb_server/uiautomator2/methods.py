"""The server's methods, under the names by which the library calls them. Points are in pixels."""

import base64
from collections.abc import Callable
from xml.etree.ElementTree import Element as Node

from phoneworld.adb_server.android_system import AndroidSystem
from phoneworld.adb_server.commands.keys import open_notifications, press_keys
from phoneworld.adb_server.commands.screen import density, dump_xml
from phoneworld.adb_server.commands.system import PROPERTIES
from phoneworld.adb_server.commands.touch import move_finger, touch
from phoneworld.adb_server.uiautomator2.selectors import Selector, bounds, describe, select

MS_PER_STEP = 5
MAX_SWIPES = 30
_KEYS = {"recent": "APP_SWITCH", "delete": "DEL", "center": "DPAD_CENTER", "left": "DPAD_LEFT", "right": "DPAD_RIGHT"}
_PHASES = {0: "DOWN", 1: "UP", 2: "MOVE"}


class NotFound(Exception):
    """No element fits the selector."""


def matches(android: AndroidSystem, selector: Selector) -> list[Node]:
    return select(dump_xml(android), selector)


def _first(android: AndroidSystem, selector: Selector) -> Node:
    if not (found := matches(android, selector)):
        raise NotFound(selector)
    return found[0]


def _centre(node: Node) -> list[float]:
    left, top, right, bottom = bounds(node)
    return [(left + right) / 2, (top + bottom) / 2]


def _device_info(android: AndroidSystem) -> dict[str, object]:
    (width, height), dp = android.device.size, 160 / density(android)
    return {
        "currentPackageName": android.package,
        "displayWidth": width,
        "displayHeight": height,
        "displayRotation": 0,
        "naturalOrientation": True,
        "displaySizeDpX": round(width * dp),
        "displaySizeDpY": round(height * dp),
        "screenOn": True,
        "productName": PROPERTIES["ro.product.name"],
        "sdkInt": int(PROPERTIES["ro.build.version.sdk"]),
    }


def _set_text(android: AndroidSystem, selector: Selector, text: str = "") -> bool:
    node = _first(android, selector)
    if not node.get("class", "").endswith("EditText"):
        return False
    if node.get("focused") != "true":
        touch(android, "tap", _centre(node))
    android.editing.replace_all(text)
    return True


def _set_clipboard(android: AndroidSystem, label: object, text: str) -> None:
    android.internals.clipboard = str(text).encode(errors="replace").decode()
    android.note_change()


def _drag_to(android: AndroidSystem, selector: Selector, *to: Selector | float) -> None:
    """`to` is a point or a selector, and then the steps."""
    end = [part for part in to[:2] if isinstance(part, int | float)]
    if not isinstance(to[0], int | float):
        end = _centre(_first(android, to[0]))
    touch(android, "draganddrop", [*_centre(_first(android, selector)), *end])


def _scroll(android: AndroidSystem, selector: Selector, vertical: bool, forward: bool) -> bool:
    """Returns whether anything moved."""
    node, before = _first(android, selector), dump_xml(android)
    (x, y), (left, top, right, bottom) = _centre(node), bounds(node)
    dx, dy = (0, 0.3 * (bottom - top)) if vertical else (0.3 * (right - left), 0)
    sign = 1 if forward else -1
    touch(android, "swipe", [x + sign * dx, y + sign * dy, x - sign * dx, y - sign * dy])
    return dump_xml(android) != before


def _scroll_to_end(android: AndroidSystem, selector: Selector, vertical: bool, most: int, forward: bool) -> bool:
    return not all(_scroll(android, selector, vertical, forward) for _ in range(min(most, MAX_SWIPES)))


def _scroll_to(android: AndroidSystem, selector: Selector, wanted: Selector, vertical: bool) -> bool:
    """Like Android, it looks from the start of the list."""
    if not matches(android, wanted):
        _scroll_to_end(android, selector, vertical, MAX_SWIPES, forward=False)
    for _ in range(MAX_SWIPES):
        if matches(android, wanted) or not _scroll(android, selector, vertical, forward=True):
            break
    return bool(matches(android, wanted))


def _scrolling(forward: bool) -> dict[str, Callable[..., object]]:
    def once(android: AndroidSystem, selector: Selector, vertical: bool, *_: int) -> bool:
        return _scroll(android, selector, vertical, forward)

    def whole(android: AndroidSystem, selector: Selector, vertical: bool, most: int, *_: int) -> bool:
        return _scroll_to_end(android, selector, vertical, most, forward)

    way, end = ("Forward", "End") if forward else ("Backward", "Beginning")
    return {f"scroll{way}": once, f"fling{way}": once, f"scrollTo{end}": whole, f"flingTo{end}": whole}


METHODS: dict[str, Callable[..., object]] = {
    "deviceInfo": _device_info,
    "dumpWindowHierarchy": lambda android, *_: dump_xml(android),
    # The library asks for a JPEG, and opens whatever comes.
    "takeScreenshot": lambda android, *_: base64.b64encode(android.png()).decode(),
    "click": lambda android, x, y, ms=0: touch(android, "swipe", [x, y, x, y, ms]),
    "swipe": lambda android, x, y, x2, y2, steps: touch(android, "swipe", [x, y, x2, y2, steps * MS_PER_STEP]),
    "swipePoints": lambda android, points, steps: touch(android, "swipe", [*points[:2], *points[-2:]]),
    "drag": lambda android, x, y, x2, y2, steps: touch(android, "draganddrop", [x, y, x2, y2]),
    "injectInputEvent": lambda android, phase, x, y, meta: move_finger(android, _PHASES.get(phase, "CANCEL"), x, y),
    "pressKey": lambda android, key: press_keys(android, [_KEYS.get(key, str(key).upper())]),
    "pressKeyCode": lambda android, code, meta=0: press_keys(android, [str(code)], meta),
    "openNotification": open_notifications,
    "wakeUp": lambda android: None,
    "freezeRotation": lambda android, frozen: None,
    "setClipboard": _set_clipboard,
    "getClipboard": lambda android: android.internals.clipboard,
    "pasteClipboard": lambda android: press_keys(android, ["PASTE"]),
    "clearInputText": lambda android: press_keys(android, ["CLEAR"]),
    "exist": lambda android, selector: bool(matches(android, selector)),
    "count": lambda android, selector: len(matches(android, selector)),
    "objInfo": lambda android, selector: describe(_first(android, selector)),
    "objInfoOfAllInstances": lambda android, selector: list(map(describe, matches(android, selector))),
    "getText": lambda android, selector: _first(android, selector).get("text"),
    "setText": _set_text,
    "clearTextField": _set_text,
    "dragTo": _drag_to,
    "scrollTo": _scroll_to,
    **_scrolling(forward=True),
    **_scrolling(forward=False),
}
"""Each takes the phone and then the call's parameters. One that returns None has succeeded."""
