"""The checks that only imported apps need."""

from collections.abc import Mapping
from dataclasses import replace

from phoneworld.trace_importer import spec as model
from phoneworld.trace_importer.instructions import bare
from phoneworld.trace_importer.live.machine import SEARCHED, ImportedApp
from phoneworld.trace_importer.live.scene import SCROLLER, placement
from phoneworld.trace_importer.live.stand_ins import CARD
from phoneworld.trace_importer.live.tables import Item, Setting, Store, agrees, value_id
from phoneworld.verdict import Finding
from phoneworld.verifiers import AllOf, Check, Deleted, Inserted, Like, Outcome, Updated
from phoneworld.verifiers.checks import Claims
from phoneworld.verifiers.extraction import numbers


class HasValue(Check):
    def __init__(self, store: Store, name: str, text: str) -> None:
        self.store, self.name, self.text = store, name, text

    def examine(self, outcome: Outcome, claims: Claims) -> list[Finding]:
        values = self.store.read(outcome.world.state)
        passed, found = agrees(values, {self.name: self.text}), values.get(self.name, "")
        if passed:
            claims[self.store.tables.settings, value_id(self.name)] = Setting.graded_fields
        is_switch = model.ON in (self.text, found)
        return [
            Finding(label_of(self.store.spec, self.name), passed, _said(self.text, is_switch), _said(found, is_switch))
        ]


class OnPage(Check):
    def __init__(self, app: ImportedApp, page: str) -> None:
        self.app, self.page = app, next(other for other in app.spec.pages if other.id == page)

    def examine(self, outcome: Outcome, claims: Claims) -> list[Finding]:
        passed = outcome.entry.screen is self.app.screen_for[self.page.id]
        return [Finding("the open page", passed, f'"{self.page.name}"', _open_page(self.app, outcome))]


class OnCard(Check):
    def __init__(self, app: ImportedApp, title: str) -> None:
        self.app, self.title = app, title

    def examine(self, outcome: Outcome, claims: Claims) -> list[Finding]:
        passed = outcome.entry.screen is self.app.stand_in and outcome.entry.args[:2] == (CARD, self.title)
        return [Finding("the open page", passed, f'"{self.title}"', _open_page(self.app, outcome))]


def _open_page(app: ImportedApp, outcome: Outcome) -> str:
    entry = outcome.entry
    if entry.screen is app.stand_in:
        return f'"{entry.args[1]}"' if entry.args[1] else "a page without a title"
    return f'"{app.page(entry).name}"' if entry.screen.app is app else "another app"


class NoAnswer(Check):
    """`finish` states no number but those of the instruction."""

    def examine(self, outcome: Outcome, claims: Claims) -> list[Finding]:
        text = (outcome.finish.text or "") if outcome.finish else ""
        passed = set(numbers(text)) <= set(numbers(outcome.instruction))
        return [Finding("the answer", passed, "the right one or none", _said(text))]


class Then(AllOf):
    """Changes, and where the episode ends. The ending is one last sub-goal, since parts of it may hold at the start."""

    def __init__(self, changes: list[Check], ending: list[Check]) -> None:
        super().__init__(*changes, *ending)
        self.changes, self.ending = AllOf(*changes), AllOf(*ending)

    def examine(self, outcome: Outcome, claims: Claims) -> list[Finding]:
        findings, ending = self.changes.examine(outcome, claims), self.ending.examine(outcome, claims)
        if wrong := [finding for finding in ending if not finding.passed]:
            return [*findings, wrong[0]]
        if ending and not all(finding.passed for finding in findings):
            return [*findings, Finding("the task as a whole", False, "every part done", "a part missing")]
        return findings + ending[-1:]


class RowChange(AllOf):
    """A row is added, changed or deleted. An app's tables share one class of row, so this rewords the finding."""

    def __init__(
        self, store: Store, table: str, old: Item | None, now: Mapping[str, str] | None, has: Mapping[str, str]
    ) -> None:
        self.spec, self.rows = store.spec, store.tables.rows
        self.table, self.old, self.has = table, old, has
        self.cells = {**(dict(old.cells) if old else {}), **(now or {})}
        self.deletes = old is not None and now is None
        like = Like(self._wanted([*self.cells, *has]), lambda found: not self._wrong(dict(found)))
        if old is None:
            super().__init__(Inserted(self.rows, of=table, cells=like))
        else:
            super().__init__(Deleted(old) if self.deletes else Updated(old, cells=like))

    def examine(self, outcome: Outcome, claims: Claims) -> list[Finding]:
        (finding,) = super().examine(outcome, claims)
        table = self.spec.labels.get(f"(table) {self.table}", self.table)
        if self.deletes:
            named = [name for name, text in self.cells.items() if text][:3]
            return [replace(finding, check=f'the entry of "{table}" with {self._wanted(named)} deleted')]
        if self.old:
            rows = [outcome.world.state.get(self.rows, self.old.id)]
        else:
            rows = [c.row for c in outcome.changes if c.kind == "added" and isinstance(c.row, self.rows)]
        found = [dict(row.cells) for row in rows if row and row.of == self.table]
        nearest = min(found, key=lambda cells: len(self._wrong(cells)), default=None)
        names = (nearest and self._wrong(nearest)) or [*(name for name, text in self.cells.items() if text), *self.has]
        shown = ", ".join(f"{label_of(self.spec, name)} {_said((nearest or {}).get(name, ''))}" for name in names)
        check = f'a {"changed" if self.old else "new"} entry in "{table}"'
        expected, shown = self._wanted(names) or "one", "none" if nearest is None else shown
        return [replace(finding, check=check, expected=expected, found=shown)]

    def _wrong(self, cells: Mapping[str, str]) -> list[str]:
        wrong = [name for name, text in self.cells.items() if not agrees(cells, {name: text})]
        return wrong + [name for name, words in self.has.items() if bare(words) not in bare(cells.get(name, ""))]

    def _wanted(self, names: list[str]) -> str:
        said = {name: _said(text) for name, text in self.cells.items()}
        said |= {name: f"containing {_said(words)}" for name, words in self.has.items()}
        return ", ".join(f"{label_of(self.spec, name)} {said[name]}" for name in names)


def label_of(spec: model.AppSpec, name: str) -> str:
    """A value's name starts with its page's, which says nothing in a verdict."""
    if name.startswith(SEARCHED):
        return "the last search"
    own = name.partition(".")[2] or name
    return spec.labels.get(name) or ("the item that was opened" if own == "subject" else own)


def _said(text: str, is_switch: bool = False) -> str:
    return ("yes" if text else "no") if is_switch else f'"{text}"' if text else "empty"


def shows(app: ImportedApp, wanted: model.ScreenSpec, outcome: Outcome) -> bool:
    """The screen itself or, where it scrolls, a position about as far down or further."""
    entry = outcome.entry
    if entry.screen.app is not app or entry.screen is app.stand_in:
        return False
    look = app.look(entry)
    if not wanted.scroll or look.scroll != wanted.scroll:
        return look is wanted
    position, (scale, _) = entry.scrolls.get(SCROLLER), placement(look.size, outcome.world.screen)
    _, top, _, bottom = app.spec.scrolls[wanted.scroll].bounds
    offset = look.offset if position is None else position[1] / scale[1]
    return offset >= wanted.offset - min(bottom - top, wanted.offset) / 4
