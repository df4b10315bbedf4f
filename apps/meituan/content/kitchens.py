"""What each cuisine can be called and can sell. This is the same for every seed."""

from dataclasses import dataclass
from functools import cache
from typing import cast

from phoneworld.apps.meituan.content.dice import Dice
from phoneworld.apps.meituan.content.model import Channel, Choice, Cuisine, OptionGroup
from phoneworld.apps.meituan.content.vocabulary import Table, cents, compound, phrase, phrases, tables, word_list
from phoneworld.language import Say

MENU_SIZES = range(12, 19)
SMALLEST_SECTION = 3
ALWAYS_SOLD = 0b11  # a cuisine's first two dishes, which are look-alikes


@dataclass(frozen=True, slots=True)
class Recipe:
    section: Say
    section_number: int
    name: Say
    price: int
    picture: str
    blurbs: tuple[Say, ...]
    options: tuple[OptionGroup, ...]


@dataclass(frozen=True, slots=True)
class Kitchen:
    cuisine: Cuisine
    brands: tuple[Say, ...]  # neighbours look alike
    pictures: tuple[str, ...]
    per_person: range
    praise: Say
    complaint: Say
    recipes: tuple[Recipe, ...]
    stocks: tuple[int, ...]


@cache
def kitchens() -> tuple[Kitchen, ...]:
    return tuple(_kitchen(place, name, rows) for place, (name, rows) in enumerate(tables("cuisines").items()))


def _kitchen(place: int, name: str, rows: Table) -> Kitchen:
    (channel, pictures, per_person, brand_style, trades), (praise, complaint), *menu = rows
    recipes: list[Recipe] = []
    sizes: list[int] = []
    for title, *cells in menu:
        if title.startswith("*"):
            section, blurbs = phrase(title[1:]), phrases(cells[0])
            options = tuple(map(_option_group, cells[1:]))
            sizes.append(0)
        else:
            recipes.append(Recipe(section, len(sizes), phrase(title), cents(cells[0]), cells[1], blurbs, options))
            sizes[-1] += 1
    usual = int(per_person)
    return Kitchen(
        Cuisine(place, phrase(name), pictures.split()[0], cast(Channel, channel)),
        tuple(compound(owner, trade) for trade in phrases(trades) for owner in word_list("shops", brand_style)),
        tuple(pictures.split()),
        range(usual * 4 // 5 * 100, usual * 130, 100),
        phrase(praise),
        phrase(complaint),
        tuple(recipes),
        _stocks(tuple(sizes)),
    )


@cache
def _option_group(key: str) -> OptionGroup:
    (name,), *choices = tables("options")[key]
    return OptionGroup(phrase(name), tuple(Choice(phrase(choice), cents(yuan)) for choice, yuan in choices))


@cache
def _stocks(section_sizes: tuple[int, ...]) -> tuple[int, ...]:
    """Masks of the dishes that one shop might sell, with enough of every section."""
    dice, masks, shift = Dice("stocks"), [ALWAYS_SOLD] * 1024, 0
    for size in section_sizes:
        parts = [part << shift for part in range(1 << size) if part.bit_count() >= SMALLEST_SECTION]
        masks = [mask | part for mask, part in zip(masks, dice.picks(parts, len(masks)), strict=True)]
        shift += size
    return tuple(mask for mask in masks if mask.bit_count() in MENU_SIZES)
