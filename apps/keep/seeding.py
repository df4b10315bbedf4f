"""The owner's account at the start of an episode: a month of sessions and weights, a plan, goals and a profile."""

from random import Random

from phoneworld.apps.keep.app import keep, library
from phoneworld.apps.keep.content import COURSES, NICKNAMES, PLANS, SPORTS
from phoneworld.apps.keep.records import (
    Enrolment,
    Goals,
    Profile,
    Saved,
    Session,
    Weight,
    course_session,
    sport_session,
)
from phoneworld.phone import World, fills


def plant_sport(world: World, rng: Random, sport: str, day: int) -> Session:
    metres = rng.randint(20, 120) * 100
    return world.state.add(
        sport_session(sport, metres, metres * SPORTS[sport].kcal_a_km // 10_000 + rng.randint(1, 9), day)
    )


@keep.setup
@fills("keep")
def seed_account(world: World) -> None:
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
