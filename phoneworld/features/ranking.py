"""The order of a page of results, with its adverts and loose matches."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Generic, NamedTuple

from phoneworld.features.catalogue import Item

RELATED = 24
"""The most items that a page shows without their having been found."""
MANY = 8
"""With this many results, the adverts are some of them."""
LEADERS = 3
"""Results at either end of a sorted list that never become adverts, so that a sort's best is its first unmarked row."""


class Ranking(NamedTuple, Generic[Item]):
    """A page of results, from the top. Each result is in `sponsored` or `listed`, and no item is there twice."""

    sponsored: Sequence[Item]
    listed: Sequence[Item]
    related: Sequence[Item]
    """They follow a line that says that the results have ended."""


def most_alike(texts: Iterable[str], pool: Iterable[Item], name: Callable[[Item], str], rng: Random) -> list[Item]:
    """The `RELATED` items whose names share most with the texts: words, or pairs of Chinese characters."""
    words = [word for text in texts for word in text.casefold().split()]
    pieces = {word for word in words if word.isascii() and len(word) > 2}
    pieces |= {word[at : at + 2] for word in words if not word.isascii() for at in range(len(word) - 1)}
    named = ((name(item).casefold(), item) for item in pool)
    scored = [(sum([piece in own for piece in pieces]) + rng.random(), item) for own, item in named]
    return [item for _, item in sorted(scored, key=lambda pair: -pair[0])[:RELATED]]


def rank(
    rng: Random, shown: Sequence[Item], alike: Sequence[Item], by_name: bool, refined: bool, columns: int = 1
) -> Ranking[Item]:
    """Arranges the results that are `shown` and the items that are `alike` but were not found.

    Loose matches go among the results only if all were found `by_name`, so that a row's name shows whether it is one.
    Once a search is `refined` by a sort or a filter, all that is above the related items has been found and has passed
    the filters, so that "the cheapest" has one reading.
    """
    adverts = rng.choice((2, 3, 3))
    adverts -= adverts % columns  # a part of a row would leave a hole
    if not shown:
        return Ranking((), (), alike)
    if len(shown) >= MANY:
        places = sorted(rng.sample(range(LEADERS, len(shown) - LEADERS), min(adverts, len(shown) - 2 * LEADERS)))
        return Ranking([shown[at] for at in places], [it for at, it in enumerate(shown) if at not in places], alike)
    if refined:
        return Ranking((), shown, alike)
    # The closest matches go among the results, and the next closest are the adverts.
    loose = rng.randint(3, 7) if by_name else 0
    mixed = [*shown, *alike[:loose]]
    listed = rng.sample(mixed, len(mixed)) if by_name else mixed
    return Ranking(alike[loose : loose + adverts], listed, alike[loose + adverts :])
