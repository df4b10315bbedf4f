"""Moves, checks and planted rows for tasks that use Calendar. Moves start on the app's first screen."""

from collections.abc import Iterable
from datetime import date, timedelta
from random import Random
from typing import Literal

from phoneworld.apps.calendar.app import Appointment
from phoneworld.apps.calendar.content import ONE_OFFS
from phoneworld.apps.calendar.events import editor, event, month_number, pick_day, pick_reminder, pick_repeat, pick_time
from phoneworld.apps.calendar.views import day_view, search
from phoneworld.kit import QUERY
from phoneworld.language import Say, Words
from phoneworld.phone import Go, Handler, Pick, Set, World
from phoneworld.tasks import Move, Tap, Type
from phoneworld.tasks import families as do
from phoneworld.tasks.families.people import dial_time
from phoneworld.verifiers import Check, Inserted, Like, SameText


def plant_event(
    world: World, title: Words, day: date, start: int, minutes: int = 60, place: Words = "", note: Words = ""
) -> Appointment:
    tr = world.tr
    return world.state.add(
        Appointment(
            title=tr(title), day=day.toordinal(), start=start, end=start + minutes, place=tr(place), note=tr(note)
        )
    )


def unused_titles(world: World, rng: Random, count: int, among: Iterable[Say] = ONE_OFFS) -> list[Say]:
    return rng.sample([title for title in among if not world.state.find(Appointment, title=world.tr(title))], count)


def days_ahead(world: World, days: int) -> date:
    return world.now.date() + timedelta(days=days)


def find_event(query: Words) -> list[Move]:
    return [Tap(search, free=True), Type(QUERY, query, free=True)]


def open_event(row: Appointment) -> list[Move]:
    """Ends on the event's page, which shows every field."""
    return [*find_event(row.title), Tap(Go(event, row.id))]


def _turn_months(shown: int, day: date) -> list[Move]:
    first, last = month_number(shown), month_number(day.toordinal())
    step = 1 if last > first else -1
    return [Tap(Set("month", month + step)) for month in range(first, last, step)]


def open_day(world: World, day: date) -> list[Move]:
    return [*_turn_months(world.now.toordinal(), day), Tap(Go(day_view, day.toordinal()))]


def choose_day(shown: int, day: date) -> list[Move]:
    """On a form whose date is the ordinal `shown`."""
    return [Tap(pick_day), *_turn_months(shown, day), Tap(Pick("day", day.toordinal()))]


def choose_time(key: Literal["start", "end"], minute_of_day: int) -> list[Move]:
    return [Tap(Handler(pick_time, (key,))), *dial_time(minute_of_day)]


def choose_reminder(minutes: int) -> list[Move]:
    return [Tap(pick_reminder), Tap(Pick("reminder", minutes))]


def choose_repeat(repeat: str) -> list[Move]:
    return [Tap(pick_repeat), Tap(Pick("repeat", repeat))]


def add_event(
    world: World, title: Words, day: date, start: int, *changes: Move, end: int | None = None, **typed: Words
) -> list[Move]:
    """It lasts an hour unless given an `end`. `typed` may give the place and the note."""
    fields = (Type(key, text) for key, text in {"title": title, **typed}.items())
    ending = [] if end is None else choose_time("end", end)
    return [
        Tap(editor.open()),
        *fields,
        *choose_day(world.now.toordinal(), day),
        *choose_time("start", start),
        *ending,
        *changes,
        Tap(editor.save),
    ]


def edit_open_event(row: Appointment, *changes: Move) -> list[Move]:
    """On the event's page."""
    return do.fill_form(editor, row.id, {}, *changes)


def edit_event(row: Appointment, *changes: Move) -> list[Move]:
    return [*open_event(row), *edit_open_event(row, *changes)]


def delete_open_event(row: Appointment) -> list[Move]:
    """On the event's page."""
    return [Tap(editor.deleting(row.id)), Tap(editor.delete)]


def delete_event(row: Appointment) -> list[Move]:
    return [*open_event(row), *delete_open_event(row)]


def event_added(title: Words | Like, day: date, start: int, repeat: str = "none", **fields: object) -> Check:
    """What is not given keeps its default, so it lasts an hour."""
    name = title if isinstance(title, Like) else SameText(title)
    return Inserted(Appointment, title=name, day=day.toordinal(), start=start, repeat=repeat, **fields)
