"""The app itself."""

from phoneworld.language import Say
from phoneworld.phone import App
from phoneworld.ui import Style

parcel: App[None] = App(
    "parcel",
    Say("飞雁快递", "Parcel"),
    icon="truck_fast",
    color="#5b48d6",
    host="wechat",
    style=Style(
        text_scale=0.98,
        weight="heavy",
        corners=0.35,
        cards="raised",
        icons="tile",
        buttons="square",
        chips="outlined",
        search="box",
        tabs="pill",
        dialogs="stacked",
    ),
)
