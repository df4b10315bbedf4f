"""Near-duplicates of a catalogue's items, such as a video's highlights or a book's other printings."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import TypeVar, overload

from phoneworld.language import Say, say

Thing = TypeVar("Thing")


class Editions(Sequence[Thing]):
    """A catalogue's items, each of which has other editions that only a search for its whole name finds.

    Its length, its slices and a loop over it have only the `originals`, so feeds and tasks draw on those. An index past
    them is an edition's id, and gives `make(original, id, name, rng)`, when first asked for.

    Each of `forms` makes an edition's name from `{it}`, the original's `name`. Put the difference first, where a row
    that cuts a name off still shows it. `stream` seeds the draws: `f"{seed}:editions"`.
    """

    def __init__(
        self,
        originals: Sequence[Thing],
        stream: str,
        forms: Sequence[Say],
        name: Callable[[Thing], Say],
        make: Callable[[Thing, int, Say, Random], Thing],
    ) -> None:
        self._originals, self._stream, self._forms, self._name, self._make = originals, stream, forms, name, make
        self._made: dict[int, Thing] = {}

    def __len__(self) -> int:
        return len(self._originals)

    def __iter__(self) -> Iterator[Thing]:
        return iter(self._originals)

    @overload
    def __getitem__(self, id: int) -> Thing: ...
    @overload
    def __getitem__(self, id: slice) -> Sequence[Thing]: ...
    def __getitem__(self, id: int | slice) -> Thing | Sequence[Thing]:
        if isinstance(id, slice) or id < len(self._originals):
            return self._originals[id]
        if id not in self._made:
            form, place = divmod(id, len(self._originals))
            original = self._originals[place]
            name = say(*self._forms[form - 1], it=self._name(original))
            self._made[id] = self._make(original, id, name, Random(f"{self._stream}:{id}"))
        return self._made[id]

    def of(self, id: int) -> list[Thing]:
        """The other editions of the original with this id: two or more, if there are that many forms."""
        rng, forms = Random(f"{self._stream} of {id}"), len(self._forms)
        drawn = rng.sample(range(1, forms + 1), rng.randint(min(2, forms), forms))
        return [self[form * len(self) + id] for form in drawn]
