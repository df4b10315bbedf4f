"""The log of sessions, and its weekly charts."""

from datetime import date
from itertools import accumulate

from phoneworld.apps.keep.app import MINT, PLUM, keep, library
from phoneworld.apps.keep.content import FEELINGS, SPORTS
from phoneworld.apps.keep.parts import KCAL, MINUTES, Stat, calories, kilometres, minutes, number_input
from phoneworld.apps.keep.records import Session, monday_of, sport_session, week_sessions
from phoneworld.features import Filter, Selector
from phoneworld.features.journeys import day_and_weekday, day_name
from phoneworld.formats import WEEKDAYS, near_day, short_date
from phoneworld.kit import (
    CHEVRON,
    ActionBar,
    BarChart,
    Button,
    Card,
    Chip,
    Chips,
    Dialog,
    Empty,
    FormRow,
    Glyph,
    Group,
    Heading,
    IconButton,
    LineChart,
    Note,
    Page,
    TextAction,
    TitleBar,
    scaled,
    submitted,
)
from phoneworld.kit.colors import ORANGE, WHITE
from phoneworld.kit.material import DELETE, SAVE, GonePage
from phoneworld.language import Say, join, say
from phoneworld.phone import Context, Do, Go, Set, Share, View
from phoneworld.ui import Column, Icon, Lazy, List, Row, Spacer, Text, Widget, Wrap

HISTORY, STATISTICS = Say("运动记录", "History"), Say("数据中心", "Statistics")
INPUTS = (
    number_input("distance", Say("距离", "Distance"), Say("公里", "Kilometres"), 1, 300, 2),
    number_input("minutes", Say("时长", "Time"), MINUTES, 1, 900),
)
WEEKS_KEPT = 5


def title_of(view: View, own: Session) -> Say:
    return (
        join(SPORTS[own.sport].name, kilometres(own.metres), by=" ")
        if own.sport
        else library(view).course(own.course_id).name
    )


def SessionRow(view: View, own: Session) -> Widget:
    face = Glyph(SPORTS[own.sport].icon, MINT, 36, 18) if own.sport else Glyph("dumbbell", PLUM, 36, 18)
    note = join(day_and_weekday(own.day), minutes(own.minutes), calories(own.kcal))
    return Row(
        face,
        Column(Text(title_of(view, own), 14.5, bold=True), Note(note), flex=1, gap=2),
        CHEVRON,
        gap=10,
        pad=(14, 9),
        bg=WHITE,
        on_tap=Go(session, own.id),
    )


def DayChips(view: View) -> Widget:
    """Sets "ago" to a number of days."""
    today = view.now.date()
    days = (date.fromordinal(today.toordinal() - ago) for ago in range(7))
    options = [(ago, join(near_day(day, today), short_date(day), by=" ")) for ago, day in enumerate(days)]
    return Card(Chips("ago", options, view.get("ago", 0), Say("日期", "Date")))


def _only(name: Say, sport: str) -> Filter[Session]:
    return Filter(name, lambda own: own.sport == sport)


kinds = Selector[Session](
    keep,
    "sport",
    {
        "all": Filter(Say("全部", "All")),
        "": _only(Say("课程", "Courses"), ""),
        **{key: _only(own.name, key) for key, own in SPORTS.items()},
    },
)


@keep.screen
def history(view: View) -> Widget:
    found = sorted(kinds.apply(view, view.state.all(Session)), key=lambda own: (-own.day, -own.id))
    empty = Empty(Say("还没有记录", "Nothing logged yet"), "👟")
    rows = Lazy(found, lambda own: SessionRow(view, own)) if found else empty
    return Page(TitleBar(HISTORY), kinds.Tabs(view, spread=False), List(rows, key=kinds.chosen(view)), bg=WHITE)


def set_feeling(ctx: Context, id: int, feeling: str) -> None:
    ctx.state.update(ctx.state.row(Session, id), feeling=feeling)


@keep.screen_with(dark=True)
def session(view: View, id: int) -> Widget:
    if (own := view.state.get(Session, id)) is None:
        return GonePage()
    seconds = own.minutes * 60_000 // own.metres if own.metres else 0
    pace = Stat(f"{seconds // 60}'{seconds % 60:02}\"", Say("配速", "Pace"), WHITE) if seconds else None
    top = Column(
        Icon("check_decagram", 64, MINT),
        Text(title_of(view, own), 21, WHITE, True),
        Text(day_and_weekday(own.day), 13, WHITE),
        Spacer(14),
        Row(Stat(own.minutes, MINUTES, WHITE), Stat(own.kcal, KCAL, WHITE), pace, w=330),
        gap=6,
        pad=(0, 18, 0, 28),
        align="center",
        bg=PLUM,
    )
    feelings = Wrap(
        *(Chip(name, Do(set_feeling, id, key), key == own.feeling) for key, name in FEELINGS.items()), gap=8
    )
    share = IconButton(
        "share_variant_outline",
        Say("分享", "Share"),
        Share(join(title_of(view, own), minutes(own.minutes)), Go(session, id)),
        WHITE,
    )
    return Page(
        TitleBar("", share, IconButton("trash_can_outline", DELETE, Go(confirm_delete, id), WHITE), bg=PLUM, ink=WHITE),
        List(
            top,
            Card(Heading(Say("这次感觉如何？", "How did it feel?")), feelings, gap=12),
            _WeekBars(view, monday_of(own.day)),
        ),
    )


def delete_session(ctx: Context, id: int) -> None:
    ctx.state.delete(*ctx.state.all(Session, id=id))
    ctx.close(session)


@keep.layer
def confirm_delete(view: View, id: int) -> Widget:
    message = Say("它将不再计入统计", "It will no longer count in your totals")
    return Dialog(Say("删除这条记录？", "Delete this session?"), message, DELETE, Do(delete_session, id))


def save_sport(ctx: Context, sport: str) -> None:
    if values := submitted(ctx, INPUTS):
        day = ctx.now.toordinal() - ctx.get("ago", 0)
        new = sport_session(sport, scaled(values["distance"], 2) * 10, scaled(values["minutes"], 0), day)
        ctx.swap(session, ctx.state.add(new).id)


@keep.screen
def log_sport(view: View, sport: str) -> Widget:
    return Page(
        TitleBar(say("记录{it}", "Log: {it}", it=SPORTS[sport].name)),
        List(Group(*(FormRow(view, input) for input in INPUTS)), DayChips(view)),
        ActionBar(Button(SAVE, Do(save_sport, sport), flex=1)),
    )


def _WeekBars(view: View, monday: int) -> Widget:
    week = week_sessions(view.state, monday)
    daily = [sum(own.minutes for own in week if own.day == monday + at) for at in range(7)]
    bars = BarChart([(name, count, str(count)) for name, count in zip(WEEKDAYS, daily, strict=True)], MINT, 80)
    return Card(Heading(Say("每日时长（分钟）", "Minutes each day"), size=14), bars)


@keep.screen
def statistics(view: View) -> Widget:
    back = view.get("week", 0)
    monday = monday_of(view.now.toordinal()) - 7 * back
    week = week_sessions(view.state, monday)
    burnt = list(accumulate(sum(own.kcal for own in week if own.day == monday + at) for at in range(7)))
    earlier = (
        IconButton("chevron_left", Say("上一周", "Previous week"), Set("week", back + 1))
        if back < WEEKS_KEPT
        else Spacer(36)
    )
    later = IconButton("chevron_right", Say("下一周", "Next week"), Set("week", back - 1)) if back else Spacer(36)
    span = join(*(day_name(monday + at) for at in (0, 6)), by=" - ")
    totals = Row(
        Stat(sum(own.minutes for own in week), MINUTES),
        Stat(burnt[-1], KCAL),
        Stat(len({own.day for own in week}), Say("运动天数", "Active days")),
    )
    line = LineChart([(name, kcal, str(kcal)) for name, kcal in zip(WEEKDAYS, burnt, strict=True)], ORANGE, 110)
    return Page(
        TitleBar(STATISTICS, TextAction(Say("记录", "History"), Go(history))),
        Row(earlier, Text(span, 15, bold=True, align="center", flex=1), later, pad=(12, 2), bg=WHITE),
        List(
            Card(totals),
            _WeekBars(view, monday),
            Card(Heading(Say("累计消耗（千卡）", "Running total of kcal"), size=14), line),
            Lazy(week, lambda own: SessionRow(view, own)),
            key=str(back),
        ),
    )
