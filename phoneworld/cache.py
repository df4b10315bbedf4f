"""A cache that is bounded by the bytes it holds and shared by every env in the process."""

import os
import threading
from collections import deque
from collections.abc import Hashable
from typing import Any, Generic, TypeVar

Value = TypeVar("Value")


class ByteCache(Generic[Value]):
    """Drops the oldest entry that has not been used since it was last passed over. Safe across threads and forks.

    Keeping an exact order of use would hash each key again, and a key may be a whole tree of widgets.
    """

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.bytes = 0
        self._entries: dict[Hashable, list[Any]] = {}
        """Each is [value, used, size, key]."""
        self._queue: deque[list[Any]] = deque()
        self._lock = threading.Lock()
        _CACHES.append(self)

    def get(self, key: Hashable) -> Value | None:
        entry = self._entries.get(key)
        if entry is None:
            return None
        entry[1] = True
        return entry[0]  # type: ignore[no-any-return]

    def put(self, key: Hashable, value: Value, size: int) -> Value:
        entry, queue = [value, False, size, key], self._queue
        with self._lock:
            while queue and self.bytes + size > self.limit:
                oldest = queue.popleft()
                if oldest[1]:
                    oldest[1] = False
                    queue.append(oldest)
                else:
                    del self._entries[oldest[3]]
                    self.bytes -= oldest[2]
            if self._entries.setdefault(key, entry) is entry:
                queue.append(entry)
                self.bytes += size
        return value

    def clear(self) -> None:
        with self._lock:
            self._entries.clear()
            self._queue.clear()
            self.bytes = 0


_CACHES: list[ByteCache[Any]] = []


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
