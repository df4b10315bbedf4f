"""From the first page to a paid appointment."""

from datetime import date

from phoneworld.apps.clinic import family, results, visits
from phoneworld.apps.clinic.app import clinic
from phoneworld.apps.clinic.content import DAYS, DEPARTMENTS, HOSPITAL, RANKS, RELATIONS, Department, Doctor, rota
from phoneworld.apps.clinic.records import Appointment, Patient
from phoneworld.apps.wechat.mini import Authorised, MiniBar
from phoneworld.apps.wechat.parts import wechat_pay
from phoneworld.features import Charge
from phoneworld.features.forms import ServiceCard
from phoneworld.formats import long_date, tenths
from phoneworld.kit import (
    CHEVRON,
    Avatar,
    Card,
    Chip,
    ChoiceRow,
    Empty,
    Glyph,
    Grid,
    Heading,
    Link,
    Note,
    Page,
    Price,
    Shortcut,
    Sideways,
    Tag,
    TimeSlots,
    TotalBar,
)
from phoneworld.kit.colors import ACCENT, GREEN, GREY, ORANGE, WHITE, mix
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Context, Go, Handler, Set, View, World
from phoneworld.ui import Column, Emoji, Gradient, Icon, List, Row, Text, Widget
from phoneworld.world import send_service_text

BOOK = Say("预约挂号", "Book a visit")


def open_days(world: World) -> range:
    return range(world.start.toordinal() + 1, world.start.toordinal() + DAYS + 1)


def free_times(world: World, doctor_id: int, day: int) -> list[int]:
    mine = {row.minute for row in world.state.all(Appointment, doctor=doctor_id, day=day, cancelled="")}
    return [minute for minute in rota(world.seed, doctor_id, day) if minute not in mine]


def full_words(who: Doctor, day: int) -> Words:
    return say(
        "{who} {day} 已约满", "{who} is fully booked on {day}", who=who.name, day=long_date(date.fromordinal(day))
    )


def _Door(icon: str, color: str, name: Words, on_tap: Handler) -> Widget:
    wash = mix(color, WHITE, 0.9)
    return Row(
        Text(name, 14, bold=True, flex=1), Icon(icon, 24, color), h=44, pad=(10, 0), bg=wash, radius=12, on_tap=on_tap
    )


@clinic.screen_with(dark=True)
def home(view: View) -> Widget:
    words = (
        Text(HOSPITAL, 21, WHITE, True, 2),
        Text(Say("门诊 8:00-17:00 · 望湖路88号", "Open 8:00-17:00 · 88 Lakeview Road"), 12, WHITE),
    )
    banner = Row(
        Column(*words, flex=1, gap=6), Emoji("🏥", 78), pad=(18, 14, 18, 24), bg=Gradient(clinic.color, "#4cc3d9")
    )
    book = Column(
        Text(BOOK, 18, WHITE, True, 2),
        Row(Icon("calendar_plus", 54, WHITE), justify="end"),
        flex=1,
        pad=14,
        justify="between",
        bg=Gradient("#3fc1b0", "#12988f"),
        radius=12,
        on_tap=Go(departments),
    )
    others = Column(
        _Door("clipboard_text_clock", ORANGE, visits.APPOINTMENTS, Go(visits.appointments)),
        _Door("test_tube", GREEN, results.REPORTS, Authorised("phone", Go(results.reports))),
        _Door("account_heart", "#8a63d2", family.PATIENTS, Go(family.patients)),
        flex=1.25,
        gap=6,
    )
    doors = Row(book, others, gap=8, align="stretch")
    common = Grid([Shortcut(Icon(d.icon, 30, ACCENT), d.name, Go(doctors, d.id)) for d in DEPARTMENTS[:6]], 3, 6)
    rules = Say(
        "请提前15分钟到诊室报到。就诊日之前可免费取消，挂号费退回钱包余额。",
        "Check in 15 minutes early. Cancel before the day of your visit, and the fee goes back to your wallet.",
    )
    cards = (
        Card(doors, pad=8),
        ServiceCard(view, Say("便民服务", "Patient services")),
        Card(Heading(Say("常用科室", "Departments"), Link(Say("全部", "All"), Go(departments))), common),
        Card(Heading(Say("就诊须知", "Before you come")), Note(rules, 4)),
    )
    return Page(MiniBar(view, clinic.name, clinic.color), List(banner, *cards))


@clinic.screen
def departments(view: View) -> Widget:
    def card(department: Department) -> Widget:
        words = Column(Text(department.name, 15.5, bold=True), Note(department.treats), flex=1, gap=2)
        return Card(
            Row(Glyph(department.icon, clinic.color), words, CHEVRON, gap=12), on_tap=Go(doctors, department.id)
        )

    return Page(MiniBar(view, Say("选择科室", "Choose a department")), List(*map(card, DEPARTMENTS)))


def DoctorLines(who: Doctor, end: Widget | None = None) -> Widget:
    rating = Text(say("评分{n}", "Rated {n}", n=tenths(who.rating)), 12, ORANGE)
    words = Column(
        Text(who.name, 16, bold=True),
        Note(join(RANKS[who.rank], DEPARTMENTS[who.department].name)),
        rating,
        flex=1,
        gap=2,
    )
    face = Avatar(("👩‍⚕️", "👨‍⚕️", "🧑‍⚕️")[who.id % 3], 52, of=who.name)
    return Row(face, words, Column(Price(who.cents), end, gap=4, align="end"), gap=10)


def _days(view: View, current: int) -> Widget:
    return Sideways(
        "days",
        (
            Chip(long_date(date.fromordinal(day)), Set("day", day), day == current, h=34)
            for day in open_days(view.world)
        ),
        pad=(12, 8),
    )


@clinic.screen
def doctors(view: View, department: int) -> Widget:
    def card(who: Doctor) -> Widget:
        left = len(free_times(view.world, who.id, day))
        full = Row(Tag(Say("约满", "Full"), GREY, "wash"), label=full_words(who, day))
        tag = Tag(say("余{n}号", "{n} left", n=left), GREEN, "wash") if left else full
        return Card(DoctorLines(who, tag), on_tap=Go(doctor, who.id, day))

    day = view.get("day", open_days(view.world)[0])
    cards = (card(who) for who in clinic.content(view.world) if who.department == department)
    return Page(MiniBar(view, DEPARTMENTS[department].name), _days(view, day), List(*cards))


@clinic.screen
def doctor(view: View, id: int, first_day: int) -> Widget:
    who, day = clinic.content(view.world)[id], view.get("day", first_day)
    times = free_times(view.world, id, day)
    slots = TimeSlots(times, -1, lambda minute: Authorised("phone", Go(confirm, id, day, minute)))
    about = Card(DoctorLines(who), Note(join(Say("擅长：", "Treats: "), DEPARTMENTS[who.department].treats, by=""), 2))
    rows = List(about, _days(view, day), Column(slots if times else Empty(full_words(who, day), "🩺"), bg=WHITE))
    return Page(MiniBar(view, Say("选择时间", "Choose a time")), rows)


@clinic.screen
def confirm(view: View, id: int, day: int, minute: int) -> Widget:
    who, chosen = clinic.content(view.world)[id], view.get("patient", 0)
    people = (
        ChoiceRow(row.name, row.id == chosen, Set("patient", row.id), RELATIONS[row.relation])
        for row in view.state.all(Patient)
    )
    heading = Heading(Say("就诊人", "Patient"), Link(family.ADD_PATIENT, Go(family.new_patient)))
    rows = List(
        Card(DoctorLines(who), *visits.facts(who, day, minute)),
        Card(Column(heading, pad=(16, 10, 12, 0)), *people, pad=0, gap=0),
    )
    return Page(
        MiniBar(view, Say("确认预约", "Confirm")),
        rows,
        TotalBar(who.cents, "", Say("确认挂号", "Book"), Go(payment.page, id, day, minute, chosen)),
    )


def _fee_due(view: View, id: int, day: int, minute: int, patient: int) -> list[Charge]:
    who = clinic.content(view.world)[id]
    return [Charge(HOSPITAL, join(DEPARTMENTS[who.department].name, who.name), who.cents)]


def _book(ctx: Context, id: int, day: int, minute: int, patient: int) -> None:
    who = clinic.content(ctx.world)[id]
    row = ctx.state.add(Appointment(doctor=id, patient=patient, day=day, minute=minute))
    send_service_text(ctx, join(Say("预约成功", "Booked"), who.name, visits.when(day, minute), visits.room(who)))
    ctx.close(confirm, doctor, doctors, departments)
    ctx.go(visits.appointment, row.id)


payment = wechat_pay(clinic, "pay", _fee_due, _book)
