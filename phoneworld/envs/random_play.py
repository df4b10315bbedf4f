"""Random actions that mostly land on something, so that they get deep into an app."""

from collections.abc import Sequence
from random import Random

from phoneworld.actions import KEYS, SCALE, Action
from phoneworld.elements import INTERACTIVE_ROLES, Element

TEXTS = ("面", "tea", "13800001111", "2", "1.2 it's $5 & %s 少辣😀", " ", "<b>{0}</b>", "很长的一段话" * 9, "a\nb")


def random_action(rng: Random, elements: Sequence[Element], apps: Sequence[str] = ()) -> Action:
    """Never `finish`."""
    roll = rng.random()
    controls = [element for element in elements if element.role in INTERACTIVE_ROLES and element.role != "list"]
    if roll < 0.3 and any("focused" in element.flags for element in controls):
        return Action("type", text=rng.choice(TEXTS), clear=rng.random() < 0.5, submit=rng.random() < 0.5)
    if roll < 0.62 and controls:
        return Action("tap", *rng.choice(controls).center)
    x, y, x2, y2 = (rng.randint(0, SCALE) for _ in range(4))
    if roll < 0.7:
        return Action(rng.choice(("tap", "tap", "double_tap", "long_press")), x, y)
    if roll < 0.84:
        return Action("swipe", x, rng.randint(400, 900), x, rng.randint(50, 800))
    if roll < 0.88:
        return Action(rng.choice(("swipe", "drag")), x, y, x2, y2)
    if roll < 0.96:
        return Action("key", key="back" if roll < 0.945 else rng.choice(KEYS))
    if roll < 0.985 and apps:
        return Action("open_app" if roll < 0.98 else "close_app", app=rng.choice(apps))
    return Action("wait", ms=rng.choice((None, 600_000)))
