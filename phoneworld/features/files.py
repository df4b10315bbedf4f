"""An app's way to the phone's files: pickers, a viewer, saving and sharing."""

from collections.abc import Sequence
from typing import Any

from phoneworld.features.base import Feature
from phoneworld.formats import date_and_time
from phoneworld.kit import QUERY, ActionBar, Button, Chip, Empty, Field, IconButton, LazyGrid, Sideways
from phoneworld.kit.colors import ACCENT_INK, GREY, SLATE, WHITE
from phoneworld.kit.files import FilePicture, FileRow, PageOfText, Thumbnail, file_note
from phoneworld.kit.material import NOTHING_FOUND, SHARE, SURFACE, TONAL, AppBar, GonePage, MaterialPage
from phoneworld.language import Say, join, matches, say
from phoneworld.phone import SYSTEM, App, Context, Do, Go, Handler, Set, View
from phoneworld.ui import At, Column, Icon, Lazy, List, Row, Stack, Text, Widget
from phoneworld.world import Attachment, File, attach, download_file, file_by_id, find_files, seed_files, short_path

Ids = tuple[int, ...]
Request = tuple[str, int, Ids, str, tuple[Any, ...]]
"""A picker's key, most and initial, and the name and arguments of the screen that follows it."""
_CHOSEN, _PLACE = "chosen", "place"
_PLACES = {"": Say("最近", "Recent"), **{name: name for name in ("Download", "Documents", "DCIM", "Pictures")}}
_ALBUMS = {"": Say("全部", "All"), "DCIM": Say("相机", "Camera"), "Pictures/Screenshots": Say("截屏", "Screenshots")}
_PREVIEW = Say("预览", "Preview")


def _files(view: View, ids: Sequence[int]) -> list[File]:
    return [file for id in ids if (file := file_by_id(view.world, id))]


def share_files(ctx: Context, ids: Ids) -> None:
    """The effect that opens the share sheet for copies of these files or attachments.

    It offers each app with a screen `receive_files(view, ids)` and, if all are pictures, each with
    `receive_photos(view, ids)`. Those `ids` are of attachments.
    """
    if files := _files(ctx, ids):
        title = files[0].name + (f" +{len(files) - 1}" if files[1:] else "")
        copies = tuple(attach(ctx.world, file) for file in files)
        pictures = all(file.kind == "picture" for file in files)
        ctx.go(ctx.apps[SYSTEM].screens["file_share_sheet"], title, copies, pictures)


def save_to_phone(ctx: Context, id: int) -> None:
    """The effect that saves a copy of an attachment into Download, and says under what name."""
    for file in _files(ctx, [id]):
        path = short_path(download_file(ctx.world, file).path)
        ctx.toast(say("已保存到 {path}", "Saved to {path}", path=path))


def choose_file(ctx: Context, id: int) -> None:
    """The effect of a file on a picker, which ticks it or takes its tick off."""
    most, chosen = ctx.entry.args[0][1], ctx.get(_CHOSEN, tuple[int, ...]())
    ctx.focus(None)
    if id in chosen:
        ctx.set(chosen=tuple(own for own in chosen if own != id))
    elif most == 1 or len(chosen) < most:
        ctx.set(chosen=(id,) if most == 1 else (*chosen, id))
    else:
        ctx.toast(say("最多选择{n}个", "Choose up to {n}", n=most))


def finish_picking(ctx: Context) -> None:
    """The effect of a picker's Done button."""
    (key, most, initial, then, args), app = ctx.entry.args[0], ctx.entry.screen.app
    ids = tuple(dict.fromkeys(attach(ctx.world, file) for file in _files(ctx, ctx.get(_CHOSEN, ()))))
    if then:
        if ids:
            ctx.swap(app.screens[then], *args, ids)
        return
    ctx.back()
    held = tuple(dict.fromkeys((*(ctx.get(key, initial) if most > 1 else ()), *ids)))
    ctx.set(**{key: held[:most]})
    if len(held) > most:
        ctx.toast(say("最多添加{n}个", "Only {n} can be added", n=most))


class FileAccess(Feature):
    """Gives an app the phone's files, and the screens `pick_file`, `pick_photo` and `view_file(view, id)`.

    Pickers give the ids of attachments, which are copies. Keep those in your rows, as `files: tuple[int, ...]`.
    An app that needs only one picker, or none, leaves the others out with `files=False` or `photos=False`.
    """

    def __init__(self, app: App[Any], *, files: bool = True, photos: bool = True) -> None:
        super().__init__(app)
        app.setup(seed_files)
        app.screen_with(name="view_file", default=True)(self._viewer)
        if files:
            app.screen_with(name="pick_file", default=True)(self._file_picker)
        if photos:
            app.screen_with(name="pick_photo", default=True)(self._photo_picker)

    def pick_files(self, key: str = "files", most: int = 1, initial: Ids = (), then: Handler | None = None) -> Handler:
        """The handler that opens the file picker, for up to `most` files.

        Done adds their ids to the tuple that is this screen's value `key`, which starts as `initial`; with `most=1` it
        replaces that. Given `then`, a `Go` to one of the app's screens, Done opens that instead, with the tuple as one
        more argument.
        """
        return self._picker("pick_file", key, most, initial, then)

    def pick_photos(self, key: str = "files", most: int = 1, initial: Ids = (), then: Handler | None = None) -> Handler:
        """Like `pick_files`, for a grid of the phone's pictures."""
        return self._picker("pick_photo", key, most, initial, then)

    def open(self, id: int) -> Handler:
        """The handler that opens a file or an attachment in the viewer, where it can be shared or saved."""
        return Go(self.screen("view_file"), id)

    def Rows(self, view: View, ids: Sequence[int]) -> Widget:
        """A row for each of these attachments, which opens it."""
        return Column(*(FileRow(file, self.open(file.id)) for file in _files(view, ids)))

    def Picked(self, view: View, key: str = "files", initial: Ids = ()) -> Widget:
        """For a form: a row for each attachment in the screen's value `key`, with a button that removes it."""
        ids = view.get(key, initial)

        def row(file: File) -> Widget:
            without = Set(key, tuple(id for id in ids if id != file.id))
            remove = IconButton("close", say("移除{it}", "Remove {it}", it=file.name), without, GREY, 20)
            return FileRow(file, self.open(file.id), remove)

        return Column(*map(row, _files(view, ids)))

    def Content(self, view: View, file: File) -> Widget:
        """The list that shows what a file holds, for a `view_file` screen of your own."""
        if file.kind == "picture":
            width = view.world.screen[0]
            note = Text(join(date_and_time(file.modified), file.place), 13, SLATE, align="center")
            return List(FilePicture(file, width, width * (1.25 if file.look else 1)), Column(note, pad=16))
        if file.pages:
            count = len(file.pages)
            return List(Lazy(range(count), lambda n: PageOfText(file.pages[n], f"{n + 1} / {count}")), bg=TONAL)
        if file.members:
            return List(Lazy(_files(view, file.members), lambda member: FileRow(member, self.open(member.id))))
        if not file.size:
            return List(Lazy(file.text.splitlines(), _line), bg=WHITE)
        words = Text(Say("此文件无法预览", "No preview for this file"), 15), Text(file_note(file), 13, SLATE)
        return List(Column(Thumbnail(file, 96, 16), *words, gap=12, pad=(16, 120), align="center"))

    def _picker(self, name: str, key: str, most: int, initial: Ids, then: Handler | None) -> Handler:
        return Go(self.screen(name), (key, most, initial, *((then.target.name, then.args) if then else ("", ()))))

    def _viewer(self, view: View, id: int) -> Widget:
        if (file := file_by_id(view.world, id)) is None:
            return GonePage()
        save = IconButton("download", Say("保存到手机", "Save to phone"), Do(save_to_phone, id))
        share = IconButton("share_variant", SHARE, Do(share_files, (id,)))
        bar = AppBar(file.name, save if isinstance(file, Attachment) else None, share)
        return MaterialPage(bar, self.Content(view, file))

    def _file_picker(self, view: View, request: Request) -> Widget:
        query, place, chosen = view.get(QUERY, ""), view.get(_PLACE, ""), view.get(_CHOSEN, tuple[int, ...]())

        def row(file: File) -> Widget:
            trail = Row(IconButton("eye_outline", _PREVIEW, self.open(file.id), SLATE, 20), _tick(file.id in chosen))
            return FileRow(file, Do(choose_file, file.id), trail, join(file_note(file), short_path(file.folder)))

        found = [file for file in find_files(view.world, place) if matches(query, file.name)]
        field = Field(view, QUERY, Say("搜索文件", "Search files"), h=40)
        return MaterialPage(
            AppBar(Say("选择文件", "Choose files") if request[1] > 1 else Say("选择文件", "Choose a file")),
            Row(Icon("magnify", 20, SLATE), field, gap=8, pad=(12, 0), margin=(12, 4), bg=TONAL, radius=20),
            _places(_PLACES, place),
            List(Lazy(found, row) if found else Empty(NOTHING_FOUND, "🔍"), key=f"files:{place}:{query}"),
            _done(len(chosen)),
        )

    def _photo_picker(self, view: View, request: Request) -> Widget:
        place, chosen = view.get(_PLACE, ""), view.get(_CHOSEN, tuple[int, ...]())
        side = (view.world.screen[0] - 16) // 3

        def cell(file: File) -> Widget:
            zoom = Row(
                Icon("arrow_expand", 16, WHITE),
                pad=6,
                bg="#555555",
                radius=14,
                on_tap=self.open(file.id),
                label=_PREVIEW,
            )
            tick = Row(_tick(file.id in chosen), bg=WHITE, radius=12)
            picture = Stack(FilePicture(file, side), At(tick, 1, 0, -5, 5), At(zoom, 0, 1, 4, -4), w=side)
            day = Text(str(file.modified.date()), 11, SLATE)
            flags = ("checked",) if file.id in chosen else ()
            return Column(
                picture, day, flex=1, on_tap=Do(choose_file, file.id), role="checkbox", label=file.name, flags=flags
            )

        found = find_files(view.world, place, "picture")
        return MaterialPage(
            AppBar(Say("选择照片", "Choose photos") if request[1] > 1 else Say("选择照片", "Choose a photo")),
            _places(_ALBUMS, place),
            List(LazyGrid(found, cell, 3, 4) if found else Empty(Say("没有照片", "No photos")), key=f"photos:{place}"),
            _done(len(chosen)),
        )


def _line(text: str) -> Widget:
    return Column(Text(text.expandtabs(4) or " ", 15, lines=60), pad=(18, 5))


def _tick(on: bool) -> Widget:
    return Icon("check_circle", 24, ACCENT_INK) if on else Icon("circle_outline", 24, GREY)


def _places(places: dict[str, Any], current: str) -> Widget:
    chips = (Chip(name, Set(_PLACE, path), path == current, bg=WHITE) for path, name in places.items())
    return Sideways("places", chips, pad=(12, 6), bg=SURFACE)


def _done(count: int) -> Widget:
    return ActionBar(Button(say("完成({n})", "Done ({n})", n=count), Do(finish_picking), flex=1, enabled=count > 0))
