"""What the owner must pay by an agreed rate that has since changed."""

from phoneworld.apps.alipay import bills
from phoneworld.apps.calendar import calendar
from phoneworld.apps.calendar.events import event as event_page
from phoneworld.apps.keep import activity, keep
from phoneworld.apps.keep.records import Session, sport_session
from phoneworld.features.journeys import day_and_weekday, day_name
from phoneworld.formats import money, tenths
from phoneworld.language import Words
from phoneworld.phone import Go
from phoneworld.tasks import Tap, Task
from phoneworld.tasks.calendar import shared as events
from phoneworld.tasks.hard.conversations import History, Line, mine
from phoneworld.tasks.hard.filler.hobbies import PIANO_TALK, RUNNING_TALK
from phoneworld.tasks.hard.props import forget_money, yuan_between
from phoneworld.tasks.hard.story import Story, hard, text
from phoneworld.tasks.keep import shared as sports


@hard(keep)
def pay_running_forfeit(s: Story) -> Task:
    """Log a last run, total the distance that a fortnight's chat allows, and pay for the shortfall at a texted rate."""
    world, rng, (friend,) = s.world, s.rng, s.friends(1)
    s.clear(Session)
    inside = [("run", rng.randint(32, 89)) for _ in range(5)] + [
        ("run", rng.randint(21, 29)),
        ("run", rng.randint(15, 20)),
        ("hike", rng.randint(30, 50) * 2),
        ("walk", rng.randint(40, 70)),
        ("ride", rng.randint(90, 150)),
    ]
    inside = rng.sample(inside, len(inside))
    log = [("run", rng.randint(40, 80)), *inside, ("run", rng.randint(40, 80))]
    for ago, (sport, length) in zip((1, *range(3, 14)), log, strict=True):
        s.state.add(sport_session(sport, length * 100, length * 6 // 10 + 3, s.today - ago))
    counted = {
        ago: length if sport == "run" else length // 2
        for ago, (sport, length) in enumerate(inside, 3)
        if sport == "hike" or (sport == "run" and length >= 30)
    }
    borrowed = rng.choice([ago for ago in counted if inside[ago - 3][0] == "run"])
    last, minutes = rng.randint(35, 70), rng.randint(28, 45)
    done = last + sum(counted.values()) - counted[borrowed]
    goal, rate, eased = done // 10 + rng.randint(5, 9), rng.choice((1000, 1500, 2000)), rng.randint(3, 6)
    days: dict[int, list[Line | Words]] = {
        13: [
            text(
                "说好了：{a}到{b}（含）跑满{n}公里，差多少按每公里{rate}给我，不足一公里按比例算|"
                "The bet: run {n} km from {a} to {b} inclusive, or pay me {rate} for each km short, pro rata",
                a=day_name(s.today - 12),
                b=day_name(s.today - 2),
                n=goal + eased,
                rate=money(rate + 1000),
            ),
            text("单次不到3公里的不算|Runs under 3 km don't count"),
        ],
        11: [
            mine("骑行、走路和徒步能算吗？|Can cycling, walking and hiking count?"),
            text("只有徒步可以，按一半距离算|Only hikes, for half their distance"),
        ],
        8: [
            mine("目标减10公里行不行|Could we take 10 km off the target?"),
            text("最多减{n}公里，就这么定了|{n} off, no more. That's final", n=eased),
        ],
        5: [mine("短信收到了，够意思，就按你说的|Got your text. That's decent of you, and it's a deal")],
        1: [text("时间到，该交罚金了|Time's up. Pay your forfeit")],
    }
    days.setdefault(borrowed - 1, []).extend(
        [
            mine(
                "坦白一下，Keep里{day}那次是我表弟拿我手机跑的|"
                "Confession: the run of {day} in Keep was my cousin, with my phone",
                day=day_name(s.today - borrowed),
            ),
            text("那可不能算|Then that one is out"),
        ]
    )
    history = History(s, RUNNING_TALK)
    history.chat(friend, days, gap=3)
    history.sms(
        friend,
        {
            6: [text("看你跑得辛苦，罚金降到每公里{n}吧|You're trying so hard. Let's make it {n} a km", n=money(rate))],
            1: [text("下回再赌，可就是每公里{n}了|Next time we bet, it will be {n} a km", n=money(rate + 2000))],
        },
    )
    s.open(keep, *sports.log_sport("run", last * 100, minutes, 2))
    s.expect(sports.sport_logged(world, "run", last * 100, minutes, 2))
    s.open(keep, Tap(activity.history, free=True))
    s.see(*(day_and_weekday(s.today - ago) for ago in (3, 8, 13)))
    s.pay(friend, (goal * 10 - done) * rate // 10)
    return s.task(
        "我和{who}在微信上打的跑步赌输了。先在Keep补记{day}跑的{km}公里（{n}分钟），再按Keep的记录算罚金，"
        "用支付宝转给对方。|"
        "I lost the running bet that I made with {who} on WeChat. First log my {km} km run of {day} ({n} minutes) in "
        "Keep, then work out the forfeit from Keep's records and pay it by Alipay.",
        "{day}我跑了{km}公里，用时{n}分钟，Keep里漏记了，补上。然后照微信里和{who}定的规则，"
        "把我该罚的钱用支付宝转过去。|"
        "I ran {km} km in {n} minutes on {day} and forgot to log it in Keep, so add it. Then, by the rules that {who} "
        "and I agreed on WeChat, send them my forfeit through Alipay.",
        "该给{who}交跑步罚款了，规则见微信聊天，里程以Keep为准，用支付宝付。算之前把{day}那次{km}公里、"
        "{n}分钟的跑步记进Keep。|"
        "I owe {who} a running forfeit, payable by Alipay. The rules are in our WeChat chat and the distances in "
        "Keep. Before you count, enter the run of {day} there: {km} km, {n} minutes.",
        who=friend.name,
        day=day_name(s.today - 2),
        km=tenths(last),
        n=minutes,
    )


@hard(calendar)
def pay_piano_teacher(s: Story) -> Task:
    """Pay for lessons at a rate that rose, where one was made up under another title and part is paid or waived."""
    rng, (teacher,) = s.rng, s.friends(1)
    rate, rise, title = yuan_between(rng, 120, 180, 20), yuan_between(rng, 20, 40, 20), text("钢琴课|Piano lesson")
    forget_money(s.world, teacher)
    days = range(s.today - 23, s.today - 2, 3)
    usual = ["练了音阶和小奏鸣曲|Scales and the sonatina", "开始学新曲子|Started a new piece", "练了视奏|Sight-reading"]
    kinds = rng.sample([*usual, "free", "moved", "missed", "cash"], 7)
    free, moved = kinds.index("free"), kinds.index("moved")
    made_up, advance = days[moved] + 2, yuan_between(rng, 100, 200, 10)
    # Each kind's description, and how many halves of the fee it costs.
    remarks = {own: (text(own), 2) for own in usual} | {
        "free": (text("复习考级曲目|Went over the exam pieces"), 0),
        "moved": (text("老师生病没上，{day}补|Teacher ill; made up on {day}", day=day_name(made_up)), 0),
        "missed": (text("我们当天才请假，没上|We called it off on the day"), 1),
        "cash": (text("下课时付了现金|Paid in cash afterwards"), 0),
    }
    texted: dict[int, list[Line | Words]] = {
        25: [
            text(
                "学费每小时{n}，按实际排的时长算，补课也一样。{day}（含）之前的已经结清|"
                "Lessons, make-up ones too, are {n} an hour, by the length booked. Everything up to and including "
                "{day} is settled",
                n=money(rate),
                day=day_name(days[0] - 3),
            ),
            text(
                "我取消的课不收费，你们当天请假的收一半|"
                "If I cancel there is no charge. If you cancel on the day it is half price"
            ),
        ],
        21: [
            text(
                "从{day}的课起每小时涨{n}|From the lesson on {day}, the hourly rate goes up by {n}",
                day=day_name(days[3]),
                n=money(rise),
            )
        ],
        16: [text("新价格比原先说的晚三天再开始吧|Let's start the new rate three days later than I said")],
        9: [
            text(
                "支付宝那两笔都收到了，学费那笔结账时扣掉|"
                "Both Alipay payments arrived. Take the one for lessons off when you settle"
            )
        ],
        2: [],
    }
    texted.setdefault(s.today - days[free] - 1, []).append(
        text("昨天的课我迟到太久，那节不收钱|I was so late yesterday that there is no charge for that lesson")
    )
    History(s, PIANO_TALK).sms(teacher, texted)
    for day in (days[0] - 3, s.today + 2):
        s.event(title, day, 17 * 60, 18 * 60)
    s.event(text("钢琴调音|Piano tuning"), days[2] + 1, 11 * 60, 12 * 60)
    s.open(calendar)
    s.work_out(*events.find_event(text("钢琴|Piano")))
    lessons = []
    for day, kind in zip(days, kinds, strict=True):
        (remark, halves), minutes = remarks[kind], rng.choice((45, 60, 90))
        row = s.event(title, day, 17 * 60, 17 * 60 + minutes, note=remark)
        s.inspect(Go(event_page, row.id), row.note)
        lessons.append((day, minutes, halves))
    minutes = rng.choice([own for own in (45, 60, 90) if own != lessons[moved][1]])
    extra = s.event(text("补课|Make-up lesson"), made_up, 18 * 60, 18 * 60 + minutes, note=teacher.name)
    lessons.append((made_up, minutes, 2))
    s.open(calendar)
    s.work_out(*events.find_event(extra.title))
    s.inspect(Go(event_page, extra.id), extra.note)
    paid = [
        s.bill(teacher.name, text(what), cents, s.today - ago)
        for (what, cents), ago in zip(
            (("预付学费|Towards lessons", advance), ("考级报名费|Exam entry fee", advance + 6000)),
            rng.sample((10, 11), 2),
            strict=True,
        )
    ]
    s.read_bills(teacher.name, [])
    for bill in sorted(paid, key=lambda own: own.at, reverse=True):
        s.inspect(Go(bills.bill, bill.id), bill.title)
    owed = sum((rate + rise * (day >= days[4])) * minutes * halves // 120 for day, minutes, halves in lessons)
    s.pay(teacher, owed - advance)
    return s.task(
        "用支付宝把到今天为止欠{who}的钢琴课学费一次付清。|"
        "Pay {who} by Alipay, in one go, all that I owe for piano lessons up to today.",
        "钢琴老师{who}的学费该结了，把已经过去的课算一算，支付宝转一笔。|"
        "It's time to pay {who}, the piano teacher. Add up the lessons so far and make one Alipay transfer.",
        "我还欠{who}多少钢琴课的钱？以后的课先不算，算好直接用支付宝一笔转过去。|"
        "Whatever I owe {who} for piano lessons, not counting future ones, send it as a single Alipay transfer.",
        rules="老师都是发短信联系，每次课的情况我记在日历里。|"
        "The teacher and I text, and I note in Calendar how each lesson went.",
        who=teacher.name,
    )
