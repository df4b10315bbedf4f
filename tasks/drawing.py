"""Drawing a task's parameters so that its answer is unique."""

from collections.abc import Callable, Iterable
from typing import TypeVar

Item = TypeVar("Item")


def only_best(rows: Iterable[Item], key: Callable[[Item], float]) -> Item | None:
    """The row with the lowest key, unless another ties with it or it has no rival."""
    ranked = sorted(rows, key=key)
    return ranked[0] if len(ranked) > 1 and key(ranked[0]) < key(ranked[1]) else None
