"""Sorting and filtering a list. What the user has chosen is kept as values of the screen that shows the list."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from phoneworld.features.base import Feature
from phoneworld.kit import Chip, ChoiceSheet, Dropdown, Tabs, toggle_choice
from phoneworld.language import Say, Words
from phoneworld.phone import App, Do, Go, Handler, Pick, Set, View
from phoneworld.ui import Widget

Item = TypeVar("Item")
SORT_BY = Say("排序", "Sort by")


class Sort(NamedTuple, Generic[Item]):
    """An order, with the lowest `key(item)` first: `Sort(TOP_RATED, lambda item: -item.rating)`.

    Without a key the items stay in their own order.
    """

    name: Words
    key: Callable[[Item], Any] | None = None

    def apply(self, items: Iterable[Item]) -> list[Item]:
        """The items in this order."""
        return sorted(items, key=self.key) if self.key else list(items)


class Filter(NamedTuple, Generic[Item]):
    """Keeps the items that pass `test(item)`. Without a test it keeps all."""

    name: Words
    test: Callable[[Item], object] | None = None

    def apply(self, items: Iterable[Item]) -> list[Item]:
        """The items that pass."""
        return list(filter(self.test, items) if self.test else items)


class Selector(Feature, Generic[Item]):
    """A choice of one `Sort` or `Filter` among `options`, kept as the screen's value `key`. The first is the default.

    Show it as `Tabs(view)`. Or name a `sheet`, which is added to the app under `title`, and show `Dropdown(view)`.
    """

    def __init__(
        self,
        app: App[Any],
        key: str,
        options: Mapping[Any, Sort[Item] | Filter[Item]],
        *,
        sheet: str = "",
        title: Words = SORT_BY,
    ) -> None:
        super().__init__(app)
        self.key, self.options, self.sheet = key, options, sheet
        self.default: Hashable = next(iter(options))
        self.names = [(value, option.name) for value, option in options.items()]

        def build(view: View, current: Hashable) -> Widget:
            return ChoiceSheet(title, key, self.names, current)

        if sheet:
            app.screen_with(name=sheet, layer=True, default=True)(build)

    def chosen(self, view: View, first: Hashable = None) -> Any:
        """The option's key. `first` is the one to start with on this screen, in place of the default."""
        return view.get(self.key, self.default if first is None else first)

    def apply(self, view: View, items: Iterable[Item], first: Hashable = None) -> list[Item]:
        """The items as the chosen option sorts or filters them."""
        return self.options[self.chosen(view, first)].apply(items)

    def Tabs(self, view: View, first: Hashable = None, spread: bool = True) -> Widget:
        """A tab for each option. Unless they are `spread` over the width, they scroll."""
        return Tabs(self.key, self.names, self.chosen(view, first), spread=spread)

    def Dropdown(self, view: View, unchosen: Words = "") -> Widget:
        """Shows the chosen option, or `unchosen` in place of the default one, and opens the sheet."""
        value = self.chosen(view)
        changed = value != self.default
        name = unchosen if unchosen and not changed else self.options[value].name
        return Dropdown(name, Go(self.screen(self.sheet), value), changed)

    def choosing(self, value: Hashable) -> list[Handler]:
        """For a solution: what to tap, in turn, to choose an option."""
        return [Go(self.screen(self.sheet)), Pick(self.key, value)] if self.sheet else [Set(self.key, value)]


class Toggles(Generic[Item]):
    """Filters that can each be turned on, and that all apply. Each is a true or false value of the screen, under its
    own key; with `key`, one value holds the keys of those that are on.
    """

    def __init__(self, options: Mapping[str, Filter[Item]], key: str = "") -> None:
        self.options, self.key = options, key

    def chosen(self, view: View) -> tuple[str, ...]:
        """The keys of those that are on."""
        if self.key:
            return view.get(self.key, tuple[str, ...]())
        return tuple(name for name in self.options if view.get(name, False))

    def apply(self, view: View, items: Iterable[Item]) -> list[Item]:
        """The items that pass every filter that is on."""
        for name in self.chosen(view):
            items = self.options[name].apply(items)
        return list(items)

    def turning(self, name: str, on: bool = True) -> Handler:
        """The handler that turns a filter on, or off."""
        return Do(toggle_choice, self.key, name) if self.key else Set(name, on)

    def Chips(self, view: View) -> list[Widget]:
        """A chip for each filter, as for `FilterBar`."""
        on = self.chosen(view)
        return [Chip(own.name, self.turning(name, name not in on), name in on) for name, own in self.options.items()]
