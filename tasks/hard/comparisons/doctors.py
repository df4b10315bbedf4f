"""Doctors' free slots, compared against the calendar."""

from phoneworld.apps.clinic import booking, clinic
from phoneworld.apps.clinic.content import DEPARTMENTS, REASONS
from phoneworld.apps.clinic.records import Appointment as Visit
from phoneworld.apps.clinic.records import Patient
from phoneworld.apps.clinic.visits import appointment, appointments, cancelling
from phoneworld.features.journeys import day_name
from phoneworld.formats import clock as hhmm
from phoneworld.formats import tenths
from phoneworld.phone import Go, Handler
from phoneworld.tasks import Tap, Task
from phoneworld.tasks.clinic import shared as visits
from phoneworld.tasks.hard.conversations import Chatter, unread_sms
from phoneworld.tasks.hard.filler.family import CHECK_UP_REMARKS
from phoneworld.tasks.hard.props import undo
from phoneworld.tasks.hard.script import BACK
from phoneworld.tasks.hard.story import Story, hard, text
from phoneworld.tasks.wechat import shared as chats


@hard(clinic)
def earliest_doctor_when_free(s: Story) -> Task:
    """Move a parent's visit to the earliest slot that the owner is free for, but not to the doctor they saw last."""
    world, rng, (sibling,) = s.world, s.rng, s.friends(1)
    s.clear(Visit)
    while True:
        department, day = rng.choice(DEPARTMENTS), rng.choice(booking.open_days(world)[1:])
        ranked = sorted(
            (own for own in clinic.content(world) if own.department == department.id), key=lambda own: -own.rating
        )
        unwanted, *wanted = rng.sample(ranked[:4], 4)
        # Events end and start at minutes at which no visit does, so that no slot only just fits.
        spans = [
            (day, 7 * 60 + 45, rng.randrange(8 * 60 + 35, 10 * 60, 30)),
            (day, rng.randrange(10 * 60 + 15, 11 * 60 + 30, 30), rng.randrange(14 * 60 + 5, 15 * 60 + 30, 30)),
        ]
        slots = sorted((at, own.id) for own in wanted for at in booking.free_times(world, own.id, day))
        fitting = [slot for slot in slots if all(slot[0] + 60 <= start or slot[0] >= end for _, start, end in spans)]
        too_short = [at for at, _ in slots if spans[0][2] <= at < spans[1][1] < at + 60]
        if not (len(fitting) > 1 and fitting[0][0] < fitting[1][0] and too_short and too_short[0] < fitting[0][0]):
            continue
        sooner = [at for at in booking.free_times(world, unwanted.id, day) if at < fitting[0][0]]
        if any(all(at + 60 <= start or at >= end for _, start, end in spans) for at in sooner):
            break
    (minute, id), patient, talk = fitting[0], s.state.row(Patient, 1), Chatter(rng, CHECK_UP_REMARKS)
    # The right doctor has the newest rows, but one is the owner's own visit and the other was cancelled.
    past = [(id, 0, ""), (id, patient.id, "busy"), (unwanted.id, patient.id, ""), (id, patient.id, "")]
    for (who, whose, cancelled), ago in zip(past, sorted(rng.sample(range(10, 120), 4)), strict=True):
        s.state.add(Visit(doctor=who, patient=whose, day=s.today - ago, minute=9 * 60 + 10, cancelled=cancelled))
    other = rng.choice([own for own in wanted if own.id != id])
    old, _ = (
        s.state.add(Visit(doctor=other.id, patient=whose, day=day - 1, minute=at, cancelled=""))
        for whose, at in zip((patient.id, 0), rng.sample((14 * 60 + 10, 15 * 60 + 30), 2), strict=True)
    )
    unread_sms(
        s,
        sibling,
        text(
            "{who}在{it}的复查，你挂的是{day}吧？恐怕得另挂一个|"
            "You booked the check-up in {it} for {who} on {day}, didn't you? I'm afraid we need another",
            who=patient.name,
            it=department.name,
            day=day_name(day - 1),
        ),
        *talk(2),
        text("医生评分要{n}及以上|The doctor should be rated {n} or higher", n=tenths(ranked[3].rating)),
        *talk(2),
        text(
            "现在的号很紧张，原来那个记得退掉，原因选“{why}”|"
            "Slots are scarce, so do cancel the old one, with the reason “{why}”",
            why=REASONS["busy"],
        ),
        *talk(3),
        text(
            "上回给老人看的那位医生别再挂了，不太愉快。名字我忘了，小程序里有记录|"
            "Not the doctor from our parent's last visit, which went badly. I forget the name, but it's in the mini "
            "program"
        ),
        *talk(3),
        text("新的号就挂在原来那天的后一天|Make the new one the day after the old"),
        *talk(2),
    )
    s.busy(*spans, (day - 1, 9 * 60, 11 * 60))
    doctor = clinic.content(world)[id]
    s.open(clinic, *chats.open_mini(clinic))
    s.then(Tap(Go(appointments)))
    s.see(unwanted.name)
    moves, check = undo(world, cancelling, old, "busy")
    s.then(Tap(Go(appointment, old.id)), *moves, BACK, BACK)
    s.expect(check)
    s.then(*visits.find_doctor(world, doctor, day)[:-1])
    for own in sorted(wanted):
        if times := booking.free_times(world, own.id, day):
            s.inspect(Handler(booking.doctor, (own.id,)), hhmm(times[0]))
    s.then(*visits.book(world, doctor, day, minute, patient.id)[len(visits.find_doctor(world, doctor, day)) - 1 :])
    s.expect(visits.booked(world, doctor, day, minute, patient.id))
    return s.task(
        "老人的复查要改期，照{who}短信里说的在微信小程序“{app}”里办好。挂最早的号并付款。|"
        "Our parent's check-up has to move. See to it as {who} has texted, in the WeChat mini program {app}. Take the "
        "earliest slot, and pay.",
        "{who}发短信让我给老人的复查换个号。到微信小程序“{app}”里照办，在符合要求的医生中约时间最早的，付好挂号费。|"
        "{who} texted me to rebook our parent's check-up. Do so in the WeChat mini program {app}, at the earliest "
        "time with any doctor who qualifies, and pay the fee.",
        "复查的号得改，{who}的短信里都交代了。用微信小程序“{app}”办，时间越早越好，把钱付了。|"
        "The check-up needs rearranging, as the texts from {who} explain. Use the WeChat mini program {app}, go for "
        "as early in the day as possible, and pay.",
        rules="我要陪诊，所以从就诊时间起的一整个小时不能和我日历里的日程冲突。|"
        "I'm going along, so the whole hour from the start of the visit must be clear in my Calendar.",
        who=sibling.name,
        app=clinic.name,
    )
