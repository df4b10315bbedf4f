"""The app itself."""

from phoneworld.language import Say
from phoneworld.phone import App

parcel: App[None] = App("parcel", Say("飞雁快递", "Parcel"), icon="truck_fast", color="#5b48d6", host="wechat")
