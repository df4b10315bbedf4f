"""Clock's tools."""

from collections.abc import Sequence
from typing import Annotated, Literal, get_args

from pydantic import Field

from phoneworld.apps.clock import alarms, timers
from phoneworld.apps.clock.app import Alarm, clock
from phoneworld.features import NEW
from phoneworld.features.tools import Data, Line30, Time, apply, existing, listing, minute_of, tools_of
from phoneworld.formats import clock as time_of_day
from phoneworld.phone import Context, Do

Weekday = Literal["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
WEEKDAYS: tuple[Weekday, ...] = get_args(Weekday)


def _shown(alarm: Alarm) -> Data:
    days = [WEEKDAYS[day] for day in alarm.days]
    return {"alarm_id": alarm.id, "time": time_of_day(alarm.minute), "label": alarm.label, "days": days, "on": alarm.on}


def _save(ctx: Context, alarm_id: int, time: str | None, label: str | None, days: Sequence[Weekday] | None) -> None:
    numbers = None if days is None else tuple(sorted({WEEKDAYS.index(day) for day in days}))
    apply(ctx, Do(alarms.editor.save, alarm_id), minute=time and minute_of(time), label=label, days=numbers)


def clock_list_alarms(ctx: Context) -> Data:
    """List the alarms. One with no days rings once."""
    return listing(map(_shown, sorted(ctx.state.all(Alarm), key=lambda alarm: alarm.minute)))


def clock_create_alarm(ctx: Context, time: Time, label: Line30 = "", days: tuple[Weekday, ...] = ()) -> Data:
    """Add an alarm, which is on. With no days it rings once."""
    _save(ctx, NEW, time, label, days)
    return _shown(ctx.state.all(Alarm)[-1])


def clock_update_alarm(
    ctx: Context,
    alarm_id: int,
    time: Time | None = None,
    label: Line30 | None = None,
    days: tuple[Weekday, ...] | None = None,
    on: bool | None = None,
) -> Data:
    """Change the given fields of an alarm, or turn it on or off."""
    alarm = existing(ctx, Alarm, alarm_id, "alarm")
    if on is not None and on != alarm.on:
        apply(ctx, Do(alarms.toggle_alarm, alarm_id))
    _save(ctx, alarm_id, time, label, days)
    return _shown(ctx.state.row(Alarm, alarm_id))


def clock_delete_alarm(ctx: Context, alarm_id: int) -> Data:
    """Delete an alarm."""
    alarm = existing(ctx, Alarm, alarm_id, "alarm")
    apply(ctx, Do(alarms.editor.delete, alarm_id))
    return {"deleted": _shown(alarm)}


def clock_start_timer(ctx: Context, seconds: Annotated[int, Field(ge=1, lt=100 * 3600)], label: Line30 = "") -> Data:
    """Start a countdown."""
    apply(ctx, Do(timers.start_timer, seconds), label=label)
    return {"running": True, "seconds": seconds, "label": label}


TOOLS = tools_of(
    clock, clock_list_alarms, clock_create_alarm, clock_update_alarm, clock_delete_alarm, clock_start_timer
)
