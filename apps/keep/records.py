"""Keep's tables and its sums. A day is its ordinal, and a weight tenths of a kilo."""

from phoneworld.apps.keep.app import library
from phoneworld.apps.keep.content import FEELINGS, PLANS, SPORTS, Course
from phoneworld.describing import Shown, describe, ordinal_day, time_of_day, weekdays
from phoneworld.formats import tenths
from phoneworld.phone import Record, State, World

NO_COURSE = -1


class Session(Record, table="keep.sessions", derived=("kcal",)):
    """A finished course, or a sport with its distance."""

    day: int
    minutes: int
    kcal: int
    course_id: int = NO_COURSE
    sport: str = ""
    metres: int = 0
    feeling: str = ""


class Weight(Record, table="keep.weights"):
    day: int
    tenths: int


class Goals(Record, table="keep.goals"):
    minutes: int
    days: int
    weight: int


class Profile(Record, table="keep.profile"):
    nickname: str
    height: int
    phone: str
    reminder: int | None = None


class Saved(Record, table="keep.saved"):
    """Its id is the course's."""


class Enrolment(Record, table="keep.enrolments"):
    plan_id: int
    weekdays: tuple[int, ...]


class Booking(Record, table="keep.bookings"):
    """Its id is the live class's."""


def monday_of(day: int) -> int:
    return day - (day - 1) % 7


def week_sessions(state: State, monday: int) -> list[Session]:
    return [session for session in state.all(Session) if monday <= session.day < monday + 7]


def weights(state: State) -> list[Weight]:
    """Oldest first."""
    return sorted(state.all(Weight), key=lambda weight: weight.day)


def bmi_tenths(weight_tenths: int, height_cm: int) -> int:
    return round(weight_tenths * 10_000 / height_cm**2)


def course_session(course: Course, day: int) -> Session:
    return Session(day=day, minutes=course.minutes, kcal=course.kcal, course_id=course.id)


def sport_session(sport: str, metres: int, minutes: int, day: int) -> Session:
    return Session(day=day, minutes=minutes, kcal=metres * SPORTS[sport].kcal_a_km // 1000, sport=sport, metres=metres)


def _course(world: World, id: int) -> Course:
    return library(world).course(id)


def _kilos(_: World, weight: int) -> str:
    return f"{tenths(weight)} kg"


_DAY = Shown("date", ordinal_day)
describe(
    Session,
    "workout",
    by="day minutes",
    day=_DAY,
    minutes="{} minutes",
    kcal="{} kcal",
    course_id=Shown("course", _course),
    sport=Shown("sport", SPORTS),
    metres=Shown("distance", lambda _, metres: f"{metres / 1000:g} km"),
    feeling=Shown("feeling", FEELINGS),
)
describe(Weight, "weight entry", day=_DAY, tenths=Shown("weight", _kilos))
describe(Goals, "Keep goals", by="", minutes="{} minutes a week", days="{} days a week", weight=Shown("weight", _kilos))
describe(Profile, "Keep profile", by="", height="height {} cm", phone="mobile", reminder=Shown("reminder", time_of_day))
describe(Saved, "saved course", id=Shown("", _course))
describe(Enrolment, "joined plan", plan_id=Shown("", PLANS), weekdays=Shown("on", weekdays))
describe(Booking, "booked live class", id=Shown("", lambda world, id: library(world).live[id]))
