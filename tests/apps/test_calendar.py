from datetime import date, datetime, time

import pytest

from phoneworld.apps.calendar import calendar
from phoneworld.apps.calendar.app import Appointment
from phoneworld.apps.calendar.views import lanes
from phoneworld.phone import Notification
from phoneworld.tasks.calendar.shared import add_event, choose_reminder, days_ahead, delete_event
from support.system_apps import opened, play


@pytest.mark.parametrize(
    ("repeat", "expected"),
    [
        ("none", ["2026-01-31"]),
        ("daily", ["2026-01-31", "2026-02-07", "2026-02-28", "2026-03-31", "2027-01-31"]),
        ("weekly", ["2026-01-31", "2026-02-07", "2026-02-28"]),
        ("monthly", ["2026-01-31", "2026-03-31", "2027-01-31"]),
        ("yearly", ["2026-01-31", "2027-01-31"]),
    ],
)
def test_repeats(repeat, expected):
    event = Appointment(title="", day=date(2026, 1, 31).toordinal(), start=0, end=60, repeat=repeat)
    days = ["2026-01-24", "2026-01-31", "2026-02-07", "2026-02-28", "2026-03-31", "2027-01-31"]
    assert [day for day in days if event.falls_on(date.fromisoformat(day).toordinal())] == expected


def test_overlapping_events_go_side_by_side():
    a, b, c = (Appointment(title="", day=1, start=start, end=start + 60) for start in (540, 570, 600))
    assert lanes([a, b, c]) == [[a, c], [b]]


def test_an_event_cannot_end_before_it_starts():
    phone = opened(calendar)
    play(phone, *add_event(phone.world, "Tea", days_ahead(phone.world, 1), 600, end=540))
    assert phone.desk.toast == "The event must end after it starts"
    assert phone.world.state.find(Appointment, title="Tea") is None


def test_a_reminder_comes_before_the_start_and_goes_with_its_event():
    phone = opened(calendar)
    state, day = phone.world.state, days_ahead(phone.world, 2)
    play(phone, *add_event(phone.world, "Tea", day, 9 * 60 + 17, *choose_reminder(30)))
    assert [note.at for note in state.all(Notification)] == [datetime.combine(day, time(8, 47))]
    play(phone, *delete_event(state.find(Appointment, title="Tea", end=10 * 60 + 17)))
    assert state.all(Notification) == []
