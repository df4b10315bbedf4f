"""What the travel apps frame their pages with: bars, menus of icons and the pop-up."""

from phoneworld.kit import (
    BottomTabs,
)
from phoneworld.kit.choices import selected
from phoneworld.kit.colors import ACCENT_INK, SLATE
from phoneworld.language import Words
from phoneworld.phone import Context, Do, Handler, Screen, View
from phoneworld.ui import Column, Icon, Text, Widget

Destination = tuple[str, Words, Handler]
"""An icon, a name and where it leads."""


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
