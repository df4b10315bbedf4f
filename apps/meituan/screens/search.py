"""Search over shops, dishes, deals, films, hotels and sights."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from operator import attrgetter
from typing import Any

from phoneworld.apps.meituan.app import content, meituan
from phoneworld.apps.meituan.browsing import arranged
from phoneworld.apps.meituan.content import Content
from phoneworld.apps.meituan.content.model import Dish, Shop
from phoneworld.apps.meituan.parts import DishPicture, ShopFacts, ShopPicture, monthly
from phoneworld.apps.meituan.screens import deals, dishes, films, hotels, shops, sight_page, sights, takeaway
from phoneworld.features import Catalogue, ItemSearch
from phoneworld.formats import distance, tenths
from phoneworld.kit import (
    DIVIDER,
    QUERY,
    Card,
    Glyph,
    Highlighted,
    Note,
    Page,
    Price,
    PromoBanner,
    SearchPage,
    Sideways,
    Tabs,
    Tag,
)
from phoneworld.kit.colors import GREY, ORANGE, RED, WHITE
from phoneworld.language import Say, join, matches, say
from phoneworld.phone import Go, Handler, Set, View, World
from phoneworld.ui import Column, Gradient, List, Row, Text, Widget

SCOPES = (
    ("shop", Say("外卖", "Takeaway")),
    ("deal", Say("团购", "Deals")),
    ("hotel", Say("酒店", "Hotels")),
    ("film", Say("电影", "Films")),
    ("sight", Say("景点", "Sights")),
)
IDEAS_SHOWN = 7
IDEA_BATCHES = 5
SIGHTS_SUGGESTED = 3


def _tab(
    page: str,
    items: Callable[[Content], Sequence[Any]],
    row: Callable[[Any], Widget],
    by: Callable[[Any], Sequence[Say]],
) -> ItemSearch[Any]:
    """The search of one tab of the results. `by` gives the texts that are searched, of which the first is the name."""
    catalogue = Catalogue(
        meituan,
        lambda world: items(meituan.content(world)),
        row=lambda _, it: row(it),
        page=page,
        name=lambda it: by(it)[0],
    )
    return ItemSearch(catalogue, by=by, screens=False)


_TABS = {
    "deal": _tab("deal", lambda own: own.deals, lambda it: deals.DealRow(it), attrgetter("title", "venue")),
    "hotel": _tab("hotel", lambda own: own.hotels, lambda it: hotels.HotelRow(it), attrgetter("name", "district")),
    "film": _tab("film", lambda own: own.films, lambda it: films.FilmRow(it), attrgetter("title", "genre")),
    "sight": _tab("sight", lambda own: own.sights, lambda it: sights.SightRow(it), sights.search_words),
}


def _trending(view: View) -> list[Widget]:
    def row(rank: int, shop: Shop) -> Widget:
        words = Column(Text(shop.name, 14), Note(join(shop.cuisine.name, monthly(shop.monthly_sales))), flex=1, gap=2)
        number = Row(Text(str(rank), 15, RED if rank < 4 else GREY, True), w=14)
        return Row(
            number,
            ShopPicture(shop, 42),
            words,
            gap=9,
            pad=(14, 6),
            on_tap=Go(shops.shop, shop.id),
            label=shop.name,
        )

    heading = Row(
        Text(Say("趋势播报", "Trending"), 16, bold=True),
        pad=(14, 12, 14, 6),
        margin=(0, 8, 0, 0),
        bg=Gradient("#ffeceb", WHITE),
    )
    return [heading, *(row(rank, shop) for rank, shop in enumerate(content(view).shops[30:36], 1))]


def _ideas(view: View) -> list[Say]:
    batch = content(view).shops[40 + IDEAS_SHOWN * view.get("batch", 0) :][:IDEAS_SHOWN]
    return list(dict.fromkeys(shop.cuisine.name if shop.id % 2 else shop.brand for shop in batch))


def _shortcuts(view: View, typed: str) -> list[Widget]:
    """Suggestions that open a channel or a sight at once, with no page of results."""

    def row(face: Widget, name: Say, note: Widget | None, on_tap: Handler) -> Widget:
        words = Column(Highlighted(view.tr(name), typed, 14), note, flex=1, gap=2)
        return Column(Row(face, words, gap=8, pad=(0, 11)), DIVIDER, pad=(14, 0), on_tap=on_tap)

    channels = (
        (sights.CHANNEL, Go(sights.sights)),
        (Say("电影演出", "Films"), Go(films.films)),
        (Say("酒店民宿", "Hotels"), Go(hotels.hotels)),
        (Say("团购", "Deals"), Go(deals.deals, "")),
        (Say("外卖", "Takeaway"), Go(takeaway.takeaway)),
    )
    rows = [
        row(Glyph("home", sights.BLUE, 18, 9), say("{it}频道", "{it} channel", it=name), None, go)
        for name, go in channels
        if matches(typed, name)
    ]
    for own in sights.found_sights(view, typed)[:SIGHTS_SUGGESTED]:
        note = Note(join(own.district, tenths(own.rating), distance(own.distance_m)))
        rows.append(row(Tag(Say("景点", "Sight"), ORANGE, "solid"), own.name, note, Go(sight_page.sight, own.id)))
    return rows


def _same_channel(world: World, found: Sequence[Shop]) -> list[Shop]:
    """Rivals of the first shop found: of its cuisine if there are any, as for a brand, and else of its channel."""
    everything, first = meituan.content(world).shops, found[0].cuisine if found else None
    rivals = [shop for shop in everything if shop.cuisine is first]
    if len(rivals) > len(found) + 6:
        return rivals
    return [shop for shop in everything if not first or shop.cuisine.channel == first.channel]


shop_search = ItemSearch[Shop](
    Catalogue(
        meituan, lambda world: meituan.content(world).shops, row=lambda _, shop: takeaway.ShopRow(shop), page="shop"
    ),
    hint=Say("搜索商家、菜品、酒店或电影", "Shops, dishes, hotels, films"),
    empty=Say("没有找到符合条件的商家", "No shops match"),
    find=lambda world, query: meituan.content(world).search_shops(query),
    related=_same_channel,
    screens=False,
)
"""Its two screens are Meituan's own, since they also list deals, hotels, films and sights."""
shop_search.items.floating = ("cart_outline", Say("购物车", "Cart"), "carts")
shop_search.items.promotions += [
    lambda view: PromoBanner(
        "🧧",
        Say("天天领红包", "Coupons every day"),
        Say("外卖下单直接抵扣", "Money off any takeaway"),
        Go(meituan.screens["coupon_centre"]),
    )
]


@meituan.screen_with(name="search", focus=QUERY)
def search_page(view: View, initial: str) -> Widget:
    return SearchPage(
        view,
        results,
        shop_search.hint,
        _ideas(view),
        content(view).suggestions,
        *() if view.get(QUERY, initial).strip() else _trending(view),
        shortcuts=lambda typed: _shortcuts(view, typed),
        other_ideas=Set("batch", (view.get("batch", 0) + 1) % IDEA_BATCHES),
    )


@lru_cache(maxsize=64)
def _shop_with_dishes(everything: Content, shop: Shop, query: str) -> Widget:
    def cell(dish: Dish) -> Widget:
        parts = (DishPicture(dish, None, 72), Text(dish.name, 11), Price(dish.price, 14))
        return Column(*parts, w=88, gap=2, on_tap=Go(dishes.dish, dish.id))

    menu = everything.menu(shop.id)
    wanted = [] if matches(query, shop.name) else [dish for dish in menu if matches(query, dish.name)]
    shown = list(dict.fromkeys((*wanted, *menu[:5])))[:5]
    strip = Sideways(f"dishes:{shop.id}", map(cell, shown), gap=6)
    return Card(Column(ShopFacts(shop, 56), on_tap=Go(shops.shop, shop.id)), strip, pad=9)


@meituan.screen
def results(view: View, query: str) -> Widget:
    scope = view.get("scope", "")
    if not scope:
        found = (key for key, _ in SCOPES[1:] if _TABS[key].find(view, query))
        scope = "shop" if shop_search.find(view, query) else next(found, "shop")
    bar = shop_search.QueryBar(query)
    if scope == "shop":
        order = view.get("sort", "best"), view.get("filters", ())
        shown = None if order == ("best", ()) else arranged(content(view), *order, query)
        rows = shop_search.Rows(view, query, shown, row=lambda shop: _shop_with_dishes(content(view), shop, query))
        return shop_search.Float(
            view, Page(bar, Tabs("scope", SCOPES, scope, spread=False), takeaway.ShopFilters(view), List(*rows))
        )
    page = Page(bar, Tabs("scope", SCOPES, scope, spread=False), List(*_TABS[scope].Rows(view, query), key=scope))
    return _TABS[scope].Float(view, page, scope)
