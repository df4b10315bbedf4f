"""The app object, which every screen and task registers with."""

from phoneworld.apps.taobao.content import Inventory
from phoneworld.kit.addresses import address_book
from phoneworld.language import Say
from phoneworld.phone import App, View, World
from phoneworld.ui import Style
from phoneworld.world import REGIONS

ORANGE = "#ff5000"

taobao = App(
    "taobao",
    Say("淘宝", "Taobao"),
    package="com.taobao.taobao",
    icon="shopping",
    color=ORANGE,
    content=Inventory,
    style=Style(
        text_scale=0.96,
        density=0.85,
        corners=0.75,
        icons="filled",
        buttons="glossy",
        search="outlined",
        title_bar="left",
        tabs="large",
    ),
)
address_screens = address_book(taobao, REGIONS)


def inventory(source: View | World) -> Inventory:
    return taobao.content(source.world if isinstance(source, View) else source)
