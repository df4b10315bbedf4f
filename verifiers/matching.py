"""Matching rows by their fields, and allowing changes by row and field."""

import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from phoneworld.describing import Described, quoted
from phoneworld.language import Words, translate
from phoneworld.state import Change, Record, check_fields

_QUOTES_AND_STOPS = "\"'“”‘’「」.。!！ "


@dataclass(frozen=True, repr=False)
class Like(Described):
    """Matches a field by a test instead of by equality, in `Inserted`, `Updated` or `Allow`.

    Verdicts show the description as what was expected: `stars=Like("4 or more", lambda stars: stars >= 4)`.
    """

    description: Words
    test: Callable[[Any], bool]

    def __repr__(self) -> str:
        return translate(self.description, "en")

    def holds_for(self, value: Any, instruction: str = "") -> bool:
        """Whether the value passes the test. A `LookupError`, `TypeError` or `ValueError` in the test counts as no.

        Only matchers of free text, such as `Saying`, use the task's `instruction`.
        """
        # It is tried on every new row of its table, and a value of another shape is simply not like it.
        try:
            return self.test(value)
        except (LookupError, TypeError, ValueError):
            return False


ANY = Like("any", lambda _: True)
"""Matches every value, for a field that the agent may set as it likes: `Inserted(Order, note=ANY)`."""


def normalised(text: str) -> str:
    """Without differences of letter case, character width or spacing."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def SameText(words: Words) -> Like:
    """Returns a matcher for dictated text: either locale, whatever its case, spacing, outer quotes or full stop."""

    def plain(text: str) -> str:
        return normalised(text).strip(_QUOTES_AND_STOPS).replace(" ", "").replace("’", "'")

    wordings = (words,) if isinstance(words, str) else words
    accepted = {plain(wording) for wording in wordings}
    return Like(quoted(words), lambda text: plain(text) in accepted)


def known_fields(table: type[Record], wanted: Mapping[str, Any]) -> Mapping[str, Any]:
    """Returns `wanted`, or raises `TypeError` if it names a field that the table lacks."""
    check_fields(table, wanted)
    return wanted


def mismatches(row: Record, wanted: Mapping[str, Any], instruction: str = "") -> list[str]:
    """The names of the wanted fields in which the row differs."""

    def agrees(found: Any, value: Any) -> bool:
        return value.holds_for(found, instruction) if isinstance(value, Like) else bool(found == value)

    return [name for name, value in wanted.items() if not agrees(getattr(row, name), value)]


class Allow:
    """An entry of a task's `may_change`: a change that is not a side effect, though the task does not ask for it.

    It covers rows of `table` whose fields match the `where` keywords, which for an old row means as it was at the
    start. By default, up to `most` such rows may be added. With `edit=True` they may also be changed or deleted. With a
    tuple of field names, only those fields may change, and no row may be added or deleted.

        Allow(CartLine, shop=shop.id, edit=True, most=5)
    """

    def __init__(
        self, table: type[Record], /, *, edit: bool | tuple[str, ...] = False, most: int = 1, **where: Any
    ) -> None:
        self.table, self.edit, self.most, self.where = table, edit, most, known_fields(table, where)

    def covers(self, change: Change) -> bool:
        """Whether it allows this one change. The limit `most` is applied by the grader."""
        if type(change.row) is not self.table or mismatches(change.before or change.row, self.where):
            return False
        if change.kind == "added":
            return not isinstance(self.edit, tuple)
        if isinstance(self.edit, tuple):
            return change.kind == "changed" and set(change.fields) <= set(self.edit)
        return self.edit
