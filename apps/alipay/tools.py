"""Alipay's tools, for its bills. No tool moves money."""

from phoneworld.apps.alipay import bills
from phoneworld.apps.alipay.app import alipay
from phoneworld.apps.alipay.records import BillNote, categorised
from phoneworld.features.tools import Data, Line60, existing, listing, tools_of
from phoneworld.formats import date_and_time, money
from phoneworld.language import matches
from phoneworld.phone import Context, Payment


def alipay_find_bills(ctx: Context, query: str = "") -> Data:
    """Find payments by payee, title or date (2026-03), newest first. Paying needs the screen."""
    notes = {note.payment_id: note.text for note in ctx.state.all(BillNote)}

    def shown(payment: Payment, category: str) -> Data:
        names = {"at": date_and_time(payment.at), "payee": payment.payee, "title": payment.title}
        amount = {"paid" if payment.cents > 0 else "received": money(abs(payment.cents))}
        return {"bill_id": payment.id, **names, **amount, "category": category, "note": notes.get(payment.id)}

    rows = (shown(*pair) for pair in categorised(ctx.state))
    return listing(row for row in rows if matches(query, row["payee"], row["title"], row["at"]))


def alipay_note_bill(ctx: Context, bill_id: int, note: Line60) -> Data:
    """Write a private note on a bill. An empty one removes it."""
    payment = existing(ctx, Payment, bill_id, "bill")
    ctx.set(note=note)
    bills.save_note(ctx, payment.id)
    return {"payee": payment.payee, "note": note}


TOOLS = tools_of(alipay, alipay_find_bills, alipay_note_bill)
