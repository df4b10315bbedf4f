"""Booking a table, and changing or cancelling the booking."""

from dataclasses import replace
from datetime import date

from phoneworld.apps.dianping.app import CORAL, PEACH, dianping
from phoneworld.apps.dianping.content import DAYS_AHEAD, DINNER, LUNCH, SMALLEST_IN_ROOM, full_slots
from phoneworld.apps.dianping.parts import HALL, PARTY, ROOM, Cell, PartyGrid, ShopLink, people, shops
from phoneworld.apps.dianping.records import Booking
from phoneworld.features import NEW
from phoneworld.formats import clock, long_date, money, near_day, short_date
from phoneworld.kit import (
    ActionBar,
    Button,
    Card,
    Dialog,
    Fact,
    FormRow,
    Grid,
    Heading,
    Input,
    MobileInput,
    Note,
    Page,
    TitleBar,
    submitted,
)
from phoneworld.kit.colors import GREY, WHITE
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Context, Do, Go, Set, Toast, View, World
from phoneworld.ui import Column, Gradient, Icon, List, Row, Text, Widget
from phoneworld.world import reference, send_service_text

FULL, NO_TIME = Say("已订满", "Full"), -1
GUEST, PHONE, NOTE = Say("联系人", "Name"), Say("手机号", "Mobile"), Say("备注", "Note")
CANCEL, CODE = Say("取消订座", "Cancel booking"), Say("订座号", "Booking code")
CLOSED = Say("该订座已无法修改", "This booking can no longer be changed")


def code(world: World, id: int) -> str:
    return reference(world, "dianping booking", id, 6)


def summary(own: Booking) -> Say:
    return join(long_date(date.fromordinal(own.day)), clock(own.minute), people(own.party), ROOM if own.room else HALL)


def full_label(day: int, minute: int, room: bool) -> Say:
    return join(short_date(date.fromordinal(day)), ROOM if room else HALL, clock(minute), FULL, by=" ")


def _gone_by(view: View, day: int, minute: int) -> bool:
    return (day, minute) <= (view.now.toordinal(), view.now.hour * 60 + view.now.minute)


def upcoming(view: View, own: Booking) -> bool:
    return not own.cancelled and not _gone_by(view, own.day, own.minute)


def status(view: View, own: Booking) -> Say:
    if own.cancelled:
        return Say("已取消", "Cancelled")
    return Say("订座成功", "Confirmed") if upcoming(view, own) else Say("已到店", "Visited")


def _draft(view: View, shop: int, id: int) -> Booking:
    owner, today = view.world.owner, view.now.toordinal()
    blank = Booking(shop=shop, day=today, minute=NO_TIME, party=2, guest=view.tr(owner.name), phone=owner.phone)
    old = view.state.get(Booking, id) or blank
    return replace(old, **{key: view.get(key, getattr(old, key)) for key in ("day", "minute", "party", "room")})


def _inputs(own: Booking) -> list[Input]:
    return [
        Input("guest", GUEST, Say("到店人姓名", "Who is coming"), own.guest, limit=30),
        MobileInput("phone", PHONE, Say("餐厅联系用", "For the restaurant to call"), own.phone),
        Input("note", NOTE, Say("选填，如靠窗", "Optional"), own.note, required=False, limit=60),
    ]


def problem_with(view: View, own: Booking) -> Words | None:
    if own.minute == NO_TIME:
        return Say("请选择到店时间", "Choose a time")
    if _gone_by(view, own.day, own.minute):
        return Say("该时间已过", "That time has passed")
    if own.minute in full_slots(view.world.seed, own.shop, own.day, own.room):
        return Say("该时段已订满，请换个时间", "That time is full. Choose another")
    if own.room and own.party < SMALLEST_IN_ROOM:
        return say("包间{n}人起订", "A private room needs {n} people or more", n=SMALLEST_IN_ROOM)
    same = view.state.all(Booking, shop=own.shop, day=own.day, minute=own.minute, cancelled=False)
    return Say("你已订过该时段", "You have already booked that time") if any(it.id != own.id for it in same) else None


def _text_owner(ctx: Context, news: Say, own: Booking) -> None:
    words = "{news}：{shop}，{what}。订座号{code}。", "{news}: {shop}, {what}. Booking code {code}."
    shop = shops.get(ctx, own.shop).name
    send_service_text(ctx, say(*words, news=news, shop=shop, what=summary(own), code=code(ctx.world, own.id)))


def confirm(ctx: Context, shop: int, id: int) -> None:
    own, old = _draft(ctx, shop, id), ctx.state.get(Booking, id)
    if problem := CLOSED if old and not upcoming(ctx, old) else problem_with(ctx, own):
        ctx.toast(problem)
    elif (form := submitted(ctx, _inputs(own))) is None:
        ctx.toast(Say("请检查联系人和手机号", "Check the name and mobile number"))
    elif old:
        own = ctx.state.update(old, day=own.day, minute=own.minute, party=own.party, room=own.room, **form)
        if own != old:
            _text_owner(ctx, Say("订座已修改", "Booking changed"), own)
        ctx.back()
    else:
        own = ctx.state.add(replace(own, guest=form["guest"], phone=form["phone"], note=form["note"]))
        _text_owner(ctx, Say("订座成功", "Table booked"), own)
        ctx.swap(booking, own.id)


@dianping.screen
def book(view: View, shop: int, id: int) -> Widget:
    place, own, today = shops.get(view, shop), _draft(view, shop, id), view.now.date()
    full = full_slots(view.world.seed, shop, own.day, own.room)

    def day_cell(ordinal: int) -> Widget:
        day = date.fromordinal(ordinal)
        return Cell(near_day(day, today), short_date(day), ordinal == own.day, Set("day", ordinal))

    def slot(minute: int) -> Widget:
        if _gone_by(view, own.day, minute):
            return Cell(
                clock(minute), Say("已过", "Past"), False, Toast(Say("该时间已过", "That time has passed")), spent=True
            )
        if minute in full:
            label = full_label(own.day, minute, own.room)
            return Cell(clock(minute), FULL, False, Toast(label), spent=True, label=label)
        return Cell(clock(minute), "", minute == own.minute, Set("minute", minute), label=clock(minute))

    terms = say(
        "最低消费{sum}，{n}人起", "Min. spend {sum}, {n}+ people", sum=money(place.room_minimum), n=SMALLEST_IN_ROOM
    )
    seats = Row(
        Cell(HALL, Say("无最低消费", "No minimum spend"), not own.room, Set("room", False)),
        Cell(ROOM, terms, own.room, Set("room", True)) if place.room_minimum else None,
        gap=6,
    )
    days = [day_cell(today.toordinal() + n) for n in range(DAYS_AHEAD + 1)]
    listing = List(
        Card(Text(place.name, 16, bold=True, lines=2), Note(PARTY), PartyGrid(own.party), seats),
        Card(Heading(Say("日期", "Day"), size=14), Grid(days, 4, 6)),
        Card(Heading(Say("到店时间", "Time"), size=14), Grid([slot(it) for it in (*LUNCH, *DINNER)], 4, 6)),
        Card(*(FormRow(view, it) for it in _inputs(own)), gap=0),
    )
    chosen = Row(Text(summary(own), 12.5, CORAL), pad=(14, 6), bg=PEACH) if own.minute != NO_TIME else None
    title, action = (Say("在线订座", "Book a table"), Say("立即订座", "Book now"))
    if id != NEW:
        title, action = Say("修改订座", "Change booking"), Say("确认修改", "Save changes")
    return Page(TitleBar(title), listing, chosen, ActionBar(Button(action, Do(confirm, shop, id), flex=1)))


@dianping.screen
def booking(view: View, id: int) -> Widget:
    own = view.state.row(Booking, id)
    place, live = shops.get(view, own.shop), upcoming(view, own)
    head = Column(
        Icon("close_circle" if own.cancelled else "check_circle", 44, CORAL if live else GREY),
        Text(status(view, own), 20, bold=True),
        Note(Say("座位保留15分钟，请准时到店", "The table is held for 15 minutes")) if live else None,
        gap=6,
        pad=22,
        align="center",
        bg=Gradient(WHITE, PEACH),
    )
    facts = Card(
        Fact(Say("到店时间", "Time"), join(long_date(date.fromordinal(own.day)), clock(own.minute), by=" ")),
        Fact(PARTY, people(own.party)),
        Fact(Say("座位", "Seating"), ROOM if own.room else HALL),
        Fact(Say("最低消费", "Minimum spend"), money(place.room_minimum), CORAL) if own.room else None,
        Fact(GUEST, own.guest),
        Fact(PHONE, own.phone),
        Fact(NOTE, own.note) if own.note else None,
        Fact(CODE, code(view.world, id)),
        gap=14,
    )
    buttons = [Button(Say("再次订座", "Book again"), Go(book, own.shop, NEW), flex=1)]
    if live:
        change = Button(Say("修改订座", "Change"), Go(book, own.shop, id), flex=1)
        buttons = [Button(CANCEL, Go(confirm_cancel, id), "outline", flex=1), change]
    return Page(
        TitleBar(Say("订座详情", "Booking")), List(head, Card(ShopLink(view, place)), facts), ActionBar(*buttons)
    )


def cancel(ctx: Context, id: int) -> None:
    ctx.back()
    if upcoming(ctx, own := ctx.state.row(Booking, id)):
        _text_owner(ctx, Say("订座已取消", "Booking cancelled"), ctx.state.update(own, cancelled=True))
    else:
        ctx.toast(CLOSED)


@dianping.layer
def confirm_cancel(view: View, id: int) -> Widget:
    title, own = Say("取消这次订座？", "Cancel this booking?"), view.state.row(Booking, id)
    return Dialog(title, summary(own), CANCEL, Do(cancel, id), Say("再想想", "Keep it"))
