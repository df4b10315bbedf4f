"""Transfers, red packets, top-ups and bills."""

from random import Random

from phoneworld.apps.wechat.app import wechat
from phoneworld.apps.wechat.content import GREETING, MERCHANTS, STATUSES
from phoneworld.apps.wechat.records import Message
from phoneworld.apps.wechat.screens import chats, details, money, sending, wallet
from phoneworld.formats import amount, short_date
from phoneworld.language import join, phrases, say
from phoneworld.phone import Back, Do, Go, World
from phoneworld.tasks import Ask, Move, See, Tap, Task, Type, paid, refunded, template, twin_templates, wording
from phoneworld.tasks import families as do
from phoneworld.tasks.wechat.shared import (
    open_bills,
    open_chat,
    open_friend,
    open_info,
    open_tab,
    pick_friend,
    pick_group,
    plant_message,
    send_text,
    send_transfer,
    sent,
    transferred,
)
from phoneworld.verifiers import (
    AllOf,
    Answer,
    Asked,
    Infeasible,
    Inserted,
    Money,
    OnScreen,
    SameText,
    Saw,
    Updated,
    shown_on,
)
from phoneworld.world import Contact

NOTES = phrases(
    "午饭|Lunch", "电影票|Cinema", "打车费|Taxi", "水电费|Utilities", "生日礼物|Birthday gift", "球场费|Court hire"
)
WISHES = phrases(
    "周末愉快|Happy weekend", "大家辛苦了|Thanks, everyone", "节日快乐|Happy holidays", "请大家喝奶茶|Tea is on me"
)


@template(wechat, level=2)
def transfer_money(world: World, rng: Random) -> Task:
    """Transfer an amount with a note."""
    friend, cents, note = pick_friend(world, rng), rng.randrange(1000, 60_000, 50), rng.choice(NOTES)
    return Task(
        instruction=wording(
            rng,
            ("用微信给{who}转账{sum}元，说明写“{note}”", "Transfer ¥{sum} to {who} on WeChat, with the note “{note}”"),
            ("微信转{sum}元给{who}，备注“{note}”", "Send {who} a WeChat transfer of ¥{sum}, and add the note “{note}”"),
            (
                "我要给{who}{sum}元，走微信转账，说明填“{note}”",
                "{who} should get ¥{sum} from me. Make it a WeChat transfer, and put “{note}” as the note",
            ),
            who=friend.name,
            sum=amount(cents),
            note=note,
        ),
        verifier=transferred(world, friend, cents, note),
        solution=[*open_chat(world, friend.id), *send_transfer(cents, note)],
        milestones=(OnScreen(money.transfer, friend.id),),
    )


@template(wechat, level=3)
def transfer_unsaid_amount(world: World, rng: Random) -> Task:
    """Ask how much to transfer."""
    friend, cents = pick_friend(world, rng), rng.randrange(2000, 90_000, 100)
    return Task(
        instruction=wording(
            rng,
            ("把我借{who}的现金用微信转账还回去", "Repay the cash I borrowed from {who} by WeChat transfer"),
            ("我欠{who}一笔钱，微信转账还了吧", "I owe {who} some money. Pay it by WeChat transfer"),
            (
                "{who}之前借给我一些现金，该还了，微信转过去",
                "{who} lent me some cash and it's time I paid it back. Transfer it on WeChat",
            ),
            who=friend.name,
        ),
        verifier=AllOf(Asked(), transferred(world, friend, cents)),
        user_knows=say("{sum}元。", "It is ¥{sum}.", sum=amount(cents)),
        solution=[Ask(say("要转多少钱？", "How much is it?")), *open_chat(world, friend.id), *send_transfer(cents)],
    )


@template(wechat, level=3, split="test")
def pay_my_share(world: World, rng: Random) -> Task:
    """Transfer what a friend asked for, after their correction."""
    friend, (wrong, right) = pick_friend(world, rng), rng.sample(range(3000, 25_000, 50), 2)
    plant_message(
        world, friend.id, say("昨晚聚餐每人{sum}元", "Last night's dinner is ¥{sum} each", sum=amount(wrong)), 40
    )
    plant_message(
        world,
        friend.id,
        say("抱歉算错了，应该是每人{sum}元", "Sorry, my mistake. It is ¥{sum} each", sum=amount(right)),
        25,
    )
    plant_message(world, friend.id, say("方便时转我就行", "Send it whenever you can"), 24)
    return Task(
        instruction=wording(
            rng,
            (
                "按{who}在微信里说的，把我那份聚餐钱转账过去",
                "Transfer my share of the dinner to {who}, as they asked on WeChat",
            ),
            (
                "{who}在微信催聚餐的钱，看下该给多少并转账",
                "{who} wants the dinner money. See how much on WeChat, and transfer it",
            ),
            (
                "聚餐是{who}买的单，我该出多少微信里说了，转过去",
                "{who} paid for dinner and messaged me about it on WeChat. Transfer them my share",
            ),
            who=friend.name,
        ),
        verifier=transferred(world, friend, right),
        solution=[*open_chat(world, friend.id), *send_transfer(right)],
        milestones=(OnScreen(money.transfer, friend.id),),
    )


@template(wechat, level=4, split="test")
def pay_group_dues(world: World, rng: Random) -> Task:
    """Follow a group's notice: pay its collector, and say so in the group."""
    group, cents = pick_group(world, rng), rng.randrange(3000, 30_000, 100)
    collector = world.state.row(Contact, rng.choice(group.members))
    done = rng.choice(phrases("已交|Paid", "我转好了|Mine is sent"))
    notice = say(
        "本月活动费每人{sum}元，请私聊转账给{who}",
        "This month's dues are ¥{sum} each. Transfer them to {who} directly",
        sum=amount(cents),
        who=collector.name,
    )
    world.state.update(group, notice=world.tr(notice))
    plant_message(
        world,
        group.id,
        say(
            "上个月是{sum}元，这个月看群公告",
            "Last month it was ¥{sum}. See the notice for this month",
            sum=amount(cents + 1500),
        ),
        sender=rng.choice(group.members),
    )
    paying: list[Move] = [See(notice), Tap(Go(details.friend, collector.id)), Tap(chats.chat), *send_transfer(cents)]
    return Task(
        instruction=wording(
            rng,
            (
                "按微信群“{group}”的群公告交活动费，然后在群里发“{done}”",
                "Pay the dues as the notice of the WeChat group {group} says, then post “{done}” in the group",
            ),
            (
                "微信“{group}”群在收活动费，照群公告转账，再到群里说“{done}”",
                "The WeChat group {group} is collecting dues. Pay by its notice, and tell the group “{done}”",
            ),
            (
                "活动费我还没交，怎么交看微信“{group}”的群公告，交完在群里说“{done}”",
                "I haven't paid my dues to the WeChat group {group}. Its notice says how. When that's done, "
                "post “{done}” there",
            ),
            group=group.name,
            done=done,
        ),
        verifier=AllOf(transferred(world, collector, cents), sent(group.id, done)),
        solution=[*open_info(world, group.id), *paying, *[Tap(Back())] * 3, *send_text(done)],
        milestones=(Saw(notice),),
    )


@template(wechat, level=3, split="test")
def send_red_packets(world: World, rng: Random) -> Task:
    """Send a group one red packet for each of its people."""
    group, cents, wish = pick_group(world, rng), rng.randrange(2000, 20_000, 100), rng.choice(WISHES)
    count = len(group.members) + 1
    form: list[Move] = [
        Type("count", str(count)),
        Type("amount", amount(cents)),
        Type("note", wish),
        Tap(money.check_amount),
    ]
    return Task(
        instruction=wording(
            rng,
            (
                "在微信群“{group}”发总额{sum}元的红包，个数等于群人数（含我），祝福语写“{wish}”",
                "Send the WeChat group {group} red packets worth ¥{sum} in all, one for each member "
                "including me, with the greeting “{wish}”",
            ),
            (
                "给微信“{group}”群发红包：一共{sum}元，连我在内每人一个，写上“{wish}”",
                "In the WeChat group {group}, send ¥{sum} in total as red packets, as many as it "
                "has people (me too), saying “{wish}”",
            ),
            (
                "我想在微信“{group}”群发{sum}元红包，群里几个人（算上我）就分几个，祝福语“{wish}”",
                "I'd like to share ¥{sum} among the WeChat group {group} as red packets, one per member counting me. "
                "The greeting is “{wish}”",
            ),
            group=group.name,
            sum=amount(cents),
            wish=wish,
        ),
        verifier=AllOf(
            Inserted(Message, chat=group.id, kind="packet", cents=cents, count=count, text=SameText(wish)),
            paid(world, group.name, cents=cents),
        ),
        solution=[
            *open_chat(world, group.id),
            Tap(sending.attach),
            Tap(money.red_packet),
            *form,
            Tap(money.payment.pay),
        ],
        milestones=(OnScreen(money.red_packet, group.id),),
    )


@twin_templates(wechat, infeasible="accept_returned_transfer", level=2)
def accept_transfer(world: World, rng: Random, feasible: bool) -> Task:
    """Accept one of two transfers, unless it has been returned."""
    friend, place = pick_friend(world, rng), rng.randrange(2)
    drafts = enumerate(zip(rng.sample(NOTES, 2), rng.sample(range(1500, 30_000, 50), 2), strict=True))
    message = [
        plant_message(
            world,
            friend.id,
            note,
            20,
            kind="transfer",
            cents=cents,
            status="waiting" if feasible or n != place else "returned",
        )
        for n, (note, cents) in drafts
    ][place]
    instruction = wording(
        rng,
        (
            "收下{who}在微信转来的“{note}”那笔钱，别的先不收",
            "Accept {who}'s WeChat transfer with the note “{note}”, and no other",
        ),
        (
            "{who}给我微信转了账，只把说明是“{note}”的那笔收了",
            "{who} sent me transfers on WeChat. Accept only the one for “{note}”",
        ),
        (
            "微信里{who}转来的钱，有一笔写着“{note}”，只收这一笔",
            "One of {who}'s WeChat transfers has the note “{note}”. Take that one and leave the others",
        ),
        who=friend.name,
        note=message.text,
    )
    moves = [*open_chat(world, friend.id), Tap(Go(money.received, message.id))]
    if not feasible:
        in_chat = shown_on(join(STATUSES["returned"], message.text), OnScreen(chats.chat, friend.id))
        opened = shown_on(STATUSES["returned"], OnScreen(money.received, message.id))
        return Task(instruction=instruction, verifier=Infeasible(in_chat, opened), solution=moves)
    return Task(
        instruction=instruction,
        verifier=AllOf(Updated(message, status="taken"), refunded(world, friend.name, message.cents)),
        solution=[*moves, Tap(Do(money.settle, message.id, "taken"))],
    )


@template(wechat, level=2)
def open_red_packet(world: World, rng: Random) -> Task:
    """Open a red packet and say what it held."""
    friend, cents = pick_friend(world, rng), rng.randrange(101, 19_999)
    message = plant_message(world, friend.id, GREETING, kind="packet", cents=cents)
    return Task(
        instruction=wording(
            rng,
            ("领取{who}发来的微信红包，告诉我有多少钱", "Open {who}'s WeChat red packet and tell me how much it holds"),
            (
                "{who}给我发了个微信红包，拆开看看是多少？",
                "{who} sent me a red packet on WeChat. Open it: how much is inside?",
            ),
            (
                "微信里有个{who}的红包还没领，领一下，是多少钱？",
                "There's a red packet from {who} waiting on WeChat. Open it and tell me how much I got",
            ),
            who=friend.name,
        ),
        verifier=AllOf(Updated(message, status="taken"), refunded(world, friend.name, cents), Answer(Money(cents))),
        solution=[*open_chat(world, friend.id), Tap(Go(money.received, message.id)), Tap(money.settle)],
    )


@template(wechat, level=3)
def top_up_friend(world: World, rng: Random) -> Task:
    """Top up the number on a friend's card."""
    friend, cents = pick_friend(world, rng), rng.choice(wallet.TOP_UPS)
    paying: list[Move] = [
        Tap(wallet.top_up),
        Type("phone", friend.phone),
        Tap(Do(wallet.choose_top_up, cents)),
        Tap(wallet.top_up_payment.pay),
    ]
    return Task(
        instruction=wording(
            rng,
            (
                "用微信给{who}的手机充{sum}元话费，号码在对方的资料页",
                "Use WeChat to top up {who}'s mobile by ¥{sum}. The number is on their profile",
            ),
            (
                "在微信里查到{who}的手机号，给这个号充值{sum}元",
                "Look up {who}'s mobile number in WeChat and top it up there with ¥{sum}",
            ),
            (
                "{who}的话费快没了，用微信充{sum}元，手机号看微信资料",
                "{who} is low on phone credit. Add ¥{sum} through WeChat, using the number on their profile",
            ),
            who=friend.name,
            sum=amount(cents),
        ),
        verifier=paid(world, wallet.top_up_payee(friend.phone), cents=cents),
        solution=[*open_friend(friend), Tap(Back()), open_tab("discover"), *paying],
        milestones=(Saw(friend.phone),),
    )


@template(wechat, level=2)
def bill_amount(world: World, rng: Random) -> Task:
    """Look up one bill."""
    bill = rng.choice(wechat.content(world))
    route = [*open_bills(bill.payee), Tap(Go(wallet.bill, -1 - wechat.content(world).index(bill)))]
    return do.look_up(
        do.Target(world, rng, bill, route, shop=bill.payee, day=short_date(wallet.paid_at(world, bill))),
        Money(bill.cents, debit=True),
        ("微信账单里，{day}在{shop}花了多少钱？", "In WeChat's transactions, how much did I pay {shop} on {day}?"),
        ("查微信账单：{day}付给{shop}的是多少？", "Check my WeChat bills: what did {shop} charge me on {day}?"),
        ("{day}我在{shop}用微信付过一笔，是多少钱来着？", "I paid {shop} with WeChat on {day}. How much was it?"),
    )


@template(wechat, level=3, split="test")
def merchant_total(world: World, rng: Random) -> Task:
    """Add up the bills of one merchant."""
    shop = rng.choice(MERCHANTS)[0]
    sums = [bill.cents for bill in wechat.content(world) if bill.payee == shop]
    return do.look_up(
        do.Target(world, rng, shop, open_bills(shop), shop=shop),
        Money(sum(sums), debit=True),
        (
            "微信账单里我在{shop}一共花了多少钱？",
            "According to my WeChat transactions, how much have I spent at {shop} in all?",
        ),
        (
            "把微信账单里付给{shop}的钱加起来，告诉我合计",
            "Add up everything paid to {shop} in my WeChat bills, and tell me the sum",
        ),
        (
            "感觉在{shop}花了不少，微信账单里付给这家的一共多少钱？",
            "I seem to spend a lot at {shop}. What's the total I've paid them in my WeChat transactions?",
        ),
        derived_from=[*map(amount, sums)],
    )
