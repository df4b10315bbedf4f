"""The fictional city that the owner lives in, and the cities that one can travel to from it."""

from functools import lru_cache
from math import hypot
from random import Random
from typing import NamedTuple

from phoneworld.kit.addresses import PLACES
from phoneworld.language import Say, join, pairs, say
from phoneworld.phone import World

CITY_METRES = 12_000
"""The side, in metres, of the square that the city fills."""


CITIES = pairs(
    "云州|Yunzhou,临海湾|Linhaiwan,青川市|Qingchuan,南屏市|Nanping,北原|Beiyuan,江宁港|Jiangport,西岭|Xiling,东泽|Dongze,"
    "金沙洲|Jinshazhou,望川|Wangchuan,雁城|Yancheng,榕溪|Rongxi",
    by=",",
)
"""The names of the fictional cities. The first is `HOME_CITY`, where the owner lives."""
HOME_CITY = CITIES[0]
DISTRICTS = pairs(
    "东门|East Gate,西溪|West Brook,南苑|South Court,北岸|North Bank,钟楼|Bell Tower,"
    "柳湾|Willow Bay,石桥|Stone Bridge,枫林|Maple Wood",
    by=",",
)
"""The names of the home city's districts."""
ROADS = pairs(
    "梧桐路|Wutong Road,望湖路|Lakeview Road,启明街|Daybreak Street,青禾大道|Greenfield Avenue,"
    "银杏路|Ginkgo Road,临江路|River Road",
    by=",",
)
"""The road names that street addresses use."""
CATEGORIES = {
    "park": (Say("公园", "Park"), "🌳"),
    "mall": (Say("购物中心", "Mall"), "🏬"),
    "hospital": (Say("医院", "Hospital"), "🏥"),
    "library": (Say("图书馆", "Library"), "📚"),
    "gym": (Say("体育馆", "Sports Hall"), "🏟️"),
    "cafe": (Say("咖啡馆", "Cafe"), "☕"),
    "restaurant": (Say("酒家", "Kitchen"), "🥘"),
    "metro": (Say("地铁站", "Metro"), "🚇"),
    "fuel": (Say("加油站", "Fuel"), "⛽"),
}
"""Each category of place by its key, with its name and emoji. Every district has one place of each."""
_LANDMARKS = (
    (Say("云州站", "Yunzhou Station"), "station", "🚉"),
    (Say("云州东站", "Yunzhou East Station"), "station", "🚉"),
    (Say("云州机场", "Yunzhou Airport"), "airport", "✈️"),
    (Say("云州博物馆", "Yunzhou Museum"), "sight", "🏛️"),
    (Say("云州大剧院", "Yunzhou Theatre"), "sight", "🎭"),
)


class Place(NamedTuple):
    """A place in the home city, which is the same in every app. `id` is its index in `places(world)`.

    `category` is a key of `CATEGORIES`, or "home", "station", "airport" or "sight". `picture` is an emoji. `x` and `y`
    are metres from the city's north-west corner, and `rating` is in tenths: 48 is 4.8.
    """

    id: int
    name: Say
    category: str
    picture: str
    address: Say
    x: int
    y: int
    rating: int


def random_street(rng: Random) -> Say:
    """Returns a street address drawn with `rng`, such as "梧桐路12号" and "12 Wutong Road"."""
    return say("{road}{n}号", "{n} {road}", road=rng.choice(ROADS), n=rng.randint(1, 399))


@lru_cache(maxsize=8)
def _places(seed: int) -> tuple[Place, ...]:
    rng = Random(f"{seed}:places")
    centres = rng.sample([(x, y) for x in (2000, 6000, 10_000) for y in (2000, 6000, 10_000)], len(DISTRICTS))
    drafts = [(name, "home", "🏠", rng.choice(centres)) for name in PLACES]
    drafts += [(*landmark, rng.choice(centres)) for landmark in _LANDMARKS]
    for district, centre in zip(DISTRICTS, centres, strict=True):
        drafts += [
            (join(district, kind, by=Say("", " ")), key, picture, centre) for key, (kind, picture) in CATEGORIES.items()
        ]
    return tuple(
        Place(
            id,
            name,
            category,
            picture,
            random_street(rng),
            x + rng.randint(-1700, 1700),
            y + rng.randint(-1700, 1700),
            rng.randint(35, 50),
        )
        for id, (name, category, picture, (x, y)) in enumerate(drafts)
    )


def places(world: World) -> tuple[Place, ...]:
    """Returns every place in the home city. Ids and names are fixed; positions, addresses and ratings vary by seed."""
    found: tuple[Place, ...] | None = world.contents.get("places")
    return found or world.contents.setdefault("places", _places(world.seed))


def homes(world: World) -> tuple[Place, ...]:
    """Returns the places of the category "home": the housing estates and offices that people's addresses name."""
    return places(world)[: len(PLACES)]


def place_named(world: World, name: str) -> Place | None:
    """Returns the place with exactly this name, in either locale, or None."""
    return next((place for place in places(world) if name in place.name), None)


def metres_between(first: Place, second: Place) -> int:
    """Returns the distance by road, which is taken to be 1.3 times the straight line."""
    return round(hypot(first.x - second.x, first.y - second.y) * 1.3)


def place_by_id(world: World, id: int) -> Place:
    """Returns the place whose `id` this is. It also fits `Shown`, for a field that holds a place's id."""
    return places(world)[id]
