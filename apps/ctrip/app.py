"""The app object, which every screen and task registers with, and the features that many screens use."""

from phoneworld.features import MainTabs, Tab
from phoneworld.features.journeys import journey_pickers
from phoneworld.features.travellers import traveller_book
from phoneworld.kit.colors import PAPER
from phoneworld.language import Say
from phoneworld.phone import App
from phoneworld.ui import Gradient, Style

BLUE = "#0086f6"
HEADER = Gradient("#0a7cf5", "#3fb0ff")

ctrip = App[None](
    "ctrip",
    Say("携程旅行", "Ctrip"),
    package="ctrip.android.view",
    icon="airplane",
    color=BLUE,
    colors={PAPER: "#eff2f7"},
    style=Style(
        text_scale=0.97,
        weight="heavy",
        density=0.9,
        corners=0.65,
        icons="filled",
        buttons="glossy",
        search="outlined",
        headings="large",
        tabs="full",
        tab_bar="plain",
        dialogs="split",
    ),
)
page = ctrip.screen_with(dark=True)
pickers = journey_pickers(ctrip)
travellers = traveller_book(ctrip, Say("出行人", "Travellers"))
tabs = MainTabs(
    ctrip,
    Tab("home", Say("首页", "Home"), "home"),
    Tab("heart", Say("收藏", "Saved"), "favourites"),
    Tab("calendar_check", Say("行程", "Trips"), "all_orders"),
    Tab("account_circle", Say("我的", "Me"), "me"),
)
