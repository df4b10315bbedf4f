"""What the map knows of each place, and the ways between two places."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from phoneworld.language import Say, say
from phoneworld.world import DISTRICTS, ROADS, Place, make_person, metres_between

MODES = {
    "car": Say("驾车", "Drive"),
    "transit": Say("公交地铁", "Transit"),
    "bike": Say("骑行", "Cycle"),
    "foot": Say("步行", "Walk"),
}
_SPEND = {"cafe": (22, 60), "restaurant": (55, 190), "gym": (20, 80), "sight": (30, 160), "mall": (90, 320)}
FEATURES = (
    Say("免费停车", "Free parking"),
    Say("无障碍通道", "Step-free"),
    Say("免费WiFi", "Free Wi-Fi"),
    Say("可带宠物", "Pets welcome"),
)
COMMENTS = (
    Say("位置好找，周末人有点多", "Easy to find, but busy at weekends"),
    Say("环境干净，工作人员很热情", "Clean, and the staff are kind"),
    Say("停车不太方便，建议坐地铁", "Hard to park, so take the metro"),
    Say("来过好几次了，一直很满意", "I keep coming back"),
    Say("入口在北侧，别走错了", "The entrance is on the north side"),
    Say("傍晚来最舒服", "At its best in the early evening"),
)
_TURNS = (
    ("arrow_up", Say("直行", "Go straight")),
    ("arrow_left_top", Say("左转", "Turn left")),
    ("arrow_right_top", Say("右转", "Turn right")),
)


class Details(NamedTuple):
    opens: int
    closes: int
    phone: str
    spend: int
    """For one person, or 0 where it is free."""
    features: tuple[Say, ...]
    reviews: tuple[tuple[Say, int, Say], ...]


class Step(NamedTuple):
    icon: str
    words: Say
    metres: int


class Route(NamedTuple):
    minutes: int
    metres: int
    cents: int
    """Tolls, or the fare."""
    lights: int
    walk: int
    lines: tuple[Say, ...]
    steps: tuple[Step, ...]


@lru_cache(maxsize=512)
def details(seed: int, place: Place) -> Details:
    rng = Random(f"{seed}:details:{place.id}")
    return Details(
        rng.randrange(6 * 60, 10 * 60, 15),
        rng.randrange(19 * 60, 23 * 60 + 50, 10),
        f"8{rng.randrange(10**7):07}",
        rng.randint(*_SPEND.get(place.category, (0, 0))) * 100,
        tuple(feature for feature in FEATURES if rng.random() < 0.5),
        tuple((make_person(rng).name, rng.randint(3, 5), text) for text in rng.sample(COMMENTS, 3)),
    )


def _turns(rng: Random, metres: int) -> tuple[Step, ...]:
    roads = rng.sample(ROADS, 4)
    turns = [_TURNS[0], *(rng.choice(_TURNS[1:]) for _ in roads[1:])]
    return tuple(
        Step(icon, say("{turn}进入{road}", "{turn} onto {road}", turn=turn, road=road), metres * share // 10)
        for (icon, turn), road, share in zip(turns, roads, rng.sample((1, 2, 3, 4), 4), strict=True)
    )


def _rides(rng: Random, lines: Sequence[Say], metres: int, walk: int) -> tuple[Step, ...]:
    stops = rng.sample(DISTRICTS, len(lines) + 1)
    rides = (
        Step(
            "bus", say("乘{line}，到{stop}站下车", "Take {line} to {stop}", line=line, stop=stop), metres // len(lines)
        )
        for line, stop in zip(lines, stops[1:], strict=True)
    )
    return (
        Step("walk", say("步行至{stop}站", "Walk to the {stop} stop", stop=stops[0]), walk // 2),
        *rides,
        Step("walk", Say("步行至终点", "Walk the rest"), walk - walk // 2),
    )


@lru_cache(maxsize=256)
def routes_between(seed: int, start: Place, end: Place, mode: str) -> tuple[Route, ...]:
    """No two of them tie on time, length, cost, lights or walking."""
    rng, metres = Random(f"{seed}:routes:{start.id}:{end.id}:{mode}"), metres_between(start, end) + 100
    if mode in ("bike", "foot"):
        return (
            Route(metres // (230 if mode == "bike" else 75) + 1, metres, 0, metres // 900, 0, (), _turns(rng, metres)),
        )
    slower, longer, dearer, busier = (rng.sample(range(3), 3) for _ in range(4))
    buses = rng.sample(range(11, 400), 3)

    def drive(n: int, way: int) -> Route:
        minutes, lights = metres // 480 + 3 + slower[n] * 4, metres // 1100 + 1 + busier[n] * 3
        return Route(minutes, way, dearer[n] * 500, lights, 0, (), _turns(rng, way))

    def transit(n: int, way: int) -> Route:
        metro, bus = say("地铁{n}号线", "Line {n}", n=rng.randint(1, 6)), say("{n}路", "Bus {n}", n=buses[n])
        lines = (metro, bus) if dearer[n] else (bus,)
        minutes, walk = metres // 300 + 11 + slower[n] * 6, 200 + busier[n] * 260 + rng.randrange(0, 200, 10)
        return Route(minutes, way, 200 + dearer[n] * 200, 0, walk, lines, _rides(rng, lines, way, walk))

    return tuple((drive if mode == "car" else transit)(n, metres + longer[n] * 600) for n in range(3))
