"""Choosing cities and days for a journey.

A city is its index in `phoneworld.world.CITIES`, where 0 is the owner's own. A day is its `date.toordinal()`.
"""

from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Any

from phoneworld.features.refining import Selector
from phoneworld.formats import WEEKDAYS, clock, long_date, near_day, short_date
from phoneworld.kit import (
    DIVIDER,
    QUERY,
    AccentBar,
    BottomTabs,
    Chip,
    Empty,
    Field,
    Grid,
    IconButton,
    Month,
    Note,
    Page,
)
from phoneworld.kit.choices import selected
from phoneworld.kit.colors import ACCENT, ACCENT_INK, FAINT, GREY, ORANGE, SLATE, WHITE
from phoneworld.kit.pickers import months_of
from phoneworld.language import Say, Words, join, matches, say
from phoneworld.phone import App, Context, Do, Go, Handler, Pick, Screen, Set, View, World
from phoneworld.ui import Column, Icon, List, Row, Text, Widget
from phoneworld.world.city import CITIES

__all__ = [
    "DAY",
    "DAYS_ON_SALE",
    "DESTINATION",
    "ORIGIN",
    "DayBar",
    "JourneyPickers",
    "SortBar",
    "Timeline",
    "chosen_journey",
    "day_and_weekday",
    "day_name",
    "days_on_sale",
    "duration",
    "journey_pickers",
    "km_between",
    "moment",
    "route_name",
    "search_journey",
    "today",
]

DAYS_ON_SALE = 15
"""How many days can be booked, counting today."""
ORIGIN, DESTINATION, DAY = "origin", "destination", "day"
"""The keys of the screen's values that hold the chosen cities and day."""
_CITY_KM = (
    (0, 0),
    (420, 130),
    (-310, 260),
    (150, 640),
    (-90, -720),
    (560, -240),
    (-830, -60),
    (760, 380),
    (-540, 690),
    (-420, -430),
    (280, -510),
    (610, 880),
)


def km_between(first: int, second: int) -> int:
    """Returns the kilometres between two cities."""
    (x, y), (x2, y2) = _CITY_KM[first], _CITY_KM[second]
    return abs(x - x2) + abs(y - y2)


def today(view: View | World) -> int:
    """Returns the phone's current day as an ordinal, so that `today(view) + 1` is tomorrow."""
    return view.now.toordinal()


def days_on_sale(view: View) -> range:
    """Returns the days that can be booked, starting with today."""
    return range(today(view), today(view) + DAYS_ON_SALE)


def moment(day: int, minute: int) -> datetime:
    """Returns the time `minute` minutes after the start of `day`, as for comparing a departure with `view.now`."""
    return datetime.fromordinal(day) + timedelta(minutes=minute)


def day_name(day: int) -> Say:
    """Returns a day in words, as its month and its day of the month."""
    return short_date(date.fromordinal(day))


def day_and_weekday(day: int) -> Say:
    """Returns a day in words, with its weekday."""
    return long_date(date.fromordinal(day))


def duration(minutes: int) -> Say:
    """Returns a length of time in words, such as "2h 5m" or "40 min"."""
    hours, rest = divmod(minutes, 60)
    return Say(f"{hours}小时{rest}分", f"{hours}h {rest}m") if hours else Say(f"{rest}分钟", f"{rest} min")


def route_name(origin: int, destination: int) -> Say:
    """Returns the two cities' names with a dash between them."""
    return join(CITIES[origin], CITIES[destination], by=" - ")


def Timeline(leaves: int, minutes: int, start: Words, end: Words, middle: Words, size: float = 21) -> Widget:
    """Returns a row with the departure on the left, the arrival on the right, and the duration between them.

    The journey `leaves` at that minute of the day and takes `minutes`. `start` and `end` name the stations, `middle`
    names the train or flight, and `size` is the font size of the times.
    """
    days = (leaves + minutes) // 1440
    arrival = Row(
        Text(clock(leaves + minutes), size, bold=True), Text(f"+{days}", 10, ORANGE) if days else None, align="start"
    )
    between = Column(
        Text(middle, 12.5), Row(w=62, h=1, bg=FAINT), Text(duration(minutes), 10.5, GREY), gap=1, align="center"
    )
    return Row(
        Column(Text(clock(leaves), size, bold=True), Text(start, 12, SLATE, lines=2), flex=1),
        between,
        Column(arrival, Text(end, 12, SLATE, lines=2, align="end"), flex=1, align="end"),
        gap=4,
        flex=1,
    )


def DayBar(view: View, day: int, calendar: Handler) -> Widget:
    """Returns a bar of five days around `day`, on the app's colour. A tap on one sets the screen's value `DAY`.

    `calendar` is the handler of the button at its end, usually `Go(pickers.day, DAY, day)`.
    """
    on_sale = days_on_sale(view)
    first = max(on_sale[0], min(day - 2, on_sale[-5]))

    def cell(number: int) -> Widget:
        on, when = number == day, date.fromordinal(number)
        ink = ACCENT_INK if on else WHITE
        return Column(
            Text(WEEKDAYS[when.weekday()], 11, ink),
            Text(f"{when:%m.%d}", 13, ink, True),
            flex=1,
            pad=(0, 4),
            align="center",
            bg=WHITE if on else None,
            radius=6,
            on_tap=Set(DAY, number),
            label=short_date(when),
            flags=selected(on),
        )

    more = IconButton("calendar_month", Say("日历", "Calendar"), calendar, WHITE)
    return Row(*map(cell, range(first, first + 5)), more, pad=(8, 0, 4, 6), bg=ACCENT)


def SortBar(view: View, sorting: Selector[Any], *icons: str) -> Widget:
    """Returns a bar for the foot of a list, with a tab for each option of `sorting`, which has one of `icons`."""
    current = sorting.chosen(view)

    def cell(value: str, icon: str, name: Words) -> Widget:
        ink = ACCENT_INK if value == current else SLATE
        return Column(
            Icon(icon, 20, ink),
            Text(name, 11, ink),
            flex=1,
            pad=(0, 6),
            align="center",
            on_tap=Set(sorting.key, value),
            role="tab",
            flags=selected(value == current),
        )

    return BottomTabs(*(cell(value, icon, name) for (value, name), icon in zip(sorting.names, icons, strict=True)))


def chosen_journey(view: View) -> tuple[int, int, int]:
    """Returns the origin, destination and day that are chosen on this screen: at first cities 0 and 1, and tomorrow."""
    return view.get(ORIGIN, 0), view.get(DESTINATION, 1), view.get(DAY, today(view) + 1)


def _swap_cities(ctx: Context) -> None:
    origin, destination, _ = chosen_journey(ctx)
    ctx.set(origin=destination, destination=origin)


def search_journey(ctx: Context, results: Screen[...]) -> None:
    """The effect of a journey form's search button: `Do(search_journey, results)`.

    It opens the screen `results` with the origin, destination and day, or refuses a journey within one city.
    """
    origin, destination, day = chosen_journey(ctx)
    if origin == destination:
        ctx.toast(Say("出发地和目的地不能相同", "Choose two different cities"))
    else:
        ctx.go(results, origin, destination, day)


@dataclass(frozen=True)
class JourneyPickers:
    """The screens that `journey_pickers` adds: `city` and `day`.

    Each takes a key and its present value, as in `Go(pickers.day, DAY, day)`, and sets that value of the screen below.
    """

    city: Screen[[str, int]]
    day: Screen[[str, int]]

    def DayRow(self, view: View, day: int) -> Widget:
        """Returns a row that shows `day`, and opens the calendar to change it."""
        when = date.fromordinal(day)
        return Row(
            Text(short_date(when), 19, bold=True),
            Text(near_day(when, view.now.date()), 13, GREY),
            gap=8,
            h=46,
            on_tap=Go(self.day, DAY, day),
        )

    def Form(self, view: View) -> Widget:
        """Returns the rows for the two cities and the day. `chosen_journey` reads what is chosen in them."""
        origin, destination, day = chosen_journey(view)
        cities = Row(
            Row(Text(CITIES[origin], 22, bold=True), flex=1, h=50, on_tap=Go(self.city, ORIGIN, origin)),
            IconButton(
                "swap_horizontal_circle_outline", Say("交换城市", "Swap cities"), Do(_swap_cities), ACCENT_INK, 28
            ),
            Row(
                Text(CITIES[destination], 22, bold=True),
                flex=1,
                h=50,
                justify="end",
                on_tap=Go(self.city, DESTINATION, destination),
            ),
        )
        return Column(cities, DIVIDER, self.DayRow(view, day), DIVIDER)


def journey_pickers(app: App[Any]) -> JourneyPickers:
    """Adds the screens `choose_city` and `choose_day` to `app`, and returns them as `JourneyPickers`."""

    @app.screen_with(dark=True)
    def choose_city(view: View, key: str, current: int) -> Widget:
        query = view.get(QUERY, "").strip()
        field = Row(
            Icon("magnify", 18, GREY),
            Field(view, QUERY, Say("搜索城市", "Search for a city")),
            flex=1,
            gap=5,
            pad=(10, 0),
            bg=WHITE,
            radius=17,
        )
        popular = Grid([Column(Chip(CITIES[n], Pick(key, n), n == current, h=34), flex=1) for n in range(6)], 3, 8)
        found = sorted((n for n, city in enumerate(CITIES) if matches(query, city)), key=lambda n: CITIES[n].en)
        rows: list[Widget] = [
            Column(
                Row(Text(CITIES[n], 15, flex=1), Note(CITIES[n].en[0]), h=42), DIVIDER, pad=(16, 0), on_tap=Pick(key, n)
            )
            for n in found
        ]
        top = None if query else Column(Note(Say("热门城市", "Popular")), popular, gap=8, pad=16)
        cities = List(top, *rows or [Empty(Say("没有找到该城市", "No such city"), "🔍")], key=f"cities:{query}")
        return Page(
            AccentBar(Say("选择城市", "Choose a city")), Row(field, pad=(12, 0, 12, 8), bg=ACCENT), cities, bg=WHITE
        )

    @app.screen_with(dark=True)
    def choose_day(view: View, key: str, current: int) -> Widget:
        days = days_on_sale(view)
        months = (
            Month(month, days, range(current, current + 1), lambda day: Pick(key, day)) for month in months_of(days)
        )
        hint = Row(
            Note(say("可预订{n}天内的行程", "Booking opens {n} days ahead", n=DAYS_ON_SALE), color=ORANGE),
            pad=(16, 8),
            bg="#fff7e8",
        )
        return Page(AccentBar(Say("选择日期", "Choose a date")), hint, List(*months), bg=WHITE)

    return JourneyPickers(choose_city, choose_day)
