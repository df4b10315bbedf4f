"""Quantities. An amount is in hundredths of grams, millilitres, teaspoons or pieces, so that equal foods add up."""

import re
from collections.abc import Iterable

from phoneworld.apps.recipes.content import AISLES, FOODS
from phoneworld.kit import scaled
from phoneworld.language import Say, Words, join

Line = tuple[str, int, str]
"""A food's name, its amount and its unit."""
UNITS = {
    "g": Say("克", "g"),
    "kg": Say("千克", "kg"),
    "ml": Say("毫升", "ml"),
    "l": Say("升", "l"),
    "tsp": Say("茶匙", "tsp"),
    "tbsp": Say("汤匙", "tbsp"),
    "": Say("个", "pcs"),
    "oz": Say("盎司", "oz"),
    "lb": Say("磅", "lb"),
    "cup": Say("杯", "cups"),
    "floz": Say("液盎司", "fl oz"),
}
TYPED_UNITS = tuple(UNITS)[:7]
_STORED = {"kg": ("g", 1000), "l": ("ml", 1000), "tbsp": ("tsp", 3)}
WEIGHTS = {"g": 1.0, "kg": 1000.0, "oz": 28.3495, "lb": 453.592}
VOLUMES = {"ml": 1.0, "l": 1000.0, "tsp": 5.0, "tbsp": 15.0, "floz": 30.0, "cup": 240.0}
_KNOWN = {name.casefold().removesuffix("s"): food for food in FOODS.values() for name in food.name}
_KNOWN |= {"tomato": FOODS["Tomatoes"], "potato": FOODS["Potatoes"], "garlic": FOODS["Garlic cloves"]}


def figure(value: float) -> str:
    return f"{value:.2f}".rstrip("0").rstrip(".")


def quantity(amount: int, unit: str, us: bool = False) -> Words:
    value = amount / 100
    if us and unit == "g":
        value, unit = round(value / WEIGHTS["oz"], 1) or 0.1, "oz"
    elif us and unit == "ml":
        value, unit = value / VOLUMES["cup"], "cup"
    elif unit == "tsp" and amount % 300 == 0:
        value, unit = value / 3, "tbsp"
    elif unit in ("g", "ml") and value >= 1000 and value % 10 == 0:
        value, unit = value / 1000, "kg" if unit == "g" else "l"
    name = Say("个", "") if not unit else Say("杯", "cup") if unit == "cup" and value <= 1 else UNITS[unit]
    return join(figure(value), name, by=" ")


def line_text(line: Line) -> Say:
    return join(line[0], quantity(*line[1:]), by=" ")


def parse(number: str, unit: str) -> tuple[int, str]:
    """The amount is 0 for anything but a positive number."""
    stored, size = _STORED.get(unit, (unit, 1))
    return scaled(number, 2) * size, stored


def usual_name(typed: str) -> Words:
    """A known food's own name, however it was typed, so that it meets its like in the pantry and on the list."""
    name = " ".join(typed.split())
    food = _KNOWN.get(name.casefold().removesuffix("s"))
    return food.name if food else name.capitalize()


def aisle_of(name: str) -> int:
    food = _KNOWN.get(name.casefold().removesuffix("s"))
    return food.aisle if food else len(AISLES) - 1


def rescaled(lines: Iterable[Line], written_for: int, servings: int) -> list[Line]:
    return [(food, max(1, round(amount * servings / written_for)), unit) for food, amount, unit in lines]


def merged(lines: Iterable[Line]) -> list[Line]:
    totals: dict[tuple[str, str], int] = {}
    for food, amount, unit in lines:
        totals[food, unit] = totals.get((food, unit), 0) + amount
    return [(food, amount, unit) for (food, unit), amount in totals.items()]


def wait_in(step: str) -> int:
    """The minutes that a step's text mentions, or 0."""
    found = re.search(r"(?<![0-9.])([0-9]{1,3})\s*(?:分钟|min)", step)
    return int(found[1]) if found else 0
