"""The app itself."""

from phoneworld.apps.tableorder.content import Dish, make_menu
from phoneworld.language import Say
from phoneworld.phone import App

tableorder: App[tuple[Dish, ...]] = App(
    "tableorder",
    Say("禾间点餐", "TableOrder"),
    icon="silverware_fork_knife",
    color="#e8562a",
    content=make_menu,
    host="wechat",
)
