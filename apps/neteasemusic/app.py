"""The app object, which every screen and task registers with."""

from phoneworld.apps.neteasemusic.content import Content
from phoneworld.kit.colors import PAPER
from phoneworld.language import Say
from phoneworld.phone import App, View, World
from phoneworld.ui import Style

SCARLET = "#ec3a3a"

neteasemusic = App(
    "neteasemusic",
    Say("网易云音乐", "NetEase Music"),
    package="com.netease.cloudmusic",
    icon="music_circle",
    color=SCARLET,
    content=Content,
    colors={PAPER: "#f5f6fa"},
    style=Style(
        text_scale=0.97,
        density=0.92,
        corners=1.2,
        icons="wash",
        chips="pill",
        search="plain",
        title_bar="left",
        headings="large",
        switches="thin",
        tab_bar="plain",
    ),
)


def content(view: View | World) -> Content:
    return neteasemusic.content(view if isinstance(view, World) else view.world)
