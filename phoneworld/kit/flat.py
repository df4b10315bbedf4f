"""The flat look of messengers: grey bars, square buttons, and white cells that run from edge to edge."""

from datetime import datetime

from phoneworld.formats import near_day, short_date
from phoneworld.kit.basics import CHEVRON, DIVIDER
from phoneworld.kit.colors import ACCENT, GREY, WHITE
from phoneworld.kit.fields import Field
from phoneworld.kit.pages import Page, TitleBar
from phoneworld.kit.search import QUERY, SEARCH
from phoneworld.kit.styling import dense
from phoneworld.language import Words
from phoneworld.phone import Handler, View
from phoneworld.ui import Column, Icon, Lazy, List, Row, Text, Widget

BACKDROP = "#ededed"
"""The grey of bars, and of the page behind the cells."""


def Bar(title: Words, *actions: Widget | None) -> Widget:
    """A grey `TitleBar`: a back button, a centred title, and `actions` on the right."""
    return TitleBar(title, *actions, bg=BACKDROP)


def Solid(words: Words, on_tap: Handler, bg: str = ACCENT, ink: str = WHITE, w: float | None = 170) -> Widget:
    """A filled button, `w` dp wide, with its words in the colour `ink`. `w=None` makes the small button of a `Bar`."""
    text = Text(words, 15 if w else 13.5, ink, True)
    return Row(text, w=w, h=42 if w else 30, pad=(12, 0), bg=bg, radius=5, justify="center", on_tap=on_tap)


def Cell(name: Words, on_tap: Handler, icon: Widget | None = None, value: Words = "") -> Widget:
    """A row of a `Section` that leads somewhere: an `icon`, the name, the current `value` in grey, and an arrow."""
    shown = Text(value, 14, GREY, lines=2, align="end", flex=1)
    return Row(icon, Text(name, 15.5), shown, CHEVRON, h=dense(52), gap=12, on_tap=on_tap, label=name)


def Section(*rows: Widget | None) -> Widget:
    """A white block of rows, such as `Cell`s, with lines between them and a gap below."""
    lined = [part for row in rows if row is not None for part in (DIVIDER, row)][1:]
    return Column(*lined, pad=(16, 0), margin=(0, 0, 0, 8), bg=WHITE)


def Entry(
    face: Widget,
    *words: Widget | None,
    on_tap: Handler | None,
    end: Widget | None = None,
    bg: str = WHITE,
    on_long_press: Handler | None = None,
) -> Widget:
    """A row of a list of people, chats or bills: a `face` such as an `Avatar`, lines of `words`, and an `end`.

    Each of the `words` is a widget, such as a `Text`. With `on_tap=None` the row cannot be tapped.
    """
    row = Row(face, Column(*words, flex=1, gap=2), end, gap=12, pad=(14, dense(9)))
    return Column(row, Column(DIVIDER, pad=(68, 0, 0, 0)), bg=bg, on_tap=on_tap, on_long_press=on_long_press)


def Caption(words: Words) -> Widget:
    """A small grey heading above a group of rows."""
    return Row(Text(words, 12.5, GREY), pad=(16, 7))


def Finder(view: View) -> Widget:
    """A search field for a `Row`. It sets the screen's value `QUERY`, by which the screen must filter its own rows."""
    return Row(Icon("magnify", 18, GREY), Field(view, QUERY, SEARCH), flex=1, gap=5, pad=(8, 0), bg=WHITE, radius=5)


def stamp(at: datetime, now: datetime) -> Words:
    """Returns a message's time as a chat list shows it: "09:41" today, then "Yesterday", and else "Feb 3"."""
    days = now.toordinal() - at.toordinal()
    return f"{at:%H:%M}" if not days else near_day(at.date(), now.date()) if days == 1 else short_date(at)


def Picker(view: View, title: Words, rows: Lazy, *actions: Widget) -> Widget:
    """A whole page for choosing from a list: a `Bar` with the title and `actions`, a `Finder`, and the rows.

    It does not filter: pass only the rows that match `view.get(QUERY, "")`.
    """
    found = List(rows, key=f"found:{view.get(QUERY, '')}")
    return Page(Bar(title, *actions), Row(Finder(view), pad=(8, 0, 8, 8)), found, bg=BACKDROP)
