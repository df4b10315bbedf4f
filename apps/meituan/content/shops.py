"""Takeaway shops. Every reset makes them anew, so they are drawn in columns from pools that all seeds share."""

from dataclasses import dataclass
from functools import cache
from itertools import permutations, repeat
from math import ceil

from phoneworld.apps.meituan.content.dice import Dice
from phoneworld.apps.meituan.content.kitchens import Kitchen, kitchens
from phoneworld.apps.meituan.content.model import Discount, Shop
from phoneworld.apps.meituan.content.vocabulary import TINTS, addresses, branch_name, districts, word_list
from phoneworld.language import Say
from phoneworld.phone import untrack

BRANDS_PER_SHOP = 0.7
BRANCH_STRIDE = 7  # shares no factor with the number of districts, so a brand's branches never meet
RATINGS = (*range(36, 51), *range(42, 50), *range(45, 50))
SALES = (*range(18, 900, 7), *range(300, 3000, 23), *range(3000, 9900, 171))
DISTANCES = (*range(200, 3000, 100), *range(500, 6100, 100))
MINIMUMS = (0, 1500, 1500, 2000, 2000, 2000, 2500, 3000)
FEES = (0, 0, 0, 100, 150, 200, 250, 300, 400, 500)
HOURS = ((0, 1440), (360, 1380), (360, 1440), (390, 1350), (420, 1320), (420, 1380), (450, 1410), (480, 1320))
DISCOUNTS = tuple(
    tuple(Discount(spend * 100, save * 100) for spend, save in ladder[:steps])
    for ladder in (
        ((20, 2), (35, 5), (60, 10)),
        ((25, 3), (45, 7), (70, 12)),
        ((30, 4), (50, 8), (80, 15)),
        ((38, 6), (58, 10), (98, 18)),
        ((49, 8), (79, 14), (119, 22)),
    )
    for steps in (0, 1, 2, 2, 3, 3)
)
_new = tuple.__new__


@dataclass(frozen=True, slots=True)
class _District:
    zh_ending: str
    en_ending: str
    addresses: tuple[Say, ...]


def make_shops(dice: Dice, count: int) -> tuple[Shop, ...]:
    cooks, brands, places = zip(*dice.sample(_branches(dice, count), count), strict=True)
    distances, first_phone, rolls = dice.picks(DISTANCES, count), dice.pick(range(9000)), dice.rolls(count)
    phones = _phones()
    columns = (
        range(count),
        [
            _new(Say, (brand[0] + place.zh_ending, brand[1] + place.en_ending))
            for brand, place in zip(brands, places, strict=True)
        ],
        brands,
        [kitchen.cuisine for kitchen in cooks],
        dice.picks(RATINGS, count),
        dice.picks(SALES, count),
        [16 + metres // 180 + roll % 13 for metres, roll in zip(distances, dice.rolls(count), strict=True)],
        distances,
        dice.picks(MINIMUMS, count),
        dice.picks(FEES, count),
        [k.per_person[roll % len(k.per_person)] for k, roll in zip(cooks, rolls, strict=True)],
        dice.picks(DISCOUNTS, count),
        dice.picks(_tag_pairs(), count),
        dice.picks(word_list("shops", "notices"), count),
        [place.addresses[roll % len(place.addresses)] for place, roll in zip(places, rolls, strict=True)],
        dice.picks(HOURS, count),
        [phones[number % 9000] for number in range(first_phone, first_phone + 2713 * count, 2713)],
        [k.pictures[len(brand.en) % len(k.pictures)] for k, brand in zip(cooks, brands, strict=True)],
        dice.picks(TINTS, count),
        [k.stocks[roll % len(k.stocks)] for k, roll in zip(cooks, rolls, strict=True)],
    )
    shops = tuple(map(_new, repeat(Shop), zip(*columns, strict=True)))
    untrack(shops)
    return shops


def _branches(dice: Dice, count: int) -> list[tuple[Kitchen, Say, _District]]:
    """At least `count` different branches. A cuisine takes a run of its brands, and some of them open again."""
    places, each = _districts(), ceil(count / len(kitchens()))
    branches = []
    for kitchen in kitchens():
        brands = kitchen.brands
        chains = min(len(brands), int(each * BRANDS_PER_SHOP))
        first, *homes = dice.rolls(1 + chains)
        branches += [
            (
                kitchen,
                brands[(first + shop % chains) % len(brands)],
                places[(homes[shop % chains] + shop // chains * BRANCH_STRIDE) % len(places)],
            )
            for shop in range(each)
        ]
    return branches


@cache
def _districts() -> list[_District]:
    return [_District(*branch_name(Say("", ""), district), addresses(district)) for district in districts()]


@cache
def _phones() -> list[str]:
    return [f"400-555-{number}" for number in range(1000, 10_000)]


@cache
def _tag_pairs() -> tuple[tuple[Say, ...], ...]:
    return tuple(permutations(word_list("shops", "tags"), 2))
