"""The fictional provinces, with their cities and districts, for a `CascadePicker`."""

from phoneworld.kit import Branch
from phoneworld.language import pairs
from phoneworld.world.city import CITIES, DISTRICTS

_PROVINCES = pairs("澜江省|Lanjiang,岭北省|Lingbei,苍梧省|Cangwu,东陵省|Dongling", by=",")
_OTHER_DISTRICTS = pairs(
    "城关|Old Town,新港|Newport,滨河|Riverside,高新|Tech Park,白塔|White Tower,长桥|Long Bridge,青山|Green Hill,"
    "湖东|Lake East,金水|Goldwater,梅岭|Plum Ridge,铁西|Railway West,松原|Pinefield,临港|Harbourside",
    by=",",
)


def _city(number: int) -> Branch:
    others = [_OTHER_DISTRICTS[(5 * number + 2 * step) % len(_OTHER_DISTRICTS)] for step in range(5 + number % 3)]
    return Branch(CITIES[number], tuple(map(Branch, others if number else DISTRICTS)))


REGIONS = tuple(
    Branch(name, tuple(map(_city, range(first, len(CITIES), len(_PROVINCES))))) for first, name in enumerate(_PROVINCES)
)
"""The fictional provinces, as `Branch`es with each of the `CITIES` and its districts below them."""
