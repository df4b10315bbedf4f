"""Rows and changes in words, for verdicts: "time 07:30" in place of `minute=450`.

A table needs no declaration if its fields are texts, flags, counts and dates. `describe` says what the others mean.
Labels are in English. Names and choices are in the episode's locale, as its screens show them.
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field
from datetime import date, datetime
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from phoneworld.formats import WEEKDAYS, clock, date_and_time, short_date, two_decimals
from phoneworld.language import Say, Words, join, translate
from phoneworld.state import Change, Record, State, check_fields, with_rows

if TYPE_CHECKING:
    from phoneworld.phone.world import World

Lookup = Callable[..., Any]
MAX_QUOTED = 200
_NOTHING = (None, "", (), -1)


@dataclass(frozen=True)
class Shown:
    """How one field of a row reads in a verdict, for `describe`: `Shown("at", time_of_day)` gives "at 07:30".

    `label` goes before the value, or around it where it holds "{}". With an empty label the value stands alone.

    `words` says what the value means: a mapping or list to look it up in, the `Record` table whose id it is, or a
    function `(world, value)`. What is found may be text, a row, or anything with a `name` or a `title`. `beside` names
    other fields whose values the function takes as further arguments; each is None where it is not known.

    `special` maps values that have a meaning of their own, such as `{-1: "never"}`. Otherwise None, "", () and -1 read
    "none".
    """

    label: Words
    words: Lookup | Mapping[Any, Any] | Sequence[Any] | type[Record] | None = None
    beside: tuple[str, ...] = ()
    special: Mapping[Any, Words] = field(default_factory=dict)


class Described:
    """A stand-in for a value, such as a test of it, that has its own words."""

    description: Words


HIDDEN = Shown("")
"""Leaves a field out of verdicts' words, though it is still graded: `describe(Contact, "contact", avatar=HIDDEN)`."""


class _Table(NamedTuple):
    noun: str
    by: tuple[str, ...]
    fields: Mapping[str, Shown]


_TABLES: dict[type[Record], _Table] = {}
_SUBJECTS: dict[tuple[str, str], Lookup] = {}


def describe(table: type[Record], noun: str, /, by: str | None = None, **fields: Shown | str) -> None:
    """Declares how a table's rows read in a verdict. Call it once, after the table's class.

    `noun` names one row, in English. `by` lists the fields, with spaces between, that tell it from the others; left
    out, that is the id if it is described, or else the first field. Each keyword gives a field's label, or its `Shown`.

        describe(Alarm, "alarm", by="minute", minute=Shown("time", time_of_day), on="switched on")
    """
    telling = tuple(by.split()) if by is not None else ("id",) if "id" in fields else table.graded_fields[:1]
    check_fields(table, (*telling, *fields))
    shown = {name: Shown(how) if isinstance(how, str) else how for name, how in fields.items()}
    _TABLES[table] = _Table(noun, telling, shown)


def name_subjects(app_id: str, lookups: Mapping[str, Lookup]) -> None:
    """Declares what an app's rows in shared tables, such as likes and follows, refer to, so that verdicts name it.

    `lookups` maps each kind of row to a function `(world, id)` that returns the subject's name:

        name_subjects(app.id, {"like": lambda world, id: app.content(world).videos[id].title})
    """
    _SUBJECTS.update({(app_id, kind): lookup for kind, lookup in lookups.items()})


def subject(world: "World", value: int | str, app_id: str | None, kind: str | None) -> Any:
    """Finds what `name_subjects` has declared."""
    lookup = _SUBJECTS.get((app_id or "", kind or ""))
    return lookup(world, int(value)) if lookup else ""


def yuan(_: "World", cents: int) -> str:
    """For `Shown`: a field of cents, so that 3850 reads "¥38.50"."""
    return f"{'-' * (cents < 0)}¥{two_decimals(cents)}"


def time_of_day(_: "World", minute: int) -> str:
    """For `Shown`: a field of minutes after midnight, so that 450 reads "07:30"."""
    return clock(minute)


def app_in_words(world: "World", app_id: str) -> Words:
    """For `Shown`: a field that holds an app's id, so that it reads as the app's name."""
    return world.app_names.get(app_id) or quoted(app_id)


def ordinal_day(_: "World", ordinal: int) -> Say:
    """For `Shown`: a field that holds `date.toordinal()`, so that it reads like "Feb 3"."""
    return short_date(date.fromordinal(ordinal))


def weekdays(_: "World", days: Iterable[int]) -> Say:
    """For `Shown`: a field of weekday numbers, so that (0, 2) reads "Mon and Wed"."""
    return listed(WEEKDAYS[day] for day in days)


def switches(names: Mapping[str, Words]) -> dict[str, Any]:
    """Returns keywords for `describe` that make boolean fields read "on" or "off". `names` maps each to its label.

    describe(Settings, "settings", by="", **switches({"push": Say("通知", "Notifications")}))
    """
    return {key: Shown(name, {True: "on", False: "off"}) for key, name in names.items()}


def listed(parts: Iterable[Words]) -> Say:
    """Returns the parts as an English list, "a, b and c", or "none" if there are none."""
    *others, last = list(parts) or ["none"]
    return join(join(*others, by=", "), last, by=" and ")


def quoted(words: Words) -> Say:
    """Returns the words in quotation marks and on one line, cut short after 200 characters."""

    def quote(text: str) -> str:
        text = " / ".join(text.splitlines())
        return f"“{text[:MAX_QUOTED]}{'…' * (len(text) > MAX_QUOTED)}”"

    return Say(quote(translate(words, "zh")), quote(translate(words, "en")))


def noun_of(table: type[Record]) -> str:
    return _declared(table).noun


def _declared(table: type[Record]) -> _Table:
    if table not in _TABLES:
        describe(table, re.sub(r"(?<=[a-z])(?=[A-Z])", " ", table.__name__).lower())
    return _TABLES[table]


class Describer:
    """Puts the rows of one world into words. Rows that `changes` deleted can still be named."""

    def __init__(self, world: "World", changes: Sequence[Change] = ()) -> None:
        self._now, self._changes = world, changes

    @cached_property
    def world(self) -> "World":
        gone = [change.row for change in self._changes if change.kind == "deleted"]
        if not gone:
            return self._now
        world, tables = copy(self._now), self._now.state.tables
        for row in gone:
            tables = with_rows(tables, type(row), {**tables.get(type(row), {}), row.id: row})
        world.state = State(tables)
        return world

    def values(self, table: type[Record], values: Mapping[str, Any], row: Record | None = None) -> str:
        """Reads "time 07:30, label “Run”". A `row` gives the other fields that these need."""
        known = {**vars(row), **values} if row else values
        return ", ".join(filter(None, (self._field(table, name, known) for name in values)))

    def name(self, row: Record) -> str:
        """Reads "the alarm (time 07:30)"."""
        noun, by, _ = _declared(type(row))
        telling = self.values(type(row), {name: getattr(row, name) for name in by}, row)
        return f"the {noun} ({telling})" if telling else f"the {noun}"

    def change(self, change: Change) -> str:
        """Reads "changed the alarm (time 07:30): from vibrate: yes to vibrate: no"."""
        row, table = change.row, type(change.row)
        if change.kind == "deleted":
            return f"deleted {self.name(row)}"
        if change.kind == "added":
            names = ("id",) * ("id" in _declared(table).by) + table.graded_fields
            defaults = row.default_values(self._now)
            told = {name: value for name in names if (value := getattr(row, name)) != defaults.get(name, ...)}
            told = {name: value for name, value in told.items() if value or name not in table.derived}
            details = self.values(table, told, row)
            return f"added {with_article(noun_of(table))}" + f" ({details})" * bool(details)
        before = change.before or row
        old, new = (self.values(table, {n: getattr(it, n) for n in change.fields}, it) for it in (before, row))
        return f"changed {self.name(before)}" + f" from {old} to {new}" * (old != new)

    def _field(self, table: type[Record], name: str, known: Mapping[str, Any]) -> str:
        shown, value = _declared(table).fields.get(name), known[name]
        if shown is HIDDEN:
            return ""
        if shown is None:
            shown = Shown("amount", yuan) if name == "cents" else Shown(name.removesuffix("_id").replace("_", " "))
        label, words = self._now.tr(shown.label), self._value(shown, value, known)
        if not words or not label:
            return words
        if "{}" in label:
            return label.replace("{}", words)
        return f"{label}: {words}" if isinstance(value, bool) else f"{label} {words}"

    def _value(self, shown: Shown, value: Any, known: Mapping[str, Any]) -> str:
        tr, how = self._now.tr, shown.words
        if isinstance(value, Described):
            return tr(value.description)
        try:
            if shown.special and value in shown.special:
                return tr(shown.special[value])
            if isinstance(how, Mapping) and value in how:
                return tr(_name_of(how[value]))
            if how is None or value in _NOTHING or (isinstance(how, Mapping) and isinstance(value, str)):
                return self._plain(value)
            if isinstance(how, type):
                return self.name(self.world.state.row(how, value))
            if callable(how):
                others = (None if isinstance(it := known.get(name), Described) else it for name in shown.beside)
                found = how(self.world, value, *others)
                return self.name(found) if isinstance(found, Record) else tr(_name_of(found))
            return tr(_name_of(how[value]))
        except (LookupError, TypeError, ValueError):
            # A verdict must not fail for want of a name, as for a row that was added and then deleted.
            return f"unknown ({self._plain(value)})"

    def _plain(self, value: Any) -> str:
        if isinstance(value, bool):
            return "yes" if value else "no"
        if value in _NOTHING:
            return "none"
        if isinstance(value, str | Say):
            return self._now.tr(quoted(value))
        if isinstance(value, date):
            return date_and_time(value) if isinstance(value, datetime) else self._now.tr(short_date(value))
        if isinstance(value, tuple | list | frozenset):
            return self._now.tr(listed(map(self._plain, value)))
        return str(value)


def with_article(noun: str) -> str:
    return f"{'an' if noun[0] in 'aeioAEIO' else 'a'} {noun}"


def _name_of(found: Any) -> Words:
    if isinstance(found, str | Say):
        return found
    words: Words | None = getattr(found, "name", None) or getattr(found, "title", None)
    return words or [part for part in found if isinstance(part, Say)][0]  # noqa: RUF015  # an IndexError is caught
