"""Draws, moves and checks for templates that use Amap. Moves start on its map."""

from random import Random

from phoneworld.apps.amap.content import MODES, Route, routes_between
from phoneworld.apps.amap.records import Saved
from phoneworld.apps.amap.screens import directions, exploring, spots
from phoneworld.describing import quoted
from phoneworld.features.maps import my_place
from phoneworld.features.place_search import by_distance
from phoneworld.kit import QUERY
from phoneworld.language import join
from phoneworld.phone import Do, Go, Set, World
from phoneworld.tasks import Move, Tap, Type
from phoneworld.tasks import families as do
from phoneworld.tasks.families.travel import far_places
from phoneworld.verifiers import Check, OnScreen
from phoneworld.world import CATEGORIES, Place, metres_between, places


def new_places(world: World, rng: Random) -> list[Place]:
    """Public places that are some way off and not saved, shuffled."""
    return [place for place in far_places(world, rng) if not world.state.get(Saved, place.id)]


def open_place(place: Place) -> list[Move]:
    return [*do.search_for(exploring.search, place.name), Tap(Go(spots.place, place.id))]


def open_details(place: Place) -> list[Move]:
    """Its phone number, hours and reviews."""
    return [*open_place(place), Tap(spots.place_details)]


def new_place(world: World, rng: Random) -> do.Target[Place]:
    """Draws one of `new_places`, with the route to its details. `{it}` is its name."""
    place = new_places(world, rng)[0]
    return do.Target(world, rng, place, open_details(place), it=place.name)


def open_routes(place: Place, mode: str = "car", start: Place | None = None) -> list[Move]:
    """From the owner's location, unless another start is given."""
    moves: list[Move] = [
        Tap(Go(directions.where_to, mode)),
        Type(QUERY, place.name),
        Tap(Do(directions.plan_route, place.id, mode)),
    ]
    if start:
        moves += [
            Tap(Go(directions.choose_end, "start")),
            Type(QUERY, start.name),
            Tap(Do(directions.set_end, "start", start.id)),
        ]
    return moves


def routes_to(world: World, place: Place, mode: str, start: Place | None = None) -> tuple[Route, ...]:
    return routes_between(world.seed, start or my_place(world), place, mode)


def navigating(world: World, place: Place, mode: str, *option: int, start: Place | None = None) -> Check:
    start = start or my_place(world)
    route = f"route {option[0] + 1}" if option else "a route"
    showing = join(route, "from", start.name, "to", place.name, "under", quoted(MODES[mode]), by=" ")
    return OnScreen(directions.navigation, start.id, place.id, mode, *option, showing=showing)


def save_to(place: Place, key: str) -> list[Move]:
    """With the place open, saves it to one of `LISTS`."""
    return [Tap(Go(spots.save_place, place.id)), Tap(Set("list", key)), Tap(spots.save)]


def nearest_of_a_kind(world: World, rng: Random) -> tuple[Place, list[Place]]:
    """A place, and those of another category by distance from it. The nearest leads by a margin that screens show."""
    options = (
        (centre, by_distance((p for p in places(world) if p.category == key), centre))
        for centre in new_places(world, rng)
        for key in rng.sample(list(CATEGORIES), 3)
        if key != centre.category
    )
    return next(
        (centre, found)
        for centre, found in options
        if metres_between(centre, found[1]) - metres_between(centre, found[0]) > 200
        and not world.state.get(Saved, found[0].id)
    )
