"""Tasks that add, edit and delete rows."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Any

from phoneworld.features import NEW, Editor
from phoneworld.features.base import R
from phoneworld.language import Say
from phoneworld.phone import Do, Record, Set, World
from phoneworld.tasks import Move, Tap, Task, Type
from phoneworld.tasks.families.target import Target, Wording, must_say
from phoneworld.verifiers import AllOf, Check, Deleted, Inserted, SameText, Updated, UpdatedOrRemade


def fill_form(editor: Editor[R], id: int, fields: Mapping[str, Any], *picking: Move) -> list[Move]:
    """The moves that open the form on a row or `NEW`, play `picking`, type or choose each of `fields`, and save."""

    def moves() -> Iterator[Move]:
        for name, value in fields.items():
            if name in editor.choices:
                yield Tap(Set(name, value))
            else:
                yield Type(name, value if isinstance(value, Say) else str(value))

    return [Tap(editor.open(id)), *picking, *moves(), Tap(Do(editor.save, id))]


def _as_checked(editor: Editor[R] | None, fields: Mapping[str, Any]) -> dict[str, Any]:
    """Typed text may differ in case and spacing, while a choice or a number is exact."""

    def typed(name: str, value: object) -> bool:
        is_text = isinstance(value, str) and not value.isdigit()
        return isinstance(value, Say) or (is_text and editor is not None and name not in editor.choices)

    return {name: SameText(value) if typed(name, value) else value for name, value in fields.items()}


def _in_words(
    editor: Editor[R], fields: Mapping[str, Any], wordings: Sequence[Wording], implied: Sequence[str]
) -> dict[str, Any]:
    """The fields as the form shows them. Each must be in every wording, unless the wording's own words say it."""
    must_say(wordings, **{name: name not in implied for name in fields})
    return {name: editor.labels.get(name, {}).get(value, value) for name, value in fields.items()}


def _unlike(target: Target[R], editor: Editor[R], changes: Mapping[str, Any]) -> R:
    """The target's row, with another value planted in each field of chips or switch that already has the wanted one."""
    row, world = target.item, target.world
    for name, value in changes.items():
        if getattr(row, name) == value and name in editor.labels:
            row = world.state.update(row, **{name: next(other for other in editor.labels[name] if other != value)})
    if all(getattr(row, name) == (world.tr(it) if isinstance(it, Say) else it) for name, it in changes.items()):
        raise ValueError(f"{row} already has {dict(changes)}: draw a value that differs from the row's")
    return row


def add(
    world: World,
    rng: Random,
    editor: Editor[R],
    fields: Mapping[str, Any],
    *wordings: Wording,
    route: Sequence[Move] = (),
    implied: Sequence[str] = (),
    **words: object,
) -> Task:
    """Add a row with these `fields`. `route` leads to the button that opens a new form.

    Each field fills its name in the wordings, as the form shows it, unless `words` has that name. A wording must have
    each, apart from those `implied` by its own words. The row's other fields must keep their defaults.
    """
    named = _in_words(editor, fields, wordings, implied)
    check = Inserted(editor.table, **_as_checked(editor, fields))
    return Target(world, rng, None, route).then(**words).task(wordings, check, *fill_form(editor, NEW, fields), **named)


def edit(
    target: Target[R],
    changes: Mapping[str, Any],
    *wordings: Wording,
    by: Editor[R] | Sequence[Move],
    remade: bool = False,
    implied: Sequence[str] = (),
) -> Task:
    """Give the target's row the fields in `changes`, each of which fills its name in the wordings.

    `by` is the `Editor` whose form opens at the end of the route, or the moves that make the change. With an editor, a
    wording must have each field, apart from those `implied` by its own words. A `Say` is matched as typed text. With
    `remade`, deleting the row and adding it again as wanted is as good.
    """
    editor, row, named = None, target.item, dict(changes)
    if isinstance(by, Editor):
        editor, row, named = by, _unlike(target, by, changes), _in_words(by, changes, wordings, implied)
        by = fill_form(by, row.id, changes)
    check = (UpdatedOrRemade if remade else Updated)(row, **_as_checked(editor, changes))
    return target.task(wordings, check, *by, **named)


def delete(target: Target[R], *wordings: Wording, by: Editor[R] | Sequence[Move], along: Sequence[Record] = ()) -> Task:
    """Delete the target's row, and the rows that go `along` with it, such as a folder's entries.

    `by` is the `Editor` whose form opens at the end of the route and has the delete button, or the moves that delete.
    """
    row = target.item
    if isinstance(by, Editor):
        along = [*along, *by.along(target.world, row)]
        by = [Tap(by.open(row.id)), Tap(by.deleting(row.id)), *([Tap(Do(by.delete, row.id))] if by.confirm else [])]
    check: Check = AllOf(Deleted(row), *map(Deleted, along)) if along else Deleted(row)
    return target.task(wordings, check, *by)
