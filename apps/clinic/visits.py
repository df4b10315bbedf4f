"""Appointments that exist, patients and test results."""

from datetime import date

from phoneworld.apps.clinic.app import clinic
from phoneworld.apps.clinic.content import DEPARTMENTS, HOSPITAL, PANELS, REASONS, RELATIONS, Doctor
from phoneworld.apps.clinic.records import Appointment, Patient, Report
from phoneworld.apps.common.wallet import reference
from phoneworld.apps.wechat.mini import MiniBar
from phoneworld.kit import (
    ActionBar,
    Avatar,
    Button,
    Card,
    Chips,
    ChoiceRow,
    Fact,
    FormRow,
    Glyph,
    Group,
    Heading,
    Input,
    Note,
    Page,
    Sheet,
    Tag,
    phone_number,
    submitted,
)
from phoneworld.kit.basics import CHEVRON
from phoneworld.kit.colors import GREEN, GREY, INK, RED
from phoneworld.language import Say, join, say
from phoneworld.phone import Context, Do, Go, Set, Share, View
from phoneworld.ui import Column, Icon, List, Row, Text, Widget
from phoneworld.wording import clock, long_date, money, short_date, tenths

APPOINTMENTS, REPORTS, PATIENTS = Say("我的预约", "My visits"), Say("检验报告", "Results"), Say("就诊人", "Patients")
ADD_PATIENT, CANCEL = Say("添加就诊人", "Add a patient"), Say("取消预约", "Cancel the visit")
BOOKED = Say("待就诊", "Booked")
FORM = (
    Input("name", Say("姓名", "Name"), Say("就诊人的真实姓名", "The patient's full name"), limit=30),
    Input(
        "phone",
        Say("手机号", "Mobile"),
        Say("用于接收就诊提醒", "For reminders"),
        rule=phone_number,
        kind="number",
        limit=13,
    ),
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
    return (
        Say("已取消", "Cancelled")
        if row.cancelled
        else BOOKED
        if row.day > view.now.toordinal()
        else Say("已就诊", "Attended")
    )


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
    code = Column(
        Icon("qrcode", 120),
        Note(say("报到码 {n}", "Check-in code {n}", n=reference(view.world, "visit", id, 6))),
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


def cancel_visit(ctx: Context, id: int) -> None:
    if reason := ctx.get("reason", ""):
        row = ctx.state.update(ctx.state.row(Appointment, id), cancelled=reason)
        ctx.pay(HOSPITAL, Say("退号", "Refund"), -clinic.content(ctx.world)[row.doctor].cents, "balance")
        ctx.back()
    ctx.toast(Say("已取消，挂号费已退回", "Cancelled and refunded") if reason else Say("请选择原因", "Choose a reason"))


@clinic.layer
def cancel_sheet(view: View, id: int) -> Widget:
    rows = (ChoiceRow(name, key == view.get("reason", ""), Set("reason", key)) for key, name in REASONS.items())
    return Sheet(
        Say("取消原因", "Why are you cancelling?"),
        *rows,
        footer=ActionBar(Button(CANCEL, Do(cancel_visit, id), flex=1)),
    )


@clinic.screen
def patients(view: View) -> Widget:
    def card(row: Patient) -> Widget:
        number = say("就诊卡 {n}", "Card {n}", n=reference(view.world, "patient", row.id))
        words = Column(
            Row(Text(row.name, 16, bold=True), Tag(RELATIONS[row.relation], clinic.color, "wash"), gap=6),
            Note(join(row.phone, number)),
            flex=1,
            gap=3,
        )
        return Card(Row(Avatar({"parent": "🧓", "child": "🧒"}.get(row.relation, "🧑"), 46, "#dcecf7"), words, gap=12))

    return Page(
        MiniBar(view, PATIENTS),
        List(*map(card, view.state.all(Patient))),
        ActionBar(Button(ADD_PATIENT, Go(new_patient), flex=1)),
    )


def save_patient(ctx: Context) -> None:
    if (typed := submitted(ctx, FORM)) is None:
        return
    if relation := ctx.get("relation", ""):
        ctx.state.add(Patient(name=typed["name"], phone=typed["phone"], relation=relation))
        ctx.back()
    else:
        ctx.toast(Say("请选择与本人的关系", "Choose how you are related"))


@clinic.screen
def new_patient(view: View) -> Widget:
    relation = Card(
        Chips("relation", list(RELATIONS.items())[1:], view.get("relation", ""), Say("与本人的关系", "Relation to me"))
    )
    return Page(
        MiniBar(view, ADD_PATIENT),
        List(Group(*(FormRow(view, field) for field in FORM)), relation),
        ActionBar(Button(Say("保存", "Save"), Do(save_patient), flex=1)),
    )


def _about(view: View, row: Report) -> Say:
    return join(view.state.row(Patient, row.patient).name, short_date(date.fromordinal(row.day)))


@clinic.screen
def reports(view: View) -> Widget:
    def card(row: Report) -> Widget:
        words = Column(Text(PANELS[row.panel][0], 15, bold=True), Note(_about(view, row)), flex=1, gap=2)
        return Card(Row(Glyph("test_tube", (RED, GREEN)[row.panel]), words, CHEVRON, gap=12), on_tap=Go(report, row.id))

    return Page(
        MiniBar(view, REPORTS),
        List(Row(Note(Say("按时间从新到旧", "Newest first")), pad=(16, 6)), *map(card, view.state.all(Report))),
    )


@clinic.screen
def report(view: View, id: int) -> Widget:
    def line(test: tuple[Say, str, int, int], value: int) -> Widget:
        name, unit, low, high = test
        normal = Note(
            say("参考 {low}~{high} {unit}", "Normal {low}~{high} {unit}", low=tenths(low), high=tenths(high), unit=unit)
        )
        flag = None if low <= value <= high else Tag(Say("偏高", "High") if value > high else Say("偏低", "Low"))
        return Row(
            Column(Text(name, 15), normal, flex=1),
            flag,
            Text(tenths(value), 18, RED if flag else INK, True),
            gap=8,
            pad=(0, 10),
        )

    row = view.state.row(Report, id)
    name, tests = PANELS[row.panel]
    return Page(
        MiniBar(view, Say("报告详情", "Result")),
        List(
            Card(Heading(name, size=19), Note(join(_about(view, row), HOSPITAL), 2)),
            Group(*map(line, tests, row.values)),
        ),
    )
