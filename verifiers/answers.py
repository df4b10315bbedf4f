"""Typed answers. An answer passes when the values of its type that it gives are the expected ones and no others."""

import re
from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable
from datetime import date, timedelta
from decimal import Decimal

from phoneworld.language import Say, Words, join
from phoneworld.verifiers import extraction
from phoneworld.verifiers.matching import normalised
from phoneworld.wording import amount, clock, money, short_date


class Expected(ABC):
    values: frozenset[Hashable]
    words: Words
    """A right answer."""

    @abstractmethod
    def mentions(self, text: str) -> list[extraction.Mention]:
        """The values of this type in normalised text."""

    @abstractmethod
    def wrong(self) -> list[Words]:
        """Near misses, which the audit tries."""

    def rewordings(self) -> list[Words]:
        """Other right answers, which the audit tries."""
        return [join(Say("答案是", "The answer is "), self.words, Say("。", "."), by="")]

    def found_in(self, text: str) -> set[Hashable]:
        return {mention.value for mention in self.mentions(normalised(text))}

    def accepts(self, answer: str, question: str = "") -> bool:
        # Repeating the question's own words, such as the 2 of "2 portions", offers no second answer.
        text, asked = normalised(answer), normalised(question)
        given = [m for m in self.mentions(text) if m.value in self.values or not self._echoes(text, m, asked)]
        return {m.value for m in given} == self.values and not any(extraction.is_denied(text, m) for m in given)

    def _echoes(self, text: str, mention: extraction.Mention, question: str) -> bool:
        in_context = (text[mention.start : mention.end + 2], text[max(mention.start - 2, 0) : mention.end])
        own = text[mention.start : mention.end]
        return any(piece.strip() != own and piece in question for piece in in_context)


class Number(Expected):
    def __init__(self, value: int | str) -> None:
        """A fraction is given as a string, such as "4.8"."""
        self.value = Decimal(value)
        self.values, self.words = frozenset({self.value}), str(value)

    def mentions(self, text: str) -> list[extraction.Mention]:
        return extraction.numbers(text)

    def wrong(self) -> list[Words]:
        return [str(other) for other in (self.value + 1, self.value * 10 or 10, self.value + Decimal("0.1"))]


class Money(Number):
    def __init__(self, cents: int) -> None:
        super().__init__(amount(cents))
        self.words = money(cents)

    def rewordings(self) -> list[Words]:
        return [str(self.value), f"{self.value:.2f}", Say(f"一共{self.value}元", f"It comes to {self.value} yuan.")]


class Date(Expected):
    def __init__(self, day: date) -> None:
        self.day = day
        self.values, self.words = frozenset({(day.month, day.day)}), short_date(day)

    def mentions(self, text: str) -> list[extraction.Mention]:
        return extraction.dates(text, self.day.year)

    def wrong(self) -> list[Words]:
        others = (self.day + timedelta(days=days) for days in (1, -30))
        return [*map(short_date, others), f"{self.day.year - 1}-{self.day:%m-%d}"]

    def rewordings(self) -> list[Words]:
        return [*super().rewordings(), f"{self.day:%Y-%m-%d}"]


class Time(Expected):
    def __init__(self, minute_of_day: int) -> None:
        self.minute = minute_of_day % 1440
        self.values, self.words = frozenset({self.minute}), clock(self.minute)

    def mentions(self, text: str) -> list[extraction.Mention]:
        return extraction.times(text)

    def wrong(self) -> list[Words]:
        return [clock(self.minute + minutes) for minutes in (5, 60, 720)]


class Names(Expected):
    """A set of names, in any order and either locale. `among` lists the candidates, which an answer must leave out."""

    SPARE_CHARACTERS = 160
    """An answer may be this much longer than the names and the question: a sentence, but not a catalogue."""

    def __init__(self, names: Iterable[Words], among: Iterable[Words]) -> None:
        self.names = list(names)
        self._among = among
        self.values, self.words = frozenset(self.names), join(*self.names, by=Say("、", ", "))
        self._spellings: dict[str, Words] = {}

    @property
    def rivals(self) -> list[Words]:
        self._among = list(self._among)
        return [name for name in dict.fromkeys(self._among) if name not in self.values]

    def mentions(self, text: str) -> list[extraction.Mention]:
        if not self._spellings:
            for name in (*self.rivals, *self.names):
                self._spellings |= dict.fromkeys(map(normalised, (name,) if isinstance(name, str) else name), name)
        return extraction.names(text, self._spellings)

    def _echoes(self, text: str, mention: extraction.Mention, question: str) -> bool:
        # The question may name the candidates, and naming them all again is no answer.
        return False

    def accepts(self, answer: str, question: str = "") -> bool:
        longest = sum(len(name if isinstance(name, str) else max(name, key=len)) for name in self.names)
        brief = len(re.sub(r"\s+", " ", answer)) <= longest + len(question) + self.SPARE_CHARACTERS
        return brief and super().accepts(answer, question)

    def wrong(self) -> list[Words]:
        swapped = [join(*self.names[1:], rival, by=", ") for rival in self.rivals[:3]]
        return [*swapped, *([join(*self.names[1:], by=", ")] if len(self.names) > 1 else [])]


def Name(name: Words, among: Iterable[Words]) -> Names:
    return Names([name], among)
