"""The app object, its tables, its starting state and its tabs."""

from datetime import datetime

from phoneworld.apps.clock.content import CITIES, LABELS, OLD_LABELS, SOUNDS
from phoneworld.describing import Shown, describe, time_of_day, weekdays
from phoneworld.features import MainTabs, Marks, Tab
from phoneworld.kit.material import SURFACE, TONAL, AppBar, MaterialPage, NavTab, NavTabs
from phoneworld.language import Say
from phoneworld.phone import App, Record, View, World, fills
from phoneworld.ui import Lazy, List, Spacer, Style, Widget

DAY = 24 * 60
WORKDAYS, WEEKEND, EVERY_DAY = (0, 1, 2, 3, 4), (5, 6), (0, 1, 2, 3, 4, 5, 6)

clock: App[None] = App(
    "clock",
    Say("时钟", "Clock"),
    package="com.android.deskclock",
    icon="clock_outline",
    color="#5b5bd6",
    colors={SURFACE: "#efeefb", TONAL: "#dedcf5"},
    style=Style(
        text_scale=1.04,
        weight="light",
        density=1.2,
        corners=1.45,
        icons="wash",
        buttons="glossy",
        chips="pill",
        title_bar="large",
        headings="quiet",
        switches="large",
    ),
)


class Alarm(Record, table="clock.alarms"):
    minute: int
    label: str = ""
    days: tuple[int, ...] = ()
    """Weekdays from 0 for Monday, in order. With none it rings once."""
    on: bool = True
    sound: str = "dawn"
    vibrate: bool = True

    def minutes_until(self, now: datetime) -> int:
        waits = ((ahead, ahead * DAY + self.minute - now.hour * 60 - now.minute) for ahead in range(8))
        return next(
            wait for ahead, wait in waits if wait > 0 and (now.weekday() + ahead) % 7 in (self.days or EVERY_DAY)
        )


class WorldClock(Record, table="clock.cities"):
    """Its id is the city's place in `CITIES`."""


class Timer(Record, table="clock.timers", ignore=("since_ms", "spent_ms")):
    seconds: int
    label: str = ""
    running: bool = True
    since_ms: int = 0
    spent_ms: int = 0
    """How long it had run when it was last started, at `since_ms`."""


class Stopwatch(Record, table="clock.stopwatch", ignore=("since_ms", "spent_ms")):
    running: bool = False
    laps: tuple[int, ...] = ()
    """Each lap's length in milliseconds."""
    since_ms: int = 0
    spent_ms: int = 0


cities_shown = Marks(clock, table=WorldClock)


@clock.setup
@fills("clock")
def seed_clock(world: World) -> None:
    """No two alarms share a label or an hour."""
    rng = world.random("clock")
    for label, hour in rng.sample(list(LABELS.items()), 5):
        days, on = rng.choice(((), WORKDAYS, WEEKEND, EVERY_DAY, (0, 2, 4))), rng.random() < 0.6
        world.state.add(Alarm(minute=hour * 60 + rng.randrange(0, 60, 5), label=world.tr(label), days=days, on=on))
    cities_shown.add(world, *rng.sample(range(len(CITIES)), 3))
    world.state.add(Stopwatch(id=0))


@clock.backlog
@fills("clock")
def add_old_alarms(world: World) -> None:
    """One-off alarms that have rung, and were never deleted."""
    rng = world.random("clock backlog")
    for label, hour in rng.sample(list(OLD_LABELS.items()), 4):
        world.state.add(Alarm(minute=hour * 60 + rng.randrange(0, 60, 5), label=world.tr(label), days=(), on=False))


tabs = MainTabs(
    clock,
    Tab("alarm", Say("闹钟", "Alarm"), "home"),
    Tab("earth", Say("世界时钟", "Clock"), "world_clock"),
    Tab("timer_sand", Say("计时器", "Timer"), "timers"),
    Tab("timer_outline", Say("秒表", "Stopwatch"), "stopwatch"),
    look=NavTab,
    bar=NavTabs,
    unwind=False,
)


def ClockPage(
    view: View, *rows: Widget | Lazy | None, fab: Widget | None = None, footer: Widget | None = None
) -> Widget:
    """The page of one of the four tabs, with that tab's name as its title."""
    title = next(tab.name for tab in tabs.tabs if tab.screen == view.entry.screen.name)
    body = List(*rows, Spacer(80) if fab else None)
    return MaterialPage(AppBar(title, back=False), body, footer, fab=fab, tabs=tabs.Bar(view))


describe(
    Alarm,
    "alarm",
    minute=Shown("time", time_of_day),
    days=Shown("repeats on", weekdays, special={(): "no day"}),
    on=Shown("", {True: "switched on", False: "switched off"}),
    sound=Shown("sound", SOUNDS),
)
describe(WorldClock, "city in the world clock", id=Shown("", CITIES))
describe(
    Timer,
    "timer",
    by="seconds label",
    seconds=Shown("length", lambda _, seconds: f"{seconds // 60} min {seconds % 60} s"),
)
describe(Stopwatch, "stopwatch", by="", laps=Shown("laps", lambda _, laps: str(len(laps))))
