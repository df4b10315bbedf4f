"""The app itself."""

from phoneworld.apps.clinic.content import Doctor, make_doctors
from phoneworld.kit.colors import PAPER
from phoneworld.language import Say
from phoneworld.phone import App
from phoneworld.ui import Style

clinic: App[tuple[Doctor, ...]] = App(
    "clinic",
    Say("安和挂号", "Clinic"),
    icon="hospital_box",
    color="#1592c9",
    content=make_doctors,
    host="wechat",
    colors={PAPER: "#f3f8fa"},
    style=Style(
        text_scale=1.04,
        density=1.12,
        corners=0.6,
        cards="outlined",
        icons="wash",
        buttons="rounded",
        chips="solid",
        headings="marked",
        tabs="full",
        dialogs="split",
    ),
)
