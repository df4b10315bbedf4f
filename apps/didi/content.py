"""Car types, drivers, and the words that riders choose from."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from phoneworld.language import Say
from phoneworld.world import make_person


class Car(NamedTuple):
    name: Say
    picture: str
    seats: int
    base: int
    per_km: int
    per_minute: int
    wait: int
    """Minutes until it comes."""


CARS = {
    "saver": Car(Say("特惠快车", "Saver"), "🚗", 4, 700, 150, 30, 9),
    "express": Car(Say("快车", "Express"), "🚙", 4, 900, 180, 40, 5),
    "taxi": Car(Say("出租车", "Taxi"), "🚕", 4, 1100, 240, 30, 6),
    "premier": Car(Say("专车", "Premier"), "🚘", 4, 1600, 290, 60, 7),
    "van": Car(Say("六座商务", "Van"), "🚐", 6, 2200, 360, 70, 11),
}
REASONS = {
    "plans": Say("行程有变", "My plans changed"),
    "address": Say("地址填错了", "Wrong address"),
    "slow": Say("等待时间太长", "The wait is too long"),
    "other": Say("改用其他交通方式", "I found another way"),
}
PRAISE = {
    "clean": Say("车内整洁", "Clean car"),
    "smooth": Say("驾驶平稳", "Smooth driving"),
    "polite": Say("态度好", "Friendly"),
    "punctual": Say("准时到达", "On time"),
    "route": Say("认路准", "Knew the way"),
}
_MODELS = (
    Say("白色 · 青云E5", "White Cirrus E5"),
    Say("黑色 · 远航S7", "Black Voyager S7"),
    Say("银色 · 星驰3", "Silver Comet 3"),
    Say("蓝色 · 海风Plus", "Blue Breeze Plus"),
)


class Driver(NamedTuple):
    name: Say
    plate: str
    model: Say
    rating: int


@lru_cache(maxsize=256)
def driver_of(seed: int, ride_id: int) -> Driver:
    rng = Random(f"{seed}:driver:{ride_id}")
    name = make_person(rng).name
    return Driver(
        Say(f"{name.zh[0]}师傅", f"Driver {name.en.split()[0]}"),
        f"Y{rng.choice('ABCDEF')}{rng.randint(10, 99)}{ride_id % 100:02}{rng.randrange(10)}",
        rng.choice(_MODELS),
        rng.randint(46, 50),
    )
