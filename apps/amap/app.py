"""The app object, which every screen and task registers with, and its main tabs."""

from phoneworld.features import MainTabs, Tab
from phoneworld.language import Say
from phoneworld.phone import App
from phoneworld.ui import Style

BLUE = "#1a66ff"
PICTURE_TINT = "#e6efff"

amap = App[None](
    "amap",
    Say("高德地图", "Amap"),
    package="com.autonavi.minimap",
    icon="navigation_variant",
    color=BLUE,
    style=Style(
        text_scale=0.98,
        weight="heavy",
        density=0.95,
        corners=1.25,
        cards="lined",
        icons="disc",
        buttons="glossy",
        chips="pill",
        search="box",
        tabs="pill",
        tab_bar="plain",
        switches="large",
    ),
)
tabs = MainTabs(
    amap,
    Tab("map", Say("首页", "Home"), "home"),
    Tab("compass", Say("附近", "Nearby"), "nearby"),
    Tab("star", Say("收藏", "Saved"), "saved"),
    Tab("account_circle", Say("我的", "Me"), "me"),
)
