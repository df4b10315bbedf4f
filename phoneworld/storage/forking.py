"""Locks and cached attributes that a forked child can use, whatever the parent's other threads were doing."""

import os
import threading
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any, Generic, Self, TypeVar, overload

Value = TypeVar("Value")

_LOCKS: list[Any] = [threading.RLock()]
"""In the order in which a fork takes them. The first makes forks take turns."""
_held: list[Any] = []


def shared_lock(outer: bool = False) -> AbstractContextManager[object]:
    """A lock for data of the whole process. A fork waits for it, so the child finds it free and the data whole.

    Other shared locks may be taken only under an `outer` one, which must be made when its module is imported.
    """
    lock = threading.RLock()
    _LOCKS.insert(1 if outer else len(_LOCKS), lock)
    return lock


def _take_all() -> None:
    for lock in _LOCKS:
        lock.acquire()
        _held.append(lock)


def _release_all() -> None:
    locks, _held[:] = _held[::-1], []
    for lock in locks:
        lock.release()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=_take_all, after_in_parent=_release_all, after_in_child=_release_all)


class cached_property(Generic[Value]):  # noqa: N801
    """`functools.cached_property` without Python 3.11's lock, which all instances share and a fork can leave held."""

    def __init__(self, make: Callable[[Any], Value]) -> None:
        self._make, self.__doc__ = make, make.__doc__

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    @overload
    def __get__(self, instance: None, owner: type | None = None) -> Self: ...

    @overload
    def __get__(self, instance: object, owner: type | None = None) -> Value: ...

    def __get__(self, instance: object, owner: type | None = None) -> Any:
        # If two threads make it at once, both get the first one's value.
        return self if instance is None else instance.__dict__.setdefault(self._name, self._make(instance))
