"""The bills, utility accounts and cards that an episode starts with."""

from datetime import timedelta
from random import Random

from phoneworld.apps.alipay.app import alipay
from phoneworld.apps.alipay.content import BANKS, DUE_RANGE, FREE_LIMITS, MERCHANTS, Merchant
from phoneworld.apps.alipay.records import Account, BankCard, Meter
from phoneworld.phone import Payment, World, fills
from phoneworld.world import add_acquaintances, seed_contacts


def digits(rng: Random, count: int) -> str:
    return str(rng.randrange(10 ** (count - 1), 10**count))


def plant_bill(world: World, rng: Random, merchant: Merchant, days_ago: int) -> Payment:
    """A past payment at a merchant, in an even number of cents."""
    at = world.start - timedelta(days=days_ago, minutes=rng.randrange(120))
    cents = rng.randint(merchant.usual_yuan * 6, merchant.usual_yuan * 15) * 10
    payee, title, method = world.tr(merchant.name), world.tr(merchant.goods), rng.choice(("balance", "card", "credit"))
    return world.state.add(Payment(app=alipay.id, payee=payee, title=title, cents=cents, method=method, at=at))


alipay.setup(seed_contacts)


@alipay.setup
@fills("alipay", Payment)
def seed(world: World) -> None:
    """Each merchant has two bills, and no two bills share a day. Two of the cards are from one bank."""
    rng, add, count = world.random("alipay"), world.state.add, 2 * len(MERCHANTS)
    days = sorted(rng.sample(range(1, 80), count), reverse=True)
    for days_ago, merchant in zip(days, rng.sample(MERCHANTS * 2, count), strict=True):
        plant_bill(world, rng, merchant, days_ago)
    for household in ("mine", "parents"):
        for kind in ("power", "water", "gas"):
            add(Meter(kind=kind, household=household, number=digits(rng, 10), due=rng.randint(*DUE_RANGE)))
    banks, endings = rng.sample(list(BANKS), 3), rng.sample(range(1000, 10_000), 4)
    cards = rng.sample([(banks[0], "credit"), *((bank, "debit") for bank in banks)], 4)
    for (bank, kind), ending in zip(cards, endings, strict=True):
        add(BankCard(bank=bank, kind=kind, number=f"62{digits(rng, 10)}{ending}"))
    savings, owed = rng.randint(300_000, 2_800_000), rng.randint(60_000, 240_000)
    add(Account(id=0, savings=savings, owed=owed, free_limit=rng.choice(FREE_LIMITS)))


alipay.backlog(add_acquaintances)
