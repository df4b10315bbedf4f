"""The `input` command line for each touch and key. Coordinates are whole pixels of the screen as it is turned now."""

from phoneworld.actions import Action
from phoneworld.android.letterbox import Letterbox

KEY_CODES = {"back": 4, "home": 3, "enter": 66, "recents": 187}
LONG_PRESS_MS = 800
SWIPE_MS = 350
LONGEST_SWIPE_MS = 3000
DRAG_MS = 1000


def key_press(key: str) -> str:
    return f"input keyevent {KEY_CODES[key]}"


def touch(action: Action, letterbox: Letterbox) -> str:
    """The `input` line for a touch. For `type`, it is the tap that focuses the field."""
    start = "{} {}".format(*letterbox.pixel(action.point))
    if action.type in ("swipe", "drag"):
        path = "{} {} {}".format(start, *letterbox.pixel(action.end, clamp=True))
        ms = SWIPE_MS if action.ms is None else min(action.ms, LONGEST_SWIPE_MS)
        return f"input swipe {path} {ms}" if action.type == "swipe" else f"input draganddrop {path} {DRAG_MS}"
    if action.type == "long_press":
        return f"input swipe {start} {start} {LONG_PRESS_MS}"
    if action.type == "double_tap":
        # Starting `input` can take longer than a double tap allows, so the two overlap.
        return f"input tap {start} & sleep 0.1; input tap {start}"
    return f"input tap {start}"
