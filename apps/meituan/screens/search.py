"""Search over shops, dishes, deals, films, hotels and sights."""

from phoneworld.apps.meituan.app import content, meituan
from phoneworld.apps.meituan.content.model import Dish, Shop
from phoneworld.apps.meituan.parts import DishPicture, ShopFacts, ShopPicture, monthly
from phoneworld.apps.meituan.screens import deals, dishes, films, hotels, shops, sight_page, sights, takeaway
from phoneworld.features import Catalogue, ItemSearch
from phoneworld.formats import distance, tenths
from phoneworld.kit import (
    DIVIDER,
    QUERY,
    Card,
    Empty,
    Glyph,
    Highlighted,
    Note,
    Page,
    Price,
    SearchPage,
    Tabs,
    Tag,
)
from phoneworld.kit.colors import GREY, ORANGE, RED, WHITE
from phoneworld.language import Say, join, matches, say
from phoneworld.phone import Go, Handler, Set, View
from phoneworld.ui import Column, Gradient, Lazy, List, Row, Text, Widget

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


def _others(view: View, scope: str, query: str) -> Lazy:
    if scope == "deal":
        return Lazy([deal for deal in content(view).deals if matches(query, deal.title, deal.venue)], deals.DealRow)
    if scope == "sight":
        return Lazy(sights.found_sights(view, query), sights.SightRow)
    if scope == "hotel":
        return Lazy(
            [hotel for hotel in content(view).hotels if matches(query, hotel.name, hotel.district)], hotels.HotelRow
        )
    return Lazy([film for film in content(view).films if matches(query, film.title, film.genre)], films.FilmRow)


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


shop_search = ItemSearch[Shop](
    Catalogue(
        meituan, lambda world: meituan.content(world).shops, row=lambda _, shop: takeaway.ShopRow(shop), page="shop"
    ),
    hint=Say("搜索商家、菜品、酒店或电影", "Shops, dishes, hotels, films"),
    find=lambda world, query: meituan.content(world).search_shops(query),
)
"""Its two screens are Meituan's own, since they also list deals, hotels, films and sights."""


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


def _shop_with_dishes(view: View, shop: Shop, query: str) -> Widget:
    def cell(dish: Dish) -> Widget:
        parts = (DishPicture(dish, None, 72), Text(dish.name, 11), Price(dish.price, 14))
        return Column(*parts, flex=1, gap=2, on_tap=Go(dishes.dish, dish.id))

    menu = content(view).menu(shop.id)
    wanted = [] if matches(query, shop.name) else [dish for dish in menu if matches(query, dish.name)]
    shown = list(dict.fromkeys((*wanted, *menu[:4])))[:4]
    return Card(Column(ShopFacts(shop, 56), on_tap=Go(shops.shop, shop.id)), Row(*map(cell, shown), gap=6), pad=9)


@meituan.screen
def results(view: View, query: str) -> Widget:
    scope = view.get("scope", "")
    if not scope:
        found = (key for key, _ in SCOPES[1:] if _others(view, key, query).items)
        scope = "shop" if shop_search.find(view, query) else next(found, "shop")
    bar = shop_search.QueryBar(query)
    if scope == "shop":
        rows = takeaway.ShopList(view, lambda shop: _shop_with_dishes(view, shop, query), query)
        return Page(bar, Tabs("scope", SCOPES, scope, spread=False), takeaway.ShopFilters(view), List(rows))
    others = _others(view, scope, query)
    nothing = Empty(shop_search.empty, "🔍")
    return Page(bar, Tabs("scope", SCOPES, scope, spread=False), List(others if others.items else nothing, key=scope))
