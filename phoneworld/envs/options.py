"""Checks on the options of `gym.make` and `reset`, with errors that say what is allowed."""

from collections.abc import Callable, Iterable, Sequence
from difflib import get_close_matches
from fnmatch import fnmatchcase
from inspect import signature
from numbers import Integral
from random import Random
from typing import Any, TypeVar

from phoneworld.errors import InputError
from phoneworld.spelling import advice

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
    """The ids that an id or a glob names. Several may be joined by commas, and each must name one."""
    if pattern is None:
        return task_ids
    if not isinstance(pattern, str):
        raise InputError(f"task must be an id or a glob, not {pattern!r}")
    if pattern in task_ids:
        return [pattern]
    found: set[str] = set()
    for part in [part.strip() for part in pattern.split(",") if part.strip()] or [pattern]:
        if not (own := [id for id in task_ids if fnmatchcase(id, part)]):
            near = get_close_matches(part, task_ids, 3) or task_ids[:3]
            raise InputError(
                f"no task matches {part!r}" + (f"; there are {', '.join(near)} and others" if near else "")
            )
        found.update(own)
    return [id for id in task_ids if id in found]


def task_for_seed(task_ids: Iterable[str], seed: int) -> str:
    """The task that a seed picks. It depends on which ids there are, and not on their order."""
    return Random(seed).choice(sorted(task_ids))


def refuse_unknown(unknown: Iterable[str], *takers: Callable[..., object]) -> None:
    """Refuses the first of the `unknown` options, and names the nearest one that these functions take."""
    for name in unknown:
        parameters = (parameter for taker in takers for parameter in signature(taker).parameters.values())
        known = [parameter.name for parameter in parameters if parameter.kind is not parameter.VAR_KEYWORD]
        raise InputError(f"there is no option {name!r}; {advice(name, known)}")
