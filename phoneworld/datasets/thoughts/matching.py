"""Whether one text holds a value, or a part of another."""

import re
from decimal import Decimal
from difflib import SequenceMatcher

_NUMBER = re.compile(r"(?<![\d:.A-Za-z])\d+(?:\.\d+)?(?![\d:]|\.\d)")
_DATE = re.compile(r"\d{4}-\d\d-\d\d|\d+[年月日]|\b(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec) \d\d?\b")
_AMOUNT = re.compile(r"[-+]?¥?(\d{1,9}(?:\.\d+)?)")
_THOUSANDS = re.compile(r"(?<![\d.,])\d{1,3}(?:,\d{3})+(?!,?\d)")
_SEPARATORS = re.compile(r"[\s,，、;；]+")
_EDGES = " ·,，:：(（“”、。."


def amount_of(text: str) -> Decimal | None:
    """The number that the whole text is, such as 38.5 for "¥38.50"."""
    found = _AMOUNT.fullmatch(text.strip())
    return Decimal(found[1]) if found else None


def numbers_in(text: str) -> list[str]:
    """As they are written, but without thousands separators. Dates and times of day are not numbers."""
    text = _THOUSANDS.sub(lambda found: found[0].replace(",", ""), text)
    return _NUMBER.findall(_DATE.sub(" ", text))


def holds(text: str, value: str) -> bool:
    """Whether the value stands in the text, and not just inside a longer word or number."""
    if (amount := amount_of(value)) is not None:
        is_there = amount in map(Decimal, numbers_in(text))
        if is_there or len(value) < 3:
            return is_there
    text, value = text.casefold(), value.strip().casefold()
    start = text.find(value) if value else -1
    while start >= 0 and (_splits(text, start) or _splits(text, start + len(value))):
        start = text.find(value, start + 1)
    return start >= 0


def parts_of(value: str) -> list[str]:
    return [part for part in _SEPARATORS.split(value) if part]


def shared(label: str, text: str) -> str:
    """The whole words of a label that the text also holds, if they are at least half of it or a long name."""
    if holds(text, label):
        return label
    if len(label.casefold()) != len(label):
        return ""
    start, _, size = SequenceMatcher(None, label.casefold(), text.casefold(), False).find_longest_match()
    end = start + size
    while start < end and _splits(label, start):
        start += 1
    while start < end and _splits(label, end):
        end -= 1
    part = label[start:end].strip(_EDGES)
    # "May" is half of "May 5", and another day's name.
    is_enough = is_long(part) or (len(part) * 2 >= len(label) and not re.search(r"\d", label[:start] + label[end:]))
    return part if is_enough and len(part) >= (3 if part.isascii() else 2) and holds(text, part) else ""


def is_long(words: str) -> bool:
    """Whether two texts would hardly share these words by chance."""
    return len(words) >= (12 if words.isascii() else 4)


def _splits(text: str, at: int) -> bool:
    """Whether a cut here falls inside a Latin word or a number."""
    pair, around = text[max(at - 1, 0) : at + 1], text[max(at - 2, 0) : at + 2]
    if len(pair) < 2 or not pair.isascii():
        return False
    return pair.isalpha() or pair.isdigit() or bool(set(pair) & {".", ":"} and re.search(r"\d[.:]\d", around))
