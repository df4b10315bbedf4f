"""The app object, its tabs, its one table and its starting state."""

from datetime import date
from operator import attrgetter

from phoneworld.apps.calendar.content import CATEGORIES, ONE_OFFS, REMINDERS, REPEATS, ROUTINES
from phoneworld.describing import Shown, describe, ordinal_day, time_of_day
from phoneworld.features import MainTabs, Tab
from phoneworld.formats import clock
from phoneworld.kit.addresses import PLACES
from phoneworld.kit.material import SURFACE
from phoneworld.language import Say, matches
from phoneworld.phone import App, Record, State, World, fills
from phoneworld.ui import Style

DAY = 24 * 60

calendar: App[None] = App(
    "calendar",
    Say("日历", "Calendar"),
    package="com.android.calendar",
    icon="calendar_month",
    color="#1967d2",
    colors={SURFACE: "#f8f9fa"},
    style=Style(
        text_scale=0.97,
        density=0.88,
        corners=0.45,
        cards="lined",
        icons="outline",
        buttons="square",
        chips="outlined",
        tab_bar="line",
        switches="thin",
    ),
)
tabs = MainTabs(
    calendar,
    Tab("calendar_month", Say("月", "Month"), "home"),
    Tab("view_agenda", Say("日程", "Schedule"), "schedule"),
    unwind=False,
)


class Appointment(Record, table="calendar.events", defaults={"end": lambda _, row: min(row.start + 60, DAY - 1)}):
    title: str
    day: int
    """The ordinal of its date, or of its first date if it repeats."""
    start: int
    end: int
    """Minutes of the day."""
    place: str = ""
    note: str = ""
    reminder: int = 10
    repeat: str = "none"
    category: str = "personal"

    def falls_on(self, day: int) -> bool:
        if day <= self.day or self.repeat == "none":
            return day == self.day
        if self.repeat in ("daily", "weekly"):
            return self.repeat == "daily" or (day - self.day) % 7 == 0
        first, then = date.fromordinal(self.day), date.fromordinal(day)
        return then.day == first.day and (self.repeat == "monthly" or then.month == first.month)

    def mentions(self, query: str) -> bool:
        return matches(query, self.title, self.place, self.note)

    @property
    def hours(self) -> str:
        return f"{clock(self.start)}–{clock(self.end)}"

    @property
    def color(self) -> str:
        return CATEGORIES[self.category][1]


def events_on(state: State, day: int) -> list[Appointment]:
    return sorted((event for event in state.all(Appointment) if event.falls_on(day)), key=attrgetter("start"))


@calendar.setup
@fills("calendar")
def seed_calendar(world: World) -> None:
    """Titles are unique, and no two events overlap."""
    rng, today = world.random("calendar"), world.now.toordinal()
    slots = rng.sample([(day, hour) for day in range(-8, 22) for hour in (9, 13, 16)], 14)
    for title, (ahead, hour) in zip(rng.sample(list(ONE_OFFS), len(slots)), slots, strict=True):
        start, category = hour * 60 + rng.randrange(0, 60, 5), ONE_OFFS[title]
        place = world.tr(rng.choice(PLACES)) if category == "work" else ""
        end = start + rng.choice((30, 45, 60, 90))
        world.state.add(
            Appointment(title=world.tr(title), day=today + ahead, start=start, end=end, place=place, category=category)
        )
    for title, ago in zip(rng.sample(ROUTINES, 2), rng.sample(range(14, 21), 2), strict=True):
        start = 19 * 60 + rng.randrange(0, 60, 15)
        world.state.add(
            Appointment(title=world.tr(title), day=today - ago, start=start, end=start + 60, repeat="weekly")
        )


describe(
    Appointment,
    "event",
    by="title day",
    day=Shown("date", ordinal_day),
    start=Shown("start", time_of_day),
    end=Shown("end", time_of_day),
    reminder=Shown("reminder", REMINDERS),
    repeat=Shown("repeat", REPEATS),
    category=Shown("category", CATEGORIES),
)
