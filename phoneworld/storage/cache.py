"""Caches that are bounded by the bytes they hold and shared by every env in the process."""

from collections import deque
from collections.abc import Callable
from typing import Any, Generic, TypeVar

from phoneworld.storage.forking import shared_lock

try:
    from phoneworld.untracking import untrack as untrack
except ImportError:

    def untrack(values: tuple[object, ...], /) -> None:
        """Where it was compiled, this spares the cycle collector a tree of tuples that is about to be kept."""


Key = TypeVar("Key")
Value = TypeVar("Value")


class ByteCache(Generic[Key, Value]):
    """Drops the oldest entry that has not been used since it was last passed over. Safe across threads and forks.

    A key may be a whole tree of widgets, so it is hashed once for each use, and entries are filed under that number.
    """

    def __init__(self, size: Callable[[Value], int], limit: int) -> None:
        self.limit = limit
        self.bytes = 0
        self._size = size
        self._entries: dict[int, list[Any]] = {}
        """Each is [value, used, key, its hash, size]."""
        self._queue: deque[list[Any]] = deque()
        self._lock = shared_lock()
        _CACHES.append(self)

    def get(self, key: Key, make: Callable[..., Value], *args: Any) -> Value:
        """The key's value, or else what `make(*args)` gives, which is kept unless the key cannot be hashed."""
        try:
            number = hash(key)
        except TypeError:
            return make(*args)
        entry = self._entries.get(number)
        if entry is not None and entry[2] == key:
            entry[1] = True
            return entry[0]  # type: ignore[no-any-return]
        value = make(*args)
        untrack((key,))
        self._add([value, False, key, number, self._size(value)])
        return value

    def find(self, key: Key) -> Value | None:
        """The key's value, if it is kept."""
        entry = self._entries.get(hash(key))
        if entry is None or entry[2] != key:
            return None
        entry[1] = True
        return entry[0]  # type: ignore[no-any-return]

    def _add(self, entry: list[Any]) -> None:
        entries, queue = self._entries, self._queue
        with self._lock:
            self.bytes += entry[4]
            while queue and self.bytes > self.limit:
                oldest = queue.popleft()
                if oldest[1]:
                    oldest[1] = False
                    queue.append(oldest)
                    continue
                self.bytes -= oldest[4]
                if entries.get(oldest[3]) is oldest:
                    del entries[oldest[3]]
            entries[entry[3]] = entry
            queue.append(entry)

    def clear(self) -> None:
        with self._lock:
            self._entries.clear()
            self._queue.clear()
            self.bytes = 0


class ByteMemo(dict[Key, Value]):
    """Makes a missing value, and drops the oldest to find room. A hit is a plain dict lookup, with no bookkeeping."""

    def __init__(self, make: Callable[[Key], Value], size: Callable[[Value], int], limit: int) -> None:
        self.limit = limit
        self.bytes = 0
        self._make, self._size = make, size
        self._queue: deque[Key] = deque()
        self._lock = shared_lock()
        _CACHES.append(self)

    def __missing__(self, key: Key) -> Value:
        value = self._make(key)
        with self._lock:
            if key not in self:
                self.bytes += self._size(value)
                while self._queue and self.bytes > self.limit:
                    self.bytes -= self._size(self.pop(self._queue.popleft()))
                self[key] = value
                self._queue.append(key)
        return value

    def clear(self) -> None:
        with self._lock:
            super().clear()
            self._queue.clear()
            self.bytes = 0


_CACHES: list[ByteCache[Any, Any] | ByteMemo[Any, Any]] = []


def clear_caches() -> None:
    for cache in _CACHES:
        cache.clear()


def cached_bytes() -> int:
    return sum(cache.bytes for cache in _CACHES)
