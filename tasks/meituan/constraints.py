"""Describing a shop by conditions that only one shop meets."""

from collections.abc import Callable
from itertools import combinations
from random import Random

from phoneworld.apps.meituan.app import meituan
from phoneworld.apps.meituan.browsing import ANY_CUISINE, arranged
from phoneworld.apps.meituan.content.model import Shop
from phoneworld.apps.meituan.records import CartLine
from phoneworld.apps.meituan.screens import shops, takeaway
from phoneworld.language import Say, say
from phoneworld.phone import Do, Go, World
from phoneworld.tasks import Move, Tap, only_best

CONDITIONS = {
    "rated": Say("评分高于4.5", "is rated over 4.5"),
    "quick": Say("30分钟内送达", "arrives within 30 minutes"),
    "free": Say("免配送费", "delivers free"),
    "offers": Say("有满减优惠", "has a spend-and-save discount"),
}
SUPERLATIVES: dict[str, tuple[Say, Callable[[Shop], int]]] = {
    "price": (Say("人均最低", "cheapest (per person)"), lambda shop: shop.per_person),
    # Distances show to 100 m, so closer ones would look like a tie.
    "distance": (Say("距离最近", "nearest"), lambda shop: shop.distance_m // 100),
    "sales": (Say("月售最高", "best-selling"), lambda shop: -shop.monthly_sales),
}
PAIRS = (("rated", "quick"), *combinations(CONDITIONS, 2))
"""The first is there twice, so that it is drawn more often."""


def constrained_shop(
    world: World, rng: Random, fits: Callable[[Shop], object] = lambda _: True
) -> tuple[Shop, Say, list[Move]]:
    """A shop that meets two conditions and is first by a third, the words for it, and the moves that open it."""
    everything = meituan.content(world)
    cuisines = [cuisine for cuisine in everything.cuisines if cuisine.channel in ("food", "drinks")]
    while True:
        cuisine, pair, sort = rng.choice(cuisines), rng.choice(PAIRS), rng.choice(list(SUPERLATIVES))
        best, key = SUPERLATIVES[sort]
        shop = only_best(arranged(everything, "best", pair, cuisine=cuisine.id), key)
        if shop and not world.state.find(CartLine, shop_id=shop.id) and fits(shop):
            break
    words = say(
        "外卖“{cuisine}”分类里{first}且{second}的商家中{best}的那家",
        "the {best} shop in Takeaway's {cuisine} category that {first} and {second}",
        cuisine=cuisine.name,
        first=CONDITIONS[pair[0]],
        second=CONDITIONS[pair[1]],
        best=best,
    )
    moves: list[Move] = [
        Tap(takeaway.takeaway),
        Tap(Go(takeaway.category, cuisine.channel, ANY_CUISINE)),
        Tap(Do(takeaway.set_cuisine, cuisine.id)),
        *(Tap(Do(takeaway.toggle_filter, name)) for name in pair),
        Tap(takeaway.sort_sheet),
        Tap(Do(takeaway.set_sort, sort)),
        Tap(Go(shops.shop, shop.id)),
    ]
    return shop, words, moves
