"""Transfers, top-ups, utilities, savings and repayments."""

from random import Random

from phoneworld.apps.alipay import assets, paying, transfers, utilities
from phoneworld.apps.alipay.app import alipay
from phoneworld.apps.alipay.content import CREDIT, HOUSEHOLDS, NOTES, SAVINGS, TOP_UPS, UTILITIES
from phoneworld.apps.alipay.parts import AMOUNT
from phoneworld.apps.alipay.records import Account, Meter
from phoneworld.apps.alipay.seeding import digits
from phoneworld.formats import amount, money, short_date
from phoneworld.language import Say
from phoneworld.phone import Back, Do, Go, Pick, Set, World
from phoneworld.tasks import (
    Move,
    Press,
    Tap,
    Task,
    Type,
    after_asking,
    paid,
    refunded,
    template,
    twin_templates,
    wording,
)
from phoneworld.tasks import families as do
from phoneworld.tasks.alipay import shared
from phoneworld.tasks.families.people import any_contact
from phoneworld.verifiers import AllOf, Infeasible, Inserted, OnScreen, Updated
from phoneworld.world import Contact


def _friend_and_sum(world: World, rng: Random) -> tuple[Contact, int]:
    return any_contact(world, rng), rng.randint(30, 1600) * 50


@template(alipay, level=2)
def transfer_to_friend(world: World, rng: Random) -> Task:
    """Transfer money to a contact."""
    friend, cents = _friend_and_sum(world, rng)
    return Task(
        instruction=wording(
            rng,
            ("用支付宝给{who}转{sum}", "Send {who} {sum} with Alipay"),
            ("在支付宝里转账{sum}给{who}", "In Alipay, transfer {sum} to {who}"),
            ("我要给{who}{sum}，走支付宝转过去", "I owe {who} {sum}. Send it over on Alipay"),
            who=friend.name,
            sum=money(cents),
        ),
        verifier=shared.transferred(world, friend.phone, cents),
        solution=shared.send_transfer(friend, cents),
        milestones=(OnScreen(transfers.transfer, friend.phone),),
    )


@template(alipay, level=3, split="test")
def transfer_by_card_with_note(world: World, rng: Random) -> Task:
    """Transfer money from a bank card, with a note."""
    (friend, cents), note = _friend_and_sum(world, rng), rng.choice(NOTES)
    return Task(
        instruction=wording(
            rng,
            (
                "用支付宝给{who}转{sum}，备注“{note}”，用银行卡付",
                "Send {who} {sum} in Alipay by bank card, with the note “{note}”",
            ),
            (
                "支付宝走银行卡转{sum}给{who}，备注写“{note}”",
                "In Alipay, pay {who} {sum} from my bank card, and add the note “{note}”",
            ),
            (
                "给{who}的{sum}用支付宝转，从银行卡扣，备注填“{note}”",
                "{who} should get {sum} from me on Alipay. Use my bank card, and put “{note}” as the note",
            ),
            who=friend.name,
            sum=money(cents),
            note=note,
        ),
        verifier=shared.transferred(world, friend.phone, cents, note, "card"),
        solution=shared.send_transfer(friend, cents, note, "card"),
    )


@template(alipay, level=2)
def transfer_to_number(world: World, rng: Random) -> Task:
    """Transfer money to a mobile number that is not a contact's."""
    phone, cents = f"19{digits(rng, 9)}", rng.randint(20, 900) * 100
    return Task(
        instruction=wording(
            rng,
            ("用支付宝给手机号{to}转{sum}", "Send {sum} to the number {to} with Alipay"),
            ("房东的支付宝是{to}，转{sum}过去", "My landlord's Alipay is {to}. Transfer {sum} there"),
            (
                "对方只给了个手机号{to}，用支付宝转{sum}过去",
                "All I have is their mobile number, {to}. Send them {sum} on Alipay",
            ),
            to=phone,
            sum=money(cents),
        ),
        verifier=shared.transferred(world, phone, cents),
        solution=[
            Tap(transfers.transfers),
            Tap(transfers.find_account),
            Type("phone", phone),
            Tap(transfers.look_up),
            *shared.fill_transfer(cents),
        ],
    )


@template(alipay, level=2)
def repay_friend(world: World, rng: Random) -> Task:
    """Repay a debt whose size only the user knows."""
    friend, cents = _friend_and_sum(world, rng)
    task = Task(
        instruction=wording(
            rng,
            ("用支付宝把我欠{who}的现金还了", "Use Alipay to repay the cash that I owe {who}"),
            ("昨天找{who}借了点现金，用支付宝还上", "I borrowed cash from {who} yesterday. Repay it in Alipay"),
            (
                "我还欠着{who}现金没还，支付宝转过去吧",
                "{who} lent me some cash and I haven't paid it back. Do it with Alipay",
            ),
            who=friend.name,
        ),
        verifier=shared.transferred(world, friend.phone, cents),
        solution=shared.send_transfer(friend, cents),
    )
    return after_asking(task, Say("要还多少钱？", "How much do you owe?"), money(cents))


@template(alipay, level=3, split="test")
def return_transfer(world: World, rng: Random) -> Task:
    """Send back one of several sums that a friend sent."""
    friend = any_contact(world, rng)
    sums, days = rng.sample(range(2000, 60_000, 50), 3), rng.sample(range(2, 40), 3)
    incomes = [
        shared.plant_income(world, friend.name, cents, day, Say("转账", "Transfer"))
        for cents, day in zip(sums, days, strict=True)
    ]
    return Task(
        instruction=wording(
            rng,
            (
                "{who}在{day}用支付宝转给我一笔钱，原数转回去",
                "{who} sent me money in Alipay on {day}. Send the same sum back",
            ),
            (
                "查一下支付宝里{day}{who}转来多少，如数退还",
                "Find what {who} sent me on {day} in Alipay, and return all of it",
            ),
            (
                "{day}{who}支付宝转来的那笔钱我不能要，原数转回去",
                "I can't keep the money {who} sent me on Alipay on {day}. Transfer the full amount back",
            ),
            who=friend.name,
            day=short_date(incomes[0].at),
        ),
        verifier=shared.transferred(world, friend.phone, sums[0]),
        solution=[*shared.find_bills(friend.name), Tap(Back()), *shared.send_transfer(friend, sums[0])],
    )


@template(alipay, level=4)
def transfer_half_a_bill(world: World, rng: Random) -> Task:
    """Work out half of a bill, and transfer it with a note."""
    friend, payment = any_contact(world, rng), shared.pick_bill(world, rng)
    return Task(
        instruction=wording(
            rng,
            (
                "查支付宝里{day}在{shop}花了多少，转一半给{who}，备注“{shop}”",
                "In Alipay, send {who} half of what I paid {shop} on {day}, with the note “{shop}”",
            ),
            (
                "用支付宝给{who}转{day}{shop}那笔账单的一半，备注“{shop}”",
                "Halve my Alipay bill from {shop} on {day}, and send that to {who} with the note “{shop}”",
            ),
            (
                "{day}在{shop}那笔支付宝账单，我要转一半的钱给{who}，备注写“{shop}”",
                "I paid {shop} with Alipay on {day}. Work out half of that and send it to {who}, "
                "with “{shop}” as the note",
            ),
            who=friend.name,
            day=short_date(payment.at),
            shop=payment.payee,
        ),
        verifier=shared.transferred(world, friend.phone, payment.cents // 2, payment.payee),
        solution=[
            *shared.find_bills(payment.payee),
            Tap(Back()),
            *shared.send_transfer(friend, payment.cents // 2, payment.payee, worked_out=True),
        ],
    )


@template(alipay, level=1)
def top_up_own_phone(world: World, rng: Random) -> Task:
    """Top up the owner's phone."""
    cents = rng.choice(TOP_UPS)
    return Task(
        instruction=wording(
            rng,
            ("用支付宝给我的手机充{sum}话费", "Top up my phone by {sum} in Alipay"),
            ("话费快没了，去支付宝充{sum}", "My phone credit is low. Add {sum} with Alipay"),
            ("我自己这个号该充话费了，支付宝充{sum}", "Put {sum} of credit on my own number, using Alipay"),
            sum=money(cents),
        ),
        verifier=shared.topped_up(world, world.owner.phone, cents),
        solution=shared.top_up(cents),
    )


@template(alipay, level=2, split="test")
def top_up_friend(world: World, rng: Random) -> Task:
    """Top up a contact's phone."""
    friend, cents = any_contact(world, rng), rng.choice(TOP_UPS)
    start, *rest = shared.top_up(cents)
    return Task(
        instruction=wording(
            rng,
            ("用支付宝给{who}充{sum}话费", "Top up {who}'s phone by {sum} in Alipay"),
            ("{who}停机了，在支付宝帮忙充{sum}", "{who} is out of phone credit. Add {sum} with Alipay"),
            (
                "{who}让我帮着充{sum}话费，用支付宝充",
                "{who} asked me for {sum} of phone credit. Top them up through Alipay",
            ),
            who=friend.name,
            sum=money(cents),
        ),
        verifier=shared.topped_up(world, friend.phone, cents),
        solution=[start, Tap(transfers.choose_friend), Tap(Pick("phone", friend.phone)), *rest],
    )


def _about(account: Meter) -> dict[str, Say]:
    return {"home": HOUSEHOLDS[account.household], "kind": UTILITIES[account.kind].name}


@twin_templates(alipay, infeasible="pay_settled_utility", level=2)
def pay_utility(world: World, rng: Random, feasible: bool) -> Task:
    """Pay a utility bill, unless nothing is due."""
    account = rng.choice(world.state.all(Meter))
    instruction = wording(
        rng,
        ("在支付宝把{home}的{kind}交了", "In Alipay, pay the {kind} bill for “{home}”"),
        ("用支付宝缴清{home}欠的{kind}", "Settle what “{home}” owes for {kind} in Alipay"),
        (
            "{home}的{kind}还没交，去支付宝交一下",
            "I haven't paid the {kind} bill for “{home}” yet. Take care of it in Alipay",
        ),
        **_about(account),
    )
    if not feasible:
        world.state.update(account, due=0)
        return Task(
            instruction=instruction,
            verifier=Infeasible(utilities.nothing_due(account)),
            solution=shared.open_meter(account),
        )
    return Task(instruction=instruction, verifier=shared.meter_paid(world, account), solution=shared.pay_meter(account))


@template(alipay, level=4, split="test")
def pay_household_bills(world: World, rng: Random) -> Task:
    """Pay every bill of a household that is over a sum."""
    household = rng.choice(("mine", "parents"))
    accounts, limit = rng.sample(world.state.all(Meter, household=household), 3), rng.randint(6, 15) * 1000
    dues = (limit - rng.randint(100, 3000), limit + rng.randint(100, 3000), limit + rng.randint(3001, 9000))
    accounts = [world.state.update(account, due=due) for account, due in zip(accounts, dues, strict=True)]
    moves: list[Move] = [*shared.open_meter(accounts[0])]
    for account in accounts[1:]:
        moves += [Press("back"), Tap(Go(utilities.meter, account.id)), Tap(paying.cashier), *shared.confirm_payment()]
    return Task(
        instruction=wording(
            rng,
            (
                "在支付宝把{home}超过{sum}的水电燃气账单都交了",
                "In Alipay, pay each utility bill of “{home}” that is over {sum}",
            ),
            (
                "支付宝生活缴费里，{home}欠费高于{sum}的都缴清，其余先不交",
                "Settle the Alipay utility bills above {sum} for “{home}”, and leave the rest",
            ),
            (
                "看看支付宝里{home}有哪些生活缴费账单，金额超过{sum}的都交掉，别的不管",
                "Go through the utility bills for “{home}” in Alipay. Pay the ones over {sum}, and only those",
            ),
            home=HOUSEHOLDS[household],
            sum=money(limit),
        ),
        verifier=AllOf(*(shared.meter_paid(world, account) for account in accounts[1:])),
        solution=moves,
    )


@template(alipay, level=2)
def add_utility_account(world: World, rng: Random) -> Task:
    """Add a utility account without paying it."""
    new = Meter(kind=rng.choice(list(UTILITIES)), household=rng.choice(("parents", "rental")), number=digits(rng, 10))
    return Task(
        instruction=wording(
            rng,
            (
                "在支付宝给{home}添加{kind}户号{n}，先不缴费",
                "In Alipay, add {kind} account {n} under “{home}”. Do not pay yet",
            ),
            (
                "支付宝新增{kind}户号{n}，分组选{home}，不用交钱",
                "Save {n} as an Alipay {kind} account for “{home}”, without paying",
            ),
            (
                "{home}的{kind}户号是{n}，先在支付宝里绑上，暂时不交费",
                "The {kind} account number for “{home}” is {n}. Add it to Alipay, but don't pay anything yet",
            ),
            n=new.number,
            **_about(new),
        ),
        verifier=Inserted(Meter, kind=new.kind, household=new.household, number=new.number, autopay=False),
        solution=[
            Tap(utilities.utilities),
            Tap(Go(utilities.add_meter, new.kind)),
            Tap(Set("household", new.household)),
            Type("number", new.number),
            Tap(utilities.save_meter),
        ],
    )


@template(alipay, level=1, split="test")
def turn_on_autopay(world: World, rng: Random) -> Task:
    """Turn on autopay for one utility account."""
    account = shared.any_meter(world, rng)
    return do.edit(
        account,
        {"autopay": True},
        ("在支付宝给{home}的{kind}开通自动缴费", "In Alipay, turn on autopay for {kind} at “{home}”"),
        ("让支付宝以后自动交{home}的{kind}", "Have Alipay pay future {kind} bills for “{home}” by itself"),
        (
            "{home}的{kind}我老忘交，在支付宝开个自动缴费",
            "I keep forgetting the {kind} bill for “{home}”. Put it on autopay in Alipay",
        ),
        by=[Tap(Do(utilities.toggle_autopay, account.key))],
    )


def _move(move: str, cents: int) -> list[Move]:
    start = Tap(assets.credit if move == "repay" else assets.savings)
    return [start, Tap(Go(assets.move_money, move)), Type(AMOUNT, amount(cents)), Tap(assets.start_move)]


@template(alipay, level=2)
def deposit_savings(world: World, rng: Random) -> Task:
    """Move money from the balance into savings."""
    account, cents = world.state.row(Account), rng.randint(2, 90) * 5000
    return Task(
        instruction=wording(
            rng,
            ("从支付宝余额转{sum}到余额宝", "Move {sum} from my Alipay balance into Yu'e Bao"),
            ("用钱包余额往余额宝存{sum}", "In Alipay, deposit {sum} in Yu'e Bao from my wallet balance"),
            (
                "支付宝余额放着也是放着，转{sum}进余额宝",
                "I'd like to save {sum} of my Alipay balance. Put it in Yu'e Bao",
            ),
            sum=money(cents),
        ),
        verifier=AllOf(
            Updated(account, savings=account.savings + cents), paid(world, SAVINGS, cents=cents, method="balance")
        ),
        solution=[*_move("in", cents), *shared.confirm_payment()],
    )


@template(alipay, level=1, split="test")
def withdraw_savings(world: World, rng: Random) -> Task:
    """Take money out of savings."""
    account, cents = world.state.row(Account), rng.randint(2, 55) * 5000
    return Task(
        instruction=wording(
            rng,
            ("从支付宝的余额宝转出{sum}", "Withdraw {sum} from Yu'e Bao in Alipay"),
            ("把余额宝里的{sum}取到余额", "In Alipay, move {sum} out of Yu'e Bao to my balance"),
            (
                "要用钱了，从支付宝余额宝里取{sum}出来",
                "I need {sum} back from my savings. Take it out of Yu'e Bao in Alipay",
            ),
            sum=money(cents),
        ),
        verifier=AllOf(Updated(account, savings=account.savings - cents), refunded(world, SAVINGS, cents)),
        solution=_move("out", cents),
    )


@template(alipay, level=3)
def repay_credit(world: World, rng: Random) -> Task:
    """Repay the whole statement by card."""
    account = world.state.row(Account)
    return Task(
        instruction=wording(
            rng,
            ("用银行卡一次还清本期花呗", "In Alipay, repay all that is due on Huabei at once, by bank card"),
            (
                "支付宝花呗本期待还的一笔还完，走银行卡",
                "Clear my Huabei statement in Alipay with one bank card payment",
            ),
            (
                "花呗该还了，去支付宝用银行卡把本期的一次还清",
                "Huabei is due. Pay this statement off in one go in Alipay, with my bank card",
            ),
        ),
        verifier=AllOf(Updated(account, owed=0), paid(world, CREDIT, cents=account.owed, method="card")),
        solution=[*_move("repay", account.owed), *shared.confirm_payment("card")],
    )
