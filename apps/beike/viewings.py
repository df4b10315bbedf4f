"""Booking, changing and cancelling viewings."""

from datetime import date

from phoneworld.apps.beike.app import BLUE, beike, city
from phoneworld.apps.beike.content import Home
from phoneworld.apps.beike.parts import HomeRow
from phoneworld.apps.beike.records import Viewing
from phoneworld.apps.beike.words import WEEKENDS_ONLY
from phoneworld.formats import clock, long_date, near_day, short_date, tenths
from phoneworld.kit import (
    ActionBar,
    Button,
    Card,
    Chip,
    ChoiceRow,
    Dialog,
    Empty,
    Field,
    Grid,
    Heading,
    Note,
    Page,
    TitleBar,
    selected,
)
from phoneworld.kit.colors import ACCENT_WASH, FAINT, INK, ORANGE, PAPER, WHITE
from phoneworld.language import Say, join, say
from phoneworld.phone import Context, Do, Go, Set, View, World
from phoneworld.ui import Column, Icon, List, Row, Text, Widget

SLOTS = (540, 600, 660, 840, 900, 960, 1020, 1140)
VIEWINGS = Say("我的约看", "My viewings")


def coming_days(world: World) -> range:
    return range(world.start.toordinal() + 1, world.start.toordinal() + 8)


def is_open(home: Home, day: int) -> bool:
    return not home.weekends_only or date.fromordinal(day).weekday() >= 5


def when(day: int, minute: int) -> Say:
    return join(long_date(date.fromordinal(day)), clock(minute), by=" ")


def draft(view: View, id: int) -> Viewing:
    """A home has one viewing at most, so booking it again changes that."""
    row = view.state.find(Viewing, home=id) or Viewing(home=id, day=0, minute=0)
    chosen = {key: view.get(key, getattr(row, key)) for key in ("day", "minute", "agent")}
    return Viewing(home=id, note=view.get("note", row.note).strip(), **chosen)


def confirm(ctx: Context, id: int) -> None:
    new = draft(ctx, id)
    if not new.day or not new.minute:
        ctx.toast(Say("请选择日期和时间", "Choose a day and a time"))
    elif any(row.home != id for row in ctx.state.all(Viewing, day=new.day, minute=new.minute)):
        ctx.toast(Say("这个时间已有其他约看", "You have another viewing then"))
    else:
        row = ctx.state.find(Viewing, home=id) or ctx.state.add(new)
        ctx.state.update(row, day=new.day, minute=new.minute, agent=new.agent, note=new.note)
        ctx.back()
        ctx.toast(say("已预约 {when}", "Booked for {when}", when=when(new.day, new.minute)))


@beike.screen
def book(view: View, id: int) -> Widget:
    home, own, booked = city(view).home(id), draft(view, id), view.state.find(Viewing, home=id)

    def day_cell(day: int) -> Widget:
        on, free, shown = day == own.day, is_open(home, day), date.fromordinal(day)
        ink = BLUE if on else INK if free else FAINT
        return Column(
            Text(near_day(shown, view.world.start.date()), 11, ink),
            Text(short_date(shown), 13, ink, True),
            flex=1,
            pad=(0, 4),
            radius=8,
            align="center",
            bg=ACCENT_WASH if on else PAPER,
            on_tap=Set("day", day),
            label=long_date(shown),
            flags=selected(on) if free else ("disabled",),
        )

    times = Card(
        Heading(Say("看房时间", "When")),
        Note(WEEKENDS_ONLY, color=ORANGE) if home.weekends_only else None,
        Grid([day_cell(day) for day in coming_days(view.world)], 4, 6),
        Grid([Column(Chip(clock(slot), Set("minute", slot), slot == own.minute), flex=1) for slot in SLOTS], 4, 6),
        Row(
            Text(Say("留言", "Note"), 14, bold=True),
            Field(view, "note", Say("选填", "Optional"), booked.note if booked else "", limit=60),
            gap=12,
        ),
        pad=(16, 10),
    )
    agents = (
        ChoiceRow(agent.name, n == own.agent, Set("agent", n), say("评分 {n}", "Rated {n}", n=tenths(agent.rating)))
        for n, agent in enumerate(city(view).team(home))
    )
    return Page(
        TitleBar(Say("修改约看", "Change viewing") if booked else Say("预约看房", "Book viewing")),
        List(
            HomeRow(view, home),
            times,
            Column(Column(Heading(Say("带看经纪人", "Shown by")), pad=(16, 8, 16, 0)), *agents, bg=WHITE),
        ),
        ActionBar(Button(Say("确认预约", "Confirm"), Do(confirm, id), flex=1)),
    )


def cancel(ctx: Context, id: int) -> None:
    ctx.state.delete(*ctx.state.all(Viewing, home=id))
    ctx.back()


@beike.layer
def confirm_cancel(view: View, id: int) -> Widget:
    return Dialog(
        Say("取消这次约看？", "Cancel this viewing?"),
        city(view).home(id).name,
        Say("确认取消", "Yes, cancel"),
        Do(cancel, id),
        Say("保留", "Keep it"),
    )


@beike.screen
def viewings(view: View) -> Widget:
    def card(row: Viewing) -> Widget:
        home = city(view).home(row.home)
        head = Row(
            Icon("calendar_clock", 18, BLUE), Text(when(row.day, row.minute), 15, bold=True), gap=6, pad=(16, 12, 16, 0)
        )
        foot = Row(
            Text(join(city(view).team(home)[row.agent].name, row.note), 12, flex=1, lines=3),
            Button(Say("取消", "Cancel"), Go(confirm_cancel, home.id), "quiet", h=30),
            Button(Say("修改", "Change"), Go(book, home.id), "outline", h=30),
            gap=8,
            pad=(16, 8),
        )
        return Column(head, HomeRow(view, home), foot, margin=(0, 8, 0, 0), bg=WHITE)

    rows = sorted(view.state.all(Viewing), key=lambda row: (row.day, row.minute))
    return Page(
        TitleBar(VIEWINGS), List(*map(card, rows), None if rows else Empty(Say("还没有约看", "No viewings booked")))
    )
