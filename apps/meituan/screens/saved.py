"""Favourites and browsing history."""

from typing import NamedTuple

from phoneworld.apps.meituan.app import content, meituan
from phoneworld.apps.meituan.content.vocabulary import districts
from phoneworld.apps.meituan.features import histories
from phoneworld.apps.meituan.records import Favourite, Kind, Visit
from phoneworld.apps.meituan.screens import cart, deals, dishes, films, hotels, sights, takeaway
from phoneworld.features import Filter, Selector
from phoneworld.formats import counted
from phoneworld.kit import (
    QUERY,
    ActionBar,
    Button,
    Card,
    Checkbox,
    Chip,
    ChoiceSheet,
    Dialog,
    Dropdown,
    Empty,
    IconButton,
    Note,
    Page,
    SearchBar,
    Tabs,
    TextAction,
    Tick,
    TitleBar,
    toggle_choice,
)
from phoneworld.kit.colors import WHITE
from phoneworld.language import Say, matches
from phoneworld.phone import Context, Do, Go, Set, View
from phoneworld.ui import Column, Lazy, List, Row, Spacer, Text, Widget

TABS = (
    ("shop", Say("商户", "Places")),
    ("deal", Say("团购", "Deals")),
    ("dish", Say("商品/菜品", "Dishes")),
    ("film", Say("想看", "Films")),
)
SERVICES = {"shop": Say("外卖", "Takeaway"), "hotel": Say("酒店", "Hotels"), "sight": Say("景点", "Sights")}
"""The kinds that share the first tab."""
ALL_AREAS = Say("全部地区", "All areas")
SELECT_ALL = Say("全选", "Select all")


class Saved(NamedTuple):
    name: Say
    row: Widget
    area: Say | None = None
    distance_m: int = 0


def _of_service(kind: str) -> Filter[Favourite]:
    return Filter(SERVICES[kind], lambda row: row.kind == kind)


services = Selector[Favourite](
    meituan,
    "service",
    {"": Filter(Say("全部服务", "All services")), **{kind: _of_service(kind) for kind in SERVICES}},
    sheet="saved_services",
    title=Say("服务", "Service"),
)


def _item(view: View, kind: Kind, item_id: int) -> Saved:
    everything = content(view)
    if kind == "shop":
        shop = everything.shops[item_id]
        area = next((own for own in districts() if shop.address.zh.startswith(own.zh)), None)
        return Saved(shop.name, takeaway.ShopRow(shop), area, shop.distance_m)
    if kind == "deal":
        return Saved(everything.deals[item_id].venue, deals.DealRow(everything.deals[item_id]))
    if kind == "hotel":
        hotel = everything.hotels[item_id]
        return Saved(hotel.name, hotels.HotelRow(hotel), hotel.district, hotel.distance_m)
    if kind == "sight":
        sight = everything.sights[item_id]
        return Saved(sight.name, sights.SightRow(sight), sight.district, sight.distance_m)
    if kind == "dish":
        dish = everything.dish(item_id)
        seller = Row(Note(everything.shops[dish.shop_id].name), pad=(8, 6, 8, 0))
        return Saved(dish.name, Card(seller, Row(dishes.DishRow(view, dish)), pad=2, gap=0))
    return Saved(everything.films[item_id].title, films.FilmRow(everything.films[item_id]))


def _newest_first(view: View) -> dict[int, Saved]:
    return {row.id: _item(view, row.kind, row.item_id) for row in view.state.all(Favourite)[::-1]}


def _shown(view: View) -> dict[int, Saved]:
    """What the tab and its filters leave, by the favourite's id."""
    tab, area, items = view.get("kind", "shop"), view.get("area", ""), _newest_first(view)
    if tab != "shop":
        return {row.id: items[row.id] for row in view.state.all(Favourite, kind=tab)[::-1]}
    ids = [row.id for row in services.apply(view, view.state.all(Favourite)[::-1]) if row.kind in SERVICES]
    if view.get("nearest", False):
        ids.sort(key=lambda id: items[id].distance_m)
    return {id: items[id] for id in ids if not area or ((own := items[id].area) and own.en == area)}


def _ticked(view: View) -> tuple[int, ...]:
    """A row that a filter has since hidden is not deleted unseen."""
    return tuple(sorted(_shown(view).keys() & view.get("ticked", tuple[int, ...]())))


def tick(ctx: Context, favourite_id: int) -> None:
    toggle_choice(ctx, "ticked", favourite_id)


def tick_all(ctx: Context) -> None:
    every = tuple(sorted(_shown(ctx)))
    ctx.set(ticked=() if _ticked(ctx) == every else every)


def set_editing(ctx: Context, editing: bool) -> None:
    ctx.set(editing=editing, ticked=())


def show_kind(ctx: Context, kind: str) -> None:
    ctx.set(kind=kind, ticked=())


def open_service(ctx: Context, kind: str) -> None:
    ctx.go(favourites)
    ctx.set(service=kind)


def delete_ticked(ctx: Context) -> None:
    ctx.back()
    ticked = _ticked(ctx)
    ctx.state.delete(*(row for row in ctx.state.all(Favourite) if row.id in ticked))
    set_editing(ctx, False)


@meituan.layer
def confirm_unsave(view: View, count: int) -> Widget:
    title = Say(f"删除{count}条收藏？", f"Remove {counted(count, 'favourite')}?")
    return Dialog(title, "", Say("删除", "Remove"), Do(delete_ticked))


@meituan.layer
def saved_areas(view: View, current: str) -> Widget:
    areas = {item.area.en: item.area for item in _newest_first(view).values() if item.area}
    return ChoiceSheet(Say("地区", "Area"), "area", [("", ALL_AREAS), *areas.items()], current)


def _filters(view: View) -> Widget:
    area, nearest = view.get("area", ""), view.get("nearest", False)
    return Row(
        services.Dropdown(view),
        Dropdown(next((own for own in districts() if own.en == area), ALL_AREAS), Go(saved_areas, area), bool(area)),
        Chip(Say("离我最近", "Nearest"), Set("nearest", not nearest), nearest, h=26, radius=13),
        gap=14,
        pad=(14, 2),
        bg=WHITE,
    )


def _manage_bar(count: int, all_ticked: bool) -> Widget:
    flags = ("checked",) if all_ticked else ()
    every = Row(Tick(all_ticked), Text(SELECT_ALL), gap=8, pad=8, on_tap=Do(tick_all), role="checkbox", flags=flags)
    name = Say(f"删除({count})", f"Remove ({count})") if count else Say("删除", "Remove")
    return ActionBar(every, Spacer(), Button(name, Go(confirm_unsave, count), "hot", enabled=count > 0))


@meituan.screen
def favourites(view: View) -> Widget:
    kind, editing, shown, ticked = view.get("kind", "shop"), view.get("editing", False), _shown(view), _ticked(view)

    def row(id: int) -> Widget:
        name, card, *_ = shown[id]
        return Row(Checkbox(id in ticked, Do(tick, id), name), Column(card, flex=1)) if editing else card

    tools = (
        IconButton("magnify", Say("搜索收藏", "Search favourites"), Go(search_saved), size=20),
        IconButton("cart_outline", Say("购物车", "Cart"), Go(cart.carts), size=20),
    )
    manage = TextAction(Say("退出管理", "Done") if editing else Say("管理", "Edit"), Do(set_editing, not editing))
    end = Row(Note(Say("没有更多了", "No more")), pad=14, justify="center")
    rows = (Lazy(list(shown), row), end) if shown else (Empty(Say("还没有收藏", "Nothing saved yet"), "⭐"),)
    return Page(
        TitleBar(Say("收藏", "Saved"), *() if editing else tools, manage),
        Tabs("kind", TABS, kind, on_pick=show_kind),
        _filters(view) if kind == "shop" else None,
        List(*rows, key=kind),
        _manage_bar(len(ticked), len(ticked) == len(shown)) if editing and shown else None,
    )


@meituan.screen_with(focus=QUERY)
def search_saved(view: View) -> Widget:
    query = view.get(QUERY, "").strip()
    found = [item.row for item in _newest_first(view).values() if matches(query, item.name)]
    bar = SearchBar(view, Say("搜索我的收藏", "Search my favourites"), Do(Context.focus, None))
    return Page(bar, List(*found or [Empty(Say("没有相关收藏", "No such favourite"), "🔍")], key=f"found:{query}"))


@meituan.screen
def history(view: View) -> Widget:
    visits = view.state.all(Visit)[::-1]
    rows = (
        Lazy(visits, lambda visit: _item(view, visit.kind, visit.item_id).row)
        if visits
        else Empty(Say("还没有浏览记录", "Nothing viewed yet"), "👣")
    )
    # The histories share one table, and clearing any of them clears it all.
    clear = TextAction(Say("清空", "Clear"), Do(histories["shop"].clear)) if visits else None
    return Page(TitleBar(Say("浏览记录", "History"), clear), List(rows))
