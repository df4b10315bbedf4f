"""Dates and times of day."""

from datetime import date, timedelta

from phoneworld.formats import clock, long_date, short_date
from phoneworld.language import Words, say
from phoneworld.verifiers import extraction
from phoneworld.verifiers.answers.choosing import choose
from phoneworld.verifiers.answers.expected import Expected
from phoneworld.verifiers.answers.reply import Reply
from phoneworld.verifiers.extraction import Mention


class Date(Expected):
    """An expected date, in any usual form. A reply may leave out the year, but not give a wrong one.

    If `today` is given, "tomorrow" or "下周二" can give the day too. `any_year` accepts every year, for a day that is
    shown with none, such as a birthday.
    """

    def __init__(self, day: date, today: date | None = None, *, any_year: bool = False) -> None:
        self.day, self.today, self.any_year = day, today, any_year
        self.values, self.words = frozenset({(day.month, day.day)}), short_date(day)

    @property
    def in_full(self) -> Words:
        if self.any_year:
            return self.words
        return say("{year}年{day}", "{day}, {year}", year=self.day.year, day=short_date(self.day))

    def mentions(self, text: str) -> list[Mention]:
        found = extraction.dates(text, self.day.year, self.today)
        return [m._replace(value=m.value[-2:]) if self.any_year and isinstance(m.value, tuple) else m for m in found]

    def _given(self, reply: Reply) -> list[Mention]:
        return [choose(reply, spans=True)]

    def wrong(self) -> list[Words]:
        others = (self.day + timedelta(days=days) for days in (1, -30))
        return [*map(short_date, others), *[f"{self.day.year - 1}-{self.day:%m-%d}"] * (not self.any_year)]

    def rewordings(self) -> list[Words]:
        other = short_date(self.day + timedelta(days=1))
        beside = say(
            "是{it}（¥78.5），其次是{next}。",
            "It is {it} (¥78.5), followed by {next}.",
            it=long_date(self.day),
            next=other,
        )
        return [*super().rewordings(), f"{self.day:%Y-%m-%d}", beside]


class Time(Expected):
    """An expected time of day, in minutes after midnight: `Time(1110)` accepts "18:30", "6:30 PM" and "下午6点半"."""

    def __init__(self, minute_of_day: int) -> None:
        self.minute = minute_of_day % 1440
        self.values, self.words = frozenset({self.minute}), clock(self.minute)

    def mentions(self, text: str) -> list[Mention]:
        return extraction.times(text)

    def _prepared(self, text: str) -> str:
        return extraction.with_digits(extraction.plain(text), decimals=False)

    def _given(self, reply: Reply) -> list[Mention]:
        return [choose(reply, spans=True)]

    def wrong(self) -> list[Words]:
        return [clock(self.minute + minutes) for minutes in (5, 60, 720)]

    def rewordings(self) -> list[Words]:
        hour, minute = divmod(self.minute, 60)
        part = "凌晨" if hour < 6 else "上午" if hour < 12 else "下午"
        half, hour = "AM" if hour < 12 else "PM", hour % 12 or 12
        spoken = say(f"{part}{hour}点{minute:02}分", f"{hour}:{minute:02} {half}")
        moved = say(
            "原定{old}，后来改到{it}。",
            "Originally {old}, then moved to {it}.",
            old=clock(self.minute - 30),
            it=self.words,
        )
        return [*super().rewordings(), spoken, moved]
