"""What `variation=True` changes by seed: the look, and the delays and interruptions that a real phone has."""

from phoneworld.language import Say
from phoneworld.phone.context import Context
from phoneworld.phone.desk import SYSTEM, Desk, Entry
from phoneworld.phone.records import Notification
from phoneworld.phone.world import World
from phoneworld.ui import Column, Icon, Row, Text, Tile, Widget
from phoneworld.ui.look import Look, Theme

THEMES: tuple[Theme, ...] = ("light", "light", "dark", "warm")
FONT_SCALES = (0.9, 1.0, 1.0, 1.06, 1.12)
LOADING_CHANCE = 0.15
POP_UP_CHANCE = 0.05
BANNER_CHANCE = 0.04
NOTICES = (
    (Say("天气提醒", "Weather"), Say("今晚有阵雨，出门记得带伞", "Showers tonight. Take an umbrella.")),
    (Say("今日步数", "Steps today"), Say("再走一会儿就能达成今日目标", "A short walk will reach today's goal.")),
    (Say("存储空间", "Storage"), Say("照片已完成备份", "Your photos are backed up.")),
)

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


def disturb(ctx: Context, before: Desk) -> None:
    """Runs after an action, so the agent always sees a disturbance before it has to act on it."""
    top, world = ctx.entry, ctx.world
    if top.screen.app.id == SYSTEM or top.screen.interrupts or top.ready_ms > world.elapsed_ms:
        return
    rng = world.random(f"disturb:{world.elapsed_ms}")
    roll = rng.random()
    if roll < POP_UP_CHANCE and not before.top.screen.interrupts:
        screens = (*top.screen.app.screens.values(), *ctx.apps[SYSTEM].screens.values())
        pop_up = rng.choice([screen for screen in screens if screen.interrupts])
        # Not `go`, which would take the focus from a field.
        ctx.desk = ctx.desk.with_stack((*ctx.desk.stack, Entry(pop_up)))
    elif POP_UP_CHANCE <= roll < POP_UP_CHANCE + BANNER_CHANCE:
        title, text = rng.choice(NOTICES)
        ctx.state.add(Notification(app=SYSTEM, title=ctx.tr(title), text=ctx.tr(text), at=ctx.now))
    elif roll > 1 - LOADING_CHANCE and not top.screen.layer and len(ctx.desk.stack) > len(before.stack):
        ctx.desk = ctx.desk.with_top(ready_ms=world.elapsed_ms + rng.choice((500, 1000, 3000)))
