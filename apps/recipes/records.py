"""The tables. Pantry rows, list items and meals have natural ids, so there is one for each food or slot."""

from datetime import date
from zlib import crc32

from phoneworld.apps.recipes.content import CATEGORIES
from phoneworld.apps.recipes.measures import UNITS, Line, figure, line_text, rescaled
from phoneworld.describing import Shown, describe, listed, ordinal_day
from phoneworld.formats import long_date
from phoneworld.language import Say, join, pairs
from phoneworld.phone import Record, State, View, World

NEW = -1
SLOTS = pairs("早餐|Breakfast;午餐|Lunch;晚餐|Dinner")


class Recipe(Record, table="recipes.recipes", ignore=("emoji",)):
    name: str
    category: int = 2
    servings: int = 2
    minutes: int = 30
    ingredients: tuple[Line, ...]
    steps: tuple[str, ...]
    favourite: bool = False
    emoji: str = "🍲"


class Meal(Record, table="recipes.meals"):
    """`slot` is a `slot_id`, and also the id. A diff ignores ids, so without the field a move would not show."""

    slot: int
    recipe: int
    servings: int


class Item(Record, table="recipes.shopping"):
    food: str
    amount: int
    unit: str
    ticked: bool = False


class Stock(Record, table="recipes.pantry"):
    food: str


class Cooked(Record, table="recipes.log"):
    recipe: int
    day: int
    stars: int = 0
    note: str = ""


class Timer(Record, table="recipes.timers", ignore=("started_ms",), free_to_add=True):
    recipe: int
    step: int
    minutes: int
    started_ms: int


def food_id(food: str, unit: str = "") -> int:
    return crc32(f"{food}|{unit}".encode()) >> 1


def slot_id(day: int, slot: int) -> int:
    return day * len(SLOTS) + slot


def day_of(id: int) -> int:
    return id // len(SLOTS)


def slot_name(id: int) -> Say:
    return join(long_date(date.fromordinal(day_of(id))), SLOTS[id % len(SLOTS)])


def week_days(source: View | World, week: int) -> range:
    """Monday to Sunday, `week` weeks from now."""
    monday = source.now.toordinal() - source.now.weekday() + 7 * week
    return range(monday, monday + 7)


def needs(recipe: Recipe, servings: int) -> list[Line]:
    return rescaled(recipe.ingredients, recipe.servings, servings)


def held(state: State, food: str) -> bool:
    return state.get(Stock, food_id(food)) is not None


def lacking(state: State, recipe: Recipe) -> list[str]:
    return [food for food, _, _ in recipe.ingredients if not held(state, food)]


_OF = Shown("of", Recipe)
describe(
    Recipe,
    "recipe",
    category=Shown("category", CATEGORIES),
    ingredients=Shown("ingredients", lambda _, lines: listed(map(line_text, lines))),
    servings="serves",
    minutes="takes {} min",
)
describe(Meal, "planned meal", slot=Shown("on", lambda _, id: slot_name(id)), recipe=_OF, servings="serves")
describe(Item, "shopping item", amount=Shown("amount", lambda _, n: figure(n / 100)), unit=Shown("in", UNITS))
describe(Stock, "pantry item")
describe(Cooked, "log entry", by="recipe day", recipe=_OF, day=Shown("on", ordinal_day))
describe(Timer, "timer", recipe=_OF, step=Shown("step", lambda _, step: str(step + 1)), minutes="set for {} min")
