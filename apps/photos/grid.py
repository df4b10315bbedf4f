"""The grid of pictures by month and day, and selecting in it."""

from collections.abc import Sequence
from itertools import groupby

from phoneworld.apps.photos.app import Favourite, Ids, Source, key_of, month_name, month_of, photos
from phoneworld.formats import long_date, short_date
from phoneworld.kit.colors import ACCENT_INK, INK, SLATE, WHITE
from phoneworld.kit.files import FilePicture
from phoneworld.kit.material import TONAL
from phoneworld.language import Words, say
from phoneworld.phone import Context, Do, Go, Handler, View
from phoneworld.ui import At, Column, Icon, Lazy, Row, Stack, Text, Widget
from phoneworld.world import File

SELECTED, COLUMNS, GAP = "selected", 4, 2
Piece = tuple[list[File], list[File]]
"""Part of a row: the pictures in it, and all of their day if it is the first piece of that day."""


def selection(view: View) -> Ids:
    return view.get(SELECTED, ())


def select(ctx: Context, id: int) -> None:
    ctx.focus(None)
    ctx.set(selected=tuple(sorted({*selection(ctx)} ^ {id})))


def select_all(ctx: Context, ids: Ids) -> None:
    """Selects these, or takes them out if all are selected."""
    chosen = set(selection(ctx))
    ctx.focus(None)
    ctx.set(selected=tuple(sorted(chosen - {*ids} if chosen >= {*ids} else chosen | {*ids})))


def end_selection(ctx: Context, *args: object) -> None:
    """In place of the Back key."""
    if selection(ctx):
        ctx.set(selected=())
    else:
        ctx.back()


def ids_of(files: Sequence[File]) -> Ids:
    return tuple(file.id for file in files)


def _rows(files: list[File]) -> list[str | list[Piece]]:
    """Months' headings, and rows. Days with few pictures share a row."""
    rows: list[str | list[Piece]] = []
    for month, of_month in groupby(files, month_of):
        rows.append(month)
        room = 0
        for _, group in groupby(of_month, lambda file: file.modified.date()):
            day = list(group)
            if len(day) <= room and isinstance(last := rows[-1], list):
                last.append((day, day))
                room -= len(day)
            else:
                rows += [[(day[at : at + COLUMNS], [] if at else day)] for at in range(0, len(day), COLUMNS)]
                room = COLUMNS - len(day)
    return rows


def Timeline(view: View, files: list[File], source: Source, picking: bool = False) -> Lazy:
    """While `picking`, or once something is selected, a tap selects."""
    chosen, side = selection(view), (view.world.screen[0] - GAP * (COLUMNS - 1)) / COLUMNS
    ticking = picking or bool(chosen)

    def cell(file: File) -> Widget:
        on, liked = file.id in chosen, view.state.get(Favourite, key_of(file))
        tick = Row(
            Icon("check_circle" if on else "circle_outline", 20, ACCENT_INK if on else SLATE), bg=WHITE, radius=10
        )
        star = Row(Icon("star", 13, WHITE), pad=2, bg="#00000070", radius=9)
        return Stack(
            At(FilePicture(file, side - 20, radius=10) if on else FilePicture(file, side), 0.5, 0.5),
            At(tick, 0, 0, 4, 4) if ticking else None,
            At(star, 1, 1, -4, -4) if liked else None,
            w=side,
            h=side,
            bg=TONAL,
            on_tap=Do(select, file.id) if ticking else Go(photos.screens["viewer"], file.id, source),
            on_long_press=Do(select, file.id),
            role="checkbox" if ticking else None,
            label=file.name,
            flags=("checked",) if on else (),
        )

    def heading(day: list[File]) -> Widget:
        when, on = day[0].modified, all(file.id in chosen for file in day)
        place = day[0].place if len(day) > 2 and len({file.place for file in day}) == 1 else ""
        tick = Row(
            Icon("check_circle" if on else "check_circle_outline", 19, ACCENT_INK if on else SLATE),
            pad=(3, 7),
            on_tap=Do(select_all, ids_of(day)),
            label=say("全选{day}", "Select all of {day}", day=short_date(when)),
        )
        words = Text(long_date(when) if day[1:] else short_date(when), 12.5 if day[1:] else 11, bold=True)
        return Row(tick, words, Row(Text(place, 12, SLATE), pad=(6, 0)) if place else None, h=34, pad=(3, 0, 0, 0))

    def row(own: str | list[Piece]) -> Widget:
        if isinstance(own, str):
            return Row(Text(month_name(own), 22), pad=(12, 16, 12, 2))
        pieces = (
            Column(
                heading(day) if day else None,
                Row(*map(cell, part), gap=GAP),
                w=len(part) * (side + GAP) - GAP,
            )
            for part, day in own
        )
        return Row(*pieces, gap=GAP, pad=(0, 0, 0, GAP), align="start")

    return Lazy(_rows(files), row)


def Tool(icon: str, name: Words, on_tap: Handler, ink: str = INK) -> Widget:
    """A button in the bar under a selection or a picture."""
    words = Text(name, 11, ink, lines=2, align="center")
    return Column(Icon(icon, 23, ink), words, flex=1, h=66, gap=4, pad=(0, 9, 0, 0), align="center", on_tap=on_tap)


def CoverOf(files: Sequence[File], w: float, h: float | None = None, radius: float = 16) -> Widget:
    if files:
        return FilePicture(files[0], w, h, radius)
    return Row(Icon("image_outline", w / 3, SLATE), w=w, h=h or w, bg=TONAL, radius=radius, justify="center")
