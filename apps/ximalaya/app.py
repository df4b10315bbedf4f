"""The app object, which every screen and task registers with."""

from phoneworld.apps.ximalaya.content import Archive
from phoneworld.kit.colors import PAPER
from phoneworld.language import Say
from phoneworld.phone import App, View, World
from phoneworld.ui import Style

CORAL, GOLD, MIST = "#ff4444", "#b9772b", "#f6f7f9"

ximalaya = App(
    "ximalaya",
    Say("喜马拉雅", "Ximalaya"),
    package="com.ximalaya.ting.android",
    icon="ear_hearing",
    color=CORAL,
    content=Archive,
    colors={PAPER: MIST},
    style=Style(corners=0.7, icons="outline", chips="pill", switches="large", dialogs="split"),
)


def archive(source: View | World) -> Archive:
    return ximalaya.content(source.world if isinstance(source, View) else source)
