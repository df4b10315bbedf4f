"""An app's items, such as products or videos, as other features list, name and open them."""

from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import Any, Generic, Protocol, TypeVar

from phoneworld.describing import name_subjects, quoted
from phoneworld.features.base import Feature, Source, world_of
from phoneworld.kit import Empty, LazyGrid
from phoneworld.language import Say, Words
from phoneworld.phone import App, Go, Handler, View, World
from phoneworld.ui import Lazy, Widget

NOTHING_HERE = Empty(Say("这里还是空的", "Nothing here yet"))


class Identified(Protocol):
    @property
    def id(self) -> int: ...


Item = TypeVar("Item", bound=Identified)


class Catalogue(Feature, Generic[Item]):
    """The read-only things that an app offers. An item is any object with an `id`, such as a `NamedTuple`.

    `items(world)` returns them all, and an item's id is its place there; give `get(world, id)` if it is not, or if
    one item is cheaper to make than all. `name(item)` is what instructions and verdicts call it.

    `row(view, item)` draws one in a list, and should have `on_tap=catalogue.open(item)`. With `columns=2` the lists are
    grids, and a cell needs `flex=1`. `page` names the app's screen that shows one item and takes its id.
    """

    def __init__(
        self,
        app: App[Any],
        items: Callable[[World], Sequence[Item]],
        *,
        row: Callable[[View, Item], Widget],
        page: str = "item",
        name: Callable[[Item], Words] = attrgetter("name"),
        get: Callable[[World, int], Item] | None = None,
        columns: int = 1,
    ) -> None:
        super().__init__(app)
        self.name, self.page = name, page
        self._items, self._get, self._row, self._columns = items, get, row, columns

    def all(self, source: Source) -> Sequence[Item]:
        """Every item."""
        return self._items(world_of(source))

    def get(self, source: Source, id: int) -> Item:
        """The item with this id."""
        return self._get(world_of(source), id) if self._get else self.all(source)[id]

    def open(self, item: Item) -> Handler:
        """The handler that opens an item's page."""
        return Go(self.screen(self.page), item.id)

    def Rows(self, view: View, items: Sequence[Item], empty: Widget = NOTHING_HERE) -> Lazy | Widget:
        """The items as rows for a `List`, or `empty` if there are none."""
        if not items:
            return empty
        if self._columns > 1:
            return LazyGrid(items, lambda item: self._row(view, item), self._columns)
        return Lazy(items, lambda item: self._row(view, item))

    def name_in_verdicts(self, kind: str) -> None:
        """Says that the subjects of this kind, in tables that apps share, are ids of these items."""
        name_subjects(self.app.id, {kind: lambda world, id: quoted(self.name(self.get(world, id)))})
