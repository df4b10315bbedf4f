"""Questions about bills, and changes to bills, cards and settings."""

from random import Random

from phoneworld.apps.alipay import bills, cards, tabs
from phoneworld.apps.alipay.app import alipay
from phoneworld.apps.alipay.content import (
    BANKS,
    BILL_NOTES,
    CARD_KINDS,
    CATEGORIES,
    FREE_LIMITS,
    MERCHANTS,
)
from phoneworld.apps.alipay.records import (
    Account,
    BankCard,
    BillCategory,
    BillNote,
    categorised,
    month_name,
    month_of,
    usual_category,
)
from phoneworld.apps.alipay.seeding import digits, plant_bill
from phoneworld.formats import money, short_date, signed, two_decimals
from phoneworld.phone import Do, Payment, Pick, Set, World
from phoneworld.tasks import See, Tap, Task, Type, template, wording
from phoneworld.tasks import families as do
from phoneworld.tasks.alipay import shared
from phoneworld.verifiers import Code, Date, Inserted, Money, OnScreen, SameText


def _any_bill(world: World, rng: Random) -> do.Target[Payment]:
    """A bill that `{shop}` and `{day}` name, with the route to its details."""
    payment = shared.pick_bill(world, rng)
    return do.Target(world, rng, payment, shared.open_bill(payment), shop=payment.payee, day=short_date(payment.at))


def _busy_category(world: World, rng: Random) -> do.Target[list[Payment]]:
    """The several payments of the category `{kind}` in `{month}`, which is last month, with the route to their list."""
    month, category = month_of(world.now) - 1, rng.choice(MERCHANTS).category
    for days in rng.sample(range(28), 3):
        plant_bill(world, rng, rng.choice([m for m in MERCHANTS if m.category == category]), world.now.day + days)
    found = [payment for payment, own in categorised(world.state) if own == category and month_of(payment.at) == month]
    route = [shared.OPEN_BILLS, Tap(bills.choose_month), Tap(Pick("month", month))]
    route += [Tap(bills.choose_category), Tap(Pick("category", category))]
    return do.Target(world, rng, found, route, month=month_name(month), kind=CATEGORIES[category].name)


@template(alipay, level=1)
def utility_amount_due(world: World, rng: Random) -> Task:
    """Say what is due on a utility account."""
    account = shared.any_meter(world, rng)
    return do.look_up(
        account,
        Money(account.item.due),
        ("支付宝里{home}的{kind}要交多少钱？", "In Alipay, how much is due for {kind} at “{home}”?"),
        ("查一下支付宝，{home}欠了多少{kind}？", "What does “{home}” owe for {kind} in Alipay?"),
        (
            "{home}的{kind}账单出来了吧？看看支付宝上应缴多少钱",
            "The {kind} bill for “{home}” should be in Alipay by now. How much is due?",
        ),
    )


@template(alipay, level=2, split="test")
def bill_order_number(world: World, rng: Random) -> Task:
    """Find a bill's order number."""
    bill = _any_bill(world, rng)
    bill.milestones = [OnScreen(bills.bill, bill.key)]
    number = bills.order_number(world, bill.item)
    return do.look_up(
        bill,
        Code(number),
        (
            "支付宝里{day}{shop}那笔的订单号是多少？",
            "What is the order number of my Alipay bill from {shop} on {day}?",
        ),
        ("查支付宝账单：{day}付给{shop}的订单号", "In Alipay, find the order number for {shop} on {day}"),
        (
            "商家要核对{day}那笔支付宝付款，是在{shop}花的，订单号是多少？",
            "I paid {shop} with Alipay on {day}, and now they want the order number. What is it?",
        ),
        derived_from=[number],
    )


@template(alipay, level=2)
def total_at_merchant(world: World, rng: Random) -> Task:
    """Add up the bills of one merchant."""
    merchant = rng.choice(MERCHANTS)
    plant_bill(world, rng, merchant, rng.randint(1, 70))
    sums = [payment.cents for payment in world.state.all(Payment, payee=world.tr(merchant.name))]
    route = [*shared.find_bills(merchant.name), *(See(signed(cents)) for cents in sums)]
    return do.look_up(
        do.Target(world, rng, merchant, route, shop=merchant.name),
        Money(sum(sums), debit=True),
        (
            "支付宝账单里，我在{shop}一共花了多少钱？",
            "According to my Alipay bills, how much have I spent at {shop} in all?",
        ),
        (
            "把支付宝里付给{shop}的钱加起来，告诉我合计",
            "Add up all my payments to {shop} in Alipay, and tell me the sum",
        ),
        (
            "感觉在{shop}花了不少，支付宝里付给这家的一共多少钱？",
            "I seem to spend a lot at {shop}. What's the total I've paid them in Alipay?",
        ),
        derived_from=[*map(two_decimals, sums)],
    )


@template(alipay, level=3)
def category_spending(world: World, rng: Random) -> Task:
    """Say what one category cost last month."""
    listed = _busy_category(world, rng)
    return do.look_up(
        listed,
        Money(sum(payment.cents for payment in listed.item), debit=True),
        (
            "支付宝里{month}“{kind}”类支出是多少？",
            "In Alipay, how much did I spend on “{kind}” in {month}?",
        ),
        (
            "看看支付宝账单，{month}的{kind}共花了多少",
            "What do my Alipay bills for “{kind}” come to in {month}?",
        ),
        (
            "我在记账，{month}花在“{kind}”上的钱，支付宝算出来是多少？",
            "I'm doing my budget. What did I spend on “{kind}” in {month}, going by Alipay?",
        ),
    )


@template(alipay, level=3, split="test")
def day_of_largest_bill(world: World, rng: Random) -> Task:
    """Find the day of a category's largest payment last month."""
    listed = _busy_category(world, rng)
    model = rng.choice([payment for payment in listed.item if payment.app == alipay.id])
    cents = max(payment.cents for payment in listed.item) + rng.randint(2, 60) * 10
    at = model.at.replace(day=rng.randint(1, 28))
    world.state.add(Payment(app=alipay.id, payee=model.payee, title=model.title, cents=cents, method="card", at=at))
    return do.look_up(
        listed.then(See(signed(cents))),
        Date(at.date(), world.start.date()),
        (
            "支付宝里{month}最大的一笔“{kind}”支出是几月几日？",
            "In Alipay, on what date was my largest “{kind}” bill of {month}?",
        ),
        (
            "查支付宝：{month}{kind}类最贵的那笔是哪天付的？",
            "What is the date of my biggest Alipay payment for “{kind}” in {month}?",
        ),
        (
            "{month}的“{kind}”支出里，金额最大的那笔是哪天的？在支付宝里看看",
            "Look through my Alipay spending on “{kind}” in {month}. What date was the largest payment?",
        ),
        see=short_date(at),
        derived_from=[short_date(at)],
    )


@template(alipay, level=2)
def note_bill(world: World, rng: Random) -> Task:
    """Add a note to a bill."""
    bill, note = _any_bill(world, rng), rng.choice(BILL_NOTES)
    return bill.task(
        [
            (
                "给支付宝里{day}{shop}的账单加备注“{note}”",
                "Add the note “{note}” to my Alipay bill from {shop} on {day}",
            ),
            (
                "支付宝{day}付给{shop}那笔，备注写“{note}”",
                "In Alipay, find what I paid {shop} on {day} and add the note “{note}”",
            ),
            (
                "{day}在{shop}那笔怕以后想不起来，去支付宝备注一下“{note}”",
                "I'll forget what I paid {shop} for on {day}, so put the note “{note}” on that Alipay bill",
            ),
        ],
        Inserted(BillNote, payment_id=bill.key, text=SameText(note)),
        Tap(bills.edit_note),
        Type("note", note),
        Tap(bills.save_note),
        note=note,
    )


@template(alipay, level=2, split="test")
def recategorise_bill(world: World, rng: Random) -> Task:
    """Move a bill to another category."""
    bill = _any_bill(world, rng)
    category = rng.choice([key for key in CATEGORIES if key not in (usual_category(bill.item), "income")])
    return bill.task(
        [
            ("把支付宝里{day}{shop}的账单分类改成“{kind}”", "In Alipay, file the {shop} bill of {day} under “{kind}”"),
            (
                "支付宝{day}{shop}那笔应该算{kind}，改一下分类",
                "Change the category of my Alipay bill from {shop} on {day} to “{kind}”",
            ),
            (
                "{day}付给{shop}的那笔被支付宝分错类了，归到“{kind}”吧",
                "Alipay put my {shop} payment on {day} in the wrong category. It belongs under “{kind}”",
            ),
        ],
        Inserted(BillCategory, payment_id=bill.key, category=category),
        Tap(bills.recategorise),
        Tap(Do(bills.set_category, bill.key, category)),
        kind=CATEGORIES[category].name,
    )


@template(alipay, level=2)
def link_card(world: World, rng: Random) -> Task:
    """Link a bank card."""
    bank, kind, number = rng.choice(list(BANKS)), rng.choice(list(CARD_KINDS)), f"62{digits(rng, 14)}"
    choosing = [Tap(Set("kind", kind))] if kind != "debit" else []
    return Task(
        instruction=wording(
            rng,
            ("在支付宝绑定{bank}{kind}，卡号{n}", "Link my {bank} card {n} to Alipay. Its type is {kind}"),
            ("把{bank}的{kind}{n}添加到支付宝", "Add a card to Alipay: {bank}, {kind}, number {n}"),
            (
                "我新办了张{bank}{kind}，卡号{n}，绑到支付宝上",
                "I've got a new card from {bank} ({kind}), number {n}. Link it to Alipay",
            ),
            bank=BANKS[bank].name,
            kind=CARD_KINDS[kind],
            n=number,
        ),
        verifier=Inserted(BankCard, bank=bank, kind=kind, number=number),
        solution=[
            Tap(cards.cards),
            Tap(cards.add_card),
            Tap(Set("bank", bank)),
            *choosing,
            Type("number", number),
            Tap(cards.editor.save),
        ],
    )


@template(alipay, level=1, split="test")
def unlink_card(world: World, rng: Random) -> Task:
    """Unlink one of several cards."""
    card = rng.choice(world.state.all(BankCard))
    bank, kind = BANKS[card.bank].name, CARD_KINDS[card.kind]
    return do.delete(
        do.Target(world, rng, card, [Tap(cards.cards)], end=card.number[-4:], bank=bank, kind=kind),
        ("在支付宝解绑尾号{end}的银行卡", "Unlink the card ending in {end} from Alipay"),
        ("我的{bank}{kind}丢了，从支付宝解绑", "I lost a card ({bank}, {kind}). Remove it from Alipay"),
        (
            "尾号{end}那张卡我不用了，别再绑在支付宝上",
            "I don't use the card ending in {end} any more, so take it off Alipay",
        ),
        by=cards.editor,
    )


@template(alipay, level=1)
def change_free_limit(world: World, rng: Random) -> Task:
    """Change the limit of payments without a password."""
    account = world.state.row(Account)
    cents = rng.choice([limit for limit in FREE_LIMITS if limit not in (0, account.free_limit)])
    return do.edit(
        do.Target(world, rng, account, [Tap(tabs.main_tabs.open("me")), Tap(tabs.settings)], sum=money(cents)),
        {"free_limit": cents},
        ("把支付宝小额免密额度设为{sum}", "Set Alipay's password-free limit to {sum}"),
        ("支付宝免密支付的上限改成{sum}", "Let Alipay pay up to {sum} without a password"),
        ("我想调一下支付宝小额免密的额度，调到{sum}", "My password-free limit in Alipay needs changing. Make it {sum}"),
        by=[Tap(tabs.choose_limit), Tap(Do(tabs.preferences.choose, "free_limit", cents))],
    )
