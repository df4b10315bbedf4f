"""Choosing the best of several offers, where the one that a list puts first is not it."""

from dataclasses import replace
from itertools import permutations, product
from random import Random

from phoneworld.apps.calendar.events import event as event_page
from phoneworld.apps.clinic import booking, clinic
from phoneworld.apps.clinic.content import DEPARTMENTS, REASONS
from phoneworld.apps.clinic.records import Appointment as Visit
from phoneworld.apps.clinic.records import Patient
from phoneworld.apps.clinic.visits import appointment, appointments, cancelling
from phoneworld.apps.ctrip import ctrip
from phoneworld.apps.ctrip.app import pickers as flight_pickers
from phoneworld.apps.ctrip.app import tabs as ctrip_tabs
from phoneworld.apps.ctrip.content import AIRLINES, AMENITIES, CABINS, Flight, Hotel, flights_between, hotels_in
from phoneworld.apps.ctrip.records import Booking, Stay
from phoneworld.apps.ctrip.screens import lodging
from phoneworld.apps.ctrip.screens import orders as ctrip_orders
from phoneworld.apps.ctrip.seeding import plant_booking
from phoneworld.apps.railway12306 import railway12306
from phoneworld.apps.railway12306.app import pickers as train_pickers
from phoneworld.apps.railway12306.app import tabs as railway_tabs
from phoneworld.apps.railway12306.content import trains_between
from phoneworld.apps.railway12306.records import Ticket
from phoneworld.apps.railway12306.screens import orders as train_orders
from phoneworld.apps.railway12306.seeding import plant_ticket
from phoneworld.apps.taobao import orders as taobao_orders
from phoneworld.apps.taobao import products, taobao
from phoneworld.apps.taobao.app import inventory
from phoneworld.apps.taobao.content import CANCEL_REASONS, SHOPS_EACH, Product, Variant
from phoneworld.apps.taobao.parts import coupon_name
from phoneworld.apps.taobao.records import Order, bill_for, bills_for, recipient_of, shop_coupons
from phoneworld.features.journeys import DAY, day_and_weekday, day_name
from phoneworld.formats import clock as hhmm
from phoneworld.formats import date_and_time, money, tenths
from phoneworld.kit.addresses import Address, default_address
from phoneworld.phone import Do, Go, Payment, Set, World
from phoneworld.tasks import Tap, Task
from phoneworld.tasks.clinic import shared as visits
from phoneworld.tasks.ctrip import shared as flights
from phoneworld.tasks.families.travel import companions, journey_words, myself, pick, search_journeys
from phoneworld.tasks.hard.conversations import Chatter, mine, unread_chat, unread_sms
from phoneworld.tasks.hard.filler.family import CHECK_UP_REMARKS
from phoneworld.tasks.hard.filler.shopping import SHOPPING_REMARKS
from phoneworld.tasks.hard.filler.travel import HOLIDAY_REMARKS, VISITING_REMARKS
from phoneworld.tasks.hard.filler.work import TRAVEL_DESK_REMARKS
from phoneworld.tasks.hard.props import drop_bills, order_of, routes_from_home, undo
from phoneworld.tasks.hard.script import BACK
from phoneworld.tasks.hard.story import Story, hard, text
from phoneworld.tasks.railway12306 import shared as trains
from phoneworld.tasks.taobao import shared as goods
from phoneworld.tasks.wechat import shared as chats
from phoneworld.world import CITIES


def _delivered(item: Product, variant: Variant, count: int) -> int:
    return bill_for(item.shop, (), item.price_of(variant) * count, True).total


def _close_offers(world: World, rng: Random) -> tuple[list[Product], Variant, int]:
    """Five shops' offers, the lowest final price first. Of the last four, the lowest list price is not the best."""
    while True:
        first = goods.new_product(world, rng).id // SHOPS_EACH * SHOPS_EACH
        ranked = sorted(map(inventory(world).product, range(first, first + SHOPS_EACH)), key=lambda item: item.price)
        variant, count, at = rng.choice(ranked[0].in_stock), rng.randint(2, 3), rng.randrange(SHOPS_EACH - 4)
        offers = sorted(ranked[at : at + 5], key=lambda item: _delivered(item, variant, count))
        best, second = (_delivered(item, variant, count) for item in offers[1:3])
        if (
            best < second
            and offers[1].price > min(item.price for item in offers[2:])
            and all(variant in item.in_stock for item in offers)
        ):
            return offers, variant, count


@hard(taobao)
def buy_at_lowest_final_price(s: Story) -> Task:
    """Buy as many as a long chat settles on, from the recommended shop that is cheapest after coupon and postage."""
    world, rng, (friend,) = s.world, s.rng, s.friends(1)
    (withdrawn, best, *others), variant, count = _close_offers(world, rng)
    names = [item.shop.name for item in rng.sample([withdrawn, *others], 4)]
    names.insert(rng.randrange(3), best.shop.name)
    talk = Chatter(rng, SHOPPING_REMARKS)
    unread_chat(
        s,
        friend,
        mine("我想买一件{it}，哪家店好？|I'm after one {it}. Which shops are good?", it=best.kind.name),
        text("{a}和{b}我都买过，不错|I've had good ones from {a} and {b}", a=names[0], b=names[1]),
        text("顺便帮我带{n}件一样的|Add {n} of the same for me while you're at it", n=4 - count),
        text("{a}也可以|{a} is fine too", a=names[2]),
        *talk(6),
        text("还有{a}、{b}也不错|{a} and {b} are good as well", a=names[3], b=names[4]),
        *talk(2),
        text("我那份改成{n}件吧|Make my share {n}, actually", n=count - 1),
        text("等等，{a}别买了，最近质量不行|Wait, not {a}. They've gone downhill", a=withdrawn.shop.name),
        *talk(2),
    )
    for item in others:
        s.open(taobao, *goods.open_product(item))
        s.see(coupon_name(item.shop))
        s.then(Tap(Go(products.variants, item.id, "buy"), free=True), Tap(Set(products.AXES[1], variant[1]), free=True))
    total = _delivered(best, variant, count)
    claim = [Tap(Do(shop_coupons.claim, best.shop.id))] * (best.price_of(variant) * count >= best.shop.coupon[0])
    s.open(taobao, *goods.open_product(best))
    s.see(coupon_name(best.shop))
    s.then(*claim, *goods.choose(best, variant, count), *goods.PLACE_AND_PAY)
    s.expect(goods.ordered(world, [(best.id, variant, count)], total=total), allow=[goods.via_cart(best)])
    return s.task(
        "在淘宝把我和{who}要的{it}（{which}）一起买了，从对方在微信里推荐的店里挑到手价最低的一家。|"
        "Buy the {it} ({which}) on Taobao for {who} and me, from whichever shop that {who} recommends on WeChat comes "
        "out cheapest.",
        "我和{who}要合买{it}，{which}。对方微信上推荐了几家淘宝店，哪家最后花钱最少就在哪家下单。|"
        "{who} and I are ordering the {it} together, in {which}. {who} suggested some Taobao shops on WeChat; order "
        "from the one where I end up paying least.",
        "比一比{who}在微信里推荐的淘宝店，我俩要的{it}（{which}）哪家总价最低，就买那家的。|"
        "Compare the Taobao shops that {who} vouches for on WeChat, and get what the two of us want of the {it} in "
        "{which} where the total is lowest.",
        rules="有券就用。一单买齐，寄默认地址并付款。|"
        "Use any coupon. Make it one order, to my default address, and pay.",
        it=best.kind.name,
        which=best.variant_name(variant),
        who=friend.name,
    )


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


def _flexible_room(hotel: Hotel) -> int:
    return next(at for at, room in enumerate(hotel.rooms) if room.breakfast and room.cancellable)


def _room_price(hotel: Hotel) -> int:
    return hotel.rooms[_flexible_room(hotel)].price


def _tempting_hotels(world: World, rng: Random) -> tuple[int, str, str, int, list[Hotel]]:
    """A city, a needed amenity, a needless one, a rating, and the hotels that fit, the cheapest suitable room first.

    The first is to be ruled out. Of all draws, this one has the most ways in which a missed wish misses the second.
    """
    draws = []
    for city in range(1, len(CITIES)):
        ranked = sorted(hotels_in(world, city), key=_room_price)
        for (kept, dropped), rating in product(permutations(AMENITIES, 2), range(39, 46)):
            fitting = [own for own in ranked if kept in own.amenities and own.rating >= rating]
            if not 4 <= len(fitting) <= 6 or len(set(map(_room_price, fitting[:3]))) < 3:
                continue
            best = fitting[1]
            cheaper = [own for own in ranked if _room_price(own) < _room_price(best)]
            traps = (
                any(kept in own.amenities and own.rating < rating for own in cheaper),
                any(kept not in own.amenities and own.rating >= rating for own in cheaper),
                dropped not in best.amenities,
                best != min(fitting[1:], key=lambda own: own.rooms[0].price),
            )
            draws.append((sum(traps), (city, kept, dropped, rating, fitting)))
    most = max(count for count, _ in draws)
    return rng.choice([draw for count, draw in draws if count == most])


@hard(ctrip)
def cheapest_room_that_suits(s: Story) -> Task:
    """Book the cheapest room that meets a companion's wishes, which change over a long chat and a text."""
    world, rng, (friend,), me = s.world, s.rng, s.friends(1), [myself(s.world)]
    s.clear(Stay)
    city, kept, dropped, rating, (shunned, best, *others) = _tempting_hotels(world, rng)
    day, nights, talk = s.today + rng.randint(3, 7), rng.randint(2, 3), Chatter(rng, HOLIDAY_REMARKS)
    fitting = [own for own in hotels_in(world, city) if own in (best, *others)]
    unread_chat(
        s,
        friend,
        text("这回的酒店，评分至少得{n}|This time the hotel has to be rated {n} or better", n=tenths(rating)),
        *talk(6),
        text(
            "去{city}就{a}入住、{b}退房吧|For {city}, let's check in on {a} and out on {b}",
            city=CITIES[city],
            a=day_name(day - 1),
            b=day_name(day + nights),
        ),
        text("酒店必须有：{a}、{b}|The hotel must have: {a}, {b}", a=AMENITIES[dropped], b=AMENITIES[kept]),
        *talk(3),
        text("早饭得含在房费里，我可不想一早出去找吃的|Breakfast has to come with the room. I'm not hunting for it"),
        text(
            "我同事住过一家特别差的，名字我短信发你，别订到了|"
            "A colleague stayed somewhere awful. I'll text you which to avoid"
        ),
        *talk(3),
        text("对了，“{a}”不用了|Come to think of it, forget “{a}”", a=AMENITIES[dropped]),
        text("我得晚一天到，退房日不变|I have to arrive a day later. Same check-out day"),
        *talk(2),
        text("保险起见，订能免费取消的|To be safe, get one with free cancellation"),
        *talk(1),
    )
    unread_sms(
        s,
        friend,
        text("别订的那家是{it}|The one to avoid is {it}", it=best.name),
        text("记混了，那家没问题。差的是{it}|I mixed them up, that one is fine. The bad one is {it}", it=shunned.name),
    )
    s.open(ctrip, *flights.open_hotels(city, day, nights))
    for hotel in fitting:
        s.inspect(Go(lodging.hotel, hotel.id), hotel.rooms[_flexible_room(hotel)].name)
    s.see(hotels_in(world, city)[-1].name)
    stay = (best, day, nights, _flexible_room(best), me)
    s.then(*flights.book_room(*stay))
    s.expect(flights.room_booked(world, *stay))
    return s.task(
        "按{who}在微信里提的要求，在携程订符合条件的最便宜的房间。|"
        "On Ctrip, book the cheapest room that meets everything {who} asks for on WeChat.",
        "我和{who}要出去玩，日期和对酒店的要求都在微信聊天里。去携程找满足要求、房价最低的那间订下来。|"
        "{who} and I are going away; the dates and wishes for the hotel are in our WeChat chat. Find the "
        "lowest-priced room on Ctrip that fits, and book it.",
        "酒店还没订。看看{who}微信上是怎么说的，在携程挑合要求的房间里最省钱的。|"
        "We still have no hotel. See what {who} wants on WeChat, and take the least expensive room on Ctrip that "
        "qualifies.",
        rules="订一间，入住人写我（{me}），付好款。|One room, with me ({me}) as the guest, and pay.",
        who=friend.name,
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


@hard(clinic)
def earliest_doctor_when_free(s: Story) -> Task:
    """Move a parent's visit to the earliest slot that the owner is free for, but not to the doctor they saw last."""
    world, rng, (sibling,) = s.world, s.rng, s.friends(1)
    s.clear(Visit)
    while True:
        department, day = rng.choice(DEPARTMENTS), rng.choice(booking.open_days(world)[1:])
        ranked = sorted(
            (own for own in clinic.content(world) if own.department == department.id), key=lambda own: -own.rating
        )
        unwanted, *wanted = rng.sample(ranked[:4], 4)
        # Events end and start at minutes at which no visit does, so that no slot only just fits.
        spans = [
            (day, 7 * 60 + 45, rng.randrange(8 * 60 + 35, 10 * 60, 30)),
            (day, rng.randrange(10 * 60 + 15, 11 * 60 + 30, 30), rng.randrange(14 * 60 + 5, 15 * 60 + 30, 30)),
        ]
        slots = sorted((at, own.id) for own in wanted for at in booking.free_times(world, own.id, day))
        fitting = [slot for slot in slots if all(slot[0] + 60 <= start or slot[0] >= end for _, start, end in spans)]
        too_short = [at for at, _ in slots if spans[0][2] <= at < spans[1][1] < at + 60]
        if not (len(fitting) > 1 and fitting[0][0] < fitting[1][0] and too_short and too_short[0] < fitting[0][0]):
            continue
        sooner = [at for at in booking.free_times(world, unwanted.id, day) if at < fitting[0][0]]
        if any(all(at + 60 <= start or at >= end for _, start, end in spans) for at in sooner):
            break
    (minute, id), patient, talk = fitting[0], s.state.row(Patient, 1), Chatter(rng, CHECK_UP_REMARKS)
    # The right doctor has the newest rows, but one is the owner's own visit and the other was cancelled.
    past = [(id, 0, ""), (id, patient.id, "busy"), (unwanted.id, patient.id, ""), (id, patient.id, "")]
    for (who, whose, cancelled), ago in zip(past, sorted(rng.sample(range(10, 120), 4)), strict=True):
        s.state.add(Visit(doctor=who, patient=whose, day=s.today - ago, minute=9 * 60 + 10, cancelled=cancelled))
    other = rng.choice([own for own in wanted if own.id != id])
    old, _ = (
        s.state.add(Visit(doctor=other.id, patient=whose, day=day - 1, minute=at, cancelled=""))
        for whose, at in zip((patient.id, 0), rng.sample((14 * 60 + 10, 15 * 60 + 30), 2), strict=True)
    )
    unread_sms(
        s,
        sibling,
        text(
            "{who}在{it}的复查，你挂的是{day}吧？恐怕得另挂一个|"
            "You booked the check-up in {it} for {who} on {day}, didn't you? I'm afraid we need another",
            who=patient.name,
            it=department.name,
            day=day_name(day - 1),
        ),
        *talk(2),
        text("医生评分要{n}及以上|The doctor should be rated {n} or higher", n=tenths(ranked[3].rating)),
        *talk(2),
        text(
            "现在的号很紧张，原来那个记得退掉，原因选“{why}”|"
            "Slots are scarce, so do cancel the old one, with the reason “{why}”",
            why=REASONS["busy"],
        ),
        *talk(3),
        text(
            "上回给老人看的那位医生别再挂了，不太愉快。名字我忘了，小程序里有记录|"
            "Not the doctor from our parent's last visit, which went badly. I forget the name, but it's in the mini "
            "program"
        ),
        *talk(3),
        text("新的号就挂在原来那天的后一天|Make the new one the day after the old"),
        *talk(2),
    )
    s.busy(*spans, (day - 1, 9 * 60, 11 * 60))
    doctor = clinic.content(world)[id]
    s.open(clinic, *chats.open_mini(clinic))
    s.then(Tap(Go(appointments)))
    s.see(unwanted.name)
    moves, check = undo(world, cancelling, old, "busy")
    s.then(Tap(Go(appointment, old.id)), *moves, BACK, BACK)
    s.expect(check)
    s.then(*visits.find_doctor(world, doctor, day)[:-1])
    for own in sorted(wanted):
        if times := booking.free_times(world, own.id, day):
            s.inspect(Go(booking.doctor, own.id), hhmm(times[0]))
    s.then(*visits.book(world, doctor, day, minute, patient.id)[len(visits.find_doctor(world, doctor, day)) - 1 :])
    s.expect(visits.booked(world, doctor, day, minute, patient.id))
    return s.task(
        "老人的复查要改期，照{who}短信里说的在微信小程序“{app}”里办好。挂最早的号并付款。|"
        "Our parent's check-up has to move. See to it as {who} has texted, in the WeChat mini program {app}. Take the "
        "earliest slot, and pay.",
        "{who}发短信让我给老人的复查换个号。到微信小程序“{app}”里照办，在符合要求的医生中约时间最早的，付好挂号费。|"
        "{who} texted me to rebook our parent's check-up. Do so in the WeChat mini program {app}, at the earliest "
        "time with any doctor who qualifies, and pay the fee.",
        "复查的号得改，{who}的短信里都交代了。用微信小程序“{app}”办，时间越早越好，把钱付了。|"
        "The check-up needs rearranging, as the texts from {who} explain. Use the WeChat mini program {app}, go for "
        "as early in the day as possible, and pay.",
        rules="我要陪诊，所以从就诊时间起的一整个小时不能和我日历里的日程冲突。|"
        "I'm going along, so the whole hour from the start of the visit must be clear in my Calendar.",
        who=sibling.name,
        app=clinic.name,
    )


@hard(taobao)
def reorder_where_cheaper(s: Story) -> Task:
    """Compare each unshipped order with the brand's other shop, and remake the one that saves enough as it was."""
    world, rng, least = s.world, s.rng, s.rng.choice((1500, 2000, 2500))
    s.clear(Order)
    planted = []
    cases = [
        ("paid", least + 100, least + 1500),
        ("paid", least - 900, least - 100),
        ("paid", -9000, -100),
        ("shipped", least + 100, 10**6),
    ]
    for status, low, high in cases:
        while True:
            item = goods.new_product(world, rng)
            other, variant = goods.look_alike(world, item), rng.choice(item.in_stock)
            if variant in other.in_stock and low <= item.price_of(variant) - other.price_of(variant) <= high:
                break
        planted.append((order_of(world, rng, item, variant, status), other, variant))
    order, cheaper, wanted = planted[0]
    # A new order starts as one piece to the default address, and this one is neither.
    count, usual = rng.randint(2, 3), default_address(world)
    where = rng.choice([own for own in s.state.all(Address, name=world.tr(world.owner.name)) if own != usual])
    (bill,) = bills_for(world, [(order.items[0][0], wanted, count)])
    payment = s.state.all(Payment, app=taobao.id, at=order.placed_at, cents=order.total)[-1]
    drop_bills(world, lambda row: row is payment)
    s.state.add(replace(payment, cents=bill.total))
    order = s.state.update(order, items=bill.items, total=bill.total, address=where.line, recipient=recipient_of(where))
    s.open(taobao, *goods.list_orders(order))
    s.see(*map(date_and_time, sorted((own.placed_at for own, _, _ in planted[:3]), reverse=True)))
    s.inspect(Go(taobao_orders.order, order.id), order.address)
    for _, other, variant in planted[1:3]:
        s.open(taobao)
        s.work_out(*goods.open_product(other))
        s.then(
            Tap(Go(products.variants, other.id, "buy"), free=True), Tap(Set(products.AXES[1], variant[1]), free=True)
        )
    s.open(taobao)
    s.work_out(*goods.buy(cheaper, wanted, count, where))
    moves, check = undo(world, taobao_orders.cancelling, order, "dear")
    s.then(*moves)
    s.expect(check, goods.ordered(world, [(cheaper.id, wanted, count)], where), allow=[goods.via_cart(cheaper)])
    return s.task(
        "我淘宝上还没发货的订单，每样东西同品牌的另一家店也在卖。同款同规格便宜{n}以上的，就取消原单去那家重买。|"
        "Each thing in my unshipped Taobao orders is also sold by the brand's other shop. Where the same version is "
        "over {n} cheaper there, cancel my order and buy it there.",
        "怕买贵了：把淘宝待发货的每一单和同品牌另一家店的同款同规格比一比，能省{n}以上的就退掉换那家买。|"
        "I may have overpaid. Check every Taobao order that is yet to ship against the same item and options at the "
        "brand's other shop, and switch any that would save more than {n}.",
        "趁淘宝还没发货帮我比个价：同一品牌的另一家店里，同样的款式规格要是便宜超过{n}，就取消后在那边重新下单。|"
        "Before my Taobao orders ship, do a price check. If the brand's other shop has the very same thing for more "
        "than {n} less, cancel and reorder from that shop.",
        rules="只比单件的价格，不算运费和券。取消原因选“{why}”。新订单除了换店，别的都跟原单一样，付好款。|"
        "Compare the price of one piece, without postage or coupons. Cancel with the reason “{why}”. The new order "
        "should be just like the old but for the shop; pay for it.",
        n=money(least),
        why=CANCEL_REASONS["dear"],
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
