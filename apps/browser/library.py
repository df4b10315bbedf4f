"""What the browser keeps: bookmarks in folders, history and downloads."""

from itertools import groupby

from phoneworld.apps.browser import addresses as at
from phoneworld.apps.browser.app import Bookmark, Folder, Visit, access, browser, discard, newest_visits
from phoneworld.apps.browser.options import CLEAR, clear_data, web_address
from phoneworld.apps.browser.tabs import follow
from phoneworld.apps.browser.web.parts import Favicon
from phoneworld.features import share_files
from phoneworld.formats import long_date, near_day
from phoneworld.kit import QUERY, ChoiceRow, Empty, Field, IconButton, Input, TextAction, submitted
from phoneworld.kit.colors import ACCENT_INK, SLATE
from phoneworld.kit.files import FileRow
from phoneworld.kit.material import (
    DELETE,
    NOTHING_FOUND,
    SAVE,
    SHARE,
    TONAL,
    AppBar,
    BoxedField,
    Confirm,
    ListRow,
    MaterialDialog,
    MaterialPage,
    Section,
)
from phoneworld.language import Say, Words, join, matches, say
from phoneworld.phone import Context, Do, Go, Handler, Set, View
from phoneworld.ui import Column, Icon, Lazy, List, Row, Text, Widget
from phoneworld.world import File, bin_file, find_files

NEW = -1
NAME, URL, FOLDER = "name", "url", "folder"
BOOKMARKS, HISTORY, DOWNLOADS = Say("书签", "Bookmarks"), Say("历史记录", "History"), Say("下载内容", "Downloads")
_NEW_FOLDER, _RENAME = Say("新建文件夹", "New folder"), Say("重命名文件夹", "Rename folder")
_NAME = Input(NAME, Say("名称", "Name"), Say("名称", "Name"))


def PageRow(url: str, on_tap: Handler, trail: Widget | None = None, title: Words = "", note: Words = "") -> Widget:
    words = Column(Text(title or at.title_of(url), 15), Text(note or url, 12, SLATE), flex=1, gap=1)
    return Row(Favicon(url, 36), words, trail, gap=14, pad=(16, 9, 8, 9), on_tap=on_tap)


def _filter(view: View, hint: Words) -> Widget:
    return Row(
        Icon("magnify", 20, SLATE),
        Field(view, QUERY, hint, h=40),
        gap=8,
        pad=(12, 0),
        margin=(16, 4),
        bg=TONAL,
        radius=20,
    )


@browser.screen
def bookmarks(view: View, folder: str) -> Widget:
    def row(own: Bookmark) -> Widget:
        edit = IconButton(
            "pencil_outline", say("修改{it}", "Edit {it}", it=own.name), Go(edit_bookmark, own.id, own.url), SLATE, 20
        )
        return PageRow(own.url, Do(follow, own.url), edit, own.name, join(own.folder if query else "", own.url))

    def shelf(own: Folder) -> Widget:
        count = Text(str(len(view.state.all(Bookmark, folder=own.name))), 13, SLATE)
        return ListRow(
            Row(Icon("folder", 24, SLATE), w=34, h=30, justify="center"), own.name, "", Go(bookmarks, own.name), count
        )

    query = view.get(QUERY, "").strip()
    found = [
        own
        for own in view.state.all(Bookmark)
        if (matches(query, own.name, own.url) if query else own.folder == folder)
    ]
    rows = [*map(shelf, [] if folder or query else view.state.all(Folder)), *map(row, found)]
    actions = [IconButton("folder_plus_outline", _NEW_FOLDER, Go(name_folder, ""))]
    if folder:
        actions = [
            IconButton("folder_edit_outline", _RENAME, Go(name_folder, folder)),
            IconButton("trash_can_outline", Say("删除文件夹", "Delete folder"), Go(confirm_folder, folder)),
        ]
    empty = Empty(NOTHING_FOUND if query else Say("这里还没有书签", "No bookmarks here yet"), "⭐")
    return MaterialPage(
        AppBar(folder or BOOKMARKS, *actions),
        _filter(view, Say("搜索全部书签", "Search all bookmarks")),
        List(*(rows or [empty]), key=f"marks:{query}"),
    )


def _draft(view: View, id: int, url: str) -> tuple[list[Input], str]:
    """The editor's fields, and the folder that is chosen."""
    own = view.state.get(Bookmark, id) or Bookmark(name=view.tr(at.title_of(url)), url=url)
    address = Input(URL, Say("网址", "Address"), "https://", own.url, rule=web_address, limit=200)
    return [_NAME._replace(initial=own.name), address], view.get(FOLDER, own.folder)


@browser.screen
def edit_bookmark(view: View, id: int, url: str) -> Widget:
    inputs, chosen = _draft(view, id, url)
    names = ["", *(own.name for own in view.state.all(Folder))]
    folders = (
        ChoiceRow(
            name or Say("不放入文件夹", "No folder"),
            name == chosen,
            Set(FOLDER, name),
            icon=Icon("folder_outline", 22, SLATE),
        )
        for name in names
    )
    delete = None if id == NEW else IconButton("trash_can_outline", DELETE, Do(delete_bookmark, id))
    title = Say("添加书签", "Add bookmark") if id == NEW else Say("修改书签", "Edit bookmark")
    return MaterialPage(
        AppBar(title, delete, TextAction(SAVE, Do(save_bookmark, id, url), ACCENT_INK)),
        List(
            *(BoxedField(view, own) for own in inputs),
            Section(Say("文件夹", "Folder")),
            *folders,
            ListRow("plus", _NEW_FOLDER, "", Go(name_folder, "")),
        ),
    )


def save_bookmark(ctx: Context, id: int, url: str) -> None:
    inputs, folder = _draft(ctx, id, url)
    if (form := submitted(ctx, inputs)) is None:
        return
    if old := ctx.state.get(Bookmark, id):
        ctx.state.update(old, name=form[NAME], url=at.resolve(form[URL]), folder=folder)
    else:
        ctx.state.add(Bookmark(name=form[NAME], url=at.resolve(form[URL]), folder=folder))
    ctx.back()
    ctx.toast(Say("书签已保存", "Bookmark saved"))


def delete_bookmark(ctx: Context, id: int) -> None:
    ctx.state.delete(*ctx.state.all(Bookmark, id=id))
    ctx.back()


@browser.screen_with(layer=True, focus=NAME)
def name_folder(view: View, old: str) -> Widget:
    field = BoxedField(view, _NAME._replace(initial=old), on_submit=Do(save_folder, old))
    return MaterialDialog(_RENAME if old else _NEW_FOLDER, field, confirm=SAVE, on_confirm=Do(save_folder, old))


def save_folder(ctx: Context, old: str) -> None:
    if (form := submitted(ctx, [_NAME._replace(initial=old)])) is None:
        return
    if (name := form[NAME]) != old and ctx.state.find(Folder, name=name):
        ctx.toast(Say("该名称已存在", "That name is taken"))
        return
    ctx.back()
    if folder := ctx.state.find(Folder, name=old):
        ctx.state.update(folder, name=name)
        for own in ctx.state.all(Bookmark, folder=old):
            ctx.state.update(own, folder=name)
        ctx.swap(bookmarks, name)
    else:
        ctx.state.add(Folder(name=name))
        ctx.set(**{FOLDER: name})


@browser.layer
def confirm_folder(view: View, name: str) -> Widget:
    words = Say("其中的书签也会被删除。", "The bookmarks in it will be deleted too.")
    return Confirm(say("删除“{it}”？", "Delete “{it}”?", it=name), words, DELETE, Do(delete_folder, name))


def delete_folder(ctx: Context, name: str) -> None:
    ctx.state.delete(*ctx.state.all(Folder, name=name), *ctx.state.all(Bookmark, folder=name))
    ctx.back()
    ctx.back()


def forget(ctx: Context, id: int) -> None:
    discard(ctx.world, *ctx.state.all(Visit, id=id))


@browser.screen
def history(view: View) -> Widget:
    def row(own: Visit) -> Widget:
        remove = IconButton(
            "close", say("移除{it}", "Remove {it}", it=at.title_of(own.url)), Do(forget, own.id), SLATE, 20
        )
        return PageRow(own.url, Do(follow, own.url), remove, note=join(f"{own.at:%H:%M}", at.host_of(own.url)))

    query, today = view.get(QUERY, "").strip(), view.now.date()
    found = [own for own in newest_visits(view) if matches(query, own.url, at.title_of(own.url))]
    rows: list[Widget | Lazy] = []
    for day, visits in groupby(found, lambda own: own.at.date()):
        rows += (
            Section(join(near_day(day, today) if (today - day).days < 2 else "", long_date(day))),
            Lazy(list(visits), row),
        )
    clear = Row(Text(CLEAR, 14, ACCENT_INK), pad=(20, 12), on_tap=Go(clear_data))
    return MaterialPage(
        AppBar(HISTORY),
        _filter(view, Say("搜索历史记录", "Search history")),
        clear,
        List(*(rows or [Empty(NOTHING_FOUND, "🕘")]), key=f"visits:{query}"),
    )


@browser.screen
def downloads(view: View) -> Widget:
    def row(file: File) -> Widget:
        share = IconButton("share_variant_outline", SHARE, Do(share_files, (file.id,)), SLATE, 20)
        delete = IconButton(
            "trash_can_outline",
            say("删除{it}", "Delete {it}", it=file.name),
            Go(confirm_file, file.id, file.name),
            SLATE,
            20,
        )
        return FileRow(file, access.open(file.id), Row(share, delete))

    query = view.get(QUERY, "").strip()
    found = [file for file in find_files(view.world, "Download") if matches(query, file.name)]
    rows = Lazy(found, row) if found else Empty(NOTHING_FOUND, "📥")
    return MaterialPage(
        AppBar(DOWNLOADS), _filter(view, Say("搜索下载内容", "Search downloads")), List(rows, key=f"files:{query}")
    )


@browser.layer
def confirm_file(view: View, id: int, name: str) -> Widget:
    return Confirm(Say("从手机中删除？", "Delete from this phone?"), name, DELETE, Do(delete_file, id))


def delete_file(ctx: Context, id: int) -> None:
    ctx.back()
    if file := ctx.state.get(File, id):
        bin_file(ctx.world, file)
