"""The app object, which every screen and task registers with."""

from phoneworld.apps.xiaohongshu.content import Content
from phoneworld.features.old_comments import comment_writer
from phoneworld.language import Say
from phoneworld.phone import App, View

xiaohongshu = App(
    "xiaohongshu",
    Say("小红书", "Xiaohongshu"),
    package="com.xingin.xhs",
    icon="book_heart",
    color="#ff2442",
    content=Content,
)
comment_sheet = comment_writer(xiaohongshu)


def content(view: View) -> Content:
    return xiaohongshu.content(view.world)
