"""Several sums to pay, accept or send back."""

from phoneworld.apps.alipay import alipay
from phoneworld.apps.alipay.content import HOUSEHOLDS, TOP_UPS, UTILITIES
from phoneworld.apps.alipay.records import Meter
from phoneworld.apps.wechat import wechat
from phoneworld.apps.wechat.screens import money as wechat_money
from phoneworld.formats import money
from phoneworld.phone import Do, Go
from phoneworld.tasks import Fling, Tap, Task, refunded
from phoneworld.tasks.alipay import shared as payments
from phoneworld.tasks.hard.conversations import Line, mine, thread, unread_sms
from phoneworld.tasks.hard.filler.family import FAMILY_TALK
from phoneworld.tasks.hard.filler.food import FRUIT_TALK, FRUIT_TIPS
from phoneworld.tasks.hard.props import look_alike_number, yuan_between
from phoneworld.tasks.hard.script import BACK
from phoneworld.tasks.hard.story import Story, hard, text
from phoneworld.verifiers import Updated


@hard(alipay)
def finish_family_errands(s: Story) -> Task:
    """Do those of a relative's errands that are neither withdrawn nor already done, as corrected in a long chat."""
    world, rng, (relative, gran, uncle, repaid, owed) = s.world, s.rng, s.friends(5)
    settled, unpaid = rng.sample(s.state.all(Meter, household="parents"), 2)
    settled = s.state.update(settled, due=0)
    (small, large), eggs, each, cash = (
        sorted(rng.sample(TOP_UPS[2:6], 2)),
        yuan_between(rng, 40, 90),
        yuan_between(rng, 23, 48),
        yuan_between(rng, 20, 40, 10),
    )
    unread_sms(
        s,
        relative,
        text(
            "给{a}和{b}的手机各充{n}话费|Top up the phones of {a} and {b} with {n} each",
            a=gran.name,
            b=uncle.name,
            n=money(small),
        ),
        text(
            "把“{home}”的{a}和{b}交了|Pay these for “{home}”: {a}, {b}",
            home=HOUSEHOLDS["parents"],
            a=UTILITIES[settled.kind].name,
            b=UTILITIES[unpaid.kind].name,
        ),
        text("转给{who} {n}，是买鸡蛋的钱|Send {who} {n} for the eggs", who=repaid.name, n=money(eggs)),
        text(
            "{who}帮忙带了3盒茶叶，每盒{n}，也转一下|{who} got us 3 tins of tea at {n} a tin. Send that too",
            who=owed.name,
            n=money(each),
        ),
        text("有变动我微信上说|If anything changes I'll say so on WeChat"),
        minutes_ago=120,
    )
    phone = look_alike_number(rng, gran.phone)
    thread(
        s,
        relative,
        FAMILY_TALK,
        text(
            "短信里忘了说，{who}换号了，现在是{n}|I forgot to say in my texts that {who} has a new number, {n}",
            who=gran.name,
            n=phone,
        ),
        7,
        text(
            "话费的事，{who}自己充过了，不用了|About the top-ups: {who} has done their own, so skip that one",
            who=uncle.name,
        ),
        text("另一个改充{n}，别充到旧号上|Make the other one {n}, and not to the old number", n=money(large)),
        4,
        text(
            "茶叶钱我已经给了{n}现金，转剩下的就行|I've given {n} in cash for the tea, so just send the rest",
            n=money(cash),
        ),
        3,
        mine("我先转一笔，剩下的等会儿办|I'll send one of them now, and do the rest in a bit"),
        4,
    )
    debts = [(repaid, text("鸡蛋钱|For the eggs"), eggs), (owed, text("茶叶钱|For the tea"), 3 * each - cash)]
    (paid, what, cents), (waiting, other, due) = rng.sample(debts, 2)
    s.read_bills(paid.name, [s.bill(paid.name, what, cents, s.today, world.now.hour * 60 + world.now.minute - 8)])
    # The same sum for the same thing, but weeks before it was asked for.
    s.read_bills(waiting.name, [s.bill(waiting.name, other, due, s.today - rng.randint(28, 33))])
    s.open(alipay, *payments.top_up(large, phone))
    s.expect(payments.topped_up(world, phone, large))
    s.open(alipay, *payments.open_meter(settled), BACK, *payments.pay_meter(unpaid)[1:])
    s.expect(payments.meter_paid(world, unpaid))
    s.pay(waiting, due)
    return s.task(
        "{who}发短信交代了几件事，把还没办的都用支付宝办了。|"
        "{who} texted me some errands. Do those that are still outstanding, with Alipay.",
        "帮我把{who}短信里托的事办完，都走支付宝，我记不清办到哪儿了。|"
        "Finish what {who} asked of me by text, all through Alipay. I've lost track of how far I got.",
        "{who}的短信里有一串要付的钱，还没付的用支付宝处理一下。|"
        "There's a string of things to pay in the texts from {who}. Deal with what's left of them in Alipay.",
        rules="不用回消息。|No need to reply.",
        who=relative.name,
    )


@hard(wechat)
def accept_correct_transfers(s: Story) -> Task:
    """Accept each transfer that matches its sender's order as since changed, and return each that does not."""
    world, rng, people = s.world, s.rng, s.friends(5)
    peach, plum, postage = yuan_between(rng, 42, 58), yuan_between(rng, 27, 39), yuan_between(rng, 6, 9)
    boxes = [(1, 1), (2, 1), (rng.randint(1, 2), 2), (0, 2), (3, rng.randint(0, 1))]
    collects = rng.choice((1, 3))
    entries = [
        text("{who}：桃{a}箱，李子{b}箱|{who}: peaches {a}, plums {b}", who=own.name, a=a, b=b)
        for own, (a, b) in zip(people, boxes, strict=True)
    ]
    title = s.note(
        "水果团购|Fruit orders",
        text("桃每箱{a}，李子每箱{b}|A box of peaches is {a}, and of plums {b}", a=money(peach), b=money(plum)),
        text("不满3箱的加{n}运费|Under 3 boxes in all, add {n} for delivery", n=money(postage)),
        text("这是最初报的数，后来聊天里改的没记|As first ordered. Changes made in chats aren't copied here"),
        *rng.sample(entries, 5),
        *FRUIT_TIPS,
        text("{who}自己来取，不收运费|{who} is collecting, so no delivery charge", who=people[collects].name),
        stale=[text("桃每箱¥40，李子每箱¥25，包邮|Peaches ¥40, plums ¥25, free delivery")],
    )
    s.then(Fling("bottom"))
    # What each one says, and by how many boxes of peaches and plums it changes their order.
    changes = [
        (["再加一箱李子|Add a box of plums to mine"], 0, 1),
        (["桃少要一箱|One box of peaches fewer for me"], -1, 0),
        (["桃再加一箱|Another box of peaches, please", "刚才说的那箱算了|Forget that extra box"], 0, 0),
        (["同事问还能不能订，我说截止了|A colleague wanted to order too. I said it's too late"], 0, 0),
        (["李子再多来一箱|One more box of plums, please"], 0, 1),
    ]

    def price(peaches: int, plums: int, is_delivered: bool) -> int:
        return peaches * peach + plums * plum + postage * (is_delivered and peaches + plums < 3)

    wrong = rng.sample(range(5), rng.randint(2, 3))
    for turn, at in enumerate(rng.sample(range(5), 5)):
        friend, (a, b), (words, more_peaches, more_plums) = people[at], boxes[at], changes[at]
        cents = price(a + more_peaches, b + more_plums, at != collects)
        if at in wrong:
            # Where it can, a wrong sum agrees with the top of the note.
            cents = next(
                own for own in (price(a, b, True), cents + peach if at == 2 else cents + postage) if own != cents
            )
        first, *rest = map(text, words)
        paying = Line(friend, text("水果钱|For the fruit"), cents)
        row = thread(
            s, friend, FRUIT_TALK, 1, first, rng.randint(2, 5), *rest, 4, paying, 1, minutes_ago=10 + 7 * turn
        )[-1]
        status = "returned" if at in wrong else "taken"
        s.then(Tap(Go(wechat_money.received, row.id)), Tap(Do(wechat_money.settle, row.id, status)), BACK)
        s.expect(Updated(row, status=status), *([] if at in wrong else [refunded(world, friend.name, cents)]))
    return s.task(
        "便签“{title}”里的人都在微信上把钱转来了。金额正好的收下，不对的退还。|"
        "Everyone in my note “{title}” has sent their money on WeChat. Accept the transfers that are exactly right, "
        "and return the others.",
        "帮我收团购款：对照便签“{title}”核对微信里的每笔转账，分毫不差才收款，多了少了都退回去。|"
        "Collect the fruit money. Check each WeChat transfer against my note “{title}”: take it only if it is spot "
        "on, and send it back if it is over or under.",
        "微信里有几笔水果钱等着处理，价格和订单在便签“{title}”里。算对了的收，算错了的退。|"
        "Several fruit payments are waiting in WeChat; prices and orders are in my note “{title}”. Accept those who "
        "got the sum right and return the rest.",
        rules="不用发消息，也不用改便签。|Send no messages, and leave the note alone.",
        title=title,
    )
