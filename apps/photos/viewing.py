"""One picture: the viewer that pages sideways, its menu, its info and its caption."""

from phoneworld.apps.photos import acting, albums
from phoneworld.apps.photos.app import (
    BIN,
    Album,
    Archived,
    Captioned,
    Favourite,
    Source,
    caption_of,
    key_of,
    photos,
    pictures,
)
from phoneworld.apps.photos.editing import BLACK, Whole, editor
from phoneworld.apps.photos.grid import Tool, ids_of
from phoneworld.formats import date_and_time, long_date
from phoneworld.kit import IconButton, Input, Page, Pager, Sheet, TopBar, submitted
from phoneworld.kit.colors import WHITE
from phoneworld.kit.files import FilePicture
from phoneworld.kit.material import (
    DELETE,
    EDIT,
    SAVE,
    SHARE,
    AppBar,
    BoxedField,
    GonePage,
    ListRow,
    MaterialDialog,
    MaterialPage,
    Section,
)
from phoneworld.language import Say, join
from phoneworld.phone import Back, Context, Do, Go, Set, Swap, View
from phoneworld.ui import Column, List, Row, Text, Widget
from phoneworld.world import BinnedFile, File, file_size, short_path

AT, CAPTION = "at", "caption"
INFO, ADD_CAPTION = Say("详情", "Info"), Say("添加说明", "Add a caption")


@photos.screen_with(dark=True)
def viewer(view: View, id: int, source: Source) -> Widget:
    file = view.state.get(BinnedFile if source == BIN else File, view.get(AT, id))
    if file is None:
        return GonePage()
    # It stays in its place after it has left the collection, as when it is archived.
    files = pictures(view.world, source)
    if file not in files:
        files = sorted([*files, file], key=lambda own: own.modified, reverse=True)
    ids, one, liked = ids_of(files), (file.id,), acting.are_all(view, Favourite, [file])
    at = ids.index(file.id)
    title = Column(
        Text(long_date(file.modified), 15, WHITE, True),
        Text(join(f"{file.modified:%H:%M}", f"{at + 1} / {len(ids)}"), 12, "#c4c4c4"),
        flex=1,
    )
    star = Say("取消收藏", "Unfavourite") if liked else Say("收藏", "Favourite")
    actions = [
        IconButton("star" if liked else "star_outline", star, Do(acting.favourite, one, not liked), WHITE, on=liked),
        IconButton("dots_vertical", Say("更多", "More"), Go(photo_menu, file.id, source), WHITE),
    ]
    tools = [
        Tool("share_variant_outline", SHARE, Go(photos.screens["send"], one), WHITE),
        Tool("tune", EDIT, Go(editor, file.id), WHITE),
        Tool("information_outline", INFO, Go(info, file.id), WHITE),
        Tool("delete_outline", DELETE, Go(acting.confirm_bin, one), WHITE),
    ]
    if source == BIN:
        actions, tools = [], acting.BinTools(one, WHITE)
    caption = caption_of(view.world, file)
    page = Column(
        Whole(view, file, 210),
        Row(Text(caption, 14, WHITE, lines=2, align="center", flex=1), pad=(16, 8)) if caption else None,
        align="center",
        justify="center",
        bg=BLACK,
    )
    return Page(
        TopBar(IconButton("arrow_left", Say("返回", "Back"), Back(), WHITE), title, *actions, bg=BLACK),
        Pager(Say("照片", "Photos"), page, (Set(AT, own) for own in ids), at, sideways=True),
        Row(*tools, bg=BLACK),
        bg=BLACK,
    )


@photos.layer
def photo_menu(view: View, id: int, source: Source) -> Widget:
    if (file := view.state.get(File, id)) is None:
        return GonePage()
    hidden = acting.are_all(view, Archived, [file])
    box = Say("取消归档", "Unarchive") if hidden else Say("归档", "Archive")
    out = Do(acting.take_out, int(source[1]), (id,)) if source[0] == "album" else None
    captioning = Say("修改说明", "Edit caption") if caption_of(view.world, file) else ADD_CAPTION
    return Sheet(
        file.name,
        ListRow("plus", Say("加入影集", "Add to album"), on_tap=Swap(albums.add_to_album, (id,))),
        ListRow("minus", Say("从影集中移除", "Remove from album"), on_tap=out) if out else None,
        ListRow("archive_outline", box, on_tap=Do(acting.archive, (id,), not hidden)),
        ListRow("text", captioning, on_tap=Swap(edit_caption, id)),
    )


@photos.screen
def info(view: View, id: int) -> Widget:
    if (file := view.state.get(File, id)) is None:
        return GonePage()
    caption, listing = caption_of(view.world, file), photos.screens["collection"]
    held = [row for row in view.state.all(Album) if key_of(file) in row.photos]
    place = Go(listing, ("place", file.place))
    return MaterialPage(
        AppBar(INFO),
        List(
            FilePicture(file, view.world.screen[0], 240),
            ListRow("pencil_outline", caption or ADD_CAPTION, on_tap=Go(edit_caption, id)),
            Section(Say("详细信息", "Details")),
            ListRow("calendar", date_and_time(file.modified), Say("拍摄时间", "Taken")),
            ListRow("map_marker", file.place, Say("地点", "Place"), place) if file.place else None,
            ListRow("image", file.name, join(file_size(file.bytes), short_path(file.folder))),
            Section(Say("影集", "Albums")) if held else None,
            *(ListRow("image_album", row.name, on_tap=Go(albums.album, row.id)) for row in held),
        ),
    )


def _caption_input(view: View, id: int) -> Input:
    file = view.state.get(File, id)
    initial = caption_of(view.world, file) if file else ""
    return Input(CAPTION, Say("说明", "Caption"), ADD_CAPTION, initial, required=False, limit=80)


def save_caption(ctx: Context, id: int) -> None:
    if (form := submitted(ctx, [_caption_input(ctx, id)])) is None:
        return
    if file := ctx.state.get(File, id):
        key = key_of(file)
        ctx.state.delete(*ctx.state.all(Captioned, id=key))
        if form[CAPTION]:
            ctx.state.add(Captioned(id=key, photo=key, text=form[CAPTION]))
    ctx.back()


@photos.screen_with(layer=True, focus=CAPTION)
def edit_caption(view: View, id: int) -> Widget:
    field = BoxedField(view, _caption_input(view, id), on_submit=Do(save_caption, id))
    return MaterialDialog(Say("照片说明", "Photo caption"), field, confirm=SAVE, on_confirm=Do(save_caption, id))
