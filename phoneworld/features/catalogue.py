"""An app's items, such as products or videos, as other features list, name and open them."""

from collections.abc import Callable, Sequence
from functools import partial
from operator import attrgetter
from typing import Any, Generic, Protocol, TypeVar

from phoneworld.describing import name_subjects, quoted
from phoneworld.features.base import Feature, Source, world_of
from phoneworld.kit import Empty, LazyGrid, among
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

    `promotions` holds functions of a view that each draw a row, such as a `PromoBanner`, for long lists and results.
    Adverts and recommendations show only items that are `promotable`. `floating` is the icon, label and screen's name
    of a button over the results. A `Store` sets all three, and so may you.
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
        self._items, self._get, self.row, self.columns = items, get, row, columns
        self.promotions: list[Callable[[View], Widget]] = []
        self.promotable: Callable[[Item], bool] = lambda item: True
        self.floating: tuple[str, Words, str] | None = None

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
        """The items as rows for a `List`, or `empty` if there are none. A long list has the promotions in it."""
        if not items:
            return empty
        return self.promoting(view, self.plain_rows(items, partial(self.row, view)))

    def plain_rows(self, items: Sequence[Item], row: Callable[[Item], Widget]) -> Lazy:
        """Only the items, each drawn by `row`, in the catalogue's columns."""
        return LazyGrid(items, row, self.columns) if self.columns > 1 else Lazy(items, row)

    def promoting(self, view: View, rows: Lazy) -> Lazy:
        """Rows of your own, such as a feed's, with the promotions among them."""
        return among(rows, [partial(own, view) for own in self.promotions * 4], 5, 9) if self.promotions else rows

    def name_in_verdicts(self, kind: str) -> None:
        """Says that the subjects of this kind, in tables that apps share, are ids of these items."""
        name_subjects(self.app.id, {kind: lambda world, id: quoted(self.name(self.get(world, id)))})
