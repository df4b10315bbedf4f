"""Trains and flights, compared by arrival, fare or refund fee."""

from phoneworld.apps.calendar.events import event as event_page
from phoneworld.apps.ctrip import ctrip
from phoneworld.apps.ctrip.app import pickers as flight_pickers
from phoneworld.apps.ctrip.app import tabs as ctrip_tabs
from phoneworld.apps.ctrip.content import AIRLINES, CABINS, Flight, flights_between
from phoneworld.apps.ctrip.records import Booking
from phoneworld.apps.ctrip.screens import orders as ctrip_orders
from phoneworld.apps.ctrip.seeding import plant_booking
from phoneworld.apps.railway12306 import railway12306
from phoneworld.apps.railway12306.app import pickers as train_pickers
from phoneworld.apps.railway12306.app import tabs as railway_tabs
from phoneworld.apps.railway12306.content import trains_between
from phoneworld.apps.railway12306.records import Ticket
from phoneworld.apps.railway12306.screens import orders as train_orders
from phoneworld.apps.railway12306.seeding import plant_ticket
from phoneworld.features.journeys import DAY, day_and_weekday, day_name
from phoneworld.formats import clock as hhmm
from phoneworld.formats import money
from phoneworld.phone import Go
from phoneworld.tasks import Tap, Task
from phoneworld.tasks.ctrip import shared as flights
from phoneworld.tasks.families.travel import companions, journey_words, myself, pick, search_journeys
from phoneworld.tasks.hard.conversations import Chatter, mine, unread_chat, unread_sms
from phoneworld.tasks.hard.filler.travel import VISITING_REMARKS
from phoneworld.tasks.hard.filler.work import TRAVEL_DESK_REMARKS
from phoneworld.tasks.hard.props import routes_from_home, undo
from phoneworld.tasks.hard.script import BACK
from phoneworld.tasks.hard.story import Story, hard, text
from phoneworld.tasks.railway12306 import shared as trains
from phoneworld.world import CITIES


@hard(ctrip)
def train_or_plane(s: Story) -> Task:
    """Book the train or flight that gets there first, door to door, after an event whose end has moved."""
    world, rng, me, (host,) = s.world, s.rng, [myself(s.world)], s.friends(1)
    s.clear(Ticket, Booking)
    for journey in routes_from_home(world, rng):
        free, to_train, to_plane, from_train, from_plane, overrun = (
            rng.randrange(*span, 5) for span in ((660, 900), (50, 75), (90, 130), (15, 30), (45, 75), (40, 80))
        )
        all_seats, all_planes = trains.seats_on(world, journey), flights_between(world, *journey[:2])
        # When the owner must set off for each, and when it has them at the client's.
        timed: list[tuple[int, int, trains.Seat | Flight]] = [
            (own.train.leaves - to_train, own.train.leaves + own.train.minutes + from_train, own) for own in all_seats
        ]
        timed += [(own.leaves - to_plane, own.leaves + own.minutes + from_plane, own) for own in all_planes]
        timed.sort(key=lambda way: way[1])
        ways = [way for way in timed if way[0] >= free]
        seats = [own for *_, own in ways if not isinstance(own, Flight)]
        planes = [own for *_, own in ways if isinstance(own, Flight)]
        # It is close, and something that the calendar's own hours would allow gets there sooner.
        close = seats and planes and 0 < ways[1][1] - ways[0][1] <= 40 and ways[1][1] < 23 * 60
        if close and any(free - overrun <= off < free and there < ways[0][1] for off, there, _ in timed):
            break
    day, best = journey[2], ways[0][2]
    s.busy((day, 7 * 60, 8 * 60))
    pointer = text("几点结束等{who}微信通知|{who} will confirm the end time on WeChat", who=host.name)
    name = text("方案讨论（时间待确认）|Design talk (times to be confirmed)")
    meeting = s.event(name, day, free - overrun - 60, free - overrun, note=pointer, category="work")
    s.inspect(Go(event_page, meeting.id), pointer)
    unread_chat(
        s,
        host,
        text(
            "{day}的方案讨论定了，{at}结束|The design talk on {day} is confirmed, and ends at {at}",
            day=day_name(day),
            at=hhmm(free - overrun + 15),
        ),
        text("又加了个议题，得再多开{n}分钟|There's one more item, so it will run another {n} minutes", n=overrun - 15),
        noise=6,
    )
    by_train = (
        "坐火车：开车前{a}分钟动身，到站后{b}分钟到客户那儿|"
        "By train: set off {a} min before it leaves; {b} min from the station to the client"
    )
    by_air = (
        "坐飞机：起飞前{a}分钟动身，落地后{b}分钟到客户那儿|"
        "By air: set off {a} min before take-off; {b} min from landing to the client"
    )
    title = s.note(
        "路上要多久|Getting there",
        text(by_train, a=to_train - 20, b=from_train),
        text(by_air, a=to_plane, b=from_plane),
        text(
            "到了先在前台登记，带好身份证和名片。去火车站的地铁现在停运改造，动身要比上面写的再早20分钟。打车发票记得留。|"
            "Sign in at their front desk, with ID and business cards. The metro to our station is shut for works at "
            "present, so for a train set off 20 min sooner than above. Keep the taxi receipts."
        ),
        stale=[text(by_train, a=to_train - 30, b=from_train + 30), text(by_air, a=to_plane - 30, b=from_plane - 20)],
    )
    s.open(railway12306, *search_journeys(train_pickers, journey))
    s.see(*(own.train.code for own in sorted(seats[:3], key=lambda own: own.train.leaves)))
    s.accept(*(own.code for own in trains_between(world, *journey[:2])))
    s.open(ctrip, *flights.open_flights(journey))
    s.see(*(own.code for own in sorted(planes[:2], key=lambda own: own.leaves)))
    s.accept(*(own.code for own in flights_between(world, *journey[:2])))
    if isinstance(best, Flight):
        s.open(ctrip, *flights.book_flight(best, day, "saver", me))
        s.expect(flights.flight_booked(world, best, day, "saver", me))
    else:
        s.open(railway12306, *trains.buy(best, me))
        s.expect(trains.bought(world, best, me))
    return s.task(
        "我{trip}见客户，日历里当天最后一个日程结束才能动身。火车和飞机哪个先到客户那儿就订哪个。|"
        "I'm going {trip} to see a client, and can't set off until that day's last Calendar event ends. Book the "
        "train or flight that gets me to the client first.",
        "订一张{trip}的票，火车飞机都行，要最早赶到客户那儿的。当天日历上的事都办完我才能走。|"
        "Book me a ticket {trip}, rail or air, whichever has me at the client's soonest. I can only leave once "
        "everything in my Calendar that day is over.",
        "{trip}，忙完日历里那天的安排就出发。比较火车和航班，买能让我最早见到客户的那一班。|"
        "I travel {trip}, as soon as that day's Calendar events are done. Compare trains and flights, and buy the one "
        "that brings me to the client earliest.",
        rules="两头的时间见便签“{title}”。火车只坐有票的二等座（铁路12306），飞机订{cabin}、不买保险（携程）。"
        "乘客是我本人{me}，付好款。|"
        "My note “{title}” has the time needed at each end. A train must be second class with seats left "
        "(Railway 12306); a flight, {cabin} without insurance (Ctrip). The ticket is for me, {me}; pay for it.",
        trip=journey_words(journey),
        title=title,
        cabin=CABINS["saver"].name,
        me=world.owner.name,
    )


@hard(ctrip)
def fly_on_cheapest_free_day(s: Story) -> Task:
    """Book the cheapest flight that suits a host and a driver, over the days that the calendar leaves free."""
    world, rng, (friend, driver), me = s.world, s.rng, s.friends(2), [myself(s.world)]
    s.clear(Booking)
    while True:
        _, city, first = next(routes_from_home(world, rng, 2, 4))
        early, late = rng.randrange(8 * 60, 11 * 60, 60), rng.randrange(16 * 60, 19 * 60, 60)
        ranked = sorted(flights_between(world, 0, city), key=lambda own: own.base)
        timely = [own for own in ranked if early <= own.leaves and own.leaves + own.minutes < late]
        allowed = [own for own in timely[1:] if own.airline != timely[0].airline]
        if len(allowed) > 1 and any(
            early <= own.leaves < late and own not in timely for own in ranked[: ranked.index(allowed[0])]
        ):
            break
    best = allowed[0]
    days = sorted(range(first, first + 6), key=best.fare)
    away, *taken = [*rng.sample(days[:2], 2), rng.choice(days[2:])]
    free, talk = [day for day in days if day not in (away, *taken)], Chatter(rng, VISITING_REMARKS)
    unread_sms(
        s,
        friend,
        text(
            "来玩吧！不过千万别坐{it}，老是晚点|Come and stay! But whatever you do, avoid {it}. They're always late",
            it=AIRLINES[timely[0].airline][1],
        ),
        *talk(5),
        text(
            "你{a}到{b}之间哪天来{city}都行|Come to {city} any day from {a} to {b}",
            a=day_name(first),
            b=day_name(first + 5),
            city=CITIES[city],
        ),
        *talk(2),
        text(
            "{who}开车去接你，几点前得落地，会在微信上跟你说|"
            "{who} will drive out to fetch you, and will tell you on WeChat when you must land by",
            who=driver.name,
        ),
        *talk(2),
        text(
            "菜单我都想好了，就是{day}我要值一整天班，那天别来，别的照旧|"
            "I've planned the meals. I'm on duty all of {day}, so don't come then, but the rest stands",
            day=day_name(away),
        ),
        *talk(2),
        minutes_ago=90,
    )
    unread_chat(
        s,
        driver,
        text("你{at}之前落地，我都能去接|I can fetch you if you land before {at}", at=hhmm(late + 120)),
        text("晚上多了个班，刚说的时间得提前两小时|I've been given an evening shift, so make that two hours earlier"),
        noise=5,
    )
    s.free_days(*days)
    s.busy(*((day, start, start + 60) for day in taken for start in [rng.randrange(9 * 60, 18 * 60, 30)]))
    s.open(ctrip, *flights.open_flights((0, city, free[-1])))
    for day in free[-2::-1]:
        s.see(best.code)
        s.then(*pick(flight_pickers.day, DAY, day))
    s.see(*(own.code for own in sorted(timely, key=lambda own: own.leaves)))
    s.open(ctrip, *flights.book_flight(best, free[0], "standard", me))
    s.expect(flights.flight_booked(world, best, free[0], "standard", me))
    return s.task(
        "我要从{home}飞去看{who}，对方发短信约的。在携程订合适的航班里最便宜的一班。|"
        "I'm flying from {home} to visit {who}, who has texted about it. Book the cheapest flight that suits on "
        "Ctrip.",
        "{who}发短信叫我过去玩。照短信里说的，在携程找从{home}出发票价最低的日子和航班，订下来。|"
        "{who} has texted me an invitation. Keeping to what the texts say, find the day and flight from {home} with "
        "the lowest fare on Ctrip, and book it.",
        "看看{who}的短信，帮我在携程买从{home}过去的机票，哪天哪班最省钱就买哪个。|"
        "Read the texts from {who} and get me a Ctrip flight there from {home}, on whichever day and flight costs "
        "least.",
        rules="只能挑日历上完全没有日程的一天，起飞不早于{at}。给我本人（{me}）订{cabin}，不买保险，付好款。|"
        "It must be a day with nothing at all in my Calendar, taking off no earlier than {at}. Book {cabin} for "
        "me ({me}), without insurance, and pay.",
        home=CITIES[0],
        who=friend.name,
        at=hhmm(early),
        cabin=CABINS["standard"].name,
        me=world.owner.name,
    )


@hard(railway12306)
def drop_double_bookings(s: Story) -> Task:
    """For four trips booked by both rail and air, refund the tickets that a long chat's rule and exceptions say."""
    world, rng, me, (clerk,) = s.world, s.rng, myself(s.world), s.friends(1)
    s.clear(Ticket, Booking)
    # Whether the train is first, the flight's cabin, and whether the train is the one to keep.
    excepted = (False, "flex", True)
    cases = rng.sample([(True, "flex", True), (True, "standard", False), (False, "flex", False), excepted], 4)
    trips, cities = [], rng.sample(range(1, len(CITIES)), 4)
    for ahead, city, (train_first, cabin, by_train) in zip((3, 5, 7, 9), cities, cases, strict=True):
        both = [
            (a, b)
            for a in trains_between(world, 0, city)
            for b in flights_between(world, 0, city)
            if max(a.leaves + a.minutes, b.leaves + b.minutes) < 24 * 60
        ]
        gaps = {(a, b): (b.leaves + b.minutes - a.leaves - a.minutes) * (1 if train_first else -1) for a, b in both}
        train, flight = rng.choice(sorted((pair for pair in both if gaps[pair] > 0), key=gaps.__getitem__)[:4])
        day = s.today + ahead
        trips.append(
            (
                plant_ticket(world, train, day, me),
                plant_booking(world, flight, day, cabin, me),
                flight,
                by_train,
            )
        )
        if ahead == 5:
            other = companions(world, rng)[0]
            plant_ticket(world, train, day, other)
            plant_booking(world, flight, day, "flex", other)
    # The limit is under the one fee that a flight has, and over any train's.
    most = (max(row.refund_fee for _, row, _, _ in trips) - 100) // 1000 * 1000
    talk = Chatter(rng, TRAVEL_DESK_REMARKS)
    unread_chat(
        s,
        clerk,
        text("你接下来四趟出差，火车和飞机都订了|Your next four trips are booked by both train and plane"),
        text(
            "去{city}那趟要带样品，上不了飞机，不管怎样都得坐火车|"
            "You're taking samples to {city} that can't fly, so that one is by train whatever happens",
            city=CITIES[cities[cases.index(excepted)]],
        ),
        *talk(7),
        mine("重复的票留哪张？|Which of each pair do I keep?"),
        text("一般留先到的，另一张退掉|As a rule the one that arrives first. Refund the other"),
        text(
            "要退的那张手续费超过{n}的话，就留着它，改退另一张|"
            "If the fee for that refund is over {n}, keep that ticket and refund the other instead",
            n=money(most + 10_000),
        ),
        *talk(3),
        text("财务刚把手续费的上限降了100块|Finance has just cut the limit on fees by 100 yuan"),
        *talk(2),
    )
    s.open(railway12306, Tap(railway_tabs.open("tickets"), free=True))
    s.see(*(day_and_weekday(ticket.day) for ticket, *_ in trips))
    s.open(ctrip, Tap(ctrip_tabs.open("all_orders"), free=True))
    for _, row, flight, by_train in reversed(trips):
        s.then(Tap(Go(ctrip_orders.flight_order, row.id)))
        s.see(hhmm(flight.leaves + flight.minutes))
        if by_train:
            moves, check = undo(world, ctrip_orders.flight_refund, row)
            s.then(*moves)
            s.expect(check)
        elif row.refund_fee:
            s.inspect(Go(ctrip_orders.refund_flight, row.id), money(row.refund_fee))
        s.then(BACK)
    for ticket, *_, by_train in trips:
        if not by_train:
            moves, check = undo(world, train_orders.ticket_refund, ticket)
            s.open(railway12306, *trains.open_ticket(ticket), *moves)
            s.expect(check)
    return s.task(
        "接下来几趟出差我都同时订了火车（铁路12306）和飞机（携程）。照{who}微信里说的，把多余的票退掉。|"
        "For each of my coming trips I hold both a train ticket (Railway 12306) and a flight (Ctrip). Refund the "
        "spare ones, as {who} says on WeChat.",
        "我有几天的行程订重了，铁路12306和携程里各有一张票。该退哪张{who}在微信上交代过，帮我退了。|"
        "I'm double-booked on several days, with one ticket in Railway 12306 and one in Ctrip. {who} has told me on "
        "WeChat which to give up; refund those.",
        "帮我清理重复的票：几次出差在铁路12306和携程都买了，按我和{who}在微信上说好的，每趟只留一张。|"
        "Sort out my duplicate tickets. My trips are booked in both Railway 12306 and Ctrip; leave one ticket for "
        "each, as {who} and I agreed on WeChat.",
        rules="我是{me}。|I am {me}.",
        who=clerk.name,
        me=world.owner.name,
    )
