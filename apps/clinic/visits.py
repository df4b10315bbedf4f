"""Appointments that exist, and cancelling one."""

from datetime import date

from phoneworld.apps.clinic.app import clinic
from phoneworld.apps.clinic.content import DEPARTMENTS, HOSPITAL, REASONS, Doctor
from phoneworld.apps.clinic.records import Appointment, Patient
from phoneworld.apps.wechat.mini import MiniBar
from phoneworld.features import Cancellation, Charge
from phoneworld.formats import clock, long_date, money
from phoneworld.kit import ActionBar, Button, Card, Fact, Heading, Note, Page, Sheet, Tag
from phoneworld.kit.colors import GREEN, GREY
from phoneworld.language import Say, join, say
from phoneworld.phone import Do, Go, Share, View
from phoneworld.ui import Column, List, QrCode, Text, Widget
from phoneworld.world import reference

APPOINTMENTS, CANCEL = Say("我的预约", "My visits"), Say("取消预约", "Cancel the visit")
BOOKED = Say("待就诊", "Booked")

cancelling = Cancellation(
    clinic,
    Appointment,
    "cancel_sheet",
    allowed=lambda world, row: not row.cancelled and row.day > world.now.toordinal(),
    changes=lambda row, reason: {"cancelled": reason},
    refund=lambda world, row: Charge(HOSPITAL, Say("退号", "Refund"), clinic.content(world)[row.doctor].cents),
    reasons=REASONS,
    done=Say("已取消，挂号费已退回", "Cancelled and refunded"),
    refused=Say("该预约已不能取消", "This visit can no longer be cancelled"),
)


def when(day: int, minute: int) -> Say:
    return join(long_date(date.fromordinal(day)), clock(minute), by=" ")


def room(who: Doctor) -> Say:
    return say("{n}诊室", "Room {n}", n=who.room)


def facts(who: Doctor, day: int, minute: int) -> tuple[Widget, ...]:
    return (
        Fact(Say("医院", "Hospital"), HOSPITAL),
        Fact(Say("时间", "Time"), when(day, minute)),
        Fact(Say("地点", "Place"), room(who)),
    )


def _status(view: View, row: Appointment) -> Say:
    if row.cancelled:
        return Say("已取消", "Cancelled")
    return BOOKED if row.day > view.now.toordinal() else Say("已就诊", "Attended")


@clinic.screen
def appointments(view: View) -> Widget:
    def card(row: Appointment) -> Widget:
        who, status = clinic.content(view.world)[row.doctor], _status(view, row)
        heading = Heading(
            join(DEPARTMENTS[who.department].name, who.name),
            Tag(status, GREEN if status == BOOKED else GREY, "wash"),
            size=15,
        )
        return Card(
            heading,
            Note(join(view.state.row(Patient, row.patient).name, long_date(date.fromordinal(row.day)))),
            on_tap=Go(appointment, row.id),
        )

    return Page(
        MiniBar(view, APPOINTMENTS), List(*map(card, sorted(view.state.all(Appointment), key=lambda row: -row.day)))
    )


@clinic.screen
def appointment(view: View, id: int) -> Widget:
    row = view.state.row(Appointment, id)
    who, status = clinic.content(view.world)[row.doctor], _status(view, row)
    title = join(DEPARTMENTS[who.department].name, who.name)
    number = reference(view.world, "visit", id, 6)
    code = Column(
        QrCode(number, 120),
        Note(say("报到码 {n}", "Check-in code {n}", n=number)),
        align="center",
    )
    patient = Fact(Say("就诊人", "Patient"), view.state.row(Patient, row.patient).name)
    rows = List(
        Card(Text(status, 21, bold=True), code if status == BOOKED else None),
        Card(Heading(title), patient, *facts(who, row.day, row.minute), Fact(Say("挂号费", "Fee"), money(who.cents))),
    )
    cancel = Button(CANCEL, Go(cancel_sheet, id), "outline", flex=1) if status == BOOKED else None
    share = Button(
        Say("分享", "Share"), Share(join(title, when(row.day, row.minute)), Go(appointment, id)), "quiet", flex=1
    )
    return Page(MiniBar(view, Say("预约详情", "Visit")), rows, ActionBar(share, cancel))


@clinic.layer
def cancel_sheet(view: View, id: int) -> Widget:
    footer = ActionBar(Button(CANCEL, Do(cancelling.cancel, id), flex=1))
    return Sheet(Say("取消原因", "Why are you cancelling?"), *cancelling.Reasons(view), footer=footer)
