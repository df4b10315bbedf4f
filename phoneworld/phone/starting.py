"""An episode's starting rows. A setup that says which tables it fills runs only when one of them is first read."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import copy
from functools import partial
from inspect import ismethod
from typing import Any, TypeVar, cast
from weakref import ref

from phoneworld.phone.app import App
from phoneworld.phone.world import World
from phoneworld.state import LazyTables, Record, Rows, State, Tables, written_tables

Setup = Callable[[World], None]
Function = TypeVar("Function", bound=Callable[..., None])


def fills(*tables: type[Record] | str) -> Callable[[Function], Function]:
    """A decorator for a setup or backlog that changes nothing but these tables, so that it can wait until one is read.

    Put it under `@app.setup`. An app's id stands for all the tables whose names start with it and a dot:
    `@fills("shop", Payment)`. The rows are the same as if it had run at the reset, whatever the order of reading.
    """

    def declare(function: Function) -> Function:
        own: Any = partial(function) if ismethod(function) else function  # a bound method takes no attribute
        own.filled_tables = frozenset(tables)
        return cast(Function, own)

    return declare


class Setups:
    """The setups of a phone's apps and then their backlogs, in the order that decides the rows."""

    def __init__(self, apps: Iterable[App[Any]]) -> None:
        self.apps = tuple(apps)
        setups = [setup for app in self.apps for setup in app.setups]
        backlogs = dict.fromkeys(backlog for app in self.apps for backlog in app.backlogs)
        self.functions: list[Setup] = [*setups, *backlogs]
        self._filled = [getattr(function, "filled_tables", None) for function in self.functions]
        self.undeclared = [place for place, filled in enumerate(self._filled) if filled is None]
        self._writers: dict[type[Record], list[int]] = {}

    def writers(self, table: type[Record]) -> Sequence[int]:
        """The places of the functions that may write the table, from the last to the first."""
        if table not in self._writers:
            names = {table, table.table.partition(".")[0]}
            places = [place for place, filled in enumerate(self._filled) if filled is None or names & filled]
            self._writers[table] = places[::-1]
        return self._writers[table]

    def run_all(self, world: World) -> None:
        for function in self.functions:
            function(world)

    def begin(self, world: World) -> None:
        """Runs those that cannot wait, and leaves the world with tables that run the others."""
        if len(self.undeclared) == len(self.functions):
            self.run_all(world)
            return
        start = _Start(self, world)
        for place in self.undeclared:
            start.run(place, world)
        world.state.tables = LazyTables(Before(start, len(self.functions)))


class _Start:
    """What each function wrote. Snapshots share it, so it keeps neither the live world nor its content alive."""

    def __init__(self, setups: Setups, world: World) -> None:
        self.setups, self._live, self._blank = setups, ref(world), copy(world)
        self._blank.contents, self._blank.state = {}, State()
        self._written: dict[int, Tables] = {}

    def written_by(self, place: int) -> Tables:
        if place not in self._written:
            world, live = copy(self._blank), self._live()
            world.contents, world.state = live.contents if live else {}, State()
            self.run(place, world)
        return self._written[place]

    def run(self, place: int, world: World) -> None:
        function, before = self.setups.functions[place], LazyTables(Before(self, place))
        world.state.tables = before
        function(world)
        after = world.state.tables
        written = {table: after[table] for table in written_tables(after) if after[table] is not before.get(table)}
        if stray := next((table for table in written if place not in self.setups.writers(table)), None):
            raise TypeError(f"the setup {function!r} wrote to {stray.table}, which its @fills does not name")
        # Two threads may both get here. Diffs go by identity, so both must use one result.
        self._written.setdefault(place, written)


class Before:
    """The tables as they stand before the function at `place` runs."""

    def __init__(self, start: _Start, place: int) -> None:
        self._start, self._place = start, place
        self.apps = start.setups.apps
        self._known: dict[type[Record], Rows | None] = {}

    def rows(self, table: type[Record]) -> Rows | None:
        if table not in self._known:
            start = self._start
            versions = (start.written_by(place) for place in start.setups.writers(table) if place < self._place)
            self._known[table] = next((written[table] for written in versions if table in written), None)
        return self._known[table]

    def tables(self) -> Iterator[type[Record]]:
        return (table for place in range(self._place) for table in self._start.written_by(place))
