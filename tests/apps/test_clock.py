from datetime import datetime

import pytest

from phoneworld.actions import Action
from phoneworld.apps.clock import clock
from phoneworld.apps.clock.alarms import editor
from phoneworld.apps.clock.app import WORKDAYS, Alarm
from phoneworld.apps.clock.timers import toggle_timer, typed_seconds
from phoneworld.phone.system import arrived
from phoneworld.tasks import Act, Tap
from phoneworld.tasks.clock.shared import set_timer
from support.system_apps import opened, play, texts

FRIDAY_AT_EIGHT = datetime(2026, 1, 9, 8)


@pytest.mark.parametrize(
    ("minute", "days", "hours"), [(540, (), 1), (480, (), 24), (420, WORKDAYS, 71), (480, (4,), 168)]
)
def test_when_an_alarm_next_rings(minute, days, hours):
    assert Alarm(minute=minute, days=days).minutes_until(FRIDAY_AT_EIGHT) == hours * 60


@pytest.mark.parametrize(("digits", "seconds"), [("", 0), ("90", 90), ("130", 90), ("9000", 5400), ("13005", 5405)])
def test_the_keypad_fills_from_the_right(digits, seconds):
    assert typed_seconds(digits) == seconds


def test_a_timer_follows_the_virtual_clock_and_rests_while_paused():
    phone, wait = opened(clock), Act(Action("wait", ms=10_000))
    play(phone, *set_timer(90))
    assert "01:28" in texts(phone)
    play(phone, wait)
    assert "01:18" in texts(phone)
    play(phone, Tap(toggle_timer), *[wait] * 12)
    assert "01:18" in texts(phone)
    assert arrived(phone.context) == []
    play(phone, Tap(toggle_timer), *[wait] * 14)
    assert [note.text for note in arrived(phone.context)] == ["Time's up"]


def test_deleting_an_alarm_leaves_open_the_form_under_its_own():
    phone = opened(clock)
    first, second, *_ = phone.world.state.all(Alarm)
    ctx = phone.context
    for handler in (editor.open(first.id), editor.open(second.id), editor.deleting(second.id)):
        ctx.run(handler)
    assert ctx.entry.args == (first.id,)
    assert ctx.state.get(Alarm, second.id) is None
