"""The first screen, the lists of files, search and the viewer."""

from collections.abc import Callable, Sequence
from typing import Any

from phoneworld.apps.files import acting
from phoneworld.apps.files.app import (
    INTERNAL,
    KINDS,
    Viewing,
    access,
    files,
    folders_in,
    items,
    name_of,
    parent_of,
    tabs,
)
from phoneworld.apps.files.parts import SELECTED, Crumbs, FolderRow, Tick, end_selection, select, selection
from phoneworld.features import save_to_phone, share_files
from phoneworld.kit import QUERY, ChoiceRow, Empty, Field, Grid, IconButton, LazyGrid, Sheet, Sideways, TopBar
from phoneworld.kit.colors import ACCENT_INK, ORANGE, SLATE, WHITE
from phoneworld.kit.files import FILE_ICONS, FileRow, Thumbnail, file_note
from phoneworld.kit.material import (
    NOTHING_FOUND,
    SHARE,
    SURFACE,
    TONAL,
    AppBar,
    GonePage,
    ListRow,
    MaterialPage,
    SearchHeader,
    Section,
)
from phoneworld.language import Say, Words, join, matches, say
from phoneworld.phone import Back, Context, Do, Go, Handler, Set, View
from phoneworld.ui import At, Column, Icon, Lazy, List, Row, Stack, Text, Widget
from phoneworld.world import (
    STORAGE,
    BinnedFile,
    File,
    Folder,
    file_by_id,
    file_size,
    find_files,
    full_path,
    path_exists,
    short_path,
)

MORE, SORT_BY = Say("更多", "More"), Say("排序方式", "Sort by")
SEARCH = Say("搜索文件", "Search files")
STARRED, BIN = Say("已加星标", "Starred"), Say("回收站", "Bin")
NO_FILES = Say("这里没有文件", "No files here")
RECENT_DAYS = 30
ORDERS: dict[str, tuple[Say, Callable[[File], Any], bool]] = {
    "newest": (Say("最新优先", "Newest first"), lambda file: file.modified, True),
    "oldest": (Say("最早优先", "Oldest first"), lambda file: file.modified, False),
    "largest": (Say("最大优先", "Largest first"), lambda file: file.bytes, True),
    "smallest": (Say("最小优先", "Smallest first"), lambda file: file.bytes, False),
    "name": (Say("名称 A-Z", "Name, A to Z"), lambda file: file.name.casefold(), False),
}


def sort_by(ctx: Context, order: str) -> None:
    ctx.state.update(ctx.state.row(Viewing), order=order)
    ctx.back()


def toggle_grid(ctx: Context) -> None:
    viewing = ctx.state.row(Viewing)
    ctx.state.update(viewing, grid=not viewing.grid)


@files.layer
def sorting(view: View) -> Widget:
    now = view.state.row(Viewing).order
    return Sheet(SORT_BY, *(ChoiceRow(name, key == now, Do(sort_by, key)) for key, (name, _, _) in ORDERS.items()))


def _SelectionBar(view: View, everything: list[str]) -> Widget:
    chosen, every = selection(view), tuple(sorted(everything))
    return TopBar(
        IconButton("close", Say("取消选择", "Clear selection"), Set(SELECTED, ())),
        Text(say("已选{n}项", "{n} selected", n=len(chosen)), 17, flex=1),
        IconButton("select_all", Say("全选", "Select all"), Set(SELECTED, every)) if chosen != every else None,
        IconButton("share_variant_outline", SHARE, Do(acting.share, chosen)),
        IconButton("delete_outline", acting.TO_BIN, Go(acting.confirm_bin, chosen)),
        IconButton("dots_vertical", MORE, Go(acting.menu, chosen, False)),
        bg=TONAL,
    )


def Listing(
    view: View,
    bar: Widget,
    found: Sequence[File],
    folders: Sequence[str] = (),
    *,
    above: Widget | None = None,
    empty: Words = NO_FILES,
) -> Widget:
    """A whole page of files that can be sorted, shown as a grid and selected. Declare it `on_back=end_selection`."""
    viewing, chosen, in_folder = view.state.row(Viewing), selection(view), view.entry.screen is folder
    order, key, backwards = ORDERS[viewing.order]
    shown = sorted(found, key=key, reverse=backwards)

    def tap(path: str, opens: Handler) -> Handler:
        return Do(select, path) if chosen else opens

    def end(path: str) -> Widget:
        return (
            Tick(path in chosen) if chosen else IconButton("dots_vertical", MORE, Go(acting.menu, (path,), True), SLATE)
        )

    def row(file: File) -> Widget:
        note = join(file_note(file), "" if in_folder else short_path(file.folder))
        trail = Row(Icon("star", 16, ORANGE) if file.starred else None, end(file.path))
        return FileRow(file, tap(file.path, access.open(file.id)), trail, note, Do(select, file.path))

    def cell(file: File) -> Widget:
        face = Thumbnail(file, (view.world.screen[0] - 36) // 2, 12)
        corner = At(Row(end(file.path), bg=WHITE, radius=20), 1, 0, -4, 4)
        words = Text(file.name, 12.5, lines=2), Text(file_note(file), 11, SLATE)
        opens, hold = tap(file.path, access.open(file.id)), Do(select, file.path)
        return Column(Stack(face, corner), *words, flex=1, gap=2, on_tap=opens, on_long_press=hold, label=file.name)

    look = (
        ("view_list", Say("列表视图", "List view"))
        if viewing.grid
        else ("view_grid_outline", Say("网格视图", "Grid view"))
    )
    tools = Row(
        Text(items(len(found) + len(folders)), 12.5, SLATE, flex=1),
        Row(Icon("sort", 18, ACCENT_INK), Text(order, 13, ACCENT_INK), gap=4, pad=8, on_tap=Go(sorting)),
        IconButton(*look, Do(toggle_grid), SLATE, 20),
        pad=(18, 0, 8, 0),
    )
    rows = List(
        Lazy(folders, lambda path: FolderRow(view, path, tap(path, Go(folder, path)), end(path), Do(select, path))),
        LazyGrid(shown, cell, 2, 12) if viewing.grid else Lazy(shown, row),
        None if found or folders else Empty(empty, "📂"),
        key=f"{viewing.order}:{viewing.grid}:{view.get(QUERY, '')}",
    )
    top = _SelectionBar(view, [*folders, *(file.path for file in found)]) if chosen else bar
    return MaterialPage(top, above, tools if found or folders else None, rows, tabs=tabs.BarIfTab(view))


def Bar(title: Words, *actions: Widget, back: bool = True) -> Widget:
    return AppBar(title, *actions, IconButton("magnify", SEARCH, Go(search)), back=back)


def _Tile(icon: str, color: str, name: Words, note: Words, on_tap: Handler) -> Widget:
    words = Column(Text(name, 14), Text(note, 11.5, SLATE), flex=1)
    return Row(
        Icon(icon, 24, color), words, flex=1, h=56, gap=12, pad=(14, 0, 4, 0), bg=TONAL, radius=12, on_tap=on_tap
    )


@files.screen
def home(view: View) -> Widget:
    world, every = view.world, find_files(view.world)

    def card(file: File) -> Widget:
        words = Text(file.name, 11.5), Text(name_of(file.folder), 11, SLATE)
        return Column(Thumbnail(file, 96, 12), *words, w=96, gap=1, on_tap=access.open(file.id), label=file.name)

    def total(kind: str = "") -> str:
        return file_size(sum(file.bytes for file in every if kind in ("", file.kind)))

    kinds = [_Tile(*FILE_ICONS[kind], name, total(kind), Go(category, kind)) for kind, name in KINDS.items()]
    collections = [
        _Tile("star_outline", ORANGE, STARRED, items(sum(file.starred for file in every)), Go(starred)),
        _Tile("delete_outline", SLATE, BIN, items(len(view.state.all(BinnedFile))), Go(files.screens["bin"])),
    ]
    downloads = full_path("Download")
    return MaterialPage(
        SearchHeader(SEARCH, Go(search)),
        List(
            Section(Say("最近", "Recent")),
            Sideways("recent", map(card, every[:8]), 10, (16, 0), SURFACE),
            Section(Say("类别", "Categories")),
            Column(Grid([*kinds, *collections], 2, 8), pad=(16, 0)),
            Section(Say("存储", "Storage")),
            ListRow("cellphone", INTERNAL, say("文件共{n}", "{n} in files", n=total()), Go(folder, STORAGE)),
            ListRow("download_outline", "Download", items(len(find_files(world, downloads))), Go(folder, downloads)),
        ),
        tabs=tabs.Bar(view),
    )


def open_above(ctx: Context, path: str) -> None:
    while ctx.entry.screen is folder and ctx.entry.args[0].startswith(f"{path}/"):
        ctx.back()
    if (ctx.entry.screen, ctx.entry.args) != (folder, (path,)):
        ctx.go(folder, path)


@files.screen_with(on_back=end_selection)
def folder(view: View, path: str) -> Widget:
    if not path_exists(view.world, path):
        return GonePage()
    bar = Bar(name_of(path), IconButton("folder_plus_outline", acting.NEW_FOLDER, Go(acting.new_folder, path)))
    crumbs = Crumbs(path, lambda above: Do(open_above, above)) if parent_of(path) else None
    return Listing(view, bar, view.state.all(File, folder=path), folders_in(view.world, path), above=crumbs)


@files.screen_with(on_back=end_selection)
def category(view: View, kind: str) -> Widget:
    return Listing(view, Bar(KINDS[kind]), find_files(view.world, kind=kind))


@files.screen_with(on_back=end_selection)
def starred(view: View) -> Widget:
    return Listing(view, Bar(STARRED), view.state.all(File, starred=True))


@files.screen_with(on_back=end_selection)
def recent(view: View) -> Widget:
    found = [file for file in view.state.all(File) if (view.now - file.modified).days < RECENT_DAYS]
    return Listing(view, Bar(say("最近{n}天", "Last {n} days", n=RECENT_DAYS), back=False), found)


@files.screen_with(focus=QUERY, on_back=end_selection)
def search(view: View) -> Widget:
    query = view.get(QUERY, "").strip()
    back = IconButton("arrow_left", Say("返回", "Back"), Back())
    bar = TopBar(back, Field(view, QUERY, Say("按名称搜索", "Search by name"), size=16, h=44), bg=TONAL)
    found = [file for file in view.state.all(File) if matches(query, file.name)]
    folders = [row.path for row in view.state.all(Folder) if query and matches(query, name_of(row.path))]
    return Listing(view, bar, found, folders, empty=NOTHING_FOUND)


@files.screen
def view_file(view: View, id: int) -> Widget:
    if (file := file_by_id(view.world, id)) is None:
        return GonePage()
    if type(file) is File:
        last = IconButton("dots_vertical", MORE, Go(acting.menu, (file.path,), False))
    else:
        last = IconButton("download", Say("保存到 Download", "Save to Download"), Do(save_to_phone, id))
    bar = AppBar(file.name, IconButton("share_variant_outline", SHARE, Do(share_files, (id,))), last)
    return MaterialPage(bar, access.Content(view, file))
