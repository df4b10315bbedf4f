"""Train journeys with others: who needs a ticket, and when to set off."""

from phoneworld.apps.clock import clock
from phoneworld.apps.railway12306 import railway12306
from phoneworld.apps.railway12306.content import trains_between
from phoneworld.apps.railway12306.records import Ticket, fare_for
from phoneworld.apps.railway12306.seeding import plant_ticket
from phoneworld.features.journeys import day_name
from phoneworld.formats import clock as hhmm
from phoneworld.tasks import Fling, Task
from phoneworld.tasks.clock import shared as alarms
from phoneworld.tasks.families.travel import companions, myself
from phoneworld.tasks.hard.conversations import mine, said, thread, unread_sms
from phoneworld.tasks.hard.filler.travel import OUTING_TALK, TRAVEL_TIPS
from phoneworld.tasks.hard.props import routes_from_home
from phoneworld.tasks.hard.story import Story, hard, text
from phoneworld.tasks.railway12306 import shared as trains
from phoneworld.verifiers import Money
from phoneworld.world import CITIES, Contact


@hard(railway12306)
def tickets_for_who_is_coming(s: Story) -> Task:
    """Buy tickets on the owner's train for those who, after several changes, still need one."""
    world, rng = s.world, s.rng
    s.clear(Ticket)
    (parent, own_ticket, wavering), (student,), (child,) = (
        companions(world, rng, kind) for kind in ("adult", "student", "child")
    )
    a, b, c, d = people = [s.state.all(Contact, name=own.name)[0] for own in (parent, own_ticket, wavering, student)]
    seats = next(found for journey in routes_from_home(world, rng) if len(found := trains.seats_on(world, journey)) > 2)
    seat, old = rng.sample(seats, 2)
    plant_ticket(world, old.train, old.day, myself(world), refunded=True)
    ticket = plant_ticket(world, seat.train, seat.day, myself(world))
    # Another trip on the same line, which the list of tickets has beside the one that is meant.
    plant_ticket(world, old.train, seat.day - 2, myself(world))
    comes, needs, group = rng.random() < 0.5, rng.random() < 0.5, s.group("结伴出游|Day Out", people)
    *_, pointer, _ = thread(
        s,
        group,
        OUTING_TALK,
        2,
        mine("那就定{day}出发|That's settled, we go on {day}", day=day_name(seat.day)),
        said(
            a,
            "我带{who}一起，孩子的票到时候跟我的一块儿买|"
            "I'm bringing {who}, so whoever gets my ticket, get a child's too",
            who=child.name,
        ),
        7,
        mine(
            "我打算坐{it}，谁要我帮忙买票？|I'm thinking of {it}. Who needs me to get them a ticket?", it=old.train.code
        ),
        said(a, "我们要，麻烦你了|We do, thank you"),
        said(b, "帮我买一张|One for me please"),
        said(c, "我去不了|I can't make it" if comes else "算我一个|Count me in"),
        said(d, "{who}去就给我也买一张，不然我就不去了|Get me one if {who} goes. Otherwise I'm out", who=c.name),
        3,
        mine("我换了一趟车，大家跟我坐同一趟|I've switched trains. You'll all be on mine"),
        said(b, "我自己买好了，不用管我|I've bought my own, so leave me out"),
        4,
        said(c, "领导刚回话，结果我短信告诉你了|My boss has just answered. I've texted you the upshot"),
        said(
            b,
            "刚才那张买错日子，退了，还是你来吧|Mine was for the wrong day. Refunded, so over to you again"
            if needs
            else "刚才那张买错日子，退了，又买了张对的|Mine was for the wrong day. Refunded, and I've rebooked",
        ),
        5,
    )
    unread_sms(
        s,
        c,
        text(
            "假批下来了，我能去，帮我买票|My leave came through. I'm in, please get my ticket"
            if comes
            else "临时要加班，我不去了|I have to work after all, so I'm out"
        ),
        minutes_ago=s.ago(pointer) + 1,
    )
    going = [parent, child, *([own_ticket] if needs else []), *([wavering, student] if comes else [])]
    s.open(railway12306, *trains.open_ticket(ticket))
    s.see(seat.train.code)
    s.open(railway12306, *trains.buy(seat, going))
    s.expect(trains.bought(world, seat, going))
    s.tell(group, Money(sum(fare_for(seat.train.fare("second"), "second", own.kind) for own in going)))
    return s.task(
        "给微信群“{group}”里最后确定要我代买的人，在铁路12306买和我同一趟车的二等座。|"
        "In Railway 12306, buy second-class tickets on my own train for everyone in the WeChat group {group} who "
        "still needs me to.",
        "我的火车票已经在铁路12306买好了。看看微信群“{group}”里到底还有谁要票，给他们订同车次的二等座。|"
        "I have my ticket in Railway 12306. See who in the WeChat group {group} really needs one, and book them "
        "second class on the same train.",
        "微信群“{group}”的人托我买火车票，跟我在铁路12306里那张同一天同一趟，二等座，帮我买了。|"
        "People in the WeChat group {group} asked me to get their train tickets: second class, same day and train as "
        "mine in Railway 12306. Please buy them.",
        rules="付好款，再往群里只发这些新票的总金额。|"
        "Pay, then post only the total cost of the new tickets in the group.",
        group=group.name,
    )


@hard(clock)
def alarms_back_from_train(s: Story) -> Task:
    """Set two alarms by working back from a train through a note's timings and two detours that it leads to."""
    world, rng, (friend, other) = s.world, s.rng, s.friends(2)
    s.clear(Ticket)
    offers = (
        [own for own in trains_between(world, 0, city) if 8 * 60 <= own.leaves <= 11 * 60]
        for _, city, _ in routes_from_home(world, rng)
    )
    train, theirs = rng.sample(next(found for found in offers if len(found) > 1), 2)
    plant_ticket(world, theirs, s.today + 1, companions(world, rng)[0])
    plant_ticket(world, theirs, s.today + 1, myself(world), refunded=True)
    ticket = plant_ticket(world, train, s.today + 1, myself(world))
    s.open(railway12306, *trains.open_ticket(ticket))
    s.see(hhmm(train.leaves))
    early, wash, breakfast, detour = rng.randint(22, 34), rng.randint(18, 29), rng.randint(16, 24), rng.randint(12, 19)
    main, east = rng.sample(range(31, 58, 7), 2)
    works, second, eats = rng.randint(6, 14), rng.randint(6, 11), rng.random() < 0.5
    title = s.note(
        "赶火车|Catching a train",
        text("开车前{n}分钟到站|Be at the station {n} min before the train", n=early),
        text(
            "开车到云州站{a}分钟，到云州东站{b}分钟|The drive: {a} min to Yunzhou, {b} min to Yunzhou East",
            a=main,
            b=east,
        ),
        text("中午之前的车，堵车再加10分钟|Add 10 min for traffic if the train leaves before noon"),
        text(
            "起床到出门：洗漱{a}分钟，早饭{b}分钟|From getting up to leaving: {a} min to wash, {b} min for breakfast",
            a=wash,
            b=breakfast,
        ),
        *TRAVEL_TIPS,
        text(
            "大桥维修到{day}，去哪个站都多{n}分钟|Bridge works until {day}: {n} min more to either station",
            day=day_name(s.today - rng.randint(2, 9)),
            n=works + 10,
        ),
        text(
            "隧道维修到{day}，去哪个站都多{n}分钟|Tunnel works until {day}: {n} min more to either station",
            day=day_name(s.today + rng.randint(3, 9)),
            n=works,
        ),
        text(
            "接人的时间另算。这次{who}可能搭车，等微信|"
            "Pickups are extra. {who} may want one this time, and will say on WeChat",
            who=friend.name,
        ),
        stale=[text("提前一小时出门，再提前半小时起床|Leave an hour ahead, and get up half an hour before that")],
    )
    s.then(Fling("bottom"))
    pointer = thread(
        s,
        friend,
        OUTING_TALK,
        2,
        text(
            "明天的早饭我给你带，车上吃，你别在家吃了|"
            "I'll bring breakfast for the train tomorrow, so skip yours at home"
        ),
        9,
        text(
            "明早去车站顺路接我一下吧，多花{n}分钟|Pick me up on your way to the station? It adds {n} min", n=detour + 8
        ),
        mine("没问题|Sure"),
        3,
        text("我到路口等你，能比刚才说的少8分钟|I'll wait at the corner, which saves 8 of those minutes"),
        4,
        text("{who}也想搭车，说给你发短信了|{who} would like a lift too, and has texted you", who=other.name),
        mine("行，都捎上|Fine, I'll take you both"),
        *(
            [text("早点铺明天歇业，你还是在家吃吧|The bakery is shut tomorrow, so eat at home after all")]
            if eats
            else []
        ),
        6,
    )[4]
    unread_sms(
        s,
        other,
        text(
            "明早也接我一下吧，接完{who}再多绕{n}分钟|"
            "Could you fetch me too tomorrow? It's another {n} min after {who}",
            who=friend.name,
            n=second + 7,
        ),
        text("算错了，走小路只多{n}分钟|My mistake, it's only another {n} min by the back road", n=second),
        minutes_ago=s.ago(pointer) + 1,
    )
    leave = train.leaves - early - (main if train.start == CITIES[0] else east) - 10 - works - detour - second
    labels = text("起床啦|Get up"), text("出门|Leave")
    s.open(clock)
    for minute, label in zip((leave - wash - breakfast * eats, leave), labels, strict=True):
        alarms.make_room_for_alarm(world, minute // 5 * 5)
        s.then(*alarms.add_alarm(minute // 5 * 5, label=label))
        s.expect(alarms.alarm_added(minute // 5 * 5, label))
    return s.task(
        "我（{me}）明天要坐火车，票在铁路12306里。新建两个闹钟：最晚起床时间“{a}”，最晚出门时间“{b}”。|"
        "I ({me}) have a train tomorrow, booked in Railway 12306. Add two alarms: “{a}” for the latest I can get up, "
        "and “{b}” for the latest I can leave home.",
        "按铁路12306里我本人（{me}）明天的车倒推最晚几点起、几点走，各加一个闹钟，标签分别是“{a}”和“{b}”。|"
        "Work back from my own train tomorrow in Railway 12306 (I am {me}) to the last moment for getting up and for "
        "leaving, and add an alarm for each, labelled “{a}” and “{b}”.",
        "明早赶火车，我想尽量多睡。查铁路12306里{me}的票，加一个起床闹钟“{a}”和一个出发闹钟“{b}”。|"
        "I want all the sleep I can get before tomorrow's train. Look up the ticket for {me} in Railway 12306, and "
        "add a wake-up alarm “{a}” and a departure alarm “{b}”.",
        rules="各段时间见便签“{title}”。两个时间都先精确算出来，再各自往前取到5分钟的整数倍。|"
        "My timings are in the note “{title}”. Work out both times exactly, then round each down to a multiple of "
        "five minutes.",
        me=world.owner.name,
        a=labels[0],
        b=labels[1],
        title=title,
    )
