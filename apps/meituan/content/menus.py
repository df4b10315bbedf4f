"""A shop's dishes."""

from bisect import bisect_right
from operator import attrgetter

from phoneworld.apps.meituan.content.dice import Dice
from phoneworld.apps.meituan.content.kitchens import kitchens
from phoneworld.apps.meituan.content.model import DISH_IDS_PER_SHOP, Dish, Shop
from phoneworld.apps.meituan.content.vocabulary import TINTS
from phoneworld.language import Say
from phoneworld.phone import untrack

PICKS = Say("店长推荐", "Top Picks")
OFFERS = (0,) * 9 + (120, 135, 150)  # the old price, as a percentage of today's
SOLD_OUT_ONE_IN = 40
PRICE_ENDINGS = (0, 0, 0, 0, 50, 50, 50, 80, 80, 90)  # as shops have them, by the tenths of the exact price
_SECTION = attrgetter("section_number")


def make_menu(dice: Dice, shop: Shop) -> tuple[Dish, ...]:
    """A reset makes a dozen of these, so the loop is kept lean."""
    shop_id, stock, most_sold, liked = shop.id, shop.stock, shop.monthly_sales * 2, shop.rating * 2 - 6
    stocked = [recipe for bit, recipe in enumerate(kitchens()[shop.cuisine.id].recipes) if stock >> bit & 1]
    recipes, top_picks = sorted(dice.sample(stocked, len(stocked)), key=_SECTION), dice.pick((2, 0))
    if top_picks:
        recipes.insert(1, recipes.pop(bisect_right(recipes, recipes[0].section_number, key=_SECTION)))
    # One mark-up for the whole shop keeps a large portion dearer than a small one.
    count, mark_up = len(recipes), dice.pick(range(85, 121))
    offers, tints = dice.picks(OFFERS, count), dice.picks(TINTS, count)
    rolls, sales = dice.rolls(count), dice.rolls(count)
    dishes = []
    for place, recipe in enumerate(recipes):
        yuan, cents = divmod(recipe.price * mark_up // 100, 100)
        price, offer, roll = yuan * 100 + PRICE_ENDINGS[cents // 10], offers[place], rolls[place]
        fields = (
            shop_id * DISH_IDS_PER_SHOP + place,
            shop_id,
            PICKS if place < top_picks else recipe.section,
            recipe.name,
            recipe.blurbs[place % len(recipe.blurbs)],
            price,
            offer and (price * offer // 10_000 + 1) * 100,
            1 + sales[place] % (most_sold // (3 + place)),
            min(100, liked + roll % 11),
            recipe.picture,
            tints[place],
            recipe.options,
            roll % SOLD_OUT_ONE_IN == 0 and place >= top_picks,
        )
        dishes.append(tuple.__new__(Dish, fields))
    untrack(menu := tuple(dishes))
    return menu
