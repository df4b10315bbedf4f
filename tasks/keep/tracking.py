"""Sessions, weights, weekly figures, goals and the account."""

from datetime import date
from random import Random

from phoneworld.apps.keep import account, activity, body
from phoneworld.apps.keep.app import keep
from phoneworld.apps.keep.content import NICKNAMES, REMINDER_TIMES, SPORTS
from phoneworld.apps.keep.parts import kilometres, kilos
from phoneworld.apps.keep.records import Goals, Profile, weights
from phoneworld.features.journeys import day_name
from phoneworld.formats import clock, short_date, tenths
from phoneworld.phone import Back, Do, Go, Set, World
from phoneworld.tasks import Press, See, Tap, Task, Type, template, wording
from phoneworld.tasks import families as do
from phoneworld.tasks.keep import shared
from phoneworld.verifiers import Date, Number, OnScreen, Updated
from phoneworld.world import login_code

OPEN_SETTINGS = (shared.open_tab("me"), Tap(account.settings))


@template(keep, level=1)
def log_weight(world: World, rng: Random) -> Task:
    """Log today's weight."""
    weight = weights(world.state)[-1].tenths + rng.randint(-12, 9)
    return Task(
        instruction=wording(
            rng,
            ("在Keep记录今天的体重{kg}", "Log today's weight in Keep: {kg}"),
            ("今天称了{kg}，记到Keep里", "I weigh {kg} today. Put that in Keep"),
            ("刚上完秤，{kg}，在Keep里记一笔", "The scales said {kg} this morning. Record it in Keep"),
            kg=kilos(weight),
        ),
        verifier=shared.weight_logged(world, weight),
        solution=shared.log_weight(weight),
    )


@template(keep, level=2, split="test")
def delete_mistyped_weight(world: World, rng: Random) -> Task:
    """Delete the weight that is far above the others."""
    entry = rng.choice(weights(world.state))
    entry = world.state.update(entry, tenths=entry.tenths + 200)
    return do.delete(
        do.Target(world, rng, entry, [shared.OPEN_WEIGHTS]),
        ("Keep里有一条体重输错了，明显偏高，删掉它", "One weight in Keep is a typo, far too high. Delete it"),
        ("删除Keep体重记录里最高的那一条", "Delete the highest entry of my weight log in Keep"),
        (
            "我在Keep记体重时手滑了，最高的那条是错的，删了吧",
            "I mistyped a weight in Keep. It's the highest one in the log, so remove that",
        ),
        by=[Tap(Go(body.confirm_delete_weight, entry.id)), Tap(body.delete_weight)],
    )


@template(keep, level=2)
def lightest_day(world: World, rng: Random) -> Task:
    """Say when the weight was lowest."""
    log = weights(world.state)
    entry = world.state.update(rng.choice(log), tenths=min(own.tenths for own in log) - rng.randint(1, 4))
    day = date.fromordinal(entry.day)
    return do.look_up(
        do.Target(world, rng, entry, [shared.OPEN_WEIGHTS, See(kilos(entry.tenths))]),
        Date(day, world.start.date()),
        ("Keep的记录里，我几月几日体重最轻？", "According to Keep, on what date was I lightest?"),
        ("查Keep：体重最低的一次是哪天记的？", "What is the date of my lowest weight in Keep?"),
        (
            "我最瘦的时候是哪天？看Keep的体重记录，告诉我日期",
            "When did I weigh the least? Check my Keep log and give me the date",
        ),
        see=short_date(day),
        derived_from=[short_date(day)],
    )


@template(keep, level=2)
def log_past_sport(world: World, rng: Random) -> Task:
    """Log a sport on an earlier day."""
    sport = rng.choice(list(SPORTS))
    metres = rng.randint(25, 90) * 100
    minutes = rng.randint(35, 95)
    ago = rng.randint(1, 6)
    return Task(
        instruction=wording(
            rng,
            ("在Keep补记{day}的{sport}：{km}，{n}分钟", "In Keep, log {sport} for {day}: {km} in {n} minutes"),
            (
                "我{day}{sport}{km}，用时{n}分钟，记到Keep",
                "Add to Keep that I went {sport} on {day}, {km}, taking {n} minutes",
            ),
            (
                "{day}的{sport}忘了记，{km}，{n}分钟，补到Keep里",
                "I forgot to record my {sport} on {day}. It was {km} in {n} minutes, so add that to Keep",
            ),
            day=day_name(world.start.toordinal() - ago),
            sport=SPORTS[sport].name,
            km=kilometres(metres),
            n=minutes,
        ),
        verifier=shared.sport_logged(world, sport, metres, minutes, ago),
        solution=shared.log_sport(sport, metres, minutes, ago),
    )


@template(keep, level=3, split="test")
def repeat_session(world: World, rng: Random) -> Task:
    """Log today what an earlier session says."""
    old = shared.plant_sports(world, rng, rng.choice(list(SPORTS)))
    return Task(
        instruction=wording(
            rng,
            (
                "今天的{sport}距离和用时跟{day}那次一样，记到Keep",
                "Log {sport} for today in Keep, with the distance and time of {day}",
            ),
            (
                "照着Keep里{day}的{sport}记录，给今天也记一条",
                "Copy my Keep {sport} session of {day} as a new one for today",
            ),
            (
                "今天又{sport}了，距离和用时都跟{day}一样，在Keep记一条",
                "I went {sport} again today, same distance and time as on {day}. Record it in Keep",
            ),
            day=day_name(old.day),
            sport=SPORTS[old.sport].name,
        ),
        verifier=shared.sport_logged(world, old.sport, old.metres, old.minutes),
        solution=[*shared.open_session(old)[:2], Tap(Back()), *shared.log_sport(old.sport, old.metres, old.minutes)],
    )


@template(keep, level=2)
def delete_session(world: World, rng: Random) -> Task:
    """Delete one session."""
    old = shared.plant_sports(world, rng, rng.choice(list(SPORTS)))
    session = do.Target(world, rng, old, shared.open_session(old), milestones=[OnScreen(activity.session, old.id)])
    return do.delete(
        session.then(day=day_name(old.day), sport=SPORTS[old.sport].name),
        ("删除Keep里{day}的{sport}记录", "Delete my {sport} session of {day} in Keep"),
        ("Keep上{day}那次{sport}是误记的，删掉", "The {sport} on {day} in Keep was a mistake. Remove it"),
        (
            "{day}我其实没{sport}，Keep里那条记录删了吧",
            "I didn't really go {sport} on {day}. Take that session out of Keep",
        ),
        by=[Tap(activity.confirm_delete), Tap(activity.delete_session)],
    )


@template(keep, level=1, split="test")
def minutes_last_week(world: World, rng: Random) -> Task:
    """Say how long last week's sessions took."""
    week = shared.plant_last_week(world, rng)
    return do.look_up(
        do.Target(world, rng, week, shared.LAST_WEEK),
        Number(sum(session.minutes for session in week), "min"),
        (
            "Keep里我上周（周一到周日）共运动了多少分钟？",
            "According to Keep, how many minutes did I exercise last week, Monday to Sunday?",
        ),
        (
            "看看Keep数据中心，上一周的总时长是几分钟？",
            "What total of minutes do Keep's statistics give for last week?",
        ),
        (
            "上周一到周日我总共练了多少分钟？看下Keep",
            "How much exercise did I get last week, Monday to Sunday? Give me Keep's total in minutes",
        ),
    )


@template(keep, level=3)
def raise_weekly_goal(world: World, rng: Random) -> Task:
    """Set the weekly goal from last week's total."""
    aims, more = world.state.row(Goals), rng.choice((15, 20, 30, 45))
    total = sum(session.minutes for session in shared.plant_last_week(world, rng)) + more
    if aims.minutes == total:
        aims = world.state.update(aims, minutes=total - 10)
    return do.edit(
        do.Target(world, rng, aims, [*shared.LAST_WEEK, Tap(Back()), Tap(body.goals)], n=more),
        {"minutes": total},
        (
            "把Keep每周时长目标设为比上周实际多{n}分钟",
            "Set my weekly goal in Keep to {n} minutes more than I did last week",
        ),
        (
            "看Keep上周练了多久，加{n}分钟作为每周目标",
            "Add {n} to last week's minutes in Keep, and make that my weekly goal",
        ),
        (
            "我想比上周多练{n}分钟，按这个数改Keep的每周时长目标",
            "I want to beat last week's exercise by {n} minutes. Make that total my weekly goal in Keep",
        ),
        by=[Type("minutes", str(total), free=True), Tap(body.save_goals)],
    )


@template(keep, level=2, split="test")
def set_goals(world: World, rng: Random) -> Task:
    """Change two goals and leave the third."""
    aims = world.state.row(Goals)
    days = rng.choice([n for n in range(2, 8) if n != aims.days])
    weight = aims.weight + rng.choice((-25, -15, -5, 5, 15))
    return do.edit(
        do.Target(world, rng, aims, [Tap(body.goals)], n=days, kg=kilos(weight)),
        {"days": days, "weight": weight},
        ("把Keep的目标改成每周运动{n}天、体重{kg}", "Change my Keep goals to {n} active days a week and {kg}"),
        ("Keep目标体重设为{kg}，每周练{n}天", "In Keep, aim for a weight of {kg} and {n} days each week"),
        (
            "我打算每周练{n}天，体重目标{kg}，在Keep里设好",
            "My new targets are {n} days a week and a weight of {kg}. Set them in Keep",
        ),
        by=[Tap(Set("days", days)), Type("weight", tenths(weight)), Tap(body.save_goals)],
    )


@template(keep, level=1)
def set_reminder(world: World, rng: Random) -> Task:
    """Set the daily reminder."""
    minute = rng.choice(REMINDER_TIMES)
    return do.edit(
        do.Target(world, rng, world.state.row(Profile), OPEN_SETTINGS, at=clock(minute)),
        {"reminder": minute},
        ("让Keep每天{at}提醒我运动", "Have Keep remind me to exercise at {at} each day"),
        ("把Keep的运动提醒设在{at}", "Set Keep's daily reminder to {at}"),
        (
            "我老忘记锻炼，Keep里设个每天{at}的提醒",
            "I keep forgetting to work out. Give me a daily Keep reminder at {at}",
        ),
        by=[Tap(account.choose_reminder), Tap(Do(account.preferences.choose, "reminder", minute))],
    )


@template(keep, level=1, split="test")
def rename_profile(world: World, rng: Random) -> Task:
    """Change the nickname."""
    profile = world.state.row(Profile)
    name = rng.choice([name for name in NICKNAMES if profile.nickname not in name])
    return do.edit(
        do.Target(world, rng, profile, [shared.open_tab("me"), Tap(account.profile)], it=name),
        {"nickname": name},
        ("把Keep昵称改成“{it}”", "Change my name in Keep to “{it}”"),
        ("我在Keep上想叫“{it}”，改一下资料", "Edit my Keep profile so that I am called “{it}”"),
        ("Keep上的名字想换一个，就用“{it}”", "I'm bored of my Keep name. Make it “{it}”"),
        by=[Type("nickname", name), Tap(account.save_profile)],
    )


@template(keep, level=3)
def change_number(world: World, rng: Random) -> Task:
    """Change the account's number, with a code that arrives by text."""
    phone = f"19{rng.randrange(10**9):09}"
    reading = Tap(account.request_code), Tap(account.READ_TEXT), Press("back")
    typing = Type("code", login_code(world, keep.id)), Type("phone", phone)
    return Task(
        instruction=wording(
            rng,
            ("把Keep绑定的手机号换成{to}", "Change the mobile number of my Keep account to {to}"),
            (
                "我换号了，Keep改绑到{to}，验证码会发到本机",
                "Move my Keep account to {to}. The code comes to this phone",
            ),
            ("Keep还绑着旧手机号，改成{to}", "Keep still has my old mobile number. Switch the account to {to}"),
            to=phone,
        ),
        verifier=Updated(world.state.row(Profile), phone=phone),
        solution=[*OPEN_SETTINGS, Tap(account.change_number), *reading, *typing, Tap(account.save_number)],
        milestones=(OnScreen(account.change_number),),
    )
