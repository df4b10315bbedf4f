"""What a task is about, and ways to draw that together with its decoys."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from random import Random
from typing import Any, Generic, TypeVar

from phoneworld.features import Catalogue, ItemSearch, Toggles
from phoneworld.features.base import R
from phoneworld.features.catalogue import Item
from phoneworld.kit import QUERY
from phoneworld.language import Say, Words, join, translate
from phoneworld.phone import World
from phoneworld.tasks import Move, Tap, Task, Type, only_best, wording
from phoneworld.verifiers import Allow, Check

Thing = TypeVar("Thing")
Wording = tuple[str, str] | str
"""An instruction in Chinese and in English, or in the app's one language, with `{names}` to fill in."""


class Target(Generic[Thing]):
    """The item or row that a task is about, with the `route` of moves from the app's first screen to where it shows.

    Each keyword in `words` fills that name in the wordings; by custom `it` names the target. `decoys` are look-alikes
    that a family puts beside it, and `rivals` the things that it was compared with. `prefix` goes before the wording,
    or one of a list of them does. `milestones` and `may_change` pass to the task.
    """

    def __init__(
        self,
        world: World,
        rng: Random,
        item: Thing,
        route: Iterable[Move] = (),
        *,
        decoys: Sequence[Thing] = (),
        rivals: Sequence[Thing] = (),
        prefix: Words | list[Say] = "",
        milestones: Sequence[Check] = (),
        may_change: Sequence[Allow] = (),
        **words: object,
    ) -> None:
        self.world, self.rng, self.item, self.route, self.words = world, rng, item, list(route), words
        self.decoys, self.rivals = decoys, rivals
        self.prefix = world.random("prefix").choice(prefix) if isinstance(prefix, list) else prefix
        self.milestones, self.may_change = milestones, may_change

    @property
    def key(self) -> Any:
        """The item's id, or the item itself if it is only a number or a text."""
        return key_of(self.item)

    def then(self, *moves: Move, **words: object) -> "Target[Thing]":
        """Adds moves to the end of the route, and more words for the wordings. Returns the target."""
        self.route += moves
        self.words |= words
        return self

    def task(self, wordings: Sequence[Wording], verifier: Check, *moves: Move, **words: object) -> Task:
        """A task in one of the wordings, whose solution is the route and then `moves`. Families end with this."""
        try:
            instruction = wording(self.rng, *wordings, **{**words, **self.words})
        except KeyError as error:
            known = ", ".join(sorted({*words, *self.words})) or "none"
            raise ValueError(f"a wording has {{{error.args[0]}}}, but the names to fill in are: {known}") from None
        return Task(
            instruction=join(self.prefix, instruction, by=""),
            verifier=verifier,
            solution=[*self.route, *moves],
            milestones=self.milestones,
            may_change=self.may_change,
        )


def must_say(wordings: Sequence[Wording], **needed: object) -> None:
    """The audit cannot tell that an instruction leaves out something that the verifier checks."""
    for text in (text for pair in wordings for text in ([pair] if isinstance(pair, str) else pair)):
        if missing := [name for name, is_needed in needed.items() if is_needed and f"{{{name}}}" not in text]:
            raise ValueError(f"the wording {text!r} needs {{{missing[0]}}}, since the verifier checks it")


def key_of(thing: object) -> Any:
    return getattr(thing, "id", thing)


def search_for(search: ItemSearch[Any], words: Words, free: bool = False) -> list[Move]:
    """The moves from a screen with the search's pill to the results for `words`. `free` is as for the first `Tap`."""
    return [Tap(search.page, free=free), Type(QUERY, words, submit=True)]


def _look_alike(items: Catalogue[Item], item: Item, among: Iterable[Item]) -> Item | None:
    """The other item of `among` whose name is most like this one's."""
    likeness = SequenceMatcher(b=translate(items.name(item), "en"), autojunk=False)

    def score(other: Item) -> float:
        likeness.set_seq1(translate(items.name(other), "en"))
        return likeness.quick_ratio()

    return max((other for other in among if other.id != item.id), key=score, default=None)


def draw_item(
    world: World, rng: Random, items: Catalogue[Item], where: Callable[[Item], object] | None = None
) -> tuple[Item, list[Item]]:
    """An item that passes `where` and has a name of its own, and a list with its look-alike among those."""
    everything = items.all(world)
    names = [world.tr(items.name(item)) for item in everything]
    uses = Counter(names)
    fits = [
        item for item, name in zip(everything, names, strict=True) if uses[name] == 1 and (not where or where(item))
    ]
    if not fits:
        raise ValueError(f"no item of {items.app.id} both fits the task and has a name that no other item has")
    item = rng.choice(fits)
    twin = _look_alike(items, item, fits)
    return item, [twin] if twin else []


def named_item(
    world: World, rng: Random, search: ItemSearch[Item], where: Callable[[Item], object] | None = None
) -> Target[Item]:
    """Draws an item that passes `where`. The route searches for its name and opens its page.

    `{it}` is its name. Its decoy is the item with the most similar name.
    """
    items = search.items
    item, decoys = draw_item(world, rng, items, where)
    route = [*search_for(search, items.name(item)), Tap(items.open(item))]
    return Target(world, rng, item, route, decoys=decoys, it=items.name(item))


def listed_item(
    world: World,
    rng: Random,
    items: Catalogue[Item],
    route: Iterable[Move],
    where: Callable[[Item], object] | None = None,
) -> Target[Item]:
    """Like `named_item`, for a catalogue without a search. `route` leads to a list of its items."""
    item, decoys = draw_item(world, rng, items, where)
    return Target(world, rng, item, [*route, Tap(items.open(item))], decoys=decoys, it=items.name(item))


def best_item(
    world: World,
    rng: Random,
    search: ItemSearch[Item],
    queries: Sequence[Words],
    sort: Hashable,
    filters: Sequence[str] = (),
    where: Callable[[Item], object] | None = None,
) -> Target[Item]:
    """Draws one of the `queries`, and takes the result that comes first under the search's option `sort`, with the
    `filters` on. The route searches, filters, sorts and opens its page.

    A query is passed over if its best result ties, has no rival, or fails `where`, and one is preferred for which
    ignoring the filters gives a wrong result. `{query}` is the query.
    """
    sorting, toggles = search.sorting, search.filters or Toggles[Item]({})
    key = getattr(sorting.options.get(sort), "key", None) if sorting else None
    if sorting is None or key is None or not set(filters) <= set(toggles.options):
        raise ValueError(f"the search of {search.app.id} needs a Sort with a key under {sort!r}, and filters {filters}")
    drawn = None
    for query in rng.sample(list(queries), len(queries)):
        found = unfiltered = search.find(world, world.tr(query))
        for name in filters:
            found = toggles.options[name].apply(found)
        if (best := only_best(found, key)) and (not where or where(best)):
            if not filters or min(unfiltered, key=key).id != best.id:
                drawn = query, best, found
                break
            # The filters make no difference to this query, so it serves only if no other does.
            drawn = drawn or (query, best, found)
    if drawn is None:
        raise ValueError(f"no query has a single best result by {sort!r}: give more queries, or make the values differ")
    query, best, found = drawn
    taps = [*map(toggles.turning, filters), *sorting.choosing(sort)]
    route = [*search_for(search, query), *map(Tap, taps), Tap(search.items.open(best))]
    return Target(world, rng, best, route, rivals=found, query=query)


def named_row(
    world: World, rng: Random, table: type[R], route: Callable[[R], Iterable[Move]] | None = None, name: str = "name"
) -> Target[R]:
    """Draws a row of `table` by its text field `name`, which is `{it}`. `route(row)` gives the moves to where it shows.

    It also plants a decoy: a copy of the row whose name ends with "(old)".
    """
    rows = world.state.all(table)
    uses = Counter(getattr(own, name) for own in rows)
    row = rng.choice([own for own in rows if uses[getattr(own, name)] == 1])
    copy: dict[str, Any] = {"id": -1, name: getattr(row, name) + world.tr(Say("（旧）", " (old)"))}
    decoy = world.state.add(replace(row, **copy))
    return Target(world, rng, row, route(row) if route else (), decoys=[decoy], it=getattr(row, name))
