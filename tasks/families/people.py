"""Small parts that many apps' templates share: drawing people, and setting a time on the clock dial."""

from random import Random

from phoneworld.kit.time_picker import MINUTE, choose_hour, confirm_time
from phoneworld.language import matches
from phoneworld.phone import Do, Set, World
from phoneworld.phone.world import make_person
from phoneworld.tasks import Move, Tap
from phoneworld.world.people import Contact

__all__ = ["any_contact", "dial_time", "stranger"]


def dial_time(minute_of_day: int) -> list[Move]:
    """Returns the moves that set an open `TimePicker` and tap OK. The time is in minutes after midnight.

    For example, `[Tap(pick_time), *dial_time(7 * 60 + 30)]` opens an app's picker and chooses 07:30.
    """
    hour, minute = divmod(minute_of_day, 60)
    nudges = [Tap(Set(MINUTE, n)) for n in range(minute - minute % 5, minute + 1)]
    return [Tap(Do(choose_hour, hour)), *nudges, Tap(confirm_time)]


def any_contact(world: World, rng: Random) -> Contact:
    """Draws a row of the owner's address book. An installed app's setup must have called `seed_contacts`."""
    return rng.choice(world.state.all(Contact))


def stranger(world: World, rng: Random) -> tuple[str, str]:
    """Draws the name and the phone number of someone who is neither the owner nor a contact.

    The name is in the episode's language. Searching the contacts for it finds nobody, though some may share a part of
    it, such as the surname. Use it for a contact to add, or for a task that is infeasible because nobody has the name.
    """
    known = [(p.name, p.email, p.company, p.place) for p in world.state.all(Contact)]
    while True:
        person = make_person(rng)
        name = world.tr(person.name)
        if person.name != world.owner.name and not any(matches(name, *fields) for fields in known):
            return name, person.phone
