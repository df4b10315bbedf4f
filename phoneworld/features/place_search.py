"""Finding a place of the home city by name, and the owner's home and work."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from phoneworld.features.maps import SYMBOLS, my_place
from phoneworld.formats import distance
from phoneworld.kit import DIVIDER, QUERY, BackButton, Empty, Field, Note, Page, TopBar
from phoneworld.kit.addresses import Address, seed_addresses
from phoneworld.kit.colors import ACCENT_INK, GREY, PAPER, WHITE
from phoneworld.language import Say, Words, matches
from phoneworld.phone import Handler, View, World
from phoneworld.ui import Column, Icon, Lazy, List, Row, Text, Widget
from phoneworld.world.city import CATEGORIES, Place, homes, metres_between, places

KIND_NAMES = {key: name for key, (name, _) in CATEGORIES.items()} | {
    "restaurant": Say("美食", "Food"),
    "home": Say("住宅楼宇", "Building"),
    "station": Say("火车站", "Railway"),
    "airport": Say("机场", "Airport"),
    "sight": Say("景点", "Sight"),
}
NO_SUCH_PLACE = Say("没有找到该地点", "No such place")
USUAL = {"home": Say("家", "Home"), "work": Say("公司", "Work")}


def usual_places(world: World) -> dict[str, int]:
    """The ids of the places that the owner's home and work addresses name."""
    seed_addresses(world)
    ids = {world.tr(place.name): place.id for place in homes(world)}
    return {row.label: ids[row.place] for row in world.state.all(Address) if row.label in USUAL}


@lru_cache(maxsize=256)
def _matching(query: str, names: tuple[tuple[Say, str], ...]) -> tuple[int, ...]:
    return tuple(id for id, (name, kind) in enumerate(names) if matches(query, name, KIND_NAMES[kind]))


def by_distance(found: Iterable[Place], centre: Place) -> list[Place]:
    return sorted(found, key=lambda place: metres_between(centre, place))


def find_places(world: World, query: str) -> list[Place]:
    """The nearest come first."""
    everywhere = places(world)
    ids = _matching(query, tuple([(place.name, place.category) for place in everywhere]))
    return by_distance((everywhere[id] for id in ids), my_place(world))


def PlaceRow(place: Place, centre: Place, on_tap: Handler) -> Widget:
    words = Column(Text(place.name, 15), Note(place.address), flex=1, gap=1)
    row = Row(
        Icon(SYMBOLS[place.category][0], 18, GREY),
        words,
        Note(distance(metres_between(centre, place))),
        gap=12,
        pad=(0, 9),
    )
    return Column(row, DIVIDER, pad=(16, 0), on_tap=on_tap)


def PlaceFinder(view: View, hint: Words, on_pick: Callable[[int], Handler], *shortcuts: Widget) -> Widget:
    """A whole screen, declared with `focus=QUERY`. Until something is typed it offers the nearest places."""
    query, here = view.get(QUERY, "").strip(), my_place(view.world)
    field = Row(
        Icon("circle_medium", 20, ACCENT_INK), Field(view, QUERY, hint), flex=1, pad=(6, 0), bg=PAPER, radius=10
    )
    found = find_places(view.world, query)[:20]
    rows = Lazy(found, lambda place: PlaceRow(place, here, on_pick(place.id))) if found else Empty(NO_SUCH_PLACE, "🔍")
    chips = Row(*shortcuts, gap=8, pad=(16, 6)) if shortcuts else None
    return Page(TopBar(BackButton(), field), chips, List(rows, key=f"places:{query}"), bg=WHITE)
