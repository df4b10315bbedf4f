"""The app object, which every screen and task registers with."""

from phoneworld.apps.douyin.content import Library
from phoneworld.language import Say
from phoneworld.phone import App, View, World
from phoneworld.ui import Style

PINK, GOLD, NIGHT, MIST = "#fe2c55", "#face15", "#121218", "#c9c9cf"

douyin = App(
    "douyin",
    Say("抖音", "Douyin"),
    package="com.ss.android.ugc.aweme",
    icon="music_note",
    color=PINK,
    content=Library,
    style=Style(
        density=1.1,
        corners=0.7,
        icons="outline",
        buttons="square",
        search="plain",
        headings="quiet",
        tabs="full",
        switches="large",
        dialogs="split",
    ),
)


def library(source: View | World) -> Library:
    return douyin.content(source.world if isinstance(source, View) else source)
