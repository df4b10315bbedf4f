"""Events and alarms that a change of routine moves."""

from datetime import timedelta

from phoneworld.apps.calendar import calendar
from phoneworld.apps.calendar.app import Appointment
from phoneworld.apps.calendar.content import ONE_OFFS
from phoneworld.apps.calendar.events import event as event_page
from phoneworld.apps.clock import clock
from phoneworld.apps.clock.app import EVERY_DAY, WEEKEND, WORKDAYS, Alarm
from phoneworld.features.journeys import day_name
from phoneworld.formats import clock as hhmm
from phoneworld.language import Words, join, pairs
from phoneworld.phone import Go
from phoneworld.tasks import Tap, Task
from phoneworld.tasks.calendar import shared as events
from phoneworld.tasks.clock import shared as alarms
from phoneworld.tasks.hard.conversations import Chatter, mine, unread_chat, unread_sms
from phoneworld.tasks.hard.filler.family import SCHOOL_BUS_REMARKS
from phoneworld.tasks.hard.filler.work import HANDOVER_REMARKS
from phoneworld.tasks.hard.props import day_of
from phoneworld.tasks.hard.script import BACK
from phoneworld.tasks.hard.story import Story, hard, text
from phoneworld.verifiers import Deleted, UpdatedOrRemade
from phoneworld.world import ROADS, Sms


@hard(calendar)
def clear_days_off(s: Story) -> Task:
    """In the leave that a chat and a text settle, move the meetings that the owner now runs and delete the others."""
    world, rng, (boss, colleague, clerk) = s.world, s.rng, s.friends(3)
    first, morning_off, talk = s.today + rng.randint(2, 4), rng.random() < 0.5, Chatter(rng, HANDOVER_REMARKS)
    unread_chat(
        s,
        boss,
        mine("我想请{a}到{b}三天假|May I take three days off, {a} to {b}?", a=day_name(first), b=day_name(first + 2)),
        text("可以|That's fine"),
        *talk(4),
        text(
            "等等，第一天你得在。后两天照休，再往后补你一天|"
            "Wait, I need you on the first day. Keep the other two, and take the day after them instead"
        ),
        *talk(4),
        text(
            "补的那天只能给半天，哪半天看{who}排班，会短信通知你|"
            "That extra day can only be a half. {who} does the rota, and will text you which half",
            who=clerk.name,
        ),
        *talk(4),
        mine("好的，谢谢，那假就这么定了|Thank you. That's my leave settled, then"),
    )
    halves = [text("12:00以前|until 12:00"), text("12:00以后|from 12:00")]
    unread_sms(
        s,
        clerk,
        text("你那半天假暂定{it}休|I've pencilled in your half day: off {it}", it=halves[morning_off]),
        text("考勤卡记得去前台换新的|Remember to pick up your new pass at reception"),
        text("那半天人手不够，给你换成另外半天了|We're short-handed then, so I've given you the other half instead"),
    )
    s.clear(Appointment)
    titles = rng.sample([title for title, category in ONE_OFFS.items() if category == "work"], 8)
    slots = [(0, 10), (1, 9), (1, 14), (2, 9), (2, 13), (2, 16), (3, 9), (3, 14)]
    kinds = ["mine", *rng.sample(["mine", "theirs", "taken", "given", "personal"], 5)]
    kinds += rng.sample(["mine", "theirs"], 2)
    me, other = world.owner.name, colleague.name
    hosted = "组织者：{a}|Organiser: {a}"
    handed = "发起人：{a}。材料会前发。现改由{b}组织|Set up by {a}. Papers to follow. {b} has taken over as organiser"
    descriptions = {
        "mine": text(hosted, a=me),
        "personal": text(hosted, a=me),
        "theirs": text(hosted, a=other),
        "taken": text(handed, a=other, b=me),
        "given": text(handed, a=me, b=other),
    }
    s.open_schedule()
    for at, ((ahead, hour), kind) in enumerate(zip(slots, kinds, strict=True)):
        title, category = (text("房贷评审|Mortgage review"), "personal") if kind == "personal" else (titles[at], "work")
        end = hour * 60 + rng.choice((60, 90))
        row = s.event(title, first + ahead, hour * 60, end, note=descriptions[kind], category=category)
        if kind == "personal":
            s.inspect(Go(event_page, row.id), row.note)
        if ahead == 0 or (ahead == 3 and (hour < 12) != morning_off) or kind == "personal":
            continue
        s.then(Tap(Go(event_page, row.id)))
        s.see(row.note)
        if kind in ("theirs", "given"):
            s.then(*events.delete_open_event(row))
            s.expect(Deleted(row))
        else:
            s.then(*events.edit_open_event(row, *events.choose_day(row.day, day_of(row.day + 7))), BACK)
            s.expect(UpdatedOrRemade(row, day=row.day + 7))
    return s.task(
        "{who}在微信上批了我的假，把日历里休假期间的工作日程清一清。|"
        "{who} has approved my leave on WeChat. Clear the work events in Calendar that fall within it.",
        "我要休假了，时间是在微信上跟{who}定的。处理一下日历里撞上的工作安排。|"
        "I'm taking the time off that I agreed with {who} on WeChat. Sort out the work events in my Calendar that it "
        "runs into.",
        "看看{who}在微信里准了我哪些时间的假，再把那段时间日历上的工作日程腾开。|"
        "See what leave {who} granted me on WeChat, and get my work events in Calendar out of its way.",
        rules="“工作”分类里，我（{me}）组织的推迟整一周，别人组织的删掉。|"
        "In the Work category, those that I ({me}) organise move to exactly a week later, and the others get deleted.",
        who=boss.name,
        me=world.owner.name,
    )


@hard(clock)
def shift_school_alarms(s: Story) -> Task:
    """Bring the school-morning alarms forward by as much as the bus, whose last change a parent passes on."""
    world, rng, (driver, parent) = s.world, s.rng, s.friends(2)
    s.clear(Alarm)
    old, by, road = rng.randrange(7 * 60 + 35, 8 * 60, 5), rng.choice((15, 20, 25, 30)), rng.choice(ROADS)
    ours, other = (text(end, it=road) for end in rng.sample(["{it}东口|{it} East", "{it}西口|{it} West"], 2))
    talk, late = Chatter(rng, SCHOOL_BUS_REMARKS), rng.choice((5, 10))

    def times(here: int, there: int) -> Words:
        stops = [join(ours, hhmm(here), by=" "), join(other, hhmm(there), by=" ")]
        return join(*rng.sample(stops, 2), by=text("，|, "))

    unread_sms(
        s,
        driver,
        text("开学头一周的校车时间：{it}|Bus times for the first week of term: {it}", it=times(old + 10, old + 15)),
        *talk(2),
        text("第二周起固定为：{it}|The regular times, from the second week on: {it}", it=times(old, old + 5)),
        *talk(5),
        text(
            "校车要改点了，新时间：{it}|The bus times are changing. New times: {it}",
            it=times(old - by + late, old - 35),
        ),
        text(
            "这两站可能还要微调，有变动由家委会的{who}在微信上通知|"
            "Either may still shift a little. If so, {who} from the parents' committee will tell you on WeChat",
            who=parent.name,
        ),
        *talk(4),
        minutes_ago=90,
    )
    # What came before the change is weeks old, so the regular times are those that the alarms were set for.
    for age, sms in enumerate(reversed(s.state.all(Sms, phone=driver.phone)[:9]), 1):
        s.state.update(sms, at=sms.at - timedelta(days=4 * age), read=True)
    unread_chat(
        s,
        parent,
        text(
            "校车定了：{a}比短信里的新时间再早{n}分钟|"
            "The bus is settled: {a} is {n} minutes earlier than the new time in the text",
            a=ours,
            n=late,
        ),
        text("{b}是晚5分钟|And {b} is 5 minutes later", b=other),
        noise=3,
    )
    labels = pairs(
        "起床|"
        "Wake up;做早饭|Breakfast;叫孩子|Wake the kids;装书包|School bags;浇花|Water plants;晨练|Exercise;喂猫|Feed "
        "the cat;吃药|Medicine;热牛奶|Warm the milk;看天气|Weather;倒垃圾|Bins;晨会|Stand-up"
    )
    kinds = [
        (WORKDAYS, True),
        (WORKDAYS, True),
        ((0, 2, 4), True),
        ((1, 3), True),
        (WORKDAYS, False),
        (WEEKEND, True),
        (EVERY_DAY, True),
        ((4, 5), True),
        ((0, 1, 2, 3), True),
        ((0, 1, 2, 3, 6), True),
        ((1, 3), False),
    ]
    minutes = [*sorted(rng.sample(range(5 * 60 + 40, 7 * 60 + 50, 10), 11)), 8 * 60 + 10]
    s.open(clock)
    for minute, label, (days, on) in zip(minutes, labels, [*rng.sample(kinds, 11), (WORKDAYS, True)], strict=True):
        row = s.state.add(Alarm(minute=minute, label=world.tr(label), days=days, on=on))
        if on and minute < 8 * 60 and set(days) <= set(WORKDAYS):
            s.then(*alarms.edit_alarm(row, *alarms.choose_time(minute - by)))
            s.expect(UpdatedOrRemade(row, minute=minute - by))
    s.see(labels[-1])
    return s.task(
        "{who}发短信说校车改点了，我们在{stop}上车。校车提前多少，就把上学日早上的闹钟提前多少。|"
        "{who} texted that the school bus has new times; our stop is {stop}. Bring my school-morning alarms forward "
        "by as much as the bus.",
        "校车到{stop}比以前早了，详见{who}的短信。把时钟里相关的闹钟同样往前调。|"
        "The school bus now reaches {stop} earlier; see the texts from {who}. Move the alarms concerned earlier by "
        "the same amount.",
        "校车改时间了，{who}发过短信。算算{stop}这一站早了几分钟，把早上的闹钟都调早这么多。|"
        "{who} has texted about a change to the school bus. Work out how many minutes earlier it is at {stop}, and "
        "set my morning alarms that much earlier.",
        rules="只调开着的、08:00之前的、而且周六周日都不响的闹钟。|"
        "Change only alarms that are on, are before 08:00, and never ring on a Saturday or Sunday.",
        who=driver.name,
        stop=ours,
    )
