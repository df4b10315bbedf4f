"""What Tab and Enter mean in a simulated phone's form, which the painted screen does not tell."""

from phoneworld.actions import Action
from phoneworld.phone.compositor import find_field
from phoneworld.phone.handlers import field_of
from phoneworld.phone.phone import Phone
from phoneworld.tasks.engine.solver import point_on

SCROLL = 250
"""Short, so that the focused field stays in view."""


def typing_facts(phone: Phone) -> dict[str, bool]:
    """Whether the keyboard shows, and whether Enter starts a line."""
    found = find_field(phone.display().root.nodes, phone.desk.top.focus)
    new_line = bool(found and found[0].kind == "lines" and not found[0].on_submit)
    return {"keyboard": bool(found and phone.desk.keyboard_showing), "new_line": new_line}


def to_next_field(phone: Phone, backwards: bool) -> list[Action]:
    """The actions that reach the field after the focused one, even if it is out of view. None are taken."""
    key, kept, taken = phone.desk.top.focus, phone.moment, list[Action]()
    if not typing_facts(phone)["keyboard"]:
        return []
    try:
        for action in (Action("key", key="back"), Action("swipe", 500, 500, 500, 500 + SCROLL * (backwards or -1))):
            if tap := _tap_beside(phone, key, backwards):
                return [*taken, tap]
            if action.type == "swipe" and not phone.display().scroller_at(500, 500, horizontal=False):
                return []
            phone.perform(action)
            taken.append(action)
        return [*taken, tap] if (tap := _tap_beside(phone, key, backwards)) else []
    finally:
        phone.moment = kept


def _tap_beside(phone: Phone, key: str | None, backwards: bool) -> Action | None:
    display, passed = phone.display(), False
    for _, node in list(display.controls())[:: -1 if backwards else 1]:
        if field := field_of(node.control.on_tap):
            if passed and (point := point_on(display, node)):
                return Action("tap", *point)
            passed |= field.key == key
    return None
