"""What can be done to pictures, from a selection or from the viewer, and the page that offers it."""

from phoneworld.apps.photos.app import (
    BIN,
    Album,
    Archived,
    Favourite,
    Ids,
    Source,
    counted_photos,
    files_of,
    key_of,
    keys_of,
    photos,
    pictures,
)
from phoneworld.apps.photos.grid import Timeline, Tool, ids_of, select_all, selection
from phoneworld.kit import Empty, IconButton, TextAction, TopBar
from phoneworld.kit.colors import ACCENT_INK, INK
from phoneworld.kit.material import DELETE, SHARE, TONAL, Confirm, MaterialPage
from phoneworld.language import Say, Words, say
from phoneworld.phone import Context, Do, Go, Set, View
from phoneworld.ui import List, Row, Text, Widget
from phoneworld.world import MAX_FILES, BinnedFile, File, Folder, bin_file, move_file

NO_PHOTOS = Say("没有照片", "No photos")


def finish(ctx: Context, words: Words, gone: bool = False) -> None:
    """Returns to the grid, without its selection, or to the viewer unless its picture is `gone`."""
    ctx.close(*([photos.screens["viewer"]] if gone else []))
    ctx.set(selected=())
    ctx.toast(words)


def has_room(ctx: Context) -> bool:
    if len(ctx.state.all(File)) + len(ctx.state.all(Folder)) < MAX_FILES:
        return True
    ctx.toast(Say("存储空间不足", "There is not enough space"))
    return False


def _mark(ctx: Context, table: type[Favourite | Archived], ids: Ids, on: bool) -> None:
    for key in keys_of(files_of(ctx.world, ids)):
        if bool(ctx.state.get(table, key)) != on:
            ctx.state.toggle(table(id=key, photo=key))


def favourite(ctx: Context, ids: Ids, on: bool) -> None:
    _mark(ctx, Favourite, ids, on)
    finish(ctx, Say("已收藏", "Added to Favourites") if on else Say("已取消收藏", "Removed from Favourites"))


def archive(ctx: Context, ids: Ids, on: bool) -> None:
    _mark(ctx, Archived, ids, on)
    finish(ctx, Say("已归档", "Moved to Archive") if on else Say("已取消归档", "Unarchived"))


def take_out(ctx: Context, album: int, ids: Ids) -> None:
    if row := ctx.state.get(Album, album):
        keys = keys_of(files_of(ctx.world, ids))
        ctx.state.update(row, photos=tuple(key for key in row.photos if key not in keys))
    finish(ctx, Say("已从影集中移除", "Removed from the album"), gone=True)


def move_to_bin(ctx: Context, ids: Ids) -> None:
    for id in ids:
        if file := ctx.state.get(File, id):
            bin_file(ctx.world, file)
    finish(ctx, Say("已移至回收站", "Moved to the bin"), gone=True)


@photos.layer
def confirm_bin(view: View, ids: Ids) -> Widget:
    title = say("将{n}移至回收站？", "Move {n} to the bin?", n=counted_photos(len(ids)))
    note = Say("照片也会从所有影集和手机文件夹中移除。", "This applies to every album, and to the phone's folders.")
    return Confirm(title, note, Say("移至回收站", "Move to bin"), Do(move_to_bin, ids))


def restore(ctx: Context, ids: Ids) -> None:
    for id in ids:
        if file := ctx.state.get(BinnedFile, id):
            move_file(ctx.world, file, file.path)
    finish(ctx, Say("已恢复", "Restored"), gone=True)


def erase(ctx: Context, ids: Ids) -> None:
    ctx.state.delete(*(file for file in ctx.state.all(BinnedFile) if file.id in ids))
    finish(ctx, Say("已永久删除", "Deleted for ever"), gone=True)


@photos.layer
def confirm_erase(view: View, ids: Ids) -> Widget:
    title = say("永久删除{n}？", "Delete {n} for ever?", n=counted_photos(len(ids)))
    return Confirm(title, Say("此操作无法撤销。", "This cannot be undone."), DELETE, Do(erase, ids))


def are_all(view: View, table: type[Favourite | Archived], files: list[File]) -> bool:
    return all(view.state.get(table, key_of(file)) for file in files)


def BinTools(ids: Ids, ink: str = INK) -> list[Widget]:
    return [
        Tool("delete_forever_outline", Say("永久删除", "Delete for ever"), Go(confirm_erase, ids), ink),
        Tool("restore", Say("恢复", "Restore"), Do(restore, ids), ink),
    ]


def _Tools(view: View, files: list[File], source: Source) -> Widget:
    ids, liked, hidden = ids_of(files), are_all(view, Favourite, files), are_all(view, Archived, files)
    if source == BIN:
        return Row(*BinTools(ids), bg=TONAL)
    star = Say("取消收藏", "Unfavourite") if liked else Say("收藏", "Favourite")
    box = Say("取消归档", "Unarchive") if hidden else Say("归档", "Archive")
    return Row(
        Tool("share_variant_outline", SHARE, Go(photos.screens["send"], ids)),
        Tool("plus", Say("加入影集", "Add to album"), Go(photos.screens["add_to_album"], ids)),
        Tool("star" if liked else "star_outline", star, Do(favourite, ids, not liked)),
        Tool(f"archive_arrow_{'up' if hidden else 'down'}_outline", box, Do(archive, ids, not hidden)),
        Tool("delete_outline", DELETE, Go(confirm_bin, ids)),
        bg=TONAL,
    )


def GridPage(
    view: View, bar: Widget, source: Source, *above: Widget, foot: Widget | None = None, empty: Words = NO_PHOTOS
) -> Widget:
    """A collection's page. A selection takes over its `bar` and its `foot`."""
    files = pictures(view.world, source)
    if chosen := [file for file in files if file.id in selection(view)]:
        if source[0] == "album":
            out = Do(take_out, int(source[1]), ids_of(chosen))
            more = TextAction(Say("从影集中移除", "Remove from album"), out, ACCENT_INK)
        else:
            words = Say("取消全选", "Select none") if chosen == files else Say("全选", "Select all")
            more = TextAction(words, Do(select_all, ids_of(files)), ACCENT_INK)
        close = IconButton("close", Say("取消选择", "Cancel selection"), Set("selected", ()))
        bar = TopBar(close, Text(say("已选{n}张", "{n} selected", n=len(chosen)), 18, flex=1), more, bg=TONAL)
        foot = _Tools(view, chosen, source)
    rows = Timeline(view, files, source) if files else Empty(empty, "🖼")
    return MaterialPage(bar, List(*above, rows, Row(h=16), key=":".join(source)), tabs=foot)
