"""The tables that belong to the phone and that all apps share."""

from datetime import datetime
from typing import Any

from phoneworld.describing import HIDDEN, Shown, describe, subject, yuan
from phoneworld.phone.world import World
from phoneworld.state import Record


class Payment(Record, table="wallet.payments", ledger=True, ignore=("at", "title"), defaults={"method": "balance"}):
    """Money that left the wallet, in `cents`, from the app with the id `app`. `Context.pay` adds these rows.

    A refund is a second row with a negative amount, so both always show.
    """

    app: str
    payee: str
    title: str
    cents: int
    method: str
    at: datetime


class Event(Record, table="phone.events", ledger=True, ignore=("at",)):
    """Something that cannot be taken back, even if its row is deleted later, such as publishing a review.

    `Context.log` adds these rows. `kind` says what was done in the app with the id `app`, and `subject` to what.
    """

    app: str
    kind: str
    subject: str
    at: datetime


class Notification(Record, table="phone.notifications", harmless=True):
    """A notification from the app with the id `app`, which `Context.notify` posts. A tap opens `screen` with `args`."""

    app: str
    title: str
    text: str
    at: datetime
    """It shows once the clock gets here."""
    screen: str = ""
    args: tuple[int | str, ...] = ()


class Permission(Record, table="phone.permissions", harmless=True):
    """The user's answer when the app with the id `app` asked for the permission `name`. `Guarded` adds these rows.

    The table is harmless, because browsing may ask for one. A task about permissions checks them with `Holds`.
    """

    app: str
    name: str
    grant: str
    """always, while_using or denied."""


def _acted_on(world: World, value: str, app_id: str | None, kind: str | None) -> Any:
    return f"to {value}" if kind in ("sms", "call") else subject(world, value, app_id, kind)


def _sum(world: World, cents: int) -> str:
    return yuan(world, cents) if cents >= 0 else f"{yuan(world, -cents)} received"


_METHODS = {"balance": "the wallet's balance", "card": "the bank card", "credit": "credit"}
describe(
    Payment,
    "payment",
    by="payee cents",
    app=HIDDEN,
    payee="to or from",
    cents=Shown("amount", _sum),
    method=Shown("paid from", _METHODS),
)
describe(Event, "logged action", by="kind subject", app=HIDDEN, subject=Shown("", _acted_on, ("app", "kind")))
