"""The bar of main tabs, and the profile page that is usually the last of them."""

from collections.abc import Callable
from typing import Any, NamedTuple

from phoneworld.features.base import Feature
from phoneworld.kit import BottomTabs, MainTab, Menu, OwnerHeader, Page
from phoneworld.kit.colors import ACCENT_WASH, INK
from phoneworld.language import Words
from phoneworld.phone import App, Context, Do, Go, Handler, View
from phoneworld.ui import List, Widget

TabLook = Callable[[str, Words, Handler, bool, int], Widget]


class Tab(NamedTuple):
    """A main tab or a menu entry: an icon's name, a label, and the name of the screen that it opens.

    `badge` returns the count to show on the icon.
    """

    icon: str
    name: Words
    screen: str
    badge: Callable[[View], int] | None = None


class MainTabs(Feature):
    """The tabs at the foot of an app's main screens. End each of those screens with `tabs.Bar(view)`.

    `look` draws one tab from its icon, name, handler, whether it is open, and its badge: `MainTab`, which follows the
    app's style, `OutlineTab`, `PlainTab`, `BottomTab`, `kit.material.NavTab` or your own. `bar` puts the drawn tabs
    together. A tap closes every open screen of the app; with `unwind=False` it replaces only the top one.
    """

    def __init__(
        self,
        app: App[Any],
        *tabs: Tab,
        look: TabLook = MainTab,
        bar: Callable[..., Widget] = BottomTabs,
        unwind: bool = True,
    ) -> None:
        super().__init__(app)
        self.tabs, self._look, self._bar, self._unwind = tabs, look, bar, unwind

    def Bar(self, view: View) -> Widget:
        """The bar, with the tab of the screen being drawn shown as open."""
        here = view.entry.screen.name
        return self._bar(
            *(
                self._look(icon, name, self.open(screen), screen == here, badge(view) if badge else 0)
                for icon, name, screen, badge in self.tabs
            )
        )

    def BarIfTab(self, view: View) -> Widget | None:
        """The bar if the screen being drawn is one of the tabs, and otherwise None."""
        return self.Bar(view) if any(tab.screen == view.entry.screen.name for tab in self.tabs) else None

    def open(self, screen: str) -> Handler:
        """The handler of the tab for this screen. In a solution: `Tap(tabs.open("cart"))`."""
        return Do(self.switch, screen)

    def switch(self, ctx: Context, screen: str) -> None:
        """The effect of a tab."""
        if self._unwind:
            ctx.close(*self.app.screens.values())
            if ctx.entry.screen is not self.screen(screen):
                ctx.go(self.screen(screen))
        else:
            ctx.swap(self.screen(screen))

    def add_profile(self, *entries: Tab, note: Words = "", name: str = "me") -> None:
        """Adds a profile page: the owner's name with `note` under it, and a menu of screens that take no arguments.

        In a solution, an entry is `Tap(Go(screen))`, or `Tap` of its label.
        """

        def build(view: View) -> Widget:
            menu = Menu(*((entry.icon, entry.name, Go(self.screen(entry.screen))) for entry in entries))
            return Page(OwnerHeader(view, note, ACCENT_WASH, INK), List(menu), self.BarIfTab(view))

        self.app.screen_with(name=name, default=True)(build)
