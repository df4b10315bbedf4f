"""What the travel apps frame their pages with: bars, menus of icons and the pop-up."""

from collections.abc import Sequence

from phoneworld.kit import (
    Avatar,
    BottomTabs,
    Button,
    Grid,
    Group,
    IconButton,
    MenuRow,
    Shortcut,
    TitleBar,
)
from phoneworld.kit.choices import selected
from phoneworld.kit.colors import ACCENT, ACCENT_INK, SLATE, WHITE
from phoneworld.language import Say, Words, join
from phoneworld.phone import IGNORE, Back, Context, Do, Handler, Screen, View
from phoneworld.phone.bars import SCRIM, STATUS_BAR
from phoneworld.ui import At, Column, Emoji, Gradient, Icon, Row, Stack, Text, Tile, Widget

Destination = tuple[str, Words, Handler]
"""An icon, a name and where it leads."""


def AccentBar(title: Words, *actions: Widget | None) -> Widget:
    """For a screen that is declared `dark`."""
    return TitleBar(title, *actions, bg=ACCENT, ink=WHITE)


def switch_tab(ctx: Context, screen: Screen[[]]) -> None:
    ctx.close(*screen.app.screens.values())
    if ctx.entry.screen is not screen:
        ctx.go(screen)


def TabBar(view: View, *tabs: tuple[str, Words, Screen[[]]]) -> Widget:
    def tab(icon: str, name: Words, screen: Screen[[]]) -> Widget:
        on = screen is view.entry.screen
        ink = ACCENT_INK if on else SLATE
        return Column(
            Icon(icon, 24, ink),
            Text(name, 10.5, ink, on),
            flex=1,
            pad=(0, 5),
            align="center",
            on_tap=Do(switch_tab, screen),
            role="tab",
            flags=selected(on),
        )

    return BottomTabs(*(tab(*parts) for parts in tabs))


def IconMenu(entries: Sequence[Destination], columns: int = 4) -> Widget:
    return Grid([Shortcut(Icon(icon, 27, ACCENT_INK), name, go) for icon, name, go in entries], columns)


def Menu(*entries: Destination) -> Widget:
    return Group(*(MenuRow(name, go, icon=Icon(icon, 20, ACCENT_INK)) for icon, name, go in entries))


def OwnerHeader(view: View, note: Words, bg: Gradient, ink: str = WHITE) -> Widget:
    name, phone = view.world.owner
    words = Column(Text(name, 19, ink, True), Text(join(f"{phone[:3]}****{phone[-4:]}", note), 12, ink), flex=1, gap=3)
    return Row(Avatar("🙂", 56, WHITE), words, gap=12, pad=(18, STATUS_BAR + 26, 18, 24), bg=bg)


def Promotion(picture: str, title: Words, note: Words, opens: Handler) -> Widget:
    words = (Text(title, 19, bold=True, lines=2, align="center"), Text(note, 13, SLATE, lines=2, align="center"))
    card = Column(
        Emoji(picture, 96),
        *words,
        Button(Say("去看看", "Take a look"), opens),
        w=280,
        gap=12,
        pad=(16, 24),
        align="center",
        bg=WHITE,
        radius=18,
        on_tap=IGNORE,
    )
    close = IconButton("close_circle_outline", Say("关闭广告", "Close advert"), Back(), WHITE, 34)
    return Stack(Row(bg=SCRIM, on_tap=IGNORE), At(Tile(Column(card, close, gap=12, align="center")), 0.5, 0.5))
