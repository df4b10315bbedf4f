"""Times in the calendar that a group has to agree on."""

from collections.abc import Sequence
from itertools import permutations, product

from phoneworld.apps.calendar import calendar
from phoneworld.features.journeys import day_name
from phoneworld.formats import clock as hhmm
from phoneworld.language import Say, join
from phoneworld.tasks import Fling, Task
from phoneworld.tasks.calendar import shared as events
from phoneworld.tasks.hard.conversations import Line, mine, said, thread, unread_sms
from phoneworld.tasks.hard.filler.work import DUTY_TIPS, PARTY_TALK, ROTA_TALK
from phoneworld.tasks.hard.props import day_of
from phoneworld.tasks.hard.story import Story, hard, text
from phoneworld.verifiers import AllOf, AnyOf, Time, UpdatedOrRemade

Span = tuple[int, int, int]
"""A day, and the minutes at which something starts and ends."""


def _first_gap(days: Sequence[int], busy: Sequence[Span], minutes: int) -> tuple[int, int] | None:
    starts = product(days, range(9 * 60, 18 * 60 - minutes + 1, 30))
    return next(
        ((day, at) for day, at in starts if all(on != day or at + minutes <= a or at >= b for on, a, b in busy)), None
    )


def _span_words(span: Span) -> Say:
    return text("{day} {a}–{b}|{day}, {a}–{b}", day=day_name(span[0]), a=hhmm(span[1]), b=hhmm(span[2]))


@hard(calendar)
def find_common_slot(s: Story) -> Task:
    """Find the first time at which four people are free, given a daily commitment and two changes of plan."""
    world, rng, (a, b, c), first = s.world, s.rng, s.friends(3), s.today + s.rng.randint(2, 6)
    days = (first, first + 1)
    while True:
        spans = [
            (day, start, start + rng.choice((60, 90, 120)))
            for day in (*days * 4, days[1], days[1])
            for start in [rng.randrange(9 * 60, 17 * 60, 30)]
        ]
        theirs, my_own, (dropped, moved_to) = spans[:6], spans[6:8], spans[8:]
        usual = rng.randrange(11 * 60, 16 * 60, 30)
        daily = [(day, usual, usual + 60) for day in days]
        real = [*theirs[:5], *my_own, moved_to, *daily]
        gap = _first_gap(days, real, 90)
        careless = (real[:-2], [*real, dropped], [*theirs, *my_own, *daily], [*theirs[:5], moved_to, *daily])
        is_apart = dropped[2] <= theirs[1][1] or dropped[1] >= theirs[1][2]
        if gap and gap[0] == days[1] and is_apart and all(_first_gap(days, own, 90) != gap for own in careless):
            break
    group, (day, start), title = s.group("年会筹备|Party Committee", (a, b, c)), gap, text("筹备会|Planning session")
    forms = ("{it}我有事|I'm busy {it}", "{it}我不行|I can't do {it}", "{it}我要见客户|I'm with a client {it}")
    busy = [text(rng.choice(forms), it=_span_words(span)) for span in (*theirs, (day + 7, start, start + 60))]
    *_, pointer = thread(
        s,
        group,
        PARTY_TALK,
        2,
        said(
            b,
            "我现在每天{a}–{b}做理疗，周末也是|I have physio {a}–{b} every day now, weekends too",
            a=hhmm(usual),
            b=hhmm(usual + 60),
        ),
        8,
        mine("该开个会了，大家哪些时间不行？|We need a meeting. When can't you make it?"),
        Line(a, busy[0]),
        Line(c, busy[4]),
        said(a, "还有{it}，我要看牙|Also {it}, when I'm at the dentist", it=_span_words(dropped)),
        said(b, "除了老样子，{it}也不行|Besides the usual, I can't do {it}", it=_span_words(theirs[2])),
        2,
        Line(c, busy[5]),
        Line(b, busy[3]),
        Line(a, busy[1]),
        3,
        Line(c, busy[6]),
        said(a, "牙医取消了，那段时间我可以|The dentist is off, so I'm free then after all"),
        2,
        said(c, "刚才没网，我有个变动发的短信|No data just now, so I sent a change of mine by text"),
        5,
    )
    unread_sms(
        s,
        c,
        text(
            "我{day}那件事改到{a}–{b}了，原来的时间空出来了|"
            "My thing on {day} has moved to {a}–{b}, which frees the old time",
            day=day_name(days[1]),
            a=hhmm(moved_to[1]),
            b=hhmm(moved_to[2]),
        ),
        minutes_ago=s.ago(pointer) + 1,
    )
    s.busy(*my_own)
    s.open(calendar, *events.add_event(world, title, day_of(day), start, end=start + 90))
    s.expect(events.event_added(title, day_of(day), start, end=start + 90, note=s.caption()))
    s.tell(group, Time(start))
    return s.task(
        "给微信群“{group}”的所有人和我找{a}或{b}最早的一段90分钟空档。|"
        "Find the earliest 90 minutes on {a} or {b} when I and everyone in the WeChat group {group} are free.",
        "微信群“{group}”要开一个半小时的会，{a}、{b}两天里挑大家和我都有空的最早时间。|"
        "The WeChat group {group} needs an hour and a half together. Pick the first time on {a} or {b} that suits all "
        "of them and me.",
        "帮我约个会：时长90分钟，{a}或{b}，越早越好，微信群“{group}”里的人和我都得能到。|"
        "Set up a 90-minute meeting on {a} or {b}, the sooner the better, that I and all of the WeChat group {group} "
        "can attend.",
        rules="要在09:00到18:00之间。在我的日历里建好日程“{title}”，再往群里只发开始的钟点。|"
        "It must fall within 09:00–18:00. Add it to my Calendar as “{title}”, then post only its start time, "
        "without the date, in the group.",
        group=group.name,
        a=day_name(days[0]),
        b=day_name(days[1]),
        title=title,
    )


@hard(calendar)
def follow_rota_swaps(s: Story) -> Task:
    """Make the calendar show the owner's duties after a correction to the rota and a chain of swaps."""
    world, rng, people = s.world, s.rng, s.friends(4)
    (a, b, c, d), days = people, rng.sample(range(s.today + 2, s.today + 10), 8)
    me, duty, (start, end) = world.tr(world.owner.name), text("值班|On duty"), (20 * 60, 21 * 60)
    rota = dict(zip(days, (me, me, a.name, b.name, c.name, d.name, c.name, a.name), strict=True))
    title = s.note(
        "值班表|Duty rota",
        text("每晚20:00–21:00|Each evening, 20:00–21:00"),
        *(join(day_name(day), rota[day], by="  ") for day in sorted(days)),
        *DUTY_TIPS,
        text(
            "更正：上表{a}和{b}的名字写反了|Correction: the names for {a} and {b} are the wrong way round",
            a=day_name(days[5]),
            b=day_name(days[7]),
        ),
    )
    s.then(Fling("bottom"))
    group = s.group("值班调换|Rota Swaps", people)
    *_, pointer = thread(
        s,
        group,
        ROTA_TALK,
        said(
            c,
            "我两个班里靠后的那个，谁能替我？不用还|Can anyone cover the later of my two evenings? No swap, just cover",
        ),
        mine("我来替|I'll cover it"),
        8,
        said(
            a,
            "{who}，我{x}的班和你{y}的换一下行吗|{who}, could I swap my {x} for your {y}?",
            who=me,
            x=day_name(days[2]),
            y=day_name(days[0]),
        ),
        mine("可以，换|Yes, deal"),
        2,
        said(
            b,
            "{who}，我的班和你{y}的换行吗|{who}, would you swap your {y} for my evening?",
            who=me,
            y=day_name(days[1]),
        ),
        mine("这个换不了，抱歉|Sorry, not that one"),
        4,
        said(b, "真的不能再商量一下吗|Is there really no way?"),
        mine("好吧，我把事情挪一挪，跟你换|Oh, all right. I'll move things and swap"),
        said(c, "那我靠前的那个班，你也一起替了？|Then could you cover my earlier evening as well?"),
        mine("那个真不行|That one I really can't"),
        2,
        said(d, "我那个班也解决了，私下说好的，谢啦{who}|Mine is sorted too, in a private chat. Thanks, {who}", who=me),
        5,
    )
    thread(
        s,
        d,
        ROTA_TALK,
        text(
            "你从{other}那儿换来的那天，再和我的班换一下？|"
            "Will you trade the evening that you got from {other} for mine?",
            other=a.name,
        ),
        mine("行，就这么换|All right, done"),
        minutes_ago=s.ago(pointer) + 1,
    )
    s.free_days(*days)
    stale = [s.event(duty, day, start, end) for day in days[:2]]
    new = [max(days[4], days[6]), days[7], days[3]]
    for row, day in zip(stale, new[1:], strict=True):
        s.open(calendar, *events.edit_event(row, *events.choose_day(row.day, day_of(day))))
    s.open(calendar, *events.add_event(world, duty, day_of(new[0]), start))
    routes = (
        AllOf(
            *(UpdatedOrRemade(row, day=day) for row, day in zip(stale, moved, strict=True)),
            events.event_added(duty, day_of(added), start, note=s.caption()),
        )
        for added, *moved in permutations(new)
    )
    s.expect(AnyOf(*routes))
    return s.task(
        "便签“{title}”是原来的排班，之后微信群“{group}”里换过几次。把日历里我的“{duty}”日程改成现在的样子。|"
        "My note “{title}” has the original rota, and there have been swaps in the WeChat group {group} since. Bring "
        "my “{duty}” events in Calendar up to date.",
        "我都搞不清自己哪天值班了。对照便签“{title}”和微信群“{group}”里的换班，把日历里的“{duty}”理顺。|"
        "I've lost track of my duties. Go by my note “{title}” and the swaps in the WeChat group {group}, and "
        "straighten out “{duty}” in my Calendar.",
        "日历里的“{duty}”还是照便签“{title}”排的，请按微信群“{group}”里说定的调换更新。|"
        "The “{duty}” events in my Calendar still follow my note “{title}”. Update them for what was agreed in the "
        "WeChat group {group}.",
        rules="我是{me}。我值班的每一晚正好一条，标题和时间与现有的一样，别的日子不留。便签不用改。|"
        "I am {me}. There should be exactly one for each evening that I work, with the same title and hours as "
        "now, and none on other days. Leave the note alone.",
        title=title,
        group=group.name,
        duty=duty,
        me=me,
    )
