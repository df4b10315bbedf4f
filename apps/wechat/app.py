"""The app itself."""

from phoneworld.apps.wechat.content import Bill, past_bills
from phoneworld.language import Say
from phoneworld.phone import App

GREEN = "#07c160"

wechat: App[tuple[Bill, ...]] = App(
    "wechat",
    Say("微信", "WeChat"),
    package="com.tencent.mm",
    icon="forum",
    color=GREEN,
    content=past_bills,
    needs=("tableorder", "clinic", "parcel"),
)
