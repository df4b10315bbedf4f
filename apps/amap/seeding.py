"""The owner's account at the start of an episode: saved places, searches, home and work, and a car."""

from random import Random

from phoneworld.apps.amap.app import amap
from phoneworld.apps.amap.records import LISTS, Saved, Usual, Vehicle
from phoneworld.features.place_search import usual_places
from phoneworld.kit import Search
from phoneworld.kit.addresses import Address
from phoneworld.phone import World, fills
from phoneworld.world import homes, places


def random_plate(rng: Random) -> str:
    return f"Y{rng.choice('ABCDEF')}{rng.randrange(10_000, 100_000)}"


@amap.setup
@fills("amap", Address, Search)
def seed_account(world: World) -> None:
    rng = world.random("amap")
    sample = rng.sample(places(world)[len(homes(world)) :], 8)
    for place in sample[:6]:
        world.state.add(Saved(id=place.id, list=rng.choice(list(LISTS))))
    for place in sample[5:]:
        world.state.add(Search(app=amap.id, query=world.tr(place.name)))
    world.state.add(Usual(id=0, **usual_places(world)))
    world.state.add(Vehicle(plate=random_plate(rng), electric=False))


@amap.backlog
@fills("amap")
def add_saved_places(world: World) -> None:
    rng = world.random("amap backlog")
    for place in rng.sample(places(world)[len(homes(world)) :], 7):
        if not world.state.get(Saved, place.id):
            world.state.add(Saved(id=place.id, list=rng.choice(list(LISTS))))
