"""Bookings that cannot all be made, changed or cancelled as asked."""

from phoneworld.apps.calendar.events import event as event_page
from phoneworld.apps.ctrip import ctrip
from phoneworld.apps.ctrip.app import tabs as ctrip_tabs
from phoneworld.apps.ctrip.content import flights_between, hotels_in
from phoneworld.apps.ctrip.records import Booking, Stay
from phoneworld.apps.ctrip.screens import lodging
from phoneworld.apps.ctrip.screens import orders as ctrip_orders
from phoneworld.apps.ctrip.seeding import plant_booking, plant_stay
from phoneworld.apps.railway12306 import railway12306
from phoneworld.apps.railway12306.app import pickers as train_pickers
from phoneworld.apps.railway12306.content import CLASSES, trains_between
from phoneworld.apps.railway12306.records import PAYEE as RAILWAY
from phoneworld.apps.railway12306.records import Ticket, refund_fee, time_left
from phoneworld.apps.railway12306.screens import orders as train_orders
from phoneworld.apps.railway12306.screens import timetables
from phoneworld.apps.railway12306.seeding import plant_ticket
from phoneworld.features.journeys import day_name
from phoneworld.formats import clock as hhmm
from phoneworld.formats import money
from phoneworld.phone import Go, Handler
from phoneworld.tasks import Tap, Task, paid
from phoneworld.tasks.families.travel import companions, journey_words, myself, search_journeys
from phoneworld.tasks.hard.conversations import History, mine
from phoneworld.tasks.hard.filler.travel import TRAVEL_TALK
from phoneworld.tasks.hard.filler.work import WORK_TALK
from phoneworld.tasks.hard.props import routes_from_home, undo
from phoneworld.tasks.hard.script import BACK
from phoneworld.tasks.hard.story import Story, hard, text
from phoneworld.tasks.railway12306 import shared as trains
from phoneworld.verifiers import Money, Time, Updated
from phoneworld.world import CITIES, Contact


@hard(railway12306)
def first_train_that_works(s: Story) -> Task:
    """Go down a list of seats, past one sold out, and two that a chat's longer meeting and lower limit rule out."""
    world, rng, (friend, boss), me = s.world, s.rng, s.friends(2), [myself(s.world)]
    s.clear(Ticket)
    for journey in routes_from_home(world, rng):
        on_sale, gone = (
            [
                own
                for own in trains.seats_on(world, journey, ("second", "first"), left)
                if 10 * 60 <= own.train.leaves < 24 * 60 - own.train.minutes
            ]
            for left in (True, False)
        )
        if len(on_sale) < 4 or not gone:
            continue
        clash, dear, chosen, spare = rng.sample(on_sale, 4)
        cap = max(own.train.fare(own.seat_class) for own in (clash, chosen, spare)) // 1000 * 1000 + 1000
        in_time = all(own.train.leaves >= clash.train.leaves + 30 for own in (dear, chosen, spare))
        if in_time and dear.train.lowest_fare < cap < dear.train.fare(dear.seat_class):
            break
    ranked, day = [*rng.sample([clash, dear, rng.choice(gone)], 3), chosen, spare], journey[2]
    meeting, other = text("项目评审会|Project review"), text("项目启动会|Project kickoff")
    title = s.note(
        "备选车次|Trains to try",
        journey_words(journey),
        *(
            text("{n}. {code} {cls}|{n}. {code}, {cls}", n=n, code=own.train.code, cls=CLASSES[own.seat_class])
            for n, own in enumerate(ranked, 1)
        ),
        text("不候补|No waitlists"),
        text(
            "当天的“{it}”（见日历）散会后，至少留一小时再开车|"
            "Must leave an hour or more after that day's “{it}” (see Calendar) ends",
            it=meeting,
        ),
        text(
            "票价不能超标。标准和会议的变动，{who}都在微信上说|"
            "The fare must be within the limit. {who} sends limits, and changes to meetings, on WeChat",
            who=boss.name,
        ),
    )
    end, longer = (clash.train.leaves - 35) // 5 * 5, rng.choice((30, 45, 60))
    high = dear.train.fare(dear.seat_class) // 1000 * 1000 + 2000
    change = "{day}的{it}{how}|{it} on {day} {how}"
    early, late = rng.sample((5, 3), 2)
    History(s, WORK_TALK).chat(
        boss,
        {
            7: [text("火车票每张不超过{n}|Train tickets may cost up to {n} each", n=money(high))],
            early: [
                text(
                    "预算紧了，火车票上限比原来少{n}|Money is tight, so the limit for trains goes down by {n}",
                    n=money(high - cap),
                )
            ],
            late: [
                text(
                    change,
                    day=day_name(day),
                    it=meeting,
                    how=text("加了个议题，要多开{n}分钟|has an extra item, and will run {n} minutes longer", n=longer),
                )
            ],
            2: [
                text(
                    change, day=day_name(day - 1), it=other, how=text("会提前半小时结束|will finish half an hour early")
                )
            ],
            0: [text("机票的上限还是{n}|The limit for flights is still {n}", n=money(high + 60000))],
        },
    )
    s.free_days(day - 1, day)
    s.event(other, day - 1, 15 * 60, 18 * 60)
    s.event(meeting, day, end - longer - 60, end - longer)
    s.open_schedule()
    s.see(meeting)
    s.open(railway12306, *search_journeys(train_pickers, journey))
    for own in sorted(ranked[:4], key=lambda own: own.train.leaves):
        s.inspect(Handler(timetables.train, (own.train.id,)), CLASSES[own.seat_class])
    s.then(*trains.buy(chosen, me)[len(search_journeys(train_pickers, journey)) :])
    s.expect(trains.bought(world, chosen, me))
    s.tell_by_sms(friend, Time(chosen.train.leaves + chosen.train.minutes))
    return s.task(
        "便签“{title}”按优先顺序列了几趟车，在铁路12306给我买第一个可行的。|"
        "My note “{title}” lists trains in order of preference. Buy me the first that works, in Railway 12306.",
        "照便签“{title}”从上往下试，哪个能坐就在铁路12306订哪个。|"
        "Try the options in my note “{title}” from the top, and book the first possible one in Railway 12306.",
        "火车票还没买。我的志愿顺序在便签“{title}”里，去铁路12306买排得最靠前又行得通的。|"
        "I still need my train ticket. My ranking is in the note “{title}”; get the highest feasible choice in "
        "Railway 12306.",
        rules="乘客是我（{me}），付款后给{who}发短信，只写到站时间。|"
        "It is for me, {me}. Pay, then text {who} only the arrival time by SMS.",
        title=title,
        me=world.owner.name,
        who=friend.name,
    )


@hard(ctrip)
def call_off_trip(s: Story) -> Task:
    """Cancel a trip's bookings that are the owner's, cheap to cancel and not promised in a chat, and report the sum."""
    world, rng, me = s.world, s.rng, myself(s.world)
    s.clear(Ticket, Booking, Stay)
    other, (city, elsewhere), day = (
        companions(world, rng)[0],
        rng.sample(range(1, len(CITIES)), 2),
        s.today + rng.randint(3, 4),
    )
    friend, flight = s.state.all(Contact, name=other.name)[0], rng.choice(flights_between(world, 0, city))
    out = plant_booking(world, flight, day, rng.choice(("standard", "business")), me)
    most = out.refund_fee // 1000 * 1000 + rng.choice((-1000, 1000))
    plant_booking(world, flight, day, "flex", other)
    plant_booking(world, rng.choice(flights_between(world, 0, elsewhere)), day + 8, "flex", me)
    first, second, third = rng.sample(hotels_in(world, city), 3)
    free = {own.id: next(at for at, room in enumerate(own.rooms) if room.cancellable) for own in (first, third)}
    # The list shows each pair of rooms alike. Only a room's own page names its guest.
    rooms = {
        (own.id, name): s.state.update(plant_stay(world, own, free.get(own.id, 0), start, nights), guests=(name,))
        for own, start, nights in ((first, day, 2), (second, day + 2, 1), (third, day + 3, 1))
        for name in rng.sample([me.name, other.name], 2)
    }
    kept_at, hotel = rng.sample([first, third], 2)
    stay, locked = rooms[hotel.id, me.name], rooms[second.id, me.name]
    train = min(trains_between(world, city, 0), key=lambda own: own.lowest_fare)
    tickets = {person.id: plant_ticket(world, train, day + 4, person) for person in rng.sample([me, other], 2)}
    # The owner goes to the same city again, alone.
    plant_ticket(world, rng.choice(trains_between(world, 0, city)), day + 6, me)
    plant_stay(world, third, free[third.id], day + 6, 1)
    fee = refund_fee(tickets[me.id].price, time_left(world, tickets[me.id]))
    most, back = max(most, fee // 1000 * 1000 + 1000), stay.total + tickets[me.id].price - fee
    History(s, TRAVEL_TALK).chat(
        friend,
        {
            9: [
                mine(
                    "咱俩{city}这趟订好了，{a}去，{b}回|Our {city} trip is booked: out on {a}, back on {b}",
                    city=CITIES[city],
                    a=day_name(day),
                    b=day_name(day + 4),
                )
            ],
            5: [
                mine("我多半去不成了|It looks as if I can't come"),
                text(
                    "那你在{it}的房间别退，我表妹来住|Then don't cancel your room at {it}. My cousin will take it",
                    it=hotel.name,
                ),
                mine("好|OK"),
            ],
            4: [
                text(
                    "表妹换日子了，那间不要了，改留你在{it}的那间|"
                    "My cousin's dates have changed. Let that room go, and keep yours at {it} instead",
                    it=kept_at.name,
                ),
                mine("行，给她留着|Fine, I'll keep it for her"),
            ],
            2: [
                text("回程的火车票也能留给她吗|Could she have your train ticket home too?"),
                mine("实名的，她用不了|It's in my name, so she can't use it"),
            ],
            0: [text("退完告诉我退回来多少|Tell me what you get back once it's done")],
        },
    )
    s.open(ctrip, Tap(ctrip_tabs.open("all_orders"), free=True))
    s.inspect(Go(ctrip_orders.stay_order, locked.id), lodging.room_terms(second.rooms[0]))
    s.then(Tap(Go(ctrip_orders.flight_order, out.id)))
    if out.refund_fee <= most:
        moves, check = undo(world, ctrip_orders.flight_refund, out)
        s.then(*moves)
        s.expect(check)
        back += out.total - out.refund_fee
    else:
        s.inspect(Go(ctrip_orders.refund_flight, out.id), money(out.refund_fee))
    s.then(BACK)
    s.inspect(Go(ctrip_orders.stay_order, rooms[hotel.id, other.name].id), other.name)
    moves, check = undo(world, ctrip_orders.stay_refund, stay)
    s.then(Tap(Go(ctrip_orders.stay_order, stay.id)), *moves)
    s.expect(check)
    moves, check = undo(world, train_orders.ticket_refund, tickets[me.id])
    s.open(railway12306, *trains.open_ticket(tickets[me.id]), *moves)
    s.expect(check)
    s.tell(friend, Money(back))
    return s.task(
        "和{who}的{city}之行我去不成了，对方照常去。把携程和铁路12306里我这趟用不上的订单退掉。|"
        "I can't go to {city} with {who} after all, though they still are. Cancel my bookings for that trip that are "
        "no "
        "longer needed, in Ctrip and Railway 12306.",
        "帮我退出和{who}约好的{city}之行：去程、回程、酒店，携程和铁路12306里我名下没人用的都取消。|"
        "Pull me out of the {city} trip with {who}. In Ctrip and Railway 12306, cancel what is in my name and will go "
        "unused: the way out, the way home and the rooms.",
        "{who}去{city}我陪不了了。我名下这趟用不着的机票、火车票和房间，在携程和铁路12306里退一下。|"
        "{who} will have to do {city} without me. Refund the flights, trains and rooms in my name that the trip no "
        "longer needs, in Ctrip and Railway 12306.",
        rules="我是{me}，这事我俩在微信上商量过。不能退的、手续费超过{most}的就留着。最后微信告诉{who}一共退回多少，"
        "只写金额。|"
        "I am {me}, and we have talked it over on WeChat. Keep any that cannot be cancelled or whose fee is over "
        "{most}. "
        "Then send {who} only the total that I get back, on WeChat.",
        city=CITIES[city],
        who=friend.name,
        me=me.name,
        most=money(most),
    )


@hard(railway12306)
def rebook_after_meeting_moves(s: Story) -> Task:
    """Move two tickets to the first train after a meeting that texts put off, lengthen and move. One is stuck."""
    world, rng, me = s.world, s.rng, myself(s.world)
    s.clear(Ticket)
    other = companions(world, rng)[0]
    for journey in routes_from_home(world, rng, 3, 6):
        length, start, everything = (
            rng.choice((105, 120, 135)),
            rng.randrange(12 * 60, 16 * 60, 15),
            trains_between(world, *journey[:2]),
        )
        after = [own for own in everything if own.leaves >= start + length + 45]
        seats = [own for own in trains.seats_on(world, journey) if own.train in after]
        before = [own for own in everything if own.high_speed and 11 * 60 + 30 <= own.leaves < start + length]
        # Missing any one change would make this train look possible.
        tempting = [own for own in trains.seats_on(world, journey) if 20 <= own.train.leaves - start - length < 45]
        if seats and before and tempting and seats[0].train.lowest_fare != before[0].lowest_fare:
            break
    seat, day, title = seats[0], journey[2], text("合同谈判|Contract talks")
    stuck, movable = rng.sample([me, other], 2)
    tickets = {person: plant_ticket(world, before[0], day, person, changed=person == stuck) for person in (me, other)}
    longer, early, late = rng.choice((30, 45)), *rng.sample((5, 3), 2)
    History(s, WORK_TALK).sms(
        s.state.all(Contact, name=other.name)[0],
        {
            7: [
                text(
                    "{it}的安排还会变，有消息我就发你|Plans for {it} may still change. I'll text you each time",
                    it=title,
                )
            ],
            early: [
                text(
                    "{it}加了议程，要多谈{n}分钟|{it} has a longer agenda now, and needs {n} more minutes",
                    it=title,
                    n=longer,
                )
            ],
            late: [
                text(
                    "{it}改在对方公司，从那儿到上车得留45分钟|"
                    "{it} will be at their office. From there we need 45 minutes to board a train",
                    it=title,
                )
            ],
            2: [text("{it}推迟到{at}开始|{it} will now start at {at}", it=title, at=hhmm(start - 30))],
            1: [text("对方又说要再晚半小时开始|Now they want to start another half an hour later")],
            0: [text("下个月的合同评审改到{at}了|Next month's contract review has moved to {at}", at=hhmm(start - 60))],
        },
    )
    s.free_days(day)
    row = s.event(
        title,
        day,
        9 * 60,
        9 * 60 + length - longer,
        note=text("散会到上车留20分钟|Allow 20 minutes to board the train"),
    )
    s.open_schedule()
    s.inspect(Go(event_page, row.id), row.note)
    fare = seat.train.lowest_fare
    s.open(
        railway12306,
        *trains.open_ticket(tickets[movable]),
        Tap(timetables.change_trains),
        Tap(Handler(timetables.train, (seat.train.id,))),
    )
    s.then(
        Tap(Go(train_orders.confirm_change, tickets[movable].id, seat.train.id, day, "second")),
        Tap(train_orders.change_ticket),
    )
    s.expect(
        Updated(tickets[movable], train_id=seat.train.id, price=fare, changed=True),
        paid(world, RAILWAY, cents=fare - tickets[movable].price),
    )
    moves, check = undo(world, train_orders.ticket_refund, tickets[stuck])
    s.open(railway12306, *trains.open_ticket(tickets[stuck]), *moves)
    s.open(railway12306, *trains.buy(seat, [stuck]))
    s.expect(check, trains.bought(world, seat, [stuck]))
    return s.task(
        "{who}发短信说日历里的“{title}”推迟了，我俩赶不上原来的火车。在铁路12306把两张票都改签。|"
        "{who} texted that “{title}” in my Calendar is postponed, so we'll both miss our train. Change both tickets "
        "in Railway 12306.",
        "“{title}”改时间了（原定的见日历，变动见{who}的短信），铁路12306里我们两个人的票得往后改签。|"
        "“{title}” has moved (Calendar has the old plan, and the texts from {who} the changes), so our two tickets in "
        "Railway 12306 need changing to a later train.",
        "看{who}的短信和日历里的“{title}”，算算几点能结束，再去铁路12306给我俩改签。|"
        "From the texts of {who} and “{title}” in Calendar, see when we'll be done, then change our tickets in "
        "Railway 12306.",
        rules="要当天散会后赶得上的、二等座有票的最早一趟。哪张不能改签，就退掉再给同一个人买一张。日历不用改。|"
        "We want that day's first train with second-class seats that we can catch afterwards. If a ticket cannot be "
        "changed, refund it and buy that person a new one. Leave Calendar as it is.",
        who=other.name,
        title=title,
    )
