"""A cache that is bounded by the bytes it holds and shared by every env in the process."""

import os
import threading
from collections import OrderedDict
from collections.abc import Hashable
from typing import Generic, TypeVar

Value = TypeVar("Value")


class ByteCache(Generic[Value]):
    """Drops what was used least recently. Safe across threads and forks."""

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.bytes = 0
        self._entries: OrderedDict[Hashable, tuple[Value, int]] = OrderedDict()
        self._lock = threading.Lock()
        _CACHES.append(self)

    def get(self, key: Hashable) -> Value | None:
        entry = self._entries.get(key)
        if entry is None:
            return None
        try:  # noqa: SIM105  # contextlib.suppress costs more than the lookup
            self._entries.move_to_end(key)
        except KeyError:  # another thread has just dropped it
            pass
        return entry[0]

    def put(self, key: Hashable, value: Value, size: int) -> Value:
        with self._lock:
            entry = (value, size)
            if self._entries.setdefault(key, entry) is entry:
                self.bytes += size
            while self.bytes > self.limit:
                self.bytes -= self._entries.popitem(last=False)[1][1]
        return value

    def clear(self) -> None:
        with self._lock:
            self._entries.clear()
            self.bytes = 0


_CACHES: list[ByteCache] = []  # type: ignore[type-arg]


def clear_caches() -> None:
    for cache in _CACHES:
        cache.clear()


def cached_bytes() -> int:
    return sum(cache.bytes for cache in _CACHES)


def _unlock_in_child() -> None:
    for cache in _CACHES:
        cache._lock = threading.Lock()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_unlock_in_child)
