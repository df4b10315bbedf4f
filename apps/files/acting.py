"""What can be done to files and folders. Each effect takes their paths, from a row's menu or from a selection."""

import posixpath

from phoneworld.apps.files.app import Paths, files, files_of, folders_in, folders_under, items, name_of, parent_of
from phoneworld.apps.files.parts import SELECTED, Crumbs, FolderRow, select
from phoneworld.features import share_files
from phoneworld.formats import date_and_time
from phoneworld.kit import ActionBar, Button, Empty, IconButton, Input, Sheet, submitted
from phoneworld.kit.files import Thumbnail
from phoneworld.kit.material import SHARE, AppBar, BoxedField, Confirm, ListRow, MaterialDialog, MaterialPage
from phoneworld.language import Say, Words, say
from phoneworld.phone import Back, Context, Do, Go, Handler, Set, Swap, View
from phoneworld.ui import Column, Lazy, List, Widget
from phoneworld.world import (
    MAX_FILES,
    STORAGE,
    Attachment,
    File,
    Folder,
    attach,
    bin_file,
    file_at,
    file_size,
    find_files,
    free_path,
    make_folder,
    move_file,
    path_exists,
    path_id,
    save_file,
    short_path,
)

NAME, AT = "name", "at"
TO_BIN = Say("移至回收站", "Move to bin")
NEW_FOLDER = Say("新建文件夹", "New folder")
RENAME = Say("重命名", "Rename")
DETAILS = Say("详细信息", "Details")
COMPRESS = Say("压缩", "Compress")


def _finish(ctx: Context, words: Words, gone: bool = False) -> None:
    """Returns to the list, without its selection. A viewer closes too if its file is `gone` from that path."""
    ctx.close(destination, *([files.screens["view_file"]] if gone else []))
    ctx.set(**{SELECTED: ()})
    ctx.toast(words)


def _has_room(ctx: Context, count: int) -> bool:
    if len(ctx.state.all(File)) + len(ctx.state.all(Folder)) + count <= MAX_FILES:
        return True
    ctx.toast(Say("存储空间不足", "There is not enough space"))
    return False


def _carry(ctx: Context, old: str, new: str, keep: bool) -> None:
    """Moves a file or a folder to a path, or copies it if the old one is to be kept."""
    new, folders = free_path(ctx.world, new), folders_under(ctx.world, old)
    for file in files_of(ctx.world, [old]):
        (save_file if keep else move_file)(ctx.world, file, new + file.path.removeprefix(old))
    for folder in folders:
        make_folder(ctx.world, new + folder.path.removeprefix(old))
    if not keep:
        ctx.state.delete(*folders)


def share(ctx: Context, paths: Paths) -> None:
    ids = tuple(file.id for file in files_of(ctx.world, paths))
    ctx.close()
    ctx.set(**{SELECTED: ()})
    share_files(ctx, ids)
    if not ids:
        ctx.toast(Say("没有可分享的文件", "There are no files to share"))


def star(ctx: Context, paths: Paths, on: bool) -> None:
    for file in files_of(ctx.world, paths):
        ctx.state.update(file, starred=on)
    _finish(ctx, Say("已加星标", "Added to Starred") if on else Say("已取消星标", "Removed from Starred"))


def move_to_bin(ctx: Context, paths: Paths) -> None:
    for path in paths:
        for file in files_of(ctx.world, [path]):
            bin_file(ctx.world, file)
        ctx.state.delete(*folders_under(ctx.world, path))
    _finish(ctx, Say("已移至回收站", "Moved to the bin"), gone=True)


@files.layer
def confirm_bin(view: View, paths: Paths) -> Widget:
    title = say("将{n}移至回收站？", "Move {n} to the bin?", n=items(len(paths)))
    return Confirm(title, ", ".join(map(posixpath.basename, paths)), TO_BIN, Do(move_to_bin, paths))


def _name_input(view: View, folder: str, initial: str = "", suffix: str = "") -> Input:
    def rule(text: str) -> Words | None:
        if "/" in text or not text.strip(".") or not text.isprintable():
            return Say("名称无效", "That name is not allowed")
        taken = text != initial and path_exists(view.world, f"{folder}/{text.removesuffix(suffix)}{suffix}")
        return Say("该名称已存在", "That name is taken") if taken else None

    return Input(NAME, Say("名称", "Name"), Say("输入名称", "Type a name"), initial, rule=rule)


def _NameDialog(view: View, title: Words, input: Input, save: Handler) -> Widget:
    return MaterialDialog(title, BoxedField(view, input, on_submit=save), on_confirm=save)


def create_folder(ctx: Context, parent: str) -> None:
    if (form := submitted(ctx, [_name_input(ctx, parent)])) and _has_room(ctx, 1):
        path = make_folder(ctx.world, f"{parent}/{form[NAME]}")
        ctx.back()
        if ctx.entry.screen is destination:
            ctx.set(at=path)
        ctx.toast(Say("已创建文件夹", "Folder created"))


@files.screen_with(layer=True, focus=NAME)
def new_folder(view: View, parent: str) -> Widget:
    return _NameDialog(view, NEW_FOLDER, _name_input(view, parent), Do(create_folder, parent))


def save_name(ctx: Context, path: str) -> None:
    folder, old = posixpath.split(path)
    if form := submitted(ctx, [_name_input(ctx, folder, old)]):
        if form[NAME] != old:
            _carry(ctx, path, f"{folder}/{form[NAME]}", keep=False)
        _finish(ctx, Say("已重命名", "Renamed"), gone=form[NAME] != old)


@files.screen_with(layer=True, focus=NAME)
def rename(view: View, path: str) -> Widget:
    return _NameDialog(view, RENAME, _name_input(view, *posixpath.split(path)), Do(save_name, path))


def _common_folder(paths: Paths) -> str:
    return posixpath.commonpath([parent_of(path) for path in paths])


def make_archive(ctx: Context, paths: Paths) -> None:
    world, folder = ctx.world, _common_folder(paths)
    if not (form := submitted(ctx, [_name_input(ctx, folder, suffix=".zip")])) or not _has_room(ctx, 1):
        return
    packed = [(file.path[len(parent_of(path)) + 1 :], file) for path in paths for file in files_of(world, [path])]
    members = tuple(attach(world, file, name) for name, file in sorted(packed, key=lambda own: (own[0], own[1].id)))
    size, token = 22 + sum(file.bytes for _, file in packed) * 9 // 10, f"(binary data {path_id(str(members)):012x})\n"
    path = f"{folder}/{form[NAME].removesuffix('.zip')}.zip"
    saved = save_file(world, File(path=path, text=token, size=size, members=members, modified=ctx.now))
    _finish(ctx, say("已保存到 {path}", "Saved to {path}", path=short_path(saved.path)))


@files.screen_with(layer=True, focus=NAME)
def compress(view: View, paths: Paths) -> Widget:
    title = say("压缩到“{it}”", "Make a zip in “{it}”", it=name_of(_common_folder(paths)))
    return _NameDialog(view, title, _name_input(view, _common_folder(paths), suffix=".zip"), Do(make_archive, paths))


def extract(ctx: Context, path: str) -> None:
    archive = file_at(ctx.world, path)
    if archive is None or not _has_room(ctx, len(archive.members) + 1):
        return
    folder = make_folder(ctx.world, free_path(ctx.world, posixpath.splitext(path)[0]))
    for member in (ctx.state.row(Attachment, id) for id in archive.members):
        save_file(ctx.world, member, f"{folder}/{member.path}")
    _finish(ctx, say("已解压到 {path}", "Extracted to {path}", path=short_path(folder)))


def put_here(ctx: Context, paths: Paths, keep: bool) -> None:
    at = ctx.get(AT, STORAGE)
    if any(f"{at}/".startswith(f"{path}/") for path in paths):
        ctx.toast(Say("不能把文件夹放进它自己", "A folder cannot be put into itself"))
        return
    added = len(files_of(ctx.world, paths)) + sum(len(folders_under(ctx.world, path)) for path in paths)
    if keep and not _has_room(ctx, added):
        return
    for path in paths:
        if keep or parent_of(path) != at:
            _carry(ctx, path, f"{at}/{posixpath.basename(path)}", keep)
    done = ("已复制到“{it}”", "Copied to “{it}”") if keep else ("已移至“{it}”", "Moved to “{it}”")
    _finish(ctx, say(*done, it=name_of(at)), gone=not keep)


def go_up(ctx: Context, paths: Paths, keep: bool) -> None:
    if (at := ctx.get(AT, STORAGE)) == STORAGE:
        ctx.back()
    else:
        ctx.set(at=parent_of(at))


@files.screen_with(on_back=go_up)
def destination(view: View, paths: Paths, keep: bool) -> Widget:
    at = view.get(AT, STORAGE)
    title = say(*(("复制{n}到", "Copy {n} to") if keep else ("移动{n}到", "Move {n} to")), n=items(len(paths)))
    inside = folders_in(view.world, at)
    rows = Lazy(inside, lambda path: FolderRow(view, path, Set(AT, path)))
    here = Say("复制到此处", "Copy here") if keep else Say("移至此处", "Move here")
    return MaterialPage(
        AppBar(title, IconButton("folder_plus_outline", NEW_FOLDER, Go(new_folder, at))),
        Crumbs(at, lambda path: Set(AT, path)),
        List(rows if inside else Empty(Say("没有子文件夹", "No folders inside"), "📂"), key=at),
        ActionBar(
            Button(Say("取消", "Cancel"), Back(), "outline", flex=1), Button(here, Do(put_here, paths, keep), flex=1)
        ),
    )


@files.screen
def details(view: View, path: str) -> Widget:
    file, inside = file_at(view.world, path), find_files(view.world, path)
    facts: list[tuple[str, Words, Words]] = [
        ("folder_outline", Say("位置", "Location"), short_path(parent_of(path)) or name_of(STORAGE)),
        ("harddisk", Say("大小", "Size"), file_size(file.bytes if file else sum(own.bytes for own in inside))),
    ]
    if file:
        facts.append(("calendar", Say("修改时间", "Modified"), date_and_time(file.modified)))
        facts.append(("map_marker_outline", Say("拍摄地点", "Taken in"), file.place))
    else:
        facts.append(("file_multiple_outline", Say("文件数（含子文件夹）", "Files, with subfolders"), str(len(inside))))
    top = Column(Thumbnail(file, 160, 16), pad=20, align="center") if file else None
    rows = (ListRow(icon, value, name) for icon, name, value in facts if value)
    return MaterialPage(AppBar(DETAILS), List(top, ListRow("text", name_of(path), Say("名称", "Name")), *rows))


def start_selecting(ctx: Context, path: str) -> None:
    ctx.back()
    select(ctx, path)


@files.layer
def menu(view: View, paths: Paths, can_select: bool) -> Widget:
    one, found = len(paths) == 1, [file for path in paths if (file := file_at(view.world, path))]
    on = not all(file.starred for file in found)
    starring = Say("加星标", "Add to Starred") if on else Say("取消星标", "Remove from Starred")
    is_archive = one and any(file.members for file in found)
    rows = [
        (can_select, "check_circle_outline", Say("选择", "Select"), Do(start_selecting, paths[0])),
        (True, "share_variant_outline", SHARE, Do(share, paths)),
        (True, "folder_move_outline", Say("移至", "Move to"), Swap(destination, paths, False)),
        (True, "content_copy", Say("复制到", "Copy to"), Swap(destination, paths, True)),
        (one, "pencil_outline", RENAME, Swap(rename, paths[0])),
        (len(found) == len(paths), "star_outline", starring, Do(star, paths, on)),
        (not is_archive, "folder_zip_outline", COMPRESS, Swap(compress, paths)),
        (is_archive, "archive_arrow_up_outline", Say("解压", "Extract"), Do(extract, paths[0])),
        (True, "delete_outline", TO_BIN, Swap(confirm_bin, paths)),
        (one, "information_outline", DETAILS, Swap(details, paths[0])),
    ]
    title = name_of(paths[0]) if one else items(len(paths))
    return Sheet(title, *(ListRow(icon, name, on_tap=tap) for shown, icon, name, tap in rows if shown))
