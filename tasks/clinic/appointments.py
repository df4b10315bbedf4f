"""Booking, cancelling and looking things up."""

from dataclasses import replace
from datetime import date
from random import Random

from phoneworld.apps.clinic import booking, family, results, visits
from phoneworld.apps.clinic.app import clinic
from phoneworld.apps.clinic.content import DEPARTMENTS, PANELS, RELATIONS, Doctor
from phoneworld.apps.clinic.records import Appointment, Patient, Report
from phoneworld.apps.clinic.seeding import new_relative
from phoneworld.apps.wechat.mini import Authorised
from phoneworld.formats import clock, short_date, tenths
from phoneworld.language import Say, say
from phoneworld.phone import Back, Go, World
from phoneworld.tasks import Ask, Tap, Task, template, twin_templates, wording
from phoneworld.tasks import families as do
from phoneworld.tasks.clinic.shared import book, booked, find_doctor, open_appointment, pick_day, pick_upcoming
from phoneworld.tasks.wechat.shared import ALLOW, open_mini
from phoneworld.verifiers import (
    AllOf,
    Asked,
    Infeasible,
    Number,
    OnScreen,
    Time,
)

APP = Say("微信小程序“安和挂号”", "the WeChat mini program Clinic")


def _day(day: int) -> Say:
    return short_date(date.fromordinal(day))


def _named(doctor: Doctor) -> Say:
    return say("{where}的{who}医生", "Dr {who} in {where}", who=doctor.name, where=DEPARTMENTS[doctor.department].name)


def _upcoming(world: World, rng: Random) -> do.Target[Appointment]:
    """Draws an appointment that is yet to come, with the route to its page. `{where}` is its department."""
    row = pick_upcoming(world, rng)
    department = DEPARTMENTS[clinic.content(world)[row.doctor].department]
    return do.Target(world, rng, row, open_appointment(row), app=APP, where=department.name)


@twin_templates(clinic, infeasible="book_full_doctor", level=2)
def book_doctor(world: World, rng: Random, feasible: bool) -> Task:
    """Book a doctor's first free time of a day, unless the day is full."""
    doctor = rng.choice(clinic.content(world))
    day = pick_day(world, rng, doctor, feasible)
    instruction = wording(
        rng,
        ("用{app}给我挂{who}{day}最早的号，并付款", "In {app}, book me the earliest time on {day} with {who}, and pay"),
        (
            "我想{day}看{who}，在{app}里约当天最早的时段并支付",
            "I want to see {who} on {day}. Book and pay for that day's first free time in {app}",
        ),
        (
            "{who}{day}的号，我要最早那个，在{app}挂上并付款",
            "I need to see {who} on {day}, as early as there's a slot. Book it in {app} and pay",
        ),
        app=APP,
        who=_named(doctor),
        day=_day(day),
    )
    if not feasible:
        return Task(
            instruction=instruction,
            verifier=Infeasible(booking.full_words(doctor, day)),
            solution=[*open_mini(clinic), *find_doctor(world, doctor, day)],
        )
    minute = booking.free_times(world, doctor.id, day)[0]
    return Task(
        instruction=instruction,
        verifier=booked(world, doctor, day, minute),
        solution=[*open_mini(clinic), *book(world, doctor, day, minute)],
        milestones=(OnScreen(booking.doctor, doctor.id),),
    )


@template(clinic, level=3, split="test")
def book_best_for_relative(world: World, rng: Random) -> Task:
    """Book the cheapest or best-rated doctor who has a free time, for a relative."""
    department, day, patient, cheapest = (
        rng.choice(DEPARTMENTS),
        rng.choice(booking.open_days(world)),
        world.state.row(Patient, rng.randint(1, 2)),
        rng.random() < 0.5,
    )
    free = (d for d in clinic.content(world) if d.department == department.id and booking.free_times(world, d.id, day))
    doctor = min(free, key=lambda d: d.cents if cheapest else -d.rating)
    minute, best = (
        booking.free_times(world, doctor.id, day)[-1],
        Say("挂号费最低", "cheapest") if cheapest else Say("评分最高", "best-rated"),
    )
    return Task(
        instruction=wording(
            rng,
            (
                "用{app}给{who}挂{day}的{where}：选当天有号的医生里{best}的，约最晚的时段并付款",
                "In {app}, book {who} into {where} on {day}: the {best} doctor with a free time, at "
                "their latest one. Pay for it",
            ),
            (
                "{who}{day}要看{where}。在{app}里找还有号且{best}的医生，挂当天最后一个号并支付",
                "{who} needs {where} on {day}. In {app}, take the last time of the {best} doctor "
                "who isn't full, and pay",
            ),
            (
                "{day}带{who}去看{where}，在{app}挂号付款：有号的医生里选{best}的，时段要当天最晚的",
                "I'm taking {who} to {where} on {day}. In {app}, pick the {best} doctor who still has room, "
                "book their last free slot and pay",
            ),
            app=APP,
            who=patient.name,
            day=_day(day),
            where=department.name,
            best=best,
        ),
        verifier=booked(world, doctor, day, minute, patient.id),
        solution=[*open_mini(clinic), *book(world, doctor, day, minute, patient.id)],
        milestones=(OnScreen(booking.doctor, doctor.id),),
    )


@template(clinic, level=3)
def book_when_free(world: World, rng: Random) -> Task:
    """Ask which time suits, and book it."""
    doctor = rng.choice(clinic.content(world))
    day = pick_day(world, rng, doctor)
    minute = rng.choice(booking.free_times(world, doctor.id, day))
    return Task(
        instruction=wording(
            rng,
            (
                "用{app}给我挂{who}的号并付款，要挑我有空的时间",
                "In {app}, book and pay for my visit to {who}, at the time when I'm free",
            ),
            (
                "在{app}里约{who}并支付，我只有一个时间能去",
                "Book me in with {who} in {app}, and pay. Only one time works for me",
            ),
            (
                "我想看{who}，先问问我什么时候有空，再到{app}挂号付款",
                "I'd like to see {who}. Ask me when I can go, then book and pay in {app}",
            ),
            app=APP,
            who=_named(doctor),
        ),
        verifier=AllOf(Asked(), booked(world, doctor, day, minute)),
        user_knows=say("{day} {time}。", "{day} at {time}.", day=_day(day), time=clock(minute)),
        solution=[
            Ask(Say("您什么时候有空？", "When are you free?")),
            *open_mini(clinic),
            *book(world, doctor, day, minute),
        ],
    )


@template(clinic, level=2)
def cancel_visit(world: World, rng: Random) -> Task:
    """Cancel an appointment for a reason."""
    target = _upcoming(world, rng)
    target.milestones = (OnScreen(visits.appointment, target.key),)
    return do.cancel(
        visits.cancelling,
        target,
        (
            "在{app}里取消{where}的预约，原因选“{why}”",
            "In {app}, cancel the {where} visit, with the reason “{why}”",
        ),
        (
            "{where}不去了，到{app}退号，理由是“{why}”",
            "The {where} visit is off. Cancel it in {app}, giving “{why}”",
        ),
        (
            "{app}里约的{where}去不成了，取消掉，原因填“{why}”",
            "We won't make the {where} appointment. Cancel it in {app} and choose “{why}” as the reason",
        ),
    )


@template(clinic, level=4, split="test")
def move_visit(world: World, rng: Random) -> Task:
    """Cancel an appointment, and book its doctor for its patient on another day."""
    target = _upcoming(world, rng)
    row, doctor = target.item, clinic.content(world)[target.item.doctor]
    day = rng.choice(
        [day for day in booking.open_days(world) if day != row.day and booking.free_times(world, doctor.id, day)]
    )
    slot = (world, doctor, day, booking.free_times(world, doctor.id, day)[0], row.patient)
    task = do.cancel(
        visits.cancelling,
        target.then(day=_day(day)),
        (
            "把{app}里{where}的预约改到{day}：以“{why}”取消，再给同一就诊人挂同一位医生当天最早的号",
            "In {app}, move the {where} visit to {day}: cancel it for “{why}”, then book the "
            "same patient the same doctor's first time that day",
        ),
        (
            "{app}里的{where}预约要改期。先取消（原因“{why}”），再约{day}最早的时段，医生和就诊人不变",
            "The {where} visit in {app} must move. Cancel it (“{why}”), and book the earliest "
            "time on {day}, keeping the doctor and the patient",
        ),
        (
            "{where}的号想换到{day}，还是原来的医生和就诊人。在{app}里按“{why}”退掉，再挂那天最早的",
            "Can we do the {where} visit on {day} instead? Cancel it in {app} with the reason “{why}”, "
            "and rebook the same patient and doctor at that day's first free time",
        ),
        reason="busy",
    )
    return replace(
        task,
        verifier=AllOf(task.verifier, booked(*slot)),
        solution=[*task.solution, Tap(Back()), Tap(Back()), *book(*slot)],
    )


@template(clinic, level=2, split="test")
def add_patient(world: World, rng: Random) -> Task:
    """Register a relative."""
    (name, phone), relation = new_relative(world, rng), rng.choice(list(RELATIONS)[1:])
    return do.add(
        world,
        rng,
        family.editor,
        {"name": name, "phone": phone, "relation": relation},
        (
            "在{app}里添加就诊人{name}，手机号{phone}，关系是{relation}",
            "In {app}, add the patient {name}, mobile {phone}, relation {relation}",
        ),
        (
            "给{app}加一位就诊人：{name}（{relation}），电话{phone}",
            "Register {name} ({relation}, {phone}) as a patient in {app}",
        ),
        (
            "以后要帮{name}挂号，先在{app}里加成就诊人，关系选{relation}，手机{phone}",
            "I'll be booking for {name}, so add them as a patient in {app}. "
            "The relation is {relation} and their mobile is {phone}",
        ),
        route=[*open_mini(clinic), Tap(family.patients)],
        app=APP,
        relation=RELATIONS[relation],
    )


@template(clinic, level=1)
def visit_time(world: World, rng: Random) -> Task:
    """Look up the time of an appointment."""
    target = _upcoming(world, rng)
    return do.look_up(
        target,
        Time(target.item.minute),
        ("{app}里{where}的预约是几点？", "In {app}, what time is the {where} visit?"),
        ("查一下{app}，{where}约的是几点钟？", "Check {app}: at what time are we due in {where}?"),
        (
            "我忘了{where}约的几点，在{app}里看一下",
            "I've forgotten what time the {where} appointment is. Look it up in {app}",
        ),
    )


@template(clinic, level=2, split="test")
def latest_result(world: World, rng: Random) -> Task:
    """Read a value in a patient's latest report of one kind."""
    patient, panel = world.state.row(Patient, rng.randrange(2)), rng.randrange(len(PANELS))
    report, (name, tests) = world.state.all(Report, patient=patient.id, panel=panel)[0], PANELS[panel]
    test = rng.randrange(len(tests))
    to_reports = [*open_mini(clinic), Tap(Authorised("phone", Go(results.reports))), ALLOW]
    target = do.Target(world, rng, report, to_reports, app=APP, who=patient.name, panel=name, test=tests[test][0])
    return do.look_up(
        target.then(Tap(Go(results.report, report.id))),
        Number(tenths(report.values[test]), tests[test][1]),
        (
            "{app}里，{who}最近一次{panel}的{test}是多少？",
            "In {app}, what is the {test} value in {who}'s latest {panel}?",
        ),
        (
            "到{app}看{who}最新的{panel}报告，{test}的数值是多少？",
            "Open {who}'s newest {panel} result in {app}. What does {test} read?",
        ),
        (
            "{who}的{panel}报告出来了，最新那份里{test}是多少？在{app}里看",
            "{who} has {panel} results in {app}. What was {test} in the latest one?",
        ),
    )
