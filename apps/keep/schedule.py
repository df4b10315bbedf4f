"""Training plans and live classes."""

from phoneworld.apps.keep.app import MINT, keep, library
from phoneworld.apps.keep.content import DISCIPLINES, PLANS, LiveClass
from phoneworld.apps.keep.courses import CourseRow
from phoneworld.apps.keep.parts import Cover, Poster
from phoneworld.apps.keep.records import Booking, Enrolment
from phoneworld.features import Marks
from phoneworld.features.journeys import day_and_weekday
from phoneworld.formats import WEEKDAYS, clock
from phoneworld.kit import ActionBar, Button, Card, Chip, Dialog, Fact, Heading, Note, Page, Tag, TextAction, TitleBar
from phoneworld.kit.colors import RED
from phoneworld.kit.material import SAVE
from phoneworld.language import Say, join, say
from phoneworld.phone import Context, Do, Go, Handler, Set, View, World
from phoneworld.ui import Column, Lazy, List, Row, Text, Widget, Wrap
from phoneworld.world import send_service_text

LIVE = Say("直播课", "Live classes")
LEAVE = Say("退出", "Leave")

bookings = Marks(keep, "booking", table=Booking)


def PlanPoster(view: View, id: int, on_tap: Handler | None = None) -> Widget:
    own, joined = PLANS[id], view.state.find(Enrolment, plan_id=id)
    days = join(*(WEEKDAYS[day] for day in joined.weekdays), by=" ") if joined else ""
    return Poster(
        DISCIPLINES[own.discipline], own.name, join(say("{n}周", "{n} weeks", n=own.weeks), days), on_tap=on_tap, h=92
    )


def day_key(weekday: int) -> str:
    return f"day {weekday}"


def _weekdays(view: View, id: int) -> tuple[int, ...]:
    joined = view.state.find(Enrolment, plan_id=id)
    return tuple(day for day in range(7) if view.get(day_key(day), joined is not None and day in joined.weekdays))


def save_plan(ctx: Context, id: int) -> None:
    if len(days := _weekdays(ctx, id)) < 2:
        ctx.toast(Say("每周至少选择2天", "Choose at least two days"))
        return
    if joined := ctx.state.find(Enrolment, plan_id=id):
        ctx.state.update(joined, weekdays=days)
    else:
        ctx.state.add(Enrolment(plan_id=id, weekdays=days))
    ctx.back()
    ctx.toast(Say("计划已保存", "Plan saved"))


@keep.screen
def plan(view: View, id: int) -> Widget:
    joined, days = view.state.find(Enrolment, plan_id=id), _weekdays(view, id)
    chips = Wrap(
        *(Chip(name, Set(day_key(day), day not in days), day in days) for day, name in enumerate(WEEKDAYS)), gap=8
    )
    rows = (CourseRow(view, own) for own in library(view).courses_of(PLANS[id]))
    return Page(
        TitleBar(Say("训练计划", "Plan"), TextAction(LEAVE, Go(confirm_leave, id)) if joined else None),
        List(PlanPoster(view, id), Card(Heading(Say("训练日", "Training days")), chips), *rows),
        ActionBar(Button(SAVE if joined else Say("加入计划", "Join this plan"), Do(save_plan, id), flex=1)),
    )


def leave_plan(ctx: Context, id: int) -> None:
    ctx.state.delete(*ctx.state.all(Enrolment, plan_id=id))
    ctx.close(plan)


@keep.layer
def confirm_leave(view: View, id: int) -> Widget:
    return Dialog(Say("退出这个计划？", "Leave this plan?"), PLANS[id].name, LEAVE, Do(leave_plan, id))


def starts(world: World, own: LiveClass) -> Say:
    return join(day_and_weekday(world.start.toordinal() + own.days_ahead), clock(own.minute), by=" ")


def full_notice(world: World, own: LiveClass) -> Say:
    return say("{when}的{it}已约满", "{it} on {when} is full", when=starts(world, own), it=own.name)


@keep.screen
def live_classes(view: View) -> Widget:
    def card(own: LiveClass) -> Widget:
        words = Column(
            Text(own.name, 15, bold=True),
            Note(starts(view.world, own)),
            Note(say("{it}教练", "Coach {it}", it=own.coach)),
            flex=1,
            gap=2,
        )
        booked = Tag(Say("已预约", "Booked"), MINT, "wash") if bookings.has(view, own.id) else None
        return Card(
            Row(Cover(own.discipline, own.name, 84, 58), words, booked, gap=12), pad=9, on_tap=Go(live_class, own.id)
        )

    return Page(TitleBar(LIVE), List(Lazy(library(view).live, card)))


def toggle_booking(ctx: Context, id: int) -> None:
    own = library(ctx).live[id]
    bookings.toggle(ctx, id)
    if bookings.has(ctx, id):
        send_service_text(
            ctx,
            say(
                "已预约{it}，{when}开课。", "You have booked {it} for {when}.", it=own.name, when=starts(ctx.world, own)
            ),
        )


@keep.screen
def live_class(view: View, id: int) -> Widget:
    own, booked = library(view).live[id], bookings.has(view, id)
    facts = Card(
        Fact(Say("开课时间", "Starts"), starts(view.world, own)),
        Fact(Say("教练", "Coach"), own.coach),
        Fact(Say("剩余名额", "Places left"), str(own.places - booked)),
        None if own.places else Note(full_notice(view.world, own), 2, RED),
        gap=13,
        pad=16,
    )
    action = Button(
        Say("取消预约", "Cancel my booking") if booked else Say("预约", "Book"),
        Do(toggle_booking, id),
        "outline" if booked else "solid",
        flex=1,
    )
    return Page(
        TitleBar(LIVE),
        List(Poster(own.discipline, own.name, own.discipline.name, h=170), facts),
        ActionBar(action) if own.places else None,
    )
