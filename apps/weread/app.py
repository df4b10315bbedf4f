"""The app object, which every screen and task registers with."""

from phoneworld.apps.weread.content import Book, Library
from phoneworld.features import MainTabs, Tab
from phoneworld.kit.colors import PAPER
from phoneworld.language import Say
from phoneworld.phone import App, Go, Handler, View, World
from phoneworld.ui import Style

BLUE, MIST, GOLD = "#1b88ee", "#f4f5f7", "#b8862f"

weread = App(
    "weread",
    Say("微信读书", "WeRead"),
    package="com.tencent.weread",
    icon="book_open_page_variant",
    color=BLUE,
    content=Library,
    colors={PAPER: MIST},
    style=Style(
        corners=1.2, icons="outline", buttons="rounded", chips="pill", tabs="large", tab_bar="plain", dialogs="split"
    ),
)

tabs = MainTabs(
    weread,
    Tab("book_open_page_variant", Say("阅读", "Read"), "home"),
    Tab("bookshelf", Say("书架", "Shelf"), "shelf"),
    Tab("compass", Say("书城", "Store"), "store"),
    Tab("account", Say("我", "Me"), "me"),
)


def library(source: View | World) -> Library:
    return weread.content(source.world if isinstance(source, View) else source)


def book_of(source: View | World, id: int) -> Book:
    return library(source).books[id]


def to(screen: str, *args: int) -> Handler:
    """Opens a screen by name, for modules that lead to each other."""
    return Go(weread.screens[screen], *args)
