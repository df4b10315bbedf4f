"""The app object, which every screen and task registers with."""

from phoneworld.language import Say
from phoneworld.phone import App
from phoneworld.ui import Style

BLUE = "#1677ff"

alipay: App[None] = App(
    "alipay",
    Say("支付宝", "Alipay"),
    package="com.eg.android.AlipayGphone",
    icon="shield_check",
    color=BLUE,
    style=Style(
        text_scale=1.02,
        density=1.08,
        corners=0.85,
        icons="filled",
        buttons="rounded",
        chips="outlined",
        search="box",
        title_bar="left",
        tabs="full",
        dialogs="split",
    ),
)
