"""Finds shops as `language.matches` would, from their stock masks, so that no menu has to be made."""

from collections.abc import Sequence
from functools import cache

from phoneworld.apps.meituan.content.kitchens import kitchens
from phoneworld.apps.meituan.content.model import Shop
from phoneworld.language import Say

MOST_SUGGESTIONS = 10
EVERY_DISH = -1


def find_shops(shops: Sequence[Shop], query: str) -> tuple[Shop, ...]:
    found = [(shop, _searchable(shop.name)) for shop in shops]
    by_name = found
    for word in _words(query):
        masks = [
            EVERY_DISH if word in cuisine else sum(1 << bit for bit, dish in enumerate(dishes) if word in dish)
            for cuisine, dishes in _terms()
        ]
        found = [(shop, name) for shop, name in found if shop.stock & masks[shop.cuisine.id] or word in name]
        by_name = [(shop, name) for shop, name in by_name if word in name]
        if not found:
            break
    return tuple({shop.id: shop for shop, _ in by_name + found}.values())


def suggest(shops: Sequence[Shop], query: str) -> tuple[Say, ...]:
    """Cuisines and dishes, then shops. Each kind has half of the list, and more if the other leaves room."""
    words = _words(query)
    if not words:
        return ()
    goods = _matching([(name, _searchable(name)) for name in on_sale(shops)], words)
    names = _matching([(shop.name, _searchable(shop.name)) for shop in shops], words)
    room = max(MOST_SUGGESTIONS // 2, MOST_SUGGESTIONS - len(names))
    return tuple(goods[:room] + names)[:MOST_SUGGESTIONS]


def on_sale(shops: Sequence[Shop]) -> list[Say]:
    """The names of the cuisines, and of the dishes that some shop sells."""
    stocks = [0] * len(kitchens())
    for shop in shops:
        stocks[shop.cuisine.id] |= shop.stock
    dishes = [
        recipe.name
        for kitchen, stock in zip(kitchens(), stocks, strict=True)
        for bit, recipe in enumerate(kitchen.recipes)
        if stock >> bit & 1
    ]
    return list(dict.fromkeys([kitchen.cuisine.name for kitchen in kitchens()] + dishes))


def _matching(candidates: list[tuple[Say, str]], words: list[str]) -> list[Say]:
    for word in words:
        candidates = [(name, text) for name, text in candidates if word in text]
    return [name for name, _ in candidates]


def _words(query: str) -> list[str]:
    return list(dict.fromkeys(query.replace("（", "(").replace("）", ")").casefold().split()))


def _searchable(name: Say) -> str:
    return f"{name.zh}\n{name.en}".casefold()


@cache
def _terms() -> list[tuple[str, list[str]]]:
    """Each cuisine's own name and the names of its dishes, ready to search."""
    return [(_searchable(k.cuisine.name), [_searchable(recipe.name) for recipe in k.recipes]) for k in kitchens()]
