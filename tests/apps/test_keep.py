from datetime import date

from phoneworld.apps.keep.content import COURSES, Library
from phoneworld.apps.keep.parts import number_input
from phoneworld.apps.keep.records import bmi_tenths, monday_of, sport_session, week_sessions
from phoneworld.phone import State

MONDAY = date(2026, 3, 2).toordinal()


def test_a_week_runs_from_monday_to_sunday():
    state = State()
    for day in (-1, 0, 6, 7):
        state.add(sport_session("run", 5000, 30, MONDAY + day))
    assert monday_of(MONDAY) == monday_of(MONDAY + 6) == MONDAY
    assert [session.day - MONDAY for session in week_sessions(state, MONDAY)] == [0, 6]


def test_calories_follow_the_sport_and_the_distance():
    assert [sport_session(sport, 5500, 30, MONDAY).kcal for sport in ("run", "ride")] == [341, 132]


def test_bmi():
    assert bmi_tenths(700, 175) == 229


def test_a_weight_is_a_number_in_range_with_one_decimal():
    rule = number_input("weight", "Weight", "kg", 30, 200, 1).rule
    texts = ("29.9", "30", "65.4", "65.45", "200", "200.1", "heavy")
    assert [text for text in texts if rule(text) is None] == ["30", "65.4", "200"]


def test_course_names_are_unique():
    assert len({course.name for course in Library(0).courses}) == COURSES
