"""Draws, moves and checks that Recipes' templates share."""

from collections import Counter
from collections.abc import Iterable
from datetime import date
from random import Random

from phoneworld.apps.recipes import browsing, planning
from phoneworld.apps.recipes.app import tabs
from phoneworld.apps.recipes.measures import Line, figure, merged
from phoneworld.apps.recipes.records import Item, Meal, Recipe, day_of, food_id, held, slot_id, week_days
from phoneworld.formats import short_date
from phoneworld.kit import QUERY
from phoneworld.language import Say, Words, join
from phoneworld.phone import Context, Go, Handler, Set, World
from phoneworld.tasks import Move, Press, Tap, Type
from phoneworld.verifiers import Check, Inserted, Updated

BACK = Press("back")
SHOPPING, PANTRY, JOURNAL = (Tap(tabs.open(name)) for name in ("shopping", "pantry", "journal"))
NEXT_WEEK: list[Move] = [Tap(tabs.open("planner")), Tap(Set("week", 1))]
LUNCH, DINNER = 1, 2


def singles(world: World) -> list[Recipe]:
    """The recipes that a name alone tells apart."""
    names = Counter(row.name for row in world.state.all(Recipe))
    return [row for row in world.state.all(Recipe) if names[row.name] == 1]


def versions(world: World, rng: Random) -> tuple[Recipe, Recipe]:
    """Two recipes of one name, which differ in one ingredient."""
    alone = singles(world)
    name = rng.choice([row for row in world.state.all(Recipe) if row not in alone]).name
    one, other = rng.sample(world.state.all(Recipe, name=name), 2)
    return one, other


def only_in(one: Recipe, other: Recipe) -> str:
    return next(line[0] for line in one.ingredients if line not in other.ingredients)


def open_recipe(row: Recipe) -> list[Move]:
    return [Tap(browsing.search), Type(QUERY, row.name, free=True), Tap(Go(browsing.recipe, row.id))]


def set_servings(start: int, wanted: int) -> list[Move]:
    step = 1 if wanted > start else -1
    return [Tap(Set("servings", count)) for count in range(start + step, wanted + step, step)]


def other_servings(rng: Random, start: int) -> int:
    return rng.choice([count for count in range(2, 9) if 0 < abs(count - start) <= 3])


def fill_line(line: Line) -> list[Move]:
    food, amount, unit = line
    return [Type("food", food), Type("amount", figure(amount / 100)), *([Tap(Set("unit", unit))] if unit else [])]


def day_name(day: int) -> Say:
    return short_date(date.fromordinal(day))


def series(names: Iterable[Words]) -> Say:
    *others, last = names
    return join(join(*others, by=Say("、", ", ")), last, by=Say("和", " and "))


def next_meals(world: World, slot: int) -> list[Meal]:
    return [meal for day in week_days(world, 1) if (meal := world.state.get(Meal, slot_id(day, slot)))]


def free_slots(world: World, slot: int) -> list[int]:
    return [id for day in week_days(world, 1) if not world.state.get(Meal, id := slot_id(day, slot))]


def open_meal(meal: Meal) -> Move:
    return Tap(Handler(planning.plan_meal, (meal.recipe, meal.servings, meal.id)))


def fill_slot(id: int, row: Recipe, servings: int) -> list[Move]:
    """From the planner, to which it returns."""
    pick: list[Move] = [Tap(Go(planning.pick_recipe, id)), Type(QUERY, row.name, free=True)]
    return [
        *pick,
        Tap(Handler(Context.swap, (planning.plan_meal, row.id))),
        *set_servings(row.servings, servings),
        Tap(planning.save_meal),
    ]


def meal_day(id: int) -> Say:
    return day_name(day_of(id))


def on_list(world: World, lines: Iterable[Line]) -> list[Check]:
    """The checks that these amounts were added to the list, apart from what the pantry holds."""
    checks: list[Check] = []
    for food, amount, unit in merged(line for line in lines if not held(world.state, line[0])):
        old = world.state.get(Item, food_id(food, unit))
        checks.append(
            Updated(old, amount=old.amount + amount) if old else Inserted(Item, food=food, amount=amount, unit=unit)
        )
    return checks
