"""Alarms, cities, timers and the stopwatch."""

from operator import attrgetter
from random import Random

from phoneworld.apps.clock.alarms import days_of, editor, pick_sound, toggle_alarm
from phoneworld.apps.clock.app import DAY, EVERY_DAY, Alarm, Stopwatch, Timer, cities_shown, clock, tabs
from phoneworld.apps.clock.cities import add_city, find_city
from phoneworld.apps.clock.content import CITIES, LABELS, SOUNDS
from phoneworld.apps.clock.stopwatch import lap_seconds
from phoneworld.apps.clock.timers import duration, toggle_timer
from phoneworld.formats import WEEKDAYS
from phoneworld.formats import clock as time_of_day
from phoneworld.kit import QUERY
from phoneworld.language import Say, say
from phoneworld.phone import Do, Pick, World
from phoneworld.tasks import Move, See, Tap, Task, Type, after_asking, template, twin_templates, wording
from phoneworld.tasks import families as do
from phoneworld.tasks.clock.shared import (
    add_alarm,
    alarm_added,
    choose_days,
    choose_time,
    edit_alarm,
    plant_alarm,
    set_timer,
    timer_started,
)
from phoneworld.verifiers import AllOf, Infeasible, Number, Time, Updated

TIMER_LABELS = (
    Say("炖汤", "Soup"),
    Say("烤面包", "Bread"),
    Say("洗衣服", "Laundry"),
    Say("敷面膜", "Face mask"),
    Say("焖饭", "Rice"),
)


def _free_time(world: World, rng: Random) -> int:
    taken = {alarm.minute for alarm in world.state.all(Alarm)}
    return rng.choice([minute for minute in range(5 * 60, 9 * 60 + 30, 5) if minute not in taken])


def _unused_label(world: World, rng: Random) -> Say:
    return rng.choice([label for label in LABELS if not world.state.find(Alarm, label=world.tr(label))])


def _new_routine(world: World, rng: Random) -> tuple[int, Say]:
    """A label that no alarm has, after a time that suits it."""
    label = _unused_label(world, rng)
    return LABELS[label] * 60 + rng.randrange(0, 60, 5), label


def _any_alarm(world: World, rng: Random) -> Alarm:
    return rng.choice(world.state.all(Alarm))


def _alarm(world: World, rng: Random, alarm: Alarm) -> do.Target[Alarm]:
    """An alarm, which is on the first screen. `{label}` is its label and `{time}` its time."""
    return do.Target(world, rng, alarm, label=alarm.label, time=time_of_day(alarm.minute))


def _unlisted_city(world: World, rng: Random) -> int:
    return rng.choice([id for id in range(len(CITIES)) if not cities_shown.has(world, id)])


@template(clock, level=1)
def read_alarm(world: World, rng: Random) -> Task:
    """Read an alarm's time."""
    alarm = _any_alarm(world, rng)
    return do.look_up(
        _alarm(world, rng, alarm).then(Tap(editor.open(alarm.id))),
        Time(alarm.minute),
        ("“{label}”的闹钟定在几点？", "What time is my “{label}” alarm set for?"),
        ("看看时钟里“{label}”闹钟是几点", "Check Clock: when is the alarm labelled “{label}”?"),
        ("我那个“{label}”闹钟几点响来着？", "What time does my “{label}” alarm go off again?"),
    )


@template(clock, level=1)
def switch_alarm(world: World, rng: Random) -> Task:
    """Turn an alarm on or off."""
    alarm = _any_alarm(world, rng)
    return do.edit(
        _alarm(world, rng, alarm).then(verb=Say("关闭", "off") if alarm.on else Say("打开", "on")),
        {"on": not alarm.on},
        ("{verb}{time}的闹钟", "Turn {verb} the {time} alarm"),
        ("把“{label}”闹钟{verb}", "Switch the “{label}” alarm {verb}"),
        ("{time}那个闹钟，我想{verb}它", "There's an alarm at {time}. I want it {verb}"),
        by=[Tap(Do(toggle_alarm, alarm.id))],
    )


@template(clock, level=2)
def create_alarm(world: World, rng: Random) -> Task:
    """Add an alarm."""
    minute = _free_time(world, rng) + rng.choice((0, 0, 1, 2))
    return Task(
        instruction=wording(
            rng,
            ("新建一个{time}的闹钟", "Add a new alarm for {time}"),
            ("在时钟里添加闹钟，{time}响", "In Clock, create an alarm that rings at {time}"),
            ("{time}叫我一下，加个新闹钟", "I have to be up at {time}, so set a new alarm"),
            time=time_of_day(minute),
        ),
        verifier=alarm_added(minute),
        solution=add_alarm(minute),
    )


@template(clock, level=4, split="test")
def create_weekly_alarm(world: World, rng: Random) -> Task:
    """Add an alarm with days, a label and a sound."""
    (minute, label), sound = _new_routine(world, rng), rng.choice(list(SOUNDS)[1:])
    days = tuple(sorted(rng.sample(EVERY_DAY, rng.randint(2, 4))))
    return Task(
        instruction=wording(
            rng,
            (
                "新建{time}的闹钟，每{days}重复，标签“{label}”，铃声用“{sound}”",
                "Add an alarm for {time} every {days}, labelled “{label}”, with the sound {sound}",
            ),
            (
                "添加一个叫“{label}”的闹钟：每{days}的{time}响，铃声选“{sound}”",
                "Create an alarm called “{label}” that plays {sound} at {time} each {days}",
            ),
            (
                "每{days}的{time}我有“{label}”，定个闹钟，标签就写这个，铃声要“{sound}”",
                "Every {days} I need an alarm at {time}. Label it “{label}” and use the sound {sound}",
            ),
            time=time_of_day(minute),
            days=days_of(days),
            label=label,
            sound=SOUNDS[sound],
        ),
        verifier=alarm_added(minute, label, days=days, sound=sound),
        solution=add_alarm(minute, *choose_days(days), Tap(pick_sound), Tap(Pick("sound", sound)), label=label),
    )


@template(clock, level=2)
def create_alarm_asking(world: World, rng: Random) -> Task:
    """Add an alarm at a time that only the user knows."""
    minute, label = _new_routine(world, rng)
    task = Task(
        instruction=wording(
            rng,
            ("帮我新建一个闹钟，标签是“{label}”", "Add an alarm for me, labelled “{label}”"),
            ("添加一个叫“{label}”的闹钟", "Create an alarm called “{label}”"),
            (
                "我需要一个“{label}”闹钟，标签就写这个，加一下",
                "I need a new alarm with the label “{label}”. Set one up",
            ),
            label=label,
        ),
        verifier=alarm_added(minute, label),
        solution=add_alarm(minute, label=label),
    )
    return after_asking(
        task, Say("定在几点？", "For what time?"), say("定在{time}。", "Make it {time}.", time=time_of_day(minute))
    )


@template(clock, level=3, split="test")
def alarm_earlier(world: World, rng: Random) -> Task:
    """Move an alarm by some minutes."""
    alarm, minutes = world.state.update(_any_alarm(world, rng), on=True), rng.randrange(10, 55, 5)
    return do.edit(
        _alarm(world, rng, alarm).then(n=minutes),
        {"minute": alarm.minute - minutes},
        ("把“{label}”闹钟提前{n}分钟", "Make the “{label}” alarm {n} minutes earlier"),
        ("“{label}”的闹钟太晚了，往前调{n}分钟", "My “{label}” alarm is too late. Bring it forward by {n} minutes"),
        ("我想让“{label}”闹钟早{n}分钟响，改一下", "I'd like my “{label}” alarm to go off {n} minutes sooner"),
        by=edit_alarm(alarm, *choose_time(alarm.minute - minutes)),
        remade=True,
    )


@template(clock, level=3)
def quiet_day(world: World, rng: Random) -> Task:
    """Turn off every alarm that repeats on a weekday."""
    day, count = rng.choice(EVERY_DAY), rng.randint(2, 3)
    others = [other for other in EVERY_DAY if other != day]
    shuffled = rng.sample(every := world.state.all(Alarm), len(every))
    alarms = [
        world.state.update(alarm, on=True, days=tuple(sorted([*rng.sample(others, 2), *[day] * (place < count)])))
        for place, alarm in enumerate(shuffled)
    ]
    return Task(
        instruction=wording(
            rng,
            ("把所有会在{day}响的闹钟都关掉，不要删除", "Turn off, without deleting, every alarm that rings on {day}"),
            ("关闭重复日里包含{day}的全部闹钟", "Switch off all the alarms whose days include {day}"),
            (
                "{day}我不想被吵醒，那天会响的闹钟全关了，别删",
                "I want no alarms on {day}. Switch off any that would ring then, but keep them",
            ),
            day=WEEKDAYS[day],
        ),
        verifier=AllOf(*(Updated(alarm, on=False) for alarm in alarms[:count])),
        solution=[Tap(Do(toggle_alarm, alarm.id)) for alarm in sorted(alarms[:count], key=attrgetter("minute"))],
    )


@twin_templates(clock, infeasible="delete_unknown_alarm", level=1, split="test")
def delete_alarm(world: World, rng: Random, feasible: bool) -> Task:
    """Delete an alarm, or say that there is none with that label."""
    for _ in range(4):  # enough that the last is off the first screen, at the smallest font too
        plant_alarm(world, *_new_routine(world, rng))
    alarm = _any_alarm(world, rng)
    wordings = (
        ("删除“{label}”闹钟", "Delete the “{label}” alarm"),
        ("标签是“{label}”的闹钟用不着了，删掉吧", "I no longer need the alarm labelled “{label}”. Remove it"),
        (
            "时钟里有个“{label}”闹钟，我不要了，删掉",
            "There's an alarm called “{label}” that I never use. Get rid of it",
        ),
    )
    if feasible:
        return do.delete(_alarm(world, rng, alarm), *wordings, by=editor)
    last = max(world.state.all(Alarm), key=attrgetter("minute"))
    return Task(
        instruction=wording(rng, *wordings, label=_unused_label(world, rng)),
        verifier=Infeasible(last.label),
        solution=[See(last.label)],
    )


@template(clock, level=2)
def add_world_city(world: World, rng: Random) -> Task:
    """Add a city."""
    id = _unlisted_city(world, rng)
    route: list[Move] = [Tap(tabs.open("world_clock")), Tap(find_city), Type(QUERY, CITIES[id].name, free=True)]
    return do.mark(
        cities_shown,
        do.Target(world, rng, id, route, city=CITIES[id].name),
        ("在世界时钟里添加{city}", "Add {city} to the world clock"),
        ("我想在时钟里常看{city}的时间，把它加上", "I want to keep {city}'s time in Clock. Add it"),
        ("有朋友去了{city}，世界时钟里加上这个城市", "A friend has moved to {city}. Put it on my world clock"),
        by=[Tap(Do(add_city, id))],
    )


@template(clock, level=3, split="test")
def alarm_for_abroad(world: World, rng: Random) -> Task:
    """Set an alarm for a time in another city."""
    city = CITIES[rng.choice(cities_shown.rows(world)).id]
    minute = _free_time(world, rng)
    return Task(
        instruction=wording(
            rng,
            (
                "新建一个闹钟，在{city}时间{time}响（时差见世界时钟）",
                "Add an alarm that rings when it is {time} in {city}; the world clock has the difference",
            ),
            (
                "我有个{city}当地时间{time}的电话会，按本地时间新建一个准点的闹钟",
                "I have a call at {time} {city} time. Add an alarm for that moment in my own time",
            ),
            (
                "{city}那边{time}的时候我们这儿是几点？就在那个点加个闹钟",
                "When it's {time} in {city}, I need an alarm to go off here. Work out the time and add one",
            ),
            city=city.name,
            time=time_of_day((minute + city.ahead) % DAY),
        ),
        verifier=alarm_added(minute),
        solution=[Tap(tabs.open("world_clock"), free=True), Tap(tabs.open("home"), free=True), *add_alarm(minute)],
    )


@template(clock, level=2)
def start_named_timer(world: World, rng: Random) -> Task:
    """Start a timer with a label."""
    seconds, label = rng.randint(6, 95) * 60 + rng.choice((0, 30)), rng.choice(TIMER_LABELS)
    return Task(
        instruction=wording(
            rng,
            ("开始一个{span}的计时器，标签“{label}”", "Start a timer for {span}, labelled “{label}”"),
            ("用时钟倒计时{span}，命名为“{label}”", "In Clock, count down {span} on a timer called “{label}”"),
            ("给我计个时，{span}，名字写“{label}”", "I need {span} on a timer. Name it “{label}” and start it"),
            span=duration(seconds),
            label=label,
        ),
        verifier=timer_started(seconds, label),
        solution=set_timer(seconds, label),
    )


@template(clock, level=1, split="test")
def pause_timer(world: World, rng: Random) -> Task:
    """Pause one of several timers."""
    rows = [
        world.state.add(
            Timer(seconds=rng.randint(30, 90) * 60, label=world.tr(label), spent_ms=rng.randint(9, 600) * 1000)
        )
        for label in rng.sample(TIMER_LABELS, 3)
    ]
    timer = rng.choice(rows)
    return do.edit(
        do.Target(world, rng, timer, [Tap(tabs.open("timers"))], label=timer.label),
        {"running": False},
        ("暂停“{label}”计时器", "Pause the “{label}” timer"),
        ("时钟里“{label}”的倒计时先暂停一下", "In Clock, put the “{label}” countdown on pause"),
        ("“{label}”那个计时器还在走，先暂停", "The “{label}” timer is still running. Pause it for now"),
        by=[Tap(Do(toggle_timer, timer.id))],
    )


@template(clock, level=2)
def fastest_lap(world: World, rng: Random) -> Task:
    """Read the stopwatch's shortest lap."""
    laps = tuple(rng.sample(range(38_010, 58_000, 10), 5))
    world.state.update(world.state.row(Stopwatch), laps=laps, spent_ms=sum(laps))
    return do.look_up(
        do.Target(world, rng, laps, [Tap(tabs.open("stopwatch"))]),
        Number(lap_seconds(min(laps)), "s"),
        (
            "秒表里最快的一圈用了多少秒？保留两位小数",
            "How many seconds was the fastest lap on the stopwatch? Give it to two decimals",
        ),
        (
            "看看时钟的秒表，单圈最短是多少秒？精确到百分之一秒",
            "Check the stopwatch in Clock for the shortest lap. How many seconds was it, to the hundredth?",
        ),
        (
            "我刚用秒表计了几圈，最快那圈是多少秒？说到小数点后两位",
            "I timed some laps on the stopwatch. How many seconds was my fastest, to two decimals?",
        ),
    )
