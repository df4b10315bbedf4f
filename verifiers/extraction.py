"""Finds numbers, dates, times and names in Chinese or English text that `matching.normalised` has prepared."""

import re
from collections.abc import Hashable, Mapping
from decimal import Decimal
from typing import NamedTuple

from phoneworld.wording import MONTHS

_DIGITS = dict(zip("零一二三四五六七八九", range(10), strict=True)) | {"两": 2}
_UNITS = {"十": 10, "百": 100, "千": 1000}
_WORDS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"),
    *("thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty"),
)
_HAN = "[零一二两三四五六七八九十百千]+"
_MONTH = "|".join(f"{name[:3].lower()}(?:{name[3:].lower()})?" for name in MONTHS)

_ARABIC = re.compile(r"((?<![\w)])-)?¥?(\d{1,3}(?:,\d{3})+(?!\d)|\d+)(\.\d+)?(万|千|百|k\b)?")
_SPELT = re.compile(rf"(?<![第周期唯])({_HAN})(?![共些下般起直定样])|\b({'|'.join(_WORDS)})\b")
_DATE = re.compile(
    r"(?<![\d.])(?:(?P<y1>\d{4}) ?[-/.年] ?)?"
    r"(?P<m1>\d{1,2}) ?(?:[-/月]|(?<=\.\d)\.|(?<=\.\d\d)\.) ?(?P<d1>\d{1,2})(?!\d)"
    rf"|\b(?P<m2>{_MONTH})\.? (?P<d2>\d{{1,2}})(?:st|nd|rd|th)?\b(?:,? (?P<y2>\d{{4}}))?"
    rf"|\b(?P<d3>\d{{1,2}})(?:st|nd|rd|th)? (?:of )?(?P<m3>{_MONTH})\b(?:,? (?P<y3>\d{{4}}))?"
)
_TIME = re.compile(
    r"(?P<part>凌晨|早上|上午|中午|下午|傍晚|晚上)? ?(?<!\d)(?P<hour>\d{1,2})"
    r"(?::(?P<minute>\d\d)(?!\d)|[点时](?P<spoken>半|\d{1,2})?|(?= ?[ap]\.?m\b)) ?(?P<half>[ap](?=\.?m\b))?"
)
_DENIAL = re.compile(r"(不是|并非|不等于|不止|不到|\bnot|n't|\b(?:more|less) than) ?(the )?[¥\"“]?$")
_FACTORS = {None: 1, "百": 100, "千": 1000, "k": 1000, "万": 10_000}


class Mention(NamedTuple):
    value: Hashable
    start: int
    end: int


def is_denied(text: str, mention: Mention) -> bool:
    return _DENIAL.search(text[max(mention.start - 16, 0) : mention.start]) is not None


def numbers(text: str) -> list[Mention]:
    found = [
        Mention(Decimal(f"{m[1] or ''}{m[2].replace(',', '')}{m[3] or ''}") * _FACTORS[m[4]], *m.span())
        for m in _ARABIC.finditer(text)
    ]
    # Number words are part of many names, so they count only where there are no digits.
    return found or [
        Mention(Decimal(_han_number(m[1]) if m[1] else _WORDS.index(m[2])), *m.span()) for m in _SPELT.finditer(text)
    ]


def _han_number(word: str) -> int:
    total = digits = 0
    for char in word:
        if char in _UNITS:
            total, digits = total + (digits or 1) * _UNITS[char], 0
        else:
            digits = digits * 10 + _DIGITS[char]
    return total + digits


def dates(text: str, year: int) -> list[Mention]:
    """Values are (month, day), with the year in front where it is not `year`."""
    found = []
    for match in _DATE.finditer(text):
        given, month, day = (match[f"{part}1"] or match[f"{part}2"] or match[f"{part}3"] for part in "ymd")
        number = int(month) if month.isdigit() else [name[:3].lower() for name in MONTHS].index(month[:3]) + 1
        other_year = (int(given),) if given and int(given) != year else ()
        found.append(Mention((*other_year, number, int(day)), *match.span()))
    return found


def times(text: str) -> list[Mention]:
    """Values are minutes of the day."""
    found = []
    for match in _TIME.finditer(text):
        hour, minute = int(match["hour"]), match["minute"] or match["spoken"] or "0"
        late = (
            match["half"] == "p" or match["part"] in ("下午", "傍晚", "晚上") or (match["part"] == "中午" and hour < 3)
        )
        if late and hour < 12:
            hour += 12
        elif hour == 12 and (match["half"] == "a" or match["part"] == "凌晨"):
            hour = 0
        found.append(Mention(hour * 60 + (30 if minute == "半" else int(minute)), *match.span()))
    return found


def names(text: str, spellings: Mapping[str, Hashable]) -> list[Mention]:
    """Longer names are found first, so that "beef noodles (large)" is not also "beef noodles"."""
    found = []
    for spelling in sorted(spellings, key=len, reverse=True):
        if spelling[:1] not in text:
            continue
        letters = [re.escape(char) for char in spelling if char not in " ()·"]
        before = "(?<![a-z0-9])" if spelling[0].isascii() else ""
        after = "(?![a-z0-9])" if letters[-1].isascii() else ""
        for match in re.finditer(before + "[ ()·,-]*".join(letters) + after, text):
            found.append(Mention(spellings[spelling], *match.span()))
            text = text[: match.start()] + "\0" * len(match[0]) + text[match.end() :]
    return found
