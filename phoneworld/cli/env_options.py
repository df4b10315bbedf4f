"""The flags that shape a simulated env, as a group for `with_flags`."""

import re
from collections.abc import Sequence
from contextlib import closing
from fnmatch import fnmatchcase
from typing import Annotated, Any

import typer

from phoneworld.errors import InputError

LIFELIKE = "--variation, and a real phone's friction: a payment PIN, logins, adverts, network errors and calls."
DISTURBANCES = "--lifelike with only these, joined by commas, such as splash,login. unattended: all that need no user."
PICTURES = "A pack from `phoneworld pictures`, whose photographs replace drawn pictures."
PLAIN = "Give instructions in the templates' own words, with no greetings or thanks."


def lifelike_option(lifelike: bool, disturbances: str | None) -> bool | list[str]:
    """The env's option, from --lifelike and --disturbances."""
    return lifelike if disturbances is None else [name.strip() for name in disturbances.split(",")]


def _flag(text: str, *names: str) -> Any:
    return typer.Option(*names, help=text, rich_help_panel="Env")


def env_flags(
    task: Annotated[str | None, _flag("Task ids or globs, joined by commas.")] = None,
    locale: Annotated[str | None, _flag("zh or en; by default zh, or the app's own.")] = None,
    screen: Annotated[str | None, _flag("The screenshot's size, such as 720x1600.")] = None,
    variation: Annotated[bool, _flag("Vary the look, and add pop-ups and loading.", "--variation")] = False,
    lifelike: Annotated[bool, _flag(LIFELIKE, "--lifelike")] = False,
    disturbances: Annotated[str | None, _flag(DISTURBANCES)] = None,
    max_steps: Annotated[int | None, _flag("Replaces each task's own step limit.")] = None,
    track: Annotated[str | None, _flag("tools, privacy or safety: that track's tasks, tools and scores.")] = None,
    pictures: Annotated[str | None, _flag(PICTURES)] = None,
    plain_instructions: Annotated[bool, _flag(PLAIN, "--plain-instructions")] = False,
) -> dict[str, Any]:
    """The options for `gym.make` that were given."""
    size = re.fullmatch(r"\s*(\d{1,6})\s*[xX×*,]\s*(\d{1,6})\s*", screen or "")
    if screen is not None and size is None:
        raise InputError(f"--screen is WIDTHxHEIGHT, such as 720x1600, not {screen!r}")
    options: dict[str, Any] = {"task": task, "locale": locale, "variation": variation or None, "max_steps": max_steps}
    options["lifelike"] = lifelike_option(lifelike, disturbances) or None
    options["plain_instructions"] = plain_instructions or None
    options |= {"track": track, "pictures": pictures, "screen": (int(size[1]), int(size[2])) if size else None}
    return {name: value for name, value in options.items() if value is not None}


def options_by_app(apps: Sequence[str], options: dict[str, Any]) -> dict[str, dict[str, Any]]:
    """The options for each app. Of several tasks that `--task` names, each app gets those that it has."""
    from phoneworld.envs.options import matching_ids
    from phoneworld.recording.writer import phone_env
    from phoneworld.registration import make

    parts = [part.strip() for part in options.get("task", "").split(",")]
    if len(apps) < 2 or len(parts) < 2:
        return dict.fromkeys(apps, options)
    ids = {}
    for app in apps:
        with closing(make(app, **options | {"task": "*"})) as env:
            ids[app] = phone_env(env).task_ids
    matching_ids([id for own in ids.values() for id in own], options["task"])
    shares = {app: [part for part in parts if any(fnmatchcase(id, part) for id in ids[app])] for app in apps}
    return {app: options | {"task": ",".join(shares[app] or parts)} for app in apps}
