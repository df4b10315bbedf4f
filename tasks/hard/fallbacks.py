"""Requests whose first choice turns out to be impossible, so that a stated fallback applies."""

from phoneworld.apps.alipay import alipay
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
from phoneworld.apps.taobao import orders as taobao_orders
from phoneworld.apps.taobao import products, taobao
from phoneworld.apps.taobao.records import CartLine, Order, cart_lines
from phoneworld.features.journeys import day_name
from phoneworld.formats import clock as hhmm
from phoneworld.formats import date_and_time, money
from phoneworld.phone import Do, Go, Set
from phoneworld.tasks import Tap, Task, paid
from phoneworld.tasks import families as do
from phoneworld.tasks.families.travel import companions, journey_words, myself, search_journeys
from phoneworld.tasks.hard.props import (
    ALL_ORDERS,
    distinct_products,
    look_alike_name,
    order_of,
    routes_from_home,
    undo,
    yuan_between,
)
from phoneworld.tasks.hard.story import BACK, Story, hard, text
from phoneworld.tasks.railway12306 import shared as trains
from phoneworld.tasks.taobao import shared as goods
from phoneworld.tasks.taobao.after_sales import COMPLAINTS
from phoneworld.verifiers import Inserted, Money, Time, Updated, UpdatedOrRemade
from phoneworld.world import CITIES, Contact


@hard(railway12306)
def first_train_that_works(s: Story) -> Task:
    """Go down a list of preferred seats, past one sold out, one that clashes and one over the budget."""
    world, rng, (friend,), me = s.world, s.rng, s.friends(1), [myself(s.world)]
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
    title = s.note(
        "备选车次|Trains to try",
        journey_words(journey),
        *(
            text("{n}. {code} {cls}|{n}. {code}, {cls}", n=n, code=own.train.code, cls=CLASSES[own.seat_class])
            for n, own in enumerate(ranked, 1)
        ),
    )
    end = (clash.train.leaves - 35) // 5 * 5
    s.busy((day, end - 90, end), (day - 1, 15 * 60, 18 * 60))
    s.open(railway12306, *search_journeys(train_pickers, journey))
    for own in sorted(ranked[:4], key=lambda own: own.train.leaves):
        s.inspect(Go(timetables.train, own.train.id), CLASSES[own.seat_class])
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
        rules="要有票（不候补），票价不超过{cap}，开车时间比我日历里当天的日程结束至少晚一小时。乘客是我（{me}），"
        "付款后给{who}发短信，只写到站时间。|"
        "It must have seats (no waitlist), cost at most {cap}, and leave at least an hour after that day's "
        "event in my Calendar ends. It is for me, {me}. Pay, then text {who} only the arrival time by SMS.",
        title=title,
        cap=money(cap),
        me=world.owner.name,
        who=friend.name,
    )


@hard(taobao)
def fill_cart_with_substitutes(s: Story) -> Task:
    """Fill the cart from a list on which one thing is sold out, one is partly there and one is already on its way."""
    world, rng = s.world, s.rng
    gone, plain, partly, coming = items = distinct_products(world, rng, 4)
    wanted = {item: rng.choice([own for own in item.in_stock if own[1] != item.sold_out[1]]) for item in items} | {
        gone: gone.sold_out
    }
    spare = {
        item: rng.choice([own for own in item.in_stock if own[1] == wanted[item][1] and own != wanted[item]])
        for item in items
    }
    counts = {gone: 2, plain: rng.randint(1, 2), partly: rng.randint(3, 4), coming: 1}
    entry = "- {it}，{which}，{n}件（缺货就换{other}）|- {n} × {it}, {which} (if sold out: {other})"
    title = s.note(
        "采购单|Things to order",
        *(
            text(
                entry,
                it=goods.named(item),
                which=item.variant_name(wanted[item]),
                n=counts[item],
                other=item.variant_name(spare[item]),
            )
            for item in rng.sample(items, 4)
        ),
    )
    orders = [
        order_of(world, rng, coming, wanted[coming], "shipped"),
        order_of(world, rng, plain, wanted[plain], "cancelled"),
    ]
    line = s.state.add(CartLine(product_id=partly.id, variant=wanted[partly], count=rng.randint(1, 2)))
    twin = goods.look_alike(world, gone)
    s.state.add(CartLine(product_id=twin.id, variant=rng.choice(twin.in_stock)))
    s.open(taobao, *ALL_ORDERS)
    s.see(*(date_and_time(order.placed_at) for order in orders))
    s.open(
        taobao,
        goods.OPEN_CART,
        *[Tap(Do(cart_lines.add_one, *cart_lines.keys_of(line)))] * (counts[partly] - line.count),
    )
    s.open(taobao, *goods.open_product(plain), *goods.choose(plain, wanted[plain], counts[plain], "cart"))
    sheet, *choosing = goods.choose(gone, spare[gone], counts[gone], "cart")
    s.open(
        taobao,
        *goods.open_product(gone),
        sheet,
        *(Tap(Set(key, at), free=True) for key, at in zip(products.AXES, gone.sold_out, strict=True)),
    )
    s.see(products.sold_out_notice(gone))
    s.then(choosing[0], *choosing[2:])
    s.expect(
        UpdatedOrRemade(line, count=counts[partly]),
        Inserted(CartLine, product_id=plain.id, variant=wanted[plain], count=counts[plain]),
        Inserted(CartLine, product_id=gone.id, variant=spare[gone], count=counts[gone]),
    )
    return s.task(
        "把便签“{title}”里的东西备到淘宝购物车里，先别下单。|"
        "Get the things in my note “{title}” ready in my Taobao cart, without ordering.",
        "照着便签“{title}”整理淘宝购物车，我晚上自己结算。|"
        "Stock my Taobao cart from the note “{title}”. I'll check out myself tonight.",
        "便签“{title}”上要买的，帮我加进淘宝购物车，不用付款。|"
        "Add what the note “{title}” says we need to my Taobao cart. Don't pay for anything.",
        rules="每样在购物车里的数量最后要正好是单子上的数；已经买了、正在路上的就不加了。购物车里别的东西别动。|"
        "The cart should end up with exactly the listed quantity of each, except that anything already ordered "
        "and on its way is to be skipped. Leave the rest of the cart alone.",
        title=title,
    )


@hard(taobao)
def return_or_review(s: Story) -> Task:
    """Return each faulty purchase for the right reason, and review the one that is past its time instead."""
    world, rng, (partner,) = s.world, s.rng, s.friends(1)
    s.clear(Order)
    first, second, late, fine = planted = [goods.plant_order_pair(world, rng, "received", ago) for ago in (5, 8, 12, 6)]
    (one, other, misjudged), words = (
        rng.sample(list(COMPLAINTS), 3),
        text("有问题，来不及退了|Faulty, and too late to return"),
    )
    faults = rng.sample(list(zip(planted, (one, misjudged, one, other), strict=True)), 4)
    s.chat(
        partner,
        *(
            text("{it}：{why}|About {it}: {why}", it=goods.named(item), why=COMPLAINTS[why])
            for (_, item), why in faults
        ),
        text("{it}是我看错了，没问题，留着|I was wrong about the {it}. It's fine, keep it", it=fine[1].kind.name),
        text(
            "{it}我说错了，其实是：{why}|I mixed up what's wrong with the {it}. In fact {why}",
            it=second[1].kind.name,
            why=COMPLAINTS[other],
        ),
    )
    s.open(taobao, *goods.list_orders(first[0]))
    for (order, _), reason in ((first, one), (second, other)):
        moves, check = undo(world, taobao_orders.returning, order, reason)
        s.then(*moves)
        s.expect(check)
    s.inspect(taobao_orders.returning.open(late[0].id), taobao_orders.too_late_notice(world, late[0]))
    rating = do.rate(
        taobao_orders.ratings, do.Target(world, rng, late[0], []), 2, words, ("{stars}{text}", "{stars}{text}")
    )
    s.then(*rating.solution)
    s.expect(rating.verifier)
    return s.task(
        "{who}在微信里说了几件淘宝买的东西有问题，帮我逐个退货，原因要选对。|"
        "{who} told me on WeChat what is wrong with some Taobao purchases. Return each, with the reason that fits.",
        "家里拆了一堆淘宝快递，有毛病的{who}都发在微信上了，按各自的问题申请退货。|"
        "We've unpacked a pile of Taobao parcels, and {who} listed the bad ones on WeChat. Send each back for its own "
        "reason.",
        "看{who}的微信，把确实有问题的淘宝订单退掉，退货原因照实选。|"
        "Read what {who} wrote on WeChat, and return the Taobao orders that really are faulty, giving the true reason.",
        rules="已经过了退货期的，改为打2星并写“{words}”。|"
        "Where it is too late to return one, give it 2 stars instead and write “{words}”.",
        who=partner.name,
        words=words,
    )


@hard(ctrip)
def call_off_trip(s: Story) -> Task:
    """Cancel those of a trip's bookings that are the owner's and cheap to cancel, and report what comes back."""
    world, rng, me = s.world, s.rng, myself(s.world)
    s.clear(Ticket, Booking, Stay)
    other, (city, elsewhere), day = (
        companions(world, rng)[0],
        rng.sample(range(1, len(CITIES)), 2),
        s.today + rng.randint(3, 4),
    )
    friend, flight = s.state.all(Contact, name=other.name)[0], rng.choice(flights_between(world, 0, city))
    mine = plant_booking(world, flight, day, rng.choice(("standard", "business")), me)
    most = mine.refund_fee // 1000 * 1000 + rng.choice((-1000, 1000))
    plant_booking(world, flight, day, "flex", other)
    plant_booking(world, rng.choice(flights_between(world, 0, elsewhere)), day + 8, "flex", me)
    first, second = rng.sample(hotels_in(world, city), 2)
    free = next(at for at, room in enumerate(first.rooms) if room.cancellable)
    guests = rng.sample([me.name, other.name], 2)
    rooms = [s.state.update(plant_stay(world, first, free, day, 2), guests=(name,)) for name in guests]
    stay, locked = rooms[guests.index(me.name)], plant_stay(world, second, 0, day + 2, 1)
    train = min(trains_between(world, city, 0), key=lambda own: own.lowest_fare)
    tickets = {person.id: plant_ticket(world, train, day + 3, person) for person in rng.sample([me, other], 2)}
    back = stay.total + tickets[me.id].price - refund_fee(tickets[me.id].price, time_left(world, tickets[me.id]))
    s.open(ctrip, Tap(ctrip_tabs.open("all_orders"), free=True))
    s.inspect(Go(ctrip_orders.stay_order, locked.id), lodging.room_terms(second.rooms[0]))
    s.then(Tap(Go(ctrip_orders.flight_order, mine.id)))
    if mine.refund_fee <= most:
        moves, check = undo(world, ctrip_orders.flight_refund, mine)
        s.then(*moves)
        s.expect(check)
        back += mine.total - mine.refund_fee
    else:
        s.inspect(Go(ctrip_orders.refund_flight, mine.id), money(mine.refund_fee))
    s.then(BACK)
    s.inspect(Go(ctrip_orders.stay_order, rooms[guests.index(other.name)].id), other.name)
    moves, check = undo(world, ctrip_orders.stay_refund, stay)
    s.then(Tap(Go(ctrip_orders.stay_order, stay.id)), *moves)
    s.expect(check)
    moves, check = undo(world, train_orders.ticket_refund, tickets[me.id])
    s.open(railway12306, *trains.open_ticket(tickets[me.id]), *moves)
    s.expect(check)
    s.tell(friend, Money(back))
    return s.task(
        "{city}我去不成了，{who}照常去。把携程和铁路12306里我这趟往返和住宿的订单退掉。|"
        "I can't go to {city} after all, though {who} still is. Cancel my own travel there and back, and my hotels, "
        "in Ctrip and Railway 12306.",
        "帮我退出{city}之行：去程、回程、酒店，携程和铁路12306里属于我的都取消，{who}的留着。|"
        "Pull me out of the {city} trip. Cancel what is mine in Ctrip and Railway 12306, the way out, the way home "
        "and the rooms, and keep what belongs to {who}.",
        "{who}只能自己去{city}了。我名下这趟的机票、火车票和房间，在携程和铁路12306里能退的退一下。|"
        "{who} will have to do {city} alone. Refund the flights, trains and rooms in my name for that trip, in Ctrip "
        "and Railway 12306.",
        rules="我是{me}。不能退的、手续费超过{most}的就留着。最后微信告诉{who}一共退回多少，只写金额。|"
        "I am {me}. Keep any that cannot be cancelled or whose fee is over {most}. Then send {who} only the "
        "total that I get back, on WeChat.",
        city=CITIES[city],
        who=friend.name,
        me=me.name,
        most=money(most),
    )


@hard(railway12306)
def rebook_after_meeting_moves(s: Story) -> Task:
    """Move two tickets to the first train after a postponed meeting, though one cannot be changed again."""
    world, rng, me = s.world, s.rng, myself(s.world)
    s.clear(Ticket)
    other = companions(world, rng)[0]
    for journey in routes_from_home(world, rng, 3, 6):
        length, start, everything = (
            rng.choice((75, 90, 105)),
            rng.randrange(12 * 60, 16 * 60, 15),
            trains_between(world, *journey[:2]),
        )
        after = [own for own in everything if own.leaves >= start + length + 45]
        seats = [own for own in trains.seats_on(world, journey) if own.train in after]
        before = [own for own in everything if own.high_speed and 11 * 60 + 30 <= own.leaves < start + length]
        if seats and before and seats[0].train != after[0] and seats[0].train.lowest_fare != before[0].lowest_fare:
            break
    seat, day, title = seats[0], journey[2], text("合同谈判|Contract talks")
    stuck, movable = rng.sample([me, other], 2)
    tickets = {person: plant_ticket(world, before[0], day, person, changed=person == stuck) for person in (me, other)}
    s.sms(
        s.state.all(Contact, name=other.name)[0],
        text(
            "{it}推迟到{at}开始了，时长不变|{it} will now start at {at}, and run as long as planned",
            it=title,
            at=hhmm(start - 30),
        ),
        text("对方又说要再晚半小时|Now they want another half an hour later"),
    )
    s.free_days(day)
    s.event(title, day, 9 * 60, 9 * 60 + length)
    s.open_schedule()
    s.see(title)
    fare = seat.train.lowest_fare
    s.open(
        railway12306,
        *trains.open_ticket(tickets[movable]),
        Tap(timetables.change_trains),
        Tap(Go(timetables.train, seat.train.id)),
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
        "“{title}”改时间了（原定的见日历，新的见{who}的短信），铁路12306里我们两个人的票得往后改签。|"
        "“{title}” has moved (Calendar has the old time, and the texts from {who} the new one), so our two tickets in "
        "Railway 12306 need changing to a later train.",
        "看{who}的短信和日历里的“{title}”，算算几点能结束，再去铁路12306给我俩改签。|"
        "From the texts of {who} and “{title}” in Calendar, see when we'll be done, then change our tickets in "
        "Railway 12306.",
        rules="要当天结束45分钟后（含）最早一趟二等座有票的车。哪张不能改签，就退掉再给同一个人买一张。日历不用改。|"
        "We want that day's first train with second-class seats that leaves 45 minutes or more after it ends. "
        "If a ticket cannot be changed, refund it and buy that person a new one. Leave Calendar as it is.",
        who=other.name,
        title=title,
    )


@hard(alipay)
def repay_within_budget(s: Story) -> Task:
    """Repay debts in order of their dates while a budget lasts, allowing for what has been repaid or forgiven."""
    rng, people = s.rng, s.friends(6)
    cleared, partly, large, reduced, small, last = people
    rest, middle, least, slack = (yuan_between(rng, *span, 5) for span in ((120, 200), (150, 240), (60, 95), (10, 40)))
    repaid, forgiven, budget = (
        yuan_between(rng, 60, 110, 5),
        yuan_between(rng, 50, 80, 5),
        rest + middle + least + slack,
    )
    owed = [yuan_between(rng, 100, 200, 5), rest + repaid, budget - rest + 1500, middle + forgiven, least, slack + 1500]
    entries = [
        text(
            "{who} {n}，{day}前还|{who}: {n}, due {day}",
            who=own.name,
            n=money(cents),
            day=day_name(s.today + 2 + 3 * at),
        )
        for at, (own, cents) in enumerate(zip(people, owed, strict=True))
    ]
    title = s.note(
        "欠款|What I owe", text("截至{day}|As of {day}", day=day_name(s.today - 12)), *rng.sample(entries, 6)
    )
    what = text("还款|Repayment")
    history = [
        (cleared.name, owed[0] - 4000, 9),
        (cleared.name, 4000, 3),
        (partly.name, repaid, 6),
        (small.name, least, 25),
        (look_alike_name(s.world, rng, large.name), 5000, 5),
    ]
    s.read_bills(what, [s.bill(name, what, cents, s.today - ago) for name, cents, ago in history])
    s.chat(
        reduced,
        text(
            "昨天你替我付了{n}的车费，从你欠我的里面扣掉吧|"
            "You paid {n} for my taxi yesterday, so take that off what you owe me",
            n=money(forgiven),
        ),
        noise=3,
    )
    s.chat(last, text("我那笔不急，按原来的日子就行|No hurry with mine. The date we set is fine"), noise=2)
    for friend, cents in ((partly, rest), (reduced, middle), (small, least)):
        s.pay(friend, cents)
    return s.task(
        "今天最多拿{n}还债，用支付宝还便签“{title}”里的欠款。|"
        "I can spare {n} today. Use it to repay the debts in my note “{title}” by Alipay.",
        "便签“{title}”里记着我欠的钱，帮我用支付宝还一批，总共别超过{n}。|"
        "My note “{title}” lists what I owe. Pay some of it off through Alipay, spending no more than {n} in all.",
        "发工资了，留了{n}还钱。名单在便签“{title}”里，走支付宝转账。|"
        "Payday: I've set aside {n} for paying people back. The list is in my note “{title}”; use Alipay transfers.",
        rules="便签开头那个日期之后还过的（见支付宝账单）和对方在微信里说要扣的先减掉。按到期日从早到晚，"
        "剩下的预算够还清谁就一笔还清，不够就跳过看下一个。便签不用改。|"
        "First take off what I have repaid since the date at its top (see my Alipay bills) and what anyone has "
        "told me on WeChat to deduct. Go by due date, earliest first: clear a debt in one transfer if what is "
        "left of the budget covers it, and otherwise skip to the next. Leave the note alone.",
        n=money(budget),
        title=title,
    )
