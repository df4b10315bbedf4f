"""The app object, which every screen and task registers with, and the features that many screens use."""

from phoneworld.features import MainTabs, Tab
from phoneworld.features.journeys import journey_pickers
from phoneworld.features.travellers import traveller_book
from phoneworld.language import Say
from phoneworld.phone import App
from phoneworld.ui import Gradient, Style

BLUE = "#3b8cf5"
HEADER = Gradient("#2f7bf0", "#5aa9fb")

railway12306 = App[None](
    "railway12306",
    Say("铁路12306", "Railway 12306"),
    package="com.MobileTicket",
    icon="train",
    color=BLUE,
    style=Style(
        text_scale=1.02,
        weight="light",
        density=0.88,
        corners=0.35,
        cards="flat",
        icons="tile",
        buttons="square",
        chips="solid",
        search="box",
        headings="marked",
        tabs="full",
        tab_bar="plain",
        switches="thin",
        dialogs="split",
    ),
)
page = railway12306.screen_with(dark=True)
pickers = journey_pickers(railway12306)
passengers = traveller_book(railway12306, Say("乘车人", "Passengers"))
tabs = MainTabs(
    railway12306,
    Tab("train", Say("首页", "Home"), "home"),
    Tab("bag_suitcase", Say("出行服务", "Services"), "services"),
    Tab("clipboard_text", Say("订单", "Orders"), "tickets"),
    Tab("account", Say("我的", "Me"), "me"),
)
