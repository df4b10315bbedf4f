"""What surrounds a big app's pages: its bar of main tabs and its pop-up advert."""

from phoneworld.kit.basics import Badged, Button, IconButton
from phoneworld.kit.choices import selected
from phoneworld.kit.colors import ACCENT_INK, SLATE, WHITE
from phoneworld.kit.pages import BottomTabs
from phoneworld.language import Say, Words
from phoneworld.phone import IGNORE, Back, Handler, Screen, Swap, View
from phoneworld.phone.bars import SCRIM
from phoneworld.ui import At, Column, Emoji, Icon, Row, Stack, Text, Tile, Widget


def TabBar(view: View, *tabs: tuple[str, Words, Screen[[]], int], ink: str = ACCENT_INK) -> Widget:
    """Each tab is an icon that also has an outline form, a name, a screen and a badge's count."""

    def tab(icon: str, name: Words, screen: Screen[[]], badge: int) -> Widget:
        on = screen is view.entry.screen
        face = Badged(Icon(icon if on else f"{icon}_outline", 25, ink if on else SLATE), badge)
        words = Text(name, 10.5, ink if on else SLATE, on)
        return Column(
            face,
            words,
            flex=1,
            gap=1,
            pad=(0, 7, 0, 4),
            align="center",
            on_tap=Swap(screen),
            role="tab",
            label=name,
            flags=selected(on),
        )

    return BottomTabs(*(tab(*parts) for parts in tabs))


def Advert(emoji: str, title: Words, line: Words, color: str, on_look: Handler) -> Widget:
    """A whole screen, for `screen_with(interrupts=True)`."""
    words = (Text(title, 20, WHITE, True, 2, "center"), Text(line, 14, WHITE, lines=2, align="center"))
    look = Button(Say("去看看", "Take a look"), on_look, "outline")
    card = Column(
        Emoji(emoji, 104), *words, look, w=280, gap=12, pad=(14, 26), align="center", bg=color, radius=20, on_tap=IGNORE
    )
    close = IconButton("close_circle_outline", Say("关闭广告", "Close advert"), Back(), WHITE, 34)
    return Stack(Row(bg=SCRIM, on_tap=IGNORE), At(Tile(Column(card, close, gap=12, align="center")), 0.5, 0.5))
