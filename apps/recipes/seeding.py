"""The owner's box, plan, list, pantry and log at the start."""

from collections import Counter

from phoneworld.apps.recipes.app import recipes
from phoneworld.apps.recipes.content import EXTRAS, FOODS, NOTES
from phoneworld.apps.recipes.records import Cooked, Item, Meal, Recipe, Stock, food_id, slot_id, week_days
from phoneworld.phone import World, fills

_AMOUNTS = {"": range(2, 7), "g": range(150, 800, 50), "ml": range(250, 1000, 250), "tsp": range(6, 19, 3)}


@recipes.setup
@fills("recipes")
def seed(world: World) -> None:
    rng, state, tr = world.random("recipes"), world.state, world.tr
    box = [
        Recipe(
            id=id,
            name=tr(dish.name),
            category=dish.category,
            servings=dish.servings,
            minutes=dish.minutes,
            ingredients=tuple((tr(food.name), amount * dish.servings, food.unit) for food, amount in dish.parts),
            steps=tuple(map(tr, dish.steps)),
            favourite=id % 6 == 0,
            emoji=dish.emoji,
        )
        for id, dish in enumerate(recipes.content(world))
    ]
    state.replace_all(Recipe, box)
    # A dish in two versions is neither planned nor logged, where its name alone would not say which.
    names = Counter(row.name for row in box)
    singles = [row for row in box if names[row.name] == 1]
    stocked = {food for row in rng.sample(singles, 4) for food, _, _ in row.ingredients}
    stocked |= {tr(FOODS[name].name) for name in ("Salt", "Olive oil")}
    state.replace_all(Stock, (Stock(id=food_id(food), food=food) for food in sorted(stocked)))
    absent = [food for food in FOODS.values() if tr(food.name) not in stocked and food not in EXTRAS]
    for place, food in enumerate([*rng.sample(EXTRAS, 4), *rng.sample(absent, 9)]):
        name, amount = tr(food.name), 100 * rng.choice(_AMOUNTS[food.unit])
        state.add(Item(id=food_id(name, food.unit), food=name, amount=amount, unit=food.unit, ticked=place < 2))
    for week in (0, 1):
        for slot, kinds, count in ((0, (0,), 2), (1, (1, 3), 3), (2, (2,), 4)):
            dishes = rng.sample([row for row in singles if row.category in kinds], count)
            for day, row in zip(rng.sample(week_days(world, week), count), dishes, strict=True):
                at = slot_id(day, slot)
                state.add(Meal(id=at, slot=at, recipe=row.id, servings=rng.randint(2, 5)))
    cooked = rng.sample(singles, 12)
    cooked += cooked[:6] + cooked[:3] + cooked[:1] * rng.randint(1, 3)
    for row, ago in zip(cooked, rng.sample(range(3, 80), len(cooked)), strict=True):
        note = tr(rng.choice(NOTES)) if rng.random() < 0.7 else ""
        state.add(Cooked(recipe=row.id, day=world.now.toordinal() - ago, stars=rng.randint(2, 5), note=note))
