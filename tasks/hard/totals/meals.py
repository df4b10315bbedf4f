"""Spending on meals, some of them for colleagues."""

from collections import Counter

from phoneworld.apps.alipay import alipay, bills
from phoneworld.apps.alipay.content import MERCHANTS
from phoneworld.apps.alipay.records import BillNote
from phoneworld.apps.meituan import meituan
from phoneworld.apps.meituan.records import Order as Takeaway
from phoneworld.apps.meituan.screens import orders as takeaways
from phoneworld.apps.meituan.seeding import plant_order as plant_takeaway
from phoneworld.features.journeys import day_name
from phoneworld.formats import money, signed
from phoneworld.language import Say, Words, join
from phoneworld.phone import Go
from phoneworld.tasks import Task
from phoneworld.tasks.alipay import shared as payments
from phoneworld.tasks.hard.conversations import History, Line, mine
from phoneworld.tasks.hard.filler.food import LUNCH_TALK
from phoneworld.tasks.hard.props import drop_bills, forget_money, look_alike_name, yuan_between
from phoneworld.tasks.hard.story import Story, hard, text
from phoneworld.tasks.meituan import shared as meals
from phoneworld.verifiers import Money
from phoneworld.world import Contact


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
