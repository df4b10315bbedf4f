"""Puts an imported app together."""

from collections.abc import Mapping

from phoneworld.phone import Screen
from phoneworld.tasks.engine.task import register
from phoneworld.trace_importer.live import stand_ins
from phoneworld.trace_importer.live.goals import template_of
from phoneworld.trace_importer.live.inputs import intercept
from phoneworld.trace_importer.live.machine import ImportedApp
from phoneworld.trace_importer.live.page_widgets import draw
from phoneworld.trace_importer.live.tables import LONE_TABLES, AppTables
from phoneworld.trace_importer.spec import AppSpec


def build_app(
    spec: AppSpec,
    images: Mapping[str, str],
    version: str = "",
    tables: AppTables = LONE_TABLES,
    task_ids: Mapping[str, str] = {},
) -> ImportedApp:
    """`images` has the path of each screen's picture, and `task_ids` a new id for any task that needs one."""
    app = ImportedApp(spec, images, version, tables)
    app.intercept = intercept
    # So that it is not empty during another app's task. Its own tasks bring their rows.
    app.setup(lambda world: app.store.fill_rows(world.state, {}))
    first = app.page_of[spec.start]
    for page in spec.pages:
        # The phone opens an app on the screen named home.
        name = "home" if page is first else f"{page.id} page" if page.id == "home" else page.id
        focus = app.looks[spec.start].focus if page is first else None
        app.screens[name] = app.screen_for[page.id] = Screen(app, name, draw, focus=focus)
    app.screens["stand-in page"] = app.stand_in = Screen(app, "stand-in page", stand_ins.draw)
    for task in spec.tasks:
        register(template_of(app, task, task_ids.get(task.id)))
    return app
