"""The app object, which every screen and task registers with."""

from phoneworld.apps.bilibili.content import Content
from phoneworld.features.old_comments import comment_writer
from phoneworld.language import Say
from phoneworld.phone import App, View

bilibili = App(
    "bilibili",
    Say("哔哩哔哩", "Bilibili"),
    package="tv.danmaku.bili",
    icon="television_play",
    color="#fb7299",
    content=Content,
)
comment_sheet = comment_writer(bilibili)


def content(view: View) -> Content:
    return bilibili.content(view.world)
