"""The app object, which every screen and task registers with."""

from phoneworld.apps.beike.content import City
from phoneworld.language import Say
from phoneworld.phone import App, View, World
from phoneworld.ui import Style
from phoneworld.world import places

BLUE, CORAL, MIST, STEEL = "#3072f6", "#fa5741", "#eef3fb", "#6b84a8"

beike: App[None] = App(
    "beike",
    Say("贝壳找房", "Beike"),
    package="com.lianjia.beike",
    icon="home_search",
    color=BLUE,
    style=Style(
        corners=0.35,
        cards="flat",
        icons="disc",
        buttons="square",
        search="plain",
        headings="large",
        tab_bar="plain",
        dialogs="split",
    ),
)


def city(source: View | World) -> City:
    """It is not the app's `content`, which gets only the seed, because it is laid out around the shared places."""
    world = source.world if isinstance(source, View) else source
    if "beike.city" not in world.contents:
        world.contents["beike.city"] = City(world.seed, places(world))
    found: City = world.contents["beike.city"]
    return found
