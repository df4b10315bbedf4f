"""What can be claimed from work."""

from datetime import timedelta

from phoneworld.apps.calendar import calendar
from phoneworld.apps.calendar.events import event as event_page
from phoneworld.apps.ctrip import ctrip
from phoneworld.apps.ctrip.content import hotels_in
from phoneworld.apps.ctrip.records import Booking, Stay
from phoneworld.apps.ctrip.seeding import plant_stay
from phoneworld.apps.didi import didi
from phoneworld.apps.didi.app import tabs as didi_tabs
from phoneworld.apps.didi.records import Ride, Usual, fare_of
from phoneworld.apps.didi.screens import riding
from phoneworld.apps.didi.seeding import plant_ride
from phoneworld.apps.railway12306 import railway12306
from phoneworld.apps.railway12306.app import tabs as railway_tabs
from phoneworld.apps.railway12306.content import trains_between
from phoneworld.apps.railway12306.records import Ticket
from phoneworld.apps.railway12306.seeding import plant_ticket
from phoneworld.features.journeys import day_and_weekday, day_name, moment
from phoneworld.formats import date_and_time, money
from phoneworld.phone import Go, Set
from phoneworld.tasks import Tap, Task
from phoneworld.tasks.calendar import shared as events
from phoneworld.tasks.ctrip import shared as flights
from phoneworld.tasks.didi import shared as rides
from phoneworld.tasks.families.travel import companions, myself
from phoneworld.tasks.hard.conversations import History
from phoneworld.tasks.hard.filler.work import WORK_TALK
from phoneworld.tasks.hard.props import yuan_between
from phoneworld.tasks.hard.story import Story, hard, text
from phoneworld.verifiers import Money
from phoneworld.world import CITIES, COMPANIES, places


@hard(didi)
def invoice_office_rides(s: Story) -> Task:
    """Invoice a period's office rides, less those for others and one paid back, to details that texts have changed."""
    world, rng, (clerk, other) = s.world, s.rng, s.friends(2)
    office, home = (places(world)[id] for id in (s.state.row(Usual).work, s.state.row(Usual).home))
    s.clear(Ride)
    inside = rng.sample(["mine"] * 5 + ["theirs"] * 2 + ["repaid", "private", "cancelled"], 10)
    trips = list(zip(range(16, 2, -1), ["early"] * 3 + inside + ["late"], rides.unvisited(world, rng), strict=False))
    # The invoice form lists rides as they were added, so this one comes last there, below the early ones.
    stray = rng.choice([trip for trip in trips if trip[1] == "mine"])
    planted = {}
    for ago, kind, place in sorted(trips, key=lambda trip: trip is not stray):
        start, end = rng.sample([home if kind == "private" else office, place], 2)
        fields = {"status": "cancelled" if kind == "cancelled" else "paid", "rider": other.phone * (kind == "theirs")}
        planted[ago] = kind, plant_ride(world, rng, end, rng.randint(-90, 90) - ago * 1440, start=start.id, **fields)
    repaid = next(ago for ago, kind, _ in trips if kind == "repaid")
    company, old_company = rng.sample(COMPANIES, 2)
    tax, old_tax = (f"9199{rng.randrange(10**8):08}" for _ in range(2))
    typo = tax[:-2] + str((int(tax[-2]) + rng.randint(1, 9)) % 10) + tax[-1]
    old, wrong, email = (f"claims{n}@example.com" for n in rng.sample(range(10, 99), 3))
    facts = "抬头：{a}\n税号：{b}\n邮箱：{c}|Title: {a}\nTax number: {b}\nEmail: {c}"
    title = s.note(
        "开票信息|Invoice details",
        text(facts, a=company, b=typo, c=old),
        text("只要电子发票，不用打印|Electronic invoices only, no need to print"),
        text("只报本人坐的车，行程里另有乘车人的不报|Only rides I took myself, none whose details name another rider"),
        text(
            "以上是{day}抄的，之后财务{who}短信里说的都还没改进来|"
            "Copied on {day}. Nothing that {who} in Finance has texted since is in here yet",
            day=day_name(s.today - 20),
            who=clerk.name,
        ),
        stale=[text(facts, a=old_company, b=old_tax, c=old)],
    )
    History(s, WORK_TALK).sms(
        clerk,
        {
            18: [
                text(
                    "之前给你的税号错了一位，应该是 {it}|The tax number I gave you had a digit wrong. It is {it}",
                    it=tax,
                )
            ],
            15: [],
            repaid - 1: [
                text(
                    "你{day}那趟车费已经用备用金给你了，别再开票|"
                    "Your ride on {day} was paid back from petty cash, so don't invoice it",
                    day=day_name(s.today - repaid),
                )
            ],
            2: [text("发票以后改发到 {it}|From now on, send invoices to {it}", it=email)],
            1: [text("合同扫描件请发 {it}|Scans of contracts go to {it}", it=wrong)],
        },
    )
    s.open(didi, Tap(didi_tabs.open("trips"), free=True))
    for kind, ride in map(planted.__getitem__, sorted(planted)):
        if kind in ("mine", "theirs"):
            s.inspect(Go(riding.trip, ride.id), ride.rider or money(fare_of(world, ride).total))
    claimed = [ride for kind, ride in reversed(planted.values()) if kind == "mine"]
    s.then(*rides.get_invoice(claimed, company, email, tax))
    s.expect(rides.invoiced(claimed, company, email, tax))
    return s.task(
        "把{a}到{b}（含）往返{office}、能报销的滴滴行程合开一张发票。|"
        "Get one Didi invoice for the rides that I can claim to or from {office}, {a} to {b} inclusive.",
        "要报销了：{a}至{b}（含）起点或终点是{office}的滴滴，该报的开在同一张发票上。|"
        "Expenses are due. Put the claimable Didi rides that started or ended at {office} from {a} through {b} on a "
        "single invoice.",
        "财务催我交打车发票，只要一张，包含{a}到{b}（含）进出{office}的可报销滴滴行程。|"
        "Finance wants a single invoice covering my claimable Didi trips in and out of {office} between {a} and {b}, "
        "both days included.",
        rules="怎么开见便签“{title}”。|My note “{title}” says how.",
        a=day_name(s.today - 13),
        b=day_name(s.today - 4),
        office=office.name,
        title=title,
    )


@hard(railway12306)
def claim_trip_expenses(s: Story) -> Task:
    """Total what a policy, as a chat amends it, allows of a past trip's tickets, hotel, taxis and days."""
    world, rng, (clerk,) = s.world, s.rng, s.friends(1)
    s.clear(Ticket, Stay, Booking, Ride)
    city, first, nights = rng.randrange(1, len(CITIES)), s.today - rng.randint(9, 14), rng.randint(2, 3)
    hotel, dropped = rng.sample(hotels_in(world, city), 2)
    cap, daily = hotel.rooms[1].price // 1000 * 1000 - 2000, yuan_between(rng, 60, 120, 10)
    title = s.note(
        "差旅标准|Travel policy",
        text("火车：本人实际乘坐的车票全额报销|Trains: the full fare of tickets that I travelled on myself"),
        text("住宿：实报，每晚最多{n}|Hotel: as paid, up to {n} a night", n=money(cap - yuan_between(rng, 30, 60, 10))),
        text(
            "打车：只报出发日和返回日往返火车站的，替别人叫的车不报|"
            "Taxis: only to or from a railway station on the days of leaving and returning, and none called for others"
        ),
        text(
            "补贴：每天{n}，出发日和返回日都算|Allowance: {n} a day, counting the days of leaving and returning",
            n=money(daily),
        ),
        text(
            "对方管饭的日子没有补贴（我记在日历当天的日程里）|"
            "No allowance for a day when the hosts provide meals (I note it in that day's Calendar event)"
        ),
        text(
            "以上是入职时的标准，后来的调整见{who}的微信|"
            "This is the policy from when I joined. {who} sends later changes on WeChat",
            who=clerk.name,
        ),
        stale=[text("住宿全额报销，补贴每天¥50|Hotels in full, and ¥50 a day")],
    )
    ago = s.today - first
    History(s, WORK_TALK).chat(
        clerk,
        {
            ago + 9: [
                text(
                    "{day}及以后出发的，住宿上限调到每晚{n}|"
                    "For trips that start on or after {day}, the hotel limit is {n} a night",
                    day=day_name(first - rng.randint(1, 4)),
                    n=money(cap),
                )
            ],
            ago + 4: [],
            ago - 1: [
                text(
                    "{day}及以后出发的，补贴涨到每天{n}|"
                    "For trips that start on or after {day}, the allowance is {n} a day",
                    day=day_name(first + 1),
                    n=money(daily + 2000),
                )
            ],
            3: [text("出国的住宿上限改成每晚{n}了|The hotel limit abroad is now {n} a night", n=money(cap + 30000))],
            0: [text("报销总额算好发我|Send me your total when you have it")],
        },
    )
    s.free_days(*range(first, first + nights + 1))
    hosted, visit = (
        rng.sample(range(nights), rng.randint(1, 2)),
        text("{it}出差|Work trip to {it}", it=CITIES[city]),
    )
    s.open(calendar)
    s.work_out(*events.find_event(visit))
    for day in range(nights + 1):
        meals_were = text("对方管饭|The hosts provided meals" if day in hosted else "吃饭自理|Bought my own meals")
        row = s.event(visit, first + day, 8 * 60, 21 * 60, note=meals_were)
        s.inspect(Go(event_page, row.id), meals_were)
    out, missed = rng.sample([own for own in trains_between(world, 0, city) if 9 * 60 < own.leaves < 20 * 60], 2)
    home = min(trains_between(world, city, 0), key=lambda own: own.leaves + own.minutes)
    used = [plant_ticket(world, home, first + nights, myself(world)), plant_ticket(world, out, first, myself(world))]
    plant_ticket(world, out, first, companions(world, rng)[0])
    plant_ticket(world, missed, first, myself(world), refunded=True)
    plant_ticket(world, rng.choice(trains_between(world, 0, city % (len(CITIES) - 1) + 1)), first - 9, myself(world))
    s.open(railway12306, Tap(railway_tabs.open("tickets"), free=True), Tap(Set("tab", "past"), free=True))
    s.see(
        home.code, *(own.code for own in sorted((out, missed), key=lambda own: -own.leaves)), day_and_weekday(first - 9)
    )
    s.state.update(plant_stay(world, dropped, 2, first, nights), cancelled=True)
    stay = plant_stay(world, hotel, 1, first, nights)
    s.open(ctrip, *flights.open_order(stay))
    s.see(money(stay.total))
    station, elsewhere = next(own for own in places(world) if own.category == "station"), rides.unvisited(world, rng)
    park, mall = [own for own in elsewhere if own.category != "station"][:2]
    back_at, house = min(home.leaves + home.minutes + 15, 23 * 60), places(world)[s.state.row(Usual).home]
    trips = [
        (house, park, first + nights + 1, 600),
        (station, house, first + nights, back_at),
        (house, station, first, out.leaves - 60),
        (house, mall, first, 7 * 60),
        (house, station, first - 9, 6 * 60),
    ]
    taken = [
        plant_ride(
            world, rng, end, (moment(day, at) - world.now) // timedelta(minutes=1), start=start.id, status="paid"
        )
        for start, end, day, at in trips
    ]
    for_clerk = (moment(first, out.leaves - 60 + rng.choice((-20, 20))) - world.now) // timedelta(minutes=1)
    gift = plant_ride(world, rng, station, for_clerk, start=house.id, status="paid", rider=clerk.phone)
    s.open(didi, Tap(didi_tabs.open("trips"), free=True))
    for ride in sorted((*taken[1:3], gift), key=lambda ride: ride.pickup_at, reverse=True):
        s.inspect(Go(riding.trip, ride.id), ride.rider or date_and_time(ride.pickup_at))
    taxis = sum(fare_of(world, ride).total for ride in taken[1:3])
    s.tell(clerk, Money(sum(row.price for row in used) + cap * nights + taxis + daily * (nights + 1 - len(hosted))))
    return s.task(
        "算一下我上次去{city}出差一共能报多少，微信发给{who}。|"
        "Work out how much I can claim in all for my last work trip to {city}, and send it to {who} on WeChat.",
        "{who}要我在微信上报{city}那趟差的报销总额，帮我算好发过去。|"
        "{who} wants the total claim for my {city} trip on WeChat. Add it up and send it.",
        "去{city}的差旅费还没报，把可报销的合计用微信告诉{who}。|"
        "I still haven't claimed for my trip to {city}. Tell {who} on WeChat what the claim comes to.",
        rules="标准在便签“{title}”里，订单在铁路12306、携程和滴滴里，我叫{me}。消息里只写金额。|"
        "The rules are in my note “{title}”, and the orders in Railway 12306, Ctrip and Didi. I am {me}. Send only "
        "the amount.",
        city=CITIES[city],
        who=clerk.name,
        title=title,
        me=world.owner.name,
    )
