"""A shop's dishes."""

from phoneworld.apps.meituan.content.dice import Dice
from phoneworld.apps.meituan.content.kitchens import kitchens
from phoneworld.apps.meituan.content.model import DISH_IDS_PER_SHOP, Dish, Shop
from phoneworld.apps.meituan.content.vocabulary import TINTS
from phoneworld.language import Say

PICKS = Say("店长推荐", "Top Picks")
OFFERS = (0,) * 9 + (120, 135, 150)  # the old price, as a percentage of today's
SOLD_OUT_ONE_IN = 40


def make_menu(dice: Dice, shop: Shop) -> tuple[Dish, ...]:
    stocked = [recipe for bit, recipe in enumerate(kitchens()[shop.cuisine.id].recipes) if shop.stock >> bit & 1]
    sections = list(dict.fromkeys(recipe.section for recipe in stocked))
    recipes = sorted(dice.sample(stocked, len(stocked)), key=lambda recipe: sections.index(recipe.section))
    if dice.pick((True, False)):
        runner_up = next(place for place, recipe in enumerate(recipes) if recipe.section != sections[0])
        recipes.insert(1, recipes.pop(runner_up))
        recipes[:2] = [recipe._replace(section=PICKS) for recipe in recipes[:2]]
    # One mark-up for the whole shop keeps a large portion dearer than a small one.
    count, mark_up = len(recipes), dice.pick(range(85, 121))
    draws = zip(recipes, dice.picks(OFFERS, count), dice.picks(TINTS, count), dice.rolls(count), strict=True)
    dishes = []
    for place, ((recipe, offer, tint, roll), sales) in enumerate(zip(draws, dice.rolls(count), strict=True)):
        price = _shelf_price(recipe.price * mark_up // 100)
        dishes.append(
            Dish(
                shop.id * DISH_IDS_PER_SHOP + place,
                shop.id,
                recipe.section,
                recipe.name,
                recipe.blurbs[place % len(recipe.blurbs)],
                price,
                offer and (price * offer // 10_000 + 1) * 100,
                1 + sales % (shop.monthly_sales * 2 // (3 + place)),
                min(100, shop.rating * 2 - 6 + roll % 11),
                recipe.picture,
                tint,
                recipe.options,
                roll % SOLD_OUT_ONE_IN == 0 and recipe.section != PICKS,
            )
        )
    return tuple(dishes)


def _shelf_price(exact: int) -> int:
    """Ends the price in .0, .5, .8 or .9, as shops do."""
    return exact // 100 * 100 + (0, 0, 0, 0, 50, 50, 50, 80, 80, 90)[exact % 100 // 10]
