"""Android's key codes, and what each does on the simulated phone, alone or with Ctrl or Shift."""

from collections.abc import Iterable
from itertools import groupby
from string import ascii_uppercase, digits

from phoneworld.actions import SCALE, Action
from phoneworld.adb_server.android_system import AndroidSystem
from phoneworld.adb_server.commands.intents import open_kind

META_SHIFT, META_CTRL = 0x1, 0x1000
_NUMBERED = {
    3: "HOME BACK",
    7: " ".join(digits),
    17: "STAR POUND DPAD_UP DPAD_DOWN DPAD_LEFT DPAD_RIGHT DPAD_CENTER",
    27: f"CAMERA CLEAR {' '.join(ascii_uppercase)} COMMA PERIOD ALT_LEFT ALT_RIGHT SHIFT_LEFT SHIFT_RIGHT TAB SPACE",
    64: "EXPLORER ENVELOPE ENTER DEL GRAVE MINUS EQUALS LEFT_BRACKET RIGHT_BRACKET BACKSLASH SEMICOLON APOSTROPHE",
    76: "SLASH AT",
    81: "PLUS MENU NOTIFICATION SEARCH",
    92: "PAGE_UP PAGE_DOWN",
    111: "ESCAPE FORWARD_DEL CTRL_LEFT CTRL_RIGHT",
    122: "MOVE_HOME MOVE_END",
    144: " ".join(f"NUMPAD_{name}" for name in (*digits, "DIVIDE", "MULTIPLY", "SUBTRACT", "ADD", "DOT", "COMMA")),
    160: "NUMPAD_ENTER NUMPAD_EQUALS NUMPAD_LEFT_PAREN NUMPAD_RIGHT_PAREN",
    176: "SETTINGS",
    187: "APP_SWITCH",
    207: "CONTACTS CALENDAR MUSIC CALCULATOR",
    277: "CUT COPY PASTE",
    312: "RECENT_APPS",
}
"""Runs of names, by the code of the first."""
_NAMES = {str(code): name for first, names in _NUMBERED.items() for code, name in enumerate(names.split(), first)}
_SIGNS = "GRAVE MINUS EQUALS LEFT_BRACKET RIGHT_BRACKET BACKSLASH SEMICOLON APOSTROPHE COMMA PERIOD SLASH"
_CHARACTERS = {name: name.lower() for name in (*ascii_uppercase, *digits)}
_CHARACTERS |= dict(zip(f"{_SIGNS} SPACE STAR POUND AT PLUS".split(), "`-=[]\\;',./ *#@+", strict=True))
_CHARACTERS |= {_NAMES[str(code)]: sign for code, sign in (*enumerate(f"{digits}/*-+.,", 144), *enumerate("=()", 161))}
_SHIFTED = str.maketrans(f"{digits}`-=[]\\;',./", ')!@#$%^&*(~_+{}|:"<>?')
_KEYS = {"HOME": "home", "BACK": "back", "ESCAPE": "back", "APP_SWITCH": "recents", "RECENT_APPS": "recents"}
_KEYS |= dict.fromkeys(("ENTER", "NUMPAD_ENTER", "SEARCH", "DPAD_CENTER"), "enter")
_WITH_CTRL = {"A": "SELECT_ALL", "C": "COPY", "V": "PASTE", "X": "CUT"}
_FAR = 10**9
_MOVES = {"DPAD_LEFT": -1, "DPAD_RIGHT": 1, "MOVE_HOME": -_FAR, "MOVE_END": _FAR}
_PAGES = {"PAGE_DOWN": (750, 250), "PAGE_UP": (250, 750)}
_APPS = {name: name for name in ("SETTINGS", "CONTACTS", "CALENDAR", "MUSIC", "CALCULATOR", "CAMERA")}
_APPS |= {"EXPLORER": "Browser", "ENVELOPE": "Mail"}


def key_name(code: str) -> str:
    """A number is a code, so "5" is not the digit, which is "KEYCODE_5". Empty for a code that does nothing here."""
    return _NAMES.get(code.lstrip("0"), "") if code.isdecimal() else code.removeprefix("KEYCODE_")


def press_together(android: AndroidSystem, codes: list[str]) -> None:
    held = {name.partition("_")[0] for name in map(key_name, codes)}
    if held.isdisjoint(("ALT", "META")):
        press_keys(android, codes, META_SHIFT * ("SHIFT" in held) | META_CTRL * ("CTRL" in held))


def press_keys(android: AndroidSystem, codes: Iterable[str], meta: int = 0) -> None:
    """Keys that the simulated phone lacks, such as power and volume, do nothing."""
    shift = bool(meta & META_SHIFT)
    for name, run in groupby(map(key_name, codes)):
        count = len(list(run))
        if meta & META_CTRL and name in _CHARACTERS:
            _edit(android, _WITH_CTRL.get(name, ""))
        elif name in _CHARACTERS:
            text = _CHARACTERS[name] * count
            android.editing.insert(text.upper().translate(_SHIFTED) if shift else text)
        elif name in ("DEL", "FORWARD_DEL"):
            android.editing.delete(count, forward=name != "DEL")
        else:
            for _ in range(count):
                _press(android, name, shift)


def _press(android: AndroidSystem, name: str, shift: bool) -> None:
    if name in _KEYS:
        android.perform(Action("key", key=_KEYS[name]))
    elif name in _MOVES:
        android.editing.move(_MOVES[name], selecting=shift)
    elif name in _PAGES:
        android.perform(Action("swipe", SCALE // 2, _PAGES[name][0], SCALE // 2, _PAGES[name][1]))
    elif name in _APPS:
        open_kind(android, _APPS[name])
    elif name == "NOTIFICATION":
        open_notifications(android)
    elif name == "TAB":
        _focus_next(android, -1 if shift else 1)
    else:
        _edit(android, name)


def _edit(android: AndroidSystem, name: str) -> None:
    editing = android.editing
    if name == "SELECT_ALL":
        editing.select_all()
    elif name == "CLEAR":
        editing.replace_all("")
    elif name == "PASTE":
        editing.insert(android.internals.clipboard)
    elif name in ("COPY", "CUT") and editing.selected:
        android.internals.clipboard = editing.selected
        android.note_change()
        if name == "CUT":
            editing.delete(1)


def _focus_next(android: AndroidSystem, step: int) -> None:
    """Tab goes among the text fields on the screen. Nothing else can have the focus."""
    fields, now = [e for e in android.device.elements() if e.role == "input"], android.editing.field
    if others := [field for field in fields if field != now]:
        following = fields[(fields.index(now) + step) % len(fields)] if now else others[0]
        android.perform(Action("tap", *following.center))


def open_notifications(android: AndroidSystem) -> None:
    android.perform(Action("swipe", SCALE // 2, 0, SCALE // 2, SCALE // 2))
