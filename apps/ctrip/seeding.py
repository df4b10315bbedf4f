"""The owner's account at the start of an episode: a past trip, a flight to come, and favourite hotels."""

from phoneworld.apps.ctrip.app import ctrip
from phoneworld.apps.ctrip.content import Flight, Hotel, flight_by_id, flights_between, hotels_in
from phoneworld.apps.ctrip.records import PAYEE, Booking, Stay, fare_for, saved
from phoneworld.features.journeys import moment, today
from phoneworld.features.travellers import OWNER, Traveller
from phoneworld.language import Words
from phoneworld.phone import Payment, World, fills
from phoneworld.world import CITIES


def _record_payment(world: World, title: Words, cents: int, day: int) -> None:
    at = moment(min(day, today(world)) - 3, 600 + cents // 100 % 600)
    world.state.add(
        Payment(app=ctrip.id, payee=world.tr(PAYEE), title=world.tr(title), cents=cents, method="card", at=at)
    )


def plant_booking(world: World, flight: Flight, day: int, cabin: str, person: Traveller) -> Booking:
    row = Booking(
        flight_id=flight.id, day=day, cabin=cabin, traveller=person.name, fare=fare_for(flight, day, cabin, person.kind)
    )
    _record_payment(world, flight.code, row.total, day)
    return world.state.add(row)


def plant_stay(world: World, hotel: Hotel, room: int, day: int, nights: int) -> Stay:
    total = hotel.rooms[room].price * nights
    _record_payment(world, hotel.name, total, day)
    return world.state.add(
        Stay(hotel_id=hotel.id, room=room, day=day, nights=nights, guests=(world.tr(world.owner.name),), total=total)
    )


@ctrip.setup
@fills("ctrip", Payment)
def seed_account(world: World) -> None:
    rng, owner = world.random("ctrip"), world.state.row(Traveller, OWNER)
    city, past = rng.randrange(1, len(CITIES)), today(world) - rng.randint(32, 60)
    flights, hotels = rng.sample(flights_between(world, 0, city), 2), rng.sample(hotels_in(world, city), 4)
    plant_booking(world, flights[0], past, "saver", owner)
    plant_stay(world, hotels[0], rng.randrange(4), past, rng.randint(1, 3))
    plant_booking(world, flights[1], today(world) + rng.randint(13, 14), "standard", owner)
    saved.add(world, *(hotel.id for hotel in hotels[1:]))


@ctrip.backlog
@fills("ctrip", Payment)
def add_rest_of_trip(world: World) -> None:
    """A companion, a hotel and the way home, for the flight that is to come."""
    rng, state = world.random("ctrip backlog"), world.state
    booked, companion = state.all(Booking)[-1], rng.choice([one for one in state.all(Traveller) if one.id != OWNER])
    out, nights = flight_by_id(world, booked.flight_id), rng.randint(2, 4)
    back = rng.choice(flights_between(world, out.destination, 0))
    plant_booking(world, out, booked.day, "standard", companion)
    plant_stay(world, rng.choice(hotels_in(world, out.destination)), rng.randrange(4), booked.day, nights)
    for person in (state.row(Traveller, OWNER), companion):
        plant_booking(world, back, booked.day + nights, "standard", person)
