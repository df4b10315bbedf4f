"""Measuring, wrapping and ellipsising. Widths scale with the size, so a layout holds at every screen size."""

import re
import unicodedata
from functools import lru_cache, reduce
from operator import add
from typing import NamedTuple

from phoneworld.ui.assets import emoji_file, font_of

LINE_HEIGHT = 1.35
BASELINE = 1.055
"""From the top of a line, in units of the text's size."""
EMOJI_WIDTH = 1.15
ELLIPSIS = "…"
SLACK = 1e-6

# A Latin word or any one character, with the punctuation that may not start or end a line.
_UNBREAKABLE = re.compile(r"[(（“「【¥]*(?:[0-9A-Za-zÀ-ɏ'’.:]+|.)[,，。、;；:：!！?？)）”」】%]* *")
may_be_special = re.compile("[^ -~\u00b7\u3001-\u3029\u4e00-\u9fff\uff01-\uff5e¥]").search
"""Finds nothing in plain text, which is usual and needs no cutting into `pieces`."""


class Line(NamedTuple):
    text: str
    width: float


class _Advances(dict[str, float]):
    """Each character's width, in units of the text's size."""

    def __init__(self, bold: bool) -> None:
        self.bold = bold

    def __missing__(self, char: str) -> float:
        if is_invisible(char):
            width = 0.0
        elif is_emoji(char):
            width = EMOJI_WIDTH
        else:
            width = 1.0 if "\u4e00" <= char <= "\u9fff" else font_of(char, 1000, self.bold).getlength(char) / 1000
        self[char] = width
        return width


ADVANCES = {False: _Advances(False), True: _Advances(True)}


def is_emoji(char: str) -> bool:
    return char >= "\u2300" and not "\u2e80" <= char <= "\uffff" and emoji_file(char) is not None


def is_invisible(char: str) -> bool:
    return char in "\ufe0e\ufe0f" or unicodedata.category(char) in ("Cc", "Cf", "Zl", "Zp")


def text_width(text: str, size: float, bold: bool) -> float:
    # Not `sum`, which rounds differently from Python 3.12 on, and so from the native layout.
    return reduce(add, map(ADVANCES[bold].__getitem__, text), 0.0) * size


@lru_cache(maxsize=2048)
def break_lines(text: str, size: float, bold: bool, room: float, most: int) -> tuple[Line, ...]:
    width = text_width(text, size, bold)
    if width <= room + SLACK and "\n" not in text:
        return (Line(text, width),)
    lines: list[str] = []
    rest = text
    while rest and len(lines) < most - 1:
        cut = _line_end(rest, size, bold, room)
        lines.append(rest[:cut].rstrip())
        rest = rest[cut:]
    if rest:
        lines.append(_ellipsised(rest.replace("\n", " "), size, bold, room))
    return tuple(Line(line, text_width(line, size, bold)) for line in lines)


def _fitting(text: str, size: float, bold: bool, room: float) -> int:
    advances = ADVANCES[bold]
    for count, char in enumerate(text):
        room -= advances[char] * size
        if room < -SLACK:
            return count
    return len(text)


def _line_end(text: str, size: float, bold: bool, room: float) -> int:
    paragraph = text.partition("\n")[0]
    fits = _fitting(paragraph, size, bold, room)
    if fits == len(paragraph):
        return fits + 1
    end = 0
    for piece in _UNBREAKABLE.finditer(paragraph):
        if piece.start() + len(piece[0].rstrip()) > fits:
            break
        end = piece.end()
    return end or max(fits, 1)


def _ellipsised(text: str, size: float, bold: bool, room: float) -> str:
    if _fitting(text, size, bold, room) == len(text):
        return text
    room -= text_width(ELLIPSIS, size, bold)
    return "" if room < 0 else text[: _fitting(text, size, bold, room)].rstrip() + ELLIPSIS


def tail(text: str, size: float, room: float) -> str:
    """The end of the text that fits, as a field shows it while one types."""
    return text[len(text) - _fitting(text[::-1], size, False, room) :]


def pieces(text: str) -> list[tuple[str, bool]]:
    """Splits a line into (text, is an emoji), leaving out what is invisible."""
    parts: list[tuple[str, bool]] = []
    for char in text:
        if is_invisible(char):
            continue
        emoji = is_emoji(char)
        if parts and not emoji and not parts[-1][1]:
            parts[-1] = (parts[-1][0] + char, False)
        else:
            parts.append((char, emoji))
    return parts
