"""Moves, checks and planted rows for Keep's templates and for cross-app ones. Moves start on the home screen."""

from random import Random

from phoneworld.apps.keep import activity, body, courses, schedule, tabs
from phoneworld.apps.keep.app import library
from phoneworld.apps.keep.content import Course, LiveClass
from phoneworld.apps.keep.records import Session, Weight, monday_of, week_sessions
from phoneworld.apps.keep.seeding import plant_sport
from phoneworld.formats import amount, tenths
from phoneworld.phone import Go, Set, World
from phoneworld.tasks import Move, Tap, Type
from phoneworld.tasks import families as do
from phoneworld.verifiers import Check, Inserted

LAST_WEEK = (Tap(activity.statistics), Tap(Set("week", 1)))
"""Shows last week's total minutes and kcal, and each day's minutes."""
OPEN_WEIGHTS = Tap(body.weight_log)


def open_tab(screen: str) -> Tap:
    return Tap(tabs.main_tabs.open(screen))


def new_course(world: World, rng: Random) -> Course:
    """A course that the owner has neither saved nor done."""
    return rng.choice([course for course in library(world).courses if not courses.saved.has(world, course.id)])


def open_course(course: Course) -> list[Move]:
    """Its page shows its minutes, kcal, coach and exercises, and has the share button."""
    return [*do.search_for(courses.search, course.topic), Tap(courses.catalogue.open(course))]


def work_out(course: Course) -> list[Move]:
    """On the course's page. It ends on the new session."""
    return [
        Tap(courses.workout),
        *(Tap(Set("step", at)) for at in range(1, len(course.exercises))),
        Tap(courses.finish_workout),
    ]


def worked_out(course: Course, **fields: str) -> Check:
    return Inserted(Session, course_id=course.id, **fields)


def log_sport(sport: str, metres: int, minutes: int, days_ago: int = 0) -> list[Move]:
    """`metres` is a multiple of ten, and `days_ago` at most six."""
    tab = [Tap(Set("sport", sport))] if sport != "run" else []
    day = [Tap(Set("ago", days_ago))] if days_ago else []
    typing = Type("distance", amount(metres // 10)), Type("minutes", str(minutes))
    return [open_tab("sports"), *tab, Tap(activity.log_sport), *day, *typing, Tap(activity.save_sport)]


def sport_logged(world: World, sport: str, metres: int, minutes: int, days_ago: int = 0) -> Check:
    return Inserted(Session, sport=sport, metres=metres, minutes=minutes, day=world.start.toordinal() - days_ago)


def log_weight(weight: int) -> list[Move]:
    """The weight is in tenths of a kilo. Today has none at the start."""
    return [OPEN_WEIGHTS, Tap(body.log_weight), Type("weight", tenths(weight)), Tap(body.save_weight)]


def weight_logged(world: World, weight: int) -> Check:
    return Inserted(Weight, day=world.start.toordinal(), tenths=weight)


def plant_sports(world: World, rng: Random, sport: str) -> Session:
    """Makes three recent sessions the only ones of this sport, on different days, and returns one."""
    world.state.delete(*world.state.all(Session, sport=sport))
    return [plant_sport(world, rng, sport, world.start.toordinal() - ago) for ago in rng.sample(range(1, 20), 3)][-1]


def open_session(session: Session) -> list[Move]:
    return [Tap(activity.history), Tap(Set("sport", session.sport)), Tap(Go(activity.session, session.id))]


def plant_last_week(world: World, rng: Random) -> list[Session]:
    """Adds two runs to last week, and returns all its sessions."""
    monday = monday_of(world.start.toordinal()) - 7
    for weekday in rng.sample(range(7), 2):
        plant_sport(world, rng, "run", monday + weekday)
    return week_sessions(world.state, monday)


def open_live_class(live: LiveClass) -> list[Move]:
    """Its page shows when it starts."""
    return [Tap(schedule.live_classes), Tap(Go(schedule.live_class, live.id))]
