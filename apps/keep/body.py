"""The weight log and goals."""

from datetime import date

from phoneworld.apps.keep.activity import DayChips
from phoneworld.apps.keep.app import MINT, keep
from phoneworld.apps.keep.parts import MINUTES, Stat, kilos, number_input
from phoneworld.apps.keep.records import Goals, Profile, Weight, bmi_tenths, monday_of, week_sessions, weights
from phoneworld.features.journeys import day_and_weekday
from phoneworld.formats import tenths
from phoneworld.kit import (
    ActionBar,
    Button,
    Card,
    Chips,
    Dialog,
    Fact,
    FormRow,
    Group,
    Heading,
    IconButton,
    Input,
    LineChart,
    Page,
    Progress,
    TitleBar,
    scaled,
    submitted,
)
from phoneworld.kit.colors import GREY, ORANGE
from phoneworld.kit.material import DELETE, SAVE
from phoneworld.language import Say, join
from phoneworld.phone import Context, Do, Go, Handler, View
from phoneworld.ui import List, Row, Text, Widget

WEIGHT, GOALS = Say("体重", "Weight"), Say("我的目标", "Goals")
WEIGHT_INPUT = number_input("weight", WEIGHT, "kg", 30, 200, 1)


@keep.screen
def weight_log(view: View) -> Widget:
    def row(own: Weight) -> Widget:
        day = day_and_weekday(own.day)
        remove = IconButton("trash_can_outline", join(DELETE, day, by=" "), Go(confirm_delete_weight, own.id), GREY, 18)
        return Row(Text(day, 14, flex=1), Text(kilos(own.tenths), 15, bold=True), remove, h=44, gap=6)

    log, cards = weights(view.state), []
    if log:
        latest, target = log[-1].tenths, view.state.row(Goals).weight
        bmi = bmi_tenths(latest, view.state.row(Profile).height)
        figures = Row(
            Stat(tenths(latest), Say("最新(kg)", "Latest (kg)")),
            Stat(tenths(target), Say("目标(kg)", "Target (kg)")),
            Stat(tenths(bmi), "BMI"),
        )
        chart = LineChart(
            [(f"{date.fromordinal(own.day):%m-%d}", own.tenths, tenths(own.tenths)) for own in log[-7:]], MINT
        )
        cards = [Card(figures, chart), Group(*map(row, reversed(log)))]
    return Page(
        TitleBar(WEIGHT), List(*cards), ActionBar(Button(Say("记录体重", "Log a weight"), Go(log_weight), flex=1))
    )


def delete_weight(ctx: Context, id: int) -> None:
    ctx.state.delete(*ctx.state.all(Weight, id=id))
    ctx.back()


@keep.layer
def confirm_delete_weight(view: View, id: int) -> Widget:
    return Dialog(Say("删除这条体重？", "Delete this weight?"), "", DELETE, Do(delete_weight, id))


def save_weight(ctx: Context) -> None:
    """A day has one weight, so a second replaces the first."""
    if values := submitted(ctx, [WEIGHT_INPUT]):
        day, weight = ctx.now.toordinal() - ctx.get("ago", 0), scaled(values["weight"], 1)
        if old := ctx.state.find(Weight, day=day):
            ctx.state.update(old, tenths=weight)
        else:
            ctx.state.add(Weight(day=day, tenths=weight))
        ctx.back()


@keep.screen
def log_weight(view: View) -> Widget:
    form = List(Group(FormRow(view, WEIGHT_INPUT)), DayChips(view))
    return Page(TitleBar(Say("记录体重", "Log a weight")), form, ActionBar(Button(SAVE, Do(save_weight), flex=1)))


def WeekProgress(view: View, on_tap: Handler | None = None) -> Widget:
    aims, week = view.state.row(Goals), week_sessions(view.state, monday_of(view.now.toordinal()))
    done, days = sum(own.minutes for own in week), len({own.day for own in week})
    return Card(
        Heading(Say("本周目标", "This week's goals"), size=15),
        Fact(MINUTES, f"{done} / {aims.minutes}"),
        Progress(done, aims.minutes, MINT),
        Fact(Say("运动天数", "Active days"), f"{days} / {aims.days}"),
        Progress(days, aims.days, ORANGE),
        gap=6,
        on_tap=on_tap,
    )


def _goal_inputs(aims: Goals) -> list[Input]:
    return [
        number_input(
            "minutes", Say("每周分钟", "Minutes"), Say("每周运动时长", "Each week"), 10, 2000, 0, str(aims.minutes)
        ),
        number_input("weight", Say("目标体重", "Target kg"), "kg", 30, 200, 1, tenths(aims.weight)),
    ]


def save_goals(ctx: Context) -> None:
    aims = ctx.state.row(Goals)
    if values := submitted(ctx, _goal_inputs(aims)):
        ctx.state.update(
            aims,
            minutes=scaled(values["minutes"], 0),
            weight=scaled(values["weight"], 1),
            days=ctx.get("days", aims.days),
        )
        ctx.back()
        ctx.toast(Say("目标已更新", "Goals updated"))


@keep.screen
def goals(view: View) -> Widget:
    aims = view.state.row(Goals)
    days = Chips(
        "days",
        [(n, str(n)) for n in range(1, 8)],
        view.get("days", aims.days),
        Say("每周运动天数", "Active days each week"),
    )
    return Page(
        TitleBar(GOALS),
        List(Group(*(FormRow(view, input) for input in _goal_inputs(aims))), Card(days), WeekProgress(view)),
        ActionBar(Button(SAVE, Do(save_goals), flex=1)),
    )
