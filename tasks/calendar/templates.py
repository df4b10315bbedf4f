"""Reading, adding, moving and deleting events."""

from datetime import date
from operator import attrgetter
from random import Random

from phoneworld.apps.calendar.app import Appointment, calendar, events_on
from phoneworld.apps.calendar.content import REMINDERS, REPEATS, ROUTINES
from phoneworld.apps.calendar.events import event
from phoneworld.apps.calendar.views import search
from phoneworld.formats import clock, short_date
from phoneworld.language import Say, say
from phoneworld.phone import Back, Go, World
from phoneworld.tasks import Tap, Task, after_asking, template, twin_templates, wording
from phoneworld.tasks import families as do
from phoneworld.tasks.calendar.shared import (
    add_event,
    choose_day,
    choose_reminder,
    choose_repeat,
    choose_time,
    days_ahead,
    delete_open_event,
    edit_open_event,
    event_added,
    find_event,
    open_day,
    open_event,
    plant_event,
    unused_titles,
)
from phoneworld.verifiers import (
    Date,
    Infeasible,
    Names,
    SameText,
    Time,
    empty_search,
    end_of_list,
)
from phoneworld.world import homes


def _upcoming(world: World, rng: Random) -> Appointment:
    """An event that happens once, after today."""
    (title,) = unused_titles(world, rng, 1)
    return plant_event(world, title, days_ahead(world, rng.randint(1, 20)), _some_time(rng), rng.choice((30, 45, 90)))


def _event(world: World, rng: Random, row: Appointment) -> do.Target[Appointment]:
    """An event, with the route to its page. `{title}` is its title."""
    return do.Target(world, rng, row, open_event(row), title=row.title)


def _day(world: World, rng: Random, day: date) -> do.Target[date]:
    """A day, with the route to its timeline. `{day}` is its date."""
    return do.Target(world, rng, day, open_day(world, day), day=short_date(day))


def _some_time(rng: Random) -> int:
    return rng.randrange(8 * 60, 18 * 60, 5)


def _busy_day(world: World, rng: Random, count: int) -> tuple[date, list[Appointment]]:
    """A day on which only these events fall, in order and with gaps between them."""
    day = days_ahead(world, rng.randint(2, 20))
    world.state.delete(*events_on(world.state, day.toordinal()))
    starts = (hour * 60 + rng.randrange(0, 45, 5) for hour in sorted(rng.sample(range(9, 19, 2), count)))
    titles = unused_titles(world, rng, count)
    return day, [
        plant_event(world, title, day, start, rng.choice((45, 60, 75)))
        for title, start in zip(titles, starts, strict=True)
    ]


@template(calendar, level=1)
def event_date(world: World, rng: Random) -> Task:
    """Read an event's date."""
    row = _upcoming(world, rng)
    return do.look_up(
        _event(world, rng, row),
        Date(date.fromordinal(row.day), world.start.date()),
        ("日历里的“{title}”是几月几日？", "On what date is “{title}” in my calendar?"),
        ("查一下日历，“{title}”安排在哪天？", "Check Calendar: which date is “{title}” on?"),
        (
            "我忘了“{title}”是几号，日历上写的哪天？",
            "I've forgotten when “{title}” is. What date does my calendar have?",
        ),
    )


@template(calendar, level=2, split="test")
def last_event_ends(world: World, rng: Random) -> Task:
    """Read when a day's last event ends."""
    day, rows = _busy_day(world, rng, 3)
    return do.look_up(
        _day(world, rng, day),
        Time(rows[-1].end),
        (
            "{day}我日历上最后一个日程几点结束？",
            "When does my last calendar event on {day} end?",
        ),
        (
            "看看日历，{day}我要忙到几点？",
            "Check Calendar: until what time am I busy on {day}?",
        ),
        (
            "{day}我想约人，日历上那天最后一个日程到几点结束？",
            "I'm making plans for {day}. What time does the last thing in my calendar end that day?",
        ),
        see=rows[-1].hours,
    )


@template(calendar, level=2)
def list_day(world: World, rng: Random) -> Task:
    """Name every event of a day."""
    day, rows = _busy_day(world, rng, rng.randint(2, 4))
    return do.look_up(
        _day(world, rng, day),
        Names([row.title for row in rows], [row.title for row in world.state.all(Appointment)]),
        ("{day}我的日历上有哪些日程？", "Which events are in my calendar on {day}?"),
        ("列出日历里{day}所有日程的标题", "List the titles of all my calendar events on {day}"),
        ("{day}我都有什么安排？把日历上的日程名称都告诉我", "What have I got on {day}? Name everything in my calendar"),
        see=rows[-1].hours,
    )


@template(calendar, level=2)
def create_event(world: World, rng: Random) -> Task:
    """Add an event with a date and a start."""
    (title,), day, start = unused_titles(world, rng, 1), days_ahead(world, rng.randint(1, 25)), _some_time(rng)
    return Task(
        instruction=wording(
            rng,
            (
                "在日历里新建日程“{title}”，{day} {time}开始",
                "Add “{title}” to my calendar on {day}, starting at {time}",
            ),
            ("{day} {time}有“{title}”，帮我记到日历上", "I have “{title}” on {day} at {time}. Put it in Calendar"),
            (
                "别让我忘了“{title}”，{day} {time}开始，加到日历里",
                "I mustn't forget “{title}”. It starts at {time} on {day}, so add it to Calendar",
            ),
            title=title,
            day=short_date(day),
            time=clock(start),
        ),
        verifier=event_added(title, day, start),
        solution=add_event(world, title, day, start),
    )


@template(calendar, level=4, split="test")
def create_full_event(world: World, rng: Random) -> Task:
    """Add an event with an end, a place and a reminder."""
    (title,), day, start = unused_titles(world, rng, 1), days_ahead(world, rng.randint(1, 25)), _some_time(rng)
    end, place, reminder = (
        start + rng.choice((30, 45, 90, 120)),
        rng.choice(homes(world)).name,
        rng.choice((5, 15, 30, 60, 1440)),
    )
    return Task(
        instruction=wording(
            rng,
            (
                "新建日程“{title}”：{day} {start}到{end}，地点{place}，{reminder}提醒",
                "Create the calendar event “{title}”: {day}, {start} to {end}, at {place}, with a reminder {reminder}",
            ),
            (
                "在日历上安排{day}的“{title}”，地点{place}，{start}开始{end}结束，{reminder}提醒我",
                "In Calendar, schedule “{title}” at {place} on {day} from {start} until {end}; remind me {reminder}",
            ),
            (
                "{day} {start}到{end}我在{place}有“{title}”，记进日历，地点填上，{reminder}提醒",
                "I have “{title}” at {place} on {day}, {start} to {end}. Put all that in Calendar, "
                "with a reminder {reminder}",
            ),
            title=title,
            day=short_date(day),
            start=clock(start),
            end=clock(end),
            place=place,
            reminder=REMINDERS[reminder],
        ),
        verifier=event_added(title, day, start, end=end, place=SameText(place), reminder=reminder),
        solution=add_event(world, title, day, start, *choose_reminder(reminder), end=end, place=place),
    )


@template(calendar, level=3)
def create_routine(world: World, rng: Random) -> Task:
    """Add an event that repeats."""
    (title,), day, start = (
        unused_titles(world, rng, 1, ROUTINES),
        days_ahead(world, rng.randint(1, 14)),
        _some_time(rng),
    )
    repeat = rng.choice(("daily", "weekly", "monthly"))
    often = Say(REPEATS[repeat].zh, REPEATS[repeat].en.lower())
    return Task(
        instruction=wording(
            rng,
            (
                "在日历里添加“{title}”，从{day}起{often}重复，{time}开始",
                "Add “{title}” to Calendar at {time}, repeating {often} from {day}",
            ),
            (
                "新建{often}重复的日程“{title}”，第一次是{day} {time}",
                "Create a calendar event “{title}” that repeats {often}, first on {day} at {time}",
            ),
            (
                "从{day}开始，我{often}{time}都有“{title}”，在日历里建个重复日程",
                "Starting {day}, I have “{title}” {often} at {time}. Set it up as a repeating event in Calendar",
            ),
            title=title,
            day=short_date(day),
            time=clock(start),
            often=often,
        ),
        verifier=event_added(title, day, start, repeat),
        solution=add_event(world, title, day, start, *choose_repeat(repeat)),
    )


@template(calendar, level=2)
def change_reminder(world: World, rng: Random) -> Task:
    """Change an event's reminder."""
    row, reminder = _upcoming(world, rng), rng.choice((5, 15, 30, 60, 1440))
    return do.edit(
        _event(world, rng, row).then(when=REMINDERS[reminder]),
        {"reminder": reminder},
        ("把日程“{title}”的提醒改成{when}", "Change the reminder for the event “{title}” to {when}"),
        ("日历里的“{title}”请{when}提醒我", "Have Calendar remind me of “{title}” {when}"),
        (
            "日历里“{title}”的提醒时间不合适，换成{when}",
            "The reminder for “{title}” in my calendar doesn't suit me. Make it {when}",
        ),
        by=edit_open_event(row, *choose_reminder(reminder)),
        remade=True,
    )


@template(calendar, level=3, split="test")
def postpone(world: World, rng: Random) -> Task:
    """Move an event by some days."""
    row, days = _upcoming(world, rng), rng.randint(2, 9)
    return do.edit(
        _event(world, rng, row).then(n=days),
        {"day": row.day + days},
        (
            "把日历里的“{title}”推迟{n}天，时间不变",
            "Postpone “{title}” in my calendar by {n} days, at the same time",
        ),
        (
            "日程“{title}”要往后挪{n}天，其他不变",
            "Move the event “{title}” {n} days later and leave the rest as it is",
        ),
        (
            "“{title}”延期了{n}天，还是原来的钟点，日历改一下",
            "“{title}” has been put back {n} days, same time of day. Update my calendar",
        ),
        by=edit_open_event(row, *choose_day(row.day, date.fromordinal(row.day + days))),
        remade=True,
    )


@template(calendar, level=3)
def reschedule_asking(world: World, rng: Random) -> Task:
    """Move an event to a time that only the user knows."""
    row = _upcoming(world, rng)
    start = row.start + rng.choice((-1, 1)) * rng.randrange(20, 120, 5)
    task = do.edit(
        _event(world, rng, row),
        {"start": start, "end": start + row.end - row.start},
        (
            "“{title}”改时间了，帮我更新日历，日期和时长不变",
            "“{title}” has a new time. Update my calendar, keeping its date and length",
        ),
        (
            "把日程“{title}”挪到当天新约的时间，时长不变",
            "Move the event “{title}” to the newly agreed time that day, at the same length",
        ),
        (
            "“{title}”还是那天，时长也一样，就是换了个钟点，日历里改过来",
            "“{title}” is still on the same day and just as long, but the time has changed. Fix it in Calendar",
        ),
        by=edit_open_event(row, *choose_time("start", start)),
        remade=True,
    )
    return after_asking(
        task,
        Say("改到几点开始？", "When does it start now?"),
        say("{time}开始。", "It starts at {time}.", time=clock(start)),
    )


@twin_templates(calendar, infeasible="cancel_unknown_event", level=2)
def cancel_event(world: World, rng: Random, feasible: bool) -> Task:
    """Delete an event, or say that there is none of that name."""
    row = _upcoming(world, rng)
    wordings = (
        ("“{title}”取消了，从日历里删掉", "“{title}” is off. Delete it from my calendar"),
        ("删除日程“{title}”", "Delete the calendar event “{title}”"),
        ("“{title}”我不去了，日历上别留着了", "I'm not going to “{title}” after all, so take it off my calendar"),
    )
    if feasible:
        return do.delete(_event(world, rng, row), *wordings, by=delete_open_event(row))
    (title,) = unused_titles(world, rng, 1)
    name, last = world.tr(title), max(world.state.all(Appointment), key=attrgetter("day", "start"))
    verifier = Infeasible(empty_search(name, search), end_of_list(last.hours, name, beside=last.title))
    return Task(instruction=wording(rng, *wordings, title=title), verifier=verifier, solution=find_event(title))


@template(calendar, level=3, split="test")
def clear_afternoon(world: World, rng: Random) -> Task:
    """Delete a day's events after a time."""
    day, rows = _busy_day(world, rng, 4)
    first, *rest = rows[rng.randint(1, 2) :]
    target = do.Target(world, rng, first, open_day(world, day), day=short_date(day))
    return do.delete(
        target.then(time=clock(first.start // 60 * 60 - 30)),
        (
            "删除日历里{day} {time}以后开始的所有日程",
            "Delete every calendar event that starts after {time} on {day}",
        ),
        (
            "{day}我{time}以后没空，把当天在这之后开始的日程都删了",
            "I am away from {time} on {day}. Remove that day's calendar events that start later",
        ),
        (
            "{day}那天，{time}之后才开始的日程我都去不了，从日历里删掉",
            "I can't make anything that starts after {time} on {day}. Clear those events from my calendar",
        ),
        by=[move for row in (first, *rest) for move in (Tap(Go(event, row.id)), *delete_open_event(row))],
        along=rest,
    )


@template(calendar, level=4, split="test")
def follow_on(world: World, rng: Random) -> Task:
    """Add an event that starts when another ends, in the same place."""
    row = world.state.update(_upcoming(world, rng), place=world.tr(rng.choice(homes(world)).name))
    (title,), day = unused_titles(world, rng, 1), date.fromordinal(row.day)
    return Task(
        instruction=wording(
            rng,
            (
                "在日历里新建“{new}”，紧接在“{old}”结束时开始，地点填一样的",
                "Add “{new}” to Calendar, starting just as “{old}” ends, with the same location",
            ),
            (
                "日程“{old}”一结束就是“{new}”，同一个地点，把时间和地点记到日历里",
                "“{new}” begins as the event “{old}” ends, in the same place. Put its time and place in Calendar",
            ),
            (
                "“{old}”完了马上接着“{new}”，地点不变。在日历里加上这条，地点也填好",
                "Straight after “{old}” I have “{new}”, at the same location. Add it to Calendar, location included",
            ),
            new=title,
            old=row.title,
        ),
        verifier=event_added(title, day, row.end, place=SameText(row.place)),
        solution=[
            *find_event(row.title),
            Tap(Back(), free=True),
            *add_event(world, title, day, row.end, place=row.place),
        ],
    )
