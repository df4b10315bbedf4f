"""Finds apps: those built in, those that other packages offer by entry point, and imported ones in a folder."""

from functools import cache
from importlib import import_module
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from typing import TYPE_CHECKING, Any

from phoneworld.apps import BUILT_IN
from phoneworld.errors import InputError
from phoneworld.storage.forking import shared_lock

if TYPE_CHECKING:
    from phoneworld.phone.app import App
    from phoneworld.tasks.engine.task import Template
    from phoneworld.tasks.engine.track import Track

ENTRY_POINT_GROUP = "phoneworld.apps"
TRACKS = ("tools", "privacy", "safety")
RESERVED = ("phone", "imported", "device", "remote", "cross", "system", *TRACKS)
_LOADING = shared_lock(outer=True)
"""A child that was forked during the import of an app would wait for that import for ever."""


@cache
def app_sources() -> dict[str, EntryPoint]:
    """By the name in the env's id. An app's own id is that name in lower case."""
    built_in = {name: EntryPoint(name, source, ENTRY_POINT_GROUP) for name, source in BUILT_IN.items()}
    taken = {*RESERVED, *(name.lower() for name in built_in)}
    return built_in | {p.name: p for p in entry_points(group=ENTRY_POINT_GROUP) if p.name.lower() not in taken}


def app_name(name: str) -> str | None:
    """An app's name as its env's id spells it."""
    return next((known for known in app_sources() if known.lower() == name.lower()), None)


def load_app(name: str) -> "App[Any]":
    from phoneworld.phone.app import App

    if (known := app_name(name)) is None:
        raise InputError(f"there is no app {name!r}; the apps are {', '.join(map(str.lower, app_sources()))}")
    source = app_sources()[known]
    try:
        with _LOADING:
            app = source.load()
            if known in BUILT_IN:
                import_module(f"phoneworld.tasks.{known.lower()}")
    except (ImportError, AttributeError) as error:
        raise InputError(f"the app {known} cannot be loaded from {source.value}: {error}") from error
    if not isinstance(app, App):
        raise InputError(f"{source.value}, the entry point of {known}, is not an App")
    return app


def cross_templates() -> "list[Template]":
    """The tasks that span several built-in apps."""
    with _LOADING:
        from phoneworld.tasks.cross import TEMPLATES

    return list(TEMPLATES.values())


def load_track(name: str) -> "Track":
    if name not in TRACKS:
        raise InputError(f"there is no track {name!r}; the tracks are {', '.join(TRACKS)}")
    with _LOADING:
        track: Track = import_module(f"phoneworld.tasks.tracks.{name}").TRACK
    return track


def env_target(target: str | Path) -> tuple[str, dict[str, Any]]:
    """The Gymnasium id and options for what a command calls APP or DIR. "phone" is every app."""
    if str(target).lower() == "phone":
        return "PhoneWorld/Phone-v0", {}
    if isinstance(target, str) and (known := app_name(target)) and not Path(target, "app.json").is_file():
        return f"PhoneWorld/{known}-v0", {}
    if Path(target).exists():
        return "PhoneWorld/Imported-v0", {"path": str(target)}
    apps = ", ".join(map(str.lower, app_sources()))
    raise InputError(f"is neither a folder nor an app; the apps are {apps}, and phone for all", target)
