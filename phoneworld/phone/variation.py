"""What `variation=True` changes by seed: the look, and how often pop-ups, banners and loading screens come."""

from phoneworld.language import Say
from phoneworld.phone.world import World
from phoneworld.ui import Column, Icon, Row, Text, Tile, Widget
from phoneworld.ui.look import Look, Theme

THEMES: tuple[Theme, ...] = ("light", "light", "dark", "warm")
FONT_SCALES = (0.9, 1.0, 1.0, 1.06, 1.12)
LOADING_CHANCE = 0.15
POP_UP_CHANCE = 0.05
BANNER_CHANCE = 0.04

_SKELETON_ROW = Row(
    Row(w=76, h=76, bg="#eeeeee", radius=8),
    Column(*(Row(w=width, h=14, bg="#eeeeee", radius=4) for width in (210, 150, 90)), gap=12),
    gap=12,
    pad=(16, 12),
)
_SPINNER = Row(
    Icon("loading", 18, "#999999"), Text(Say("加载中…", "Loading…"), 13, "#999999"), h=110, gap=6, justify="center"
)
LOADING: Widget = Column(Tile(_SPINNER, "#ffffff"), *[Tile(_SKELETON_ROW, "#ffffff")] * 6, bg="#ffffff")


def look_of(world: World) -> Look:
    if not world.variation:
        return Look(world.locale)
    rng = world.random("look")
    return Look(world.locale, rng.choice(THEMES), rng.choice(FONT_SCALES))
