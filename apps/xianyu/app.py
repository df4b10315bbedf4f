"""The app object, which every screen and task registers with."""

from phoneworld.apps.xianyu.content import Market
from phoneworld.kit.addresses import address_book
from phoneworld.language import Say
from phoneworld.phone import App, View, World
from phoneworld.ui import Style

YELLOW, CREAM, BLUE = "#ffe60f", "#fffbd6", "#1b8cf2"

xianyu = App(
    "xianyu",
    Say("闲鱼", "Xianyu"),
    package="com.taobao.idlefish",
    icon="fish",
    color=YELLOW,
    content=Market,
    style=Style(corners=1.3, weight="heavy", icons="outline", chips="solid", tabs="large", tab_bar="ink"),
)
address_screens = address_book(xianyu)


def market(source: View | World) -> Market:
    return xianyu.content(source.world if isinstance(source, View) else source)
