"""Alipay's tables and rules."""

from datetime import date

from phoneworld.apps.alipay.content import (
    APP_CATEGORIES,
    BANKS,
    CARD_KINDS,
    CARRIER,
    CATEGORIES,
    HOUSEHOLDS,
    MERCHANTS,
    SUPPLIERS,
    UTILITIES,
)
from phoneworld.describing import Shown, describe, yuan
from phoneworld.formats import MONTHS
from phoneworld.language import Say
from phoneworld.phone import Payment, Record, State

TRANSFER_LIMIT = 2_000_000
YEARLY_YIELD = 146
"""On savings, in hundredths of a percent."""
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


class Meter(Record, table="alipay.meters", derived=("due",)):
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
    return savings * YEARLY_YIELD // (10_000 * 365)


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


describe(Transfer, "Alipay transfer", phone="to")
describe(TopUp, "phone top-up", phone="for")
describe(
    Meter,
    "utility account",
    by="kind household",
    kind=Shown("", UTILITIES),
    household=Shown("for", HOUSEHOLDS),
    due=Shown("{} due", yuan),
)
describe(BankCard, "bank card", by="bank number", bank=Shown("", BANKS), kind=Shown("", CARD_KINDS))
describe(BillNote, "note on a bill", payment_id=Shown("on", Payment))
describe(BillCategory, "category for a bill", payment_id=Shown("on", Payment), category=Shown("category", CATEGORIES))
describe(
    Account,
    "Alipay account",
    by="",
    savings=Shown("savings", yuan),
    owed=Shown("{} owed", yuan),
    free_limit=Shown("password-free limit", yuan),
)
