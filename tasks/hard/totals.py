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
from phoneworld.language import Say, join
from phoneworld.phone import Go, Set
from phoneworld.tasks import Tap, Task
from phoneworld.tasks.alipay import shared as payments
from phoneworld.tasks.calendar import shared as events
from phoneworld.tasks.ctrip import shared as flights
from phoneworld.tasks.didi import shared as rides
from phoneworld.tasks.families.travel import companions, myself
from phoneworld.tasks.hard.props import (
    ALL_ORDERS,
    distinct_products,
    drop_bills,
    look_alike_name,
    yuan_between,
)
from phoneworld.tasks.hard.story import Line, Story, hard, text
from phoneworld.tasks.keep import shared as sports
from phoneworld.tasks.meituan import shared as meals
from phoneworld.verifiers import (
    Money,
)
from phoneworld.world import (
    CITIES,
    COMPANIES,
    make_person,
    places,
)


@hard(didi)
def invoice_office_rides(s: Story) -> Task:
    """Invoice the rides of a period that touch the office, but not those booked for others, to corrected details."""
    world, rng, (clerk, other) = s.world, s.rng, s.friends(2)
    office, home = (places(world)[id] for id in (s.state.row(Usual).work, s.state.row(Usual).home))
    s.clear(Ride)
    kinds = ["early", "early", *rng.sample(["mine"] * 4 + ["theirs"] * 2 + ["private", "cancelled"], 8), "late"]
    planted = []
    for ago, kind, place in zip(range(13, 2, -1), kinds, rides.unvisited(world, rng), strict=False):
        start, end = rng.sample([home if kind == "private" else office, place], 2)
        fields = {"status": "cancelled" if kind == "cancelled" else "paid", "rider": other.phone * (kind == "theirs")}
        planted.append((kind, plant_ride(world, rng, end, rng.randint(-90, 90) - ago * 1440, start=start.id, **fields)))
    company, old_company = rng.sample(COMPANIES, 2)
    tax, old_tax = (f"9199{rng.randrange(10**8):08}" for _ in range(2))
    old, wrong, email = (f"claims{n}@example.com" for n in rng.sample(range(10, 99), 3))
    facts = "抬头：{a}\n税号：{b}\n邮箱：{c}|Title: {a}\nTax number: {b}\nEmail: {c}"
    title = s.note(
        "开票信息|Invoice details",
        text(facts, a=company, b=tax, c=old),
        stale=[text(facts, a=old_company, b=old_tax, c=old)],
    )
    s.sms(
        clerk,
        text("发票以后改发到 {it}|From now on, send invoices to {it}", it=email),
        text("{it} 那个邮箱只收合同，发票别发过去|{it} is for contracts only, so no invoices there", it=wrong),
    )
    s.open(didi, Tap(didi_tabs.open("trips"), free=True))
    for kind, ride in reversed(planted):
        if kind in ("mine", "theirs"):
            s.inspect(Go(riding.trip, ride.id), ride.rider or money(fare_of(world, ride).total))
    claimed = [ride for kind, ride in reversed(planted) if kind == "mine"]
    s.then(*rides.get_invoice(claimed, company, email, tax))
    s.expect(rides.invoiced(claimed, company, email, tax))
    return s.task(
        "把{a}到{b}（含）往返{office}的滴滴行程合开一张发票。|"
        "Get one Didi invoice for my rides to or from {office}, {a} to {b} inclusive.",
        "要报销了：{a}至{b}（含）起点或终点是{office}的滴滴，开在同一张发票上。|"
        "Expenses are due. Put every Didi ride that started or ended at {office} from {a} through {b} on a single "
        "invoice.",
        "财务催我交打车发票，只要一张，包含{a}到{b}（含）进出{office}的滴滴行程。|"
        "Finance wants a single invoice covering my Didi trips in and out of {office} between {a} and {b}, both days "
        "included.",
        rules="替别人叫的车不算。开票信息在便签“{title}”里，{clerk}发短信说过有变动。|"
        "Rides that I called for someone else don't count. The details are in my note “{title}”, but {clerk} "
        "texted me about a change.",
        a=day_name(s.today - 11),
        b=day_name(s.today - 4),
        office=office.name,
        title=title,
        clerk=clerk.name,
    )


@hard(taobao)
def bill_friend_for_orders(s: Story) -> Task:
    """Add up the orders sent to one friend, less refunds and what they have paid back."""
    world, rng, (friend,) = s.world, s.rng, s.friends(1)
    s.clear(Order)
    theirs, twin = (
        f"{friend.name} {friend.phone}",
        f"{look_alike_name(world, rng, friend.name)} {make_person(rng).phone}",
    )
    kinds = rng.sample(
        [(theirs, "received")] * 5 + [(theirs, "returned")] + [(twin, "received"), ("", "received")] * 2, 10
    )
    s.open(taobao, *ALL_ORDERS)
    owed = 0
    for at, (item, (recipient, status)) in enumerate(zip(distinct_products(world, rng, 10), kinds, strict=True)):
        order = plant_order(world, rng, item, status, 4 + 2 * at)
        if recipient:
            order = s.state.update(order, recipient=recipient, address=friend.address)
        s.inspect(Go(taobao_orders.order, order.id), order.recipient)
        owed += order.total * (recipient == theirs and status == "received")
    first, bounced, second = (owed * share // 10_000 * 100 for share in rng.sample(range(12, 35, 4), 3))
    s.chat(
        friend,
        text("你帮我在淘宝买的那些，我先还一部分|Here is part of what I owe for the Taobao things"),
        Line(friend, text("淘宝的钱|For Taobao"), first, "taken"),
        Line(friend, text("淘宝的钱|For Taobao"), bounced, "returned"),
        Line(friend, text("电影票的钱|For the cinema"), yuan_between(rng, 35, 60) + 50, "taken"),
        Line(friend, text("淘宝的钱|For Taobao"), second, "taken"),
        text("还差多少你告诉我|Tell me what is left"),
    )
    s.tell(friend, Money(owed - first - second))
    return s.task(
        "我在淘宝帮{who}买过几单，收货人写的是对方。算算还欠我多少，微信发过去。|"
        "I placed several Taobao orders for {who}, with them as the recipient. Work out what they still owe me and "
        "send it to them on WeChat.",
        "{who}在微信上问代买的钱还差多少。淘宝里收货人是{who}的订单都是我垫的，算好回复一下。|"
        "{who} is asking on WeChat how much is left to pay. I paid for every Taobao order addressed to them, so do "
        "the sum and reply.",
        "跟{who}对一下账：淘宝上寄给对方本人的订单是我付的，把没还的数目用微信告诉对方。|"
        "Square up with {who}: the Taobao orders in their name were on me. Tell them on WeChat what remains unpaid.",
        rules="按实付款算，退了款的不算，再减去我在微信里为此实际收下的钱。消息里只写金额。|"
        "Go by what I paid, leave out refunded orders, and take off what I have actually accepted for them on "
        "WeChat. Send only the amount.",
        who=friend.name,
    )


@hard(meituan)
def split_takeaways(s: Story) -> Task:
    """Tell two colleagues their shares of a week's takeaways, whose notes say who ate them."""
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
    owed = Counter[str]()
    s.open(meituan, meals.open_tab(takeaways.all_orders))
    for ago, (names, is_refunded) in enumerate(orders, 1):
        note = world.tr(text("给{it}的|For {it}", it=join(*names, by=Say("和", " and "))))
        shop, status = meals.new_shop(world, rng, meals.is_restaurant), "refunded" if is_refunded else "paid"
        order = plant_takeaway(world, rng, shop, ago * 1440 + rng.randint(-60, 60), note=note, status=status)
        if not is_refunded:
            s.inspect(Go(takeaways.order, order.id), note)
            owed.update(dict.fromkeys(names, order.total // len(names)))
    for friend in (a, b):
        s.tell(friend, Money(owed[friend.name]))
    return s.task(
        "{day}以来我在美团帮同事点了几次外卖。算出{a}和{b}各该给我多少，分别微信告诉他们。|"
        "Since {day} I have been ordering Meituan takeaways for colleagues. Work out what {a} and {b} each owe me, "
        "and tell each on WeChat.",
        "该收饭钱了：看美团从{day}起的订单，给{a}、{b}各发一条微信，告诉对方应付多少。|"
        "Time to collect lunch money. Go through my Meituan orders from {day} on, and send {a} and {b} one WeChat "
        "message each with their total.",
        "{a}和{b}想把{day}起的外卖钱结给我，订单都在美团里，请在微信上私聊告诉他们各自的数。|"
        "{a} and {b} want to pay me for the takeaways from {day} onwards. The orders are in Meituan; message each "
        "privately on WeChat with their own figure.",
        rules="订单备注写了是给谁的，写了两个人的就按合计平分，退款的不算。消息里只写金额。|"
        "Each order's note says who it was for. Where it names two people they split its total evenly, and "
        "refunded orders don't count. Send only the amount.",
        day=day_name(s.today - 9),
        a=a.name,
        b=b.name,
    )


@hard(wechat)
def settle_weekend_away(s: Story) -> Task:
    """Work out the owner's share of a trip from a group's claims and the owner's own bills, and pay it."""
    rng, (a, b, c) = s.rng, s.friends(3)
    inn, deposit, petrol, real_petrol, boat, dinner, rafting = (
        yuan_between(rng, *span, 12)
        for span in ((1500, 2200), (100, 240), (200, 280), (300, 400), (240, 400), (400, 600), (300, 500))
    )
    group = s.group("山里两日游|Mountain Weekend", [a, b, c])
    s.chat(
        group,
        Line(
            a,
            text(
                "来算账吧，没特别说明的都是四个人平摊，多退少补都找我|"
                "Let's settle up. Everything is split four ways unless it says otherwise, and everyone squares up "
                "with me"
            ),
        ),
        Line(a, text("民宿我付了{n}|I paid {n} for the guesthouse", n=money(inn))),
        Line(b, text("油费{n}|Petrol was {n}", n=money(petrol))),
        Line(
            c,
            text(
                "游船{n}，{who}没坐，其余三个人分|The boat was {n}. {who} stayed ashore, so the other three split it",
                n=money(boat),
                who=b.name,
            ),
        ),
        Line(
            b,
            text(
                "漂流{n}，只有我和{who}去了，我俩分|Rafting was {n}, just for {who} and me to split",
                n=money(rafting),
                who=c.name,
            ),
        ),
        Line(c, text("第一天的晚饭{n}|Dinner on the first night, {n}", n=money(dinner - 6000))),
        Line(
            None,
            text(
                "松林农庄的钱是我用支付宝付的，也是大家一起的|"
                "I paid at Pinewood Farm with Alipay, and that was for all of us too"
            ),
        ),
        Line(
            a,
            text(
                "民宿那笔里有{n}是押金，已经退给我了|{n} of the guesthouse money was a deposit, which I have got back",
                n=money(deposit),
            ),
        ),
        Line(
            b,
            text(
                "油费刚才少算了，两次加油一共{n}|I got the petrol wrong. Both fills together came to {n}",
                n=money(real_petrol),
            ),
        ),
        noise=8,
    )
    s.aside(
        group,
        c,
        text(
            "晚饭我漏算了¥60的酒水，已经告诉{who}加进去了|"
            "I left ¥60 of drinks out of the dinner. I've told {who} to add it",
            who=a.name,
        ),
    )
    farm, first = text("松林农庄|Pinewood Farm"), s.today - rng.randint(4, 6)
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
    mine = sum(row.cents for row in rows[1:])
    s.pay(a, (inn - deposit + real_petrol + dinner + mine) // 4 + boat // 3 - mine)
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
        rules="我那两天替大家垫的钱在支付宝账单里，商家后来退的要扣掉。|"
        "What I paid for everyone on those days is in my Alipay bills, less anything that was refunded "
        "afterwards.",
        group=group.name,
        a=day_name(first),
        b=day_name(first + 1),
    )


@hard(wechat)
def chase_club_dues(s: Story) -> Task:
    """Find who has not paid their dues in full, by either of two apps, and tell each what is missing."""
    rng, members = s.rng, s.friends(5)
    full, bounced, generous, covered, last_term = members
    fee, part, since = yuan_between(rng, 160, 260, 10), yuan_between(rng, 50, 120, 5), s.today - 6
    group, dues = s.group("合唱团|Choir", members), text("团费|Choir dues")
    s.chat(
        group,
        Line(
            None,
            text(
                "本期团费每人{n}，{day}起收，微信支付宝都行|"
                "This term's dues are {n} each, collected from {day} on, by WeChat or Alipay",
                n=money(fee + 2000),
                day=day_name(since),
            ),
        ),
        Line(last_term, text("我记得我交过了|I think I've paid already")),
        Line(None, text("场地降价了，每人少收¥20|The hall has got cheaper, so it is ¥20 less each")),
        Line(bounced, text("我过几天转|I'll send mine in a few days")),
        minutes_ago=6 * 24 * 60,
    )
    s.chat(full, Line(full, dues, fee - part, "taken"), text("剩下的走支付宝|The rest is coming by Alipay"), noise=2)
    s.chat(
        bounced,
        Line(bounced, dues, fee, "returned"),
        text("转错卡了，谢谢退回|Wrong card, thanks for sending it back"),
        noise=2,
    )
    s.chat(
        generous,
        text("支付宝那笔是我和{who}两个人的|My Alipay payment is for {who} as well as me", who=covered.name),
        noise=3,
    )
    short = yuan_between(rng, 30, 70, 5)
    paid_in = [
        (full.name, part, s.today - 1),
        (bounced.name, fee - short, s.today - 2),
        (generous.name, 2 * fee, since + 1),
        (last_term.name, fee, since - 40),
        (look_alike_name(s.world, rng, last_term.name), fee, since + 2),
    ]
    s.read_bills(dues, [s.bill(name, dues, -cents, day) for name, cents, day in paid_in])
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
        rules="以我实际收到的为准，微信私聊和支付宝账单都要看。消息里只写金额。|"
        "Go by what I really received, in our private chats and in my Alipay bills. Send only the amount.",
        group=group.name,
    )


@hard(alipay)
def compare_two_haunts(s: Story) -> Task:
    """Say how much more the owner spent at one shop than at its namesake, without what was paid for others."""
    world, rng, shops = s.world, s.rng, MERCHANTS[:2]
    drop_bills(world, lambda row: any(row.payee in shop.name for shop in shops))
    kinds = rng.sample([(at, kind) for at in (0, 1) for kind in ("own",) * 4 + ("noted", "noted", "lent", "lent")], 16)
    remarks = {"noted": text("自己的早午餐|My own brunch"), "lent": text("帮同事垫付|Paid for a colleague")}
    s.open(alipay)
    s.work_out(*payments.find_bills(text("禾田|Hetian")))
    spent, shown = [0, 0], []
    for count, (at, kind) in enumerate(kinds):
        row = s.bill(shops[at].name, shops[at].goods, rng.randint(200, 450) * 10 + 4000 * at, s.today - 6 - count)
        if kind in remarks:
            s.state.add(BillNote(payment_id=row.id, text=world.tr(remarks[kind])))
        s.inspect(Go(bills.bill, row.id), remarks.get(kind, signed(row.cents)))
        spent[at] += row.cents * (kind != "lent")
        shown.append(signed(row.cents))
    for shop in shops:
        s.bill(shop.name, shop.goods, rng.randint(200, 900) * 10, s.today - rng.randint(22, 24))
    back = s.bill(shops[1].name, text("退款|Refund"), -rng.randint(60, 150) * 10, s.today - 2)
    s.answer(Money(spent[1] + back.cents - spent[0]), *shown, signed(back.cents))
    return s.task(
        "看支付宝账单，从{day}（含）到现在，我在{b}比在{a}多花了多少钱？|"
        "By my Alipay bills, how much more have I spent at {b} than at {a} from {day} (inclusive) until now?",
        "我总觉得{b}比{a}费钱。查支付宝，{day}当天及以后两家的花费差多少？|"
        "I suspect {b} costs me more than {a}. Check Alipay: what is the difference between the two, counting from "
        "{day} itself?",
        "用支付宝账单算一下：{day}起（含当天），{b}的花费减去{a}的花费是多少？|"
        "From my Alipay bills, on or after {day}: what is my spending at {b} minus my spending at {a}?",
        rules="备注里写着替别人付的不算，退款要扣掉。只回答金额。|"
        "Leave out bills whose note says that I paid for someone else, and take off refunds. Answer with just "
        "the amount.",
        day=day_name(s.today - 21),
        a=shops[0].name,
        b=shops[1].name,
    )


@hard(keep)
def pay_running_forfeit(s: Story) -> Task:
    """Log a last run, total the distance that a bet's amended rules allow, and pay for the shortfall."""
    world, rng, (friend,) = s.world, s.rng, s.friends(1)
    s.clear(Session)
    inside = [("run", rng.randint(32, 89)) for _ in range(5)] + [
        ("run", rng.randint(21, 29)),
        ("run", rng.randint(15, 20)),
        ("hike", rng.randint(30, 50) * 2),
        ("walk", rng.randint(40, 70)),
        ("ride", rng.randint(90, 150)),
    ]
    log = [("run", rng.randint(40, 80)), *rng.sample(inside, len(inside)), ("run", rng.randint(40, 80))]
    for ago, (sport, length) in zip((1, *range(3, 14)), log, strict=True):
        s.state.add(sport_session(sport, length * 100, length * 6 // 10 + 3, s.today - ago))
    last, minutes = rng.randint(35, 70), rng.randint(28, 45)
    done = last + sum(
        length if sport == "run" else length // 2
        for sport, length in inside
        if sport == "hike" or (sport == "run" and length >= 30)
    )
    goal, rate = done // 10 + rng.randint(5, 9), rng.choice((1000, 2000, 3000))
    s.chat(
        friend,
        text(
            "说好了：{a}到{b}（含）跑满{n}公里，差多少按每公里{rate}给我，不足一公里按比例算|"
            "The bet: run {n} km from {a} to {b} inclusive, or pay me {rate} for each km short, pro rata",
            a=day_name(s.today - 12),
            b=day_name(s.today - 2),
            n=goal + 5,
            rate=money(rate),
        ),
        text("单次不到3公里的不算|Runs under 3 km don't count"),
        Line(None, text("骑行和徒步能算吗？|Can cycling and hiking count?")),
        text("骑行不行，徒步按一半距离算|Not cycling. Hikes count for half their distance"),
        Line(None, text("目标减10公里行不行|Could we take 10 km off the target?")),
        text("最多减5公里，就这么定了|5 off, no more. That's final"),
        minutes_ago=13 * 24 * 60,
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
    """Pay for past lessons of different lengths, at a rate that rose, where some were missed or already paid."""
    rng, (teacher,) = s.rng, s.friends(1)
    rate, rise, title = yuan_between(rng, 120, 180, 20), yuan_between(rng, 20, 40, 20), text("钢琴课|Piano lesson")
    remarks = [
        ("练了音阶和小奏鸣曲|Scales and the sonatina", 2),
        ("开始学新曲子|Started a new piece", 2),
        ("复习考级曲目|Went over the exam pieces", 2),
        ("练了视奏|Sight-reading", 2),
        ("老师生病，没上|The teacher was ill, so no lesson", 0),
        ("我们当天才请假，没上|We called it off on the day", 1),
        ("下课时付了现金|Paid in cash afterwards", 0),
    ]
    days = range(s.today - 23, s.today - 2, 3)
    s.sms(
        teacher,
        text(
            "学费每小时{n}，按实际排的时长算。{day}（含）之前的已经结清|"
            "Lessons are {n} an hour, by the length booked. Everything up to and including {day} is settled",
            n=money(rate),
            day=day_name(days[0] - 3),
        ),
        text(
            "我取消的课不收费，你们当天请假的收一半|"
            "If I cancel there is no charge. If you cancel on the day it is half price"
        ),
        text(
            "从{day}的课起每小时涨{n}|From the lesson on {day}, the hourly rate goes up by {n}",
            day=day_name(days[3]),
            n=money(rise),
        ),
        text("新价格比刚才说的晚三天再开始吧|Let's start the new rate three days later than I said"),
        minutes_ago=25 * 24 * 60,
    )
    for day in (days[0] - 3, s.today + 2):
        s.event(title, day, 17 * 60, 18 * 60)
    s.event(text("钢琴调音|Piano tuning"), days[2] + 1, 11 * 60, 12 * 60)
    s.open(calendar)
    s.work_out(*events.find_event(text("钢琴|Piano")))
    owed = 0
    for at, (day, (remark, halves)) in enumerate(zip(days, rng.sample(remarks, 7), strict=True)):
        minutes = rng.choice((45, 60, 90))
        row = s.event(title, day, 17 * 60, 17 * 60 + minutes, note=text(remark))
        s.inspect(Go(event_page, row.id), row.note)
        owed += (rate + rise * (at >= 4)) * minutes * halves // 120
    s.pay(teacher, owed)
    return s.task(
        "用支付宝把到今天为止欠{who}的钢琴课学费一次付清。|"
        "Pay {who} by Alipay, in one go, all that I owe for piano lessons up to today.",
        "钢琴老师{who}的学费该结了，把已经过去的课算一算，支付宝转一笔。|"
        "It's time to pay {who}, the piano teacher. Add up the lessons so far and make one Alipay transfer.",
        "我还欠{who}多少钢琴课的钱？以后的课先不算，算好直接用支付宝一笔转过去。|"
        "Whatever I owe {who} for piano lessons, not counting future ones, send it as a single Alipay transfer.",
        rules="收费办法在老师的短信里，每次课的情况记在日历日程的说明里。|"
        "The terms are in the teacher's texts, and what happened at each lesson is in its description in "
        "Calendar.",
        who=teacher.name,
    )


@hard(alipay)
def share_utility_bills(s: Story) -> Task:
    """Pay a home's three bills, and tell the flatmate a share whose rules have been amended."""
    world, rng, (mate,) = s.world, s.rng, s.friends(1)
    meters = [s.state.update(row, due=rng.randint(70, 400) * 60) for row in s.state.all(Meter, household="mine")]
    due, broadband, flat = (
        {row.kind: row.due for row in meters},
        yuan_between(rng, 20, 36, 2),
        yuan_between(rng, 25, 40),
    )
    title = s.note(
        "合租约定|Flat rules",
        text("电费：一人一半|Electricity: half each"),
        text("水费：室友出三分之一|Water: my flatmate pays a third"),
        text("燃气费：室友固定出{n}，其余我出|Gas: my flatmate pays a flat {n}, and I pay the rest", n=money(flat)),
        text("宽带：一人一半，谁垫付就从账里抵|Broadband: half each, set off against the rest by whoever paid"),
        stale=[text("水电燃气全部一人一半|Electricity, water and gas: half each")],
    )
    s.chat(
        mate,
        text(
            "这期我出差了半个月，电费我只出四分之一行吗|"
            "I was away half of this period. May I pay just a quarter of the electricity?"
        ),
        Line(None, text("行|Fine by me")),
        text("那水费也免了吧|And skip the water?"),
        Line(None, text("水费还是照旧|No, water stays as agreed")),
        text("这期宽带{n}是我交的|I paid this period's broadband, {n}", n=money(broadband)),
    )
    for row in meters:
        s.open(alipay, *payments.pay_meter(row))
        s.expect(payments.meter_paid(world, row))
    s.tell(mate, Money(due["power"] // 4 + due["water"] // 3 + flat - broadband // 2))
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
        rules="分法见便签“{title}”，以我们在微信里新商量的为准。消息里只写金额。|"
        "We split as my note “{title}” says, except where we have agreed otherwise on WeChat. Send only the "
        "amount.",
        home=HOUSEHOLDS["mine"],
        who=mate.name,
        title=title,
    )


@hard(railway12306)
def claim_trip_expenses(s: Story) -> Task:
    """Total what a policy allows of a past trip's tickets, hotel and taxis, across three apps."""
    world, rng, (clerk,) = s.world, s.rng, s.friends(1)
    s.clear(Ticket, Stay, Booking, Ride)
    city, first, nights = rng.randrange(1, len(CITIES)), s.today - rng.randint(9, 14), rng.randint(2, 3)
    hotel, dropped = rng.sample(hotels_in(world, city), 2)
    cap, daily = hotel.rooms[1].price // 1000 * 1000 - 2000, yuan_between(rng, 60, 120, 10)
    title = s.note(
        "差旅标准|Travel policy",
        text("火车：本人实际乘坐的车票全额报销|Trains: the full fare of tickets that I travelled on myself"),
        text("住宿：实报，每晚最多{n}|Hotel: as paid, up to {n} a night", n=money(cap)),
        text(
            "打车：只报本人在出发日和返回日往返火车站的|"
            "Taxis: only my own rides to or from a railway station, on the days of leaving and returning"
        ),
        text(
            "补贴：每天{n}，出发日和返回日都算|Allowance: {n} a day, counting the days of leaving and returning",
            n=money(daily),
        ),
        stale=[text("住宿全额报销，补贴每天¥50|Hotels in full, and ¥50 a day")],
    )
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
    s.tell(clerk, Money(sum(row.price for row in used) + cap * nights + taxis + daily * (nights + 1)))
    return s.task(
        "算一下我上次去{city}出差一共能报多少，微信发给{who}。|"
        "Work out how much I can claim in all for my last work trip to {city}, and send it to {who} on WeChat.",
        "{who}要我在微信上报{city}那趟差的报销总额，帮我算好发过去。|"
        "{who} wants the total claim for my {city} trip on WeChat. Add it up and send it.",
        "去{city}的差旅费还没报，把可报销的合计用微信告诉{who}。|"
        "I still haven't claimed for my trip to {city}. Tell {who} on WeChat what the claim comes to.",
        rules="标准在便签“{title}”里，订单在铁路12306、携程和滴滴里，我叫{me}，滴滴里有替别人叫的车。消息里只写金额。|"
        "The rules are in my note “{title}”, and the orders in Railway 12306, Ctrip and Didi. I am {me}, and I "
        "sometimes call cars for other people. Send only the amount.",
        city=CITIES[city],
        who=clerk.name,
        title=title,
        me=world.owner.name,
    )
