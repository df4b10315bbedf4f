"""Places that the user names by their past rides."""

from random import Random

from phoneworld.apps.didi.app import didi, tabs
from phoneworld.apps.didi.content import CARS
from phoneworld.apps.didi.seeding import plant_ride
from phoneworld.phone import World
from phoneworld.tasks import See, Tap, Task, template, wording
from phoneworld.tasks.didi.shared import end_of, open_fares, request, requested, unvisited


@template(didi, level=2)
def ride_as_last_time(world: World, rng: Random) -> Task:
    """Go to where the latest ride went."""
    last = plant_ride(world, rng, unvisited(world, rng)[0], -1440 + rng.randint(-120, 120), status="paid")
    place, car = end_of(world, last), rng.choice(list(CARS))
    return Task(
        instruction=wording(
            rng,
            ("还去上次打车去的那个地方，现在叫辆滴滴{car}", "Same place as my last Didi ride. Call the {car} now"),
            (
                "用滴滴叫辆{car}，从这儿去我最近一趟行程的终点",
                "Get me the {car} on Didi, from here to where my latest trip ended",
            ),
            (
                "上回滴滴送我去的哪儿来着？我现在还要去，叫{car}",
                "Where did Didi take me last time? I need to go there again now, in the {car}",
            ),
            car=CARS[car].name,
        ),
        verifier=requested(world, place, car),
        solution=[
            Tap(tabs.open("trips")),
            See(place.name),
            Tap(tabs.open("home")),
            *open_fares(place),
            *request(world, car),
        ],
    )
