"""Counts, measurements and sums of money."""

import re
from copy import copy
from decimal import Decimal

from phoneworld.formats import amount, money
from phoneworld.language import Say, Words, say
from phoneworld.verifiers import extraction
from phoneworld.verifiers.answers.choosing import choose
from phoneworld.verifiers.answers.expected import Expected, Reading
from phoneworld.verifiers.answers.reply import Reply
from phoneworld.verifiers.extraction import Fit, Mention
from phoneworld.verifiers.extraction.text import pattern
from phoneworld.verifiers.extraction.units import COUNT, CURRENCIES, SPELLING, Unit, unit_named

_ASKS_FOR_UNIT = pattern(rf"(?:<how many |多少|几)(?!分(?!钟)|路|天[后前])({SPELLING})")
_ASKS_FOR_COUNT = pattern(r"<(?:how many|rating|sales)>|(?:多少|几)[个单人张条次件位家]|评分|销量")
_ASKS_FOR_YEAR = pattern(r"<(?:what|which) year>|哪一?年|年份")
_ASKS_FOR_PLACE = pattern(r"(?:第几|第多少|哪一?)([集名位页章期季层楼])")
_YEAR_ALONE = pattern(r"(?<![\d.])([12]\d{3}) ?年(?! ?\d\d? ?月)")
_SHORT_BYTES = pattern(r"(?<=\d) ?([kmg])(?![a-z])")


def _is_fraction(value: object) -> bool:
    return isinstance(value, Decimal) and value != value.to_integral_value()


class Number(Expected):
    """An expected count or measurement: `Number(3, "count")`, `Number("4.8")`. Give a fraction as a string.

    `unit` is a spelling such as "min", "kg" or "公里", or "count" for a number of things. A reply may leave it out or
    convert it, but not give another. With none, the unit is the one that the question asks for, or else any.
    `open_ended` is for a figure shown as "2万+": "more than 20,000" then gives it too.
    """

    def __init__(self, value: int | str, unit: str = "", *, open_ended: bool = False) -> None:
        self.value, self.unit, self.open_ended = Decimal(value), unit, open_ended
        self._unit = unit_named(unit) if unit else None
        self._prefers_counts = False
        self.values, self.words = frozenset({self.value}), str(value)

    @property
    def in_full(self) -> Words:
        if self._unit in (None, COUNT) or self.words != str(self.value):
            return self.words
        return f"{self.value}{' ' * self.unit.isascii()}{self.unit}"

    def mentions(self, text: str) -> list[Mention]:
        if self._unit and self._unit.dimension == "data":
            text = _SHORT_BYTES.sub(r"\1b", text)
        found = self._numbers(text)
        # A year is part of a date, unless there is no other number.
        return found if found or self._unit else self._numbers(_YEAR_ALONE.sub(r"\1 ", text))

    def _numbers(self, text: str) -> list[Mention]:
        text = extraction.without_moments(text)
        if self._prefers_counts:
            return [m._replace(fit=min(m.fit, Fit.WEAK)) for m in extraction.numbers(text, COUNT)]
        found = extraction.numbers(text, self._unit)
        if self._unit == COUNT:
            # A fraction, such as a rating, is no count.
            return [m._replace(fit=max(m.fit, Fit.WEAK)) if _is_fraction(m.value) else m for m in found]
        return found

    def read(self, answer: str, question: str = "") -> Reading:
        asked = copy(self)
        if self._unit is None and (named := _ASKS_FOR_UNIT.search(question)):
            asked._unit = unit_named(named[1])
        elif self._unit is None:
            asked._prefers_counts = bool(_ASKS_FOR_COUNT.search(question))
        if self._unit is None and _ASKS_FOR_YEAR.search(question):
            answer = _YEAR_ALONE.sub(r"\1 ", answer)
        if place := _ASKS_FOR_PLACE.search(question):  # elsewhere 第十二 is part of a name
            answer = re.sub(rf"第(?=[一二两三四五六七八九十百]+{place[1]})", " ", answer)
        return Expected.read(asked, answer, question)

    def _given(self, reply: Reply) -> list[Mention]:
        return [choose(reply, open_ended=self.open_ended)]

    def wrong(self) -> list[Words]:
        misses: list[Words] = [str(self.value + 1), str(self.value * 10 or 10), str(self.value + Decimal("0.1"))]
        if self._unit and self.value:
            other = Say("天", " days") if self._unit != unit_named("day") else Say("小时", " hours")
            misses.append(say("{n}{unit}", "{n}{unit}", n=self.value, unit=other))
        return misses

    def rewordings(self) -> list[Words]:
        figure = f"{self.value:,}{'' if self._unit in (None, COUNT) else f' {self.unit}'}"
        beside = say("是{it}，其次是{next}。", "It is {it}, followed by {next}.", it=figure, next=self.value + 1)
        return [*super().rewordings(), beside]


class Money(Number):
    """An expected sum in cents: `Money(3850)` accepts "¥38.5", "38.50元" and "38.5".

    `currency` is a code such as "USD"; a reply may leave it out, but not give another. `debit` is for a payment that a
    list of bills shows as "-86.00": it is then right with or without the minus sign.
    """

    def __init__(self, cents: int, currency: str = "CNY", *, debit: bool = False) -> None:
        if currency not in CURRENCIES:
            raise ValueError(f"currency must be one of {', '.join(sorted(CURRENCIES))}, not {currency!r}")
        super().__init__(amount(abs(cents) if debit else cents), currency)
        self._unit, self.debit = Unit(currency), debit
        self.words = money(int(self.value * 100)) if currency == "CNY" else f"{self.value} {currency}"

    def mentions(self, text: str) -> list[Mention]:
        found = super().mentions(text)
        return [m._replace(value=abs(m.value)) if self.debit and isinstance(m.value, Decimal) else m for m in found]

    def wrong(self) -> list[Words]:
        return [*super().wrong(), f"{'€' if self.unit == 'USD' else '$'}{self.value}"]

    def rewordings(self) -> list[Words]:
        unit = Say("元", " yuan") if self.unit == "CNY" else f" {self.unit}"
        sentence = say("2件商品一共{n}{unit}", "For 2 items it comes to {n}{unit}.", n=self.value, unit=unit)
        worked = f"{self.value - 1} + 1 = {self.value}"
        return [*super().rewordings(), f"{-self.value if self.debit else self.value:.2f}", sentence, worked]
