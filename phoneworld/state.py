"""State is tables of frozen rows. A write copies one table, so a snapshot is a reference and a diff is quick."""

import dataclasses
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cache
from operator import attrgetter
from typing import Any, ClassVar, Literal, NamedTuple, Protocol, TypeVar, cast, dataclass_transform

from pydantic import TypeAdapter

from phoneworld.storage.origins import Origin, current_origin


@dataclass_transform(frozen_default=True, kw_only_default=True)
@dataclasses.dataclass(frozen=True, kw_only=True)
class _Keyed:
    id: int = -1
    """Given by `State.add`, unless the row has a natural key."""


class Record(_Keyed):
    """A row. Each subclass is a table: `class Order(Record, table="shop.orders")`.

    Changes to a `harmless` table, such as search history, are never side effects, and nor are changes to the
    fields in `ignore`. Rows of a `ledger` can only be added, so that what cannot be undone always shows.
    A new row of a table that is `free_to_add`, such as a free coupon, is no side effect unless the task is to add one.

    In a new row, a field that the check does not name must have its default. `defaults` gives that for a field whose
    form starts with another value than the class does, or as a function of the world and the row. Fields that are
    `derived` are filled by the app from the others, such as a total, and have no default to keep.
    """

    table: ClassVar[str]
    harmless: ClassVar[bool]
    ledger: ClassVar[bool]
    free_to_add: ClassVar[bool]
    graded_fields: ClassVar[tuple[str, ...]]
    derived: ClassVar[tuple[str, ...]]
    defaults: ClassVar[Mapping[str, Any]]
    _origin: ClassVar[Origin]

    def __init_subclass__(
        cls,
        table: str,
        harmless: bool = False,
        ledger: bool = False,
        ignore: tuple[str, ...] = (),
        free_to_add: bool = False,
        derived: tuple[str, ...] = (),
        defaults: Mapping[str, Any] | None = None,
    ) -> None:
        dataclasses.dataclass(frozen=True, kw_only=True)(cls)
        cls.table, cls.harmless, cls.ledger, cls.free_to_add = table, harmless, ledger, free_to_add
        check_fields(cls, (*ignore, *derived, *(defaults or ())))
        graded = [field for field in dataclasses.fields(cls) if field.name not in ("id", *ignore)]
        own = {field.name: field.default for field in graded if field.default is not dataclasses.MISSING}
        cls.graded_fields, cls.derived = tuple(field.name for field in graded), derived
        cls.defaults = {name: value for name, value in {**own, **(defaults or {})}.items() if name not in derived}
        cls._origin, TABLES[table] = current_origin(), cls
        _DECLARED.setdefault(table, []).append(cls)

    def default_values(self, world: object) -> dict[str, Any]:
        """What this row's fields would be if nobody had touched them."""
        return {name: value(world, self) if callable(value) else value for name, value in self.defaults.items()}


def check_fields(table: type[Record], names: Iterable[str]) -> None:
    """Raises `TypeError` if the table lacks one of these fields."""
    if unknown := [name for name in names if name not in table.__dataclass_fields__]:
        raise TypeError(f"{table.table} has no field {unknown[0]!r}")


TABLES: dict[str, type[Record]] = {}
"""The table that was last declared under each name. Two apps' files may use one name: see `table_named`."""
_DECLARED: dict[str, list[type[Record]]] = {}
R = TypeVar("R", bound=Record)
Rows = Mapping[int, Any]
Tables = Mapping[type[Record], Rows]
_EMPTY: Rows = {}


class StartingRows(Protocol):
    """Makes an episode's first rows when they are asked for, and gives the same objects from then on."""

    apps: tuple[Any, ...]
    """Those whose setups make them."""

    def rows(self, table: type[Record]) -> Rows | None: ...

    def tables(self) -> Iterable[type[Record]]: ...


class LazyTables(Mapping[type[Record], Rows]):
    """The tables that an episode has written, over starting rows that are made when they are first read.

    Going through all of it makes them all, so prefer `with_rows`, `written_tables` and `differing_tables`.
    """

    __slots__ = ("start", "written")

    def __init__(self, start: StartingRows, written: Tables | None = None) -> None:
        self.start, self.written = start, written or {}

    def get(self, table: type[Record], default: Any = None) -> Any:
        rows = self.written.get(table)
        return default if rows is None and (rows := self.start.rows(table)) is None else rows

    def __getitem__(self, table: type[Record]) -> Rows:
        rows: Rows | None = self.get(table)
        if rows is None:
            raise KeyError(table)
        return rows

    def __iter__(self) -> Iterator[type[Record]]:
        return iter(dict.fromkeys((*self.start.tables(), *self.written)))

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Mapping):
            return NotImplemented
        return all(self.get(table) == other.get(table) for table in differing_tables(self, other))

    __hash__ = None  # type: ignore[assignment]


def with_rows(tables: Tables, table: type[Record], rows: Rows) -> Tables:
    """The tables, with `rows` in place of one table's."""
    if type(tables) is LazyTables:
        return LazyTables(tables.start, {**tables.written, table: rows})
    return {**tables, table: rows}


def written_tables(tables: Tables) -> Iterable[type[Record]]:
    """Every table that may differ from the starting rows."""
    return tables.written if type(tables) is LazyTables else tables


def differing_tables(one: Tables, other: Tables) -> list[type[Record]]:
    """Those that are not the same object in both, by name: their order must not tell which was read first."""
    if type(one) is LazyTables and type(other) is LazyTables and one.start is other.start:
        candidates = {*one.written, *other.written} if one is not other else set()
    else:
        candidates = {*one, *other}
    return sorted((table for table in candidates if one.get(table) is not other.get(table)), key=_NAME)


_NAME = attrgetter("table")


class _Retired(Record, table="phone.retired_ids", harmless=True):
    """The highest id deleted from a table. Giving it out again would make a new row look like an edit."""

    of: str
    highest: int


class State:
    """The tables of one episode. Rows are frozen, so change one with `update`, which returns the new row."""

    __slots__ = ("tables",)

    def __init__(self, tables: Tables | None = None) -> None:
        self.tables: Tables = {} if tables is None else tables

    def all(self, table: type[R], /, **where: object) -> list[R]:
        """The rows whose fields have these values, oldest first."""
        rows = list(self.tables.get(table, _EMPTY).values())
        for name, value in where.items():
            rows = [row for row in rows if getattr(row, name) == value]
        return rows

    def find(self, table: type[R], /, **where: object) -> R | None:
        """The oldest row whose fields have these values, or None."""
        return next(iter(self.all(table, **where)), None)

    def get(self, table: type[R], id: int) -> R | None:
        """The row with this id, or None."""
        return self.tables.get(table, _EMPTY).get(id)

    def row(self, table: type[R], id: int = 0) -> R:
        """A row that must exist. A table of one row, such as settings, keeps it under 0."""
        row: R = self.tables[table][id]
        return row

    def add(self, row: R) -> R:
        """Stores a row and returns it, with a new id unless it has one. A deleted row's id is never given again."""
        rows = self.tables.get(type(row), _EMPTY)
        if row.id == -1:
            row = _with_id(row, max(self._retired_id(type(row)), max(rows, default=-1)) + 1)
        elif row.id in rows:
            raise ValueError(f"{row.table} already has a row {row.id}")
        self.tables = with_rows(self.tables, type(row), {**rows, row.id: row})
        return row

    def update(self, row: R, /, **fields: Any) -> R:
        """Sets these fields of the stored row that has `row`'s id, and returns the new row."""
        rows = self._changeable(row)
        row = dataclasses.replace(rows[row.id], **fields)
        self.tables = with_rows(self.tables, type(row), {**rows, row.id: row})
        return row

    def delete(self, *rows: Record) -> None:
        """Deletes the stored rows that have these rows' ids."""
        for row in rows:
            kept = {id: other for id, other in self._changeable(row).items() if id != row.id}
            self.tables = with_rows(self.tables, type(row), kept)
            if row.id > self._retired_id(type(row)):
                self.tables = with_rows(self.tables, _Retired, self._retiring(row))

    def toggle(self, row: Record) -> bool:
        """Adds a row with a natural key, or deletes it if it is there. Returns whether it is there now."""
        if self.get(type(row), row.id):
            self.delete(row)
            return False
        self.add(row)
        return True

    def replace_all(self, table: type[R], rows: Iterable[R]) -> None:
        """Makes these the table's only rows, with the ids that they have. A template may do so even to a ledger."""
        self.tables = with_rows(self.tables, table, {row.id: row for row in rows})

    def _retired_id(self, table: type[Record]) -> int:
        retired = self.find(_Retired, of=table.table) if self.tables.get(_Retired) else None
        return retired.highest if retired else -1

    def _retiring(self, row: Record) -> Rows:
        rows = self.tables.get(_Retired, _EMPTY)
        id = next((old.id for old in rows.values() if old.of == row.table), len(rows))
        return {**rows, id: _Retired(id=id, of=row.table, highest=row.id)}

    def _changeable(self, row: Record) -> Rows:
        if row.ledger:
            raise TypeError(f"{row.table} is a ledger, whose rows can only be added")
        return self.tables[type(row)]


def _with_id(row: R, id: int) -> R:
    # Five times quicker than dataclasses.replace, and a reset adds dozens of rows.
    copy = object.__new__(type(row))
    copy.__dict__.update(row.__dict__, id=id)
    return copy


class Change(NamedTuple):
    """One difference between two states: a row that was added, changed or deleted."""

    kind: Literal["added", "changed", "deleted"]
    row: Record
    """The row as it is now or, if deleted, as it was."""
    before: Record | None = None
    fields: tuple[str, ...] = ()
    """The fields that changed."""

    def __str__(self) -> str:
        row = self.row
        if self.kind == "changed":
            details = (f"{name} {getattr(self.before, name)!r} → {getattr(row, name)!r}" for name in self.fields)
        else:
            details = (f"{name}={getattr(row, name)!r}" for name in row.graded_fields)
        return f"{self.kind} {row.table}[{row.id}] {', '.join(details)}".rstrip()


def graded_values(row: Record) -> tuple[Any, ...]:
    """What a row says, apart from its id. A row with no other field says only its id."""
    return tuple([getattr(row, name) for name in row.graded_fields or ("id",)])


def diff(before: Tables, after: Tables, harmless: bool = False) -> list[Change]:
    """The changes that matter, and with `harmless` those of harmless tables too."""
    return [
        change
        for table in differing_tables(before, after)
        if (harmless or not table.harmless) and table is not _Retired
        for change in _table_diff(table, before.get(table, _EMPTY), after.get(table, _EMPTY))
    ]


def _table_diff(table: type[Record], before: Rows, after: Rows) -> Iterator[Change]:
    deleted = [row for id, row in before.items() if id not in after]
    for id, row in after.items():
        if (old := before.get(id)) is None:
            # Deleting a row and adding it back as it was changes nothing.
            twin = next((gone for gone in deleted if graded_values(gone) == graded_values(row)), None)
            if twin is None:
                yield Change("added", row)
            else:
                deleted.remove(twin)
        elif old is not row and (fields := [n for n in table.graded_fields if getattr(old, n) != getattr(row, n)]):
            yield Change("changed", row, old, tuple(fields))
    yield from (Change("deleted", row) for row in deleted)


@cache
def _adapter(table: Any) -> TypeAdapter[list[Any]]:
    return TypeAdapter(list[table])


def dump_tables(tables: Tables) -> dict[str, Any]:
    return {t.table: _adapter(cast(Any, t)).dump_python(list(rows.values()), mode="json") for t, rows in tables.items()}


def load_tables(data: Mapping[str, Any], packages: Collection[str] = ()) -> Tables:
    tables = ((table_named(name, packages), rows) for name, rows in data.items())
    return {table: {row.id: row for row in _adapter(cast(Any, table)).validate_python(rows)} for table, rows in tables}


def table_named(name: str, packages: Collection[str] = ()) -> type[Record]:
    """Of several tables with this name: the one that a user's package among `packages` declared, or else ours."""

    def rank(table: type[Record]) -> int:
        package = table._origin.package
        return 1 if package == "phoneworld" else 2 if package in packages else 0

    return max(reversed(_DECLARED[name]), key=rank)


def repeated_tables() -> dict[str, list[Origin]]:
    """Each name that several tables of this process have, with where they were declared."""
    return {name: [table._origin for table in tables] for name, tables in list(_DECLARED.items()) if len(tables) > 1}
