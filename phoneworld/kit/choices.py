"""Tabs, chips, switches, steppers and the other ways to choose."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any

from phoneworld.formats import counted
from phoneworld.kit.colors import (
    ACCENT,
    ACCENT_INK,
    ACCENT_WASH,
    FAINT,
    GREY,
    INK,
    ON_ACCENT,
    ORANGE,
    PAPER,
    SLATE,
    WHITE,
)
from phoneworld.kit.styling import EDGE, dense, is_heavy
from phoneworld.language import Say, Words, say
from phoneworld.phone import Context, Do, Handler, Set
from phoneworld.ui import At, Column, Icon, Row, Stack, Strip, Text, Widget, Wrap, current_style

Options = Sequence[tuple[Hashable, Words]]


def selected(on: bool) -> tuple[str, ...]:
    """Returns the `flags` for a box of your own that can be selected: `Row(..., flags=selected(on))`."""
    return ("selected",) if on else ()


def _checked(on: bool) -> tuple[str, ...]:
    return ("checked",) if on else ()


def Tabs(
    key: str,
    options: Options,
    current: Hashable,
    *,
    spread: bool = True,
    bg: str = WHITE,
    on_pick: Callable[[Context, Any], None] | None = None,
) -> Widget:
    """A row of underlined tabs. Tapping one sets the screen's value `key` to that tab's value.

    `options` are (value, name) pairs, and `current` is the value to underline. With `on_pick`, a tap calls the effect
    `on_pick(ctx, value)` instead. The tabs share the width; with `spread=False` they scroll sideways.

        Tabs("tab", [("all", ALL), ("unpaid", UNPAID)], view.get("tab", "all"))
    """

    kind = current_style().tabs

    def tab(value: Hashable, name: Words) -> Widget:
        on = value == current
        side = 2 if spread else 12
        pad = (side, 9, side, 0 if kind == "full" else 4)
        return Column(
            *_tab_face(kind, name, on),
            flex=spread,
            gap=3,
            pad=pad,
            align="center",
            on_tap=Do(on_pick, value) if on_pick else Set(key, value),
            role="tab",
            flags=selected(on),
        )

    row = Row(*(tab(*option) for option in options), bg=bg)
    return row if spread else Column(Strip(row, f"tabs:{key}"), bg=bg)


def _tab_face(kind: str, name: Words, on: bool) -> tuple[Widget, ...]:
    if kind == "full":
        text = Text(name, 14.5, ACCENT_INK if on else SLATE, on)
        return (Column(text, Row(h=2, bg=ACCENT if on else None), gap=8),)
    if kind == "large":
        return (Row(Text(name, 17 if on else 14.5, INK if on else GREY, on), h=27),)
    if kind == "pill":
        text = Text(name, 13, ACCENT_INK if on else SLATE, on)
        return (Row(text, h=28, pad=(9 if on else 0, 0), bg=ACCENT_WASH if on else None, radius=14),)
    return Text(name, 14.5, INK if on else SLATE, on), Row(w=20, h=3, bg=ACCENT if on else None, radius=1.5)


def Chip(
    words: Words, on_tap: Handler, on: bool = False, *, bg: str = PAPER, radius: float = 6, h: float = 30
) -> Widget:
    """A small button for a filter or an option, which is highlighted and flagged as selected when `on`."""
    kind = current_style().chips
    ink, bg, border = (ACCENT_INK, ACCENT_WASH, ACCENT) if on else (INK, bg, None)
    if kind == "solid" and on:
        ink, bg, border = ON_ACCENT, ACCENT, None
    elif kind == "outlined" and not on:
        bg, border = WHITE, EDGE
    return Row(
        Text(words, 12.5, ink, on or is_heavy()),
        h=h,
        pad=(11, 0),
        bg=bg,
        border=None if kind == "pill" else border,
        radius=h / 2 if kind == "pill" else radius,
        justify="center",
        on_tap=on_tap,
        flags=selected(on),
    )


def Chips(key: str, options: Options, current: Hashable, title: Words = "") -> Widget:
    """Chips for one choice among several, under a `title` if given. A tap sets the screen's value `key`.

    `options` are (value, name) pairs, and `current` is the value to highlight:

        Chips("size", [(0, "S"), (1, "M"), (2, "L")], view.get("size", 0))
    """
    chips = Wrap(*(Chip(name, Set(key, value), value == current) for value, name in options), gap=8)
    return Column(Text(title, 13, SLATE), chips, gap=8) if title else chips


def Dropdown(words: Words, on_tap: Handler, on: bool = False) -> Widget:
    """Words with a down arrow, for a `FilterBar`. `on` highlights it, to show that its filter is in use.

    `on_tap` usually opens a layer that returns a `ChoiceSheet`.
    """
    ink = ACCENT_INK if on else INK
    return Row(Text(words, 13, ink, on), Icon("menu_down", 16, ink), h=36, on_tap=on_tap, flags=selected(on))


def FilterBar(dropdowns: Sequence[Widget], toggles: Sequence[Widget] = (), bg: str = WHITE) -> Widget:
    """The bar above a list of results: a row of `Dropdown`s, over a scrolling row of `toggles` such as `Chip`s."""
    chips = Strip(Row(*toggles, gap=8, pad=(12, 0, 12, 8), bg=bg), "quick filters") if toggles else None
    return Column(Row(*dropdowns, pad=(14, 0), justify="between"), chips, bg=bg)


def _round_button(icon: str, filled: bool, on_tap: Handler, label: Words) -> Widget:
    face = Icon(icon, 14, ON_ACCENT if filled else INK)
    disc = Row(
        face, w=22, h=22, bg=ACCENT if filled else WHITE, border=None if filled else ACCENT, radius=11, justify="center"
    )
    return Row(disc, pad=4, on_tap=on_tap, label=label)


def Stepper(count: int, on_less: Handler, on_more: Handler, subject: Words) -> Widget:
    """A quantity between a minus and a plus button. At zero it shows only the plus.

    The handlers must change the count themselves. `subject` names the buttons in the UI tree: "Add Milk", "Remove
    Milk".
    """
    more = _round_button("plus_thick", True, on_more, say("添加{it}", "Add {it}", it=subject))
    if not count:
        return more
    less = _round_button("minus", False, on_less, say("减少{it}", "Remove {it}", it=subject))
    return Row(less, Row(Text(str(count), 14), w=22, justify="center"), more)


def Tick(on: bool, size: float = 20) -> Widget:
    """A round check mark, filled when `on`. It is only a picture: `Checkbox` and `ChoiceRow` can be tapped."""
    mark = Icon("check_bold", size * 0.62, ON_ACCENT) if on else None
    return Row(
        mark,
        w=size,
        h=size,
        bg=ACCENT if on else WHITE,
        border=None if on else FAINT,
        radius=size / 2,
        justify="center",
    )


def Checkbox(on: bool, on_tap: Handler, label: Words) -> Widget:
    """A round checkbox with no text. `on_tap` must flip the value, and `label` names it in the UI tree."""
    return Row(Tick(on), pad=8, on_tap=on_tap, role="checkbox", label=label, flags=_checked(on))


def ChoiceRow(name: Words, on: bool, on_tap: Handler, note: Words = "", icon: Widget | None = None) -> Widget:
    """A radio button as a full row: an `icon`, the name over a `note`, and a tick that is filled when `on`."""
    words = Column(Text(name, 15), Text(note, 11.5, GREY) if note else None, flex=1)
    return Row(icon, words, Tick(on), gap=10, pad=(16, dense(13)), on_tap=on_tap, role="radio", flags=_checked(on))


def Switch(on: bool) -> Widget:
    """An on/off switch. It is only a picture: `SwitchRow` can be tapped."""
    kind, track = current_style().switches, ACCENT if on else "#b9bbbe"
    if kind == "thin":
        rail = Row(Row(w=36, h=14, bg=ACCENT_WASH if on else "#d5d7da", radius=7), w=40, h=24, justify="center")
        return Stack(rail, At(Row(w=21, h=21, bg=track, radius=10.5), 1 if on else 0, 0.5))
    if kind == "large":
        knob = Row(w=26, h=26, bg="#fefefe", radius=13)
        return Row(knob, w=50, h=30, pad=2, bg=track, radius=15, justify="end" if on else "start")
    knob = Row(w=20, h=20, bg="#fefefe", radius=10)
    return Row(knob, w=44, h=24, pad=2, bg=track, radius=12, justify="end" if on else "start")


def SwitchRow(name: Words, on: bool, on_tap: Handler, note: Words = "") -> Widget:
    """A setting's name over a `note`, with a switch at the end, for a `Group`. `on_tap` must flip the value."""
    words = Column(Text(name, 15, bold=is_heavy()), Text(note, 11.5, GREY, lines=2) if note else None, flex=1, gap=1)
    return Row(words, Switch(on), gap=12, pad=(0, dense(12)), on_tap=on_tap, role="switch", flags=_checked(on))


def StarPicker(key: str, current: int) -> Widget:
    """Five stars to tap, of which `current` are lit. A tap sets the screen's value `key` to 1 to 5."""

    def star(count: int) -> Widget:
        face = Icon("star", 34, ORANGE if count <= current else "#dddddd")
        label = Say(f"{count}星", counted(count, "star"))
        return Row(face, pad=5, on_tap=Set(key, count), role="radio", label=label, flags=_checked(count == current))

    return Row(*map(star, range(1, 6)), justify="center")


def RailTab(name: Words, on: bool, on_tap: Handler) -> Widget:
    """A tab in the narrow list of categories at the left of a menu. `on` marks the current one."""
    text = Text(name, 12, INK if on else SLATE, on, 2, "center")
    return Row(
        text,
        h=54,
        pad=(5, 0),
        bg=WHITE if on else PAPER,
        justify="center",
        on_tap=on_tap,
        role="tab",
        flags=selected(on),
    )


def toggled(chosen: tuple[Any, ...], item: Any) -> tuple[Any, ...]:
    """The sorted tuple with `item` added, or taken out if it was there."""
    return tuple(sorted(set(chosen) ^ {item}))


def toggle_choice(ctx: Context, key: str, item: int | str) -> None:
    """The effect of a checkbox or chip among several: toggles `item` in the tuple that is the screen's value `key`."""
    ctx.set(**{key: toggled(ctx.get(key, ()), item)})
