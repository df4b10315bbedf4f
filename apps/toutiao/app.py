"""The app object, which every screen and task registers with."""

from phoneworld.apps.toutiao.content import Newsroom
from phoneworld.language import Say
from phoneworld.phone import App, View, World
from phoneworld.ui import Style

RED, BLUE, AMBER = "#f04142", "#1a74ff", "#ff8a1e"

toutiao = App(
    "toutiao",
    Say("今日头条", "Toutiao"),
    package="com.ss.android.article.news",
    icon="newspaper_variant",
    color=RED,
    content=Newsroom,
    style=Style(corners=0.5, cards="flat", icons="outline", buttons="square", search="plain", headings="marked"),
)


def newsroom(source: View | World) -> Newsroom:
    return toutiao.content(source.world if isinstance(source, View) else source)
