"""Searching a catalogue: the search page with history and suggestions, and the page of results."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, Generic

from phoneworld.features.base import Feature, Source, world_of
from phoneworld.features.catalogue import Catalogue, Item
from phoneworld.features.editions import Editions
from phoneworld.features.ranking import MANY, Ranking, most_alike, rank
from phoneworld.features.refining import Selector, Toggles
from phoneworld.kit import (
    QUERY,
    SEARCH,
    AlsoSearched,
    BackButton,
    Empty,
    EndOfResults,
    FilterBar,
    Floating,
    Page,
    PromoBanner,
    SearchPage,
    SearchPill,
    Shelf,
    Sponsored,
    TopBar,
    among,
)
from phoneworld.kit.colors import GREY, INK, PAPER
from phoneworld.language import Say, Words, matches
from phoneworld.phone import Context, Do, Go, Handler, Screen, Swap, View, World
from phoneworld.ui import Lazy, List, Spacer, Widget

NO_RESULTS = Say("没有找到相关结果", "Nothing found")
SUGGESTIONS = 8
RESULTS_END = Say("没有更多结果了，以下为相关推荐", "End of results. You may also like")
RANKED = "ranked"
"""In an app's `revisions`, it says that its results have loose matches."""
SHELVED = 4
REMEMBERED = 16


class ItemSearch(Feature, Generic[Item]):
    """Adds the screens `search(initial)` and `results(query)` to the catalogue's app.

    An item is found when each word of the query is in one of the texts `by(item)`, by default its name;
    `find(world, query)` replaces that. The search page shows `hint` in its field, `ideas(view)` as chips and
    `below(view)` under them. While typing, it offers `suggest(view, typed)`, by default the first results' names.
    The results page has the `sorting` and `filters`, shows `empty` when nothing is found, and has the colour `bg`.

    The results are untidy, as a real app's are: see `Rows`. Its adverts and loose matches are the items of
    `related(world, found)` whose names are most like what was found; by default any item may be one. If
    `find` has an order that the page names, such as by distance, `order(world, items)` puts loose matches into it.

    An app's second search, for another tab of its own `results`, is declared with `screens=False`.
    """

    def __init__(
        self,
        items: Catalogue[Item],
        *,
        hint: Words = SEARCH,
        by: Callable[[Item], Iterable[Words]] | None = None,
        find: Callable[[World, str], Sequence[Item]] | None = None,
        ideas: Callable[[View], Iterable[Words]] | None = None,
        below: Callable[[View], Iterable[Widget]] | None = None,
        suggest: Callable[[View, str], Sequence[Words]] | None = None,
        sorting: Selector[Item] | None = None,
        filters: Toggles[Item] | None = None,
        empty: Words = NO_RESULTS,
        bg: str = PAPER,
        related: Callable[[World, Sequence[Item]], Iterable[Item]] | None = None,
        order: Callable[[World, Sequence[Item]], Sequence[Item]] | None = None,
        screens: bool = True,
    ) -> None:
        super().__init__(items.app)
        self.app.revisions.add(RANKED)
        self._related, self._order = related or (lambda world, found: items.all(world)), order
        self.items, self.hint, self.sorting, self.filters, self.empty = items, hint, sorting, filters, empty
        self._by, self._find, self._bg = by or (lambda item: (items.name(item),)), find, bg
        self._ideas, self._below, self._suggest = ideas or self._some_names, below, suggest or self._first_names
        if screens:
            self.app.screen_with(name="search", focus=QUERY, default=True)(self._search_page)
            self.app.screen_with(name="results", default=True)(self._results_page)

    @property
    def page(self) -> Screen[...]:
        """The search screen. Its argument is the text to start with."""
        return self.screen("search")

    @property
    def results(self) -> Screen[...]:
        """The screen of results. Its argument is the query."""
        return self.screen("results")

    def open(self) -> Handler:
        """The handler that opens an empty search page."""
        return Go(self.page, "")

    def find(self, source: Source, query: str) -> Sequence[Item]:
        """What a query finds, before any sorting and filters."""
        if self._find:
            return self._find(world_of(source), query)
        return [item for item in self.items.all(source) if matches(query, *self._by(item))]

    def shown(self, view: View, query: str) -> Sequence[Item]:
        """What a query finds, with the sorting and filters that are chosen on the screen."""
        return self._refined(view, self.find(view, query))

    def _refined(self, view: View, found: Sequence[Item]) -> Sequence[Item]:
        found = self.filters.apply(view, found) if self.filters else found
        return self.sorting.apply(view, found) if self.sorting else found

    def ranking(self, view: View, query: str, shown: Sequence[Item] | None = None) -> Ranking[Item]:
        """The page of results for a query: its `sponsored`, `listed` and `related` items.

        Give `shown` if your screen has sorted or filtered what was found by controls of its own.
        """
        world, (found, named, alike) = view.world, self._look_up(view.world, query)
        sorting, filters = self.sorting, self.filters
        refined = shown is not None or bool(filters and filters.chosen(view))
        refined |= bool(sorting and (sorting.chosen(view) != sorting.default or sorting.options[sorting.default][1]))
        if shown is None:
            editions = (
                everything.of(named.id) if named and isinstance(everything := self.items.all(world), Editions) else []
            )
            shown = self._refined(view, [*found, *editions])
        by_name = all(matches(query, self.items.name(item)) for item in found[:MANY])
        ranking = rank(
            world.random(f"{self.app.id} ranking:{query}"), shown, alike, by_name, refined, self.items.columns
        )
        return ranking._replace(listed=self._order(world, ranking.listed)) if self._order and not refined else ranking

    def Rows(
        self,
        view: View,
        query: str,
        shown: Sequence[Item] | None = None,
        *,
        row: Callable[[Item], Widget] | None = None,
        empty: Widget | None = None,
    ) -> list[Lazy | Widget]:
        """The parts of the `List` on a page of results, for a `results` screen of your own. End it with `Float`.

        Sponsored rows and a promotion come first. Other searches and a shelf of cards lie before and among the results,
        and related items after them. `shown` is as for `ranking`, `row` replaces the catalogue's, and `empty` says that
        nothing was found.
        """
        items, (sponsored, listed, related) = self.items, self.ranking(view, query, shown)
        draw, across = row or partial(items.row, view), items.columns
        after = [EndOfResults(RESULTS_END), items.plain_rows(related, draw)] if related else []
        if not listed:
            return [empty or Empty(self.empty, "🔍"), *after, Spacer(80)]
        paid = items.plain_rows(sponsored, draw)

        def advert(at: int) -> Widget:
            return Sponsored(paid.row(paid.items[at]), min(across, len(sponsored) - at * across), across)

        def others() -> Widget:
            return AlsoSearched((name, Go(self.results, view.tr(name))) for name in map(items.name, related[:3]))

        def shelf() -> Widget:
            cards = (items.row(view, item) for item in related[-SHELVED:])
            return Shelf("shelf", Say("猜你喜欢", "Picked for you"), cards, 140 if across > 1 else 300)

        promotions = [partial(own, view) for own in items.promotions]
        if related and not promotions:
            promotions = [partial(self._Trending, view.tr(items.name(related[-1])))]
        rng = view.world.random(f"{self.app.id} extras:{query}")
        first, second = rng.sample([[others], [shelf]], 2) if related else ([], [])
        top = promotions[:1] + first
        return [
            Lazy(range(len(paid.items)), advert),
            Lazy(top, lambda extra: extra()),
            among(items.plain_rows(listed, draw), [*second, *promotions[1:], *promotions], rng.randint(1, 3), 5),
            *after,
            Spacer(80),
        ]

    def Float(self, view: View, page: Widget, key: str = "list", above: float = 28) -> Widget:
        """The page under a floating button: the catalogue's `floating` one, or else one back to the top of the list
        with this `key`, once that has been scrolled. `above` is as for `Floating`.
        """
        if self.items.floating:
            icon, label, screen = self.items.floating
            return Floating(page, icon, label, Go(self.screen(screen)), above)
        if not view.scrolled(key)[0]:
            return page
        return Floating(page, "arrow_collapse_up", Say("回到顶部", "Back to top"), Do(Context.scroll, key), above)

    def Pill(self, bg: str = PAPER) -> Widget:
        """Looks like a search field, and opens the search page. Put it in the `TopBar` of the home screen."""
        return SearchPill(self.hint, self.open(), bg=bg, ink=GREY)

    def QueryBar(self, query: str) -> Widget:
        """The top bar of a page of results. A tap on the query goes back to edit it."""
        return TopBar(BackButton(), SearchPill(query, Swap(self.page, query), bg=PAPER, ink=INK))

    def _Trending(self, words: str) -> Widget:
        return PromoBanner("🔥", Say("今日热搜", "Trending today"), words, Go(self.results, words))

    def _look_up(self, world: World, query: str) -> tuple[Sequence[Item], Item | None, Sequence[Item]]:
        """What is found, the item whose whole name the query is, and the items that are most like those found."""
        found, items, words = self.find(world, query), self.items, query.casefold().split()
        named = next((it for it in found[:MANY] if world.tr(items.name(it)).casefold().split() == words), None)
        # Each step of a scroll needs them again.
        known: dict[Any, list[Item]] = world.contents.setdefault(f"{self.app.id} {items.page} look-alikes", {})
        if (key := (query, ids := frozenset(it.id for it in found))) not in known:
            if len(known) >= REMEMBERED:
                known.clear()
            pool = (it for it in self._related(world, found) if it.id not in ids and items.promotable(it))
            texts = (query, *(world.tr(items.name(it)) for it in found[:1]))
            rng = world.random(f"{self.app.id} look-alikes:{query}")
            known[key] = most_alike(texts, pool, lambda it: world.tr(items.name(it)), rng)
        return found, named, known[key]

    def _some_names(self, view: View) -> list[Words]:
        return [self.items.name(item) for item in self.items.all(view)[:6]]

    def _first_names(self, view: View, typed: str) -> list[Words]:
        return [self.items.name(item) for item in self.find(view, typed)[:SUGGESTIONS]]

    def _search_page(self, view: View, initial: str) -> Widget:
        below = self._below(view) if self._below and not view.get(QUERY, initial).strip() else ()
        ideas = list(self._ideas(view))
        return SearchPage(view, self.results, self.hint, ideas, lambda typed: self._suggest(view, typed), *below)

    def _results_page(self, view: View, query: str) -> Widget:
        sorting, filters = self.sorting, self.filters
        tabs = sorting.Tabs(view) if sorting and not sorting.sheet else None
        dropdowns = [sorting.Dropdown(view)] if sorting and sorting.sheet else []
        bar = FilterBar(dropdowns, filters.Chips(view) if filters else ()) if dropdowns or filters else None
        # A list keeps its position by its key, and a new order should start at the top.
        chosen = [own.chosen(view) for own in (sorting, filters) if own]
        key = repr(chosen) if chosen else "list"
        listing = List(*self.Rows(view, query), key=key)
        return self.Float(view, Page(self.QueryBar(query), tabs, bar, listing, bg=self._bg), key)
