"""Talk that keeps to a chat's subject and decides nothing, so that what matters lies screens apart."""

from collections.abc import Sequence
from random import Random

from phoneworld.language import Say, Words
from phoneworld.tasks.hard.story import Line
from phoneworld.world import Contact


class Chatter:
    """Deals out one subject's remarks in a drawn order, each of them once."""

    def __init__(self, rng: Random, remarks: Sequence[Say], people: Sequence[Contact] = ()) -> None:
        self._rng, self._left, self._people = rng, rng.sample(remarks, len(remarks)), people

    def __call__(self, count: int) -> list[Words]:
        """The next remarks, for a thread with one friend."""
        return [self._left.pop() for _ in range(count)]

    def lines(self, count: int) -> list[Line]:
        """The next remarks, each from one of a group's members."""
        return [Line(self._rng.choice(self._people), words) for words in self(count)]
