"""Describes text by hashed features. None of them names an app or a word: all are learnt."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

BUCKETS = 2**15
"""Bucket 0 is padding."""
WIDTH = 20
"""Features to an option."""
KEYS = 2
"""An option's first features say which one it is, and are crossed with the instruction."""
WHOLE = 4
MAX_INSTRUCTION = 200
MAX_TYPED = 48

Ids = NDArray[np.int32]
_DIGITS = re.compile(r"[\d.]+")


class Match(NamedTuple):
    """How much of an element's text the instruction holds."""

    pairs: int
    """Pairs of adjacent characters."""
    grade: int
    """The strength of the match: 0 for none, rising by thirds of the text to `WHOLE`."""


@lru_cache(maxsize=2**17)
def feature(*parts: object) -> int:
    return 1 + crc32(repr(parts).encode()) % (BUCKETS - 1)


def table(rows: Iterable[Sequence[int]], width: int = WIDTH) -> Ids:
    return np.array([(*row, *(0,) * (width - len(row))) for row in rows], np.int32)


@lru_cache(maxsize=2**14)
def label(text: str) -> str:
    """The text without its numbers, which differ from one episode to the next."""
    return _DIGITS.sub("0", text.casefold())


def pairs(text: str) -> list[str]:
    return [text[at : at + 2] for at in range(len(text) - 1)]


@lru_cache(maxsize=2**14)
def match(text: str, instruction: str) -> Match:
    text, instruction = text[:MAX_INSTRUCTION].casefold(), instruction.casefold()
    shared = sum(pair in instruction for pair in pairs(text))
    if not shared:
        return Match(0, 0)
    return Match(shared, WHOLE if text in instruction else min(1 + 3 * shared // (len(text) - 1), 3))


@lru_cache(maxsize=256)
def instruction_features(instruction: str) -> Ids:
    return np.array([feature("asks", pair) for pair in pairs(label(instruction))] or [0], np.int32)


@lru_cache(maxsize=256)
def span_starts(instruction: str) -> Ids:
    """An option for each character that typed text could start at."""
    return table(_boundary("start", instruction, at) for at in range(max(len(instruction), 1)))


@lru_cache(maxsize=256)
def span_ends(instruction: str, start: int) -> Ids:
    """An option for each length, from 1."""
    rows = []
    for length in range(1, max(min(len(instruction) - start, MAX_TYPED), 1) + 1):
        marks = sum(_kind(character) == "P" for character in instruction[start : start + length])
        sizes = feature("length", length.bit_length()), feature("marks", min(marks, 2))
        rows.append((*_boundary("end", instruction, start + length), *sizes))
    return table(rows)


def _boundary(side: str, text: str, at: int) -> tuple[int, ...]:
    before, after = text[max(at - 2, 0) : at], text[at : at + 2]
    return (
        feature(side, "just before", before[-1:]),
        feature(side, "just after", after[:1]),
        feature(side, "before", before),
        feature(side, "after", after),
        feature(side, "kinds", _kind(before[-1:]), _kind(after[:1])),
    )


def _kind(character: str) -> str:
    """Letter, number, punctuation or space; empty at an end of the text."""
    return character and unicodedata.category(character)[0]
