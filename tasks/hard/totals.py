"""Sums over long lists, where only a row's own page says whether it counts."""

from collections import Counter
from datetime import timedelta

from phoneworld.apps.alipay import alipay, bills
from phoneworld.apps.alipay.content import HOUSEHOLDS, MERCHANTS
from phoneworld.apps.alipay.records import BillNote, Meter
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
from phoneworld.apps.keep import activity, keep
from phoneworld.apps.keep.records import Session, sport_session
from phoneworld.apps.meituan import meituan
from phoneworld.apps.meituan.records import Order as Takeaway
from phoneworld.apps.meituan.screens import orders as takeaways
from phoneworld.apps.meituan.seeding import plant_order as plant_takeaway
from phoneworld.apps.railway12306 import railway12306
from phoneworld.apps.railway12306.app import tabs as railway_tabs
from phoneworld.apps.railway12306.content import trains_between
from phoneworld.apps.railway12306.records import Ticket
from phoneworld.apps.railway12306.seeding import plant_ticket
from phoneworld.apps.taobao import orders as taobao_orders
from phoneworld.apps.taobao import taobao
from phoneworld.apps.taobao.records import (
    Order,
)
from phoneworld.apps.taobao.seeding import plant_order
from phoneworld.apps.wechat import wechat
from phoneworld.features.journeys import day_and_weekday, day_name, moment
from phoneworld.formats import date_and_time, money, signed, tenths
from phoneworld.language import Say, Words, join
from phoneworld.phone import Go, Set
from phoneworld.tasks import Tap, Task
from phoneworld.tasks.alipay import shared as payments
from phoneworld.tasks.calendar import shared as events
from phoneworld.tasks.ctrip import shared as flights
from phoneworld.tasks.didi import shared as rides
from phoneworld.tasks.families.travel import companions, myself
from phoneworld.tasks.hard.conversations import History, Line, mine, said
from phoneworld.tasks.hard.filler.food import LUNCH_TALK
from phoneworld.tasks.hard.filler.hobbies import CHOIR_TALK, PIANO_TALK, RUNNING_TALK
from phoneworld.tasks.hard.filler.home import FLAT_TALK
from phoneworld.tasks.hard.filler.shopping import SHOPPING_TALK
from phoneworld.tasks.hard.filler.travel import TRAVEL_TALK
from phoneworld.tasks.hard.filler.work import WORK_TALK
from phoneworld.tasks.hard.props import (
    ALL_ORDERS,
    distinct_products,
    drop_bills,
    forget_money,
    look_alike_name,
    yuan_between,
)
from phoneworld.tasks.hard.story import Story, hard, text
from phoneworld.tasks.keep import shared as sports
from phoneworld.tasks.meituan import shared as meals
from phoneworld.verifiers import (
    Money,
)
from phoneworld.world import (
    CITIES,
    COMPANIES,
    Contact,
    make_person,
    places,
)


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


@hard(taobao)
def bill_friend_for_orders(s: Story) -> Task:
    """Add up the orders made for a friend, as a long chat amends them, less what came back by two apps."""
    world, rng, (friend, stranger) = s.world, s.rng, s.friends(2)
    s.clear(Order)
    forget_money(s.world, friend)
    theirs = {"recipient": f"{friend.name} {friend.phone}", "address": friend.address}
    twin = f"{look_alike_name(world, rng, friend.name)} {make_person(rng).phone}"
    sent_to = {"twin": {"recipient": twin, "address": stranger.address}, "own": {}, "collected": {}}
    kinds = rng.sample(["theirs"] * 4 + ["returned", "gift", "collected", "twin", "twin", "own"], 10)
    items = distinct_products(world, rng, 10)
    s.open(taobao, *ALL_ORDERS)
    owed = 0
    for at, (item, kind) in enumerate(zip(items, kinds, strict=True)):
        order = plant_order(world, rng, item, "returned" if kind == "returned" else "received", 5 + 2 * at)
        order = s.state.update(order, **sent_to.get(kind, theirs))
        s.inspect(Go(taobao_orders.order, order.id), order.recipient)
        owed += order.total * (kind in ("theirs", "collected"))
    first, bounced, second, by_alipay = (owed * share // 10_000 * 100 for share in rng.sample(range(8, 25, 4), 4))
    gift, collected, what = kinds.index("gift"), kinds.index("collected"), text("淘宝的钱|For Taobao")
    days: dict[int, list[Line | Words]] = {
        24: [
            text("我的淘宝登不上了，这阵子麻烦你帮我下单|I'm locked out of Taobao. Could you order for me for a while?")
        ],
        15: [Line(friend, what, first, "taken")],
        9: [
            Line(friend, what, bounced, "returned"),
            text("转错卡了，我改用支付宝转一些|Wrong card. I'll send some by Alipay"),
        ],
        3: [
            Line(friend, text("电影票的钱|For the cinema"), yuan_between(rng, 35, 60) + 50, "taken"),
            Line(friend, what, second, "taken"),
        ],
        0: [
            text(
                "淘宝的账，从头对一下咱俩的聊天，还差多少告诉我|"
                "About Taobao: go through our chat from the start, and tell me what is left"
            )
        ],
    }
    days.setdefault(6 + 2 * collected, []).extend(
        [
            text(
                "我要的{it}寄你家吧，我去拿|Have my {it} sent to your place, and I'll collect",
                it=items[collected].kind.name,
            ),
            mine("好，明天下单|OK, I'll order it tomorrow"),
        ]
    )
    days.setdefault(2 + 2 * gift, []).append(
        mine("{it}是送你的，不用给钱|No need to pay for the {it}. It's a present", it=items[gift].kind.name)
    )
    paid_in = s.bill(friend.name, what, -by_alipay, s.today - 8)
    History(s, SHOPPING_TALK).chat(friend, days, gap=1)
    s.read_bills(friend.name, [paid_in])
    s.tell(friend, Money(owed - first - second - by_alipay))
    return s.task(
        "我在淘宝帮{who}买过几单，大多直接寄给了对方。算算还欠我多少，微信发过去。|"
        "I placed several Taobao orders for {who}, mostly sent straight to them. Work out what they still owe me and "
        "send it to them on WeChat.",
        "{who}在微信上问代买的钱还差多少。东西是我在淘宝垫钱买的，收货人一般写的对方，算好回复一下。|"
        "{who} is asking on WeChat how much is left to pay. I bought the things on Taobao, usually with them as the "
        "recipient, so do the sum and reply.",
        "跟{who}对一下账：我替对方在淘宝下的单（多数寄给本人）还有多少没还，用微信告诉对方。|"
        "Square up with {who} for the Taobao orders I made for them, most of them in their name. Tell them on WeChat "
        "what remains unpaid.",
        rules="消息里只写金额。|Send only the amount.",
        who=friend.name,
    )


@hard(meituan)
def split_takeaways(s: Story) -> Task:
    """Tell two colleagues what is left of their shares of takeaways, whose notes their chats correct."""
    world, rng, (a, b, c) = s.world, s.rng, s.friends(3)
    s.state.delete(*(row for row in s.state.all(Takeaway) if row.placed_at.toordinal() > s.today - 11))
    me, twin = world.tr(world.owner.name), look_alike_name(world, rng, a.name)
    eaters = [
        (a.name,),
        (b.name,),
        (a.name, b.name),
        (a.name, me),
        (b.name, c.name),
        (a.name, b.name),
        (twin,),
        (b.name, me),
        (rng.choice((a, b)).name,),
    ]
    orders = rng.sample([(names, at == 8) for at, names in enumerate(eaters)], 9)
    forget_money(s.world, a, b)
    owed, placed = Counter[str](), {}
    s.open(meituan, meals.open_tab(takeaways.all_orders))
    for ago, (names, is_refunded) in enumerate(orders, 1):
        note = world.tr(text("给{it}的|For {it}", it=join(*names, by=Say("和", " and "))))
        shop, status = meals.new_shop(world, rng, meals.is_restaurant), "refunded" if is_refunded else "paid"
        order = plant_takeaway(world, rng, shop, ago * 1440 + rng.randint(-60, 60), note=note, status=status)
        if not is_refunded:
            s.inspect(Go(takeaways.order, order.id), note)
            owed.update(dict.fromkeys(names, order.total // len(names)))
            placed[names] = ago, order.total
    # One meal changed hands, one was the owner's treat, and part of the rest has been paid.
    giver, taker = rng.sample((a, b), 2)
    (passed_on, price), (treated, treat) = placed[giver.name,], placed[(a.name, me) if giver is a else (b.name, me)]
    advance = min(owed[taker.name] // 200 * 100, yuan_between(rng, 20, 45))
    owed.subtract({giver.name: price + treat // 2, taker.name: advance - price})
    asking = text(
        "饭钱算好告诉我，这些天咱俩聊过的别漏了|"
        "Tell me what I owe for lunches, and mind what we've said here these past days"
    )
    days: dict[Contact, dict[int, list[Line | Words]]] = {own: {9: [], 5: [], 0: [asking]} for own in (a, b)}
    days[giver].setdefault(passed_on - 1, []).append(
        text(
            "{day}给我点的那份我没吃上，给{who}吃了，说好了算对方的|"
            "I missed the meal you ordered me on {day}. {who} ate it, and has agreed to pay for it",
            day=day_name(s.today - passed_on),
            who=taker.name,
        )
    )
    days[giver].setdefault(treated - 1, []).append(
        mine("{day}咱俩一起吃的那单我请|The order we shared on {day} is my treat", day=day_name(s.today - treated))
    )
    days[taker].setdefault(rng.randint(6, 8), []).append(
        Line(taker, text("先给一部分饭钱|Towards the lunches"), advance, "taken")
    )
    days[taker].setdefault(2, []).append(Line(taker, text("打车的钱|For the taxi"), advance + 350, "taken"))
    history = History(s, LUNCH_TALK)
    for friend in (giver, taker):
        history.chat(friend, days[friend])
        s.tell(friend, Money(owed[friend.name]))
    return s.task(
        "{day}以来我在美团帮同事点了几次外卖。算出{a}和{b}各还该给我多少，分别微信告诉他们。|"
        "Since {day} I have been ordering Meituan takeaways for colleagues. Work out what {a} and {b} each still owe "
        "me, "
        "and tell each on WeChat.",
        "该收饭钱了：看美团从{day}起的订单，给{a}、{b}各发一条微信，告诉对方还应付多少。|"
        "Time to collect lunch money. Go through my Meituan orders from {day} on, and send {a} and {b} one WeChat "
        "message each with what is left to pay.",
        "{a}和{b}想把{day}起的外卖钱结给我，订单都在美团里，请在微信上私聊告诉他们各自还差的数。|"
        "{a} and {b} want to pay me for the takeaways from {day} onwards. The orders are in Meituan; message each "
        "privately on WeChat with what they still owe.",
        rules="给谁点的我写在订单备注里，合吃的平摊。消息里只写金额。|"
        "I put who it was for in each order's note, and shared ones are split evenly. Send only the amount.",
        day=day_name(s.today - 9),
        a=a.name,
        b=b.name,
    )


@hard(wechat)
def settle_weekend_away(s: Story) -> Task:
    """Work out the owner's share of a trip from a group's long chat, two private ones and the bills, and pay it."""
    rng, (a, b, c) = s.rng, s.friends(3)
    inn, deposit, petrol, real_petrol, boat, dinner, rafting = (
        yuan_between(rng, *span, 12)
        for span in ((1500, 2200), (100, 240), (200, 280), (300, 400), (240, 400), (400, 600), (300, 500))
    )
    tickets, kitty, drinks = (
        yuan_between(rng, 240, 400, 12),
        yuan_between(rng, 100, 200, 10),
        yuan_between(rng, 36, 96, 12),
    )
    group, ago = s.group("山里两日游|Mountain Weekend", [a, b, c]), rng.randint(4, 6)
    farm, first, history = text("松林农庄|Pinewood Farm"), s.today - ago, History(s, TRAVEL_TALK)
    forget_money(s.world, a, b, c)
    history.chat(
        group,
        {
            ago + 5: [
                said(b, "四个人的门票我先买了，一共{n}|I've bought our four park tickets, {n} in all", n=money(tickets))
            ],
            ago + 3: [
                said(
                    a,
                    "想先交点钱的可以私下转我，最后抵账|"
                    "Send me something up front if you like, and I'll count it at the end",
                )
            ],
            ago + 2: [mine("我先交了一点，私聊转的|I've sent a little up front, in a private chat")],
            ago: [
                said(a, "民宿我付了{n}|I paid {n} for the guesthouse", n=money(inn)),
                said(b, "油费{n}|Petrol was {n}", n=money(petrol)),
                said(c, "晚饭{n}|Dinner was {n}", n=money(dinner - drinks)),
            ],
            ago - 1: [
                said(
                    c,
                    "游船{n}，{who}没坐，其余三个人分|"
                    "The boat was {n}. {who} stayed ashore, so the other three split it",
                    n=money(boat),
                    who=b.name,
                ),
                said(
                    b,
                    "漂流{n}，只有我和{who}去了，我俩分|Rafting was {n}, just for {who} and me to split",
                    n=money(rafting),
                    who=c.name,
                ),
                mine(
                    "这两天在松林农庄吃饭是我用支付宝付的，也算大家的|"
                    "I paid for our meals at Pinewood Farm on both days, by Alipay"
                ),
            ],
            1: [
                said(
                    a,
                    "来算账吧，群里报过的都算，没特别说明的四个人平摊，多退少补都找我|"
                    "Let's settle up. All that was ever posted here counts, split four ways unless it says otherwise, "
                    "and everyone squares up with me",
                ),
                said(
                    a,
                    "民宿那笔里有{n}是押金，已经退给我了|"
                    "{n} of the guesthouse money was a deposit, which I have got back",
                    n=money(deposit),
                ),
                said(c, "小票找到了，我挨个发给你们|Found my receipt. I'll message each of you about it"),
            ],
            0: [
                said(
                    b,
                    "油费少算了，两次加油一共{n}|I got the petrol wrong. Both fills together came to {n}",
                    n=money(real_petrol),
                )
            ],
        },
        gap=3,
    )
    history.chat(
        c,
        {
            0: [
                text(
                    "看了小票，晚饭漏算了{n}的酒水，大家都加上|"
                    "The receipt shows {n} of drinks that I left out of the dinner. We're all adding it",
                    n=money(drinks),
                )
            ]
        },
    )
    history.chat(
        a, {ago + 2: [Line(None, text("两日游先交的|Up front for the weekend"), kitty, "taken")], 2: [], 0: []}
    )
    history.plant(b, {0: []})
    sums = [
        (first - 20, yuan_between(rng, 80, 150, 4)),
        (first, yuan_between(rng, 160, 200, 4)),
        (first + 1, yuan_between(rng, 90, 150, 4)),
        (first + 2, -yuan_between(rng, 20, 48, 4)),
    ]
    rows = [
        s.bill(
            farm,
            text("退{day}多收的钱|Overcharge of {day}" if cents < 0 else "餐饮|Food", day=day_name(first)),
            cents,
            day,
        )
        for day, cents in sums
    ]
    s.bill(text("松林农产品店|Pinewood Grocer"), text("特产|Souvenirs"), yuan_between(rng, 50, 90), first + 1)
    s.read_bills(text("松林|Pinewood"), rows)
    s.inspect(Go(bills.bill, rows[-1].id), rows[-1].title)
    own = sum(row.cents for row in rows[1:])
    s.pay(a, (inn - deposit + real_petrol + dinner + tickets + own) // 4 + boat // 3 - own - kitty)
    return s.task(
        "微信群“{group}”在算{a}和{b}那两天的账。算出我还该补多少，用支付宝转给负责收钱的人。|"
        "The WeChat group {group} is settling our trip of {a} and {b}. Work out what I still owe, and send it by "
        "Alipay to whoever is collecting.",
        "帮我把{a}、{b}出去玩的钱结了：各人的花费在微信群“{group}”里，差额用支付宝转给管账的那位。|"
        "Settle my part of our outing on {a} and {b}. Everyone's costs are in the WeChat group {group}; pay the "
        "balance by Alipay to the person keeping the books.",
        "{a}到{b}的旅行我还没给钱。照微信群“{group}”里说的分摊，在支付宝把我该补的一次转清。|"
        "I haven't paid up for the trip from {a} to {b}. Split it as the WeChat group {group} says, and clear my "
        "balance in one Alipay transfer.",
        group=group.name,
        a=day_name(first),
        b=day_name(first + 1),
    )


@hard(wechat)
def chase_club_dues(s: Story) -> Task:
    """Find who has not paid their own rate of dues in full, by either of two apps, and tell each what is missing."""
    rng, members = s.rng, s.friends(6)
    full, bounced, generous, covered, last_term, pianist = members
    fee, part, since = yuan_between(rng, 160, 260, 10), yuan_between(rng, 50, 120, 5), s.today - 9
    cut, short, costume = yuan_between(rng, 20, 40, 10), yuan_between(rng, 30, 70, 5), yuan_between(rng, 60, 90, 5)
    group, dues, history = s.group("合唱团|Choir", members), text("团费|Choir dues"), History(s, CHOIR_TALK)
    forget_money(s.world, *members)
    history.chat(
        group,
        {
            9: [
                mine(
                    "本期团费每人{n}，{day}起收，微信私聊转我或者支付宝都行|"
                    "This term's dues are {n} each, collected from {day} on. Send them to me on WeChat or by Alipay",
                    n=money(fee + cut),
                    day=day_name(since),
                )
            ],
            8: [mine("场地降价了，每人少收{n}|The hall has got cheaper, so it is {n} less each", n=money(cut))],
            6: [
                mine(
                    "{who}这期给大家弹伴奏，团费减半|{who} is our accompanist this term, and so pays half",
                    who=pianist.name,
                )
            ],
            3: [said(last_term, "我记得我交过了|I think I've paid already")],
            1: [said(bounced, "我的转过去了|I've sent mine")],
        },
    )
    history.chat(
        full,
        {
            7: [Line(full, dues, fee - part, "taken")],
            4: [],
            1: [text("团费剩下的走支付宝了|The rest of my dues went by Alipay")],
        },
    )
    history.chat(
        generous,
        {
            7: [text("支付宝那笔是我和{who}两个人的|My Alipay payment is for {who} as well as me", who=last_term.name)],
            5: [
                text(
                    "名字说错了，我是替{who}交的|I gave you the wrong name. It's {who} that I paid for",
                    who=covered.name,
                )
            ],
        },
        gap=1,
    )
    history.chat(
        pianist, {4: [text("团费转你支付宝了，忘了写备注|I sent my dues by Alipay, but forgot to label them")]}, gap=1
    )
    history.plant(covered, {2: []}, gap=1)
    history.chat(last_term, {3: [Line(last_term, text("演出服的钱|For the costume"), costume, "taken")]}, gap=1)
    history.chat(
        bounced,
        {5: [Line(bounced, dues, fee, "returned"), text("转错卡了，谢谢退回|Wrong card, thanks for sending it back")]},
        gap=1,
    )
    paid_in = [
        (full.name, dues, part, s.today - 2),
        (bounced.name, dues, fee - short, s.today - 3),
        (generous.name, dues, 2 * fee, since + 1),
        (pianist.name, text("转账|Transfer"), fee // 2, s.today - 5),
        (last_term.name, dues, fee, since - 40),
        (look_alike_name(s.world, rng, last_term.name), dues, fee, since + 2),
    ]
    rows = [s.bill(name, what, -cents, day) for name, what, cents, day in paid_in]
    s.read_bills(dues, [row for row in rows if row.payee != pianist.name])
    s.read_bills(pianist.name, [row for row in rows if row.payee == pianist.name])
    s.tell(bounced, Money(short))
    s.tell(last_term, Money(fee))
    return s.task(
        "微信群“{group}”的本期团费是我在收。查查谁没交够，私聊告诉每个人还差多少。|"
        "I collect this term's dues for the WeChat group {group}. Find who has not paid in full, and message each of "
        "them privately with what is missing.",
        "帮我催一下团费：微信群“{group}”里凡是本期没交齐的，单独发微信告诉对方欠多少。|"
        "Chase the dues for me. Anyone in the WeChat group {group} who is short this term should get a private WeChat "
        "message with what they owe.",
        "“{group}”微信群的本期团费对不上账。核对每个成员，给还欠钱的各私发一条欠款数。|"
        "This term's dues for the WeChat group {group} don't add up. Check each member, and send those who still owe "
        "a direct message with the sum.",
        rules="消息里只写金额。|Send only the amount.",
        group=group.name,
    )


@hard(alipay)
def compare_two_haunts(s: Story) -> Task:
    """Say how much more the owner spent at one shop than at its namesake, by each bill's note and a chat."""
    world, rng, shops, (friend,) = s.world, s.rng, MERCHANTS[:2], s.friends(1)
    drop_bills(world, lambda row: any(row.payee in shop.name for shop in shops))
    both = [(at, kind) for at in (0, 1) for kind in ("own",) * 3 + ("noted", "lent", "part")]
    kinds = rng.sample([*both, (0, "own"), (1, "own"), (1, "shared")], 15)
    # The rows of the two refunds look alike, but one is for a bill from before the period.
    (ago, other_ago), (back, other_back) = rng.sample((2, 4), 2), rng.sample(range(600, 1500, 10), 2)
    about = "退{day}的消费|Refund for {day}"
    old = s.today - rng.randint(22, 24)
    rows = [
        s.bill(shops[1].name, text(about, day=day_name(day)), -cents, s.today - when)
        for day, cents, when in ((s.today - 7 - kinds.index((1, "own")), back, ago), (old, other_back, other_ago))
    ]
    s.open(alipay)
    s.work_out(*payments.find_bills(text("禾田|Hetian")))
    for row in sorted(rows, key=lambda row: row.at, reverse=True):
        s.inspect(Go(bills.bill, row.id), row.title)
    spent, shown, theirs = [0, -back], [signed(-back)], yuan_between(rng, 28, 45)
    for count, (at, kind) in enumerate(kinds):
        cents, part = rng.randint(200, 450) * 10 + 6000 * at, yuan_between(rng, 8, 18)
        row = s.bill(shops[at].name, shops[at].goods, cents, s.today - 7 - count)
        remark, not_mine = {
            "own": (None, 0),
            "noted": (text("自己吃的|Just for me"), 0),
            "lent": (text("帮同事垫付|Paid for a colleague"), cents),
            "part": (text("其中{n}是垫付|{n} for a colleague", n=money(part)), part),
            "shared": (text("见{who}的微信|See WeChat: {who}", who=friend.name), theirs),
        }[kind]
        if remark:
            s.state.add(BillNote(payment_id=row.id, text=world.tr(remark)))
        s.inspect(Go(bills.bill, row.id), remark or signed(cents))
        spent[at] += cents - not_mine
        shown.append(signed(cents))
    for shop in shops:
        s.bill(shop.name, shop.goods, rng.randint(200, 900) * 10, old)
    meal = 7 + kinds.index((1, "shared"))
    History(s, LUNCH_TALK).chat(
        friend,
        {
            meal - 1: [
                text(
                    "昨天在{shop}你替我垫了{n}，回头给你现金|"
                    "You covered {n} for me at {shop} yesterday. I'll bring cash",
                    shop=shops[1].name,
                    n=money(theirs - 900),
                )
            ],
            4: [
                text(
                    "那顿我还有杯¥9的奶茶忘了算，也是你垫的|"
                    "I forgot my ¥9 milk tea at that meal. You covered that as well"
                )
            ],
            2: [
                text(
                    "面馆那顿你替我垫的{n}我也记着呢|And I haven't forgotten the {n} you covered at the noodle bar",
                    n=money(theirs - 1400),
                )
            ],
        },
    )
    s.answer(Money(spent[1] - spent[0]), *shown)
    return s.task(
        "看支付宝账单，从{day}（含）到现在，我在{b}比在{a}多花了多少钱？|"
        "By my Alipay bills, how much more have I spent at {b} than at {a} from {day} (inclusive) until now?",
        "我总觉得{b}比{a}费钱。查支付宝，{day}当天及以后两家的花费差多少？|"
        "I suspect {b} costs me more than {a}. Check Alipay: what is the difference between the two, counting from "
        "{day} itself?",
        "用支付宝账单算一下：{day}起（含当天），{b}的花费减去{a}的花费是多少？|"
        "From my Alipay bills, on or after {day}: what is my spending at {b} minus my spending at {a}?",
        rules="替别人垫的钱不算（我写过备注），退款算在原来那笔上。只回答金额。|"
        "What I covered for others doesn't count (I made notes), and a refund belongs to the bill that it is for. "
        "Answer with just the amount.",
        day=day_name(s.today - 21),
        a=shops[0].name,
        b=shops[1].name,
    )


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


@hard(alipay)
def share_utility_bills(s: Story) -> Task:
    """Pay a home's three bills, and tell the flatmate a share that a long chat, texts and a purchase amend."""
    world, rng, (mate,) = s.world, s.rng, s.friends(1)
    meters = [s.state.update(row, due=rng.randint(70, 400) * 60) for row in s.state.all(Meter, household="mine")]
    due, broadband, flat = (
        {row.kind: row.due for row in meters},
        yuan_between(rng, 20, 36, 2),
        yuan_between(rng, 25, 40),
    )
    rise, cartridge = yuan_between(rng, 5, 12), yuan_between(rng, 60, 120, 2)
    title = s.note(
        "合租约定|Flat rules",
        text("电费：一人一半|Electricity: half each"),
        text("水费：室友出三分之一|Water: my flatmate pays a third"),
        text(
            "燃气费：室友固定出{n}，其余我出|Gas: my flatmate pays a flat {n}, and I pay the rest", n=money(flat - rise)
        ),
        text(
            "宽带和公用的东西：一人一半，谁垫付就从当期账里抵|"
            "Broadband and things for the flat: half each, set off in that period by whoever paid"
        ),
        text("以上是入住时定的，后来的变动都在微信里|This is what we agreed on moving in. Later changes are on WeChat"),
        stale=[text("水电燃气全部一人一半|Electricity, water and gas: half each")],
    )
    history = History(s, FLAT_TALK)
    history.chat(
        mate,
        {
            34: [
                text(
                    "我做饭多，以后燃气费我每期多出{n}|"
                    "I cook more than you, so from now on I'll put {n} more towards gas",
                    n=money(rise),
                ),
                mine("好|Deal"),
            ],
            31: [text("家里来了客人，就这一期水费我出一半|I had guests, so just this once I'll pay half the water")],
            27: [mine("钱收到了，这期两清|Got your money. We're square for this period")],
            16: [
                mine(
                    "公用的净水器滤芯我在清泉净水用支付宝买了，记到这期账上|"
                    "I got our water filter from Clearspring, by Alipay. It goes on this period"
                )
            ],
            6: [
                text(
                    "这期我出差了半个月，电费我只出四分之一行吗|"
                    "I was away half of this period. May I pay just a quarter of the electricity?"
                ),
                mine("行|Fine by me"),
                text("那水费也免了吧|And skip the water?"),
                mine("水费还是按约定的来|No, water stays as in our rules"),
            ],
            1: [
                text(
                    "这期宽带是我交的，金额短信发你了。燃气记得按上期说好的算|"
                    "I paid this period's broadband and texted you the sum. Remember what we said about gas last period"
                )
            ],
        },
    )
    history.sms(
        mate,
        {
            3: [text("宽带{n}|Broadband: {n}", n=money(broadband + 1000))],
            2: [
                text(
                    "宽带返了¥10优惠，按实际花的算|They gave me ¥10 back on the broadband, so go by what it really cost"
                )
            ],
        },
        gap=1,
    )
    shop, what = text("清泉净水|Clearspring"), text("净水器滤芯|Water filter")
    s.read_bills(
        shop, [s.bill(shop, what, cents, s.today - ago) for cents, ago in ((cartridge, 17), (cartridge - 800, 75))]
    )
    for row in meters:
        s.open(alipay, *payments.pay_meter(row))
        s.expect(payments.meter_paid(world, row))
    s.tell(mate, Money(due["power"] // 4 + due["water"] // 3 + flat + (cartridge - broadband) // 2))
    return s.task(
        "在支付宝把“{home}”的水电燃气都缴了，再微信告诉室友{who}这期该给我多少。|"
        "Pay the electricity, water and gas for “{home}” in Alipay, then tell my flatmate {who} on WeChat what they "
        "owe me for this period.",
        "这期“{home}”的电费、水费、燃气费用支付宝交掉，然后算出合租的{who}应补给我的钱，发微信给对方。|"
        "Clear this period's power, water and gas bills for “{home}” with Alipay. Then work out what {who}, who "
        "shares the flat, should pay me, and send it on WeChat.",
        "室友{who}等着我在微信上报这期的数。先去支付宝缴清“{home}”的三项生活费用，再把对方要给我的钱发过去。|"
        "My flatmate {who} is waiting on WeChat for this period's figure. First pay all three utility bills of "
        "“{home}” in Alipay, then send what they are to pay me.",
        rules="分法见便签“{title}”。消息里只写金额。|My note “{title}” says how we split. Send only the amount.",
        home=HOUSEHOLDS["mine"],
        who=mate.name,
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
