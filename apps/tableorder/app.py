"""The app itself."""

from phoneworld.apps.tableorder.content import Dish, make_menu
from phoneworld.kit.colors import PAPER
from phoneworld.language import Say
from phoneworld.phone import App
from phoneworld.ui import Style

tableorder: App[tuple[Dish, ...]] = App(
    "tableorder",
    Say("禾间点餐", "TableOrder"),
    icon="silverware_fork_knife",
    color="#e8562a",
    content=make_menu,
    host="wechat",
    colors={PAPER: "#faf3ea"},
    style=Style(
        text_scale=1.02,
        density=1.05,
        corners=1.5,
        icons="disc",
        buttons="glossy",
        chips="pill",
        headings="large",
        tabs="pill",
        dialogs="stacked",
    ),
)
