"""What surrounds a big app's pages: its bar of main tabs and its pop-up advert."""

from phoneworld.kit.basics import Badged
from phoneworld.kit.choices import selected
from phoneworld.kit.colors import ACCENT_INK, SLATE
from phoneworld.kit.pages import BottomTabs
from phoneworld.language import Words
from phoneworld.phone import Screen, Swap, View
from phoneworld.ui import Column, Icon, Text, Widget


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
