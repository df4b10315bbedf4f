"""The app object, which every screen and task registers with, and its main tabs."""

from phoneworld.features import MainTabs, Tab
from phoneworld.kit import PlainTab
from phoneworld.language import Say
from phoneworld.phone import App

TANGERINE = "#ff6a36"

didi = App[None]("didi", Say("滴滴出行", "Didi"), package="com.sdu.didi.psnger", icon="taxi", color=TANGERINE)
tabs = MainTabs(
    didi,
    Tab("home_variant", Say("首页", "Home"), "home"),
    Tab("text_box", Say("行程", "Trips"), "trips"),
    Tab("account", Say("我的", "Me"), "me"),
    look=PlainTab,
)
