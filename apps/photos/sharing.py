"""Sending pictures to people in Photos or to other apps, and keeping those that people have sent."""

from itertools import groupby

from phoneworld.apps.photos.acting import finish, has_room
from phoneworld.apps.photos.app import Ids, Shared, counted_photos, files_of, photos, pictures, tabs
from phoneworld.apps.photos.editing import BLACK, Whole
from phoneworld.apps.photos.grid import CoverOf
from phoneworld.features import share_files
from phoneworld.formats import long_date, short_date
from phoneworld.kit import QUERY, ActionBar, Button, Empty, Field, IconButton, Page, Sideways, Tick, TopBar
from phoneworld.kit.colors import SLATE, WHITE
from phoneworld.kit.files import FilePicture
from phoneworld.kit.material import NOTHING_FOUND, SURFACE, TONAL, AppBar, GonePage, ListRow, MaterialPage
from phoneworld.language import Say, join, matches, say
from phoneworld.phone import Back, Context, Do, Go, View
from phoneworld.ui import Column, Icon, Lazy, List, Row, Text, Widget
from phoneworld.world import Attachment, Contact, File, attach, path_id, save_file

TO, SAVED_IN = "to", "Pictures/Shared"
_COLORS = ("#b4532a", "#3f7d58", "#4a68b3", "#8a4f9e", "#a2761b")


def _Initial(name: str) -> Widget:
    color = _COLORS[path_id(name) % len(_COLORS)]
    return Row(Text(name[:1], 17, WHITE), w=40, h=40, bg=color, radius=20, justify="center")


def choose_person(ctx: Context, name: str) -> None:
    ctx.focus(None)
    ctx.set(to=tuple(sorted({*ctx.get(TO, tuple[str, ...]())} ^ {name})))


def send_photos(ctx: Context, ids: Ids) -> None:
    if not (people := ctx.get(TO, tuple[str, ...]())):
        return
    for name in people:
        for file in files_of(ctx.world, ids):
            ctx.state.add(Shared(person=name, file=attach(ctx.world, file), day=ctx.now.date()))
    ctx.back()
    finish(ctx, say("已发送给{who}", "Sent to {who}", who=", ".join(people)))


def to_other_app(ctx: Context, ids: Ids) -> None:
    ctx.back()
    ctx.set(selected=())
    share_files(ctx, ids)


@photos.screen
def send(view: View, ids: Ids) -> Widget:
    query, chosen = view.get(QUERY, ""), view.get(TO, tuple[str, ...]())
    names = sorted({row.name for row in view.state.all(Contact) if matches(query, row.name)})

    def row(name: str) -> Widget:
        return ListRow(_Initial(name), name, on_tap=Do(choose_person, name), trail=Tick(name in chosen))

    field = Field(view, QUERY, Say("在相册中发送给联系人", "Send in Photos to a contact"), h=40)
    strip = (FilePicture(file, 72, radius=10) for file in files_of(view.world, ids[:12]))
    words = say("发送({n})", "Send ({n})", n=len(chosen)) if chosen else Say("发送", "Send")
    return MaterialPage(
        AppBar(say("分享{n}", "Share {n}", n=counted_photos(len(ids)))),
        Sideways("chosen", strip, 6, (12, 4), SURFACE),
        Row(Icon("magnify", 20, SLATE), field, gap=8, pad=(12, 0), margin=(12, 6), bg=TONAL, radius=20),
        List(Lazy(names, row) if names else Empty(NOTHING_FOUND, "🔍"), key=f"people:{query}"),
        ActionBar(
            Button(Say("其他应用", "Other apps"), Do(to_other_app, ids), "outline", flex=1),
            Button(words, Do(send_photos, ids), flex=1, enabled=bool(chosen)),
        ),
    )


def _batches(view: View, person: str) -> list[list[Shared]]:
    """Newest first."""
    rows = sorted(view.state.all(Shared, person=person), key=lambda row: (row.day, row.id), reverse=True)
    return [list(batch) for _, batch in groupby(rows, lambda row: (row.day, row.received))]


def _summary(batch: list[Shared]) -> Say:
    words = ("发来{n}", "Sent you {n}") if batch[0].received else ("你发送了{n}", "You sent {n}")
    return say(*words, n=counted_photos(len(batch)))


@photos.screen
def sharing(view: View) -> Widget:
    def row(name: str) -> Widget:
        last = _batches(view, name)[0]
        cover = CoverOf(files_of(view.world, (last[0].file,)), 60, radius=12)
        note = join(_summary(last), short_date(last[0].day))
        return ListRow(_Initial(name), name, note, Go(conversation, name), cover)

    latest = sorted(view.state.all(Shared), key=lambda own: (own.day, own.id), reverse=True)
    names = list(dict.fromkeys(own.person for own in latest))
    return MaterialPage(AppBar(Say("分享", "Sharing"), back=False), List(Lazy(names, row)), tabs=tabs.Bar(view))


@photos.screen
def conversation(view: View, person: str) -> Widget:
    side = (view.world.screen[0] - 76) // 2

    def cell(file: File) -> Widget:
        return Row(FilePicture(file, side, radius=12), on_tap=Go(shared_photo, file.id), label=file.name)

    def bubble(batch: list[Shared]) -> Widget:
        files = files_of(view.world, tuple(row.file for row in batch))
        rows = (Row(*map(cell, files[at : at + 2]), gap=4) for at in range(0, len(files), 2))
        note = Text(join(_summary(batch), long_date(batch[0].day)), 12.5, SLATE)
        return Column(note, *rows, gap=4, pad=(12, 8), align="start" if batch[0].received else "end")

    return MaterialPage(AppBar(person), List(Lazy(_batches(view, person), bubble)))


def keep_photo(ctx: Context, id: int) -> None:
    if has_room(ctx):
        file = ctx.state.row(Attachment, id)
        save_file(ctx.world, file, f"{SAVED_IN}/{file.name}")
        ctx.toast(Say("已保存到相册", "Saved to your library"))


@photos.screen_with(dark=True)
def shared_photo(view: View, id: int) -> Widget:
    if (file := view.state.get(Attachment, id)) is None:
        return GonePage()
    if any(own.text == file.text for own in pictures(view.world)):
        save: Widget = Text(Say("已在相册中", "In your library"), 14, WHITE, align="center", flex=1)
    else:
        save = Button(Say("保存到相册", "Save to library"), Do(keep_photo, id), flex=1)
    back = IconButton("arrow_left", Say("返回", "Back"), Back(), WHITE)
    return Page(
        TopBar(back, Text(long_date(file.modified), 15, WHITE, True), bg=BLACK),
        Column(Whole(view, file, 170), flex=1, align="center", justify="center", bg=BLACK),
        Row(save, h=66, pad=(16, 0), bg=BLACK),
        bg=BLACK,
    )
