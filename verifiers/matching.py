"""Matching rows by their fields, and allowing changes by row and field."""

import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields
from typing import Any

from phoneworld.language import Words
from phoneworld.state import Change, Record

_QUOTES_AND_STOPS = "\"'“”‘’「」.。!！ "


@dataclass(frozen=True, repr=False)
class Like:
    """A field's value that is matched by a test instead of by equality."""

    description: str
    test: Callable[[Any], bool]

    def __repr__(self) -> str:
        return self.description

    def holds_for(self, value: Any) -> bool:
        # It is tried on every new row of its table, and a value of another shape is simply not like it.
        try:
            return self.test(value)
        except (LookupError, TypeError, ValueError):
            return False


def normalised(text: str) -> str:
    """Without differences of letter case, character width or spacing."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def SameText(words: Words) -> Like:
    """Typed text in either locale, whatever its case, spacing, surrounding quotes or full stop."""

    def plain(text: str) -> str:
        return normalised(text).strip(_QUOTES_AND_STOPS).replace(" ", "")

    wordings = (words,) if isinstance(words, str) else words
    accepted = {plain(wording) for wording in wordings}
    return Like(" or ".join(map(repr, wordings)), lambda text: plain(text) in accepted)


def known_fields(table: type[Record], wanted: Mapping[str, Any]) -> Mapping[str, Any]:
    if unknown := set(wanted) - {field.name for field in fields(table)}:
        raise TypeError(f"{table.table} has no field {unknown.pop()!r}")
    return wanted


def mismatches(row: Record, wanted: Mapping[str, Any]) -> list[str]:
    return [
        name
        for name, value in wanted.items()
        if not (value.holds_for(getattr(row, name)) if isinstance(value, Like) else getattr(row, name) == value)
    ]


def described(values: Mapping[str, Any]) -> str:
    return ", ".join(f"{name}={value!r}" for name, value in values.items())


class Allow:
    """A change that is no side effect, though the task does not ask for it.

    It covers the rows of `table` that match `where`: adding up to `most` of them and, where `edit` is True,
    changing or deleting them. Where `edit` names fields, only those may change.
    """

    def __init__(
        self, table: type[Record], /, *, edit: bool | tuple[str, ...] = False, most: int = 1, **where: Any
    ) -> None:
        self.table, self.edit, self.most, self.where = table, edit, most, known_fields(table, where)

    def covers(self, change: Change) -> bool:
        if type(change.row) is not self.table or mismatches(change.before or change.row, self.where):
            return False
        if change.kind == "added":
            return not isinstance(self.edit, tuple)
        if isinstance(self.edit, tuple):
            return change.kind == "changed" and set(change.fields) <= set(self.edit)
        return self.edit
