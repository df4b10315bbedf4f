"""The app object, which every screen and task registers with."""

from phoneworld.apps.zhihu.content import Library
from phoneworld.language import Say
from phoneworld.phone import App, View, World
from phoneworld.ui import Style

BLUE, PALE = "#1772f6", "#e8f1fe"

zhihu = App(
    "zhihu",
    Say("知乎", "Zhihu"),
    package="com.zhihu.android",
    icon="comment_question",
    color=BLUE,
    content=Library,
    style=Style(
        corners=0.8, cards="flat", icons="outline", chips="pill", search="plain", title_bar="left", tabs="full"
    ),
)


def library(source: View | World) -> Library:
    return zhihu.content(source.world if isinstance(source, View) else source)
