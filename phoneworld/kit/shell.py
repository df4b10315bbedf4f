"""What surrounds an app's pages: the looks of main tabs, the parts of a profile page, and pop-up adverts."""

from collections.abc import Sequence

from phoneworld.kit.basics import Badged, Button, IconButton
from phoneworld.kit.choices import selected
from phoneworld.kit.colors import ACCENT, ACCENT_INK, ACCENT_WASH, GREY, INK, SLATE, WHITE
from phoneworld.kit.feeds import Grid, Shortcut
from phoneworld.kit.pages import Group, MenuRow, TitleBar
from phoneworld.kit.pictures import Avatar
from phoneworld.kit.styling import icon_face, outline_of
from phoneworld.language import Say, Words, join
from phoneworld.phone import IGNORE, Back, Handler, View
from phoneworld.phone.bars import SCRIM, STATUS_BAR
from phoneworld.ui import At, Column, Emoji, Fill, Icon, Row, Stack, Text, Tile, Widget, current_style

Destination = tuple[str, Words, Handler]
"""An icon's name, a label and where it leads."""
LOOK = Say("去看看", "Take a look")


def OutlineTab(icon: str, name: Words, on_tap: Handler, on: bool, badge: int = 0, ink: str = ACCENT_INK) -> Widget:
    """A main tab whose icon is filled when it is `on`, and otherwise an outline. `<icon>_outline` must exist."""
    face = Badged(Icon(icon if on else f"{icon}_outline", 25, ink if on else SLATE), badge)
    words = Text(name, 10.5, ink if on else SLATE, on)
    pad, flags = (0, 7, 0, 4), selected(on)
    return Column(
        face, words, flex=1, gap=1, pad=pad, align="center", on_tap=on_tap, role="tab", label=name, flags=flags
    )


def PlainTab(icon: str, name: Words, on_tap: Handler, on: bool, badge: int = 0) -> Widget:
    """A main tab that only takes the app's colour when it is `on`."""
    ink = ACCENT_INK if on else SLATE
    face, words = Badged(Icon(icon, 24, ink), badge), Text(name, 10.5, ink, on)
    return Column(face, words, flex=1, pad=(0, 5), align="center", on_tap=on_tap, role="tab", flags=selected(on))


def MainTab(icon: str, name: Words, on_tap: Handler, on: bool, badge: int = 0) -> Widget:
    """A main tab as the `tab_bar` of the app's `Style` has it, which is usually an `OutlineTab`."""
    kind = current_style().tab_bar
    if kind == "usual":
        return OutlineTab(icon, name, on_tap, on, badge)
    if kind == "plain":
        return PlainTab(icon, name, on_tap, on, badge)
    ink = (INK if on else GREY) if kind == "ink" else ACCENT_INK if on else SLATE
    face = Badged(Icon(icon if on else outline_of(icon), 22 if kind == "pill" else 25, ink), badge)
    if kind == "pill":
        face = Row(face, w=54, h=28, bg=ACCENT_WASH if on else None, radius=14, justify="center")
    line = Row(w=36, h=3, bg=ACCENT if on else None) if kind == "line" else None
    parts, pad = (line, face, Text(name, 10.5, ink, on)), (0, 0 if line else 7, 0, 4)
    return Column(
        *parts, flex=1, gap=2, pad=pad, align="center", on_tap=on_tap, role="tab", label=name, flags=selected(on)
    )


def AccentBar(title: Words, *actions: Widget | None) -> Widget:
    """A `TitleBar` in the app's colour, for a screen that is declared `dark`."""
    return TitleBar(title, *actions, bg=ACCENT, ink=WHITE)


def IconMenu(entries: Sequence[Destination], columns: int = 4) -> Widget:
    """A grid of shortcuts, one for each (icon, label, handler)."""
    cells = [
        Shortcut(icon_face(icon, ACCENT, 36) or Icon(icon, 27, ACCENT_INK), name, go) for icon, name, go in entries
    ]
    return Grid(cells, columns)


def Menu(*entries: Destination) -> Widget:
    """A card of rows, one for each (icon, label, handler)."""
    return Group(
        *(
            MenuRow(name, go, icon=icon_face(icon, ACCENT, 27) or Icon(icon, 20, ACCENT_INK))
            for icon, name, go in entries
        )
    )


def OwnerHeader(view: View, note: Words, bg: Fill, ink: str = WHITE) -> Widget:
    """The top of a profile page, under the status bar: the owner's avatar, name and masked number, and `note`."""
    name, phone = view.world.owner
    words = Column(Text(name, 19, ink, True), Text(join(f"{phone[:3]}****{phone[-4:]}", note), 12, ink), flex=1, gap=3)
    return Row(Avatar("🙂", 56, of=name), words, gap=12, pad=(18, STATUS_BAR + 26, 18, 24), bg=bg)


def Figure(value: Words, name: Words, on_tap: Handler | None = None, ink: str = INK) -> Widget:
    """A number over its name, such as a profile's count of followers."""
    return Column(Text(value, 16, ink, True), Text(name, 11.5, ink), pad=(10, 4), align="center", on_tap=on_tap)


def PopUp(*parts: Widget, bg: str, pad: tuple[float, float], radius: float = 20) -> Widget:
    """A whole screen for `screen_with(interrupts=True)`: a card of `parts` over a scrim, with a close button."""
    card = Column(*parts, w=280, gap=12, pad=pad, align="center", bg=bg, radius=radius, on_tap=IGNORE)
    close = IconButton("close_circle_outline", Say("关闭广告", "Close advert"), Back(), WHITE, 34)
    return Stack(Row(bg=SCRIM, on_tap=IGNORE), At(Tile(Column(card, close, gap=12, align="center")), 0.5, 0.5))


def Advert(emoji: str, title: Words, line: Words, color: str, on_look: Handler) -> Widget:
    """A `PopUp` in `color`. Its button runs `on_look`, which should be a `Swap`, so that the advert closes."""
    words = (Text(title, 20, WHITE, True, 2, "center"), Text(line, 14, WHITE, lines=2, align="center"))
    return PopUp(Emoji(emoji, 104), *words, Button(LOOK, on_look, "outline"), bg=color, pad=(14, 26))


def Promotion(emoji: str, title: Words, line: Words, on_look: Handler) -> Widget:
    """A white `Advert`."""
    words = (Text(title, 19, bold=True, lines=2, align="center"), Text(line, 13, SLATE, lines=2, align="center"))
    return PopUp(Emoji(emoji, 96), *words, Button(LOOK, on_look), bg=WHITE, pad=(16, 24), radius=18)
