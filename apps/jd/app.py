"""The app object, which every screen and task registers with."""

from phoneworld.apps.jd.content import Warehouse
from phoneworld.language import Say
from phoneworld.phone import App, View, World
from phoneworld.ui import Style

SCARLET = "#e1251b"

jd = App(
    "jd",
    Say("京东", "JD"),
    package="com.jingdong.app.mall",
    icon="dog",
    color=SCARLET,
    content=Warehouse,
    style=Style(
        density=0.92,
        corners=0.6,
        icons="outline",
        buttons="rounded",
        chips="pill",
        search="box",
        headings="marked",
        tabs="full",
        dialogs="split",
    ),
)


def warehouse(source: View | World) -> Warehouse:
    return jd.content(source.world if isinstance(source, View) else source)
