"""The app object, which every screen and task registers with."""

from phoneworld.apps.iqiyi.content import Plan, Show, make_plans, make_shows
from phoneworld.language import Say
from phoneworld.phone import App, World
from phoneworld.ui import Style

GREEN, AQUA, MINT, CLOUD = "#00c853", "#00c2e0", "#9df2c4", "#f2f4fa"
GOLD, BRONZE, NIGHT, MIST = "#f6d79b", "#6b4308", "#17130d", "#c9c9cf"

iqiyi = App(
    "iqiyi",
    Say("爱奇艺", "iQIYI"),
    package="com.qiyi.video",
    icon="television_play",
    color=GREEN,
    content=make_shows,
    style=Style(
        corners=0.7, cards="flat", icons="outline", buttons="glossy", search="plain", tabs="large", dialogs="split"
    ),
)


def show_of(world: World, id: int) -> Show:
    return iqiyi.content(world)[id]


def plans_of(world: World) -> list[Plan]:
    return make_plans(world.seed)


def today(world: World) -> int:
    return world.now.toordinal()
