"""Searching a catalogue: the search page with history and suggestions, and the page of results."""

from collections.abc import Callable, Iterable, Sequence
from typing import Generic

from phoneworld.features.base import Feature, Source, world_of
from phoneworld.features.catalogue import Catalogue, Item
from phoneworld.features.refining import Selector, Toggles
from phoneworld.kit import QUERY, SEARCH, BackButton, Empty, FilterBar, Page, SearchPage, SearchPill, TopBar
from phoneworld.kit.colors import GREY, INK, PAPER
from phoneworld.language import Say, Words, matches
from phoneworld.phone import Go, Handler, Screen, Swap, View, World
from phoneworld.ui import List, Widget

NO_RESULTS = Say("没有找到相关结果", "Nothing found")
SUGGESTIONS = 8


class ItemSearch(Feature, Generic[Item]):
    """Adds the screens `search(initial)` and `results(query)` to the catalogue's app.

    An item is found when each word of the query is in one of the texts `by(item)`, by default its name;
    `find(world, query)` replaces that. The search page shows `hint` in its field, `ideas(view)` as chips and
    `below(view)` under them. While typing, it offers `suggest(view, typed)`, by default the first results' names.
    The results page has the `sorting` and `filters`, shows `empty` when nothing is found, and has the colour `bg`.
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
    ) -> None:
        super().__init__(items.app)
        self.items, self.hint, self.sorting, self.filters, self.empty = items, hint, sorting, filters, empty
        self._by, self._find, self._bg = by or (lambda item: (items.name(item),)), find, bg
        self._ideas, self._below, self._suggest = ideas or self._some_names, below, suggest or self._first_names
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
        found = self.find(view, query)
        found = self.filters.apply(view, found) if self.filters else found
        return self.sorting.apply(view, found) if self.sorting else found

    def Pill(self, bg: str = PAPER) -> Widget:
        """Looks like a search field, and opens the search page. Put it in the `TopBar` of the home screen."""
        return SearchPill(self.hint, self.open(), bg=bg, ink=GREY)

    def QueryBar(self, query: str) -> Widget:
        """The top bar of a page of results. A tap on the query goes back to edit it."""
        return TopBar(BackButton(), SearchPill(query, Swap(self.page, query), bg=PAPER, ink=INK))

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
        rows = self.items.Rows(view, self.shown(view, query), Empty(self.empty, "🔍"))
        # A list keeps its position by its key, and a new order should start at the top.
        chosen = [own.chosen(view) for own in (sorting, filters) if own]
        listing = List(rows, key=repr(chosen)) if chosen else List(rows)
        return Page(self.QueryBar(query), tabs, bar, listing, bg=self._bg)
