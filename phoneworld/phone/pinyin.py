"""The words that pinyin may stand for. Readings are pypinyin's and frequencies are jieba3's, read at first use."""

import json
import unicodedata
from bisect import bisect_left
from collections import defaultdict
from functools import cache, lru_cache
from heapq import nlargest
from typing import Any, NamedTuple

from phoneworld.ui.assets import package_folder

LONGEST_WORD = 4
RAREST_WORD = 30
"""Rarer words are left out, and are typed a character at a time."""
OTHER_READING = 0.002
"""A character's weight under any reading but its usual one."""
GUESSES = 12


class Candidate(NamedTuple):
    word: str
    letters: int
    """How many of the typed letters it takes the place of."""


class _Lexicon(NamedTuple):
    spellings: dict[str, str]
    """The usual one of each word."""
    words: dict[str, list[tuple[float, str]]]
    """By spelling, each after its weight."""
    by_initials: dict[str, list[tuple[float, str]]]
    in_order: list[str]
    """The keys of `words`."""


def _data(package: str, name: str) -> Any:
    # Not imported: each package would load tables that are not needed here.
    return json.loads((package_folder(package) / name).read_bytes())


@cache
def _keys(syllable: str) -> str:
    """Without its tone, and with v for ü."""
    return unicodedata.normalize("NFD", syllable).replace("u\u0308", "v").encode("ascii", "ignore").decode()


@cache
def _lexicon() -> _Lexicon:
    counts, phrases = _data("jieba3", "model.small.json")["freq"], _data("pypinyin", "phrases_dict.json")
    readings = {chr(int(code)): own.split(",") for code, own in _data("pypinyin", "pinyin_dict.json").items()}
    spellings, words, by_initials = {}, defaultdict(list), defaultdict(list)
    for char, own in readings.items():
        if "\u4e00" <= char <= "\u9fff" and char.encode("gb2312", "ignore"):  # the 6,763 in everyday use
            spellings[char], count = _keys(own[0]), counts.get(char, 0)
            for keys in dict.fromkeys(map(_keys, own)):
                words[keys].append((count if keys == spellings[char] else count * OTHER_READING, char))
    for word, count in counts.items():
        if count >= RAREST_WORD and 1 < len(word) <= LONGEST_WORD and all(map(spellings.__contains__, word)):
            parts = [_keys(own[0]) for own in phrases[word]] if word in phrases else [spellings[it] for it in word]
            spellings[word] = "".join(parts)
            words[spellings[word]].append((count, word))
            by_initials["".join([part[0] for part in parts])].append((count, word))
    return _Lexicon(spellings, dict(words), dict(by_initials), sorted(words))


@lru_cache(maxsize=256)
def candidates(letters: str) -> tuple[Candidate, ...]:
    """The words that the letters spell, commonest first, and then those that their start spells.

    Letters that spell no word offer guesses: words that begin so, as 你好 for "nih", or have these initials.
    """
    _, words, by_initials, in_order = _lexicon()
    whole = sorted(words.get(letters, ()), reverse=True)
    if not whole or set(letters).isdisjoint("aeiouv"):
        longer = in_order[bisect_left(in_order, letters) : bisect_left(in_order, f"{letters}{{")]
        guesses = [*by_initials.get(letters, ()), *(word for keys in longer for word in words[keys])]
        whole = nlargest(GUESSES, guesses) + whole
    found = dict.fromkeys((word for _, word in whole), len(letters))
    for length in range(len(letters) - 1, 0, -1):
        for _, word in sorted(words.get(letters[:length], ()), reverse=True):
            found.setdefault(word, length)
    return tuple(map(Candidate._make, found.items()))


def first_word(text: str) -> tuple[str, str] | None:
    """The longest word that the text starts with, and its spelling. None if it does not start with a character."""
    starts = (text[:length] for length in range(LONGEST_WORD, 0, -1) if not text[:1].isascii())
    return next(((word, keys) for word in starts if (keys := _lexicon().spellings.get(word))), None)
