"""Date and time pickers. A date is passed around as its ordinal, and a time as its minute of the day."""

from collections.abc import Callable, Sequence
from datetime import date, timedelta

from phoneworld.formats import MONTHS, WEEKDAYS, clock, near_day, short_date
from phoneworld.kit.choices import Chip, selected
from phoneworld.kit.colors import ACCENT, ACCENT_INK, ACCENT_WASH, FAINT, GREY, INK, ON_ACCENT
from phoneworld.kit.feeds import Grid, Sideways
from phoneworld.language import Say, Words, join
from phoneworld.phone import Handler, Set
from phoneworld.ui import Column, Row, Spacer, Text, Widget

WEEKDAY_NAMES = Row(*(Text(Say(day.zh[1], day.en), 12, GREY, align="center", flex=1) for day in WEEKDAYS), pad=(0, 6))
"""The row of names, Monday to Sunday, that heads a calendar."""


def Month(month: date, open_days: range, chosen: range, on_pick: Callable[[int], Handler]) -> Widget:
    """A calendar of the month that holds the date `month`. Days are given as ordinals (`date.toordinal()`).

    Only `open_days` can be tapped. `chosen` is highlighted: one day, a stay from its first day to its last, or
    `range(0)` for none. `on_pick(day)` returns that day's handler, such as `lambda day: Pick("day", day)`.
    """
    first = month.replace(day=1)

    def cell(day: date) -> Widget:
        number = day.toordinal()
        end = number in chosen and number in (chosen[0], chosen[-1])
        ink = ON_ACCENT if end else FAINT if number not in open_days else ACCENT_INK if day.weekday() > 4 else INK
        bg = ACCENT if end else ACCENT_WASH if number in chosen else None
        flags = selected(end) if number in open_days else ("disabled",)
        face = Row(Text(str(day.day), 15, ink, end), label=short_date(day))
        return Row(face, flex=1, h=40, bg=bg, radius=6, justify="center", on_tap=on_pick(number), flags=flags)

    days = [day for day in (first + timedelta(days=n) for n in range(31)) if day.month == first.month]
    title = Say(f"{first.year}年{first.month}月", f"{MONTHS[first.month - 1]} {first.year}")
    grid = Grid([*[Spacer()] * first.weekday(), *map(cell, days)], 7)
    return Column(Text(title, 15, bold=True, align="center"), WEEKDAY_NAMES, grid, pad=8)


def months_of(days: range) -> list[date]:
    """Returns the first date of each month that a range of day ordinals touches, in order: one for each `Month`."""
    return sorted({date.fromordinal(day).replace(day=1) for day in days})


def DayStrip(key: str, today: date, days: int, current: int) -> Widget:
    """A scrolling row of chips for `days` days, starting today.

    A tap sets the screen's value `key` to the number of days from today, which is also what `current` is: 0 is today.
    """

    def name(ahead: int) -> Words:
        day = today + timedelta(days=ahead)
        return join(near_day(day, today), short_date(day), by=" ")

    return Sideways(f"days:{key}", (Chip(name(n), Set(key, n), n == current) for n in range(days)), pad=(12, 8))


def TimeSlots(minutes: Sequence[int], current: int, on_pick: Callable[[int], Handler]) -> Widget:
    """A grid of times to tap. `minutes` and `current` are minutes after midnight: 570 is 09:30.

    `on_pick(minute)` returns that time's handler, such as `lambda minute: Set("slot", minute)`. The grid has its own
    padding, so put it in a `Sheet` or a `Card(pad=0)`.
    """
    cells = [Column(Chip(clock(minute), on_pick(minute), minute == current, h=36), flex=1) for minute in minutes]
    return Column(Grid(cells, 4, 8), pad=(16, 8))
