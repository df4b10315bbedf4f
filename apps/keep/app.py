"""The app object, which every screen and task registers with."""

from phoneworld.apps.keep.content import Library
from phoneworld.phone import App, View, World

MINT = "#24c789"
PLUM = "#584f60"

keep = App(
    "keep", "Keep", package="com.gotokeep.keep", icon="run_fast", color=MINT, content=Library, needs=("messages",)
)


def library(source: View | World) -> Library:
    return keep.content(source.world if isinstance(source, View) else source)
