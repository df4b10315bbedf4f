"""A group's money: the shares of a trip, and a club's dues."""

from phoneworld.apps.alipay import bills
from phoneworld.apps.wechat import wechat
from phoneworld.features.journeys import day_name
from phoneworld.formats import money
from phoneworld.phone import Go
from phoneworld.tasks import Task
from phoneworld.tasks.hard.conversations import History, Line, mine, said
from phoneworld.tasks.hard.filler.hobbies import CHOIR_TALK
from phoneworld.tasks.hard.filler.travel import TRAVEL_TALK
from phoneworld.tasks.hard.props import forget_money, look_alike_name, yuan_between
from phoneworld.tasks.hard.story import Story, hard, text
from phoneworld.verifiers import Money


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
