"""Finding the few screens that are worth comparing with a new one, at a cost that does not grow with their number."""

from collections import Counter
from collections.abc import Callable, Hashable

import numpy as np

from phoneworld.trace_importer.perception.fingerprint import Fingerprint
from phoneworld.trace_importer.perception.thumbnails import GRID

BUCKET = 8
_STRIPS = 3
_WEIGHTS = np.random.default_rng(0).integers(1, 2**56, (GRID[1], GRID[0]))


def tokens(mark: Fingerprint) -> list[Hashable]:
    """Coarse digests of the inked strips, and the largest ids. Screens of one page share some of them."""
    levels = (mark.cells.sum(axis=0, dtype=np.uint16) // (len(mark.cells) * 40)).astype(np.int64)
    rows = slice(mark.body[1], mark.body[3])
    digests = ((levels * 2 + mark.inked + 1) * _WEIGHTS)[rows].reshape(-1, GRID[0] // _STRIPS).sum(axis=1)
    inked = mark.inked[rows].reshape(-1, GRID[0] // _STRIPS).any(axis=1)
    found: list[Hashable] = digests[inked].tolist()
    if mark.structure:
        owned = mark.structure.owned
        found += sorted(owned, key=owned.__getitem__, reverse=True)[:12]
    return [*found, *sorted(mark.labels)[:12], *sorted(mark.forms)[:12]]


class Neighbours:
    """For each token, the latest few items that had it, no two of one family."""

    def __init__(self, family: Callable[[int], int]) -> None:
        self._family = family
        self._buckets: dict[Hashable, tuple[int, ...]] = {}

    def add(self, item: int, tokens: list[Hashable]) -> None:
        family = self._family(item)
        # Many tokens have equal buckets, which are then worked out and stored once.
        updated: dict[tuple[int, ...], tuple[int, ...]] = {}
        for token in tokens:
            old = self._buckets.get(token, ())
            if old not in updated:
                updated[old] = (item, *(other for other in old if self._family(other) != family))[:BUCKET]
            self._buckets[token] = updated[old]

    def nearest(self, tokens: list[Hashable], count: int) -> list[int]:
        votes: dict[int, float] = {}
        for bucket, times in Counter(self._buckets.get(token, ()) for token in tokens).items():
            for item in bucket:
                votes[item] = votes.get(item, 0) + times / len(bucket)
        return sorted(votes, key=votes.__getitem__, reverse=True)[:count]
