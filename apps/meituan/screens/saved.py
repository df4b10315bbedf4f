"""Favourites and browsing history."""

from phoneworld.apps.meituan.app import content, meituan
from phoneworld.apps.meituan.features import histories
from phoneworld.apps.meituan.records import Favourite, Kind, Visit
from phoneworld.apps.meituan.screens import deals, films, hotels, takeaway
from phoneworld.formats import counted
from phoneworld.kit import ActionBar, Button, Checkbox, Dialog, Empty, Page, Tabs, TextAction, TitleBar, toggle_choice
from phoneworld.language import Say
from phoneworld.phone import Context, Do, Go, Set, View
from phoneworld.ui import Column, Lazy, List, Row, Text, Widget

TABS = (
    ("shop", Say("商家", "Shops")),
    ("deal", Say("团购", "Deals")),
    ("hotel", Say("酒店", "Hotels")),
    ("film", Say("想看", "Films")),
)


def _item(view: View, kind: Kind, item_id: int) -> tuple[Say, Widget]:
    """Its name and its row."""
    everything = content(view)
    if kind == "shop":
        return everything.shops[item_id].name, takeaway.ShopRow(everything.shops[item_id])
    if kind == "deal":
        return everything.deals[item_id].venue, deals.DealRow(everything.deals[item_id])
    if kind == "hotel":
        return everything.hotels[item_id].name, hotels.HotelRow(everything.hotels[item_id])
    return everything.films[item_id].title, films.FilmRow(everything.films[item_id])


def _ticked(view: View) -> tuple[int, ...]:
    return view.get("ticked", tuple[int, ...]())


def tick(ctx: Context, favourite_id: int) -> None:
    toggle_choice(ctx, "ticked", favourite_id)


def set_editing(ctx: Context, editing: bool) -> None:
    ctx.set(editing=editing, ticked=())


def show_kind(ctx: Context, kind: str) -> None:
    ctx.set(kind=kind, ticked=())


def delete_ticked(ctx: Context) -> None:
    ctx.back()
    ctx.state.delete(*(row for row in ctx.state.all(Favourite) if row.id in _ticked(ctx)))
    set_editing(ctx, False)


@meituan.layer
def confirm_unsave(view: View, count: int) -> Widget:
    title = Say(f"删除{count}条收藏？", f"Remove {counted(count, 'favourite')}?")
    return Dialog(title, "", Say("删除", "Remove"), Do(delete_ticked))


@meituan.screen
def favourites(view: View) -> Widget:
    kind, editing, ticked = view.get("kind", "shop"), view.get("editing", False), _ticked(view)
    rows = view.state.all(Favourite, kind=kind)[::-1]

    def row(favourite: Favourite) -> Widget:
        name, card = _item(view, favourite.kind, favourite.item_id)
        return (
            Row(Checkbox(favourite.id in ticked, Do(tick, favourite.id), name), Column(card, flex=1))
            if editing
            else card
        )

    every = tuple(sorted(favourite.id for favourite in rows))
    tick_all = Checkbox(ticked == every, Set("ticked", () if ticked == every else every), Say("全选", "Select all"))
    delete = Button(
        Say(f"删除({len(ticked)})", f"Remove ({len(ticked)})"),
        Go(confirm_unsave, len(ticked)),
        "hot",
        enabled=bool(ticked),
    )
    return Page(
        TitleBar(
            Say("我的收藏", "Favourites"),
            TextAction(Say("完成", "Done") if editing else Say("编辑", "Edit"), Do(set_editing, not editing)),
        ),
        Tabs("kind", TABS, kind, on_pick=show_kind),
        List(Lazy(rows, row) if rows else Empty(Say("还没有收藏", "Nothing saved yet"), "⭐"), key=kind),
        ActionBar(tick_all, Text(Say("全选", "Select all"), flex=1), delete) if editing and rows else None,
    )


@meituan.screen
def history(view: View) -> Widget:
    visits = view.state.all(Visit)[::-1]
    rows = (
        Lazy(visits, lambda visit: _item(view, visit.kind, visit.item_id)[1])
        if visits
        else Empty(Say("还没有浏览记录", "Nothing viewed yet"), "👣")
    )
    # The four histories share one table, and clearing any of them clears it all.
    clear = TextAction(Say("清空", "Clear"), Do(histories["shop"].clear)) if visits else None
    return Page(TitleBar(Say("浏览记录", "History"), clear), List(rows))
