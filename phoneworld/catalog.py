"""Finds apps: those built in, those that other packages offer by entry point, and those in a folder or a file."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cache
from importlib import import_module
from importlib.metadata import EntryPoint, entry_points
from os import PathLike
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
ALL = "all"
"""In `apps=`: every app that has an id."""
HARD = "hard."
"""How the id of a hard task starts."""
TRACKS = ("tools", "privacy", "safety")
RESERVED = (ALL, "phone", "imported", "built", "device", "remote", "cross", "system", *TRACKS)
LOADING = shared_lock(outer=True)
"""A child that was forked during the import of an app would wait for that import for ever."""

Target = str | PathLike[str] | Sequence[str | PathLike[str]]
"""An app's id, "phone", an imported app's folder or an app's Python file; or a list of apps for one phone."""


@cache
def app_sources() -> dict[str, EntryPoint]:
    """By the name in the env's id. An app's own id is that name in lower case."""
    built_in = {name: EntryPoint(name, source, ENTRY_POINT_GROUP) for name, source in BUILT_IN.items()}
    taken = {*RESERVED, *(name.lower() for name in built_in)}
    offered = sorted(entry_points(group=ENTRY_POINT_GROUP), key=lambda point: point.name)
    return built_in | {point.name: point for point in offered if point.name.lower() not in taken}


def app_name(name: str) -> str | None:
    """An app's name as its env's id spells it."""
    return next((known for known in app_sources() if known.lower() == name.lower()), None)


def load_app(name: str) -> "App[Any]":
    from phoneworld.phone.app import App

    if (known := app_name(name)) is None:
        raise InputError(f"there is no app {name!r}; the apps are {', '.join(map(str.lower, app_sources()))}")
    source = app_sources()[known]
    try:
        with LOADING:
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
    with LOADING:
        from phoneworld.tasks.cross import TEMPLATES

    return list(TEMPLATES.values())


def names_hard_tasks(pattern: object) -> bool:
    """Whether an env's `task` asks for any of `hard_templates` by name, which is the only way to get them."""
    return isinstance(pattern, str) and any(part.strip().startswith(HARD) for part in pattern.split(","))


def hard_templates() -> "list[Template]":
    """The tasks of the `phoneworld-hard` suite, which need every built-in app."""
    with LOADING:
        from phoneworld.tasks.hard import TEMPLATES

    return list(TEMPLATES.values())


def load_track(name: str) -> "Track":
    if name not in TRACKS:
        raise InputError(f"there is no track {name!r}; the tracks are {', '.join(TRACKS)}")
    with LOADING:
        track: Track = import_module(f"phoneworld.tasks.tracks.{name}").TRACK
    return track


def exists(path: str | PathLike[str]) -> bool:
    """False for a text that could be no path at all, too."""
    with suppress(OSError):
        return Path(path).exists()
    return False


def is_app_file(path: str | PathLike[str]) -> bool:
    """Whether opening this path would run Python. Whatever takes a path from stored data must ask."""
    return Path(path).suffix.lower() == ".py" and not (exists(path) and Path(path).is_dir())


def absolute(path: str | PathLike[str]) -> Path:
    """With links followed, unless that would turn data into Python or Python into data."""
    if not exists(path):
        return Path(path).absolute()
    real = Path(path).resolve()
    return real if is_app_file(real) == is_app_file(path) else Path(path).parent.resolve() / Path(path).name


def names_path(entry: object) -> bool:
    """Whether an entry of `apps=` is a folder or a file. An app's id wins over a folder of that name."""
    return isinstance(entry, PathLike) or (isinstance(entry, str) and entry.lower() != ALL and not app_name(entry))


def _entries(apps: Any) -> list[Any]:
    return [apps] if isinstance(apps, str) or not isinstance(apps, Iterable) else list(apps)


def paths_in(options: Mapping[str, Any]) -> list[str]:
    """The folders and files that an env's `apps` and `path` name, in order."""
    own = [str(entry) for entry in _entries(options.get("apps")) if names_path(entry)]
    return own + ([str(options["path"])] if options.get("path") else [])


def with_paths(options: Mapping[str, Any], moved: Mapping[str, str]) -> dict[str, Any]:
    """The options, with each of their `paths_in` that is a key of `moved` replaced by its value."""
    new = dict(options)
    if any(map(names_path, entries := _entries(options.get("apps")))):
        new["apps"] = [moved.get(str(entry), entry) if names_path(entry) else entry for entry in entries]
    if options.get("path"):
        new["path"] = moved.get(str(options["path"]), options["path"])
    return new


def env_target(target: Target) -> tuple[str, dict[str, Any]]:
    """The Gymnasium id and options for what a command calls APP, DIR or FILE. "phone" is every app."""
    if not isinstance(target, str | PathLike):
        return "PhoneWorld/Phone-v0", {"apps": target}
    if str(target).lower() == "phone":
        return "PhoneWorld/Phone-v0", {}
    if isinstance(target, str) and (known := app_name(target)) and not Path(target, "app.json").is_file():
        return f"PhoneWorld/{known}-v0", {}
    if is_app_file(target):
        return "PhoneWorld/Built-v0", {"path": str(target)}
    if Path(target).exists():
        return "PhoneWorld/Imported-v0", {"path": str(target)}
    apps = ", ".join(map(str.lower, app_sources()))
    raise InputError(f"is neither a folder nor an app; the apps are {apps}, and phone for all", target)
