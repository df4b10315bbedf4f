"""The app object, which every screen and task registers with."""

from phoneworld.apps.recipes.content import make_dishes
from phoneworld.features import MainTabs, Tab
from phoneworld.kit.material import SURFACE, TONAL, NavTab, NavTabs
from phoneworld.language import Say
from phoneworld.phone import App, Go, Handler
from phoneworld.ui import Style

HERB, CLAY, CREAM, OAT = "#4a7c2f", "#c2571f", "#fbf7ec", "#efe8d4"

recipes = App(
    "recipes",
    Say("菜谱", "Recipes"),
    package="com.flauschcode.broccoli",
    icon="chef_hat",
    color=HERB,
    content=make_dishes,
    colors={SURFACE: CREAM, TONAL: OAT},
    style=Style(
        corners=1.25, cards="outlined", icons="wash", buttons="rounded", chips="solid", title_bar="left", tabs="full"
    ),
)

tabs = MainTabs(
    recipes,
    Tab("book_open_variant", Say("菜谱", "Recipes"), "home"),
    Tab("calendar_week", Say("计划", "Planner"), "planner"),
    Tab("basket", Say("采购", "Shopping"), "shopping"),
    Tab("fridge", Say("储藏室", "Pantry"), "pantry"),
    Tab("notebook", Say("记录", "Log"), "journal"),
    look=NavTab,
    bar=NavTabs,
)


def to(screen: str, *args: int) -> Handler:
    """Opens a screen by name, for modules that lead to each other."""
    return Go(recipes.screens[screen], *args)
