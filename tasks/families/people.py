"""Small parts that many apps' templates share: drawing people, and setting a time on the clock dial."""

from random import Random
from typing import NamedTuple

from phoneworld.kit.time_picker import MINUTE, choose_hour, confirm_time
from phoneworld.language import Say, matches, phrases
from phoneworld.phone import Do, Set, World
from phoneworld.phone.world import make_person
from phoneworld.tasks import Move, Tap
from phoneworld.world.people import Contact

__all__ = ["Relation", "any_contact", "dial_time", "draw_relation", "note_relation", "stranger"]

_RELATIONS = (
    # What the user says, what the phone has stored, and what it has stored for someone else.
    phrases("妈妈|Mum", "妈妈|Mum", "妈妈的牙医|Mum's dentist"),
    phrases("爸爸|Dad", "爸爸|Dad", "爸爸的老同事|Dad's old colleague"),
    phrases("我房东|my landlord", "房东|Landlord", "房东的儿子|Landlord's son"),
    phrases("我老板|my boss", "老板|Boss", "老板的助理|Boss's assistant"),
    phrases("我表姐|my cousin", "表姐|Cousin", "表姐的室友|Cousin's flatmate"),
)


class Relation(NamedTuple):
    """A `person` whom the user calls by `words`, such as "my landlord", and whom the phone knows by `label`.

    The `decoy` has a label that holds the same word, such as "Landlord's son".
    """

    person: Contact
    words: Say
    label: Say
    decoy: Contact
    decoy_label: Say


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


def draw_relation(world: World, rng: Random) -> Relation:
    """Draws a relation and two contacts for it. The caller stores the two labels, such as in an app's aliases."""
    (person, decoy), (words, label, decoy_label) = rng.sample(world.state.all(Contact), 2), rng.choice(_RELATIONS)
    return Relation(person, words, label, decoy, decoy_label)


def note_relation(world: World, rng: Random) -> Relation:
    """Like `draw_relation`, and writes the labels in the notes of the two contacts, where a search finds them."""
    relation = draw_relation(world, rng)
    # A group would contradict some labels, and give others away.
    person = world.state.update(relation.person, note=world.tr(relation.label), group="")
    decoy = world.state.update(relation.decoy, note=world.tr(relation.decoy_label), group="")
    return relation._replace(person=person, decoy=decoy)
