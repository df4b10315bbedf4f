"""Which app a recording shows."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable

from phoneworld.errors import InputError
from phoneworld.trace_importer.recording import Frame, Reading, Recording

APPS_SHOWN = 20
APP_JOINER = " + "
"""Stands between the apps of an episode that uses several. Any one of them picks it."""

_SYSTEM = re.compile(
    r"android|com\.miui\.home|com\.google\.android\.gms|com\.lbe\.security\.miui"
    r"|.*(launcher\d*|trebuchet|systemui|inputmethod|honeyboard|permissioncontroller|packageinstaller)(\..*)?"
)


def is_system_package(package: str) -> bool:
    """Launchers, the system's bars and dialogs, and keyboards: seen in any app's recordings."""
    return _SYSTEM.fullmatch(package.lower()) is not None


def main_package(frames: Iterable[Frame]) -> str:
    """The package on most frames. A tie goes to the later one, since recordings start in what was left open."""
    packages = [frame.package for frame in frames if frame.package and not is_system_package(frame.package)]
    return Counter(reversed(packages)).most_common(1)[0][0] if packages else ""


def split_by_app(reading: Reading) -> dict[str, list[Recording]]:
    """Groups the result of `read_recordings` by app. Returns each app's recordings by name, the most recorded first.

    A package joins the name that another recording gives it. Recordings that do not tell their app join the only app of
    their PATH, or else the only app there is; failing that, they go under the name of their PATH.
    """
    names: dict[str, str] = {}
    for recording in reading.recordings:
        package = main_package(recording.frames)
        if recording.app and recording.app != package and "." not in recording.app:
            names.setdefault(package.casefold(), names.setdefault(recording.app.casefold(), recording.app))
    names.pop("", None)
    known = [names.setdefault(recording.app.casefold(), recording.app) for recording in reading.recordings]
    everywhere = set(known) - {""}
    in_source: dict[str, set[str]] = defaultdict(set)
    for recording, app in zip(reading.recordings, known, strict=True):
        in_source[recording.source] |= {app} - {""}
    apps: dict[str, list[Recording]] = defaultdict(list)
    for recording, app in zip(reading.recordings, known, strict=True):
        candidates = in_source[recording.source] or everywhere or {reading.recordings[0].source}
        apps[app or (next(iter(candidates)) if len(candidates) == 1 else recording.source)].append(recording)
    return dict(sorted(apps.items(), key=lambda item: -len(item[1])))


def choose_app(reading: Reading, name: str | None) -> dict[str, list[Recording]]:
    """The one app that `name` picks by its name, its package or a part of either; every app if there is no name."""
    apps = split_by_app(reading)
    if name is None:
        return apps
    wanted = name.strip().casefold()
    if shared := [app for app in apps if wanted in app.casefold().split(APP_JOINER)]:
        shown = next(part for part in shared[0].split(APP_JOINER) if part.casefold() == wanted)
        return {shown: [recording for app in shared for recording in apps[app]]}
    spellings = {
        app: {app.casefold(), *(main_package(recording.frames).casefold() for recording in recordings)} - {""}
        for app, recordings in apps.items()
    }
    matches = [app for app in apps if wanted in spellings[app]]
    matches = matches or [app for app in apps if any(wanted in spelling for spelling in spellings[app])]
    if len(matches) == 1:
        return {matches[0]: apps[matches[0]]}
    choices = matches or list(apps)
    listed = ", ".join(f"{app} ({len(apps[app])})" for app in choices[:APPS_SHOWN])
    more = f" and {len(choices) - APPS_SHOWN} more" if len(choices) > APPS_SHOWN else ""
    problem = "fits several apps" if matches else "is not among the recorded apps"
    raise InputError(f"{name!r} {problem}; with their numbers of episodes, they are {listed}{more}")
