"""The shelf: its groups, choosing books on it, and private reading."""

from phoneworld.apps.weread.app import BLUE, MIST, book_of, tabs, to, weread
from phoneworld.apps.weread.parts import Jacket, SearchTop, Tool
from phoneworld.apps.weread.records import LOOSE, Finished, Folder, Shelved
from phoneworld.features import NameSheet
from phoneworld.kit import (
    DIVIDER,
    ActionBar,
    Button,
    Dialog,
    Empty,
    Page,
    Sheet,
    TextAction,
    Tick,
    TitleBar,
    toggled,
)
from phoneworld.kit.colors import FAINT, GREY, RED, SLATE, WHITE
from phoneworld.language import Say, join, say
from phoneworld.phone import Context, Do, Go, Handler, Set, View
from phoneworld.ui import At, Column, Icon, Lazy, List, Row, Spacer, Stack, Text, Widget, Wrap

NONE, _W = -1, 92
SHELF, SELECT, REMOVE = Say("书架", "Shelf"), Say("选择", "Select"), Say("移出书架", "Remove")
PRIVATE, FINISHED, DISSOLVE = Say("私密阅读", "Private reading"), Say("读完", "Finished"), Say("解散分组", "Ungroup")
NEW_GROUP, RENAME = Say("新建分组", "New group"), Say("重命名", "Rename")


def _rows(view: View, ids: tuple[int, ...]) -> list[Shelved]:
    return [row for id in ids if (row := view.state.get(Shelved, id))]


def shelve(ctx: Context, id: int) -> None:
    if not ctx.state.get(Shelved, id):
        ctx.state.add(Shelved(id=id))
        ctx.toast(Say("已加入书架", "Added to the shelf"))


def remove(ctx: Context, ids: tuple[int, ...]) -> None:
    ctx.state.delete(*_rows(ctx, ids))
    ctx.close(choose)


def set_private(ctx: Context, ids: tuple[int, ...], on: bool) -> None:
    for row in _rows(ctx, ids):
        ctx.state.update(row, private=on)
    ctx.close(choose)
    ctx.toast(Say("已开启私密阅读", "Private reading is on") if on else Say("已关闭私密阅读", "Private reading is off"))


def move(ctx: Context, group: int, ids: tuple[int, ...]) -> None:
    for row in _rows(ctx, ids):
        ctx.state.update(row, group=group)
    ctx.close(choose)


def save_group(ctx: Context, id: int, ids: tuple[int, ...]) -> None:
    row = ctx.state.get(Folder, id)
    name = ctx.get("name", row.name if row else "").strip()
    if not name or ctx.state.find(Folder, name=name) not in (None, row):
        ctx.toast(Say("请输入一个未用过的名称", "Enter a name that is not in use"))
        return
    move(ctx, (ctx.state.update(row, name=name) if row else ctx.state.add(Folder(name=name))).id, ids)


def dissolve(ctx: Context, id: int) -> None:
    move(ctx, LOOSE, tuple(row.id for row in ctx.state.all(Shelved, group=id)))
    if row := ctx.state.get(Folder, id):
        ctx.state.delete(row)
    ctx.close(group)


def Spine(view: View, row: Shelved, picked: tuple[int, ...] | None = None) -> Widget:
    """With `picked`, a tap chooses the book, and otherwise opens it."""
    book, done, on = book_of(view, row.id), view.state.get(Finished, row.id), row.id in (picked or ())
    cover = Stack(
        Jacket(book, _W),
        At(Row(Text(FINISHED, 10, SLATE), pad=(5, 1), bg=WHITE, radius=(0, 4, 0, 0)), 0, 1) if done else None,
        At(Row(Icon("lock", 12, WHITE), pad=3, bg="#00000088", radius=9), 0, 1, 3, -20 if done else -3)
        if row.private
        else None,
        None if picked is None else At(Row(Tick(on, 22), bg=WHITE, radius=11), 1, 1, -4, -4),
    )
    return Column(
        cover,
        Text(book.name, 12, lines=2),
        w=_W,
        gap=6,
        on_tap=to("reader", row.id) if picked is None else Do(pick, row.id),
        on_long_press=Go(choose, row.group, row.id) if picked is None else None,
        role=None if picked is None else "checkbox",
        label=join(book.name, FINISHED if done else "", PRIVATE if row.private else ""),
        flags=("checked",) * on,
    )


def Boards(cells: list[Widget]) -> Widget | Lazy:
    def board(start: int) -> Widget:
        three = [*cells[start : start + 3], Row(w=_W), Row(w=_W)][:3]
        return Row(*three, pad=(20, 10), justify="between", align="start")

    return Lazy(range(0, len(cells), 3), board) if cells else Empty(Say("这里还没有书", "No books here"), "📚")


def books_in(view: View, id: int) -> list[Shelved]:
    return list(reversed(view.state.all(Shelved, group=id)))


@weread.screen
def shelf(view: View) -> Widget:
    def folder(row: Folder) -> Widget:
        inside = books_in(view, row.id)
        covers = Wrap(
            *(Jacket(book_of(view, each.id), 37) for each in inside[:4]),
            w=_W,
            h=_W * 1.42,
            pad=(6, 9),
            gap=5,
            bg="#e9ebef",
            radius=4,
        )
        name = f"{row.name} ({len(inside)})"
        return Column(covers, Text(name, 12, bold=True, lines=2), w=_W, gap=6, on_tap=Go(group, row.id), label=name)

    count = Text(say("{n}本", "{n} books", n=len(view.state.all(Shelved))), 12, GREY)
    head = Row(
        Text(SHELF, 20, bold=True),
        count,
        Spacer(),
        TextAction(SELECT, Go(choose, LOOSE, NONE), BLUE),
        gap=8,
        pad=(20, 2, 12, 0),
    )
    cells = [*map(folder, view.state.all(Folder)), *(Spine(view, row) for row in books_in(view, LOOSE))]
    return Page(SearchTop(), head, List(Boards(cells)), tabs.Bar(view), bg=WHITE)


@weread.screen
def group(view: View, id: int) -> Widget:
    if not (row := view.state.get(Folder, id)):
        return Page(TitleBar(SHELF), List(Boards([])), bg=WHITE)
    foot = ActionBar(
        Button(RENAME, Go(name_group, id, ()), "quiet", flex=1),
        Button(DISSOLVE, Go(confirm_dissolve, id), "quiet", flex=1),
    )
    books = Boards([Spine(view, each) for each in books_in(view, id)])
    return Page(TitleBar(row.name, TextAction(SELECT, Go(choose, id, NONE), BLUE)), List(books), foot, bg=WHITE)


def _picked(view: View) -> tuple[int, ...]:
    first = view.entry.args[1]
    start: tuple[int, ...] = () if first == NONE else (first,)
    return view.get("picked", start)


def pick(ctx: Context, id: int) -> None:
    ctx.set(picked=toggled(_picked(ctx), id))


@weread.screen
def choose(view: View, id: int, first: int) -> Widget:
    rows, picked = books_in(view, id), _picked(view)
    everything = tuple(sorted(row.id for row in rows))
    hidden = bool(picked) and all(row.private for row in _rows(view, picked))

    def tool(icon: str, name: Say, on_tap: Handler, ink: str = SLATE) -> Widget:
        return Tool(icon, name, on_tap, ink if picked else FAINT, () if picked else ("disabled",))

    tools = Row(
        tool(
            "lock_open_outline" if hidden else "lock_outline",
            Say("关闭私密", "Make public") if hidden else PRIVATE,
            Do(set_private, picked, not hidden),
        ),
        tool("folder_move_outline", Say("移动到", "Move to"), Go(move_to, picked)),
        tool("delete_outline", REMOVE, Go(confirm_remove, picked), RED),
        bg=MIST,
    )
    whole = (
        TextAction(Say("清空", "None"), Set("picked", ()))
        if picked == everything
        else TextAction(Say("全选", "All"), Set("picked", everything))
    )
    title = say("已选择 {n} 本", "{n} selected", n=len(picked))
    return Page(
        TitleBar(title, whole), List(Boards([Spine(view, row, picked) for row in rows])), DIVIDER, tools, bg=WHITE
    )


@weread.layer
def move_to(view: View, ids: tuple[int, ...]) -> Widget:
    def line(icon: str, name: Say | str, on_tap: Handler) -> Widget:
        return Row(Icon(icon, 22, BLUE), Text(name, 15, flex=1), h=50, gap=12, pad=(18, 0), on_tap=on_tap)

    return Sheet(
        Say("移动到", "Move to"),
        line("plus", NEW_GROUP, Go(name_group, NONE, ids)),
        *(line("folder_outline", row.name, Do(move, row.id, ids)) for row in view.state.all(Folder)),
        line("bookshelf", Say("不分组", "No group"), Do(move, LOOSE, ids)),
        h=360,
    )


@weread.screen_with(layer=True, focus="name")
def name_group(view: View, id: int, ids: tuple[int, ...]) -> Widget:
    row = view.state.get(Folder, id)
    return NameSheet(view, RENAME if row else NEW_GROUP, Do(save_group, id, ids), row.name if row else "")


@weread.layer
def confirm_remove(view: View, ids: tuple[int, ...]) -> Widget:
    return Dialog(
        Say("移出书架？", "Remove from the shelf?"),
        Say("笔记和阅读进度会保留。", "Notes and progress are kept."),
        REMOVE,
        Do(remove, ids),
    )


@weread.layer
def confirm_dissolve(view: View, id: int) -> Widget:
    return Dialog(DISSOLVE, Say("组内的书仍留在书架上。", "Its books stay on the shelf."), DISSOLVE, Do(dissolve, id))
