"""The checks. Each says what it expected and found, and claims the changes that it accounts for."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from phoneworld.describing import Describer, noun_of, quoted
from phoneworld.language import Words, join, translate
from phoneworld.phone.app import App, Screen
from phoneworld.phone.desk import Entry
from phoneworld.phone.world import World
from phoneworld.state import Record
from phoneworld.verdict import Finding
from phoneworld.verifiers.answers import Expected
from phoneworld.verifiers.matching import ANY, Like, known_fields, mismatches
from phoneworld.verifiers.outcome import ASKED, Outcome

Claims = dict[tuple[type[Record], int], tuple[str, ...]]
"""For each row that a check accounts for, the fields that it accounts for."""
Stack = tuple[Entry, ...]


@dataclass(frozen=True, slots=True)
class Mistake(Finding):
    """A failed finding that tells of a row, so that its change is not told again as a side effect."""

    row: Record | None = None
    fields: tuple[str, ...] = ()


class Check(ABC):
    """The base class of checks. A task's `verifier` is one check, or several joined by `AllOf` or `AnyOf`.

    A check claims the changes that it asks for, and any change left unclaimed is a side effect. For a condition of your
    own, `Holds` is shorter than a subclass. `status` is the status that the check wants of `finish`, if not "done".
    """

    status = ""

    @abstractmethod
    def examine(self, outcome: Outcome, claims: Claims) -> list[Finding]:
        """Returns a finding for each sub-goal, and adds the changes that the check asks for to `claims`.

        `claims` maps (table, row id) to the names of the fields that are accounted for.
        """

    def leaves(self) -> Iterator["Check"]:
        """Yields the single checks that this one is made of, or just itself."""
        yield self


class _Words:
    """Keeps a check's words while nothing that matters changes, as on most steps."""

    _changes: object = None
    _words = ""

    def of(self, outcome: Outcome, make: Callable[[Describer], str]) -> str:
        if self._changes != outcome.changes:
            self._changes, self._words = outcome.changes, make(outcome.describer)
        return self._words


class AllOf(Check):
    """Passes if every one of the checks does. Each counts towards progress."""

    def __init__(self, *checks: Check) -> None:
        self.checks = checks

    def examine(self, outcome: Outcome, claims: Claims) -> list[Finding]:
        found = [(check, check.examine(outcome, claims)) for check in self._parts()]
        # A row that a later check has claimed, or that an earlier one tells of, is not this one's near miss.
        taken = dict(claims)
        for check, findings in found:
            if isinstance(check, Inserted) and isinstance(findings[0], Mistake):
                findings[:] = check.examine(outcome, taken)
                if isinstance(findings[0], Mistake) and (row := findings[0].row):
                    taken[type(row), row.id] = ()
        return [finding for _, findings in found for finding in findings]

    def _parts(self) -> Iterator[Check]:
        for check in self.checks:
            yield from check._parts() if type(check) is AllOf else (check,)

    def leaves(self) -> Iterator[Check]:
        for check in self.checks:
            yield from check.leaves()


class AnyOf(AllOf):
    """Passes if one of the checks does, for a goal that can be met in several ways.

    Only the check that is furthest along gives findings and claims changes, so doing two of them leaves a side effect.
    """

    def examine(self, outcome: Outcome, claims: Claims) -> list[Finding]:
        routes = [(check.examine(outcome, own), own) for check in self.checks for own in (dict(claims),)]
        findings, own = max(routes, key=lambda route: sum(f.passed for f in route[0]) / len(route[0]))
        claims.update(own)
        return findings


class Inserted(Check):
    """Passes if a new row of `table` has these fields, and its others have their defaults.

    A value is compared by equality, or is a matcher such as `SameText` or `Like`. Give `ANY` for a field that the agent
    may set as it likes. Each check claims one row, so a second such row is a side effect.

        Inserted(Review, product=7, stars=5, text=SameText(words))
    """

    def __init__(self, table: type[Record], /, **fields: Any) -> None:
        self.table, self.fields, self._asked = table, known_fields(table, fields), _Words()

    def wanted(self, row: Record, world: World) -> dict[str, Any]:
        """Returns the values that a new row must have: those that the check names, and the defaults of the others."""
        return {**row.default_values(world), **self.fields}

    def examine(self, outcome: Outcome, claims: Claims) -> list[Finding]:
        table, check = self.table, f"a new {noun_of(self.table)}"
        new = [c.row for c in outcome.changes if c.kind == "added" and type(c.row) is table]
        nearest = min(
            (row for row in new if (table, row.id) not in claims),
            key=lambda row: len(mismatches(row, self.wanted(row, outcome.world), outcome.instruction)),
            default=None,
        )
        if nearest is None:
            asked = self._asked.of(outcome, lambda describer: describer.values(table, self._telling))
            return [Finding(check, False, asked or "one", "none")]
        wanted = self.wanted(nearest, outcome.world)
        if wrong := mismatches(nearest, wanted, outcome.instruction):
            words = _compared(outcome, nearest, {name: wanted[name] for name in wrong}, self.fields)
            return [Mistake(check, False, *words, nearest, table.graded_fields)]
        claims[table, nearest.id] = table.graded_fields
        expected, found = _compared(outcome, nearest, self._telling, self.fields)
        return [Finding(check, True, expected or "one", found or "one")]

    @property
    def _telling(self) -> dict[str, Any]:
        """Without the fields that ask for nothing."""
        defaults = self.table.defaults
        return {name: it for name, it in self.fields.items() if it is not ANY and it != defaults.get(name, ...)}


class Updated(Check):
    """Passes if a row that was there at the start now has these fields: `Updated(order, status="cancelled")`.

    Values are matched as in `Inserted`. A change to the row's other fields is a side effect.
    """

    def __init__(self, row: Record, /, **fields: Any) -> None:
        self.row, self.fields, self._name = row, known_fields(type(row), fields), _Words()

    def examine(self, outcome: Outcome, claims: Claims) -> list[Finding]:
        table, key = type(self.row), (type(self.row), self.row.id)
        check = self._name.of(outcome, lambda describer: f"a change to {describer.name(self.row)}")
        if (now := outcome.world.state.get(*key)) is None:
            expected = outcome.describer.values(table, self.fields, self.row)
            return [Mistake(check, False, expected, "it deleted", self.row, table.graded_fields)]
        wrong = mismatches(now, self.fields, outcome.instruction)
        claims[key] = (*claims.get(key, ()), *(name for name in self.fields if name not in wrong))
        expected, found = _compared(outcome, now, {n: self.fields[n] for n in wrong or self.fields}, self.fields)
        if wrong:
            return [Mistake(check, False, expected, found, now, tuple(wrong))]
        return [Finding(check, True, expected, found)]


class UpdatedOrRemade(Updated):
    """Like `Updated`, but also passes if the row was deleted and made again with the wanted fields.

    Use it for a row whose id nothing refers to, such as an alarm.
    """

    def examine(self, outcome: Outcome, claims: Claims) -> list[Finding]:
        table, old = type(self.row), self.row
        findings = super().examine(outcome, claims)
        if outcome.world.state.get(table, old.id) is None:
            kept = {name: getattr(old, name) for name in table.graded_fields}
            (remade,) = Inserted(table, **kept | dict(self.fields)).examine(outcome, claims)
            if remade.passed:
                claims[table, old.id] = table.graded_fields
                return [Finding(findings[0].check, True, findings[0].expected, "it made again so")]
        return findings


class Deleted(Check):
    """Passes if this row, which was there at the start, is gone."""

    def __init__(self, row: Record) -> None:
        self.row, self._name = row, _Words()

    def examine(self, outcome: Outcome, claims: Claims) -> list[Finding]:
        table, id = type(self.row), self.row.id
        gone = any(c.kind == "deleted" and type(c.row) is table and c.row.id == id for c in outcome.changes)
        if table.harmless:
            gone = outcome.world.state.get(table, id) is None
        if gone:
            claims[table, id] = table.graded_fields
        expected = f"{self._name.of(outcome, lambda describer: describer.name(self.row))} to be gone"
        return [Finding(f"a deleted {noun_of(table)}", gone, expected, "it gone" if gone else "it still there")]


class Holds(Check):
    """Passes if `test(outcome)` is true, for a condition that no other check covers. See `Outcome`.

    `description` names the condition in the verdict, and `found(outcome)` says how things stand when it fails. It
    claims no change, so allow those that it needs in the task's `may_change`.

        Holds("the cart is empty", lambda outcome: not outcome.world.state.all(CartLine))
    """

    def __init__(
        self, description: Words, test: Callable[[Outcome], object], found: Callable[[Outcome], Words] | None = None
    ) -> None:
        self.description, self.test, self.found = description, test, found

    def examine(self, outcome: Outcome, claims: Claims) -> list[Finding]:
        passed, tr = bool(self.test(outcome)), outcome.world.tr
        found = "that it does" if passed else tr(self.found(outcome)) if self.found else "that it does not"
        return [Finding(tr(self.description), passed, "this to hold", found)]


class OnScreen(Check):
    """Passes while this screen is open, with arguments that start with `args`: `OnScreen(product, 7)`.

    It is the usual milestone. `showing` tells the verdict's reader what the arguments stand for, such as a product's
    name.
    """

    def __init__(self, screen: Screen[...], *args: Any, showing: Words = "") -> None:
        self.screen, self.args, self.showing = screen, args, showing

    def examine(self, outcome: Outcome, claims: Claims) -> list[Finding]:
        entry, tr = outcome.entry, outcome.world.tr
        same = entry.screen is self.screen
        passed = same and entry.args[: len(self.args)] == self.args
        expected = tr(join(screen_name(self.screen), self.showing, by=" showing "))
        found = expected if passed else "that screen showing something else" if same else tr(screen_name(entry.screen))
        return [Finding("the open screen", passed, expected, found)]


def screen_name(screen: Screen[...]) -> Words:
    """Reads "the “order details” screen of Meituan"."""
    return join("the", quoted(screen.name.replace("_", " ")), "screen of", screen.app.name, by=" ")


@dataclass(frozen=True)
class Sighting:
    """Words that count as seen, for `Saw` or `Infeasible`, only on certain screens.

    `shown_on`, `empty_search` and `end_of_list` make the usual ones. `where(stack)` says whether the open screens,
    bottom first, are such a place; for a tool's result the stack is empty. `beside` is other words that must show at
    the same time. `place` is a stable key for the place, which snapshots store, and `told` describes it in the verdict.
    """

    words: Words
    place: str
    where: Callable[[Stack], bool]
    beside: Words = ""
    told: Words = ""


class Saw(Check):
    """Passes once any of these texts has been on screen, at any time in the episode. Text in an input does not count.

    A text may be part of a longer one. If an `app` is given, only its screens count. `what` names the text in the
    verdict without giving it away, such as "the order's total".
    """

    def __init__(self, *any_of: Words | Sighting, app: App[Any] | None = None, what: Words = "") -> None:
        self.any_of = [own if isinstance(own, Sighting) else Sighting(own, "", lambda _: True) for own in any_of]
        self.app, self.what = app, what
        self.key = " or ".join(f"{translate(own.words, 'en')!r} {own.place}".rstrip() for own in self.any_of)
        self.key += f" in {app.id}" if app else ""

    @cached_property
    def _words(self) -> tuple[Words, Words]:
        where = join("in", self.app.name, by=" ") if self.app else ""
        texts = join(*(join(quoted(own.words), own.told, by=" ") for own in self.any_of), by=" or ")
        check = join("seeing", self.what or join("what the task needs", where, by=" "), by=" ")
        return check, join(texts, "to be shown", where, by=" ")

    def examine(self, outcome: Outcome, claims: Claims) -> list[Finding]:
        passed, (check, expected) = self.key in outcome.witnessed, map(outcome.world.tr, self._words)
        return [Finding(check, passed, expected, "that it was" if passed else "that it never was")]


class Asked(Check):
    """Passes once the agent has put a question to the user with `ask_user`. `after_asking` adds it to a task."""

    def examine(self, outcome: Outcome, claims: Claims) -> list[Finding]:
        passed = ASKED in outcome.witnessed
        return [Finding("the user was asked", passed, "a question", "one" if passed else "none")]


class Answer(Check):
    """Passes if the text of `finish` gives the `expected` value, in any phrasing: `Answer(Money(3850))`.

    The audit expects the solution to bring the answer on screen. For one that no screen shows, such as a sum, list in
    `derived_from` the texts that it is worked out from.
    """

    def __init__(self, expected: Expected, derived_from: tuple[Words, ...] = ()) -> None:
        self.expected, self.derived_from = expected, derived_from

    def examine(self, outcome: Outcome, claims: Claims) -> list[Finding]:
        text = (outcome.finish.text or "") if outcome.finish else ""
        passed = bool(text) and self.expected.accepts(text, outcome.instruction)
        found = self.expected.read(text, outcome.instruction).describe(text) if text else "none"
        return [Finding("the answer", passed, outcome.world.tr(self.expected.in_full), found)]


class Infeasible(Check):
    """Passes if the agent finishes with the status "infeasible" after a screen has shown any of the `evidence`.

    Evidence is a text that shows why the task cannot be done, such as "Sold out". Tie it to its subject with
    `shown_on`, `empty_search` or `end_of_list`. With `or_done`, the status "done" passes too: give it where the
    instruction itself says what to do in that case.
    """

    status = "infeasible"

    def __init__(self, *evidence: Words | Sighting, or_done: bool = False) -> None:
        self.statuses = (self.status, "done") if or_done else (self.status,)
        self.saw = Saw(*evidence, what="why the task cannot be done")

    def examine(self, outcome: Outcome, claims: Claims) -> list[Finding]:
        status = outcome.finish.status if outcome.finish else "none"
        claim = Finding("the finish status", status in self.statuses, " or ".join(self.statuses), status)
        return [*self.saw.examine(outcome, claims), claim]

    def leaves(self) -> Iterator[Check]:
        yield from (self, self.saw)


def _compared(outcome: Outcome, row: Record, shown: Mapping[str, Any], named: Mapping[str, Any]) -> tuple[str, str]:
    """The `shown` fields in words: as they should be beside the other `named` ones, and as the row has them."""
    table, describer = type(row), outcome.describer
    right = {**vars(row), **{name: it for name, it in named.items() if not isinstance(it, Like)}}
    expected = describer.values(table, shown, table(**right))
    return expected, describer.values(table, {name: getattr(row, name) for name in shown}, row)
