"""The city's estates, homes, past sales and agents. Sale prices are in units of ¥10,000, and rents in yuan a month."""

from collections.abc import Sequence
from math import dist
from random import Random
from typing import NamedTuple

from phoneworld.apps.beike.words import AGENTS, ENDINGS, FACINGS, FINISHES, PITCHES, STEMS
from phoneworld.features.maps import Point, spot
from phoneworld.language import Say, join, say
from phoneworld.phone import cached_property
from phoneworld.world import DISTRICTS, Place, random_street

SALE, RENT = 0, 1
WAN = 10_000
WALK = 1500
"""Metres from its station within which an estate counts as on the metro."""
PLOTS = tuple((x, y) for y in (-1200, 0, 1200) for x in (-950, 950))
"""Where a district's estates lie around its centre: far enough apart for their bubbles."""
ESTATES = len(DISTRICTS) * len(PLOTS)
LINES = 4
FIRST_RENTAL = 6
"""A home's id is ten times its estate's, plus a place: from 0 for those on sale, and from this for those to rent."""
_RESIDENTIAL = (0, 1, 4)  # the shared places that are housing estates
_ROOM_SHARES = (27, 16, 9, 7, 7, 12, 11, 10)
_AREAS = {1: range(42, 62), 2: range(64, 94), 3: range(90, 132), 4: range(128, 172)}


def big_money(wan: int) -> Say:
    return Say(f"{wan}万", f"¥{wan / 100:.2f}M")


def size(area: float) -> str:
    return f"{area:g}m²"


def layout(beds: int) -> Say:
    return say("{n}室1厅", "{n}-bed", n=beds)


class Estate(NamedTuple):
    id: int
    name: Say
    district: int
    point: Point
    address: Say
    built: int
    storeys: int
    households: int
    fee: int  # cents a square metre a month
    trend: tuple[int, ...]  # yuan a square metre in each of the last six months
    station: int  # the district of the nearest one
    metres: int

    @property
    def price(self) -> int:
        return self.trend[-1]

    @property
    def lift(self) -> bool:
        return self.storeys > 7


class Home(NamedTuple):
    id: int
    estate: Estate
    kind: int
    beds: int
    area: int  # no two in an estate are the same
    facing: int
    floor: int
    finish: int
    tenure: int
    price: int
    cut: int
    days: int
    weekends_only: bool
    pitch: Say

    @property
    def name(self) -> Say:
        return join(self.estate.name, layout(self.beds), size(self.area), by=" ")

    @property
    def asking(self) -> Say:
        return say("{n}元/月", "¥{n}/mo", n=self.price) if self.kind == RENT else big_money(self.price)

    @property
    def unit_price(self) -> int:
        return round(self.price * WAN / self.area)

    @property
    def rooms(self) -> list[int]:
        """Tenths of a square metre, in the order of `ROOMS`. Walls and shared halls take a fifth of the area."""
        rng = Random(f"{self.id}:{self.area}:{self.price}")
        shares = [share * rng.uniform(0.88, 1.12) for share in _ROOM_SHARES[: 4 + self.beds]]
        return [round(self.area * 8 * share / sum(shares)) for share in shares]


class Sale(NamedTuple):
    days_ago: int
    beds: int
    area: int
    floor: int
    asked: int
    price: int
    took: int


class Agent(NamedTuple):
    id: int
    name: Say
    face: str
    rating: int
    years: int
    deals: int


def worth(estate: Estate, area: float, facing: int, floor: int, finish: int) -> int:
    """The estate's average, adjusted by some percent. Without a lift, a high floor is a drawback."""
    height = (-2, 1, 3) if estate.lift else (1, 0, -4)
    percent = 100 + (2, 4, 0, -2, -5)[facing] + height[floor] + (-4, 0, 5)[finish]
    return round(estate.price * area * percent / 100 / WAN)


class City:
    def __init__(self, seed: int, places: Sequence[Place]) -> None:
        self._seed, self._places = seed, places
        self._homes: dict[int, dict[int, Home]] = {}
        self.stations = [place for place in places if place.category == "metro"]
        self.centres = [(own.x // 4000 * 4000 + 2000, own.y // 4000 * 4000 + 2000) for own in self.stations]

    def _random(self, *purpose: object) -> Random:
        return Random(f"{self._seed}:beike:{purpose}")

    @cached_property
    def lines(self) -> list[list[int]]:
        """Each line's stations: three lines run west to east, and one crosses them all."""
        ordered = sorted(range(len(DISTRICTS)), key=self.centres.__getitem__)
        across, down = (
            [[id for id in ordered if self.centres[id][axis] == at] for at in (6000, 2000, 10_000)] for axis in (1, 0)
        )
        return [*across, max(down, key=len)]

    @cached_property
    def estates(self) -> list[Estate]:
        rng = self._random("estates")
        names = [join(stem, ending, by=Say("", " ")) for stem in STEMS for ending in ENDINGS]
        rng.shuffle(names)
        points = [
            (x + dx + rng.randint(-120, 120), y + dy + rng.randint(-120, 120))
            for x, y in self.centres
            for dx, dy in PLOTS
        ]
        addresses, free = [random_street(rng) for _ in points], list(range(ESTATES))
        for place in (self._places[id] for id in _RESIDENTIAL):
            _, plot = min((dist(points[id], spot(place)), id) for id in free)
            free.remove(plot)
            names[plot], addresses[plot] = place.name, place.address
        levels = rng.sample(range(16_000, 36_000, 2000), len(DISTRICTS))
        made = []
        for id, point in enumerate(points):
            district = id // len(PLOTS)
            usual = levels[district] * rng.randint(82, 118) // 100
            trend = tuple(usual + step for step in rng.sample(range(-900, 900, 7), 6))
            metres, station = min((round(dist(point, spot(own))), n) for n, own in enumerate(self.stations))
            facts = (
                rng.randint(1998, 2021),
                rng.choice((6, 7, 11, 18, 26, 32)),
                rng.randint(320, 2400),
                rng.randrange(120, 480, 5),
            )
            made.append(Estate(id, names[id], district, point, addresses[id], *facts, trend, station, metres))
        return made

    @cached_property
    def agents(self) -> list[Agent]:
        rng = self._random("agents")
        ratings = [rating for _ in DISTRICTS for rating in rng.sample(range(43, 51), 3)]
        return [
            Agent(id, name, rng.choice("👩👨"), ratings[id], rng.randint(2, 12), rng.randint(14, 160))
            for id, name in enumerate(rng.sample(AGENTS, len(AGENTS)))
        ]

    def team(self, home: Home) -> list[Agent]:
        """The district's three agents, starting with the one who looks after this home."""
        return [self.agents[home.estate.district * 3 + (home.id + n) % 3] for n in range(3)]

    def _made(self, estate: int) -> dict[int, Home]:
        if estate not in self._homes:
            rng, own = self._random("homes", estate), self.estates[estate]
            made: dict[int, Home] = {}
            for place in (*range(rng.randint(3, 6)), *range(FIRST_RENTAL, FIRST_RENTAL + rng.randint(2, 3))):
                id, kind, beds = estate * 10 + place, int(place >= FIRST_RENTAL), rng.choice((1, 2, 2, 2, 3, 3, 3, 4))
                taken = {home.area for home in made.values()}
                area = rng.choice([area for area in _AREAS[beds] if area not in taken])
                looks = rng.randrange(len(FACINGS)), rng.randrange(3), rng.randrange(kind, len(FINISHES))
                value = worth(own, area, *looks) * rng.randint(94, 108) // 100
                price, cut = (value * 17 // 10 * 10, 0) if kind == RENT else (value, rng.choice((0, 0, 0, 3, 5, 8)))
                made[id] = Home(
                    id,
                    own,
                    kind,
                    beds,
                    area,
                    *looks,
                    rng.randrange(3),
                    price,
                    cut,
                    rng.randint(1, 120),
                    place % 4 == 2,
                    rng.choice(PITCHES),
                )
            self._homes[estate] = made
        return self._homes[estate]

    def home(self, id: int) -> Home:
        return self._made(id // 10)[id]

    def homes_in(self, estate: int, kind: int = SALE) -> list[Home]:
        return [home for home in self._made(estate).values() if home.kind == kind]

    @cached_property
    def homes(self) -> list[Home]:
        """In the order in which the app recommends them."""
        found = [home for estate in range(ESTATES) for home in self._made(estate).values()]
        self._random("order").shuffle(found)
        return found

    def in_district(self, district: int) -> list[Estate]:
        return self.estates[district * len(PLOTS) : (district + 1) * len(PLOTS)]

    def trend(self, district: int) -> list[int]:
        return [
            sum(month) // len(month) for month in zip(*(own.trend for own in self.in_district(district)), strict=True)
        ]

    def sales(self, estate: int) -> list[Sale]:
        """Newest first."""
        rng, own = self._random("sales", estate), self.estates[estate]
        made = []
        for days, beds in zip(sorted(rng.sample(range(4, 330), 12)), rng.sample([1, 2, 3, 4] * 3, 12), strict=True):
            area = rng.choice(_AREAS[beds])
            price = own.price * area * rng.randint(92, 106) // 100 // WAN
            made.append(
                Sale(days, beds, area, rng.randrange(3), price + rng.randint(2, 19), price, rng.randint(9, 160))
            )
        return made
