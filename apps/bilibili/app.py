"""The app object, which every screen and task registers with."""

from phoneworld.apps.bilibili.content import Content
from phoneworld.language import Say
from phoneworld.phone import App, View, World
from phoneworld.ui import Style

bilibili = App(
    "bilibili",
    Say("哔哩哔哩", "Bilibili"),
    package="tv.danmaku.bili",
    icon="television_play",
    color="#fb7299",
    content=Content,
    style=Style(
        text_scale=0.96,
        weight="light",
        density=0.9,
        corners=0.55,
        cards="flat",
        icons="filled",
        buttons="square",
        search="plain",
        title_bar="left",
        headings="quiet",
        tabs="full",
        switches="thin",
        dialogs="split",
    ),
)


def content(view: View | World) -> Content:
    return bilibili.content(view if isinstance(view, World) else view.world)
