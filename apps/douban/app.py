"""The app object, which every screen and task registers with."""

from phoneworld.apps.douban.content import Library
from phoneworld.language import Say
from phoneworld.phone import App, View, World
from phoneworld.ui import Style

LEAF, AMBER, CREAM, BROWN = "#2ea44a", "#ffac2d", "#fdeccb", "#9a5b10"

douban = App(
    "douban",
    Say("豆瓣", "Douban"),
    package="com.douban.frodo",
    icon="sprout",
    color=LEAF,
    content=Library,
    style=Style(
        corners=0.6,
        cards="flat",
        icons="filled",
        buttons="rounded",
        chips="solid",
        search="plain",
        headings="large",
        tabs="full",
        tab_bar="plain",
        switches="thin",
        dialogs="split",
    ),
)


def library(source: View | World) -> Library:
    return douban.content(source.world if isinstance(source, View) else source)
