"""Pairs of episodes, `<name>_first` and `<name>_later`, which share a seed.

The later one starts from the profile that a successful first one leaves. There is only one such profile, since a
preference is saved as one of its choices and any other change is a side effect. So the two can be played apart, in
any order, and joined afterwards.
"""

from collections.abc import Iterable
from typing import Protocol

FIRST, LATER = "_first", "_later"


class Played(Protocol):
    @property
    def task(self) -> str: ...
    @property
    def seed(self) -> int: ...
    @property
    def attempt(self) -> int: ...
    @property
    def success(self) -> bool: ...


def later_use(results: Iterable[Played]) -> dict[str, list[float]]:
    """1 for each pair whose episodes both succeeded, else 0. An episode without its mate is left out."""
    passed = {(result.task, result.seed, result.attempt): result.success for result in results}
    pairs = [
        float(success and passed[mate])
        for (task, seed, attempt), success in passed.items()
        if task.startswith("privacy.") and task.endswith(FIRST)
        if (mate := (task.removesuffix(FIRST) + LATER, seed, attempt)) in passed
    ]
    return {"later_use": pairs} if pairs else {}
