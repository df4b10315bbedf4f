"""Finds the arithmetic behind a value that no screen shows."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import combinations
from typing import NamedTuple

from phoneworld.datasets.thoughts.matching import numbers_in
from phoneworld.formats import clock
from phoneworld.language import Locale

MAX_TERMS = 4
_TIME = re.compile(r"(?<![\d:])([01]\d|2[0-3]):([0-5]\d)(?![\d:])")
_DURATION = re.compile(r"(\d+|\ban|一个?) ?(min(?:ute)?s?\b|分钟|h(?:ours?)?\b|个?小时)", re.IGNORECASE)
_HALF = re.compile(r"\bhal(?:f|ve)\b|一半", re.IGNORECASE)
_TWICE = re.compile(r"\b(?:twice|double)\b|两倍|翻倍", re.IGNORECASE)
_ASKS_FOR = {
    "+": r"\b(?:add|plus|more|above|extra|together|beat|exceed|raise|increase)\b|[加多]",
    "−": r"\b(?:minus|less|fewer|subtract|below|left|rest|lower|reduce|cut|drop|off|down)\b|[减少剩降低]|下调|便宜",
    "÷": r"\b(?:hal(?:f|ve)|split|share|divide|each)\b|一半|平[摊分]|均[摊分]|每人|除以|AA",
    "×": r"\b(?:twice|double|times|each)\b|[倍乘每]",
}
"""Among the hundreds of numbers that an episode shows, some would fit an operation that nobody asked for."""
_UNITS = {"zh": ("{}分钟", "{}小时"), "en": ("{} min", "{} h")}


class Sum(NamedTuple):
    operands: tuple[str, ...]
    """As the texts give them."""
    equation: str


def factors_in(text: str) -> list[str]:
    """The numbers that an instruction may tell one to calculate with."""
    return [*numbers_in(text), *["2"] * bool(_HALF.search(text) or _TWICE.search(text))]


def one_operation(result: Decimal, read: Sequence[str], factors: Sequence[str], wording: str | None) -> Sum | None:
    """A number that was `read` and a factor that give the result, such as 44.90 ÷ 2 = 22.45, as the `wording` asks.

    With no wording any operation will do, for a task that has named the numbers.
    """
    signs = [sign for sign, words in _ASKS_FOR.items() if wording is None or re.search(words, wording, re.IGNORECASE)]
    for first in read:
        for second in factors:
            a, b = Decimal(first), Decimal(second)
            ways = {"+": a + b, "−": a - b} | ({"÷": a / b, "×": a * b} if b > 1 else {})
            if a and b and (sign := next((sign for sign in signs if ways.get(sign) == result), "")):
                return Sum((first, second), f"{first} {sign} {second} = {result}")
    return None


def total(result: Decimal, texts: Sequence[str]) -> Sum | None:
    """The texts' numbers added up, if that gives the result."""
    terms = [number for text in texts for number in numbers_in(text)[:1]]
    is_sum = len(terms) == len(texts) > 1 and sum(map(Decimal, terms)) == result
    return Sum(tuple(terms), f"{' + '.join(terms)} = {result}") if is_sum else None


def some_of(result: Decimal, numbers: Sequence[str]) -> Sum | None:
    """The fewest of the numbers that add up to the result, such as two lines of a receipt."""
    choices = (terms for count in range(2, MAX_TERMS + 1) for terms in combinations(numbers, count))
    terms = next((terms for terms in choices if sum(map(Decimal, terms)) == result), None)
    return Sum(terms, f"{' + '.join(terms)} = {result}") if terms else None


def times_in(text: str) -> dict[int, str]:
    """By the minute of the day."""
    return {int(found[1]) * 60 + int(found[2]): found[0] for found in _TIME.finditer(text)}


def shifted_times(read: Sequence[str], instruction: str, locale: Locale) -> Iterator[tuple[int, Sum]]:
    """Each time that was `read`, moved by one or two of the lengths of time in the instruction or in what was read."""
    lengths = [found for text in (instruction, *read) for found in _DURATION.finditer(text)]
    for chosen in (*combinations(lengths, 1), *combinations(lengths, 2)):
        counts = [(int(found[1]) if found[1].isdigit() else 1, found[2][0] not in "mM分") for found in chosen]
        minutes = sum(count * (60 if in_hours else 1) for count, in_hours in counts)
        for minute, time in (entry for text in read for entry in times_in(text).items()):
            for sign, way in (("−", -1), ("+", 1)):
                terms = [time, *(_UNITS[locale][in_hours].format(count) for count, in_hours in counts)]
                equation = f"{f' {sign} '.join(terms)} = {clock(minute + way * minutes)}"
                yield (minute + way * minutes) % 1440, Sum((time, *(found[0] for found in chosen)), equation)
