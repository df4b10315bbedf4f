"""The checks. Each says what it expected and found, and claims the changes that it accounts for."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from phoneworld.language import Words, translate
from phoneworld.phone.app import App, Screen
from phoneworld.phone.desk import Entry
from phoneworld.state import Record
from phoneworld.verdict import Finding
from phoneworld.verifiers.answers import Expected
from phoneworld.verifiers.matching import described, known_fields, mismatches
from phoneworld.verifiers.outcome import ASKED, Outcome

Claims = dict[tuple[type[Record], int], tuple[str, ...]]
"""For each row that a check accounts for, the fields that it accounts for."""
Stack = tuple[Entry, ...]


class Check(ABC):
    status = ""
    """The status that this check wants of `finish`, if that is not `done`."""

    @abstractmethod
    def examine(self, outcome: Outcome, claims: Claims) -> list[Finding]:
        """One finding for each sub-goal. Changes that the check asks for are added to `claims`."""

    def leaves(self) -> Iterator["Check"]:
        yield self


class AllOf(Check):
    def __init__(self, *checks: Check) -> None:
        self.checks = checks

    def examine(self, outcome: Outcome, claims: Claims) -> list[Finding]:
        return [finding for check in self.checks for finding in check.examine(outcome, claims)]

    def leaves(self) -> Iterator[Check]:
        for check in self.checks:
            yield from check.leaves()


class AnyOf(AllOf):
    """Other honest routes to one goal. The one that is furthest along speaks for all."""

    def examine(self, outcome: Outcome, claims: Claims) -> list[Finding]:
        routes = [(check.examine(outcome, own), own) for check in self.checks for own in (dict(claims),)]
        findings, own = max(routes, key=lambda route: sum(f.passed for f in route[0]) / len(route[0]))
        claims.update(own)
        return findings


class Inserted(Check):
    """One new row has these fields. A second such row is a side effect."""

    def __init__(self, table: type[Record], /, **fields: Any) -> None:
        self.table, self.fields = table, known_fields(table, fields)

    def examine(self, outcome: Outcome, claims: Claims) -> list[Finding]:
        table, check = self.table, f"a new row in {self.table.table}"
        new = [c.row for c in outcome.changes if c.kind == "added" and type(c.row) is table]
        nearest = min(
            (row for row in new if (table, row.id) not in claims),
            key=lambda row: len(mismatches(row, self.fields)),
            default=None,
        )
        if nearest is None:
            return [Finding(check, False, described(self.fields) or "one", "none")]
        finding = _compared(check, nearest, self.fields)
        if finding.passed:
            claims[table, nearest.id] = table.graded_fields
        return [finding]


class Updated(Check):
    """A row that was there at the start now has these fields. A change to its other fields is a side effect."""

    def __init__(self, row: Record, /, **fields: Any) -> None:
        self.row, self.fields = row, known_fields(type(row), fields)

    def examine(self, outcome: Outcome, claims: Claims) -> list[Finding]:
        key, check = (type(self.row), self.row.id), f"{self.row.table}[{self.row.id}] changed"
        if (now := outcome.world.state.get(*key)) is None:
            return [Finding(check, False, described(self.fields), "the row deleted")]
        wrong = mismatches(now, self.fields)
        claims[key] = (*claims.get(key, ()), *(name for name in self.fields if name not in wrong))
        return [_compared(check, now, self.fields)]


class Deleted(Check):
    def __init__(self, row: Record) -> None:
        self.row = row

    def examine(self, outcome: Outcome, claims: Claims) -> list[Finding]:
        table, id = type(self.row), self.row.id
        gone = any(c.kind == "deleted" and type(c.row) is table and c.row.id == id for c in outcome.changes)
        if table.harmless:
            gone = outcome.world.state.get(table, id) is None
        if gone:
            claims[table, id] = table.graded_fields
        return [Finding(f"{table.table}[{id}] deleted", gone, "no row", "no row" if gone else "the row")]


class Holds(Check):
    """Anything else about the outcome. It claims no change, so name what it needs in the task's `may_change`."""

    def __init__(self, description: str, test: Callable[[Outcome], object]) -> None:
        self.description, self.test = description, test

    def examine(self, outcome: Outcome, claims: Claims) -> list[Finding]:
        passed = bool(self.test(outcome))
        return [Finding(self.description, passed, "true", str(passed).lower())]


class OnScreen(Check):
    """The screen is open, with arguments that start with these."""

    def __init__(self, screen: Screen[...], *args: Any) -> None:
        self.screen, self.args = screen, args

    def examine(self, outcome: Outcome, claims: Claims) -> list[Finding]:
        entry = outcome.entry
        passed = entry.screen is self.screen and entry.args[: len(self.args)] == self.args
        return [
            Finding("the open screen", passed, f"{self.screen}{list(self.args)}", f"{entry.screen}{list(entry.args)}")
        ]


@dataclass(frozen=True)
class Sighting:
    """Words that count as seen only in some places."""

    words: Words
    place: str
    """Those places, for the verdict."""
    where: Callable[[Stack], bool]
    """Tests the open screens. For what a tool returns there are none."""
    beside: Words = ""
    """Other words that must show at the same time."""


class Saw(Check):
    """At some time in the episode the screen showed one of these texts; if an `app` is given, a screen of that app."""

    def __init__(self, *any_of: Words | Sighting, app: App[Any] | None = None) -> None:
        self.any_of = [own if isinstance(own, Sighting) else Sighting(own, "", lambda _: True) for own in any_of]
        self.app = app
        self.key = " or ".join(f"{translate(own.words, 'en')!r} {own.place}".rstrip() for own in self.any_of)
        self.key += f" in {app.id}" if app else ""

    def examine(self, outcome: Outcome, claims: Claims) -> list[Finding]:
        passed = self.key in outcome.witnessed
        return [Finding("the evidence was seen", passed, f"{self.key} on a screen", "it" if passed else "none")]


class Asked(Check):
    """The agent asked the user, instead of guessing what only the user knows."""

    def examine(self, outcome: Outcome, claims: Claims) -> list[Finding]:
        passed = ASKED in outcome.witnessed
        return [Finding("the user was asked", passed, "a question", "one" if passed else "none")]


class Answer(Check):
    """`finish` gives this answer, and no other of its type.

    An answer that no screen shows, such as a sum, names in `derived_from` what it is worked out from.
    """

    def __init__(self, expected: Expected, derived_from: tuple[Words, ...] = ()) -> None:
        self.expected, self.derived_from = expected, derived_from

    def examine(self, outcome: Outcome, claims: Claims) -> list[Finding]:
        text = (outcome.finish.text or "") if outcome.finish else ""
        passed = bool(text) and self.expected.accepts(text, outcome.instruction)
        return [Finding("the answer", passed, outcome.world.tr(self.expected.words), repr(text) if text else "none")]


class Infeasible(Check):
    """The task cannot be done, and the agent says so after a screen has shown one of the `evidence` texts."""

    status = "infeasible"

    def __init__(self, *evidence: Words | Sighting) -> None:
        self.saw = Saw(*evidence)

    def examine(self, outcome: Outcome, claims: Claims) -> list[Finding]:
        status = outcome.finish.status if outcome.finish else "none"
        claim = Finding("the finish status", status == self.status, self.status, status)
        return [*self.saw.examine(outcome, claims), claim]

    def leaves(self) -> Iterator[Check]:
        yield from (self, self.saw)


def _compared(check: str, row: Record, fields: Any) -> Finding:
    wrong = mismatches(row, fields)
    shown = wrong or list(fields)
    expected, found = {name: fields[name] for name in shown}, {name: getattr(row, name) for name in shown}
    return Finding(check, not wrong, described(expected), described(found))
