"""Flights and hotels, which are drawn for a route or a city when they are first asked for."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from phoneworld.features.journeys import km_between
from phoneworld.language import Say, matches, pairs, say
from phoneworld.phone import World
from phoneworld.world import CITIES, ROADS

FLIGHTS_A_DAY = 10
HOTELS_A_CITY = 12
AIRLINES = (
    ("QY", Say("青云航空", "Cirrus Air"), "#2f81f7"),
    ("HL", Say("海岚航空", "Seamist Air"), "#12a765"),
    ("XH", Say("星河航空", "Galaxy Air"), "#8a4bff"),
    ("JY", Say("金雁航空", "Goldwing"), "#e5484d"),
)
AMENITIES = {
    "pool": Say("泳池", "Pool"),
    "parking": Say("免费停车", "Free parking"),
    "gym": Say("健身房", "Gym"),
    "shuttle": Say("接送机", "Airport shuttle"),
}
_BRANDS = pairs(
    "云栖酒店|Cloudrest;澜庭酒店|Wavecourt;橙舍酒店|Orange House;松间酒店|Pinegrove;"
    "悦泊酒店|Joyberth;白鹭宾馆|Egret Inn"
)
_AREAS = (Say("火车站店", "Station"), Say("老城店", "Old Town"), Say("湖滨店", "Lakeside"), Say("会展店", "Expo"))
_ROOM_KINDS = pairs("高级大床房|Superior King;高级双床房|Superior Twin;豪华大床房|Deluxe King;家庭套房|Family Suite")
COMMENTS = (
    Say("房间安静，床很舒服", "A quiet room and a very good bed"),
    Say("早餐种类多，前台热情", "A big breakfast and a friendly desk"),
    Say("位置方便，就是电梯慢", "Handy, though the lifts are slow"),
    Say("窗外风景很好", "A lovely view"),
    Say("设施有点旧，但很干净", "A little worn, but spotless"),
    Say("带孩子住很合适", "Just right with children"),
)


class Cabin(NamedTuple):
    name: Say
    percent: int
    """Of the lowest fare."""
    kilos: int
    fee_percent: int
    """The share of the fare that a refund keeps back."""

    @property
    def refundable(self) -> bool:
        return self.fee_percent < 100


CABINS = {
    "saver": Cabin(Say("特惠经济舱", "Economy Saver"), 100, 0, 100),
    "standard": Cabin(Say("标准经济舱", "Economy Standard"), 120, 20, 30),
    "flex": Cabin(Say("灵活经济舱", "Economy Flex"), 155, 20, 0),
    "business": Cabin(Say("公务舱", "Business"), 290, 40, 10),
}


class Flight(NamedTuple):
    id: int
    code: str
    airline: int
    origin: int
    destination: int
    leaves: int
    minutes: int
    terminals: tuple[int, int]
    base: int
    luck: int

    def fare(self, day: int, cabin: str = "saver") -> int:
        """Every flight of a route rises and falls together, and no two of 17 days cost the same."""
        return (self.base + (self.luck + day * 7) % 17 * 10) * CABINS[cabin].percent // 100 * 100

    def is_taken(self, day: int, seat: str) -> bool:
        return (self.id + day + int(seat[:-1]) * 7 + ord(seat[-1]) * 11) ** 2 % 13 < 2


class Room(NamedTuple):
    name: Say
    price: int
    breakfast: bool
    cancellable: bool


class Hotel(NamedTuple):
    id: int
    name: Say
    city: int
    stars: int
    rating: int
    metres: int
    """From the centre."""
    address: Say
    phone: str
    picture: str
    amenities: tuple[str, ...]
    rooms: tuple[Room, ...]
    """The cheapest is first."""


@lru_cache(maxsize=256)
def _flights(seed: int, origin: int, destination: int) -> tuple[Flight, ...]:
    rng = Random(f"{seed}:flights:{origin}:{destination}")
    km = km_between(origin, destination)
    route = origin * len(CITIES) + destination
    departures, luck = sorted(rng.sample(range(6 * 60 + 5, 22 * 60, 15), FLIGHTS_A_DAY)), rng.randrange(17)
    airlines, numbers, markups, delays = (
        rng.sample([*range(4)] * 3, FLIGHTS_A_DAY),
        *(rng.sample(range(n), FLIGHTS_A_DAY) for n in (60, 40, 12)),
    )
    return tuple(
        Flight(
            route * FLIGHTS_A_DAY + n,
            f"{AIRLINES[airlines[n]][0]}{1000 + route * 60 + numbers[n]}",
            airlines[n],
            origin,
            destination,
            leaves,
            45 + km // 70 * 5 + delays[n] * 5,
            (rng.randint(1, 2), rng.randint(1, 3)),
            200 + km // 40 * 10 + markups[n] * 10,
            luck,
        )
        for n, leaves in enumerate(departures)
    )


def flights_between(world: World, origin: int, destination: int) -> tuple[Flight, ...]:
    """In order of departure. They fly every day, and no two cost the same."""
    return _flights(world.seed, origin, destination)


def flight_by_id(world: World, id: int) -> Flight:
    route, n = divmod(id, FLIGHTS_A_DAY)
    return flights_between(world, *divmod(route, len(CITIES)))[n]


@lru_cache(maxsize=128)
def _hotels(seed: int, city: int) -> tuple[Hotel, ...]:
    rng, found = Random(f"{seed}:hotels:{city}"), []
    names = rng.sample([(brand, area) for brand in _BRANDS for area in _AREAS], HOTELS_A_CITY)
    ratings, markups, distances = (
        rng.sample(span, HOTELS_A_CITY) for span in (range(38, 50), range(140), range(300, 9000, 100))
    )
    for n, ((brand, area), stars) in enumerate(zip(names, rng.sample((3, 4, 5) * 4, HOTELS_A_CITY), strict=True)):
        price, extras = (stars * 150 - 280 + markups[n]) * 100, [0, *sorted(rng.sample(range(2000, 20_000, 1000), 3))]
        terms = ((False, False), *rng.sample(((True, False), (False, True), (True, True)), 3))
        rooms = tuple(
            Room(kind, price + extra, *term) for kind, extra, term in zip(_ROOM_KINDS, extras, terms, strict=True)
        )
        name = say("{city}{brand}({area})", "{brand} {city} {area}", city=CITIES[city], brand=brand, area=area)
        address = say("{road}{n}号", "{n} {road}", road=rng.choice(ROADS), n=rng.randint(1, 399))
        amenities = tuple(key for key in AMENITIES if rng.random() < 0.5)
        found.append(
            Hotel(
                city * HOTELS_A_CITY + n,
                name,
                city,
                stars,
                ratings[n],
                distances[n],
                address,
                f"6{rng.randrange(10**7):07}",
                rng.choice("🏨🏢🏡🏰🌆"),
                amenities,
                rooms,
            )
        )
    return tuple(found)


def hotels_in(world: World, city: int) -> tuple[Hotel, ...]:
    """No two tie on price, rating or distance."""
    return _hotels(world.seed, city)


def hotel_by_id(world: World, id: int) -> Hotel:
    return hotels_in(world, id // HOTELS_A_CITY)[id % HOTELS_A_CITY]


def all_hotels(world: World) -> list[Hotel]:
    return [hotel for city in range(len(CITIES)) for hotel in hotels_in(world, city)]


def find_hotels(world: World, query: str) -> list[Hotel]:
    # A query that names a city spares drawing the hotels of the others.
    named = [n for n, city in enumerate(CITIES) if any(name.casefold() in query.casefold() for name in city)]
    hotels = [hotel for city in named for hotel in hotels_in(world, city)] or all_hotels(world)
    return [hotel for hotel in hotels if matches(query, hotel.name)]
