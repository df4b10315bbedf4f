"""Seeded draws, made a column at a time, which is several times faster than a call for each value."""

import sys
from array import array
from collections.abc import Sequence
from hashlib import shake_128
from typing import TypeVar

T = TypeVar("T")


class Dice:
    """The same topic gives the same draws in any process and Python version. Pools hold under 65,536 values."""

    def __init__(self, *topic: int | str) -> None:
        self._stream = shake_128("/".join(map(str, topic)).encode())

    def rolls(self, count: int) -> Sequence[int]:
        self._stream.update(b".")
        rolls = array("H", self._stream.digest(2 * count))
        if sys.byteorder == "big":
            rolls.byteswap()
        return rolls

    def pick(self, pool: Sequence[T]) -> T:
        return pool[self.rolls(1)[0] % len(pool)]

    def picks(self, pool: Sequence[T], count: int) -> list[T]:
        size = len(pool)
        return [pool[roll % size] for roll in self.rolls(count)]

    def sample(self, pool: Sequence[T], count: int) -> list[T]:
        """Draws from `count` different places of the pool."""
        size = len(pool)
        if size > 8 * count:
            # The same shuffle, without copying a large pool.
            moved: dict[int, int] = {}
            drawn = []
            for place, roll in enumerate(self.rolls(count)):
                other = place + roll % (size - place)
                drawn.append(pool[moved.get(other, other)])
                moved[other] = moved.get(place, place)
            return drawn
        rest = list(pool)
        for place, roll in enumerate(self.rolls(count)):
            other = place + roll % (size - place)
            rest[place], rest[other] = rest[other], rest[place]
        return rest[:count]
