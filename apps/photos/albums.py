"""Making, filling, renaming and deleting albums."""

from phoneworld.apps.photos.acting import GridPage, finish
from phoneworld.apps.photos.app import ALL, Album, Ids, counted_photos, files_of, keys_of, photos, pictures
from phoneworld.apps.photos.grid import CoverOf, Timeline, end_selection, ids_of, selection
from phoneworld.formats import short_date
from phoneworld.kit import IconButton, Input, Sheet, TextAction, submitted
from phoneworld.kit.colors import ACCENT_INK, SLATE
from phoneworld.kit.material import (
    DELETE,
    SAVE,
    AppBar,
    BoxedField,
    Confirm,
    GonePage,
    ListRow,
    MaterialDialog,
    MaterialPage,
)
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Context, Do, Go, Swap, View
from phoneworld.ui import Column, Lazy, List, Text, Widget

NAME = "name"
NEW_ALBUM, ADD_PHOTOS = Say("新建影集", "New album"), Say("添加照片", "Add photos")
RENAME, DELETE_ALBUM = Say("重命名", "Rename"), Say("删除影集", "Delete album")


def _name_input(view: View, initial: str = "") -> Input:
    def rule(text: str) -> Words | None:
        taken = text != initial and view.state.find(Album, name=text)
        return Say("该名称已存在", "That name is taken") if taken else None

    return Input(NAME, Say("影集名称", "Album name"), Say("输入名称", "Type a name"), initial, rule=rule, limit=40)


def create(ctx: Context, ids: Ids) -> None:
    if form := submitted(ctx, [_name_input(ctx)]):
        row = ctx.state.add(Album(name=form[NAME], photos=keys_of(files_of(ctx.world, ids))))
        finish(ctx, Say("已创建影集", "Album created"))
        if not ids:
            ctx.go(album, row.id)


@photos.screen_with(layer=True, focus=NAME)
def new_album(view: View, ids: Ids) -> Widget:
    field = BoxedField(view, _name_input(view), on_submit=Do(create, ids))
    return MaterialDialog(NEW_ALBUM, field, confirm=Say("创建", "Create"), on_confirm=Do(create, ids))


def put_in(ctx: Context, id: int, ids: Ids) -> None:
    ctx.close(add_photos)
    if row := ctx.state.get(Album, id):
        ctx.state.update(row, photos=tuple(sorted({*row.photos, *keys_of(files_of(ctx.world, ids))})))
        finish(ctx, say("已加入“{it}”", "Added to “{it}”", it=row.name))


@photos.layer
def add_to_album(view: View, ids: Ids) -> Widget:
    def row(own: Album) -> Widget:
        files = pictures(view.world, ("album", str(own.id)))
        return ListRow(CoverOf(files, 44, radius=10), own.name, counted_photos(len(files)), Do(put_in, own.id, ids))

    new = ListRow("plus", NEW_ALBUM, on_tap=Go(new_album, ids))
    return Sheet(Say("加入影集", "Add to album"), new, Lazy(view.state.all(Album)[::-1], row), h=540)


@photos.screen
def add_photos(view: View, id: int) -> Widget:
    chosen = selection(view)
    add = TextAction(say("添加({n})", "Add ({n})", n=len(chosen)), Do(put_in, id, chosen), ACCENT_INK)
    grid = Timeline(view, pictures(view.world, ALL), ALL, picking=True)
    return MaterialPage(AppBar(ADD_PHOTOS, add if chosen else None), List(grid))


@photos.screen_with(on_back=end_selection)
def album(view: View, id: int) -> Widget:
    if (row := view.state.get(Album, id)) is None:
        return GonePage()
    source = ("album", str(id))
    files = pictures(view.world, source)
    days = dict.fromkeys(short_date(file.modified) for file in (*files[-1:], *files[:1]))
    note = Text(join(counted_photos(len(files)), join(*days, by=" – ")), 13, SLATE)
    cover = CoverOf(files, view.world.screen[0] - 24, 170, 20)
    bar = AppBar(
        "",
        IconButton("share_variant_outline", Say("分享影集", "Share album"), Go(photos.screens["send"], ids_of(files)))
        if files
        else None,
        IconButton("image_plus_outline", ADD_PHOTOS, Go(add_photos, id)),
        IconButton("dots_vertical", Say("更多", "More"), Go(album_menu, id)),
    )
    return GridPage(view, bar, source, Column(cover, Text(row.name, 26, lines=3), note, gap=6, pad=(12, 0)))


@photos.layer
def album_menu(view: View, id: int) -> Widget:
    return Sheet(
        Say("影集选项", "Album options"),
        ListRow("pencil_outline", RENAME, on_tap=Swap(rename_album, id)),
        ListRow("delete_outline", DELETE_ALBUM, on_tap=Swap(confirm_delete_album, id)),
    )


def save_name(ctx: Context, id: int) -> None:
    row = ctx.state.row(Album, id)
    if form := submitted(ctx, [_name_input(ctx, row.name)]):
        ctx.state.update(row, name=form[NAME])
        ctx.back()


@photos.screen_with(layer=True, focus=NAME)
def rename_album(view: View, id: int) -> Widget:
    row = view.state.get(Album, id)
    field = BoxedField(view, _name_input(view, row.name if row else ""), on_submit=Do(save_name, id))
    return MaterialDialog(RENAME, field, confirm=SAVE, on_confirm=Do(save_name, id))


def delete_album(ctx: Context, id: int) -> None:
    ctx.state.delete(*ctx.state.all(Album, id=id))
    ctx.close(album)
    ctx.toast(Say("已删除影集", "Album deleted"))


@photos.layer
def confirm_delete_album(view: View, id: int) -> Widget:
    note = Say("其中的照片仍会保留在相册中。", "Its photos stay in your library.")
    return Confirm(Say("删除此影集？", "Delete this album?"), note, DELETE, Do(delete_album, id))
