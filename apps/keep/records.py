"""Keep's tables, its sums, and the state that it starts with. A day is its ordinal, and a weight tenths of a kilo."""

from random import Random

from phoneworld.apps.keep.app import keep, library
from phoneworld.apps.keep.content import COURSES, NICKNAMES, PLANS, SPORTS, Course
from phoneworld.phone import Record, State, World

NO_COURSE = -1


class Session(Record, table="keep.sessions"):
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


def plant_sport(world: World, rng: Random, sport: str, day: int) -> Session:
    metres = rng.randint(20, 120) * 100
    return world.state.add(
        sport_session(sport, metres, metres * SPORTS[sport].kcal_a_km // 10_000 + rng.randint(1, 9), day)
    )


@keep.setup
def seed(world: World) -> None:
    rng, add, today = world.random("keep"), world.state.add, world.start.toordinal()
    favourites = rng.sample(range(COURSES), 3)
    for ago in sorted(rng.sample(range(1, 29), 15), reverse=True):
        if rng.random() < 0.5:
            add(course_session(library(world).course(rng.choice(favourites)), today - ago))
        else:
            plant_sport(world, rng, rng.choice(list(SPORTS)), today - ago)
    usual = rng.randint(560, 800)
    for ago, change in zip(
        sorted(rng.sample(range(1, 40), 7), reverse=True), rng.sample(range(-14, 15), 7), strict=True
    ):
        add(Weight(day=today - ago, tenths=usual + change + ago // 3))
    for id in favourites:
        add(Saved(id=id))
    add(Enrolment(plan_id=rng.randrange(len(PLANS)), weekdays=tuple(sorted(rng.sample(range(7), 3)))))
    add(Goals(id=0, minutes=rng.randint(9, 20) * 10, days=rng.randint(2, 4), weight=usual // 10 * 10 - 40))
    add(Profile(id=0, nickname=world.tr(rng.choice(NICKNAMES)), height=rng.randint(160, 184), phone=world.owner.phone))
