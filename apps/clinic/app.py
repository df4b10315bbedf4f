"""The app itself."""

from phoneworld.apps.clinic.content import Doctor, make_doctors
from phoneworld.language import Say
from phoneworld.phone import App

clinic: App[tuple[Doctor, ...]] = App(
    "clinic", Say("安和挂号", "Clinic"), icon="hospital_box", color="#1592c9", content=make_doctors, host="wechat"
)
