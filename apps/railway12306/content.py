"""The timetable, which is drawn for a pair of cities when it is first asked for."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from phoneworld.features.journeys import km_between
from phoneworld.language import Say, join, pairs
from phoneworld.phone import World
from phoneworld.world import CITIES

TRAINS_A_DAY = 12
CLASSES = {
    "second": Say("二等座", "Second class"),
    "first": Say("一等座", "First class"),
    "business": Say("商务座", "Business"),
    "seat": Say("硬座", "Hard seat"),
    "hard": Say("硬卧", "Hard sleeper"),
    "soft": Say("软卧", "Soft sleeper"),
}
SEAT_LETTERS = {"second": "ABC DF", "first": "AC DF", "business": "AC F"}
"""A space is the aisle."""
# Km an hour, and each class's cents a km.
_KINDS = {
    "G": (280, {"second": 44, "first": 72, "business": 140}),
    "D": (190, {"second": 31, "first": 50}),
    "K": (95, {"seat": 13, "hard": 23, "soft": 36}),
}
_SIDES = (Say("", ""), Say("东", "East"), Say("南", "South"))
_TOWNS = pairs(
    "白鹭镇|Bailu;松溪|Songxi;平湖口|Pinghukou;石门岭|Shimenling;桃源渡|Taoyuandu;清水河|Qingshui;长亭|Changting;"
    "鹿鸣|Luming;梅岭|Meiling"
)
REFUND_RULE = Say(
    "开车前8天及以上免费；48小时以上收5%；24小时以上收10%；不足24小时收20%。尾数按5角取整。",
    "Free from 8 days before departure; 5% from 48 hours; 10% from 24 hours; 20% after that. "
    "Fees are rounded to half a yuan.",
)
CHANGE_RULE = Say(
    "每张车票可在开车前改签一次，差价多退少补。",
    "A ticket can be changed once, before departure. The difference is charged or returned.",
)
CONCESSION_RULE = Say(
    "儿童票为半价；学生乘二等座或硬座享七五折。", "Children pay half. Students pay 75% in second class and hard seats."
)
WAITLIST_RULE = Say(
    "席别售完时可提交候补，兑现前不扣款。",
    "Join the waitlist for a class that is sold out. Nothing is charged while you wait.",
)
RULES = (
    (Say("退票费", "Refund fees"), REFUND_RULE),
    (Say("改签", "Changes"), CHANGE_RULE),
    (Say("优惠票", "Concessions"), CONCESSION_RULE),
    (Say("候补", "Waitlist"), WAITLIST_RULE),
)


class Dish(NamedTuple):
    name: Say
    picture: str
    cents: int


MEALS = (
    Dish(Say("红烧牛肉饭", "Braised beef rice"), "🍛", 4500),
    Dish(Say("香菇鸡肉饭", "Chicken and mushroom rice"), "🍱", 3800),
    Dish(Say("红烧牛肉面", "Braised beef noodles"), "🍜", 3500),
    Dish(Say("鲜肉蒸饺", "Steamed dumplings"), "🥟", 2600),
    Dish(Say("火腿三明治", "Ham sandwich"), "🥪", 1800),
    Dish(Say("时蔬沙拉", "Garden salad"), "🥗", 2200),
)


class Train(NamedTuple):
    id: int
    code: str
    origin: int
    destination: int
    start: Say
    end: Say
    leaves: int
    minutes: int
    fares: tuple[tuple[str, int], ...]
    """Each class and its fare. The cheapest is first."""
    stops: tuple[tuple[Say, int], ...]
    """The stations on the way, and the minute of arrival at each."""
    luck: int

    def fare(self, seat_class: str) -> int:
        return dict(self.fares)[seat_class]

    def seats_left(self, day: int, seat_class: str) -> int:
        mixed = (self.luck + day * 31 + list(CLASSES).index(seat_class) * 17) ** 2 % 1009
        return 0 if mixed % 6 == 0 else 4 + mixed % 37

    @property
    def cheapest_class(self) -> str:
        return self.fares[0][0]

    @property
    def lowest_fare(self) -> int:
        return self.fares[0][1]

    @property
    def high_speed(self) -> bool:
        return not self.code.startswith("K")

    @property
    def gate(self) -> str:
        return f"{self.luck % 24 + 1}{'AB'[self.luck // 24 % 2]}"


@lru_cache(maxsize=256)
def _trains(seed: int, origin: int, destination: int) -> tuple[Train, ...]:
    rng = Random(f"{seed}:trains:{origin}:{destination}")
    km = km_between(origin, destination)
    route = origin * len(CITIES) + destination
    departures = sorted(rng.sample(range(6 * 60, 22 * 60, 7), TRAINS_A_DAY))
    kinds = rng.sample("GGGGGGDDDDKK", TRAINS_A_DAY)
    numbers, delays, markups = (rng.sample(range(60), TRAINS_A_DAY) for _ in range(3))
    found = []
    for n, (leaves, kind) in enumerate(zip(departures, kinds, strict=True)):
        speed, rates = _KINDS[kind]
        minutes, towns = km * 60 // speed + 10 + delays[n], rng.sample(_TOWNS, rng.randint(2, 5))
        start, end = (
            join(CITIES[city], rng.choice(_SIDES[: 2 if city == 0 else 3]), by=Say("", " "))
            for city in (origin, destination)
        )
        fares = tuple((name, km * rate // 50 * 50 + markups[n] * 50) for name, rate in rates.items())
        stops = tuple((town, leaves + minutes * (at + 1) // (len(towns) + 1)) for at, town in enumerate(towns))
        found.append(
            Train(
                route * TRAINS_A_DAY + n,
                f"{kind}{1000 + route * 60 + numbers[n]}",
                origin,
                destination,
                start,
                end,
                leaves,
                minutes,
                fares,
                stops,
                rng.randrange(10**6),
            )
        )
    return tuple(found)


def trains_between(world: World, origin: int, destination: int) -> tuple[Train, ...]:
    """In order of departure. They run every day."""
    return _trains(world.seed, origin, destination)


def train_by_id(world: World, id: int) -> Train:
    route, n = divmod(id, TRAINS_A_DAY)
    return trains_between(world, *divmod(route, len(CITIES)))[n]
