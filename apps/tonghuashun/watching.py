"""The watchlist and its groups. A stock in a group is always on the watchlist too."""

from phoneworld.apps.tonghuashun.app import stocks, tabs, tonghuashun
from phoneworld.apps.tonghuashun.parts import Bar, Line, QuoteTable, SearchButton, page
from phoneworld.apps.tonghuashun.records import Folder, Member, Watch
from phoneworld.kit import ActionBar, Button, Checkbox, Dialog, Field, IconButton, Note, Page, Sheet, Tabs, TextAction
from phoneworld.kit.colors import GREY, PAPER, WHITE
from phoneworld.kit.material import MaterialDialog
from phoneworld.language import Say, Words, join
from phoneworld.phone import Back, Context, Do, Go, View
from phoneworld.ui import List, Row, Text, Widget

NONE = -1
NEW_GROUP, DELETE = Say("新建分组", "New group"), Say("删除", "Delete")


def watch(ctx: Context, id: int) -> None:
    if not ctx.state.find(Watch, stock=id):
        ctx.state.add(Watch(stock=id))
        ctx.toast(Say("已加入自选", "Added to the watchlist"))


def unwatch(ctx: Context, id: int) -> None:
    ctx.state.delete(*ctx.state.all(Watch, stock=id), *ctx.state.all(Member, stock=id))
    ctx.toast(Say("已删除自选", "Removed from the watchlist"))


def toggle_member(ctx: Context, id: int, group: int) -> None:
    if member := ctx.state.find(Member, group=group, stock=id):
        ctx.state.delete(member)
    else:
        watch(ctx, id)
        ctx.state.add(Member(group=group, stock=id))


def save_group(ctx: Context, id: int) -> None:
    group = ctx.state.get(Folder, id)
    name = ctx.get("name", group.name if group else "").strip()
    if not name or ctx.state.find(Folder, name=name) not in (None, group):
        ctx.toast(Say("请输入一个未用过的名称", "Enter a name that is not in use"))
        return
    if group:
        ctx.state.update(group, name=name)
    else:
        ctx.state.add(Folder(name=name))
    ctx.close()


def delete_group(ctx: Context, id: int) -> None:
    ctx.state.delete(*ctx.state.all(Member, group=id), ctx.state.row(Folder, id))
    ctx.close()


@page
def watchlist(view: View) -> Widget:
    group = view.state.get(Folder, view.get("group", NONE))
    ids = (
        [row.stock for row in view.state.all(Member, group=group.id)]
        if group
        else [row.stock for row in view.state.all(Watch)]
    )
    names: list[tuple[int, Words]] = [
        (NONE, Say("全部", "All")),
        *((each.id, each.name) for each in view.state.all(Folder)),
    ]
    current = group.id if group else NONE
    return Page(
        Bar(Say("自选", "Watchlist"), TextAction(Say("分组", "Groups"), Go(groups), WHITE), SearchButton(), back=False),
        Tabs("group", names, current, spread=False),
        *QuoteTable(view, [stocks(view)[id] for id in reversed(ids)], str(current)),
        tabs.Bar(view),
    )


@page
def groups(view: View) -> Widget:
    def row(group: Folder) -> Widget:
        return Line(
            Text(f"{group.name} ({len(view.state.all(Member, group=group.id))})", 15, flex=1),
            IconButton(
                "pencil_outline", join(Say("重命名", "Rename"), group.name, by=" "), Go(name_group, group.id), GREY
            ),
            IconButton("delete_outline", join(DELETE, group.name, by=" "), Go(confirm_delete, group.id), GREY),
        )

    return Page(
        Bar(Say("自选分组", "Groups")),
        List(*map(row, view.state.all(Folder))),
        ActionBar(Button(NEW_GROUP, Go(name_group, NONE), flex=1)),
    )


@tonghuashun.screen_with(layer=True, focus="name")
def name_group(view: View, id: int) -> Widget:
    group = view.state.get(Folder, id)
    field = Row(
        Field(view, "name", Say("分组名称", "Group name"), group.name if group else "", limit=16), pad=(8, 2), bg=PAPER
    )
    return MaterialDialog(Say("重命名", "Rename") if group else NEW_GROUP, field, on_confirm=Do(save_group, id))


@tonghuashun.layer
def confirm_delete(view: View, id: int) -> Widget:
    title = join(DELETE, view.state.row(Folder, id).name, by=" ")
    return Dialog(
        title, Say("组内股票仍保留在自选中。", "Its stocks stay on the watchlist."), DELETE, Do(delete_group, id)
    )


@tonghuashun.layer
def file_stock(view: View, id: int) -> Widget:
    def row(group: Folder) -> Widget:
        on, tap = bool(view.state.find(Member, group=group.id, stock=id)), Do(toggle_member, id, group.id)
        return Row(Text(group.name, 15, flex=1), Checkbox(on, tap, group.name), h=48, pad=(16, 0), on_tap=tap)

    note = Row(Note(Say("加入分组的股票会同时加入自选", "A stock in a group is also on the watchlist")), pad=(16, 4))
    done = ActionBar(Button(Say("完成", "Done"), Back(), flex=1))
    return Sheet(stocks(view)[id].name, note, *map(row, view.state.all(Folder)), footer=done, h=380)
