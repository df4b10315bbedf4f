"""Makes the fitting expected answer from a text as a screen shows it."""

import re
from collections.abc import Iterable
from datetime import date

from phoneworld.language import Words
from phoneworld.verifiers import extraction
from phoneworld.verifiers.answers.codes import Code, PhoneNumber
from phoneworld.verifiers.answers.expected import Expected
from phoneworld.verifiers.answers.moments import Date, Time
from phoneworld.verifiers.answers.names import Name
from phoneworld.verifiers.answers.numbers import Money, Number
from phoneworld.verifiers.extraction import Fit, Mention
from phoneworld.verifiers.extraction.quantities import quantities
from phoneworld.verifiers.extraction.units import COUNT, CURRENCIES, MEASURE_WORDS, UNITS, Unit

_PHONE = re.compile(r"\+\d[\d ()-]{7,20}|1[3-9]\d[ -]?\d{4}[ -]?\d{4}|0\d{2,3}[ -]\d{7,8}|400[ -]\d{3}-\d{4}")
_NORTH_AMERICAN = re.compile(r"\(?[2-9]\d\d\)?[ -]\d{3}-\d{4}")
_CODE = re.compile(r"0\d+|\d{8,}|\d{3,}(?:[ -]\d{3,}){2,}|\d+(?:-\d+){2,}")
_LEAP_YEAR = 2000


def shown_answer(text: str, among: Iterable[Words] = ()) -> Expected:
    """Returns the expected answer of the fitting kind for a value that a screen shows as `text`.

    "¥1,280" is `Money`; "4.5", "1.8K", "2万+" and "11.4 km" are a `Number`; "19:30" is a `Time`; "3月5日" is a `Date`;
    "004521" is a `Code`, and "174 4583 3591" a `PhoneNumber`. Any other text is a `Name`, whose rivals are `among`.
    """
    bare = extraction.plain(text)
    expected = _moment(bare) or _code(bare) or _quantity(bare)
    if expected is None or not expected.accepts(text):
        return Name(text, among)
    expected.words = text
    return expected


def _whole(found: list[Mention], text: str) -> Mention | None:
    return next((m for m in found if m.fit < Fit.WEAK and (m.start, m.end) == (0, len(text.rstrip(".")))), None)


def _moment(text: str) -> Expected | None:
    if (time := _whole(extraction.times(text), text)) and isinstance(time.value, int) and re.search(r"\d", text):
        return Time(time.value) if text.count(":") < 2 else None
    day = _whole(extraction.dates(text, year=0), text)
    # "3-5" and "4/5" are more often a range and a score; "03-05" is a date.
    if day and isinstance(day.value, tuple) and (day.fit == Fit.SURE or len(text) == 5):
        try:
            return Date(date(*day.value)) if len(day.value) == 3 else Date(date(_LEAP_YEAR, *day.value), any_year=True)
        except ValueError:
            return None
    return None


def _code(text: str) -> Expected | None:
    if _PHONE.fullmatch(text):
        return PhoneNumber(text)
    if _NORTH_AMERICAN.fullmatch(text):
        return PhoneNumber(f"+1 {text}")
    return Code(text) if _CODE.fullmatch(text) else None


def _quantity(text: str) -> Expected | None:
    found = quantities(text)
    if (
        len(found) != 1
        or text[: found[0].start] not in ("", "+")
        or text[found[0].end :] not in ("", "起", *MEASURE_WORDS)
    ):
        return None
    amount, unit = found[0].amount, found[0].unit
    if unit and unit.dimension in CURRENCIES:
        cents = amount * unit.size * 100
        return Money(int(cents), unit.dimension, debit=cents < 0) if cents == int(cents) else None
    return Number(f"{amount:f}", _spelling(unit), open_ended="+" in text[1:])


def _spelling(unit: Unit | None) -> str:
    if unit is None or unit == COUNT:
        return ""
    return next((spelling for spelling, meanings in UNITS.items() if meanings[0] == unit), unit.dimension)
