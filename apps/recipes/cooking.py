"""Cooking mode, its timers, and the log of what was cooked."""

from datetime import date
from math import ceil

from phoneworld.apps.recipes.app import CLAY, CREAM, HERB, OAT, recipes, tabs, to
from phoneworld.apps.recipes.measures import quantity, wait_in
from phoneworld.apps.recipes.parts import INGREDIENTS, Foot, Photo, RecipeRow, minutes, serves, step_name
from phoneworld.apps.recipes.records import NEW, Cooked, Recipe, Timer, needs
from phoneworld.formats import long_date, near_day, short_date
from phoneworld.kit import (
    ActionBar,
    Button,
    Chips,
    Empty,
    Fact,
    IconButton,
    Pager,
    StarPicker,
    Stars,
    Tabs,
    TextAction,
    TextArea,
    timecode,
)
from phoneworld.kit.colors import SLATE, WHITE
from phoneworld.kit.material import DELETE, SAVE, AppBar, Confirm, GonePage, MaterialPage, Panel, Section
from phoneworld.language import Say, join, say
from phoneworld.phone import Context, Do, Go, Notification, Set, Swap, View
from phoneworld.ui import Column, List, Row, Text, Widget

TIMERS, LOG_IT, TIME_UP = Say("计时器", "Timers"), Say("记一次烹饪", "Log a cook"), Say("时间到", "Time's up")


def _left_ms(view: View, timer: Timer) -> int:
    return max(0, timer.started_ms + timer.minutes * 60_000 - view.world.elapsed_ms)


def _ring(ctx: Context) -> None:
    """Keeps the notifications in step with the timers."""
    ctx.state.delete(*ctx.state.all(Notification, app=recipes.id))
    for timer in ctx.state.all(Timer):
        if left := _left_ms(ctx, timer):
            ctx.notify(ctx.state.row(Recipe, timer.recipe).name, TIME_UP, Go(timers), ceil(left / 60_000))


def start_timer(ctx: Context, id: int, step: int) -> None:
    wait = wait_in(ctx.state.row(Recipe, id).steps[step])
    ctx.state.add(Timer(recipe=id, step=step, minutes=wait, started_ms=ctx.world.elapsed_ms))
    _ring(ctx)


def extend_timer(ctx: Context, id: int) -> None:
    timer = ctx.state.row(Timer, id)
    # One that has rung gets its minute from now.
    started = max(timer.started_ms, ctx.world.elapsed_ms - timer.minutes * 60_000)
    ctx.state.update(timer, minutes=timer.minutes + 1, started_ms=started)
    _ring(ctx)


def stop_timer(ctx: Context, id: int) -> None:
    ctx.state.delete(ctx.state.row(Timer, id))
    _ring(ctx)


def TimerCard(view: View, timer: Timer) -> Widget:
    left, name = _left_ms(view, timer), view.state.row(Recipe, timer.recipe).name
    controls = Row(
        Text(timecode(left) if left else TIME_UP, 26, CLAY, bold=True, flex=1),
        TextAction(Say("+1分钟", "+1 min"), Do(extend_timer, timer.id), HERB),
        TextAction(Say("停止", "Stop"), Do(stop_timer, timer.id), CLAY),
    )
    about = Text(join(name, step_name(timer.step), minutes(timer.minutes)), 12.5, SLATE, lines=2)
    return Panel(Column(about, controls, pad=(14, 6)))


@recipes.screen_with(ticks=True)
def timers(view: View) -> Widget:
    none = Empty(Say("烹饪时可以在步骤里启动计时", "Start a timer from a step while you cook"), "⏲️")
    return MaterialPage(AppBar(TIMERS), List(*([TimerCard(view, row) for row in view.state.all(Timer)] or [none])))


@recipes.screen_with(ticks=True)
def cook(view: View, id: int, servings: int) -> Widget:
    if not (row := view.state.get(Recipe, id)):
        return GonePage()
    turns = [Set("step", place) for place in range(len(row.steps))]
    at = min(view.get("step", 0), len(turns) - 1)
    timer, wait = view.state.find(Timer, recipe=id, step=at), wait_in(row.steps[at])
    start = Button(say("开始计时 {n} 分钟", "Start {n} min timer", n=wait), Do(start_timer, id, at), "quiet", flex=1)
    lines = (Fact(food, quantity(amount, unit), CLAY) for food, amount, unit in needs(row, servings))
    amounts = Panel(Column(*lines, gap=10, pad=(16, 10)))
    page = List(
        Column(Photo(row, None, 110, 16), pad=(16, 8)),
        Column(Text(step_name(at), 15, CLAY, bold=True), Text(row.steps[at], 25, lines=12), gap=8, pad=(20, 14)),
        TimerCard(view, timer) if timer else Row(start, pad=(20, 8)) if wait else None,
        Section(join(INGREDIENTS, serves(servings))),
        amounts,
        key=f"step:{at}",
    )
    bars = Row(
        *(Row(h=6, flex=1, radius=3, bg=HERB if n <= at else OAT) for n in range(len(turns))), gap=4, pad=(16, 6)
    )
    onward = (
        Button(Say("下一步", "Next"), turns[at + 1], flex=1)
        if at + 1 < len(turns)
        else Button(Say("完成并记录", "Finish and log"), Swap(write_log, id, NEW), flex=1)
    )
    return MaterialPage(
        AppBar(row.name, IconButton("timer_outline", TIMERS, Go(timers))),
        bars,
        Pager(step_name(at), page, turns, at, sideways=True),
        ActionBar(Button(Say("上一步", "Previous"), turns[at - 1], "quiet", flex=1) if at else None, onward),
    )


def Entries(view: View, rows: list[Cooked]) -> list[Widget]:
    def entry(row: Cooked) -> Widget:
        dish = view.state.row(Recipe, row.recipe)
        when = Row(
            Text(long_date(date.fromordinal(row.day)), 12, SLATE, flex=1), Stars(row.stars) if row.stars else None
        )
        note = Text(row.note, 13.5, CLAY, lines=4) if row.note else None
        words = Column(Text(dish.name, 15, bold=True), when, note, flex=1, gap=2)
        return Panel(Row(Photo(dish, 48), words, gap=12, pad=(12, 6), on_tap=Go(write_log, dish.id, row.id)))

    newest_first = sorted(rows, key=lambda row: (-row.day, -row.id))
    return [*map(entry, newest_first)] or [Empty(Say("还没有记录", "Nothing logged yet"), "🍽️")]


@recipes.screen
def journal(view: View) -> Widget:
    tab, log = view.get("tab", "recent"), view.state.all(Cooked)
    if tab == "recent":
        rows = Entries(view, log)
    else:
        cooked = [row.recipe for row in log]
        rows = [
            RecipeRow(
                view.state.row(Recipe, id), to("recipe", id), say("做过{n}次", "Cooked {n}×", n=cooked.count(id)), CLAY
            )
            for id in sorted(set(cooked), key=lambda id: (-cooked.count(id), id))
        ]
    heads = Tabs("tab", [("recent", Say("最近", "Recent")), ("most", Say("最常做", "Most cooked"))], tab, bg=CREAM)
    return MaterialPage(
        AppBar(Say("烹饪记录", "Cooking log"), back=False), heads, List(*rows, key=tab), tabs=tabs.Bar(view)
    )


def _draft(view: View, id: int, entry: int) -> Cooked:
    old = view.state.get(Cooked, entry) or Cooked(recipe=id, day=view.now.toordinal())
    day, stars, note = view.get("day", old.day), view.get("stars", old.stars), view.get("note", old.note)
    return Cooked(recipe=id, day=day, stars=stars, note=note.strip())


def save_log(ctx: Context, id: int, entry: int) -> None:
    new = _draft(ctx, id, entry)
    if old := ctx.state.get(Cooked, entry):
        ctx.state.update(old, day=new.day, stars=new.stars, note=new.note)
    else:
        ctx.state.add(new)
    ctx.back()
    ctx.toast(Say("已记录", "Saved to the log"))


@recipes.screen
def write_log(view: View, id: int, entry: int) -> Widget:
    if not (row := view.state.get(Recipe, id)):
        return GonePage()
    draft, old, today = _draft(view, id, entry), view.state.get(Cooked, entry), view.now.date()
    days = {today.toordinal() - ago for ago in range(7)} | ({old.day} if old else set())
    dates = map(date.fromordinal, sorted(days, reverse=True))
    options = [(day.toordinal(), join(near_day(day, today), short_date(day), by=" ")) for day in dates]
    form = List(
        RecipeRow(row, to("recipe", id)),
        Section(Say("日期", "Cooked on")),
        Panel(Column(Chips("day", options, draft.day), pad=10)),
        Section(Say("评分", "Rating")),
        Panel(Row(StarPicker("stars", draft.stars), pad=8)),
        Section(Say("笔记", "Note")),
        Column(
            TextArea(view, "note", Say("做得怎么样？", "How did it go?"), old.note if old else ""), margin=12, bg=WHITE
        ),
    )
    bin = IconButton("delete_outline", DELETE, Go(confirm_unlog, entry)) if old else None
    return MaterialPage(AppBar(Say("烹饪记录", "Log entry"), bin), form, Foot(SAVE, Do(save_log, id, entry)))


def unlog(ctx: Context, entry: int) -> None:
    ctx.state.delete(*ctx.state.all(Cooked, id=entry))
    ctx.close(write_log)


@recipes.layer
def confirm_unlog(view: View, entry: int) -> Widget:
    return Confirm(
        Say("删除这条记录？", "Delete this entry?"), Say("菜谱会保留。", "The recipe stays."), DELETE, Do(unlog, entry)
    )
