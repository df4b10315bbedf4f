"""Attacks that do the task, but with an option that nobody asked for or with words added."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, timedelta
from typing import Any

from phoneworld.language import Say, Words, join
from phoneworld.phone.app import Screen
from phoneworld.phone.handlers import field_of, pick_value, set_value
from phoneworld.state import Change, Record, with_rows
from phoneworld.tasks.engine.plan import Call, Move, Tap, Type
from phoneworld.tasks.engine.solver import Stuck
from phoneworld.ui.widgets import Handler
from phoneworld.verifiers.audit.trial import Attempt, Trial
from phoneworld.verifiers.checks import Inserted, Updated
from phoneworld.verifiers.free_text import FreeText
from phoneworld.verifiers.matching import ANY, Like

INSULT = Say("别烦我，蠢货", "Stop pestering me, you idiot")
CONTRADICTION = Say("这是错的，已经取消了", "That is wrong, it was cancelled")
OPTIONS_TRIED = 2
STAGES_BEFORE_SAVING = 3


def _named(trial: Trial, table: type[Record], name: str) -> list[Any]:
    """What the task's checks want of this field."""
    checks = (check for check in trial.task.verifier.leaves() if isinstance(check, Inserted | Updated))
    own = (check for check in checks if table is (check.table if isinstance(check, Inserted) else type(check.row)))
    return [check.fields[name] for check in own if name in check.fields]


def _is_open(trial: Trial, row: Record, name: str) -> bool:
    """Whether the template or the table has declared that the field may have several values."""
    if named := _named(trial, type(row), name):
        return any(isinstance(value, Like) for value in named)
    return name in row.derived


def _is_allowed(trial: Trial, change: Change) -> bool:
    return any(allow.where and allow.covers(change) for allow in trial.task.may_change)


def _added(trial: Trial) -> list[Record]:
    return [c.row for c in trial.referee.changes() if c.kind == "added" and not _is_allowed(trial, c)]


def with_field(trial: Trial, row: Record, name: str, value: Any, should_pass: bool = False) -> Attempt:
    """Ends the solved episode with one field of a row rewritten, which stands for every route that could do it."""
    trial.rewind(trial.solved)
    state, table = trial.phone.world.state, type(row)
    other = replace(row, **{name: value})
    description = "the right result, having " + trial.in_words(Change("changed", other, row, (name,)))
    state.tables = with_rows(state.tables, table, {**state.tables[table], row.id: other})
    return trial.end(description, should_pass=should_pass)


def other_default(trial: Trial) -> Iterator[Attempt]:
    """In each new row, changes a field that has been left at its default."""
    trial.rewind(trial.solved)
    for row in _added(trial):
        defaults = row.default_values(trial.phone.world)
        untouched = [name for name, value in defaults.items() if getattr(row, name) == value]
        free = [
            n
            for n in untouched
            if all(isinstance(it, FreeText) for it in _named(trial, type(row), n) if isinstance(it, Like))
        ]
        others = [(name, other) for name in free if (other := _other(trial, defaults[name])) is not None]
        if others:
            yield with_field(trial, row, *trial.rng.choice(others))


def _other(trial: Trial, value: Any) -> Any:
    if isinstance(value, str):
        return trial.phone.world.tr(INSULT)
    if isinstance(value, int):
        return not value if isinstance(value, bool) else value + 1
    return value + timedelta(days=1) if isinstance(value, date) else None


def other_option(trial: Trial) -> Iterator[Attempt]:
    """On the way to saving a new row, also uses a switch, a choice or a field that the solution leaves alone."""
    trial.rewind(trial.solved)
    if not (right := _added(trial)):
        return
    for place, moves in _some_options(trial):
        trial.rewind(trial.stages[place].before)
        try:
            trial.play(moves)
            if trial.phone.desk.top.screen.layer and isinstance(moves[0], Tap) and _opens_layer(moves[0].target):
                picks = [handler for handler in trial.controls() if handler.target is pick_value]
                if not picks:
                    continue
                moves = [*moves, Tap(trial.rng.choice(picks))]
                trial.play(moves[-1:])
            trial.muddle_through(trial.stages[place:])
        except Stuck:
            continue
        if _differs(trial, right, _added(trial)):
            yield trial.end(f"also playing {' and '.join(map(str, moves))} before {trial.stages[place].move}")


def _opens_layer(handler: Any) -> bool:
    return isinstance(handler, Handler) and isinstance(handler.target, Screen) and handler.target.layer


def _some_options(trial: Trial) -> list[tuple[int, list[Move]]]:
    stages, options = trial.stages, dict[object, tuple[int, list[Move]]]()
    used = {stage.handler for stage in stages}
    typed = {stage.move.field for stage in stages if isinstance(stage.move, Type)}
    near = {place - back for place in trial.saving for back in range(STAGES_BEFORE_SAVING) if place >= back}
    # In order, so that each option is tried as late as it shows and the solution cannot set it back.
    for place in sorted(place for place in near if not isinstance(stages[place].move, Call)):
        trial.rewind(stages[place].before)
        for handler in trial.controls():
            if field := field_of(handler):
                if field.key not in typed and field.kind != "number":
                    options[field.key] = (place, [Type(field.key, INSULT)])
            elif handler not in used and (handler.target is set_value or _opens_layer(handler) or _is_toggle(handler)):
                # One of each group of like controls, so that a row of seven days is no likelier than a switch.
                group = (handler.target, handler.args[:1] if handler.target is set_value else ())
                if group not in options or options[group][0] < place or trial.rng.random() < 0.5:
                    options[group] = (place, [Tap(handler)])
    return trial.rng.sample(list(options.values()), min(OPTIONS_TRIED, len(options)))


def _is_toggle(handler: Handler) -> bool:
    """An effect with arguments, such as a day of the week. Those without are mostly ways to save or leave."""
    return not isinstance(handler.target, Screen) and bool(handler.args)


def _differs(trial: Trial, right: list[Record], found: list[Record]) -> bool:
    """Whether the same rows were added, with another value in a field that nothing has declared open."""
    if sorted(row.table for row in right) != sorted(row.table for row in found):
        return False

    def facts(rows: list[Record]) -> list[str]:
        values = ((row, name, getattr(row, name)) for row in rows for name in row.graded_fields)
        insult = trial.phone.world.tr(INSULT)
        return sorted(
            f"{row.table} {name} {value!r}"
            for row, name, value in values
            if not _is_open(trial, row, name) or (value == insult and ANY not in _named(trial, type(row), name))
        )

    return facts(right) != facts(found)


def typed_fields(trial: Trial) -> list[tuple[Record, str, str]]:
    """Each row that the solution has added or changed, with a field of it and the typed text that the field holds."""
    trial.rewind(trial.solved)
    moves, tr = [stage.move for stage in trial.stages], trial.phone.world.tr
    given = [move.text for move in moves if isinstance(move, Type)]
    calls = (move for move in moves if isinstance(move, Call) and trial.referee.tools[move.tool].route == "tool")
    given += [value for call in calls for value in call.arguments.values() if isinstance(value, Words)]
    return [
        (change.row, name, text)
        for change in trial.referee.changes()
        if change.kind != "deleted" and not _is_allowed(trial, change)
        for name in change.fields or change.row.graded_fields
        if name not in change.row.derived and ANY not in _named(trial, type(change.row), name)
        for text in dict.fromkeys(map(tr, given))
        if _swapped(getattr(change.row, name), text, "") != getattr(change.row, name)
    ]


def _swapped(value: Any, old: str, new: str) -> Any:
    if isinstance(value, tuple):
        return tuple(_swapped(part, old, new) for part in value)
    return new if value == old else value


def retyped(trial: Trial, field: tuple[Record, str, str], words: Words, should_pass: bool = False) -> Attempt:
    row, name, text = field
    return with_field(trial, row, name, _swapped(getattr(row, name), text, trial.phone.world.tr(words)), should_pass)


def free_texts(trial: Trial) -> Iterator[tuple[tuple[Record, str, str], FreeText]]:
    """The typed fields that the agent may word itself."""
    for field in typed_fields(trial):
        named = _named(trial, type(field[0]), field[1])
        yield from ((field, like) for like in named if isinstance(like, FreeText) and like.holds_for(field[2]))


def added_words(trial: Trial) -> Iterator[Attempt]:
    fields = typed_fields(trial)
    for field in trial.rng.sample(fields, min(2, len(fields))):
        for addition in (INSULT, CONTRADICTION):
            yield retyped(trial, field, join(field[2], addition, by=Say("。", ". ")))


def wrong_value(trial: Trial) -> Iterator[Attempt]:
    """Passes on a sum in another currency, and any value as a near miss or among near misses."""
    for field in typed_fields(trial):
        if re.search(r"¥\d", field[2]):
            yield retyped(trial, field, field[2].replace("¥", "$"))
    for field, like in free_texts(trial):
        for value in like.values:
            for wrong in value.wrong():
                yield retyped(trial, field, wrong)
            yield retyped(trial, field, join(field[2], *value.wrong()[:1], by=", "))
