"""Draws, moves and checks for templates that use Ctrip. Moves start on its home page."""

from collections.abc import Sequence
from random import Random

from phoneworld.apps.ctrip.app import pickers, tabs, travellers
from phoneworld.apps.ctrip.content import Flight, Hotel, flight_by_id, flights_between, hotel_by_id, hotels_in
from phoneworld.apps.ctrip.records import INSURANCE, PAYEE, TAX, Booking, Stay, fare_for
from phoneworld.apps.ctrip.screens import flying, front, lodging, orders
from phoneworld.apps.ctrip.seeding import plant_booking, plant_stay
from phoneworld.features.journeys import DAY, DESTINATION
from phoneworld.features.travellers import OWNER, Traveller
from phoneworld.phone import Do, Go, Handler, Set, World
from phoneworld.tasks import Move, Tap, paid
from phoneworld.tasks import families as do
from phoneworld.tasks.families.travel import (
    Journey,
    choose_people,
    companions,
    journeys,
    myself,
    paid_for_all,
    pick,
    search_journeys,
)
from phoneworld.verifiers import AllOf, Check, Inserted


def new_journey(world: World, rng: Random) -> Journey:
    """To a city other than home that no booking names yet."""
    taken = {flight_by_id(world, row.flight_id).destination for row in world.state.all(Booking)}
    taken |= {hotel_by_id(world, row.hotel_id).city for row in world.state.all(Stay)}
    return next(journey for journey in journeys(world, rng) if journey[1] not in {0, *taken})


def open_flights(journey: Journey) -> list[Move]:
    return [Tap(flying.flight_search), *search_journeys(pickers, journey)]


def book_flight(flight: Flight, day: int, cabin: str, people: Sequence[Traveller], insured: bool = False) -> list[Move]:
    """Searches, books and pays. It ends on the first booking."""
    return [
        *open_flights((flight.origin, flight.destination, day)),
        Tap(Go(flying.fares, flight.id, day)),
        Tap(Go(flying.book_flight, flight.id, day, cabin)),
        *choose_people(travellers, people),
        *([Tap(Set("insured", True))] if insured else []),
        Tap(flying.submit_flight),
        Tap(flying.payment.pay),
    ]


def flight_booked(
    world: World, flight: Flight, day: int, cabin: str, people: Sequence[Traveller], insured: bool = False
) -> Check:
    """A booking each, and their payment."""
    totals = [fare_for(flight, day, cabin, person.kind) + TAX + INSURANCE * insured for person in people]
    rows = (
        Inserted(
            Booking, flight_id=flight.id, day=day, cabin=cabin, traveller=person.name, insured=insured, refunded=False
        )
        for person in people
    )
    return AllOf(*rows, paid_for_all(world, PAYEE, totals))


def open_hotels(city: int, day: int, nights: int) -> list[Move]:
    more = (Tap(Do(lodging.count_nights, n)) for n in range(2, nights + 1))
    return [
        Tap(lodging.hotel_search),
        *pick(pickers.city, DESTINATION, city),
        *pick(pickers.day, DAY, day),
        *more,
        Tap(lodging.hotels),
    ]


def open_hotel(hotel: Hotel) -> Move:
    """From any list of hotels, whatever its dates."""
    return Tap(Handler(lodging.hotel, (hotel.id,)))


def find_hotel(hotel: Hotel) -> list[Move]:
    """Opens it by name."""
    return [*do.search_for(front.search, hotel.name), open_hotel(hotel)]


def book_room(hotel: Hotel, day: int, nights: int, room: int, guests: Sequence[Traveller]) -> list[Move]:
    """From the city's list of hotels: books a room for each guest, and pays."""
    return [
        Tap(Go(lodging.hotel, hotel.id, day, nights)),
        Tap(Go(lodging.book_room, hotel.id, day, nights, room)),
        *choose_people(travellers, guests),
        Tap(lodging.payment.page),
        Tap(lodging.payment.pay),
    ]


def room_booked(world: World, hotel: Hotel, day: int, nights: int, room: int, guests: Sequence[Traveller]) -> Check:
    stay = Inserted(
        Stay,
        hotel_id=hotel.id,
        room=room,
        day=day,
        nights=nights,
        guests=tuple(sorted(guest.name for guest in guests)),
        cancelled=False,
    )
    return AllOf(stay, paid(world, PAYEE, cents=hotel.rooms[room].price * nights * len(guests)))


def plant_flight(world: World, rng: Random, cabin: str = "standard") -> tuple[Booking, Flight]:
    """The owner's only flight to some city, beside a companion's flexible ticket for it."""
    origin, destination, day = new_journey(world, rng)
    flight = rng.choice(flights_between(world, origin, destination))
    people = rng.sample([myself(world), companions(world, rng)[0]], 2)
    rows = {
        person.id: plant_booking(world, flight, day, cabin if person.id == OWNER else "flex", person)
        for person in people
    }
    return rows[OWNER], flight


def plant_hotel_stay(world: World, rng: Random) -> tuple[Stay, Hotel]:
    """The only stay in some city, in a room that can be cancelled."""
    _, city, day = new_journey(world, rng)
    hotel = rng.choice(hotels_in(world, city))
    room = rng.choice([n for n, room in enumerate(hotel.rooms) if room.cancellable])
    return plant_stay(world, hotel, room, day, rng.randint(1, 3)), hotel


def open_order(row: Booking | Stay) -> list[Move]:
    return [
        Tap(tabs.open("all_orders")),
        Tap(Go(orders.flight_order if isinstance(row, Booking) else orders.stay_order, row.id)),
    ]
