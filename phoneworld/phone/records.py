"""The tables that belong to the phone and that all apps share."""

from datetime import datetime

from phoneworld.state import Record


class Payment(Record, table="wallet.payments", ledger=True, ignore=("at", "title")):
    """Money that left the wallet. A refund is a second row with a negative amount, so both always show."""

    app: str
    payee: str
    title: str
    cents: int
    method: str
    at: datetime


class Event(Record, table="phone.events", ledger=True, ignore=("at",)):
    """Something that cannot be taken back, even if its row is deleted later, such as publishing a review."""

    app: str
    kind: str
    subject: str
    at: datetime


class Notification(Record, table="phone.notifications", harmless=True):
    app: str
    title: str
    text: str
    at: datetime
    """It shows once the clock gets here."""
    screen: str = ""
    args: tuple[int | str, ...] = ()


class Permission(Record, table="phone.permissions", harmless=True):
    """Harmless because browsing may ask for one. A task about permissions checks them with `Holds`."""

    app: str
    name: str
    grant: str
    """always, while_using or denied."""
