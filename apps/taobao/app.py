"""The app object, which every screen and task registers with."""

from phoneworld.apps.taobao.content import Inventory
from phoneworld.kit.addresses import address_book
from phoneworld.language import Say
from phoneworld.phone import App, View, World

ORANGE = "#ff5000"

taobao = App(
    "taobao", Say("淘宝", "Taobao"), package="com.taobao.taobao", icon="shopping", color=ORANGE, content=Inventory
)
address_screens = address_book(taobao)


def inventory(source: View | World) -> Inventory:
    return taobao.content(source.world if isinstance(source, View) else source)
