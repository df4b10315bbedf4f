"""The app object, which every screen and task registers with."""

from phoneworld.apps.bilibili.content import Content
from phoneworld.language import Say
from phoneworld.phone import App, View, World

bilibili = App(
    "bilibili",
    Say("哔哩哔哩", "Bilibili"),
    package="tv.danmaku.bili",
    icon="television_play",
    color="#fb7299",
    content=Content,
)


def content(view: View | World) -> Content:
    return bilibili.content(view if isinstance(view, World) else view.world)
