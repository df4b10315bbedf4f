"""Moves, checks and planted rows for Alipay's templates and for cross-app ones. Moves start on the home screen."""

from datetime import timedelta
from random import Random

from phoneworld.apps.alipay import bills, paying, transfers, utilities
from phoneworld.apps.alipay.app import alipay
from phoneworld.apps.alipay.content import CARRIER, HOUSEHOLDS, SUPPLIERS, UTILITIES
from phoneworld.apps.alipay.parts import AMOUNT
from phoneworld.apps.alipay.records import Meter, TopUp, Transfer, top_up_price
from phoneworld.formats import amount
from phoneworld.kit import METHOD, QUERY
from phoneworld.language import Words
from phoneworld.phone import Do, Go, Payment, Set, World
from phoneworld.tasks import Move, Tap, Type, paid, transfer_note
from phoneworld.tasks import families as do
from phoneworld.verifiers import AllOf, Check, Inserted, Updated
from phoneworld.world import Contact

OPEN_BILLS = Tap(Go(bills.bills, 0, ""))


def plant_income(world: World, payer: str, cents: int, days_ago: int, title: Words) -> Payment:
    """Money that somebody sent to the owner."""
    at = world.start - timedelta(days=days_ago, minutes=cents % 97)
    return world.state.add(
        Payment(app=alipay.id, payee=payer, title=world.tr(title), cents=-cents, method="balance", at=at)
    )


def pick_bill(world: World, rng: Random) -> Payment:
    """A payment at a merchant, who has another on a different day."""
    return rng.choice([payment for payment in world.state.all(Payment, app=alipay.id) if payment.cents > 0])


def find_bills(words: Words) -> list[Move]:
    """Lists the bills, of any app, whose payee or title has these words."""
    return [OPEN_BILLS, Type(QUERY, words)]


def open_bill(payment: Payment) -> list[Move]:
    """Opens a bill's details, which show its time, method and order number."""
    return [*find_bills(payment.payee), Tap(Go(bills.bill, payment.id))]


def confirm_payment(method: str = "") -> list[Move]:
    """On the cashier."""
    return [*([Tap(Set(METHOD, method))] if method else []), Tap(paying.settle)]


def fill_transfer(cents: int, note: Words = "", method: str = "", worked_out: bool = False) -> list[Move]:
    """On the transfer screen. An amount that is `worked_out` is one that no screen shows."""
    noting = [Type("note", note)] if note else []
    return [
        Type(AMOUNT, amount(cents), free=worked_out),
        *noting,
        Tap(transfers.start_transfer),
        *confirm_payment(method),
    ]


def send_transfer(
    friend: Contact, cents: int, note: Words = "", method: str = "", worked_out: bool = False
) -> list[Move]:
    """Transfers money to a contact, and ends on the receipt."""
    return [
        Tap(transfers.transfers),
        Tap(Go(transfers.transfer, friend.phone)),
        *fill_transfer(cents, note, method, worked_out),
    ]


def transferred(world: World, phone: str, cents: int, note: Words = "", method: str = "", about: Words = "") -> Check:
    """One transfer and its payment, from the balance unless `method` says. A note nobody asked for may use `about`."""
    friend = world.state.find(Contact, phone=phone)
    return AllOf(
        Inserted(Transfer, phone=phone, cents=cents, note=transfer_note(note, about)),
        paid(world, friend.name if friend else phone, cents=cents, **{"method": method} if method else {}),
    )


def top_up(cents: int, phone: str = "") -> list[Move]:
    """Tops up a number, or else the owner's own, by one of `content.TOP_UPS`."""
    typing = [Type(transfers.PHONE.key, phone)] if phone else []
    return [Tap(transfers.top_up), *typing, Tap(Do(transfers.start_top_up, cents)), *confirm_payment()]


def topped_up(world: World, phone: str, cents: int) -> Check:
    return AllOf(Inserted(TopUp, phone=phone, cents=cents), paid(world, CARRIER, cents=top_up_price(cents)))


def open_meter(account: Meter) -> list[Move]:
    """Opens a utility account, which shows what is due."""
    return [Tap(utilities.utilities), Tap(Go(utilities.meter, account.id))]


def any_meter(world: World, rng: Random) -> do.Target[Meter]:
    """A utility account, with the route to its page. `{home}` is its household and `{kind}` its utility."""
    account = rng.choice(world.state.all(Meter))
    home, kind = HOUSEHOLDS[account.household], UTILITIES[account.kind].name
    return do.Target(world, rng, account, open_meter(account), home=home, kind=kind)


def pay_meter(account: Meter) -> list[Move]:
    return [*open_meter(account), Tap(paying.cashier), *confirm_payment()]


def meter_paid(world: World, account: Meter) -> Check:
    return AllOf(Updated(account, due=0), paid(world, SUPPLIERS[account.kind], cents=account.due))
