"""Checks on the options of `gym.make` and `reset`, with errors that say what is allowed."""

from collections.abc import Sequence
from difflib import get_close_matches
from fnmatch import fnmatchcase
from numbers import Integral
from typing import Any, TypeVar

from phoneworld.errors import InputError

Option = TypeVar("Option")
MIN_SIDE, MAX_SIDE = 32, 4096
MAX_ASPECT = 4


def choice(name: str, value: object, options: Sequence[Option]) -> Option:
    for option in options:
        if option == value:
            return option
    raise InputError(f"{name} must be one of {', '.join(map(repr, options))}, not {value!r}")


def flag(name: str, value: object) -> bool:
    return choice(name, value, (False, True))


def positive(name: str, value: object, least: int = 1, most: int = 10**9) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral) or not least <= int(value) <= most:
        raise InputError(f"{name} must be an integer from {least} to {most}, not {value!r}")
    return int(value)


def screen_size(value: Any) -> tuple[int, int]:
    if not isinstance(value, tuple | list) or len(value) != 2:
        raise InputError(f"screen must be (width, height), not {value!r}")
    width, height = (positive("each side of the screen", side, MIN_SIDE, MAX_SIDE) for side in value)
    if max(width, height) > MAX_ASPECT * min(width, height):
        raise InputError(f"one side of the screen may be at most {MAX_ASPECT} times the other, not {width}×{height}")
    return width, height


def matching_ids(task_ids: Sequence[str], pattern: object) -> Sequence[str]:
    """The ids that an id or a glob names. Several may be joined by commas."""
    if pattern is None:
        return task_ids
    if not isinstance(pattern, str):
        raise InputError(f"task must be an id or a glob, not {pattern!r}")
    if pattern in task_ids:
        return [pattern]
    if found := [id for id in task_ids if any(fnmatchcase(id, part.strip()) for part in pattern.split(","))]:
        return found
    near = get_close_matches(pattern, task_ids, 3) or task_ids[:3]
    raise InputError(f"no task matches {pattern!r}" + (f"; there are {', '.join(near)} and others" if near else ""))
