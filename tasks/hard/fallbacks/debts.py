"""Debts that a budget cannot all cover."""

from phoneworld.apps.alipay import alipay
from phoneworld.features.journeys import day_name
from phoneworld.formats import money
from phoneworld.tasks import Task
from phoneworld.tasks.hard.conversations import History
from phoneworld.tasks.hard.props import forget_money, look_alike_name, yuan_between
from phoneworld.tasks.hard.story import Story, hard, text


@hard(alipay)
def repay_within_budget(s: Story) -> Task:
    """Repay debts by date while a budget lasts, where bills and chats have changed the sums and one date."""
    rng, people = s.rng, s.friends(6)
    cleared, partly, large, reduced, small, last = people
    forget_money(s.world, *people)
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
            day=day_name(s.today + (rng.choice((6, 9, 12)) if own is last else 2 + 3 * at)),
        )
        for at, (own, cents) in enumerate(zip(people, owed, strict=True))
    ]
    title = s.note(
        "欠款|What I owe",
        text("截至{day}|As of {day}", day=day_name(s.today - 12)),
        *rng.sample(entries, 6),
        text(
            "之后的没再记，看支付宝账单和跟各人的微信|"
            "Not kept up since. See my Alipay bills and each person's WeChat chat"
        ),
    )
    cash = yuan_between(rng, 30, 60, 10)
    what = text("还款|Repayment")
    repayments = [
        (cleared.name, owed[0] - cash, 9),
        (partly.name, repaid, 6),
        (small.name, least, 25),
        (look_alike_name(s.world, rng, large.name), 5000, 5),
    ]
    s.read_bills(what, [s.bill(name, what, cents, s.today - ago) for name, cents, ago in repayments])
    history = History(s)
    history.chat(
        cleared,
        {
            7: [text("你给的{n}现金收到了，算还我的|Got your {n} in cash, towards what you owe", n=money(cash))],
            0: [],
        },
    )
    history.chat(
        reduced,
        {
            8: [
                text(
                    "昨天你替我付了{n}的车费，从你欠我的里面扣掉吧|"
                    "You paid {n} for my taxi yesterday, so take that off what you owe me",
                    n=money(forgiven),
                )
            ],
            5: [],
            0: [],
        },
    )
    history.chat(
        last,
        {
            6: [
                text(
                    "我那笔不急，改到{day}前还就行|No hurry with mine. Let's make it due {day}",
                    day=day_name(s.today + rng.randint(18, 24)),
                )
            ],
            3: [],
            0: [],
        },
    )
    for friend in (partly, large, small):
        history.plant(friend, {rng.randint(0, 1): []})
    for friend, cents in ((partly, rest), (reduced, middle), (small, least)):
        s.pay(friend, cents)
    return s.task(
        "今天最多拿{n}还债，用支付宝还便签“{title}”里的欠款。|"
        "I can spare {n} today. Use it to repay the debts in my note “{title}” by Alipay.",
        "便签“{title}”里记着我欠的钱，帮我用支付宝还一批，总共别超过{n}。|"
        "My note “{title}” lists what I owe. Pay some of it off through Alipay, spending no more than {n} in all.",
        "发工资了，留了{n}还钱。名单在便签“{title}”里，走支付宝转账。|"
        "Payday: I've set aside {n} for paying people back. The list is in my note “{title}”; use Alipay transfers.",
        rules="按到期日从早到晚，剩下的预算够还清谁就一笔还清，不够就跳过看下一个。便签不用改。|"
        "Go by due date, earliest first: clear a debt in one transfer if what is left of the budget covers it, and "
        "otherwise skip to the next. Leave the note alone.",
        n=money(budget),
        title=title,
    )
