"""Buttons, tags, prices and the other small parts."""

from functools import lru_cache
from typing import Literal

from phoneworld.formats import amount, money
from phoneworld.kit.colors import (
    ACCENT,
    ACCENT_INK,
    FAINT,
    GREY,
    INK,
    LINE,
    ON_ACCENT,
    ORANGE,
    PAPER,
    RED,
    SLATE,
    WHITE,
    mix,
)
from phoneworld.kit.styling import button_fill, button_radius, carded, dense
from phoneworld.language import Words
from phoneworld.ui import At, Column, Emoji, Icon, Row, Stack, Text, Widget, current_style
from phoneworld.ui.widgets import Box, Edges, Handler

CHEVRON = Icon("chevron_right", 18, FAINT)
"""The small arrow at the end of a row that leads to another screen."""
DIVIDER = Row(h=0.5, bg=LINE)
"""A hairline between the rows of a column."""
_BUTTON_STYLES: dict[str, tuple[str, str | None, str]] = {
    "solid": (ACCENT, None, ON_ACCENT),
    "outline": (WHITE, "#cccccc", INK),
    "quiet": (PAPER, None, INK),
    "hot": (RED, None, WHITE),
}


def Button(
    words: Words,
    on_tap: Handler,
    style: Literal["solid", "outline", "quiet", "hot"] = "solid",
    *,
    h: float = 42,
    flex: float = 0,
    enabled: bool = True,
    label: Words | None = None,
) -> Widget:
    """A button, `h` dp high and usually a pill. Give `flex=1` for it to fill a row, such as an `ActionBar`.

    "solid" is in the app's colour, "outline" white with a border, "quiet" grey and "hot" red. Unless `enabled`, it is
    greyed out and ignores taps. `label` replaces `words` in the UI tree, to tell like buttons apart.
    """
    bg, border, ink = _BUTTON_STYLES[style] if enabled else (LINE, None, GREY)
    text = Text(words, 15 if h >= 38 else 13 if h >= 28 else 12, ink, bold=style in ("solid", "hot"))
    flags = () if enabled else ("disabled",)
    return Row(
        text,
        h=h,
        flex=flex,
        pad=(h * 0.42, 0),
        bg=button_fill() if bg == ACCENT else bg,
        border=border,
        radius=button_radius(h),
        justify="center",
        on_tap=on_tap,
        label=label,
        flags=flags,
    )


def IconButton(
    icon: str, label: Words, on_tap: Handler, color: str = INK, size: float = 22, on: bool = False
) -> Widget:
    """A button that shows only an icon, such as "heart_outline". `label` names it in the UI tree.

    `on` flags it as selected, for a toggle such as a favourite star. It does not change the icon or its colour.
    """
    return Row(Icon(icon, size, color), pad=7, on_tap=on_tap, label=label, flags=("selected",) if on else ())


def Link(words: Words, on_tap: Handler, color: str = GREY, size: float = 12) -> Box:
    """Small tappable words with an arrow after them, such as "See all" in a `Heading`."""
    return Row(Text(words, size, color), Icon("chevron_right", size + 3, color), pad=(0, 5), on_tap=on_tap)


@lru_cache(maxsize=2048)
def Tag(words: Words, color: str = RED, style: Literal["outline", "wash", "solid"] = "outline") -> Widget:
    """A small coloured label, such as "Free delivery": outlined, on a pale "wash", or white on "solid" colour.

    `color` is "#rrggbb". Only the solid style also takes `ACCENT`.
    """
    bg = color if style == "solid" else mix(color, WHITE, 0.9) if style == "wash" else WHITE
    border = mix(color, WHITE, 0.6) if style == "outline" else None
    return Row(Text(words, 10, WHITE if style == "solid" else color), pad=(4, 1), bg=bg, border=border, radius=3)


def Badged(child: Widget, count: int) -> Widget:
    """The child with a red count on its top right corner. Zero shows no badge, and the most shown is 99."""
    if not count:
        return child
    number = Row(Text(str(min(count, 99)), 10, WHITE, bold=True), h=15, pad=(4.5, 0), bg=RED, radius=7.5)
    return Stack(child, At(number, 1, 0, 6, -4))


@lru_cache(maxsize=2048)
def Price(cents: int, size: float = 17, color: str = RED, was: int = 0, sign: str = "¥") -> Widget:
    """A price with a small currency `sign`: 3850 cents is "¥38.5". `was` adds a former price in cents, struck out."""
    small, label = round(size * 0.66), money(cents).replace("¥", sign)
    now = Row(Text(sign, small, color, True), Text(amount(cents), size, color, True), align="baseline", label=label)
    if not was:
        return now
    return Row(now, Text(money(was).replace("¥", sign), 11, GREY, strike=True), gap=4, align="baseline")


@lru_cache(maxsize=64)
def Stars(count: int, size: float = 13) -> Widget:
    """A rating to look at: five stars, of which `count` are lit. `StarPicker` lets the user choose one."""
    stars = (Icon("star", size, ORANGE if star < count else "#dddddd") for star in range(5))
    return Row(*stars, role="image", label=f"{count}/5")


def Card(
    *children: Widget | None, pad: Edges = 12, gap: float = 8, on_tap: Handler | None = None, label: Words | None = None
) -> Widget:
    """A white rounded column with a margin around it, for a row of a `List`.

    With `on_tap` the whole card is a button, named in the UI tree by `label` or else by its first text.
    """
    if pad == 12:  # any other was chosen to fit what is inside
        pad, gap = (12, dense(12)), gap * current_style().density
    return carded(Column(*children, pad=pad, gap=gap, margin=(8, 4), bg=WHITE, radius=12, on_tap=on_tap, label=label))


def Heading(words: Words, *trailing: Widget | None, size: float = 16) -> Widget:
    """A section's bold title. The `trailing` widgets, such as a `Link`, go at the right end."""
    kind, text = current_style().headings, Text(words, size, bold=True, flex=1)
    if kind == "large":
        text = text._replace(size=size + 2.5)
    elif kind == "quiet":
        text = text._replace(size=size - 1.5, color=SLATE, bold=False)
    return Row(Row(w=3, h=size - 2, bg=ACCENT) if kind == "marked" else None, text, *trailing, gap=6)


def Note(words: Words, lines: int = 1, color: str = GREY) -> Text:
    """Small grey secondary text, wrapped up to `lines` lines."""
    return Text(words, 11.5, color, False, lines)


def Fact(name: Words, value: Words, color: str = INK) -> Widget:
    """A name on the left and its value on the right, as on a receipt. `color` is the value's."""
    return Row(Text(name, 13, SLATE), Text(value, 13, color, lines=3, align="end", flex=1), gap=16, align="start")


def Empty(words: Words, emoji: str = "🍃", action: Widget | None = None) -> Widget:
    """What an empty list shows: a large emoji, a message and perhaps an `action`, such as a `Button`."""
    message = Text(words, 14, GREY, lines=3, align="center")
    return Column(Emoji(emoji, 64), message, action, gap=14, pad=(30, 70), align="center")


def Highlighted(text: str, part: str, size: float = 15) -> Widget:
    """The text with the first match of `part`, in any letter case, in the app's colour: a search suggestion.

    Both are plain strings, so translate a `Say` first with `view.tr`.
    """
    start = text.lower().find(part.lower()) if part and len(text) == len(text.lower()) else -1
    if start < 0:
        return Text(text, size)
    end = start + len(part)
    return Row(Text(text[:start], size), Text(text[start:end], size, ACCENT_INK), Text(text[end:], size), label=text)
