"""Calendar's tools."""

from datetime import date
from typing import Literal

from phoneworld.apps.calendar.app import Appointment, calendar, events_on
from phoneworld.apps.calendar.events import editor
from phoneworld.features import NEW
from phoneworld.features.tools import Data, Day, Line60, Line200, Time, apply, existing, listing, minute_of, tools_of
from phoneworld.formats import clock
from phoneworld.phone import Context, Do

Repeat = Literal["none", "daily", "weekly", "monthly", "yearly"]
Reminder = Literal[-1, 0, 5, 10, 15, 30, 60, 1440]


def _shown(row: Appointment, day: date | None = None) -> Data:
    when = {"day": str(day or date.fromordinal(row.day)), "start": clock(row.start), "end": clock(row.end)}
    repeat = "" if row.repeat == "none" else row.repeat
    return {"event_id": row.id, "title": row.title, **when, "place": row.place, "note": row.note, "repeat": repeat}


def _save(ctx: Context, event_id: int, day: date | None, reminder: int | None, **fields: str | None) -> None:
    times = {key: minute_of(time) for key in ("start", "end") if (time := fields.pop(key))}
    apply(ctx, Do(editor.save, event_id), day=day and day.toordinal(), reminder=reminder, **times, **fields)


def calendar_find_events(ctx: Context, query: str = "", day: Day | None = None) -> Data:
    """List events by words in their title, place or note, or those of one day."""
    rows = events_on(ctx.state, day.toordinal()) if day else ctx.state.all(Appointment)
    found = [row for row in rows if row.mentions(query)]
    in_order = found if day else sorted(found, key=lambda row: (row.day, row.start))
    return {"today": str(ctx.now.date())} | listing(_shown(row, day) for row in in_order)


def calendar_create_event(
    ctx: Context,
    title: Line60,
    day: Day,
    start: Time,
    end: Time | None = None,
    place: Line60 = "",
    note: Line200 = "",
    repeat: Repeat = "none",
    reminder: Reminder = 10,
) -> Data:
    """Add an event. It lasts an hour unless given an end. The reminder is in minutes before, or -1 for none."""
    _save(ctx, NEW, day, reminder, title=title, start=start, end=end, place=place, note=note, repeat=repeat)
    return _shown(ctx.state.all(Appointment)[-1])


def calendar_update_event(
    ctx: Context,
    event_id: int,
    title: Line60 | None = None,
    day: Day | None = None,
    start: Time | None = None,
    end: Time | None = None,
    place: Line60 | None = None,
    note: Line200 | None = None,
    reminder: Reminder | None = None,
) -> Data:
    """Change the given fields of an event. Moving its start keeps its length."""
    existing(ctx, Appointment, event_id, "event")
    _save(ctx, event_id, day, reminder, title=title, start=start, end=end, place=place, note=note)
    return _shown(ctx.state.row(Appointment, event_id))


def calendar_delete_event(ctx: Context, event_id: int) -> Data:
    """Delete an event, with all its repeats."""
    row = existing(ctx, Appointment, event_id, "event")
    apply(ctx, Do(editor.delete, event_id))
    return {"deleted": row.title}


TOOLS = tools_of(calendar, calendar_find_events, calendar_create_event, calendar_update_event, calendar_delete_event)
