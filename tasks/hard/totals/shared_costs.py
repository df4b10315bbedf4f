"""What one friend owes for orders or for a shared flat."""

from phoneworld.apps.alipay import alipay
from phoneworld.apps.alipay.content import HOUSEHOLDS
from phoneworld.apps.alipay.records import Meter
from phoneworld.apps.taobao import orders as taobao_orders
from phoneworld.apps.taobao import taobao
from phoneworld.apps.taobao.records import Order
from phoneworld.apps.taobao.seeding import plant_order
from phoneworld.formats import money
from phoneworld.language import Words
from phoneworld.phone import Go
from phoneworld.tasks import Task
from phoneworld.tasks.alipay import shared as payments
from phoneworld.tasks.hard.conversations import History, Line, mine
from phoneworld.tasks.hard.filler.home import FLAT_TALK
from phoneworld.tasks.hard.filler.shopping import SHOPPING_TALK
from phoneworld.tasks.hard.props import ALL_ORDERS, distinct_products, forget_money, look_alike_name, yuan_between
from phoneworld.tasks.hard.story import Story, hard, text
from phoneworld.verifiers import Money
from phoneworld.world import make_person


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
