"""The app object, which every screen and task registers with."""

from phoneworld.apps.neteasemusic.content import Content
from phoneworld.language import Say
from phoneworld.phone import App, View, World

SCARLET = "#ec3a3a"

neteasemusic = App(
    "neteasemusic",
    Say("网易云音乐", "NetEase Music"),
    package="com.netease.cloudmusic",
    icon="music_circle",
    color=SCARLET,
    content=Content,
)


def content(view: View | World) -> Content:
    return neteasemusic.content(view if isinstance(view, World) else view.world)
