"""Moves, draws and whole tasks that the templates of the travel apps share."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random

from phoneworld.features.journeys import DAY, DESTINATION, ORIGIN, JourneyPickers, day_name, search_journey, today
from phoneworld.features.maps import my_place
from phoneworld.features.old_chrome import switch_tab
from phoneworld.features.old_settings import flip_switch
from phoneworld.features.travellers import (
    KINDS,
    NEW,
    OWNER,
    Traveller,
    TravellerBook,
    confirm_travellers,
    random_document,
    save_traveller,
    toggle_traveller,
)
from phoneworld.language import Say, Words, say
from phoneworld.phone import Do, Go, Handler, Pick, Record, Screen, Set, World
from phoneworld.phone.world import make_person
from phoneworld.tasks import Move, Tap, Task, Type, paid, wording
from phoneworld.verifiers import AllOf, AnyOf, Check, Inserted, SameText, Updated
from phoneworld.world.city import CITIES, Place, metres_between, places

Journey = tuple[int, int, int]
"""The city left, the city reached, and the day."""


def journeys(world: World, rng: Random) -> Iterator[Journey]:
    """Every journey two to nine days ahead, in a seeded order that usually begins with those from the home city."""
    days, cities = rng.sample(range(2, 10), 8), rng.sample(range(len(CITIES)), len(CITIES))
    for origin in (0, *cities) if rng.random() < 0.7 else cities:
        for ahead in days:
            yield from ((origin, city, today(world) + ahead) for city in cities if city != origin)


def journey_words(journey: Journey) -> Say:
    origin, destination, day = journey
    return say(
        "{day}从{a}到{b}", "from {a} to {b} on {day}", a=CITIES[origin], b=CITIES[destination], day=day_name(day)
    )


def pick(screen: Screen[[str, int]], key: str, value: int) -> list[Move]:
    """Opens a city or day picker, and chooses."""
    return [Tap(Handler(screen, (key,))), Tap(Pick(key, value))]


def search_for(pickers: JourneyPickers, journey: Journey) -> list[Move]:
    """Fills a fresh journey form, and searches."""
    origin, destination, day = journey
    return [
        *(pick(pickers.city, ORIGIN, origin) if origin else ()),
        *pick(pickers.city, DESTINATION, destination),
        *pick(pickers.day, DAY, day),
        Tap(search_journey),
    ]


def open_tab(screen: Screen[[]]) -> Move:
    return Tap(Do(switch_tab, screen))


def myself(world: World) -> Traveller:
    return world.state.row(Traveller, OWNER)


def companions(world: World, rng: Random, kind: str = "adult") -> list[Traveller]:
    """The saved travellers of a kind, apart from the owner, shuffled."""
    people = [person for person in world.state.all(Traveller, kind=kind) if person.id != OWNER]
    return rng.sample(people, len(people))


def choose_people(book: TravellerBook, people: Sequence[Traveller]) -> list[Move]:
    return [Tap(book.choose), *(Tap(Do(toggle_traveller, person.id)) for person in people), Tap(confirm_travellers)]


def new_traveller(world: World, rng: Random, kind: str = "adult") -> Traveller:
    """Someone who is not saved yet, with the id that saving would give."""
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
    return say(
        "{name}（{kind}，证件号{id}，手机{phone}）",
        "{name} ({kind}, ID {id}, mobile {phone})",
        name=person.name,
        kind=KINDS[person.kind],
        id=person.document,
        phone=person.phone,
    )


def add_person(book: TravellerBook, person: Traveller) -> list[Move]:
    """From either list of travellers."""
    kind = [] if person.kind == "adult" else [Tap(Set("kind", person.kind))]
    return [
        Tap(Go(book.edit, NEW)),
        *kind,
        Type("name", person.name),
        Type("document", person.document),
        Type("phone", person.phone),
        Tap(save_traveller),
    ]


def person_added(person: Traveller) -> Check:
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
    """Each traveller's price is paid, however they are grouped into orders."""
    return AnyOf(*(AllOf(*(paid(world, payee, cents=cents) for cents in sums)) for sums in _groupings(prices)))


def far_places(world: World, rng: Random) -> list[Place]:
    """Public places well away from the owner, shuffled."""
    here = my_place(world)
    found = [place for place in places(world) if place.category != "home" and metres_between(here, place) > 2500]
    return rng.sample(found, len(found))


def switch_task(
    world: World, rng: Random, settings: Screen[[]], table: type[Record], names: Mapping[str, Say], way_in: Move
) -> Task:
    """Set two of an app's switches. `way_in` reaches the screen that offers its settings."""
    row, keys = world.state.row(table), rng.sample(list(names), 2)
    first, second = (
        say("关闭“{it}”", "turn off “{it}”", it=names[key])
        if getattr(row, key)
        else say("打开“{it}”", "turn on “{it}”", it=names[key])
        for key in keys
    )
    return Task(
        instruction=wording(
            rng,
            ("在{app}的设置里{a}，并{b}", "In {app}'s settings, {a} and {b}"),
            ("帮我改一下{app}的设置：{a}，{b}", "Change two settings in {app}: {a}, and {b}"),
            app=settings.app.name,
            a=first,
            b=second,
        ),
        verifier=AllOf(*(Updated(row, **{key: not getattr(row, key)}) for key in keys)),
        solution=[way_in, Tap(settings), *(Tap(Do(flip_switch, table.table, key)) for key in keys)],
    )
