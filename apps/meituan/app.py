"""The app object, which every screen and task registers with."""

from phoneworld.apps.meituan.content import Content
from phoneworld.kit.addresses import address_book
from phoneworld.language import Say
from phoneworld.phone import App, View

YELLOW = "#ffdd10"

meituan = App(
    "meituan", Say("美团", "Meituan"), package="com.sankuai.meituan", icon="moped", color=YELLOW, content=Content
)
address_screens = address_book(meituan)


def content(view: View) -> Content:
    return meituan.content(view.world)
