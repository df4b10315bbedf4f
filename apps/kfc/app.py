"""The app object, which every screen and task registers with."""

from phoneworld.apps.kfc.content import Chain
from phoneworld.kit.colors import PAPER, RED
from phoneworld.language import Say
from phoneworld.phone import App, View, World
from phoneworld.ui import Style

CHERRY, CHARCOAL, CREAM, GOLD = "#d6182d", "#26211f", "#fff1dc", "#a8741a"

kfc = App(
    "kfc",
    Say("肯德基", "KFC"),
    package="com.yek.android.kfc.activitys",
    icon="food_drumstick",
    color=CHERRY,
    content=Chain,
    colors={PAPER: "#f6f4f1", RED: CHERRY},
    style=Style(
        weight="heavy",
        corners=0.7,
        cards="raised",
        icons="outline",
        chips="outlined",
        headings="large",
        tabs="full",
        tab_bar="line",
        dialogs="split",
    ),
)


def chain(source: View | World) -> Chain:
    return kfc.content(source.world if isinstance(source, View) else source)
