"""The app object, which every screen and task registers with."""

from phoneworld.apps.weibo.content import Square
from phoneworld.language import Say
from phoneworld.phone import App, View, World
from phoneworld.ui import Style

ORANGE, BLUE, SCARLET, QUOTE = "#ff8200", "#4c7cb0", "#f0442c", "#f6f6f6"

weibo = App(
    "weibo",
    Say("微博", "Weibo"),
    package="com.sina.weibo",
    icon="sina_weibo",
    color=ORANGE,
    content=Square,
    style=Style(
        density=0.95,
        corners=0.5,
        cards="flat",
        icons="filled",
        chips="outlined",
        search="box",
        tab_bar="ink",
        dialogs="split",
    ),
)


def square(source: View | World) -> Square:
    return weibo.content(source.world if isinstance(source, View) else source)
