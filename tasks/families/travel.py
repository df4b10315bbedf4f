"""Moves, draws and checks that the templates of the travel apps share."""

from collections.abc import Iterator, Sequence
from random import Random

from phoneworld.features import NEW
from phoneworld.features.journeys import DAY, DESTINATION, ORIGIN, JourneyPickers, day_name, search_journey, today
from phoneworld.features.maps import my_place
from phoneworld.features.travellers import (
    KINDS,
    OWNER,
    Traveller,
    TravellerBook,
    confirm_travellers,
    random_document,
    toggle_traveller,
)
from phoneworld.language import Say, Words, say
from phoneworld.phone import Do, Handler, Pick, Screen, World
from phoneworld.phone.world import make_person
from phoneworld.tasks import Move, Tap, paid
from phoneworld.tasks.families.editing import fill_form
from phoneworld.verifiers import AllOf, AnyOf, Check, Inserted, SameText
from phoneworld.world.city import CITIES, Place, metres_between, places

__all__ = [
    "Journey",
    "add_person",
    "choose_people",
    "companions",
    "far_places",
    "journey_words",
    "journeys",
    "myself",
    "new_traveller",
    "paid_for_all",
    "person_added",
    "pick",
    "search_journeys",
    "traveller_words",
]

Journey = tuple[int, int, int]
"""The city left, the city reached, and the day."""


def journeys(world: World, rng: Random) -> Iterator[Journey]:
    """Yields every journey two to nine days ahead, in a drawn order that usually begins with those from the home city.

    Take the first that suits the task: `next(one for one in journeys(world, rng) if ...)`.
    """
    days, cities = rng.sample(range(2, 10), 8), rng.sample(range(len(CITIES)), len(CITIES))
    for origin in (0, *cities) if rng.random() < 0.7 else cities:
        for ahead in days:
            yield from ((origin, city, today(world) + ahead) for city in cities if city != origin)


def journey_words(journey: Journey) -> Say:
    """Returns a journey as words for an instruction: "from <city> to <city> on <day>"."""
    origin, destination, day = journey
    return say(
        "{day}从{a}到{b}", "from {a} to {b} on {day}", a=CITIES[origin], b=CITIES[destination], day=day_name(day)
    )


def pick(screen: Screen[[str, int]], key: str, value: int) -> list[Move]:
    """Returns the moves that open a city or day picker for the value `key`, and choose `value`.

    For example, `pick(pickers.day, DAY, day)`.
    """
    return [Tap(Handler(screen, (key,))), Tap(Pick(key, value))]


def search_journeys(pickers: JourneyPickers, journey: Journey) -> list[Move]:
    """Returns the moves that fill in an untouched `pickers.Form` with the journey, and tap its search button."""
    origin, destination, day = journey
    return [
        *(pick(pickers.city, ORIGIN, origin) if origin else ()),
        *pick(pickers.city, DESTINATION, destination),
        *pick(pickers.day, DAY, day),
        Tap(search_journey),
    ]


def myself(world: World) -> Traveller:
    """Returns the owner's own row among the saved travellers."""
    return world.state.row(Traveller, OWNER)


def companions(world: World, rng: Random, kind: str = "adult") -> list[Traveller]:
    """Returns the saved travellers of a `kind`, apart from the owner, shuffled."""
    people = [person for person in world.state.all(Traveller, kind=kind) if person.id != OWNER]
    return rng.sample(people, len(people))


def choose_people(book: TravellerBook, people: Sequence[Traveller]) -> list[Move]:
    """Returns the moves that choose `people` on a booking screen that shows `book.Chosen`, and come back to it."""
    return [Tap(book.choose), *(Tap(Do(toggle_traveller, person.id)) for person in people), Tap(confirm_travellers)]


def new_traveller(world: World, rng: Random, kind: str = "adult") -> Traveller:
    """Draws a traveller of this `kind` who is not saved yet, and returns the row with the id that saving would give."""
    saved = world.state.all(Traveller)
    taken = {person.name for person in saved}
    while world.tr((person := make_person(rng)).name) in taken:
        pass
    return Traveller(
        id=saved[-1].id + 1,
        name=world.tr(person.name),
        document=random_document(rng, kind),
        phone=person.phone,
        kind=kind,
    )


def traveller_words(person: Traveller) -> Say:
    """Returns all that is needed to save a person, for an instruction: their name, kind, ID number and mobile."""
    return say(
        "{name}（{kind}，证件号{id}，手机{phone}）",
        "{name} ({kind}, ID {id}, mobile {phone})",
        name=person.name,
        kind=KINDS[person.kind],
        id=person.document,
        phone=person.phone,
    )


def add_person(book: TravellerBook, person: Traveller) -> list[Move]:
    """Returns the moves that save `person` as a new traveller, starting on either of the book's lists."""
    kind = {} if person.kind == "adult" else {"kind": person.kind}
    return fill_form(
        book.editor, NEW, {**kind, "name": person.name, "document": person.document, "phone": person.phone}
    )


def person_added(person: Traveller) -> Check:
    """Returns the check that `person` has been saved as a new traveller."""
    return Inserted(
        Traveller, name=SameText(person.name), document=person.document, phone=person.phone, kind=person.kind
    )


def _groupings(prices: Sequence[int]) -> Iterator[list[int]]:
    """The sums of each way to group the prices, starting with all in one."""
    first, *rest = prices
    for sums in _groupings(rest) if rest else [[]]:
        yield from ([*sums[:at], sums[at] + first, *sums[at + 1 :]] for at in range(len(sums)))
        yield [first, *sums]


def paid_for_all(world: World, payee: Words, prices: Sequence[int]) -> Check:
    """Returns the check that `payee` was paid each traveller's price in cents, in one order or in several."""
    return AnyOf(*(AllOf(*(paid(world, payee, cents=cents) for cents in sums)) for sums in _groupings(prices)))


def far_places(world: World, rng: Random) -> list[Place]:
    """Returns the city's public places that are over 2.5 km from the owner, shuffled."""
    here = my_place(world)
    found = [place for place in places(world) if place.category != "home" and metres_between(here, place) > 2500]
    return rng.sample(found, len(found))
