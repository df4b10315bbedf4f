"""The owner's account at the start of an episode: six past rides, each to another place."""

from datetime import timedelta
from random import Random
from typing import Any

from phoneworld.apps.didi.app import didi
from phoneworld.apps.didi.content import CARS
from phoneworld.apps.didi.records import PAYEE, Ride, Usual, fare_of
from phoneworld.features.place_search import usual_places
from phoneworld.kit.addresses import Address
from phoneworld.phone import Payment, World, fills
from phoneworld.world import Place, add_acquaintances, homes, places, seed_contacts


def plant_ride(world: World, rng: Random, end: Place, minutes_ahead: int, **fields: Any) -> Ride:
    """Its pickup is so many minutes from now. A ride whose `status` is paid gets its payment."""
    at = world.now + timedelta(minutes=minutes_ahead)
    values: dict[str, Any] = {
        "start": rng.choice(homes(world)).id,
        "car": rng.choice(list(CARS)),
        "called_at": min(at, world.now) - timedelta(minutes=6),
    }
    ride = world.state.add(Ride(end=end.id, pickup_at=at, **values | fields))
    if ride.status == "paid":
        world.state.add(
            Payment(
                app=didi.id,
                payee=world.tr(PAYEE),
                title=world.tr(end.name),
                cents=fare_of(world, ride).total,
                method="card",
                at=at,
            )
        )
    return ride


@didi.setup
@fills("didi", Address, Payment)
def seed_account(world: World) -> None:
    rng = world.random("didi")
    ends = rng.sample(places(world)[len(homes(world)) :], 6)
    days_ago = sorted(rng.sample(range(2, 26), 6), reverse=True)
    for place, days in zip(ends, days_ago, strict=True):
        plant_ride(world, rng, place, rng.randint(-120, 120) - days * 1440, status="paid")
    world.state.add(Usual(id=0, **usual_places(world)))


didi.setup(seed_contacts)
didi.backlog(add_acquaintances)


@didi.backlog
@fills("didi", Payment)
def add_earlier_rides(world: World) -> None:
    """Each goes to a place of its own, as the others do."""
    rng, visited = world.random("didi backlog"), {ride.end for ride in world.state.all(Ride)}
    for place in rng.sample([place for place in places(world)[len(homes(world)) :] if place.id not in visited], 6):
        plant_ride(world, rng, place, -rng.randint(1500, 40_000), status="paid")
