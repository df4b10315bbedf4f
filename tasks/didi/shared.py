"""Draws, moves and checks for templates that use Didi. Moves start on its home map."""

from collections.abc import Sequence
from datetime import timedelta
from random import Random

from phoneworld.apps.didi.app import tabs
from phoneworld.apps.didi.records import NOW, Invoice, Ride
from phoneworld.apps.didi.screens import billing, calling, riding
from phoneworld.apps.didi.seeding import plant_ride
from phoneworld.features.journeys import moment, today
from phoneworld.features.maps import my_place
from phoneworld.kit import QUERY, toggle_choice
from phoneworld.language import Words
from phoneworld.phone import Do, Go, Pick, Set, Swap, World
from phoneworld.tasks import Move, Tap, Type
from phoneworld.tasks.families.travel import far_places
from phoneworld.verifiers import Check, Inserted, SameText
from phoneworld.world import Place, homes, metres_between, places


def unvisited(world: World, rng: Random) -> list[Place]:
    """Public places that are some way off and that no ride goes to, shuffled."""
    visited = {ride.end for ride in world.state.all(Ride)}
    return [place for place in far_places(world, rng) if place.id not in visited]


def end_of(world: World, ride: Ride) -> Place:
    return places(world)[ride.end]


def booked_time(day: int, minute: int) -> int:
    """A ride's `booked`. One can book on the half hour from 05:00, up to two days ahead."""
    return day * 1440 + minute


def plant_booking(world: World, rng: Random) -> Ride:
    """A ride booked for tomorrow or the day after."""
    booked = booked_time(today(world) + rng.randint(1, 2), rng.randrange(7 * 60, 20 * 60, 30))
    return plant_ride(
        world,
        rng,
        unvisited(world, rng)[0],
        (moment(*divmod(booked, 1440)) - world.now) // timedelta(minutes=1),
        booked=booked,
    )


def plant_trip_under_way(world: World, rng: Random) -> Ride:
    """Just picked up, with more than a quarter of an hour to go."""
    start, end = next(
        (start, end) for end in unvisited(world, rng) for start in homes(world) if metres_between(start, end) > 7000
    )
    return plant_ride(world, rng, end, 0, start=start.id)


def open_fares(place: Place, start: Place | None = None) -> list[Move]:
    moves: list[Move] = [Tap(calling.where_to), Type(QUERY, place.name), Tap(Swap(calling.ride_to, place.id))]
    return (
        [*moves, Tap(calling.choose_pickup), Type(QUERY, start.name), Tap(Pick("start", start.id))] if start else moves
    )


def request(world: World, car: str, booked: int = NOW) -> list[Move]:
    """With the fares open, calls or books a car."""
    when = (
        [Tap(calling.choose_time), Tap(Set("ahead", booked // 1440 - today(world))), Tap(Pick("booked", booked))]
        if booked
        else []
    )
    return [Tap(Set("car", car)), *when, Tap(calling.call_car)]


def requested(
    world: World, place: Place, car: str, booked: int = NOW, start: Place | None = None, rider: str = ""
) -> Check:
    """From the owner's location, unless another start is given."""
    return Inserted(
        Ride, start=(start or my_place(world)).id, end=place.id, car=car, booked=booked, rider=rider, status="open"
    )


def open_trip(ride: Ride) -> list[Move]:
    return [Tap(tabs.open("trips")), Tap(Go(riding.trip, ride.id))]


def get_invoice(rides: Sequence[Ride], title: Words, email: str, tax_number: str = "") -> list[Move]:
    tax = [Type("tax", tax_number)] if tax_number else []
    return [
        Tap(billing.invoices),
        *(Tap(Do(toggle_choice, "rides", ride.id)) for ride in rides),
        Tap(billing.invoice_form),
        Type("title", title),
        *tax,
        Type("email", email),
        Tap(billing.issue_invoice),
    ]


def invoiced(rides: Sequence[Ride], title: Words, email: str, tax_number: str = "") -> Check:
    return Inserted(
        Invoice,
        rides=tuple(sorted(ride.id for ride in rides)),
        title=SameText(title),
        email=SameText(email),
        tax_number=SameText(tax_number),
    )
