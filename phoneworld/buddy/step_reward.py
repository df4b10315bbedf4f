"""The reward of offline GRPO: whether one reply does what the demonstration did, and whether it is well formed."""

import math

from phoneworld.actions import Action
from phoneworld.buddy.policy import Reply
from phoneworld.dialects import Dialect, Screen
from phoneworld.dialects.conversation import memory_of
from phoneworld.dialects.screen import finger_direction

NEAR = 70
"""How close two touches must be, out of 1000, where the screen has no element to compare."""


def same_action(tried: Action | None, shown: Action, screen: Screen) -> bool:
    if tried is None or tried.type != shown.type:
        return False
    match shown.type:
        case "tap" | "double_tap" | "long_press":
            return _same_spot(tried.point, shown.point, screen)
        case "swipe":
            return finger_direction(tried, screen.size) == finger_direction(shown, screen.size)
        case "drag":
            return _same_spot(tried.point, shown.point, screen) and math.dist(tried.end, shown.end) <= NEAR
        case "wait" | "ask_user":
            return True
        case "finish" if not shown.text:
            return tried.status == shown.status
    return _words(tried) == _words(shown)


def well_formed(reply: Reply, dialect: Dialect | None) -> bool:
    """A dialect with a memory history also needs its state assessment."""
    needs_memory = dialect is not None and dialect.history == "memory"
    return reply.action is not None and (not needs_memory or bool(memory_of(reply.reply)))


def _same_spot(tried: tuple[int, int], shown: tuple[int, int], screen: Screen) -> bool:
    target = screen.target_at(shown)
    if target is None or target.role == "list":
        return math.dist(tried, shown) <= NEAR
    return screen.target_at(tried) == target


def _words(action: Action) -> tuple[object, ...]:
    return (action.text or "").strip(), action.submit, action.key, (action.app or "").casefold(), action.status
