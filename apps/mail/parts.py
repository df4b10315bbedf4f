"""Widgets that several of Mail's screens share."""

from datetime import datetime
from zlib import crc32

from phoneworld.formats import short_date
from phoneworld.kit import IconButton
from phoneworld.kit.colors import INK, SLATE, WHITE
from phoneworld.kit.material import TONAL
from phoneworld.language import Say, Words
from phoneworld.phone import Handler, View
from phoneworld.ui import Icon, Row, Text, Widget

NO_SUBJECT = Say("（无主题）", "(no subject)")
MORE = Say("更多", "More")
EDGE = "#d9cfcd"
_SHADES = ("#5c6bc0", "#00897b", "#ef6c00", "#8e24aa", "#43a047", "#d81b60", "#0288d1", "#6d4c41", "#607d8b")


def Initial(name: str, size: float = 40) -> Widget:
    letter = Text(name[:1].upper() or "?", size * 0.45, WHITE)
    return Row(
        letter, w=size, h=size, bg=_SHADES[crc32(name.encode()) % len(_SHADES)], radius=size / 2, justify="center"
    )


def LabelTag(name: Words) -> Widget:
    return Row(Text(name, 10.5, SLATE), pad=(5, 1), bg=TONAL, radius=4)


def Star(on: bool, on_tap: Handler) -> Widget:
    name = Say("取消星标", "Remove star") if on else Say("加星标", "Add star")
    return IconButton("star" if on else "star_outline", name, on_tap, "#f2a600" if on else SLATE, 21)


def Pill(icon: str, words: Words, on_tap: Handler, flex: float = 0) -> Widget:
    """An outlined button."""
    face = Icon(icon, 18, SLATE), Text(words, 13, INK)
    return Row(
        *face, h=40, flex=flex, gap=5, pad=(8, 0), bg=WHITE, border=EDGE, radius=20, justify="center", on_tap=on_tap
    )


def when(view: View, at: datetime) -> Words:
    return f"{at:%H:%M}" if at.date() == view.now.date() else short_date(at)
