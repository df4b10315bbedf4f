"""The owner's account at the start of an episode: two journeys made, and two to come."""

from typing import Any

from phoneworld.apps.railway12306.app import railway12306
from phoneworld.apps.railway12306.content import Train, train_by_id, trains_between
from phoneworld.apps.railway12306.records import PAYEE, Ticket, fare_for
from phoneworld.features.journeys import moment, today
from phoneworld.features.travellers import OWNER, Traveller
from phoneworld.phone import Payment, World, fills
from phoneworld.world import CITIES


def plant_ticket(world: World, train: Train, day: int, person: Traveller, **fields: Any) -> Ticket:
    """A paid ticket in the train's cheapest class."""
    seat_class, full = train.fares[0]
    price, bought = fare_for(full, seat_class, person.kind), moment(min(day, today(world)) - 2, train.leaves)
    world.state.add(
        Payment(app=railway12306.id, payee=world.tr(PAYEE), title=train.code, cents=price, method="card", at=bought)
    )
    return world.state.add(
        Ticket(
            train_id=train.id,
            day=day,
            seat_class=seat_class,
            passenger=person.name,
            kind=person.kind,
            price=price,
            **fields,
        )
    )


@railway12306.setup
@fills("railway12306", Payment)
def seed_account(world: World) -> None:
    rng, owner = world.random("railway12306"), world.state.row(Traveller, OWNER)
    city, ago, ahead = rng.randrange(1, len(CITIES)), rng.randint(9, 30), rng.randint(10, 12)
    for route, days in (((0, city), -ago), ((city, 0), 3 - ago), ((0, city), ahead), ((city, 0), ahead + 2)):
        plant_ticket(world, rng.choice(trains_between(world, *route)), today(world) + days, owner)


@railway12306.backlog
@fills("railway12306", Payment)
def add_short_trip(world: World) -> None:
    """There tomorrow and back the next day, with a companion. It is to the same city as the other tickets."""
    rng, state = world.random("railway12306 backlog"), world.state
    city = train_by_id(world, state.all(Ticket)[0].train_id).destination
    people = state.row(Traveller, OWNER), rng.choice([one for one in state.all(Traveller) if one.id != OWNER])
    for route, days in (((0, city), 1), ((city, 0), 2)):
        train = rng.choice(trains_between(world, *route))
        for person in people:
            plant_ticket(world, train, today(world) + days, person)
