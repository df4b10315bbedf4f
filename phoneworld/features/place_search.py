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

__all__ = ["KIND_NAMES", "NO_SUCH_PLACE", "USUAL", "PlaceFinder", "by_distance", "find_places", "usual_places"]

KIND_NAMES = {key: name for key, (name, _) in CATEGORIES.items()} | {
    "restaurant": Say("美食", "Food"),
    "home": Say("住宅楼宇", "Building"),
    "station": Say("火车站", "Railway"),
    "airport": Say("机场", "Airport"),
    "sight": Say("景点", "Sight"),
}
"""What screens call each `category` of place, such as "Food" for "restaurant"."""
NO_SUCH_PLACE = Say("没有找到该地点", "No such place")
"""What `PlaceFinder` shows when nothing matches."""
USUAL = {"home": Say("家", "Home"), "work": Say("公司", "Work")}
"""The names of the owner's two usual places, under the keys that `usual_places` returns."""


def usual_places(world: World) -> dict[str, int]:
    """Returns the ids of the places where the owner lives and works, as `{"home": id, "work": id}`.

    It reads the owner's address book, and seeds that if need be. Call it in an app's setup.
    """
    seed_addresses(world)
    ids = {world.tr(place.name): place.id for place in homes(world)}
    return {row.label: ids[row.place] for row in world.state.all(Address) if row.label in USUAL}


@lru_cache(maxsize=256)
def _matching(query: str, names: tuple[tuple[Say, str], ...]) -> tuple[int, ...]:
    return tuple(id for id, (name, kind) in enumerate(names) if matches(query, name, KIND_NAMES[kind]))


def by_distance(found: Iterable[Place], centre: Place) -> list[Place]:
    """Returns the places in `found`, starting with the nearest to `centre`."""
    return sorted(found, key=lambda place: metres_between(centre, place))


def find_places(world: World, query: str) -> list[Place]:
    """Returns the places whose name or kind holds every word of `query`, starting with the nearest to the owner."""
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
    """A whole screen for choosing a place: a search field that shows `hint`, over the 20 nearest places that match.
    Where fewer match, others of the first one's kind follow them.

    `on_pick(id)` returns the handler of a place's row, as in `lambda id: Pick("start", id)`. `shortcuts`, such as chips
    for home and work, go under the field. Declare the screen with `focus=QUERY`.
    """
    query, here = view.get(QUERY, "").strip(), my_place(view.world)
    field = Row(
        Icon("circle_medium", 20, ACCENT_INK), Field(view, QUERY, hint), flex=1, pad=(6, 0), bg=PAPER, radius=10
    )
    found = find_places(view.world, query)[:20]
    if 0 < len(found) < 20:
        kin = (place for place in places(view.world) if place.category == found[0].category and place not in found)
        found += by_distance(kin, here)[: 20 - len(found)]
    rows = Lazy(found, lambda place: PlaceRow(place, here, on_pick(place.id))) if found else Empty(NO_SUCH_PLACE, "🔍")
    chips = Row(*shortcuts, gap=8, pad=(16, 6)) if shortcuts else None
    return Page(TopBar(BackButton(), field), chips, List(rows, key=f"places:{query}"), bg=WHITE)
