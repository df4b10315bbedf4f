"""The app object, which every screen and task registers with."""

from phoneworld.apps.xiaohongshu.content import Content
from phoneworld.language import Say
from phoneworld.phone import App, View, World
from phoneworld.ui import Style

xiaohongshu = App(
    "xiaohongshu",
    Say("小红书", "Xiaohongshu"),
    package="com.xingin.xhs",
    icon="book_heart",
    color="#ff2442",
    content=Content,
    style=Style(
        text_scale=0.97,
        density=1.05,
        corners=0.6,
        cards="lined",
        icons="wash",
        chips="pill",
        search="plain",
        headings="quiet",
        tabs="large",
        switches="large",
        dialogs="split",
    ),
)


def content(view: View | World) -> Content:
    return xiaohongshu.content(view if isinstance(view, World) else view.world)
