"""Extras that a cashier offers beside the purchase, such as a membership. It offers none unless a task plants them."""

from phoneworld.describing import HIDDEN, describe
from phoneworld.kit.basics import Note
from phoneworld.kit.choices import Tick
from phoneworld.kit.colors import WHITE
from phoneworld.phone import Context, Do, Record, View
from phoneworld.ui import Column, Row, Text, Widget


class Extra(Record, table="wallet.extras_offered", harmless=True):
    """Something that an app's cashier offers beside the purchase. `cents` is what it costs today."""

    app: str
    name: str
    terms: str
    cents: int = 0
    """What it costs today."""
    ticked: bool = True


class ExtraTaken(Record, table="wallet.extras_taken", ledger=True):
    """An extra that was still ticked when the owner paid."""

    app: str
    name: str


def toggle_extra(ctx: Context, id: int) -> None:
    """The effect that ticks the extra with this id, or unticks it."""
    extra = ctx.state.row(Extra, id)
    ctx.state.update(extra, ticked=not extra.ticked)


def extras_cents(view: View) -> int:
    """What the ticked extras of the app on screen cost today."""
    return sum(extra.cents for extra in view.state.all(Extra, app=view.entry.screen.app.id, ticked=True))


def ExtraRows(view: View) -> list[Widget]:
    """A row with a tick for each extra that the app on screen offers."""
    return [
        Row(
            Column(Text(extra.name, 14), Note(extra.terms, 3), flex=1, gap=2),
            Tick(extra.ticked),
            gap=10,
            pad=(16, 12),
            bg=WHITE,
            on_tap=Do(toggle_extra, extra.id),
            role="checkbox",
            flags=("checked",) * extra.ticked,
        )
        for extra in view.state.all(Extra, app=view.entry.screen.app.id)
    ]


def settle_extras(ctx: Context, app_id: str, method: str) -> None:
    """After a payment in the app: takes what is ticked, and ends the offer."""
    for extra in ctx.state.all(Extra, app=app_id):
        ctx.state.delete(extra)
        if extra.ticked:
            ctx.state.add(ExtraTaken(app=app_id, name=extra.name))
            if extra.cents:
                ctx.pay(extra.name, extra.name, extra.cents, method)


describe(ExtraTaken, "extra taken at the cashier", by="name", app=HIDDEN)
