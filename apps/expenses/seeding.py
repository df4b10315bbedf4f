"""The books that an episode starts with: this month and the three before it."""

from datetime import date

from phoneworld.apps.expenses import content
from phoneworld.apps.expenses.app import expenses
from phoneworld.apps.expenses.content import CASH, CREDIT, DEBIT, ID, SAVINGS
from phoneworld.apps.expenses.ledger import day_in, month_of
from phoneworld.apps.expenses.records import NONE, Account, Budget, Category, Claim, Entry, Plan
from phoneworld.language import Words
from phoneworld.phone import World, fills
from phoneworld.world import Attachment, attach, make_file, receipt_lines


def filed_receipt(world: World, payee: Words, cents: int, day: int) -> int:
    """An attachment that is in none of the phone's folders."""
    when = date.fromordinal(day)
    lines = receipt_lines(payee, str(when), [(content.GOODS[0], cents)])
    name, ago = f"receipt_{when:%m%d}_{cents % 997}.jpg", world.now.toordinal() - day
    return attach(world, make_file(world, name, *lines, days_ago=ago, look="receipt"))


@expenses.setup
@fills("expenses", Attachment)
def seed_books(world: World) -> None:
    rng, tr, add, today = world.random("expenses"), world.tr, world.state.add, world.now.toordinal()
    now, kinds = month_of(today), ("cash", "bank", "credit_card", "bank", "bank")
    for id, (name, least) in enumerate(zip(content.ACCOUNTS, (8000, 9000, 0, 30_000, 5000), strict=True)):
        add(Account(id=id, name=tr(name), kind=kinds[id], opening=rng.randint(least, least * 3 // 2) * 100))
    mains: dict[int, int] = {}
    for id, (top, name) in enumerate(content.CATEGORIES):
        add(Category(id=id, name=tr(name), parent=mains.get(top, NONE), look=top, income=top == len(content.TREE) - 1))
        mains.setdefault(top, id)
    for main, least in (("Food", 7), ("Transport", 2), ("Shopping", 4), ("Leisure", 3), ("Coffee", 1)):
        add(Budget(category=ID[main], cents=rng.randint(least, least + 3) * 10_000))

    # The regulars come in shuffled rounds, so that every month has each of them.
    rounds = [own for _ in range(11) for own in rng.sample(content.REGULARS, len(content.REGULARS))]
    for day, (payee, category, low, high) in zip(range(day_in(now - 3), today + 1), rounds, strict=False):
        cents, note = rng.randrange(low, high, 10), tr(rng.choice(content.NOTES)) if rng.random() < 0.15 else ""
        account = rng.choice((CASH, DEBIT, CREDIT))
        add(Entry(cents=cents, day=day, account=account, category=category, payee=tr(payee), note=note))

    monthly = [
        Entry(
            cents=rng.randint(90, 140) * 10_000,
            day=8,
            kind="income",
            account=DEBIT,
            category=ID["Salary"],
            payee=tr(content.EMPLOYER),
        ),
        Entry(cents=rng.randint(15, 30) * 10_000, day=10, kind="transfer", account=DEBIT, to=SAVINGS),
    ]
    for payee, category, low, high in content.BILLS:
        cents, number = rng.randrange(low, high, 100), rng.randint(1, 28)
        monthly.append(Entry(cents=cents, day=number, account=DEBIT, category=category, payee=tr(payee)))
        due = day_in(now + (day_in(now, number) <= today), number)
        add(Plan(payee=tr(payee), cents=cents, day=due, category=category, account=DEBIT))
    for month in range(now - 3, now + 1):
        for own in monthly:
            if (day := day_in(month, own.day)) <= today:
                add(Entry(**{**vars(own), "day": day}))

    for name, status, ago in zip(content.CLAIMS, ("paid", "submitted", "draft"), (75, 48, 22), strict=True):
        claim, day, owed = add(Claim(name=tr(name), status=status)), today - ago - rng.randrange(9), 0
        for payee, category, low, high in content.TRIP:
            owed += (cents := rng.randrange(low, high, 50))
            files = (filed_receipt(world, payee, cents, day),)
            add(
                Entry(
                    cents=cents,
                    day=day,
                    account=CREDIT,
                    category=category,
                    payee=tr(payee),
                    files=files,
                    claim=claim.id,
                )
            )
        if status == "paid":
            add(
                Entry(
                    cents=owed,
                    day=day + 14,
                    kind="income",
                    account=DEBIT,
                    category=ID["Reimbursements"],
                    payee=claim.name,
                )
            )
    # Honest repeats, which the duplicate finder lists all the same.
    for own in rng.sample([own for own in world.state.all(Entry, account=CASH) if own.day < today - 2], 2):
        if not world.state.find(Entry, day=own.day + 2, payee=own.payee):
            add(Entry(**{**vars(own), "id": NONE, "day": own.day + 2}))
