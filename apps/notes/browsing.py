"""All notes, search, folders and the bin."""

from operator import attrgetter

from phoneworld.apps.notes.app import UNFILED, Folder, Memo, notes
from phoneworld.apps.notes.writing import edit, move_sheet, move_to_bin, new_checklist, note, toggle_pin
from phoneworld.features import NEW
from phoneworld.formats import short_date
from phoneworld.kit import (
    CHEVRON,
    QUERY,
    Button,
    Chip,
    ContextMenu,
    Empty,
    IconButton,
    Input,
    LazyGrid,
    Note,
    RowAction,
    Sideways,
    submitted,
)
from phoneworld.kit.colors import ACCENT, GREY, SLATE, WHITE
from phoneworld.kit.material import (
    DELETE,
    SURFACE,
    AppBar,
    BoxedField,
    Confirm,
    Fab,
    ListRow,
    LiveSearch,
    MaterialDialog,
    MaterialPage,
    Panel,
    SearchHeader,
    Section,
)
from phoneworld.language import Say, Words, join, matches, say
from phoneworld.phone import Context, Do, Go, Pick, Set, Swap, View
from phoneworld.ui import Column, Icon, Lazy, List, Row, Spacer, Text, Widget

ALL = -2
BIN = Say("回收站", "Bin")
FOLDERS_TITLE = Say("文件夹", "Folders")
NEW_FOLDER = Say("新建文件夹", "New folder")
_PAPERS = (WHITE, "#fff4c9", "#e3f5dc", WHITE, "#dfeefb", "#fde6df")


def newest_first(view: View, **where: object) -> list[Memo]:
    return sorted(view.state.all(Memo, **where), key=attrgetter("edited", "id"), reverse=True)


def find_notes(view: View, query: str) -> list[Memo]:
    return [memo for memo in newest_first(view, binned=False) if matches(query, memo.title, memo.body, *memo.items)]


def _card(memo: Memo) -> Widget:
    def line(item: str) -> Widget:
        done = item in memo.done
        return Row(
            Icon("checkbox_marked" if done else "checkbox_blank_outline", 14, GREY),
            Text(item, 12.5, SLATE, strike=done, flex=1),
            gap=5,
        )

    preview = map(line, memo.items[:3]) if memo.checklist else [Text(memo.body, 12.5, SLATE, lines=3)]
    more = Note(f"+{len(memo.items) - 3}") if len(memo.items) > 3 else None
    footer = Row(Note(short_date(memo.edited)), Spacer(), more, Icon("pin", 14, ACCENT) if memo.pinned else None, gap=4)
    return Column(
        Text(memo.title, 14.5, bold=True),
        *preview,
        Spacer(),
        footer,
        flex=1,
        h=138,
        gap=3,
        pad=12,
        bg=_PAPERS[memo.id % len(_PAPERS)],
        radius=14,
        on_tap=Go(note, memo.id),
        on_long_press=Go(note_menu, memo.id),
    )


def pin_from_menu(ctx: Context, note_id: int) -> None:
    ctx.back()
    toggle_pin(ctx, note_id)


@notes.layer
def note_menu(view: View, note_id: int) -> Widget:
    pin = Say("取消置顶", "Unpin") if view.state.row(Memo, note_id).pinned else Say("置顶", "Pin")
    return ContextMenu(
        view,
        RowAction(pin, Do(pin_from_menu, note_id)),
        RowAction(Say("移动到文件夹", "Move to folder"), Swap(move_sheet, note_id)),
        RowAction(DELETE, Do(move_to_bin, note_id)),
    )


@notes.screen
def home(view: View) -> Widget:
    folder = view.state.get(Folder, view.get("folder", ALL))
    shown, target = (folder.id, folder.id) if folder else (ALL, UNFILED)
    memos = [memo for memo in newest_first(view, binned=False) if shown in (ALL, memo.folder)]
    pinned, others = ([memo for memo in memos if memo.pinned is wanted] for wanted in (True, False))
    options: list[tuple[int, Words]] = [
        (ALL, Say("全部", "All")),
        *((row.id, row.name) for row in view.state.all(Folder)),
    ]
    chips = Sideways(
        "folders",
        (Chip(name, Set("folder", id), id == shown, bg=WHITE, radius=8) for id, name in options),
        pad=(12, 2, 12, 6),
        bg=SURFACE,
    )
    rows = List(
        Section(Say("已置顶", "Pinned")) if pinned else None,
        LazyGrid(pinned, _card),
        Section(Say("其他", "Others")) if pinned and others else None,
        LazyGrid(others, _card),
        Spacer(80) if memos else Empty(Say("还没有便签", "No notes here yet"), "📝"),
        key=f"notes:{shown}",
    )
    buttons = Row(
        Fab("checkbox_marked_outline", Say("新建清单", "New checklist"), Go(new_checklist, target)),
        Fab("plus", Say("新建便签", "New note"), Go(edit, NEW, target)),
        gap=10,
    )
    return MaterialPage(
        SearchHeader(
            Say("搜索便签", "Search notes"),
            Go(search),
            IconButton("folder_outline", FOLDERS_TITLE, Go(folders), size=24),
        ),
        chips,
        rows,
        fab=buttons,
    )


def _summary(memo: Memo) -> Words:
    return join(" ".join(memo.body.split()), *memo.items, by=Say("、", ", "))


@notes.screen_with(focus=QUERY)
def search(view: View) -> Widget:
    def results(query: str) -> list[Widget]:
        return [
            Panel(
                ListRow(
                    "checkbox_marked_outline" if memo.checklist else "note_text_outline",
                    memo.title,
                    _summary(memo),
                    Go(note, memo.id),
                )
            )
            for memo in find_notes(view, query)
        ]

    return LiveSearch(view, Say("搜索标题或内容", "Search titles and text"), results)


@notes.screen
def folders(view: View) -> Widget:
    def count(**where: object) -> Words:
        return say("{n}条便签", "Notes: {n}", n=len(view.state.all(Memo, **where)))

    def row(folder: Folder) -> Widget:
        rename = IconButton(
            "pencil_outline", say("重命名{it}", "Rename {it}", it=folder.name), Go(name_folder, folder.id), SLATE, 20
        )
        remove = IconButton(
            "trash_can_outline",
            say("删除{it}", "Delete {it}", it=folder.name),
            Go(confirm_delete_folder, folder.id),
            SLATE,
            20,
        )
        return ListRow(
            Icon("folder", 26, ACCENT),
            folder.name,
            count(folder=folder.id, binned=False),
            Pick("folder", folder.id),
            Row(rename, remove),
        )

    everything = Panel(
        ListRow("note_multiple_outline", Say("全部便签", "All notes"), count(binned=False), Pick("folder", ALL))
    )
    rubbish = Panel(ListRow("delete_clock_outline", BIN, count(binned=True), Go(recycle_bin), CHEVRON))
    return MaterialPage(
        AppBar(FOLDERS_TITLE),
        List(everything, Panel(*map(row, view.state.all(Folder))), rubbish, Spacer(80)),
        fab=Fab("folder_plus_outline", NEW_FOLDER, Go(name_folder, NEW), named=True),
    )


def _folder_input(view: View, folder_id: int) -> Input:
    def unused(name: str) -> Words | None:
        other = view.state.find(Folder, name=name)
        return Say("已有同名文件夹", "A folder has that name already") if other and other.id != folder_id else None

    folder = view.state.get(Folder, folder_id)
    return Input(
        "name",
        Say("名称", "Name"),
        Say("文件夹名称", "Folder name"),
        folder.name if folder else "",
        rule=unused,
        limit=20,
    )


@notes.screen_with(layer=True, focus="name")
def name_folder(view: View, folder_id: int) -> Widget:
    title, keep = NEW_FOLDER if folder_id == NEW else Say("重命名", "Rename"), Do(save_folder, folder_id)
    return MaterialDialog(title, BoxedField(view, _folder_input(view, folder_id), on_submit=keep), on_confirm=keep)


def save_folder(ctx: Context, folder_id: int) -> None:
    if typed := submitted(ctx, [_folder_input(ctx, folder_id)]):
        if folder := ctx.state.get(Folder, folder_id):
            ctx.state.update(folder, name=typed["name"])
        else:
            ctx.state.add(Folder(name=typed["name"]))
        ctx.back()


@notes.layer
def confirm_delete_folder(view: View, folder_id: int) -> Widget:
    return Confirm(
        Say("删除文件夹？", "Delete this folder?"),
        Say("其中的便签会保留，变为未分类。", "Its notes are kept, unfiled."),
        DELETE,
        Do(delete_folder, folder_id),
    )


def delete_folder(ctx: Context, folder_id: int) -> None:
    for memo in ctx.state.all(Memo, folder=folder_id):
        ctx.state.update(memo, folder=UNFILED)
    ctx.state.delete(ctx.state.row(Folder, folder_id))
    ctx.back()


@notes.screen
def recycle_bin(view: View) -> Widget:
    def row(memo: Memo) -> Widget:
        erase = IconButton(
            "delete_forever_outline",
            say("彻底删除{it}", "Delete {it} for good", it=memo.title),
            Go(confirm_erase, memo.id),
            SLATE,
        )
        keep = Button(
            Say("恢复", "Restore"),
            Do(restore, memo.id),
            "outline",
            h=30,
            label=say("恢复{it}", "Restore {it}", it=memo.title),
        )
        return Panel(ListRow(None, memo.title, _summary(memo), trail=Row(keep, erase)))

    memos = newest_first(view, binned=True)
    return MaterialPage(
        AppBar(BIN), List(Lazy(memos, row) if memos else Empty(Say("回收站是空的", "The bin is empty"), "🗑️"))
    )


def restore(ctx: Context, note_id: int) -> None:
    ctx.state.update(ctx.state.row(Memo, note_id), binned=False)
    ctx.toast(Say("已恢复", "Restored"))


@notes.layer
def confirm_erase(view: View, note_id: int) -> Widget:
    return Confirm(
        Say("彻底删除？", "Delete for good?"), view.state.row(Memo, note_id).title, DELETE, Do(erase, note_id)
    )


def erase(ctx: Context, note_id: int) -> None:
    ctx.back()
    ctx.state.delete(ctx.state.row(Memo, note_id))
