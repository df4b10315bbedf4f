"""Alipay's tables, its rules, and the state that it starts with."""

from datetime import date, timedelta
from random import Random

from phoneworld.apps.alipay.app import alipay
from phoneworld.apps.alipay.content import APP_CATEGORIES, BANKS, CARRIER, FREE_LIMITS, MERCHANTS, SUPPLIERS, Merchant
from phoneworld.apps.common.people import seed_contacts
from phoneworld.language import Say
from phoneworld.phone import Payment, Record, State, World
from phoneworld.wording import MONTHS

TRANSFER_LIMIT = 2_000_000
_PAYEE_CATEGORIES = {name: merchant.category for merchant in MERCHANTS for name in merchant.name} | {
    name: "utilities" for supplier in (CARRIER, *SUPPLIERS.values()) for name in supplier
}


class Transfer(Record, table="alipay.transfers", ledger=True):
    phone: str
    cents: int
    note: str = ""


class TopUp(Record, table="alipay.top_ups", ledger=True):
    phone: str
    cents: int
    """The credit that the phone gets, which is a little more than its price."""


class Meter(Record, table="alipay.meters"):
    kind: str
    household: str
    number: str
    due: int = 0
    autopay: bool = False


class BankCard(Record, table="alipay.cards"):
    bank: str
    kind: str
    number: str


class BillNote(Record, table="alipay.bill_notes"):
    payment_id: int
    text: str


class BillCategory(Record, table="alipay.bill_categories"):
    """A category that the owner chose in place of the usual one."""

    payment_id: int
    category: str


class Account(Record, table="alipay.account"):
    savings: int
    owed: int
    free_limit: int
    """Payments up to this need no password."""
    findable: bool = True
    voice_alerts: bool = False


class Collected(Record, table="alipay.collected_energy", harmless=True):
    grams: int


def top_up_price(cents: int) -> int:
    """From ¥50 up, 0.2% off."""
    return cents - cents // 500 if cents >= 5000 else cents


def daily_interest(savings: int) -> int:
    """1.46% a year."""
    return savings * 146 // 3_650_000


def usual_category(payment: Payment) -> str:
    if payment.cents < 0:
        return "income"
    return _PAYEE_CATEGORIES.get(payment.payee) or APP_CATEGORIES.get(payment.app, "shopping")


def categorised(state: State) -> list[tuple[Payment, str]]:
    """Every app's payments with their categories, newest first."""
    chosen = {row.payment_id: row.category for row in state.all(BillCategory)}
    payments = sorted(state.all(Payment), key=lambda payment: (payment.at, payment.id), reverse=True)
    return [(payment, chosen.get(payment.id) or usual_category(payment)) for payment in payments]


def month_of(day: date) -> int:
    return day.year * 12 + day.month - 1


def month_name(month: int) -> Say:
    year, index = divmod(month, 12)
    return Say(f"{year}年{index + 1}月", f"{MONTHS[index]} {year}")


def digits(rng: Random, count: int) -> str:
    return str(rng.randrange(10 ** (count - 1), 10**count))


def plant_bill(world: World, rng: Random, merchant: Merchant, days_ago: int) -> Payment:
    """A past payment at a merchant, in an even number of cents."""
    at = world.start - timedelta(days=days_ago, minutes=rng.randrange(120))
    cents = rng.randint(merchant.usual_yuan * 6, merchant.usual_yuan * 15) * 10
    payee, title, method = world.tr(merchant.name), world.tr(merchant.goods), rng.choice(("balance", "card", "credit"))
    return world.state.add(Payment(app=alipay.id, payee=payee, title=title, cents=cents, method=method, at=at))


@alipay.setup
def seed(world: World) -> None:
    seed_contacts(world)
    rng, add = world.random("alipay"), world.state.add
    for days_ago, merchant in zip(
        sorted(rng.sample(range(1, 80), 28), reverse=True), rng.sample(MERCHANTS * 2, 28), strict=True
    ):
        plant_bill(world, rng, merchant, days_ago)
    for household in ("mine", "parents"):
        for kind in ("power", "water", "gas"):
            add(Meter(kind=kind, household=household, number=digits(rng, 10), due=rng.randint(2500, 26_000)))
    banks = rng.sample(list(BANKS), 3)
    endings = rng.sample(range(1000, 10_000), 4)
    for (bank, kind), ending in zip(
        rng.sample([(banks[0], "credit"), *((bank, "debit") for bank in banks)], 4), endings, strict=True
    ):
        add(BankCard(bank=bank, kind=kind, number=f"62{digits(rng, 10)}{ending}"))
    add(
        Account(
            id=0,
            savings=rng.randint(300_000, 2_800_000),
            owed=rng.randint(60_000, 240_000),
            free_limit=rng.choice(FREE_LIMITS),
        )
    )
