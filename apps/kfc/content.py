"""Dishes, stores, voucher packs and rewards, made from the seed."""

from random import Random
from typing import NamedTuple

from phoneworld.apps.kfc import words
from phoneworld.language import Say, both
from phoneworld.phone import cached_property
from phoneworld.world import random_street

SETS, BUCKETS, BURGERS, CHICKEN, SIDES, DRINKS, DESSERTS, COFFEE, BREAKFAST, TEATIME, LATE = range(11)
HOURS = {BREAKFAST: (360, 600), TEATIME: (840, 1020), LATE: (1260, 1440)}
ALL_DAY = (600, 1440)
NEEDS = {BREAKFAST: "breakfast", COFFEE: "coffee", TEATIME: "coffee", DESSERTS: "desserts", LATE: "late"}
FACILITIES = {
    "breakfast": Say("早餐", "Breakfast"),
    "coffee": Say("咖啡", "Coffee"),
    "desserts": Say("甜品站", "Desserts"),
    "late": Say("夜宵", "Late night"),
    "seats": Say("可堂食", "Seating"),
}
MODES = {"in": Say("堂食", "Dine in"), "out": Say("外带", "Takeaway")}


class Change(NamedTuple):
    """Something left out of a dish or added to it. Two of one `group` exclude each other."""

    name: Say
    group: str
    kcal: int = 0
    cents: int = 0
    allergens: str = ""


CHANGES = {
    "l": Change(Say("不要生菜", "No lettuce"), "lettuce", -4),
    "m": Change(Say("不要酱", "No sauce"), "sauce", -55),
    "c": Change(Say("加芝士", "Add cheese"), "cheese", 60, 300, "m"),
    "t": Change(Say("不加盐", "No salt"), "salt"),
    "i": Change(Say("去冰", "No ice"), "ice"),
    "f": Change(Say("少冰", "Less ice"), "ice"),
    "u": Change(Say("不另加糖", "No added sugar"), "sugar", -40),
}


class Dish(NamedTuple):
    """A set meal has `slots`, each with its choices, the standard one first. A bucket has one, and takes `any_of`."""

    id: int
    category: int
    name: Say
    picture: str
    cents: int
    kcal: int = 0
    allergens: str = ""
    changes: str = ""
    slots: tuple[tuple[int, ...], ...] = ()
    any_of: int = 0


class Store(NamedTuple):
    id: int  # nearest first
    name: Say
    address: Say
    metres: int
    opens: int
    closes: int
    has: frozenset[str]
    queue: int


class Pack(NamedTuple):
    id: int
    dish: int
    uses: int
    cents: int
    days: int


class Chain:
    def __init__(self, seed: int) -> None:
        self._seed = seed

    def _random(self, purpose: str) -> Random:
        return Random(f"kfc {purpose} {self._seed}")

    @cached_property
    def dishes(self) -> list[Dish]:
        rng, made = self._random("dishes"), list[Dish]()
        for category, lines in words.SINGLES.items():
            for line in lines.splitlines():
                name, picture, yuan, kcal, allergens, changes = line.split(",")
                if category in (BURGERS, CHICKEN):
                    allergens += rng.choice(("", "p", "z", "pz"))
                energy = round(int(kcal) * rng.uniform(0.88, 1.12))
                while any(dish.kcal == energy for dish in made):  # so that "the lightest" is one dish
                    energy += 1
                cents = int(yuan) * 100 + rng.choice((0, 50, 100, 150))
                made.append(Dish(len(made), category, both(name), picture, cents, energy, allergens, changes))
        burgers, chicken, sides, drinks = (
            [dish.id for dish in made if dish.category == own] for own in (BURGERS, CHICKEN, SIDES, DRINKS)
        )
        for main, title in zip(burgers, words.SETS, strict=False):
            mains = (main, *rng.sample([id for id in burgers if id != main], 2))
            slots = (mains, tuple(rng.sample(chicken, 3)), tuple(sides), tuple(drinks))
            cents = sum(made[slot[0]].cents for slot in slots) * 3 // 400 * 100 + 90
            made.append(Dish(len(made), SETS, title, made[main].picture, cents, slots=slots))
        for count, title in zip((3, 5, 7, 10), words.BUCKETS, strict=True):
            cents = count * 900 + rng.randrange(2, 6) * 100 + 90
            made.append(
                Dish(len(made), BUCKETS, title, "🍗", cents, slots=((*chicken, sides[0], sides[5]),), any_of=count)
            )
        return made

    def under(self, *categories: int) -> list[Dish]:
        return [dish for dish in self.dishes if dish.category in categories]

    def surcharge(self, meal: Dish, slot: int, id: int) -> int:
        """What a choice adds: in a set, its price over the standard one's; in a bucket, its price over ¥14."""
        included = 1400 if meal.any_of else self.dishes[meal.slots[slot][0]].cents
        return max(0, self.dishes[id].cents - included)

    @cached_property
    def stores(self) -> list[Store]:
        rng, count = self._random("stores"), len(words.STORES)
        # The nearest store has only the basic menu, so that "the nearest with…" takes looking.
        having = {key: rng.sample(range(1, count), 7) for key in NEEDS.values()}
        having["seats"] = rng.sample(range(count), count - 3)
        made = []
        distances = sorted(rng.sample(range(200, 9000, 100), count))
        for id, (name, metres) in enumerate(zip(rng.sample(words.STORES, count), distances, strict=True)):
            has = frozenset(key for key, ids in having.items() if id in ids)
            opens = rng.choice((360, 390)) if "breakfast" in has else 600
            closes = rng.choice((1380, 1395, 1410) if "late" in has else (1260, 1290, 1305, 1320))
            made.append(Store(id, name, random_street(rng), metres, opens, closes, has, rng.randint(3, 14)))
        return made

    @cached_property
    def packs(self) -> list[Pack]:
        rng, made = self._random("packs"), list[Pack]()
        for dish in rng.sample(self.under(BURGERS, CHICKEN), 7) + rng.sample(self.under(SETS), 2):
            for uses, percent in zip((3, 5, 10), rng.sample((64, 72, 80), 3), strict=True):
                made.append(Pack(len(made), dish.id, uses, dish.cents * uses * percent // 10000 * 100, 30 + uses * 6))
        return made

    @cached_property
    def rewards(self) -> dict[int, int]:
        """The points that each dish costs. No two cost the same."""
        rng = self._random("rewards")
        dishes = (
            rng.sample(self.under(SIDES, DRINKS), 6)
            + rng.sample(self.under(BURGERS), 4)
            + rng.sample(self.under(SETS), 2)
        )
        costs = {dish.id: dish.cents // 200 * 120 + n * 10 for n, dish in enumerate(dishes)}
        return {id: costs[id] for id in rng.sample(list(costs), len(costs))}
