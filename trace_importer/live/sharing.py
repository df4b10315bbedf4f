"""Lets imported apps share a phone with each other and with written ones.

They are only data, so one whose id, name, package or task id is taken is built again under another.
"""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import count
from typing import Any

from phoneworld.phone.app import App, names_of, plain_name
from phoneworld.trace_importer.live.app import build_app
from phoneworld.trace_importer.live.machine import ImportedApp
from phoneworld.trace_importer.live.tables import LONE_TABLES, tables_of
from phoneworld.trace_importer.spec import Link, Step

Names = tuple[str, str, str]
"""An app's id, shown name and package."""
_SEPARATORS = ("_", " ", "_")


def sharing_a_phone(imported: Sequence[ImportedApp], written: Sequence[App[Any]]) -> list[ImportedApp]:
    """The imported apps, in their order, as they can stand beside each other and the `written` ones."""
    taken, names = {name for app in written for name in names_of(app)}, dict[int, Names]()
    # By content, so that which app gets the number depends neither on the order of the list nor on where it lies.
    for place, app in sorted(enumerate(imported), key=lambda pair: pair[1].version):
        names[place] = _free_names(app, taken)
        taken |= set(map(plain_name, names[place]))
    numbered = {place for place, app in enumerate(imported) if names[place][0] != app.id}
    unnumbered = [app for place, app in enumerate(imported) if place not in numbered]
    uses = Counter(id for app in (*written, *unnumbered) for id in app.templates)
    return [
        _rebuilt(
            app, names[place], tuple(id for id in app.templates if place in numbered or uses[id] > 1), len(imported) > 1
        )
        for place, app in enumerate(imported)
    ]


def _free_names(app: ImportedApp, taken: set[str]) -> Names:
    """Each name that is taken gets the lowest number that frees them all."""

    def numbered(number: int) -> Names:
        own = zip((app.id, app.spec.name, app.package), _SEPARATORS, strict=True)
        id, name, package = (f"{name}{gap}{number}" if plain_name(name) in taken else name for name, gap in own)
        return id, name, package

    return next(names for names in map(numbered, count(2)) if taken.isdisjoint(map(plain_name, names)))


@lru_cache(maxsize=32)
def _rebuilt(app: ImportedApp, names: Names, renamed_tasks: tuple[str, ...], own_tables: bool) -> ImportedApp:
    id, name, package = names
    spec = app.spec
    if names != (app.id, spec.name, app.package):
        spec = spec.model_copy(update={"id": id, "name": name, "package": package}, deep=True)
        moves: list[Link | Step] = [link for page in spec.pages for link in page.links]
        moves += [step for task in spec.tasks for case in task.cases for step in case.steps]
        for move in moves:
            if move.gesture in ("open_app", "close_app") and app.answers_to(move.text):
                move.text = name
    elif not renamed_tasks and not own_tables:
        return app
    task_ids = {old: f"{id}.{old.removeprefix(f'{app.id}.')}" for old in renamed_tasks}
    return build_app(spec, app.images, app.version, tables_of(id) if own_tables else LONE_TABLES, task_ids)
