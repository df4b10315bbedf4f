"""The app object, which every screen and task registers with."""

from phoneworld.language import Say
from phoneworld.phone import App

BLUE = "#1a66ff"
PICTURE_TINT = "#e6efff"

amap = App[None]("amap", Say("高德地图", "Amap"), package="com.autonavi.minimap", icon="navigation_variant", color=BLUE)
