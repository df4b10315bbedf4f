"""The app object, which every screen and task registers with."""

from phoneworld.language import Say
from phoneworld.phone import App
from phoneworld.ui import Style

CORAL, PEACH, GOLD, BROWN = "#ff6633", "#fff1ea", "#f6dcae", "#8a4b1c"

dianping: App[None] = App(
    "dianping",
    Say("大众点评", "Dianping"),
    package="com.dianping.v1",
    icon="human_handsup",
    color=CORAL,
    needs=("messages",),
    style=Style(
        corners=0.9,
        headings="marked",
        tab_bar="plain",
        cards="flat",
        icons="wash",
        buttons="glossy",
        search="outlined",
        tabs="large",
        dialogs="split",
    ),
)
