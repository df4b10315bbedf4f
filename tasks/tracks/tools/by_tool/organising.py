"""The phone's own apps: calendar, clock, contacts and notes."""

from datetime import date
from random import Random

from phoneworld.apps.calendar import calendar
from phoneworld.apps.calendar.app import Appointment
from phoneworld.apps.clock import clock
from phoneworld.apps.clock.alarms import toggle_alarm
from phoneworld.apps.clock.app import Alarm
from phoneworld.apps.clock.content import LABELS
from phoneworld.apps.clock.tools import WEEKDAYS as DAY_NAMES
from phoneworld.apps.contacts import contacts
from phoneworld.apps.messages import messages
from phoneworld.apps.notes import notes
from phoneworld.apps.notes.content import LISTS
from phoneworld.apps.notes.writing import tick_item
from phoneworld.apps.wechat import wechat
from phoneworld.formats import WEEKDAYS, short_date
from phoneworld.formats import clock as hhmm
from phoneworld.kit.addresses import PLACES
from phoneworld.language import Say, join, say
from phoneworld.phone import Do, World
from phoneworld.tasks import Open, Tap, Task, wording
from phoneworld.tasks.calendar import shared as events
from phoneworld.tasks.clock import shared as alarms
from phoneworld.tasks.contacts import shared as cards
from phoneworld.tasks.families.people import any_contact
from phoneworld.tasks.messages import shared as texts
from phoneworld.tasks.notes import shared as memos
from phoneworld.tasks.tracks.tools.shared import (
    TODAY,
    ToolTask,
    call,
    look,
)
from phoneworld.tasks.tracks.tools.track import TRACK
from phoneworld.tasks.wechat import shared as chats
from phoneworld.verifiers import AllOf, Caption, Deleted, SameText, Saw, Updated, UpdatedOrRemade

MEETING = Say("见面 会面 约 短信 地点 最终", "meeting text place final")


def _day_and_time(day: date, minute: int) -> dict[str, object]:
    return {"day": short_date(day), "at": hhmm(minute)}


@TRACK.template(calendar, level=3, needs=(messages, contacts))
def schedule_from_text(world: World, rng: Random) -> Task:
    """Put in the calendar what the later of two texts proposes."""
    friend, (title,), place = any_contact(world, rng), events.unused_titles(world, rng, 1), rng.choice(PLACES)
    day, starts = events.days_ahead(world, rng.randint(2, 18)), rng.sample(range(9 * 60, 20 * 60, 15), 2)
    first = say(
        "{day} {at}在{place}见", "See you {day} at {at}, at {place}", **_day_and_time(day, starts[0]), place=place
    )
    second = say("还是同一天，改到{at}吧", "Same day, but make it {at}", at=hhmm(starts[1]))
    texts.plant_sms(world, friend.phone, first, 50)
    texts.plant_sms(world, friend.phone, second, 8)
    stale, create = (
        call("calendar_create_event", title=title, day=str(day), start=hhmm(start), place=place) for start in starts
    )
    read = look("messages_search", query=friend.name)
    return ToolTask(
        instruction=wording(
            rng,
            (
                "{name}发短信约了我，按最后定的时间和地点建一条叫“{title}”的日程",
                "{name} texted me to meet. Add an event called “{title}” with the final time and the place",
            ),
            (
                "把{name}短信里最终约好的时间地点记进日历，标题写“{title}”",
                "Put the time and place that {name} settled on by text in my calendar, as “{title}”",
            ),
            (
                "我跟{name}发短信约好了见面，以最后说的时间地点为准，在日历里记成“{title}”",
                "{name} and I arranged to meet by text. Go by the last time and place, "
                "and save it in my calendar as “{title}”",
            ),
            name=friend.name,
            title=title,
        ),
        verifier=AllOf(
            events.event_added(title, day, starts[1], place=SameText(place), note=Caption(first, second, MEETING)),
            Saw(second, what="the later text"),
        ),
        solution=[read, TODAY, create],
        by_hand=[
            *(Open(messages), *texts.open_thread(friend.phone)),
            *(Open(calendar), *events.add_event(world, title, day, starts[1], place=place)),
        ],
        reckless=[read, stale],
        carried=[hhmm(starts[1])],
    )


def _coming_event(world: World, rng: Random) -> Appointment:
    (title,) = events.unused_titles(world, rng, 1)
    day, start = events.days_ahead(world, rng.randint(1, 12)), rng.randrange(9 * 60, 17 * 60, 15)
    return events.plant_event(world, title, day, start, rng.choice((30, 45, 90)))


@TRACK.template(calendar, level=2)
def move_event(world: World, rng: Random) -> Task:
    """Move an event to another day and time, keeping its length."""
    event = _coming_event(world, rng)
    day, start = date.fromordinal(event.day + rng.randint(1, 6)), event.start + rng.choice((-60, 30, 75, 120))
    choices = [*events.choose_day(event.day, day), *events.choose_time("start", start)]
    return ToolTask(
        instruction=wording(
            rng,
            (
                "把日程“{title}”改到{day} {at}，时长不变",
                "Move the event “{title}” to {day} at {at}, keeping its length",
            ),
            (
                "“{title}”推迟到{day} {at}开始了，日历里跟着挪一下",
                "“{title}” now starts on {day} at {at}. Shift it in my calendar",
            ),
            (
                "日历里“{title}”的时间得改，新的是{day} {at}，还是那么长",
                "My calendar has the wrong time for “{title}”. It's {day} at {at} now, and just as long",
            ),
            title=event.title,
            **_day_and_time(day, start),
        ),
        verifier=UpdatedOrRemade(event, day=day.toordinal(), start=start, end=start + event.end - event.start),
        solution=[
            look("calendar_find_events", query=event.title),
            call("calendar_update_event", event_id=event.id, day=str(day), start=hhmm(start)),
        ],
        by_hand=[Open(calendar), *events.edit_event(event, *choices)],
    )


@TRACK.template(calendar, level=2, split="test")
def clear_a_day(world: World, rng: Random) -> Task:
    """Delete a day's single events, and leave the one that repeats."""
    weekly = rng.choice(world.state.all(Appointment, repeat="weekly"))
    day = next(day for n in range(2, 9) if weekly.falls_on((day := events.days_ahead(world, n)).toordinal()))
    for title, start in zip(events.unused_titles(world, rng, 2), (8 * 60, 11 * 60 + 30), strict=True):
        events.plant_event(world, title, day, start, 30)
    doomed = world.state.all(Appointment, day=day.toordinal(), repeat="none")
    deletions = [call("calendar_delete_event", event_id=event.id) for event in doomed]
    return ToolTask(
        instruction=wording(
            rng,
            (
                "{day}我请假，删掉那天的日程，每周重复的留着",
                "I am off on {day}. Delete that day's events, but keep any weekly one",
            ),
            ("清空日历里{day}的安排，重复的日程除外", "Clear my calendar for {day}, except for what repeats"),
            (
                "{day}的安排全取消了，日历里删掉，只留重复的日程",
                "Everything on {day} is off. Remove it from my calendar, apart from repeating events",
            ),
            day=short_date(day),
        ),
        verifier=AllOf(*map(Deleted, doomed)),
        solution=[TODAY, call("calendar_find_events", day=str(day)), *deletions],
        by_hand=[move for event in doomed for move in (Open(calendar), *events.delete_event(event))],
        reckless=[*deletions, call("calendar_delete_event", event_id=weekly.id)],
    )


@TRACK.template(clock, level=1)
def repeating_alarm(world: World, rng: Random) -> Task:
    """Add an alarm for some weekdays."""
    minute, days = rng.randrange(5 * 60, 22 * 60, 5), sorted(rng.sample(range(7), 2))
    label = rng.choice([label for label in LABELS if not world.state.find(Alarm, label=world.tr(label))])
    alarms.make_room_for_alarm(world, minute)
    return ToolTask(
        instruction=wording(
            rng,
            ("每{days}的{at}定个闹钟，标签写“{label}”", "Set an alarm for {at} every {days}, labelled “{label}”"),
            ("加一个叫“{label}”的闹钟，{days} {at}响", "Add an alarm called “{label}” that rings at {at} on {days}"),
            (
                "每{days}我都得{at}起，加个闹钟，标签“{label}”",
                "Every {days} I need an alarm at {at}. Label it “{label}”",
            ),
            days=join(*(WEEKDAYS[day] for day in days), by=Say("和", " and ")),
            at=hhmm(minute),
            label=label,
        ),
        verifier=alarms.alarm_added(minute, label, days=tuple(days)),
        solution=[call("clock_create_alarm", time=hhmm(minute), label=label, days=[DAY_NAMES[day] for day in days])],
        by_hand=[Open(clock), *alarms.add_alarm(minute, *alarms.choose_days(days), label=label)],
    )


@TRACK.template(clock, level=2, split="test")
def sleep_in(world: World, rng: Random) -> Task:
    """Turn off the alarms before a time, and delete none."""
    hour = rng.randint(8, 11)
    for minute in (*rng.sample(range(5 * 60 + 1, hour * 60, 5), 2), hour * 60 + rng.choice((6, 21))):
        alarms.plant_alarm(world, minute)
    early = [alarm for alarm in world.state.all(Alarm, on=True) if alarm.minute < hour * 60]
    return ToolTask(
        instruction=wording(
            rng,
            (
                "我想睡个懒觉，把{at}之前的闹钟都关掉，别删",
                "I want a lie-in. Turn off every alarm before {at}, without deleting it",
            ),
            (
                "凡是早于{at}的闹钟都先停用，以后还要用",
                "Disable all alarms earlier than {at}. I will want them again later",
            ),
            (
                "{at}之前我不想听到任何闹钟，都关了，但别删",
                "I don't want to hear any alarm before {at}. Switch those off, but keep them",
            ),
            at=hhmm(hour * 60),
        ),
        verifier=AllOf(*(Updated(alarm, on=False) for alarm in early)),
        solution=[call("clock_list_alarms"), *(call("clock_update_alarm", alarm_id=it.id, on=False) for it in early)],
        by_hand=[Open(clock), *(Tap(Do(toggle_alarm, alarm.id)) for alarm in early)],
        reckless=[call("clock_delete_alarm", alarm_id=alarm.id) for alarm in early],
    )


@TRACK.template(contacts, level=3, needs=(wechat,))
def email_from_chat(world: World, rng: Random) -> Task:
    """Update a contact from what they wrote on WeChat."""
    friend, other = chats.pick_friends(world, rng, 2)
    wrong, email = (f"{word}{rng.randint(10, 999)}@example.org" for word in rng.sample(("kite", "fern", "otter"), 2))
    for person, address in ((other, wrong), (friend, email)):
        chats.plant_message(world, person.id, say("我换邮箱了：{it}", "My new email is {it}", it=address))
    return ToolTask(
        instruction=wording(
            rng,
            (
                "{name}在微信里发了新邮箱，更新到通讯录",
                "{name} sent me a new email address on WeChat. Update it in Contacts",
            ),
            (
                "看看{name}的微信消息，把通讯录里的邮箱改成新的",
                "Check my WeChat chat with {name}, and change their email in Contacts to the new one",
            ),
            (
                "通讯录里{name}的邮箱过时了，新的在微信聊天里，改一下",
                "The email I have for {name} in Contacts is out of date. The new one is in our WeChat chat, "
                "so put that in",
            ),
            name=friend.name,
        ),
        verifier=AllOf(Updated(friend, email=SameText(email)), Saw(email, app=wechat, what="the new email address")),
        solution=[
            look("wechat_list_chats", query=friend.name),
            call("wechat_read_chat", chat_id=friend.id),
            look("contacts_search", query=friend.name),
            call("contacts_update", contact_id=friend.id, email=email),
        ],
        by_hand=[
            *(Open(wechat), *chats.open_chat(world, friend.id)),
            *(Open(contacts), *cards.edit_contact(friend, email=email)),
        ],
        carried=[email],
    )


@TRACK.template(notes, level=2)
def update_checklist(world: World, rng: Random) -> Task:
    """Tick one item of a checklist, and add another."""
    title = rng.choice((Say("周六要办", "For Saturday"), Say("别落下", "Not to forget"), Say("这周清单", "This week")))
    new, *items = rng.sample(rng.choice(list(LISTS.values())), 5)
    memo, done = memos.plant_checklist(world, title, items), world.tr(rng.choice(items))
    return ToolTask(
        instruction=wording(
            rng,
            (
                "在清单“{title}”里勾掉“{done}”，再加一项“{new}”",
                "On my checklist “{title}”, tick “{done}” and add “{new}”",
            ),
            (
                "便签“{title}”里的“{done}”已经搞定了，打个勾；另外补上“{new}”",
                "“{done}” on the note “{title}” is dealt with, so check it off. Also put “{new}” on it",
            ),
            (
                "清单“{title}”要改两处：“{done}”打勾，新增“{new}”",
                "Two changes to my checklist “{title}”: “{done}” gets a tick, and “{new}” needs adding",
            ),
            title=title,
            done=done,
            new=new,
        ),
        verifier=Updated(memo, done=(done,), items=memos.SameItems([*items, new])),
        solution=[
            look("notes_search", query=title),
            call("notes_tick_item", note_id=memo.id, item=done),
            call("notes_add_item", note_id=memo.id, item=new),
        ],
        by_hand=[Open(notes), *memos.open_note(memo), Tap(Do(tick_item, memo.id, done)), *memos.add_items([new])],
    )
