"""A shop's dishes."""

from bisect import bisect_right
from operator import attrgetter

from phoneworld.apps.meituan.content.dice import Dice
from phoneworld.apps.meituan.content.kitchens import kitchens
from phoneworld.apps.meituan.content.model import DISH_IDS_PER_SHOP, Dish, Shop
from phoneworld.apps.meituan.content.vocabulary import TINTS
from phoneworld.language import Say
from phoneworld.phone import cached_property, untrack

PICKS = Say("店长推荐", "Top Picks")
OFFERS = (0,) * 9 + (120, 135, 150)  # the old price, as a percentage of today's
SOLD_OUT_ONE_IN = 40
PRICE_ENDINGS = (0, 0, 0, 0, 50, 50, 50, 80, 80, 90)  # as shops have them, by the tenths of the exact price
_SECTION = attrgetter("section_number")


class Menu:
    """A reset draws orders from a dozen menus, and needs only a few dishes of each. So dishes are made one by one."""

    def __init__(self, dice: Dice, shop: Shop) -> None:
        stock = shop.stock
        stocked = [recipe for bit, recipe in enumerate(kitchens()[shop.cuisine.id].recipes) if stock >> bit & 1]
        recipes, top_picks = sorted(dice.sample(stocked, len(stocked)), key=_SECTION), dice.pick((2, 0))
        if top_picks:
            recipes.insert(1, recipes.pop(bisect_right(recipes, recipes[0].section_number, key=_SECTION)))
        self._shop, self._recipes, self._top_picks = shop, recipes, top_picks
        # One mark-up for the whole shop keeps a large portion dearer than a small one.
        self._mark_up = dice.pick(range(85, 121))
        self._offers, self._tints, self._rolls, self._sales = [dice.rolls(len(recipes)) for _ in range(4)]

    @cached_property
    def dishes(self) -> tuple[Dish, ...]:
        untrack(dishes := tuple(map(self.dish, range(len(self._recipes)))))
        return dishes

    def on_sale(self) -> list[int]:
        """The places of the dishes that are not sold out."""
        return [place for place, roll in enumerate(self._rolls) if roll % SOLD_OUT_ONE_IN or place < self._top_picks]

    def dish(self, place: int) -> Dish:
        if not 0 <= place < len(self._recipes):
            raise IndexError(f"there is no dish at place {place}")
        shop, recipe, roll, is_pick = self._shop, self._recipes[place], self._rolls[place], place < self._top_picks
        yuan, cents = divmod(recipe.price * self._mark_up // 100, 100)
        price, offer = yuan * 100 + PRICE_ENDINGS[cents // 10], OFFERS[self._offers[place] % len(OFFERS)]
        fields = (
            shop.id * DISH_IDS_PER_SHOP + place,
            shop.id,
            PICKS if is_pick else recipe.section,
            recipe.name,
            recipe.blurbs[place % len(recipe.blurbs)],
            price,
            offer and (price * offer // 10_000 + 1) * 100,
            1 + self._sales[place] % (shop.monthly_sales * 2 // (3 + place)),
            min(100, shop.rating * 2 - 6 + roll % 11),
            recipe.picture,
            TINTS[self._tints[place] % len(TINTS)],
            recipe.options,
            roll % SOLD_OUT_ONE_IN == 0 and not is_pick,
        )
        return tuple.__new__(Dish, fields)
