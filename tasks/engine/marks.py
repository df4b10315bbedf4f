"""How the tables differ from a task's start, in a form that two runs of the task can be compared by."""

from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from typing import Any, NamedTuple

from phoneworld.phone.records import Notification
from phoneworld.state import Record, Rows, Tables, diff, differing_tables

NEXT_IDS = 16
"""A new id this near above a table's highest is taken for a serial number, and any other for a natural key."""


class Mark(NamedTuple):
    """A row that was added or deleted, or one field that was changed."""

    table: type[Record]
    kind: str
    subject: tuple[Any, ...]
    """The id of a row that was there at the start, and then any field of it."""
    value: str
    repeat: int = 0
    """Equal marks are numbered, so that a second payment differs from the first."""


class Marks(NamedTuple):
    saved: frozenset[Mark]
    """Those that a verdict counts."""
    harmless: frozenset[Mark]
    """Those of harmless tables and ignored fields, such as a history or a tick, without logs and notifications."""


class Marker:
    """Gives the marks of any tables. It compares each version of a table once."""

    def __init__(self, baseline: Tables) -> None:
        self._baseline = baseline
        # The rows are kept too, so that no other version can get their id.
        self._known: dict[int, tuple[Rows, Marks]] = {}

    def marks(self, tables: Tables) -> Marks:
        saved, harmless = frozenset[Mark](), frozenset[Mark]()
        for table in differing_tables(self._baseline, tables):
            if (rows := tables.get(table)) is None or table is Notification or (table.harmless and table.ledger):
                continue
            if id(rows) not in self._known:
                before = self._baseline.get(table, {})
                graded, ignored = _numbered(_graded(table, before, rows)), _numbered(_ignored(table, before, rows))
                own = Marks(frozenset(), graded | ignored) if table.harmless else Marks(graded, ignored)
                self._known[id(rows)] = rows, own
            own = self._known[id(rows)][1]
            saved, harmless = saved | own.saved, harmless | own.harmless
        return Marks(saved, harmless)


def kinds_of(marks: frozenset[Mark]) -> Counter[tuple[Any, ...]]:
    """What was done to which table, whatever the values."""
    return Counter(mark[:3] for mark in marks)


def _numbered(marks: Iterator[Mark]) -> frozenset[Mark]:
    return frozenset(mark._replace(repeat=n) for mark, count in Counter(marks).items() for n in range(count))


def _graded(table: type[Record], before: Rows, after: Rows) -> Iterator[Mark]:
    for kind, row, _, fields in diff({table: before}, {table: after}, harmless=True):
        values = {name: getattr(row, name) for name in fields or row.graded_fields or ("id",)}
        if table.harmless:  # a visit is the same visit a minute later
            values = {name: value for name, value in values.items() if not isinstance(value, datetime)}
        if kind == "changed":
            yield from (Mark(table, kind, (row.id, name), repr(value)) for name, value in values.items())
        elif kind == "deleted":
            yield Mark(table, kind, (row.id,), "")
        else:
            is_serial = 0 < row.id - max(before, default=-1) <= NEXT_IDS
            yield Mark(table, kind, (), repr(values if is_serial else values | {"id": row.id}))


def _ignored(table: type[Record], before: Rows, after: Rows) -> Iterator[Mark]:
    for id, row in after.items():
        if (old := before.get(id)) is not None and old is not row:
            for name, value in vars(row).items():
                if name not in table.graded_fields and value != getattr(old, name) and not isinstance(value, datetime):
                    yield Mark(table, "changed", (id, name), repr(value))
