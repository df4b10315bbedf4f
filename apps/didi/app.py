"""The app object, which every screen and task registers with, and its main tabs."""

from phoneworld.features import MainTabs, Tab
from phoneworld.kit.colors import PAPER
from phoneworld.language import Say
from phoneworld.phone import App
from phoneworld.ui import Style

TANGERINE = "#ff6a36"

didi = App[None](
    "didi",
    Say("滴滴出行", "Didi"),
    package="com.sdu.didi.psnger",
    icon="taxi",
    color=TANGERINE,
    colors={PAPER: "#f2f4f7"},
    style=Style(
        text_scale=1.02,
        density=1.15,
        corners=1.55,
        cards="raised",
        icons="outline",
        buttons="glossy",
        chips="outlined",
        title_bar="large",
        headings="large",
        tabs="large",
        tab_bar="ink",
        dialogs="stacked",
    ),
)
tabs = MainTabs(
    didi,
    Tab("home_variant", Say("首页", "Home"), "home"),
    Tab("text_box", Say("行程", "Trips"), "trips"),
    Tab("account", Say("我的", "Me"), "me"),
)
