"""Draws, moves and checks for templates that use Railway 12306. Moves start on its home page."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

from phoneworld.apps.railway12306.app import passengers, pickers, tabs
from phoneworld.apps.railway12306.content import CLASSES, Train, train_by_id, trains_between
from phoneworld.apps.railway12306.records import PAYEE, Ticket, fare_for
from phoneworld.apps.railway12306.screens import booking, orders, timetables
from phoneworld.apps.railway12306.seeding import plant_ticket
from phoneworld.features.journeys import day_name, today
from phoneworld.features.travellers import OWNER, Traveller
from phoneworld.language import Say, say
from phoneworld.phone import Do, Go, World
from phoneworld.tasks import Move, Tap
from phoneworld.tasks.families.travel import (
    Journey,
    choose_people,
    companions,
    journey_words,
    journeys,
    myself,
    paid_for_all,
    search_journeys,
)
from phoneworld.verifiers import AllOf, Check, Inserted, SameText
from phoneworld.world import CITIES


class Seat(NamedTuple):
    train: Train
    day: int
    seat_class: str

    @property
    def journey(self) -> Journey:
        return self.train.origin, self.train.destination, self.day

    @property
    def words(self) -> Say:
        return say(
            "{trip}的{code}次{cls}",
            "{cls} on {code} {trip}",
            trip=journey_words(self.journey),
            code=self.train.code,
            cls=CLASSES[self.seat_class],
        )


def new_journeys(world: World, rng: Random) -> Iterator[Journey]:
    """Journeys between cities that no ticket joins yet, in either direction."""
    trains = (train_by_id(world, row.train_id) for row in world.state.all(Ticket))
    taken = [{train.origin, train.destination} for train in trains]
    return (journey for journey in journeys(world, rng) if set(journey[:2]) not in taken)


def seats_on(world: World, journey: Journey, classes: Sequence[str] = ("second",), on_sale: bool = True) -> list[Seat]:
    """In order of departure."""
    origin, destination, day = journey
    return [
        Seat(train, day, name)
        for train in trains_between(world, origin, destination)
        for name, _ in train.fares
        if name in classes and bool(train.seats_left(day, name)) == on_sale
    ]


def some_seat(world: World, rng: Random, classes: Sequence[str] = ("second", "first"), on_sale: bool = True) -> Seat:
    return rng.choice(
        next(seats for journey in new_journeys(world, rng) if (seats := seats_on(world, journey, classes, on_sale)))
    )


def open_train(seat: Seat) -> list[Move]:
    return [
        *search_journeys(pickers, seat.journey),
        Tap(Go(timetables.train, seat.train.id, seat.day, timetables.NO_TICKET)),
    ]


def open_booking(seat: Seat) -> list[Move]:
    return [*open_train(seat), Tap(Go(booking.book, seat.train.id, seat.day, seat.seat_class))]


def buy(seat: Seat, people: Sequence[Traveller], letters: str = "") -> list[Move]:
    """Searches, books and pays. It ends on the first ticket."""
    return [
        *open_booking(seat),
        *choose_people(passengers, people),
        *(Tap(Do(booking.choose_seat, letter)) for letter in letters),
        Tap(booking.submit_order),
        Tap(booking.payment.pay),
    ]


def bought(world: World, seat: Seat, people: Sequence[Traveller], **fields: Any) -> Check:
    """A ticket each, and their payment."""
    prices = [fare_for(seat.train.fare(seat.seat_class), seat.seat_class, person.kind) for person in people]
    where = {
        "train_id": seat.train.id,
        "day": seat.day,
        "seat_class": seat.seat_class,
        "refunded": False,
        "changed": False,
    }
    tickets = (Inserted(Ticket, passenger=SameText(person.name), **where, **fields) for person in people)
    return AllOf(*tickets, paid_for_all(world, PAYEE, prices))


def plant_trip(world: World, rng: Random, **fields: Any) -> tuple[Ticket, Train]:
    """The owner's only ticket to some city, three to six days ahead, beside a companion's for the same train."""
    origin, destination, _ = next(journey for journey in new_journeys(world, rng) if journey[1])
    train = rng.choice([one for one in trains_between(world, origin, destination) if one.high_speed])
    day, people = today(world) + rng.randint(3, 6), rng.sample([myself(world), companions(world, rng)[0]], 2)
    rows = {person.id: plant_ticket(world, train, day, person, **fields) for person in people}
    return rows[OWNER], train


def ticket_words(ticket: Ticket, train: Train) -> Say:
    return say(
        "我本人{day}去{city}的火车票",
        "my own train ticket to {city} on {day}",
        day=day_name(ticket.day),
        city=CITIES[train.destination],
    )


def open_ticket(ticket: Ticket) -> list[Move]:
    return [Tap(tabs.open("tickets")), Tap(Go(orders.ticket, ticket.id))]
