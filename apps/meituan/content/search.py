"""Finds shops as `language.matches` would, from their stock masks, so that no menu has to be made."""

from collections.abc import Sequence
from functools import cache

from phoneworld.apps.meituan.content.kitchens import kitchens
from phoneworld.apps.meituan.content.model import Shop
from phoneworld.language import Say
from phoneworld.phone import cached_property

MOST_SUGGESTIONS = 10
EVERY_DISH = -1


class ShopIndex:
    def __init__(self, shops: Sequence[Shop]) -> None:
        self._shops = shops
        self._names = _searchable([shop.name for shop in shops])

    def find(self, query: str) -> tuple[Shop, ...]:
        shops, names, words = self._shops, self._names, _words(query)
        found: Sequence[int] = range(len(shops))
        for word in words:
            masks = [
                EVERY_DISH if word in cuisine else sum([1 << bit for bit, dish in enumerate(dishes) if word in dish])
                for cuisine, *dishes in _terms()
            ]
            found = [id for id in found if word in names[id] or shops[id].stock & masks[shops[id].cuisine.id]]
            if not found:
                break
        return tuple([shops[id] for id in dict.fromkeys((*_matching(names, words, found), *found))])

    def suggest(self, query: str) -> tuple[Say, ...]:
        """Cuisines and dishes, then shops. Each kind has half of the list, and more if the other leaves room."""
        if not (words := _words(query)):
            return ()
        goods = [self.on_sale[place] for place in _matching(self._goods, words, range(len(self._goods)))]
        names = [
            self._shops[id].name for id in _matching(self._names, words, range(len(self._names)))[:MOST_SUGGESTIONS]
        ]
        room = max(MOST_SUGGESTIONS // 2, MOST_SUGGESTIONS - len(names))
        return tuple(goods[:room] + names)[:MOST_SUGGESTIONS]

    @cached_property
    def on_sale(self) -> list[Say]:
        """The names of the cuisines, and of the dishes that some shop sells."""
        stocks = [0] * len(kitchens())
        for shop in self._shops:
            stocks[shop.cuisine.id] |= shop.stock
        dishes = [
            recipe.name
            for kitchen, stock in zip(kitchens(), stocks, strict=True)
            for bit, recipe in enumerate(kitchen.recipes)
            if stock >> bit & 1
        ]
        return list(dict.fromkeys([kitchen.cuisine.name for kitchen in kitchens()] + dishes))

    @cached_property
    def _goods(self) -> list[str]:
        return _searchable(self.on_sale)


def _matching(texts: list[str], words: list[str], places: Sequence[int]) -> Sequence[int]:
    for word in words:
        places = [place for place in places if word in texts[place]]
    return places


def _words(query: str) -> list[str]:
    return list(dict.fromkeys(query.replace("（", "(").replace("）", ")").casefold().split()))


def _searchable(names: list[Say]) -> list[str]:
    # Folding all in one string spares a call for each name.
    return "\0".join(map("\n".join, names)).casefold().split("\0")


@cache
def _terms() -> list[list[str]]:
    """Each cuisine's own name and then the names of its dishes, ready to search."""
    return [_searchable([kitchen.cuisine.name, *(recipe.name for recipe in kitchen.recipes)]) for kitchen in kitchens()]
