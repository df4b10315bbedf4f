"""Choosing the best of several offers, where the one that a list puts first is not it."""

from random import Random

from phoneworld.apps.clinic import booking, clinic
from phoneworld.apps.clinic.content import DEPARTMENTS
from phoneworld.apps.clinic.records import Appointment as Visit
from phoneworld.apps.clinic.records import Patient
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
from phoneworld.apps.taobao import products, searching, taobao
from phoneworld.apps.taobao.app import inventory
from phoneworld.apps.taobao.content import CANCEL_REASONS, SHOPS_EACH, Product, Variant
from phoneworld.apps.taobao.parts import coupon_name
from phoneworld.apps.taobao.records import Order, bill_for, shop_coupons
from phoneworld.features.journeys import DAY, day_and_weekday, day_name
from phoneworld.formats import clock as hhmm
from phoneworld.formats import date_and_time, money, tenths
from phoneworld.phone import Do, Go, Set, World
from phoneworld.tasks import Tap, Task
from phoneworld.tasks import families as do
from phoneworld.tasks.clinic import shared as visits
from phoneworld.tasks.ctrip import shared as flights
from phoneworld.tasks.families.travel import companions, journey_words, myself, pick, search_journeys
from phoneworld.tasks.hard.props import order_of, routes_from_home, undo
from phoneworld.tasks.hard.story import BACK, Line, Story, hard, text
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
    """Buy from the recommended shop that is cheapest after its coupon and postage."""
    world, rng, (friend,) = s.world, s.rng, s.friends(1)
    (withdrawn, best, *others), variant, count = _close_offers(world, rng)
    names = [item.shop.name for item in rng.sample([withdrawn, best, *others], 5)]
    s.chat(
        friend,
        text(
            "{it}的话，{a}和{b}我都买过，不错|For the {it}, I've had good ones from {a} and {b}",
            it=best.kind.name,
            a=names[0],
            b=names[1],
        ),
        text("{a}也可以|{a} is fine too", a=names[2]),
        text("还有{a}、{b}|So are {a} and {b}", a=names[3], b=names[4]),
        text("等等，{a}别买了，最近质量不行|Wait, not {a}. They've gone downhill", a=withdrawn.shop.name),
    )
    s.open(taobao)
    s.work_out(*do.search_for(searching.search, best.kind.name))
    for item in sorted([best, *others], key=lambda item: inventory(world).feed.index(item.id)):
        s.then(Tap(Go(products.product, item.id), free=True))
        s.see(coupon_name(item.shop))
        s.then(
            Tap(Go(products.variants, item.id, "buy"), free=True),
            Tap(Set(products.AXES[1], variant[1]), free=True),
            BACK,
            BACK,
        )
    total = _delivered(best, variant, count)
    claim = [Tap(Do(shop_coupons.claim, best.shop.id))] * (best.price_of(variant) * count >= best.shop.coupon[0])
    s.open(taobao, *goods.open_product(best), *claim, *goods.choose(best, variant, count), *goods.PLACE_AND_PAY)
    s.expect(goods.ordered(world, [(best.id, variant, count)], total=total), allow=[goods.via_cart(best)])
    return s.task(
        "在淘宝买{n}件{it}（{which}），从{who}在微信里推荐的店里挑到手价最低的一家。|"
        "Buy {n} of the {it} ({which}) on Taobao, from whichever shop that {who} recommends on WeChat comes out "
        "cheapest.",
        "我想要{n}件{it}，{which}。{who}微信上推荐了几家淘宝店，哪家最后花钱最少就在哪家下单。|"
        "I want {n} of the {it}, in {which}. {who} suggested some Taobao shops on WeChat; order from the one where I "
        "end up paying least.",
        "比一比{who}在微信里推荐的淘宝店，{which}的{it}买{n}件哪家总价最低，就买那家的。|"
        "Compare the Taobao shops that {who} vouches for on WeChat, and get {n} of the {it} in {which} where the "
        "total is lowest.",
        rules="运费和店铺券都要算，能用的券要领了用上。一单买齐，寄默认地址并付款。|"
        "Count postage and shop coupons, and claim the coupon if it applies. Make it one order, to my default "
        "address, and pay.",
        n=count,
        it=best.kind.name,
        which=best.variant_name(variant),
        who=friend.name,
    )


@hard(ctrip)
def train_or_plane(s: Story) -> Task:
    """Book the train or flight that gets there first, door to door, after a day's last event."""
    world, rng, me = s.world, s.rng, [myself(s.world)]
    s.clear(Ticket, Booking)
    for journey in routes_from_home(world, rng):
        free, to_train, to_plane, from_train, from_plane = (
            rng.randrange(*span, 5) for span in ((660, 900), (35, 60), (90, 130), (15, 30), (45, 75))
        )
        seats = [own for own in trains.seats_on(world, journey) if own.train.leaves >= free + to_train]
        planes = [own for own in flights_between(world, *journey[:2]) if own.leaves >= free + to_plane]
        ways: list[tuple[int, int, trains.Seat | Flight]] = [
            (own.train.leaves + own.train.minutes, from_train, own) for own in seats
        ]
        ways += [(own.leaves + own.minutes, from_plane, own) for own in planes]
        ways.sort(key=lambda way: way[0] + way[1])
        # It is close, and something that cannot be caught would get there sooner.
        missed = any(free <= own.leaves < free + to_plane for own in flights_between(world, *journey[:2]))
        if seats and planes and missed and 0 < sum(ways[1][:2]) - sum(ways[0][:2]) <= 40 and ways[1][0] < 23 * 60:
            break
    day, best = journey[2], ways[0][2]
    s.busy((day, 8 * 60, 9 * 60), (day, free - 75, free), (day + 1, 14 * 60, 15 * 60 + 30))
    title = s.note(
        "路上要多久|Getting there",
        text(
            "坐火车：开车前{a}分钟动身，到站后{b}分钟到客户那儿|"
            "By train: set off {a} min before it leaves; {b} min from the station to the client",
            a=to_train,
            b=from_train,
        ),
        text(
            "坐飞机：起飞前{a}分钟动身，落地后{b}分钟到客户那儿|"
            "By air: set off {a} min before take-off; {b} min from landing to the client",
            a=to_plane,
            b=from_plane,
        ),
    )
    s.open(railway12306, *search_journeys(train_pickers, journey))
    s.see(*(own.train.code for own in seats[:3]))
    s.accept(*(own.code for own in trains_between(world, *journey[:2])))
    s.open(ctrip, *flights.open_flights(journey))
    s.see(*(own.code for own in planes[:2]))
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


@hard(ctrip)
def cheapest_room_that_suits(s: Story) -> Task:
    """Book the cheapest room that meets a companion's changing wishes, which is not at the cheapest hotel."""
    world, rng, (friend,), me = s.world, s.rng, s.friends(1), [myself(s.world)]
    s.clear(Stay)
    while True:
        _, city, day = next(routes_from_home(world, rng))
        (kept, dropped, refused), rating = rng.sample(list(AMENITIES), 3), rng.randint(39, 45)
        fitting = [own for own in hotels_in(world, city) if kept in own.amenities and own.rating >= rating]
        prices = {own: own.rooms[_flexible_room(own)].price for own in fitting}
        ranked = sorted(fitting, key=prices.__getitem__)
        if (
            3 <= len(ranked) <= 5
            and prices[ranked[0]] < prices[ranked[1]]
            and ranked[0] != min(fitting, key=lambda own: own.rooms[0].price)
        ):
            break
    best, nights = ranked[0], rng.randint(2, 3)
    s.chat(
        friend,
        text(
            "去{city}就{a}入住、{b}退房吧|For {city}, let's check in on {a} and out on {b}",
            city=CITIES[city],
            a=day_name(day - 1),
            b=day_name(day + nights),
        ),
        text("酒店必须有：{a}、{b}|The hotel must have: {a}, {b}", a=AMENITIES[dropped], b=AMENITIES[kept]),
        text("评分至少{n}，房间要含早餐|Rated {n} or better, and a room with breakfast", n=tenths(rating)),
        Line(None, text("{a}要不要？|Do we need “{a}”?", a=AMENITIES[refused])),
        text("不用。对了，“{a}”也不用了|No. Come to think of it, forget “{a}” too", a=AMENITIES[dropped]),
        text("我得晚一天到，退房日不变|I have to arrive a day later. Same check-out day"),
        text("保险起见，订能免费取消的|To be safe, get one with free cancellation"),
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
        "酒店还没订。看看{who}微信上最后是怎么说的，在携程挑合要求的房间里最省钱的。|"
        "We still have no hotel. See where {who} ended up on WeChat, and take the least expensive room on Ctrip that "
        "qualifies.",
        rules="订一间，入住人写我（{me}），付好款。|One room, with me ({me}) as the guest, and pay.",
        who=friend.name,
        me=world.owner.name,
    )


@hard(ctrip)
def fly_on_cheapest_free_day(s: Story) -> Task:
    """Book the cheapest acceptable flight over the days that the calendar leaves free."""
    world, rng, (friend,), me = s.world, s.rng, s.friends(1), [myself(s.world)]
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
    taken = [days[0], *rng.sample(days[1:], 2)]
    free = [day for day in days if day not in taken]
    s.sms(
        friend,
        text(
            "你{a}到{b}之间哪天来{city}都行|Come to {city} any day from {a} to {b}",
            a=day_name(first),
            b=day_name(first + 5),
            city=CITIES[city],
        ),
        text("要在{at}之前落地，我才能去接你|You need to land before {at} for me to fetch you", at=hhmm(late)),
        text(
            "千万别坐{it}，老是晚点|Whatever you do, avoid {it}. They're always late", it=AIRLINES[timely[0].airline][1]
        ),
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
        "我要从{home}飞去看{who}，条件在对方的短信里。在携程订最便宜的一班。|"
        "I'm flying from {home} to visit {who}, whose texts give the conditions. Book the cheapest flight on Ctrip.",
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
    """Book a parent the earliest slot, among several doctors, that the owner's calendar leaves room for."""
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
        if len(fitting) > 1 and fitting[0][0] < fitting[1][0] and too_short and too_short[0] < fitting[0][0]:
            break
    (minute, id), patient = fitting[0], s.state.row(Patient, 1)
    s.sms(
        sibling,
        text(
            "{who}该去{it}复查了，你陪着去吧，{day}行吗|{who} is due a check-up in {it}. Can you go along on {day}?",
            who=patient.name,
            it=department.name,
            day=day_name(day - 1),
        ),
        text("医生评分要{n}及以上|The doctor should be rated {n} or higher", n=tenths(ranked[3].rating)),
        text("别挂{who}，上次不太愉快|Not {who}, it went badly last time", who=unwanted.name),
        text("那天不行了，改成后一天|That day is off. Make it the day after"),
    )
    s.busy(*spans, (day - 1, 9 * 60, 11 * 60))
    doctor = clinic.content(world)[id]
    s.open(clinic, *chats.open_mini(clinic), *visits.find_doctor(world, doctor, day)[:-1])
    for own in sorted(wanted):
        if times := booking.free_times(world, own.id, day):
            s.inspect(Go(booking.doctor, own.id), hhmm(times[0]))
    s.then(*visits.book(world, doctor, day, minute, patient.id)[len(visits.find_doctor(world, doctor, day)) - 1 :])
    s.expect(visits.booked(world, doctor, day, minute, patient.id))
    return s.task(
        "照{who}短信里说的，在微信小程序“{app}”给家里老人挂号并付款，挂最早的号。|"
        "Book and pay for the visit that {who} texted me about, in the WeChat mini program {app}. Take the earliest "
        "slot.",
        "{who}发短信让我带老人去复查。到微信小程序“{app}”里，在符合要求的医生中约时间最早的，付好挂号费。|"
        "{who} texted me about taking our parent to a check-up. In the WeChat mini program {app}, get the earliest "
        "time with any doctor who qualifies, and pay the fee.",
        "复查的号还没挂，要求都在{who}的短信里。用微信小程序“{app}”约，越早越好，把钱付了。|"
        "The check-up isn't booked yet; the texts from {who} have the requirements. Use the WeChat mini program "
        "{app}, as early in the day as possible, and pay.",
        rules="我要陪诊，所以从就诊时间起的一整个小时不能和我日历里的日程冲突。|"
        "I'm going along, so the whole hour from the start of the visit must be clear in my Calendar.",
        who=sibling.name,
        app=clinic.name,
    )


@hard(taobao)
def reorder_where_cheaper(s: Story) -> Task:
    """Compare each unshipped order with the brand's other shop, and move the one that saves enough."""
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
    s.open(taobao, *goods.list_orders(order))
    unshipped = sorted(planted[:3], key=lambda own: own[0].placed_at, reverse=True)
    s.see(*(date_and_time(own.placed_at) for own, _, _ in unshipped))
    for _, other, variant in unshipped:
        s.open(taobao)
        s.work_out(*goods.open_product(other))
        s.then(
            Tap(Go(products.variants, other.id, "buy"), free=True), Tap(Set(products.AXES[1], variant[1]), free=True)
        )
    moves, check = undo(world, taobao_orders.cancelling, order, "dear")
    s.open(taobao, *goods.list_orders(order), *moves)
    s.open(taobao)
    s.work_out(*goods.buy(cheaper, wanted))
    s.expect(check, goods.ordered(world, [(cheaper.id, wanted, 1)]), allow=[goods.via_cart(cheaper)])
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
        rules="只比商品单价，不算运费和券。取消原因选“{why}”，新订单寄默认地址并付款，其余的别动。|"
        "Compare the item's price alone, without postage or coupons. Cancel with the reason “{why}”, send the "
        "new order to my default address and pay. Leave the others.",
        n=money(least),
        why=CANCEL_REASONS["dear"],
    )


@hard(railway12306)
def drop_double_bookings(s: Story) -> Task:
    """For three trips booked by both rail and air, refund the later arrival unless its fee is too high."""
    world, rng, me, most = s.world, s.rng, myself(s.world), 6000
    s.clear(Ticket, Booking)
    cases = rng.sample([(True, "flex"), (True, "standard"), (False, "flex")], 3)
    trips = []
    for ahead, city, (train_first, cabin) in zip((3, 5, 7), rng.sample(range(1, len(CITIES)), 3), cases, strict=True):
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
                train_first and cabin == "flex",
            )
        )
        if ahead == 5:
            other = companions(world, rng)[0]
            plant_ticket(world, train, day, other)
            plant_booking(world, flight, day, "flex", other)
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
        "接下来三趟出行我都同时订了火车（铁路12306）和飞机（携程）。每趟留先到的，退掉另一张。|"
        "For each of my next three trips I hold both a train ticket (Railway 12306) and a flight (Ctrip). Keep "
        "whichever arrives first, and refund the other.",
        "我有三天的行程订重了，铁路12306和携程里各有一张票。每天把到得晚的那张退了。|"
        "I'm double-booked on three days, with one ticket in Railway 12306 and one in Ctrip. For each day, refund the "
        "one that gets in later.",
        "帮我清理重复的票：三次出行在铁路12306和携程都买了，每次只留到达时间早的。|"
        "Sort out my duplicate tickets. Three journeys are booked in both Railway 12306 and Ctrip, and each time I "
        "only want the earlier arrival.",
        rules="但如果该退的那张手续费超过{n}，就留着它，改退另一张。只动我本人（{me}）的票。|"
        "But if the fee for refunding the later one is over {n}, keep that and refund the earlier one instead. "
        "Touch only my own tickets; I am {me}.",
        n=money(most),
        me=world.owner.name,
    )
