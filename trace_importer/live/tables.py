"""The state of an imported app: named values, and the rows of its tables."""

from collections.abc import Mapping, Sequence
from hashlib import blake2b
from typing import NamedTuple

from phoneworld.describing import Shown, describe, quoted
from phoneworld.state import Record, State
from phoneworld.storage.forking import shared_lock
from phoneworld.trace_importer.spec import AppSpec
from phoneworld.verifiers.matching import normalised


class Value(Record, table="imported.values", harmless=True):
    """Typed, picked or carried along."""

    name: str
    text: str


class Setting(Record, table="imported.settings"):
    """It has a row only while it differs from its default, so switching on and off again changes nothing."""

    name: str
    text: str


class Item(Record, table="imported.rows"):
    of: str
    cells: tuple[tuple[str, str], ...]


def value_id(name: str) -> int:
    return int.from_bytes(blake2b(name.encode(errors="replace"), digest_size=6).digest())


class AppTables(NamedTuple):
    """The three tables that hold one imported app's state."""

    values: type[Value]
    settings: type[Setting]
    rows: type[Item]


def _described(tables: AppTables) -> AppTables:
    describe(
        tables.settings, "setting", name=Shown("", lambda _, name: quoted(name.partition(".")[2] or name)), text="value"
    )
    describe(tables.rows, "row", by="of cells", of="in", cells=Shown("", lambda _, cells: cells_in_words(dict(cells))))
    return tables


LONE_TABLES = _described(AppTables(Value, Setting, Item))
"""Those of the only imported app on its phone."""
_BY_APP: dict[str, AppTables] = {}
_DECLARING = shared_lock()


def tables_of(app_id: str) -> AppTables:
    """Those of an app that shares its phone with other imported ones. Its id is in their names."""
    with _DECLARING:
        if app_id not in _BY_APP:

            class OwnValue(Value, table=f"imported.{app_id}.values", harmless=True): ...

            class OwnSetting(Setting, table=f"imported.{app_id}.settings"): ...

            class OwnItem(Item, table=f"imported.{app_id}.rows"): ...

            _BY_APP[app_id] = _described(AppTables(OwnValue, OwnSetting, OwnItem))
        return _BY_APP[app_id]


class Store:
    """Reads and writes one imported app's values and rows in the phone's state."""

    def __init__(self, spec: AppSpec, tables: AppTables) -> None:
        self.spec, self.tables = spec, tables

    def read(self, state: State) -> dict[str, str]:
        tables = (self.tables.values, self.tables.settings)
        changed = {row.name: row.text for table in tables for row in state.tables.get(table, {}).values()}
        return self.spec.values | self.spec.settings | changed

    def write(self, state: State, values: Mapping[str, str]) -> None:
        for name, text in values.items():
            table: type[Value | Setting] = self.tables.settings if name in self.spec.settings else self.tables.values
            old = state.get(table, value_id(name))
            if text == self.spec.settings.get(name):
                state.delete(*([old] if old else []))
            elif old is None:
                state.add(table(id=value_id(name), name=name, text=text))
            elif old.text != text:
                state.update(old, text=text)

    def row(self, state: State, id: int) -> Item | None:
        return state.get(self.tables.rows, id)

    def rows_where(self, state: State, table: str, wanted: Mapping[str, str]) -> list[Item]:
        return [row for row in state.all(self.tables.rows, of=table) if agrees(dict(row.cells), wanted)]

    def fill_rows(self, state: State, given: Mapping[str, Sequence[Mapping[str, str]]]) -> None:
        """Replaces all the rows: with those `given` for a table, and otherwise with the ones that it starts with."""
        state.tables = {table: rows for table, rows in state.tables.items() if table is not self.tables.rows}
        for name, table in self.spec.tables.items():
            for cells in given.get(name, table.rows):
                state.add(self.tables.rows(of=name, cells=self.cells(name, {**self.spec.values, **cells})))

    def cells(self, table: str, values: Mapping[str, str]) -> tuple[tuple[str, str], ...]:
        return tuple((column, values.get(column, "")) for column in self.spec.tables[table].columns)

    def add_row(self, state: State, table: str, values: Mapping[str, str]) -> None:
        row = state.add(self.tables.rows(of=table, cells=self.cells(table, values)))
        if (added := self.spec.tables[table].added) and row.cells:
            self.write(state, {added: with_line(self.read(state)[added], row.cells[0][1])})
        self._count(state, table, 1)

    def delete_rows(self, state: State, rows: list[Item]) -> None:
        for row in rows:
            state.delete(row)
            self._count(state, row.of, -1)

    def _count(self, state: State, table: str, more: int) -> None:
        if (name := self.spec.tables[table].count) and (count := self.read(state)[name]).isdecimal():
            self.write(state, {name: str(max(int(count) + more, 0))})


def with_line(lines: str, line: str) -> str:
    return "\n".join(sorted([*lines.splitlines(), line]))


def plain(text: str) -> str:
    """Without differences of case, width, spacing, surrounding quotes or a full stop."""
    return normalised(text).strip("\"'“”‘’「」.。 ").replace(" ", "")


def same_search(typed: str, recorded: str) -> bool:
    """Search engines do not mind a hyphen or a plural."""
    return plain(typed).replace("-", "").removesuffix("s") == plain(recorded).replace("-", "").removesuffix("s")


def agrees(values: Mapping[str, str], wanted: Mapping[str, str]) -> bool:
    return all(
        (found := values.get(name, "")) == text or plain(found) == plain(text) != "" for name, text in wanted.items()
    )


def cells_in_words(cells: Mapping[str, str]) -> str:
    """A column's name starts with its page's, which says nothing here."""
    return ", ".join(f"{name.partition('.')[2] or name} {quoted(text).en}" for name, text in cells.items())
