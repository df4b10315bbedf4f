"""The city's restaurants, with their dishes, reviews, free tables and queues."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from phoneworld.apps.dianping import words
from phoneworld.apps.dianping.words import COFFEE, CUISINES, LOCAL, PARKING
from phoneworld.language import Say, join, say
from phoneworld.phone import World
from phoneworld.world import DISTRICTS, Place, places, random_street

RIVALS, REVIEWS_EACH, DAYS_AHEAD = 4, 18, 7
"""`RIVALS` is how many restaurants each district has of each cuisine."""
ASPECTS = {"taste": Say("口味", "Taste"), "setting": Say("环境", "Setting"), "service": Say("服务", "Service")}
LUNCH, DINNER = range(11 * 60, 13 * 60, 30), range(17 * 60, 21 * 60, 30)
OPENS, LARGEST_PARTY, SMALLEST_IN_ROOM = 10 * 60, 12, 4


class Shop(NamedTuple):
    """Scores are in tenths, and money is in cents. No two rivals share a sub-score, nor two in a district a spend."""

    id: int
    name: Say
    district: int
    cuisine: int
    rating: int
    taste: int
    setting: int
    service: int
    spend: int
    reviews: int
    address: Say
    near: Place
    """The shared place that it is, or that it stands beside."""
    closes: int
    books: bool
    queues: bool
    room_minimum: int
    """0 if it has no private room."""
    years: int
    """How long it has been on the Must-Eat List, or 0."""


class Dish(NamedTuple):
    id: int
    name: Say
    emoji: str
    price: int
    fans: int


class Opinion(NamedTuple):
    """Somebody else's review. `dish` is the one that it recommends, or None."""

    id: int
    author: Say
    stars: int
    scores: tuple[int, ...]
    text: Say
    tag: int
    dish: Dish | None
    spend: int
    photos: int
    days: int
    likes: int


class Line(NamedTuple):
    """The queue for one size of table."""

    letter: str
    name: Say
    seats: range
    called: int
    waiting: int


def _unused(rng: Random, among: range, taken: set[int]) -> int:
    taken.add(value := rng.choice([it for it in among if it not in taken]))
    return value


def _make_shops(world: World) -> tuple[Shop, ...]:
    rng, made = world.random("dianping.shops"), list[Shop]()
    chains = [rng.sample(words.BRANDS, 8) for _ in CUISINES]
    for district, area in enumerate(DISTRICTS):
        nearby = {it.category: it for it in places(world) if it.name.en.startswith(area.en)}
        honoured, spends = rng.sample(range(COFFEE), 3), set[int]()
        for cuisine, kind in enumerate(CUISINES):
            shared = {LOCAL: nearby["restaurant"], COFFEE: nearby["cafe"]}.get(cuisine)
            taken, star = [set[int]() for _ in ASPECTS], rng.randrange(1, RIVALS)
            no_tables, no_queue = rng.randrange(RIVALS), rng.randrange(RIVALS)
            for place, brand in enumerate(rng.sample(chains[cuisine], RIVALS)):
                years = rng.randint(1, 7) if cuisine in honoured and place == star else 0
                name = say("{a}{b}({c}店)", "{a} {b} ({c})", a=brand, b=kind.sign, c=area)
                near, address = nearby[rng.choice(("mall", "metro", "park"))], random_street(rng)
                rating = rng.randint(46, 49) if years else rng.randint(38, 48)
                if shared and not place:
                    name, near, address, rating = shared.name, shared, shared.address, shared.rating
                taste, setting, service = (_unused(rng, range(rating - 3, min(rating + 3, 51)), own) for own in taken)
                spend = _unused(rng, range(kind.least, kind.least * 2), spends) * 100
                books = cuisine != COFFEE and place != no_tables
                minimum = rng.randrange(600, 2000, 20) * 100 if books and rng.random() < 0.7 else 0
                scores, count = (rating, taste, setting, service), rng.randint(120, 9000)
                closes, queues = rng.randrange(21 * 60 + 30, 23 * 60 + 31, 30), place != no_queue
                details = *scores, spend, count, address, near, closes, books, queues, minimum, years
                made.append(Shop(len(made), name, district, cuisine, *details))
    return tuple(made)


def all_shops(world: World) -> tuple[Shop, ...]:
    found: tuple[Shop, ...] | None = world.contents.get("dianping shops")
    return found or world.contents.setdefault("dianping shops", _make_shops(world))


def ranked(world: World, by: str, district: int = -1, cuisine: int = -1) -> list[Shop]:
    """Best first by the field `by`. -1 stands for every district, or every cuisine."""
    found = (it for it in all_shops(world) if district in (-1, it.district) and cuisine in (-1, it.cuisine))
    return sorted(found, key=lambda it: (-getattr(it, by), -it.reviews))


@lru_cache(maxsize=64)
def dishes_of(seed: int, shop: Shop) -> tuple[Dish, ...]:
    """The most recommended first. A dish's id is its place in its cuisine's list."""
    rng, menu = Random(f"{seed}:dianping.dishes:{shop.id}"), CUISINES[shop.cuisine].dishes
    fans = rng.sample(range(6, shop.reviews // 2, 3), len(menu))
    prices = rng.sample(range(shop.spend // 300 + 4, shop.spend // 100 + 12), len(menu))
    made = (Dish(id, name, emoji, prices[id] * 100, fans[id]) for id, (emoji, name) in enumerate(menu))
    return tuple(sorted(made, key=lambda dish: -dish.fans))


def parking_fee(seed: int, shop: Shop) -> int:
    """In yuan an hour. Only one review tells it."""
    return Random(f"{seed}:dianping.parking:{shop.id}").randint(4, 18)


@lru_cache(maxsize=64)
def opinions_of(seed: int, shop: Shop) -> tuple[Opinion, ...]:
    """The newest first. Every tag has three or more, and no two share an author or a day."""
    rng, count = Random(f"{seed}:dianping.reviews:{shop.id}"), REVIEWS_EACH
    tags = rng.sample([place % len(words.TAGS) for place in range(count)], count)
    days, unhappy = sorted(rng.sample(range(1, 90), count)), rng.sample(range(2, count), 3)
    tells_fee, made = max(place for place, tag in enumerate(tags) if tag == PARKING), []
    for place, author in enumerate(rng.sample(words.DINERS, count)):
        dish = None if place in unhappy else rng.choice(dishes_of(seed, shop))
        first = say(*rng.choice(words.PRAISE), dish=dish.name) if dish else rng.choice(words.GRUMBLES)
        second = rng.choice(words.REMARKS[tags[place]])
        if place == tells_fee:
            second = say("停车每小时{n}元。", "Parking is ¥{n} an hour.", n=parking_fee(seed, shop))
        stars = rng.randint(4, 5) if dish else rng.randint(1, 2)
        scores = tuple(max(1, min(5, stars + rng.randint(-1, 1))) for _ in ASPECTS)
        text, spend = join(first, second, by=Say("", " ")), shop.spend + rng.choice((-1, 1)) * rng.randint(2, 15) * 100
        rest = rng.choice((0, 2, 3)) if dish else 0, days[place], rng.randint(0, 60)
        made.append(Opinion(shop.id * count + place, author, stars, scores, text, tags[place], dish, spend, *rest))
    return tuple(made)


def full_slots(seed: int, shop: int, day: int, room: bool) -> frozenset[int]:
    """The times that other people have taken. Dinner always has both full and free ones."""
    rng = Random(f"{seed}:dianping.slots:{shop}:{day}:{room}")
    return frozenset((rng.choice(LUNCH), *rng.sample(DINNER, 4 if room else 3)))


def lines_of(seed: int, shop: int) -> list[Line]:
    rng = Random(f"{seed}:dianping.queue:{shop}")
    sizes = (
        ("A", Say("小桌", "Small table"), range(1, 3)),
        ("B", Say("中桌", "Medium table"), range(3, 5)),
        ("C", Say("大桌", "Large table"), range(5, LARGEST_PARTY + 1)),
    )
    return [Line(*size, rng.randint(11, 60), n) for size, n in zip(sizes, rng.sample(range(3, 28), 3), strict=True)]


def line_for(seed: int, shop: int, party: int) -> Line:
    return next(line for line in lines_of(seed, shop) if party in line.seats)
