"""The app object, which every screen and task registers with."""

from phoneworld.apps.keep.content import Library
from phoneworld.phone import App, View, World
from phoneworld.ui import Style

MINT = "#24c789"
PLUM = "#584f60"

keep = App(
    "keep",
    "Keep",
    package="com.gotokeep.keep",
    icon="run_fast",
    color=MINT,
    content=Library,
    needs=("messages",),
    style=Style(
        weight="heavy",
        density=1.15,
        corners=0.5,
        cards="lined",
        icons="outline",
        chips="solid",
        search="plain",
        title_bar="large",
        headings="large",
        tabs="large",
        tab_bar="ink",
        dialogs="stacked",
    ),
)


def library(source: View | World) -> Library:
    return keep.content(source.world if isinstance(source, View) else source)
