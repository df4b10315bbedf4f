"""The app object, which every screen and task registers with."""

from phoneworld.language import Say
from phoneworld.phone import App

TANGERINE = "#ff6a36"

didi = App[None]("didi", Say("滴滴出行", "Didi"), package="com.sdu.didi.psnger", icon="taxi", color=TANGERINE)
