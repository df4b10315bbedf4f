"""One note or checklist: reading, writing, ticking and filing it."""

from collections.abc import Hashable
from dataclasses import replace

from phoneworld.apps.notes.app import UNFILED, Folder, Memo, notes
from phoneworld.features import NEW
from phoneworld.formats import date_and_time
from phoneworld.kit import DIVIDER, ActionBar, Button, ChoiceRow, Field, IconButton, Input, Note, Sheet, submitted
from phoneworld.kit.colors import FAINT, GREY, INK, SLATE, WHITE
from phoneworld.kit.material import (
    DELETE,
    EDIT,
    SAVE,
    SHARE,
    SURFACE,
    AppBar,
    BoxedField,
    Fab,
    GonePage,
    MaterialDialog,
    MaterialPage,
)
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Context, Copy, Do, Go, Handler, Share, View
from phoneworld.ui import Column, Icon, List, Row, Spacer, Text, Widget

ITEM = "item"
NO_FOLDER = Say("未分类", "Unfiled")
TITLE = Say("标题", "Title")
BODY_LIMIT = 1000


def folder_name(view: View, folder_id: int) -> Words:
    folder = view.state.get(Folder, folder_id)
    return folder.name if folder else NO_FOLDER


def _item_row(memo: Memo, item: str) -> Widget:
    done = item in memo.done
    box = Icon("checkbox_marked" if done else "checkbox_blank_outline", 22, GREY if done else SLATE)
    tick = Row(
        box,
        Text(item, 16, GREY if done else INK, lines=2, strike=done, flex=1),
        flex=1,
        gap=12,
        pad=(0, 11),
        on_tap=Do(tick_item, memo.id, item),
        role="checkbox",
        flags=("checked",) * done,
    )
    remove = IconButton("close", say("移除{it}", "Remove {it}", it=item), Do(remove_item, memo.id, item), FAINT, 18)
    return Row(tick, remove, pad=(20, 0, 12, 0))


@notes.screen
def note(view: View, note_id: int) -> Widget:
    if (memo := view.state.get(Memo, note_id)) is None:
        return GonePage()
    bar = AppBar(
        "",
        IconButton(
            "pin" if memo.pinned else "pin_outline", Say("置顶", "Pin"), Do(toggle_pin, note_id), on=memo.pinned
        ),
        IconButton("folder_move_outline", Say("移动到文件夹", "Move to folder"), Go(move_sheet, note_id)),
        IconButton(
            "share_variant_outline",
            SHARE,
            Share(join(memo.title, " ".join(memo.body.split()), *memo.items), Go(note, note_id)),
        ),
        IconButton("trash_can_outline", DELETE, Do(move_to_bin, note_id)),
    )
    stamp = Note(join(folder_name(view, memo.folder), date_and_time(memo.edited)))
    heading = Column(
        Text(memo.title, 22, bold=True, lines=3), stamp, gap=6, pad=(20, 16, 20, 10), on_tap=Go(edit, note_id)
    )
    if not memo.checklist:
        body = Column(
            Text(memo.body, 16, lines=BODY_LIMIT), pad=(20, 6), on_tap=Go(edit, note_id), on_long_press=Copy(memo.body)
        )
        return MaterialPage(
            bar, List(heading, body, Spacer(80), bg=WHITE), fab=Fab("pencil_outline", EDIT, Go(edit, note_id))
        )
    add = Do(add_item, note_id)
    field = Field(view, ITEM, Say("添加一项", "List item"), on_submit=add, limit=60, size=15, h=40)
    adder = ActionBar(
        Icon("plus", 22, SLATE),
        field,
        Button(Say("添加", "Add"), add, h=34, enabled=bool(view.get(ITEM, "").strip())),
        bg=SURFACE,
    )
    return MaterialPage(bar, List(heading, *(_item_row(memo, item) for item in memo.items), bg=WHITE), adder)


def _change(ctx: Context, note_id: int, **fields: object) -> None:
    ctx.state.update(ctx.state.row(Memo, note_id), edited=ctx.now, **fields)


def toggle_pin(ctx: Context, note_id: int) -> None:
    memo = ctx.state.row(Memo, note_id)
    ctx.state.update(memo, pinned=not memo.pinned)


def move_to_bin(ctx: Context, note_id: int) -> None:
    ctx.state.update(ctx.state.row(Memo, note_id), binned=True)
    ctx.back()
    ctx.toast(Say("已移到回收站", "Moved to the bin"))


def tick_item(ctx: Context, note_id: int, item: str) -> None:
    memo = ctx.state.row(Memo, note_id)
    _change(ctx, note_id, done=tuple(other for other in memo.items if (other in memo.done) != (other == item)))


def remove_item(ctx: Context, note_id: int, item: str) -> None:
    memo = ctx.state.row(Memo, note_id)
    items, done = (tuple(other for other in group if other != item) for group in (memo.items, memo.done))
    _change(ctx, note_id, items=items, done=done)


def add_item(ctx: Context, note_id: int) -> None:
    items, item = ctx.state.row(Memo, note_id).items, ctx.get(ITEM, "").strip()
    if item in items:
        ctx.toast(Say("清单里已有这一项", "That is already on the list"))
    elif item:
        _change(ctx, note_id, items=(*items, item))
        ctx.set(**{ITEM: ""})


@notes.layer
def move_sheet(view: View, note_id: int) -> Widget:
    ids = [*(folder.id for folder in view.state.all(Folder)), UNFILED]
    rows = (
        ChoiceRow(
            folder_name(view, id),
            bool(view.state.find(Memo, id=note_id, folder=id)),
            Do(move, note_id, id),
            icon=Icon("folder_outline", 22, SLATE),
        )
        for id in ids
    )
    return Sheet(Say("移动到文件夹", "Move to folder"), *rows, h=440 if len(ids) > 7 else None)


def move(ctx: Context, note_id: int, folder_id: int) -> None:
    ctx.back()
    if memo := ctx.state.get(Memo, note_id):
        ctx.state.update(memo, folder=folder_id)


def _editor(view: View, title: str, body: str | None, on_save: Handler) -> Widget:
    """A checklist has no body."""
    text = (
        None
        if body is None
        else Row(
            Field(
                view, "body", Say("记点什么…", "Write something…"), body, limit=BODY_LIMIT, kind="lines", size=16, h=300
            ),
            pad=(20, 10),
        )
    )
    heading = Row(Field(view, "title", TITLE, title, limit=100, size=21, h=56), pad=(20, 4))
    return MaterialPage(
        AppBar(Say("编辑便签", "Edit note"), Button(SAVE, on_save, h=34)), List(heading, DIVIDER, text, bg=WHITE)
    )


@notes.screen
def edit(view: View, note_id: int, folder_id: int = UNFILED) -> Widget:
    if note_id == NEW:
        return _editor(view, "", "", Do(save, note_id, folder_id))
    memo = view.state.get(Memo, note_id)
    return (
        _editor(view, memo.title, None if memo.checklist else memo.body, Do(save, note_id, folder_id))
        if memo
        else GonePage()
    )


@notes.screen
def receive_share(view: View, title: str, app_id: str, screen: str, args: tuple[Hashable, ...]) -> Widget:
    return _editor(view, "", title, Do(save, NEW, UNFILED, title))


def save(ctx: Context, note_id: int, folder_id: int, shared: str = "") -> None:
    """A note without a title takes the start of its text."""
    old = ctx.state.get(Memo, note_id) or Memo(title="", body=shared, folder=folder_id, edited=ctx.now)
    body = ctx.get("body", old.body).strip()
    if not (title := ctx.get("title", old.title).strip() or body.partition("\n")[0][:30]):
        ctx.toast(Say("请先写点内容", "Write something first"))
        return
    if note_id == NEW:
        ctx.swap(note, ctx.state.add(replace(old, title=title, body=body)).id)
    else:
        _change(ctx, note_id, title=title, body=body)
        ctx.back()


_LIST_TITLE = Input("title", TITLE, Say("清单名称", "Name of the list"))


@notes.screen_with(layer=True, focus="title")
def new_checklist(view: View, folder_id: int) -> Widget:
    create = Do(create_checklist, folder_id)
    return MaterialDialog(
        Say("新建清单", "New checklist"), BoxedField(view, _LIST_TITLE, on_submit=create), on_confirm=create
    )


def create_checklist(ctx: Context, folder_id: int) -> None:
    if typed := submitted(ctx, [_LIST_TITLE]):
        ctx.swap(note, ctx.state.add(Memo(title=typed["title"], checklist=True, folder=folder_id, edited=ctx.now)).id)
