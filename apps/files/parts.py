"""The rows that several screens share, and selecting them."""

from collections.abc import Callable

from phoneworld.apps.files.app import Paths, folders_in, items, name_of
from phoneworld.kit import Sideways
from phoneworld.kit.colors import ACCENT_INK, GREY, INK, SLATE
from phoneworld.kit.material import SURFACE
from phoneworld.phone import Context, Handler, View
from phoneworld.ui import Column, Icon, Row, Text, Widget
from phoneworld.world import File

SELECTED = "selected"


def selection(view: View) -> Paths:
    return view.get(SELECTED, ())


def select(ctx: Context, path: str) -> None:
    ctx.focus(None)
    ctx.set(selected=tuple(sorted({*selection(ctx)} ^ {path})))


def end_selection(ctx: Context, *args: object) -> None:
    """In place of the Back key."""
    if selection(ctx):
        ctx.set(selected=())
    else:
        ctx.back()


def Tick(on: bool) -> Widget:
    return Row(Icon("check_circle", 24, ACCENT_INK) if on else Icon("circle_outline", 24, GREY), pad=7)


def FolderRow(
    view: View, path: str, on_tap: Handler, trail: Widget | None = None, hold: Handler | None = None
) -> Widget:
    count = len(folders_in(view.world, path)) + len(view.state.all(File, folder=path))
    words = Column(Text(name_of(path), 14.5, lines=2), Text(items(count), 12, SLATE), flex=1, gap=2)
    face = Row(Icon("folder", 34, "#6f9be0"), w=44, h=44, justify="center")
    return Row(face, words, trail, gap=14, pad=(16, 6, 8, 6), on_tap=on_tap, on_long_press=hold)


def Crumbs(path: str, go: Callable[[str], Handler]) -> Widget:
    """The folders that lead to this one."""
    parts = path.split("/")
    above = ["/".join(parts[:end]) for end in range(2, len(parts))]
    links = (
        Row(Text(name_of(own), 13, SLATE), Icon("chevron_right", 16, GREY), h=34, gap=4, on_tap=go(own))
        for own in above
    )
    return Sideways("crumbs", [*links, Row(Text(name_of(path), 13, INK, True), h=34)], 4, (18, 0), SURFACE)
