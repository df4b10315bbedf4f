"""Small parts that many apps' templates share: setting a time, asking the user first, and picking people."""

from random import Random

from phoneworld.kit.time_picker import MINUTE, choose_hour, confirm_time
from phoneworld.language import matches
from phoneworld.phone import Do, Set, World
from phoneworld.phone.world import make_person
from phoneworld.tasks import Move, Tap
from phoneworld.world.people import Contact


def dial_time(minute_of_day: int) -> list[Move]:
    """Sets an open `TimePicker` and confirms it."""
    hour, minute = divmod(minute_of_day, 60)
    nudges = [Tap(Set(MINUTE, n)) for n in range(minute - minute % 5, minute + 1)]
    return [Tap(Do(choose_hour, hour)), *nudges, Tap(confirm_time)]


def any_contact(world: World, rng: Random) -> Contact:
    return rng.choice(world.state.all(Contact))


def stranger(world: World, rng: Random) -> tuple[str, str]:
    """The name and number of someone whom no search of the contacts finds, though others share a part of the name."""
    known = [(p.name, p.email, p.company, p.place) for p in world.state.all(Contact)]
    while True:
        person = make_person(rng)
        name = world.tr(person.name)
        if person.name != world.owner.name and not any(matches(name, *fields) for fields in known):
            return name, person.phone
