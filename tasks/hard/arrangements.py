"""Plans whose details are spread over chats, texts, notes and the calendar, and have been corrected since."""

from collections.abc import Sequence
from datetime import timedelta
from itertools import permutations, product

from phoneworld.apps.calendar import calendar
from phoneworld.apps.clock import clock
from phoneworld.apps.contacts import cards as card_screens
from phoneworld.apps.contacts import contacts
from phoneworld.apps.didi import didi
from phoneworld.apps.didi.content import REASONS
from phoneworld.apps.didi.records import Usual
from phoneworld.apps.didi.screens import riding
from phoneworld.apps.didi.seeding import plant_ride
from phoneworld.apps.notes import notes, writing
from phoneworld.apps.parcel import parcel
from phoneworld.apps.parcel.content import GOODS, PICKUPS
from phoneworld.apps.railway12306 import railway12306
from phoneworld.apps.railway12306.content import trains_between
from phoneworld.apps.railway12306.records import Ticket, fare_for
from phoneworld.apps.railway12306.seeding import plant_ticket
from phoneworld.apps.tableorder import ordering, tableorder
from phoneworld.apps.tableorder.records import SoldOut
from phoneworld.apps.taobao import products, taobao
from phoneworld.apps.wechat import wechat
from phoneworld.apps.wechat.records import ChatGroup
from phoneworld.apps.wechat.screens import details
from phoneworld.features.journeys import day_name, moment
from phoneworld.formats import clock as hhmm
from phoneworld.formats import date_and_time, money
from phoneworld.kit import toggle_choice
from phoneworld.language import Say, join, pairs
from phoneworld.phone import Do, Go, Handler, Set
from phoneworld.tasks import Fling, Tap, Task, Type
from phoneworld.tasks.calendar import shared as events
from phoneworld.tasks.clock import shared as alarms
from phoneworld.tasks.didi import shared as rides
from phoneworld.tasks.families.travel import companions, myself
from phoneworld.tasks.hard.conversations import Line, mine, said, thread, unread_sms
from phoneworld.tasks.hard.filler.family import BIRTHDAY_TALK
from phoneworld.tasks.hard.filler.food import DINNER_TALK
from phoneworld.tasks.hard.filler.shopping import PACKING_TIPS, POST_TALK
from phoneworld.tasks.hard.filler.travel import CAMP_TALK, OUTING_TALK, TRAVEL_TIPS
from phoneworld.tasks.hard.filler.work import DUTY_TIPS, PARTY_TALK, ROTA_TALK
from phoneworld.tasks.hard.props import (
    ALL_ORDERS,
    day_of,
    distinct_products,
    look_alike_number,
    order_of,
    routes_from_home,
    undo,
)
from phoneworld.tasks.hard.story import Story, hard, text
from phoneworld.tasks.notes import shared as memos
from phoneworld.tasks.parcel import shared as parcels
from phoneworld.tasks.railway12306 import shared as trains
from phoneworld.tasks.tableorder import shared as table
from phoneworld.tasks.taobao import shared as goods
from phoneworld.verifiers import AllOf, AnyOf, Inserted, Money, Number, SameText, Time, Updated, UpdatedOrRemade
from phoneworld.world import CITIES, ROADS, Contact, homes, places, sort_key

Span = tuple[int, int, int]
"""A day, and the minutes at which something starts and ends."""


def _first_gap(days: Sequence[int], busy: Sequence[Span], minutes: int) -> tuple[int, int] | None:
    starts = product(days, range(9 * 60, 18 * 60 - minutes + 1, 30))
    return next(
        ((day, at) for day, at in starts if all(on != day or at + minutes <= a or at >= b for on, a, b in busy)), None
    )


def _span_words(span: Span) -> Say:
    return text("{day} {a}–{b}|{day}, {a}–{b}", day=day_name(span[0]), a=hhmm(span[1]), b=hhmm(span[2]))


@hard(calendar)
def find_common_slot(s: Story) -> Task:
    """Find the first time at which four people are free, given a daily commitment and two changes of plan."""
    world, rng, (a, b, c), first = s.world, s.rng, s.friends(3), s.today + s.rng.randint(2, 6)
    days = (first, first + 1)
    while True:
        spans = [
            (day, start, start + rng.choice((60, 90, 120)))
            for day in (*days * 4, days[1], days[1])
            for start in [rng.randrange(9 * 60, 17 * 60, 30)]
        ]
        theirs, my_own, (dropped, moved_to) = spans[:6], spans[6:8], spans[8:]
        usual = rng.randrange(11 * 60, 16 * 60, 30)
        daily = [(day, usual, usual + 60) for day in days]
        real = [*theirs[:5], *my_own, moved_to, *daily]
        gap = _first_gap(days, real, 90)
        careless = (real[:-2], [*real, dropped], [*theirs, *my_own, *daily], [*theirs[:5], moved_to, *daily])
        is_apart = dropped[2] <= theirs[1][1] or dropped[1] >= theirs[1][2]
        if gap and gap[0] == days[1] and is_apart and all(_first_gap(days, own, 90) != gap for own in careless):
            break
    group, (day, start), title = s.group("年会筹备|Party Committee", (a, b, c)), gap, text("筹备会|Planning session")
    forms = ("{it}我有事|I'm busy {it}", "{it}我不行|I can't do {it}", "{it}我要见客户|I'm with a client {it}")
    busy = [text(rng.choice(forms), it=_span_words(span)) for span in (*theirs, (day + 7, start, start + 60))]
    *_, pointer = thread(
        s,
        group,
        PARTY_TALK,
        2,
        said(
            b,
            "我现在每天{a}–{b}做理疗，周末也是|I have physio {a}–{b} every day now, weekends too",
            a=hhmm(usual),
            b=hhmm(usual + 60),
        ),
        8,
        mine("该开个会了，大家哪些时间不行？|We need a meeting. When can't you make it?"),
        Line(a, busy[0]),
        Line(c, busy[4]),
        said(a, "还有{it}，我要看牙|Also {it}, when I'm at the dentist", it=_span_words(dropped)),
        said(b, "除了老样子，{it}也不行|Besides the usual, I can't do {it}", it=_span_words(theirs[2])),
        2,
        Line(c, busy[5]),
        Line(b, busy[3]),
        Line(a, busy[1]),
        3,
        Line(c, busy[6]),
        said(a, "牙医取消了，那段时间我可以|The dentist is off, so I'm free then after all"),
        2,
        said(c, "刚才没网，我有个变动发的短信|No data just now, so I sent a change of mine by text"),
        5,
    )
    unread_sms(
        s,
        c,
        text(
            "我{day}那件事改到{a}–{b}了，原来的时间空出来了|"
            "My thing on {day} has moved to {a}–{b}, which frees the old time",
            day=day_name(days[1]),
            a=hhmm(moved_to[1]),
            b=hhmm(moved_to[2]),
        ),
        minutes_ago=s.ago(pointer) + 1,
    )
    s.busy(*my_own)
    s.open(calendar, *events.add_event(world, title, day_of(day), start, end=start + 90))
    s.expect(events.event_added(title, day_of(day), start, end=start + 90, note=s.caption()))
    s.tell(group, Time(start))
    return s.task(
        "给微信群“{group}”的所有人和我找{a}或{b}最早的一段90分钟空档。|"
        "Find the earliest 90 minutes on {a} or {b} when I and everyone in the WeChat group {group} are free.",
        "微信群“{group}”要开一个半小时的会，{a}、{b}两天里挑大家和我都有空的最早时间。|"
        "The WeChat group {group} needs an hour and a half together. Pick the first time on {a} or {b} that suits all "
        "of them and me.",
        "帮我约个会：时长90分钟，{a}或{b}，越早越好，微信群“{group}”里的人和我都得能到。|"
        "Set up a 90-minute meeting on {a} or {b}, the sooner the better, that I and all of the WeChat group {group} "
        "can attend.",
        rules="要在09:00到18:00之间。在我的日历里建好日程“{title}”，再往群里只发开始的钟点。|"
        "It must fall within 09:00–18:00. Add it to my Calendar as “{title}”, then post only its start time, "
        "without the date, in the group.",
        group=group.name,
        a=day_name(days[0]),
        b=day_name(days[1]),
        title=title,
    )


@hard(tableorder)
def order_for_the_table(s: Story) -> Task:
    """Order what a group finally wants, with an early request, changes of mind, guests and a sold-out dish."""
    world, rng, people = s.world, s.rng, s.friends(5)
    (a, b, c, d, e), menu = people, [dish for dish in tableorder.content(world) if not dish.spicy]
    s.clear(SoldOut)
    gone = rng.choice([dish for dish in menu if dish.category == 0])
    s.state.add(SoldOut(id=gone.id))
    first, second, spare, left, unneeded, kept = rng.sample([dish for dish in menu if 0 < dish.category < 5], 6)
    drink, early = rng.sample([dish for dish in menu if dish.category == 5], 2)
    guests = rng.randint(1, 2)
    group, seat = s.group("今晚聚餐|Dinner Tonight", people), (table.pick_seat(rng)[0], 5 + guests)
    *_, pointer, _ = thread(
        s,
        group,
        DINNER_TALK,
        2,
        said(
            c,
            "先说好，给我来一杯{it}，菜等会儿再想|Put me down for one {it}. I'll think about food later",
            it=early.name,
        ),
        8,
        mine("我到了，大家报菜吧|I'm here. What does everyone want?"),
        said(a, "我要一份{it}|One {it} for me", it=first.name),
        said(b, "我要{it}，没有的话就{other}|{it} for me, or {other} if they're out", it=gone.name, other=spare.name),
        said(
            c, "吃的我也想好了，来一份和{who}一样的|As for food, I'll have one of what {who} just asked for", who=a.name
        ),
        said(e, "我来两份{it}|Two of the {it} for me", it=left.name),
        said(
            d,
            "我要{it}，卖完了就换{other}|{it} please, and {other} if that's sold out",
            it=kept.name,
            other=unneeded.name,
        ),
        3,
        said(a, "我的换成{it}，别人的不变|Change mine to {it}. Nobody else's changes", it=second.name),
        said(b, "再给我和{who}各来一杯{it}|And one {it} each for {who} and me", who=e.name, it=drink.name),
        said(
            e, "抱歉我来不了了，给我点的吃的喝的都不要了|Sorry, I can't come. Drop all the food and drink meant for me"
        ),
        3,
        said(d, "点菜的那位，我私聊你了|Whoever's ordering, I've sent you a message"),
        mine("我吃和{who}一样的菜，也来一份|I'll have one of the same dish as {who}", who=c.name),
        5,
    )
    bringing = text(
        "我多带{n}个朋友，我点的那个菜每人一份|I'm bringing {n} more along. We'll each have the dish I picked", n=guests
    )
    thread(s, d, DINNER_TALK, bringing, 1, minutes_ago=s.ago(pointer))
    counts = ((first, 2), (second, 1), (spare, 1), (kept, 1 + guests), (drink, 1), (early, 1))
    items = [(dish.id, "", count) for dish, count in counts]
    s.open(tableorder, *table.open_menu(seat))
    s.see(ordering.sold_out_label(gone))
    s.then(*table.add_dishes(world, items), *table.order_and_pay())
    s.expect(table.ordered(world, seat, items))
    return s.task(
        "我们坐{table}桌。把微信群“{group}”里大家最后要的菜在小程序“{app}”里点好。|"
        "We're at table {table}. Order what everyone in the WeChat group {group} finally wants, in the mini program "
        "{app}.",
        "微信群“{group}”里报完菜了，帮我在小程序“{app}”给{table}桌下单。|"
        "Everyone has said what they want in the WeChat group {group}. Place the order for table {table} in the mini "
        "program {app}.",
        "我先到店了，{table}桌。照着微信群“{group}”的聊天，用小程序“{app}”替所有人点餐。|"
        "I got here first, table {table}. Go by the chat in the WeChat group {group} and order for us all with the "
        "mini program {app}.",
        rules="人数照实填，一单点齐并付款。|Give the true number of diners, make it one order, and pay.",
        table=seat[0],
        group=group.name,
        app=tableorder.name,
    )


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


@hard(parcel)
def send_corrected_parcel(s: Story) -> Task:
    """Send a parcel whose address, recipient, weight and service come from a note, two chats and a text."""
    world, rng, (friend, neighbour) = s.world, s.rng, s.friends(2)
    city, road, (wrong, number), kilos = (
        rng.randrange(1, len(CITIES)),
        rng.choice(ROADS),
        rng.sample(range(12, 399), 2),
        rng.randint(4, 5),
    )
    street = "{road}{n}号|{n} {road}"
    book, jam, box = rng.randrange(300, 420, 10), rng.randrange(200, 300, 10), rng.randrange(180, 260, 10)
    scarf, pickup, service = (
        rng.randrange(200, 300, 10),
        rng.choice(sorted(PICKUPS)[1:]),
        rng.choice(("express", "economy")),
    )
    blanket = (kilos - 1) * 1000 + rng.randrange(40, 170, 10) - 3 * book - 2 * jam - box - scarf
    title = s.note(
        "要寄的东西|To post",
        text("书3本，每本{n}克|3 books, {n} g each", n=book),
        text("果酱2瓶，每瓶{n}克|2 jars of jam, {n} g each", n=jam),
        text("台灯{n}克|Lamp, {n} g", n=rng.randrange(1100, 1500, 50)),
        text("毛毯{n}克|Blanket, {n} g", n=blanket),
        text("纸箱连填充物{n}克|The box and its padding, {n} g", n=box),
        *PACKING_TIPS,
        text("差点忘了，还要寄围巾，{n}克|Nearly forgot: the scarf goes in too, {n} g", n=scarf),
        text(
            "约取件：我只有{a}到{b}在家|For the pickup: I'm only home from {a} to {b}",
            a=hhmm(pickup * 60),
            b=hhmm(pickup * 60 + 120),
        ),
    )
    s.then(Fling("bottom"))
    asked, *_, pointer, _ = thread(
        s,
        friend,
        POST_TALK,
        text(
            "东西急用，寄的时候选最快的那种|I need the things soon, so use the fastest service"
            if service == "express"
            else "东西不急，寄的时候选最便宜的那种|No hurry for the things, so use the cheapest service"
        ),
        8,
        text("果酱和台灯就别寄了|Leave out the jam and the lamp"),
        4,
        text(
            "短信里的门牌号写错了，应该是{n}号，路名没错|The house number in my text is wrong. It's {n}, same road",
            n=number,
        ),
        4,
        text(
            "我不在家，收件人写{who}，地址不变。电话用新号，说是微信发你了|"
            "I'll be away, so address it to {who} at my place, with the new number they sent you on WeChat",
            who=neighbour.name,
        ),
        text("想了想，果酱还是寄吧|On second thoughts, do send the jam"),
        4,
    )
    phone = look_alike_number(rng, neighbour.phone)
    thread(
        s,
        neighbour,
        (),
        text("我换号了：{n}|I have a new number: {n}", n=phone[:-2] + str((int(phone[-2]) + 1) % 10) + phone[-1]),
        3,
        text("刚才倒数第二位打错了，是{n}|I got the last digit but one wrong. It's {n}", n=phone[-2]),
        4,
        minutes_ago=s.ago(pointer) + 10,
    )
    unread_sms(
        s,
        friend,
        text(
            "我的地址：{city}，{street}，收件人写我|My address: {street}, {city}. Put my name on it",
            city=CITIES[city],
            street=text(street, road=road, n=wrong),
        ),
        minutes_ago=s.ago(asked) + 20,
    )
    it = parcels.Consignment(
        neighbour.name, phone, text(street, road=road, n=number), city, rng.choice(list(GOODS)), kilos
    )
    s.open(parcel)
    s.work_out(*parcels.send_parcel(it, service, pickup))
    s.expect(parcels.parcel_sent(world, it, service, pickup=pickup))
    return s.task(
        "用微信小程序“{app}”把便签“{title}”里的东西寄给{who}。|"
        "Send {who} the things in my note “{title}” with the WeChat mini program {app}.",
        "{who}的包裹该寄了，清单在便签“{title}”里，到微信小程序“{app}”下单。|"
        "The parcel for {who} needs to go. Its contents are in my note “{title}”; book it in the WeChat mini program "
        "{app}.",
        "在微信小程序“{app}”给{who}寄个快递，要寄什么见便签“{title}”。|"
        "Book a parcel to {who} in the WeChat mini program {app}. My note “{title}” lists what goes in.",
        rules="怎么寄照对方在微信里说的办。重量向上取整到公斤，详细地址只写路名和门牌号，物品类型选“{goods}”，付好款。|"
        "Send it the way they ask on WeChat. Round the weight up to a whole kilo, give only the number and road as "
        "the street address, choose “{goods}” as the contents, and pay.",
        app=parcel.name,
        title=title,
        who=friend.name,
        goods=GOODS[it.goods],
    )


_CAMPING = pairs(
    "帐篷|"
    "Tent;天幕|Tarp;睡袋|Sleeping "
    "bags;防潮垫|Mats;炉子|Stove;气罐|Gas;折叠桌|Table;折叠椅|Chairs;营地灯|Lantern;保温箱|Cool box;急救包|First-aid "
    "kit;水桶|Water can;驱蚊液|Bug spray"
)


@hard(notes)
def update_packing_list(s: Story) -> Task:
    """Bring a checklist into line with who has promised, withdrawn or passed on each thing."""
    world, rng, people = s.world, s.rng, s.friends(4)
    (a, b, c, d), it = people, [world.tr(own) for own in rng.sample(_CAMPING, 13)]
    group, items = s.group("露营小分队|Camping Crew", people), rng.sample(it[:12], 12)
    *_, private, _, texted, _ = thread(
        s,
        group,
        CAMP_TALK,
        2,
        said(d, "{x}我已经放进后备箱了，我带|{x}: already in my boot, so that's covered", x=it[11]),
        8,
        mine("剩下的也分一分吧|Let's share out the rest as well"),
        said(a, "我带：{x}、{y}|I'll bring: {x}, {y}", x=it[0], y=it[1]),
        said(b, "我带：{x}、{y}|Mine: {x}, {y}", x=it[2], y=it[3]),
        said(c, "{x}谁有？我没有|Who has this: {x}? I don't", x=it[4]),
        said(d, "{x}我之前答应了，但是坏了，带不了|{x}: I promised, but it's broken, so no", x=it[5]),
        3,
        said(
            c,
            "{x}交给我。{y}要是没有别人带，也算我的|{x}: leave it to me. {y}: me too, if nobody else brings it",
            x=it[6],
            y=it[7],
        ),
        said(a, "车里放不下，我刚才说的第二样不带了|No room in the car, so I'm not bringing the second thing I named"),
        said(b, "我那两样都借不到了，抱歉|Sorry, I can't get hold of either of mine"),
        3,
        said(d, "{who}说的第一样我有，我来带|I have the first thing that {who} named. I'll bring it", who=b.name),
        said(c, "管清单的，我那份有点变化，私聊你了|Keeper of the list, I've messaged you about my share"),
        said(a, "营地提供这个，从清单上删掉：{x}|The site provides this, so take it off the list: {x}", x=it[8]),
        2,
        said(
            b,
            "我翻了翻储藏室，刚才没网，给管清单的发了短信|"
            "Been through the cellar. No data down there, so I texted the list's keeper",
        ),
        said(c, "清单上再加一项“{x}”，还没人带|Add “{x}” to the list. Nobody has it yet", x=it[12]),
        5,
    )
    lost, brought = rng.sample(it[6:8], 2)
    thread(
        s,
        c,
        CAMP_TALK,
        text(
            "{x}我找不到了，带不了，另一样照带|"
            "{x}: I can't find mine, so count that out. I'll still bring the other thing",
            x=lost,
        ),
        4,
        minutes_ago=s.ago(private),
    )
    found = rng.choice((it[1], it[4], it[10]))
    unread_sms(
        s, b, text("找到了这个，我来带：{x}|Found this, and I'll bring it: {x}", x=found), minutes_ago=s.ago(texted) + 1
    )
    title, ticked = text("露营装备|Camping gear"), {it[0], it[2], brought, it[9], it[11], found}
    memo = s.state.update(
        memos.plant_checklist(world, title, items), done=tuple(own for own in items if own in (it[5], it[9]))
    )
    kept = [own for own in items if own != it[8]]
    s.open(notes, *memos.open_note(memo))
    s.then(*(Tap(Do(writing.tick_item, memo.id, own)) for own in items if (own in ticked) != (own in memo.done)))
    s.then(Tap(Do(writing.remove_item, memo.id, it[8])), *memos.add_items([it[12]]))
    s.expect(
        Updated(
            memo, items=memos.SameItems([*kept, it[12]]), done=memos.SameItems(own for own in kept if own in ticked)
        )
    )
    s.tell(group, Number(len(kept) + 1 - len(ticked)))
    return s.task(
        "按微信群“{group}”的聊天更新便签清单“{title}”。|"
        "Update my Notes checklist “{title}” from the chat in the WeChat group {group}.",
        "微信群“{group}”里在分谁带什么，便签里的“{title}”已经对不上了，帮我改好。|"
        "The WeChat group {group} has been sorting out who brings what, and “{title}” in Notes is out of date. Put it "
        "right.",
        "看一遍微信群“{group}”，把大家最后说定的同步到便签清单“{title}”上。|"
        "Read through the WeChat group {group}, and carry what they have settled on over to the checklist “{title}” "
        "in Notes.",
        rules="打勾表示有人带，没人提的保持原样。最后往群里只发一个数字：还有几项没打勾。|"
        "Ticked means that someone is bringing it; leave what nobody mentions as it is. Then post just the number "
        "of unticked items in the group.",
        group=group.name,
        title=title,
    )


@hard(wechat)
def start_car_share_group(s: Story) -> Task:
    """Start a group of those who finally want a lift and live on the way, where two have moved house."""
    world, rng, people = s.world, s.rng, s.friends(8)
    near, far = (world.tr(place.name) for place in rng.sample(homes(world), 2))
    keen, late, follower, moved_in, quitter, driver, distant, moved_out = people
    for person in people:
        s.state.update(person, place=far if person in (distant, moved_in) else near)
    # A search of Contacts for the place finds this card too.
    s.state.update(s.state.row(Contact, distant.id), note=world.tr(text("父母住{it}|Parents live at {it}", it=near)))
    group, name = s.group("团建通知|Team Outing", people), text("顺风车|Car Share")
    asks = [
        said(keen, "我想搭车|I'd like a lift"),
        said(quitter, "带上我|Take me too"),
        said(distant, "求捎一段|Any room for me?"),
        said(moved_in, "我也搭，从新家走|Me too, from the new flat"),
        said(moved_out, "算我一个，搬完家正好出去透透气|I'll ride with you. I need a day off after the move"),
    ]
    rng.shuffle(asks)
    *_, pointer, _ = thread(
        s,
        group,
        OUTING_TALK,
        said(moved_out, "总算收拾完了，我现在住{it}|Unpacked at last. I live at {it} now", it=far),
        2,
        said(moved_in, "我上周也搬了，在{it}|I moved last week too, to {it}", it=near),
        7,
        mine("我开车去，谁要搭车？|I'm driving. Who wants a lift?"),
        said(late, "我坐地铁就行|I'll take the metro"),
        *asks[:3],
        3,
        said(follower, "{who}怎么去我就怎么去|I'll go however {who} goes", who=late.name),
        *asks[3:],
        said(driver, "我自己开车|I'm driving myself"),
        3,
        said(quitter, "搭车的事我私聊你了|I've messaged you about the lift"),
        said(late, "地铁那天停运，我还是搭你的车吧|The metro is shut that day, so I do need a lift from you"),
        5,
    )
    thread(
        s,
        quitter,
        OUTING_TALK,
        text("我改坐{who}的车了|I'll ride with {who} instead", who=driver.name),
        2,
        minutes_ago=s.ago(pointer),
    )
    s.open(contacts)
    for own in sorted((keen, late, follower, distant), key=lambda own: sort_key(own.name)):
        s.inspect(Go(card_screens.contact, own.id), far if own is distant else near)
    s.accept(keen.name, late.name, follower.name)
    members = tuple(sorted(own.id for own in (keen, late, follower, moved_in)))
    s.open(
        wechat,
        Tap(details.pick_members),
        *(Tap(Do(toggle_choice, details.TICKED, id)) for id in members),
        Tap(details.save_members),
    )
    s.then(
        Tap(details.chat_info),
        Tap(Handler(details.edit_text, ("name",))),
        Type(details.TEXT, name),
        Tap(details.save_text),
    )
    s.expect(Inserted(ChatGroup, name=SameText(name), members=members))
    return s.task(
        "把微信群“{group}”里要搭我车、又住在{place}的人拉一个新群，群名“{name}”。|"
        "Start a WeChat group called “{name}” with those in {group} who want a lift from me and live at {place}.",
        "我只顺路接住{place}的人。看微信群“{group}”里最后谁要搭我的车，和其中住那儿的建个群，取名“{name}”。|"
        "I can only pick up at {place}. See who in the WeChat group {group} ends up wanting a lift from me, and make "
        "a new group named “{name}” with the ones who live there.",
        "新建微信群“{name}”，成员是“{group}”群里确定坐我车的人，只要住在{place}的。|"
        "Create the WeChat group “{name}” for the people in {group} who are set on riding with me, but only residents "
        "of {place}.",
        rules="通讯录里存过大家的住址。只建群，别的不用动，也不用发消息。|"
        "I have addresses for them in Contacts. Just make the group: change nothing else, and send no message.",
        group=group.name,
        place=near,
        name=name,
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
        text(
            "我拎着吃的到路口等你，能比刚才说的少8分钟|"
            "I'll wait at the corner with the food, which saves 8 of those minutes"
        ),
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


@hard(calendar)
def follow_rota_swaps(s: Story) -> Task:
    """Make the calendar show the owner's duties after a correction to the rota and a chain of swaps."""
    world, rng, people = s.world, s.rng, s.friends(4)
    (a, b, c, d), days = people, rng.sample(range(s.today + 2, s.today + 10), 8)
    me, duty, (start, end) = world.tr(world.owner.name), text("值班|On duty"), (20 * 60, 21 * 60)
    rota = dict(zip(days, (me, me, a.name, b.name, c.name, d.name, c.name, a.name), strict=True))
    title = s.note(
        "值班表|Duty rota",
        text("每晚20:00–21:00|Each evening, 20:00–21:00"),
        *(join(day_name(day), rota[day], by="  ") for day in sorted(days)),
        *DUTY_TIPS,
        text(
            "更正：上表{a}和{b}的名字写反了|Correction: the names for {a} and {b} are the wrong way round",
            a=day_name(days[5]),
            b=day_name(days[7]),
        ),
    )
    s.then(Fling("bottom"))
    group = s.group("值班调换|Rota Swaps", people)
    *_, pointer = thread(
        s,
        group,
        ROTA_TALK,
        said(
            c,
            "我两个班里靠后的那个，谁能替我？不用还|Can anyone cover the later of my two evenings? No swap, just cover",
        ),
        mine("我来替|I'll cover it"),
        8,
        said(
            a,
            "{who}，我{x}的班和你{y}的换一下行吗|{who}, could I swap my {x} for your {y}?",
            who=me,
            x=day_name(days[2]),
            y=day_name(days[0]),
        ),
        mine("可以，换|Yes, deal"),
        2,
        said(
            b,
            "{who}，我的班和你{y}的换行吗|{who}, would you swap your {y} for my evening?",
            who=me,
            y=day_name(days[1]),
        ),
        mine("这个换不了，抱歉|Sorry, not that one"),
        4,
        said(b, "真的不能再商量一下吗|Is there really no way?"),
        mine("好吧，我把事情挪一挪，跟你换|Oh, all right. I'll move things and swap"),
        said(c, "那我靠前的那个班，你也一起替了？|Then could you cover my earlier evening as well?"),
        mine("那个真不行|That one I really can't"),
        2,
        said(d, "我那个班也解决了，私下说好的，谢啦{who}|Mine is sorted too, in a private chat. Thanks, {who}", who=me),
        5,
    )
    thread(
        s,
        d,
        ROTA_TALK,
        text(
            "你从{other}那儿换来的那天，再和我的班换一下？|"
            "Will you trade the evening that you got from {other} for mine?",
            other=a.name,
        ),
        mine("行，就这么换|All right, done"),
        minutes_ago=s.ago(pointer) + 1,
    )
    s.free_days(*days)
    stale = [s.event(duty, day, start, end) for day in days[:2]]
    new = [max(days[4], days[6]), days[7], days[3]]
    for row, day in zip(stale, new[1:], strict=True):
        s.open(calendar, *events.edit_event(row, *events.choose_day(row.day, day_of(day))))
    s.open(calendar, *events.add_event(world, duty, day_of(new[0]), start))
    routes = (
        AllOf(
            *(UpdatedOrRemade(row, day=day) for row, day in zip(stale, moved, strict=True)),
            events.event_added(duty, day_of(added), start, note=s.caption()),
        )
        for added, *moved in permutations(new)
    )
    s.expect(AnyOf(*routes))
    return s.task(
        "便签“{title}”是原来的排班，之后微信群“{group}”里换过几次。把日历里我的“{duty}”日程改成现在的样子。|"
        "My note “{title}” has the original rota, and there have been swaps in the WeChat group {group} since. Bring "
        "my “{duty}” events in Calendar up to date.",
        "我都搞不清自己哪天值班了。对照便签“{title}”和微信群“{group}”里的换班，把日历里的“{duty}”理顺。|"
        "I've lost track of my duties. Go by my note “{title}” and the swaps in the WeChat group {group}, and "
        "straighten out “{duty}” in my Calendar.",
        "日历里的“{duty}”还是照便签“{title}”排的，请按微信群“{group}”里说定的调换更新。|"
        "The “{duty}” events in my Calendar still follow my note “{title}”. Update them for what was agreed in the "
        "WeChat group {group}.",
        rules="我是{me}。我值班的每一晚正好一条，标题和时间与现有的一样，别的日子不留。便签不用改。|"
        "I am {me}. There should be exactly one for each evening that I work, with the same title and hours as "
        "now, and none on other days. Leave the note alone.",
        title=title,
        group=group.name,
        duty=duty,
        me=me,
    )


@hard(didi)
def follow_moved_dinner(s: Story) -> Task:
    """Move an event to its new time and place, and replace the car booked for it with a like one."""
    world, rng, people = s.world, s.rng, s.friends(3)
    (a, b, c), day, home = people, s.today + rng.randint(1, 2), places(world)[s.state.row(Usual).home]
    old, first, new = rng.sample([own for own in places(world) if own.category == "restaurant"], 3)
    start, lead, later = rng.choice((17 * 60, 17 * 60 + 30)), rng.choice((30, 60, 90)), rng.choice((90, 120))
    group, title = s.group("老友饭局|Old Friends", people), text("老友聚餐|Dinner with old friends")
    shift = rng.choice((-30, 30))
    *_, pointer = thread(
        s,
        group,
        DINNER_TALK,
        said(
            a,
            "原来那家订不到了，改去{x}或者{y}？|Our restaurant has fallen through. {x} or {y} instead?",
            x=new.name,
            y=first.name,
        ),
        said(b, "后一家吧。时间能推迟{n}分钟吗|The second. And can we start {n} minutes later?", n=later),
        said(a, "好，都按你说的|Fine, yes to both"),
        3,
        said(c, "那就是{at}，{it}见|So it's {at} at {it}", at=hhmm(start + later), it=first.name),
        5,
        said(b, "刚查了，那家那天不营业，只能去另一家|Just checked: it's closed that day, so it has to be the other"),
        said(
            a,
            "那就另一家，我去订，订到几点我挨个短信通知|"
            "The other it is. I'll book, and text each of you the time I get",
        ),
        6,
    )
    unread_sms(
        s,
        a,
        text(
            "订好了，比群里说的{how}半小时|Booked, for half an hour {how} than we said in the group",
            how=text("早|earlier" if shift < 0 else "晚|later"),
        ),
        minutes_ago=s.ago(pointer) - 10,
    )
    s.free_days(day)
    row, moved = s.event(title, day, start, start + 120, place=old.name), start + later + shift
    s.open(calendar, *events.edit_event(row, Type("place", new.name), *events.choose_time("start", moved)))
    s.expect(UpdatedOrRemade(row, start=moved, end=moved + 120, place=SameText(new.name)))
    booked = [
        plant_ride(
            world,
            rng,
            end,
            (moment(day, at) - world.now) // timedelta(minutes=1),
            start=home.id,
            booked=rides.booked_time(day, at),
        )
        for end, at in (
            (old, start - lead),
            (next(own for own in rides.unvisited(world, rng) if own.category != "restaurant"), 10 * 60),
        )
    ]
    moves, check = undo(world, riding.cancelling, booked[0], "plans")
    s.open(didi, *rides.open_trip(booked[0]), *moves)
    when = rides.booked_time(day, moved - lead)
    s.open(didi, *rides.open_fares(new, home), *rides.request(world, booked[0].car, when))
    s.expect(check, rides.requested(world, new, booked[0].car, when, home))
    return s.task(
        "微信群“{group}”把饭局改了。更新日历里“{title}”的时间和地点，再把为它预约的滴滴取消重订。|"
        "The WeChat group {group} has changed our dinner. Update the time and location of “{title}” in Calendar, and "
        "cancel and rebook the Didi that I reserved for it.",
        "“{title}”换时间换地方了，详见微信群“{group}”。日历要改，原来约的那辆滴滴也要退了重约。|"
        "“{title}” has a new time and place; see the WeChat group {group}. Fix it in Calendar, and replace the Didi "
        "that I had booked to get there.",
        "照微信群“{group}”最后定的，改好日历里“{title}”的时间、地点，并把去吃饭的滴滴预约换成新的。|"
        "Going by what the WeChat group {group} finally decided, correct when and where “{title}” is in Calendar, and "
        "swap my Didi reservation to it for a new one.",
        rules="日程时长不变，地点只写店名。取消原因选“{why}”；新车的上车点、车型和比开饭提前的时间都和原来一样。|"
        "The event keeps its length, and its location is just the restaurant's name. Cancel with the reason "
        "“{why}”. The new ride has the same pickup point and car type, and is as far ahead of the dinner as the "
        "old one was.",
        group=group.name,
        title=title,
        why=REASONS["plans"],
    )


@hard(taobao)
def gift_by_elimination(s: Story) -> Task:
    """Buy the first wish on a list that nobody else is giving, the owner has not bought and the budget allows."""
    world, rng, (friend, a, b, c) = s.world, s.rng, s.friends(4)
    while True:
        wishes = [(item, rng.choice(item.in_stock)) for item in distinct_products(world, rng, 5)]
        taken, ordered, dear, chosen, spare = wishes
        budget = max(item.price_of(variant) for item, variant in (chosen, spare)) // 1000 * 1000 + 1000
        # Its list price is within the budget, and only the wanted option is not.
        others = [own for own in chosen[0].in_stock if own != chosen[1] and chosen[0].price_of(own) < budget]
        if others and dear[0].price < budget < dear[0].price_of(dear[1]):
            break
    ranked = [*rng.sample([taken, ordered, dear], 3), chosen, spare]
    listed = [(wish[0], rng.choice(others)) if wish is chosen else wish for wish in ranked]
    thread(
        s,
        friend,
        BIRTHDAY_TALK,
        text("生日愿望清单来了，越靠前越想要|Here's my birthday list, most wanted first"),
        *(
            text(
                "{n}. {it}，{which}|{n}. {it}, in {which}", n=n, it=goods.named(item), which=item.variant_name(variant)
            )
            for n, (item, variant) in enumerate(listed, 1)
        ),
        6,
        text(
            "第4个我改主意了，想要{which}|For number 4 I'd rather have {which}", which=chosen[0].variant_name(chosen[1])
        ),
        6,
        minutes_ago=120,
    )
    group = s.group("生日惊喜|Birthday Surprise", [a, b, c])
    *_, pointer = thread(
        s,
        group,
        BIRTHDAY_TALK,
        said(
            a,
            "说好每件礼物不超过{n}，看所选规格的标价|"
            "We said no present over {n}, going by the chosen option's price before discounts",
            n=money(budget + 20_000),
        ),
        mine(
            "清单上有一件我正好在淘宝买过了，我再添一件|"
            "I've already got one thing on the list from Taobao. I'll add one more"
        ),
        3,
        said(b, "我送{it}|I'm giving the {it}", it=chosen[0].kind.name),
        said(
            c,
            "{it}有人送吗？我只是问问，我送花|Is anyone giving the {it}? Just asking, I'm bringing flowers",
            it=dear[0].kind.name,
        ),
        3,
        said(a, "上限在原来的基础上减掉¥200吧，大家都同意了|We've all agreed to lower the limit by ¥200"),
        3,
        said(b, "@{me} 免得撞上，看下私信|@{me} see my private message, so that we don't clash", me=world.owner.name),
        4,
    )
    instead = text(
        "我改送清单上的第{n}个，原来那个不送了|I'm giving number {n} on the list instead of my first pick",
        n=ranked.index(taken) + 1,
    )
    thread(s, b, BIRTHDAY_TALK, instead, 1, minutes_ago=s.ago(pointer))
    order = s.state.update(
        order_of(world, rng, *ordered, "shipped"), recipient=f"{friend.name} {friend.phone}", address=friend.address
    )
    s.open(taobao, *ALL_ORDERS)
    s.see(date_and_time(order.placed_at))
    s.open(
        taobao,
        *goods.open_product(dear[0]),
        Tap(Go(products.variants, dear[0].id, "buy"), free=True),
        Tap(Set(products.AXES[1], dear[1][1]), free=True),
    )
    s.open(taobao, *goods.buy(*chosen))
    s.expect(goods.ordered(world, [(chosen[0].id, chosen[1], 1)]), allow=[goods.via_cart(chosen[0])])
    return s.task(
        "{who}在微信上发了生日愿望清单，在淘宝买其中能送的、最靠前的一件。|"
        "{who} sent me a birthday list on WeChat. On Taobao, buy the highest wish on it that I can give.",
        "帮我给{who}挑生日礼物：从对方微信发的清单里，按顺序找第一件合适的，在淘宝下单。|"
        "Choose a birthday present for {who}: go down the list that they sent on WeChat, and order the first suitable "
        "one on Taobao.",
        "{who}快过生日了，想要的东西都列在微信里。去淘宝买一件，尽量挑对方最想要的。|"
        "It's nearly the birthday of {who}, whose wishes are in our WeChat chat. Get one on Taobao, as near the top "
        "as possible.",
        rules="送礼的事我们在微信群“{group}”里商量过，照说好的来，别送重了。寄我的默认地址并付款。|"
        "Keep to what we agreed in the WeChat group {group}, and don't double up on a present. Send it to my "
        "default address, and pay.",
        who=friend.name,
        group=group.name,
    )
