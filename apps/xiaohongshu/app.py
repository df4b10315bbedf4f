"""The app object, which every screen and task registers with."""

from phoneworld.apps.xiaohongshu.content import Content
from phoneworld.language import Say
from phoneworld.phone import App, View, World

xiaohongshu = App(
    "xiaohongshu",
    Say("小红书", "Xiaohongshu"),
    package="com.xingin.xhs",
    icon="book_heart",
    color="#ff2442",
    content=Content,
)


def content(view: View | World) -> Content:
    return xiaohongshu.content(view if isinstance(view, World) else view.world)
