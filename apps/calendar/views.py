"""The month, the day, the schedule and search."""

from collections.abc import Sequence
from datetime import date
from functools import lru_cache
from operator import attrgetter

from phoneworld.apps.calendar.app import Appointment, calendar, events_on, tabs
from phoneworld.apps.calendar.events import edit, event, first_of, month_arrows, month_number, month_title
from phoneworld.features import NEW
from phoneworld.formats import WEEKDAYS, clock, long_date, short_date
from phoneworld.kit import QUERY, SEARCH, WEEKDAY_NAMES, Empty, IconButton, Note, selected
from phoneworld.kit.colors import ACCENT, FAINT, GREY, INK, ON_ACCENT, SLATE, WHITE
from phoneworld.kit.material import TONAL, AppBar, Fab, LiveSearch, MaterialPage
from phoneworld.language import Say, Words, join
from phoneworld.phone import Context, Do, Go, Set, View
from phoneworld.ui import At, Column, Lazy, List, Row, Spacer, Stack, Text, Widget

HOUR_HEIGHT = 52
SCHEDULE_DAYS = 60
SWIPE = 40
LEAST_MINUTES = 30
"""A shorter event is drawn this long, so that its title fits."""


def _bar(title: Words, *actions: Widget) -> Widget:
    return AppBar(title, *actions, IconButton("magnify", SEARCH, Go(search)), back=False)


def _add(day: int) -> Widget:
    return Fab("plus", Say("新建日程", "New event"), Go(edit, NEW, day))


def _number(day: int, today: int, size: float, faint: bool = False) -> Widget:
    ink = ON_ACCENT if day == today else FAINT if faint else INK
    digits = Text(str(date.fromordinal(day).day), size * 0.56, ink, day == today)
    return Row(digits, w=size, h=size, bg=ACCENT if day == today else None, radius=size / 2, justify="center")


@lru_cache(maxsize=256)
def _week(monday: int, month: int, today: int, events: tuple[Appointment, ...], height: float) -> Widget:
    def cell(day: int) -> Widget:
        due = sorted((row for row in events if row.falls_on(day)), key=attrgetter("start"))
        room = int(height - 28) // 17
        shown = due if len(due) <= room else due[: room - 1]
        chips = (Row(Text(row.title, 9, WHITE), h=15, pad=(2, 0), bg=row.color, radius=3) for row in shown)
        more = Text(f"+{len(due) - len(shown)}", 9, SLATE) if shown != due else None
        number = Row(_number(day, today, 22, month_number(day) != month), justify="center")
        return Column(
            number,
            *chips,
            more,
            flex=1,
            h=height,
            gap=2,
            pad=(1, 3),
            bg=WHITE,
            on_tap=Go(day_view, day),
            label=short_date(date.fromordinal(day)),
        )

    return Row(*map(cell, range(monday, monday + 7)), gap=1, pad=(0, 1), bg=TONAL, on_swipe=Do(turn_month, month))


def turn_month(ctx: Context, month: int, dx: float = 0, dy: float = 0) -> None:
    if abs(dx) > SWIPE:
        ctx.set(month=month + (1 if dx < 0 else -1))


@calendar.screen
def home(view: View) -> Widget:
    today = view.now.toordinal()
    month = view.get("month", month_number(today))
    first, events = first_of(month), tuple(view.state.all(Appointment))
    mondays = range(first.toordinal() - first.weekday(), first_of(month + 1).toordinal(), 7)
    height = max(64, (view.world.screen[1] - 270) // len(mondays))
    weeks = (_week(monday, month, today, events, height) for monday in mondays)
    now = IconButton("calendar_today", Say("今天", "Today"), Go(day_view, today))
    return MaterialPage(
        _bar(month_title(first), *month_arrows(month), now),
        WEEKDAY_NAMES,
        List(*weeks),
        fab=_add(today),
        tabs=tabs.Bar(view),
    )


def _block(row: Appointment, day: int, h: float | None = None) -> Widget:
    one_line = h is not None and h < 42
    details = Text(join(row.hours, row.place), 12, WHITE, flex=1 if one_line else 0)
    if one_line:
        return Row(
            Text(row.title, 13, WHITE, True),
            details,
            h=h,
            gap=6,
            pad=(10, 0),
            bg=row.color,
            radius=6,
            on_tap=Go(event, row.id, day),
        )
    return Column(
        Text(row.title, 14, WHITE, True),
        details,
        h=h,
        pad=(10, 3 if h else 7),
        bg=row.color,
        radius=8,
        on_tap=Go(event, row.id, day),
    )


def _top(minute: int) -> int:
    return minute * HOUR_HEIGHT // 60


def lanes(events: Sequence[Appointment]) -> list[list[Appointment]]:
    """Events, in order of their start, go side by side where their blocks would overlap."""
    found: list[list[Appointment]] = []
    for row in events:
        if lane := next(
            (lane for lane in found if max(lane[-1].end, lane[-1].start + LEAST_MINUTES) <= row.start), None
        ):
            lane.append(row)
        else:
            found.append([row])
    return found


def _lane(events: Sequence[Appointment], day: int) -> Widget:
    parts, bottom = [], 0
    for row in events:
        height = _top(max(row.end - row.start, LEAST_MINUTES))
        parts += [Row(h=max(0, _top(row.start) - bottom)), _block(row, day, height - 1)]
        bottom = _top(row.start) + height - 1
    return Column(*parts, flex=1)


_HOURS = Column(
    *(
        Row(
            Row(Text(clock(hour * 60), 11, GREY), w=52, justify="center"),
            Column(Spacer(8), Row(h=1, bg=TONAL), flex=1),
            h=HOUR_HEIGHT,
            align="start",
        )
        for hour in range(25)
    )
)


@calendar.screen
def day_view(view: View, first: int) -> Widget:
    day, today = view.get("day", first), view.now.toordinal()
    when, events = date.fromordinal(day), events_on(view.state, day)

    def pick(other: int) -> Widget:
        on, name = other == day, WEEKDAYS[date.fromordinal(other).weekday()]
        return Column(
            Text(name, 11, SLATE),
            _number(other, today, 28),
            flex=1,
            gap=2,
            pad=(0, 5),
            align="center",
            bg=TONAL if on else None,
            radius=14,
            on_tap=Set("day", other),
            role="tab",
            label=long_date(date.fromordinal(other)),
            flags=selected(on),
        )

    week = Row(*(pick(day - when.weekday() + n) for n in range(7)), pad=(8, 0, 8, 6))
    arrows = (
        IconButton("chevron_left", Say("上一周", "Previous week"), Set("day", day - 7)),
        IconButton("chevron_right", Say("下一周", "Next week"), Set("day", day + 7)),
    )
    timeline = Stack(
        _HOURS,
        At(Row(*(_lane(lane, day) for lane in lanes(events)), gap=3, pad=(56, 8, 10, 0), align="start"), None, 0),
    )
    opening = _top(min([8 * 60 + 30, *(row.start for row in events)]))
    return MaterialPage(
        AppBar(long_date(when), *arrows),
        week,
        List(timeline, key=f"day:{day}", bg=WHITE, start=(0, opening)),
        fab=_add(day),
    )


def _agenda(day: int, events: Sequence[Appointment]) -> Widget:
    when = date.fromordinal(day)
    heading = Column(Text(short_date(when), 13, bold=True), Note(WEEKDAYS[when.weekday()]), w=66, pad=(0, 6))
    return Row(heading, Column(*(_block(row, day) for row in events), flex=1, gap=5), pad=(16, 6), align="start")


@calendar.screen
def schedule(view: View) -> Widget:
    today = view.now.toordinal()
    events = view.state.all(Appointment)
    once, repeating = {row.day for row in events}, [row for row in events if row.repeat != "none"]
    days = [
        day for day in range(today, today + SCHEDULE_DAYS) if day in once or any(row.falls_on(day) for row in repeating)
    ]
    rows = Lazy(days, lambda day: _agenda(day, events_on(view.state, day)))
    return MaterialPage(
        _bar(Say("接下来的日程", "Coming up")),
        List(rows if days else Empty(Say("暂无日程", "Nothing planned"), "📅"), Spacer(80)),
        fab=_add(today),
        tabs=tabs.Bar(view),
    )


@calendar.screen_with(focus=QUERY)
def search(view: View) -> Widget:
    def results(query: str) -> list[Widget]:
        found = (row for row in view.state.all(Appointment) if row.mentions(query))
        return [_agenda(row.day, [row]) for row in sorted(found, key=attrgetter("day", "start"))]

    return LiveSearch(view, Say("搜索日程", "Search events"), results)
