"""What a line of an order holds, and its price, energy, allergens and words."""

from collections import Counter
from collections.abc import Iterable

from phoneworld.apps.kfc.content import CHANGES, Chain, Dish
from phoneworld.apps.kfc.words import ALLERGENS
from phoneworld.language import Say, Words, join, say

Part = tuple[int, str]
"""A single dish's id, and the sorted keys of its changes."""
Parts = tuple[Part, ...]
"""A single dish has itself, a set meal one for each slot, and a bucket its picks, sorted."""
Line = tuple[int, Parts, int]
"""The id of what is on the menu, its parts, and how many."""
Lines = tuple[Line, ...]
COMMA = Say("、", ", ")


def standard(dish: Dish) -> Parts:
    if dish.any_of:
        return ()
    return tuple((slot[0], "") for slot in dish.slots) or ((dish.id, ""),)


def with_change(keys: str, key: str) -> str:
    """Turns a change on or off. Turning one on turns off the other of its group."""
    others = [own for own in keys if CHANGES[own].group != CHANGES[key].group]
    return "".join(sorted(others if key in keys else [*others, key]))


def price_of(chain: Chain, id: int, parts: Parts) -> int:
    dish = chain.dishes[id]
    swaps = sum(chain.surcharge(dish, n, own) for n, (own, _) in enumerate(parts)) if dish.slots else 0
    return dish.cents + swaps + sum(CHANGES[key].cents for _, keys in parts for key in keys)


def subtotal(chain: Chain, lines: Lines) -> int:
    return sum(price_of(chain, id, parts) * count for id, parts, count in lines)


def energy_of(chain: Chain, parts: Parts) -> int:
    return sum(chain.dishes[id].kcal + sum(CHANGES[key].kcal for key in keys) for id, keys in parts)


def allergens_of(chain: Chain, parts: Parts) -> list[str]:
    held = "".join(chain.dishes[id].allergens + "".join(CHANGES[key].allergens for key in keys) for id, keys in parts)
    return [key for key in ALLERGENS if key in held]


def allergen_words(keys: Iterable[str]) -> Words:
    names = [ALLERGENS[key] for key in keys]
    return join(*names, by=COMMA) if names else Say("无", "None")


def change_words(keys: str) -> Words:
    return join(*(CHANGES[key].name for key in keys), by=COMMA) if keys else ""


def part_words(chain: Chain, part: Part) -> Say:
    name = chain.dishes[part[0]].name
    return say("{it}（{how}）", "{it} ({how})", it=name, how=change_words(part[1])) if part[1] else name


def contents(chain: Chain, id: int, parts: Parts) -> Words:
    """What is written under a line's name."""
    if not chain.dishes[id].slots:
        return change_words(parts[0][1])
    counted = (join(part_words(chain, part), f"×{n}" * (n > 1), by=" ") for part, n in Counter(parts).items())
    return join(*counted, by=" + ")


def summary(chain: Chain, lines: Lines) -> Say:
    return join(*(join(chain.dishes[id].name, f"×{count}" * (count > 1), by=" ") for id, _, count in lines), by=COMMA)
