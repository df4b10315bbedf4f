"""Group deals, which are bought in the app and used at a venue."""

from collections.abc import Sequence
from functools import cache
from math import ceil
from typing import Any, cast

from phoneworld.apps.meituan.content.dice import Dice
from phoneworld.apps.meituan.content.model import Deal, DealCategory
from phoneworld.apps.meituan.content.vocabulary import TINTS, phrase, phrases, tables, venues


@cache
def _kinds() -> list[tuple[str, list[str]]]:
    return [(category, row) for category, rows in tables("deals").items() for row in rows]


class Deals(Sequence[Deal]):
    """Each is made when first asked for, since the home page shows only a few."""

    def __init__(self, seed: int, count: int) -> None:
        self._seed, self._each = seed, ceil(count / len(_kinds()))
        self._offers = Dice(seed, "deals").sample(range(len(_kinds()) * self._each), count)
        self._made: dict[int, Deal] = {}

    def __len__(self) -> int:
        return len(self._offers)

    def __getitem__(self, index: Any) -> Any:
        place = range(len(self))[index]
        if isinstance(place, range):
            return tuple(self[each] for each in place)
        return self._made.get(place) or self._made.setdefault(place, self._make(place))

    def _make(self, place: int) -> Deal:
        kind, number = divmod(self._offers[place], self._each)
        category, (trade, title, yuan, picture, items) = _kinds()[kind]
        venue = venues(Dice(self._seed, "venues", kind), phrase(trade), number + 1)[number]
        mark_up, cut, sold, rating, distance, days, tint = Dice(self._seed, "deal", place).rolls(7)
        list_yuan = int(yuan) * (85 + mark_up % 40) // 100
        return Deal(
            id=place,
            title=phrase(title),
            venue=venue.name,
            category=cast(DealCategory, category),
            price=list_yuan * (45 + cut % 40) // 100 * 100 + (90 if list_yuan < 150 else 0),
            list_price=list_yuan * 100,
            sold=30 + sold % 9000,
            rating=39 + rating % 12,
            distance_m=300 + distance % 120 * 100,
            items=phrases(items),
            valid_days=(7, 15, 30, 60, 90)[days % 5],
            picture=picture,
            tint=TINTS[tint % len(TINTS)],
        )
