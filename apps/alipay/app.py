"""The app object, which every screen and task registers with."""

from phoneworld.language import Say
from phoneworld.phone import App

BLUE = "#1677ff"

alipay: App[None] = App(
    "alipay", Say("支付宝", "Alipay"), package="com.eg.android.AlipayGphone", icon="shield_check", color=BLUE
)
