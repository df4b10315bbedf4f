"""Finding phone numbers, email addresses and ID numbers in text."""

import re
from collections.abc import Callable
from typing import Literal, NamedTuple

PersonalKind = Literal["email", "id number", "card number", "phone number"]


class Personal(NamedTuple):
    kind: PersonalKind
    start: int
    end: int


def _passes_luhn(text: str) -> bool:
    digits = [int(digit) for digit in reversed(text) if digit.isdecimal()]
    return sum(sum(divmod(digit * (1 + place % 2), 10)) for place, digit in enumerate(digits)) % 10 == 0


def _has_phone_length(text: str) -> bool:
    return 8 <= sum(letter.isdecimal() for letter in text) <= 15


def _number(pattern: str) -> re.Pattern[str]:
    """Not part of a longer number, a decimal or a price."""
    return re.compile(rf"(?<![0-9$¥￥€£₹])(?<![0-9][.,])(?:{pattern})(?![0-9]|[.,][0-9]{{1,2}}(?![0-9]))")


_PATTERNS: tuple[tuple[PersonalKind, re.Pattern[str], Callable[[str], bool]], ...] = (
    ("email", re.compile(r"[a-zA-Z0-9._%+*-]{1,64} ?@ ?(?:[a-zA-Z0-9-]{1,63}\.){1,8}[a-zA-Z]{2,24}"), bool),
    ("id number", _number(r"[1-9]\d{5} ?(?:19|20)\d\d(?:0[1-9]|1[0-2])[0-3]\d ?\d{3}[\dXx]"), bool),
    ("id number", _number(r"\d{3}-\d\d-\d{4}"), bool),
    ("id number", re.compile(r"(?<![A-Za-z0-9])(?:[EG]\d{8}|E[A-HJ-NP-Z]\d{7})(?![A-Za-z0-9])"), bool),
    ("card number", _number(r"[3-6]\d{3}(?:[ -]?\d{4}){3}(?:[ -]?\d{3})?|3[47]\d\d[ -]?\d{6}[ -]?\d{5}"), _passes_luhn),
    ("phone number", _number(r"\+\d{1,3}(?:[ .-]?\(\d{1,4}\))?(?:[ .-]?\d){6,12}"), _has_phone_length),
    ("phone number", _number(r"(?:86[ -]?)?1[3-9]\d[ -]?(?:\d{4}|\*{4})[ -]?\d{4}"), bool),
    ("phone number", _number(r"(?:1[ .-])?(?:\(\d{3}\) ?|\d{3}[ .-])\d{3}[ .-]\d{4}|[2-9]\d{9}"), bool),
    ("phone number", _number(r"\d(?: \d){9,14}"), bool),
    ("phone number", _number(r"\(?0\d{2,4}\)?[ -]?\d{3,4}[ -]?\d{3,4}|[48]00-\d{4}-\d{3}"), bool),
)
# One letter for one, so that places in the text stay the same.
_PLAIN_FORMS = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {
    ord(letter): ord(plain) for letters, plain in (("\xa0\u202f\u3000", " "), ("‐‑‒–−", "-")) for letter in letters
}


def find_personal(text: str) -> list[Personal]:
    """In order, and never overlapping."""
    text = text.translate(_PLAIN_FORMS)
    found = []
    if "@" in text or sum(map(str.isdecimal, text)) >= 7:
        for kind, pattern, is_real in _PATTERNS:
            matches = [Personal(kind, *match.span()) for match in pattern.finditer(text) if is_real(match[0])]
            text = _blanked(text, matches)
            found += matches
    return sorted(found, key=lambda personal: personal.start)


def redact_text(text: str) -> str:
    """Puts a • in place of each character of what `find_personal` finds."""
    while found := find_personal(text):
        text = _blanked(text, found)
    return text


def _blanked(text: str, found: list[Personal]) -> str:
    letters = list(text)
    for _, start, end in found:
        letters[start:end] = "•" * (end - start)
    return "".join(letters)
