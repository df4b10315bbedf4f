"""What can be filtered by. A rule is a group's key and a place among its options, such as "beds:2"."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from phoneworld.apps.beike.content import LINES, WALK, City, Home
from phoneworld.apps.beike.words import FACINGS, FINISHES, FLOORS
from phoneworld.language import Say, join, matches, pairs, say
from phoneworld.world import DISTRICTS

Rules = tuple[str, ...]
LINE_NAMES = [say("{n}号线", "Line {n}", n=n + 1) for n in range(LINES)]
PRICE_BANDS = (
    pairs("150万以下|Under ¥1.5M;150-200万|¥1.5-2M;200-300万|¥2-3M;300-400万|¥3-4M;400万以上|¥4M and up"),
    pairs(
        "2500元以下|Under ¥2500;2500-3500元|¥2500-3500;3500-5000元|¥3500-5000;5000-7000元|¥5000-7000;"
        "7000元以上|¥7000 and up"
    ),
)
_PRICE_EDGES = ((150, 200, 300, 400), (2500, 3500, 5000, 7000))
SORTS: list[tuple[Say, Callable[[Home], float]]] = [
    (Say("默认排序", "Recommended"), lambda home: 0),
    (Say("价格从低到高", "Lowest price"), lambda home: home.price),
    (Say("价格从高到低", "Highest price"), lambda home: -home.price),
    (Say("单价从低到高", "Lowest price per m²"), lambda home: home.price / home.area),
    (Say("面积从大到小", "Largest"), lambda home: -home.area),
    (Say("最新发布", "Newest"), lambda home: home.days),
]
CHEAPEST, LARGEST = 1, 4


class Group(NamedTuple):
    name: Say
    options: tuple[Say, ...]
    of: Callable[[City, Home], Iterable[int]]  # the options that a home meets


def _lines(city: City, home: Home) -> list[int]:
    return [n for n, line in enumerate(city.lines) if home.estate.station in line and home.estate.metres <= WALK]


def _band(value: int, edges: Iterable[int]) -> list[int]:
    return [sum(value >= edge for edge in edges)]


def _groups(kind: int) -> dict[str, Group]:
    areas = pairs("70m²以下|Under 70m²;70-90m²|70-90m²;90-120m²|90-120m²;120m²以上|120m² and up")
    return {
        "district": Group(Say("区域", "District"), tuple(DISTRICTS), lambda _, home: [home.estate.district]),
        "line": Group(Say("地铁", "Metro"), tuple(LINE_NAMES), _lines),
        "price": Group(
            Say("价格", "Price"), tuple(PRICE_BANDS[kind]), lambda _, home: _band(home.price, _PRICE_EDGES[kind])
        ),
        "beds": Group(
            Say("卧室", "Bedrooms"),
            tuple(pairs("1室|1-bed;2室|2-bed;3室|3-bed;4室|4-bed")),
            lambda _, home: [home.beds - 1],
        ),
        "area": Group(Say("面积", "Area"), tuple(areas), lambda _, home: _band(home.area, (70, 90, 120))),
        "facing": Group(Say("朝向", "Facing"), tuple(FACINGS), lambda _, home: [home.facing]),
        "floor": Group(Say("楼层", "Floor"), tuple(FLOORS), lambda _, home: [home.floor]),
        "finish": Group(Say("装修", "Finish"), tuple(FINISHES), lambda _, home: [home.finish]),
        "lift": Group(
            Say("电梯", "Lift"),
            tuple(pairs("有电梯|With lift;无电梯|No lift")),
            lambda _, home: [int(not home.estate.lift)],
        ),
    }


GROUPS = [_groups(kind) for kind in range(2)]
PANELS = [
    (Say("区域", "Where"), ("district", "line")),
    (Say("价格", "Price"), ("price",)),
    (Say("房型", "Rooms"), ("beds", "area")),
    (Say("更多", "More"), ("facing", "floor", "finish", "lift")),
]


def parted(rule: str) -> tuple[str, int]:
    group, place = rule.split(":")
    return group, int(place)


def rule_name(kind: int, rule: str) -> Say:
    group, place = parted(rule)
    return GROUPS[kind][group].options[place]


def rule_names(kind: int, rules: Rules) -> Say:
    ordered = (rule for group in GROUPS[kind] for rule in rules if parted(rule)[0] == group)
    return join(*(rule_name(kind, rule) for rule in ordered))


def found(city: City, kind: int, rules: Rules = (), query: str = "") -> list[Home]:
    """The homes that meet some chosen option of every group that has one."""
    wanted: dict[str, set[int]] = {}
    for group, place in map(parted, rules):
        wanted.setdefault(group, set()).add(place)
    return [
        home
        for home in city.homes
        if home.kind == kind
        and all(places.intersection(GROUPS[kind][group].of(city, home)) for group, places in wanted.items())
        and (not query or matches(query, home.name, DISTRICTS[home.estate.district]))
    ]
