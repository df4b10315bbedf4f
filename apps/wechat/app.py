"""The app itself."""

from phoneworld.apps.wechat.content import Bill, past_bills
from phoneworld.language import Say
from phoneworld.phone import App
from phoneworld.ui import Style

GREEN = "#07c160"

wechat: App[tuple[Bill, ...]] = App(
    "wechat",
    Say("微信", "WeChat"),
    package="com.tencent.mm",
    icon="forum",
    color=GREEN,
    content=past_bills,
    needs=("tableorder", "clinic", "parcel"),
    style=Style(
        text_scale=1.04,
        weight="light",
        density=1.06,
        corners=0.8,
        cards="flat",
        icons="disc",
        buttons="rounded",
        search="box",
        headings="quiet",
        switches="large",
        dialogs="split",
    ),
)
