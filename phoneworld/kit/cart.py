"""Carts and paying."""

from phoneworld.formats import money
from phoneworld.kit.basics import Badged, Button, Note, Price
from phoneworld.kit.choices import ChoiceRow
from phoneworld.kit.colors import ACCENT, FAINT, INK, ON_ACCENT, WHITE
from phoneworld.kit.extras import ExtraRows, extras_cents
from phoneworld.kit.feeds import Glyph
from phoneworld.kit.pages import ActionBar, Page, TitleBar
from phoneworld.language import Say, Words, say
from phoneworld.phone import Handler, Set, View
from phoneworld.ui import Column, Icon, List, Row, Text, Widget

METHOD = "method"
"""The key under which a `Cashier` keeps the chosen way to pay."""
PAYMENT_METHODS = {
    "balance": (Say("钱包余额", "Wallet balance"), "wallet", "#ffb300"),
    "card": (Say("银行卡", "Bank card"), "credit_card", "#e5484d"),
    "credit": (Say("先用后付", "Pay later"), "calendar_clock", "#2f81f7"),
}
_CHARCOAL = "#262626"


def CartBar(
    count: int, cents: int, note: Words, on_open: Handler, action: Words, on_action: Handler, ready: bool
) -> Widget:
    """The dark pill at the foot of a shop, with the count and total of the cart, which `on_open` shows.

    Its button reads `action`, and is disabled unless `ready`.
    """
    basket = Row(
        Icon("shopping", 22, ON_ACCENT if count else FAINT),
        w=36,
        h=36,
        bg=ACCENT if count else "#444444",
        radius=18,
        justify="center",
    )
    total = Column(Price(cents, 18, WHITE), Text(note, 10, FAINT), flex=1)
    summary = Row(Badged(basket, count), total, flex=1, gap=12, pad=(8, 0), on_tap=on_open, label=Say("购物车", "Cart"))
    text = Text(action, 15 if ready else 13, ON_ACCENT if ready else FAINT, ready)
    go = Row(
        text,
        h=50,
        pad=(20, 0),
        bg=ACCENT if ready else None,
        radius=(0, 25, 25, 0),
        on_tap=on_action,
        flags=() if ready else ("disabled",),
    )
    return Row(Row(summary, go, h=50, flex=1, bg=_CHARCOAL, radius=25), pad=(10, 5), bg=WHITE)


def LineItem(picture: Widget, name: Words, detail: Words, cents: int, trailing: Widget) -> Widget:
    """A row of a cart or a receipt: a picture, the name with `detail` and the price under it, and `trailing`."""
    words = Column(Text(name, 14), Note(detail) if detail else None, Row(Price(cents, 15)), flex=1, gap=1)
    return Row(picture, words, trailing, gap=10)


def TotalBar(cents: int, note: Words, action: Words, on_action: Handler, enabled: bool = True) -> Widget:
    """The foot of a checkout: the total with `note` under it, and a button that reads `action`."""
    total = Row(Text(Say("合计", "Total"), 13), Price(cents, 21), gap=4, align="baseline")
    return ActionBar(Column(total, Note(note) if note else None, flex=1), Button(action, on_action, enabled=enabled))


def chosen_method(view: View) -> str:
    """The way to pay that is chosen on a `Cashier`: "balance", "card" or "credit"."""
    return view.get(METHOD, "balance")


def Cashier(view: View, payee: Words, cents: int, on_pay: Handler) -> Widget:
    """A whole payment screen for `cents`, with the ways to pay. The effect of `on_pay` reads `chosen_method`."""
    extras, cents = ExtraRows(view), cents + extras_cents(view)
    methods = (
        ChoiceRow(name, key == chosen_method(view), Set(METHOD, key), icon=Glyph(icon, color, 26, 6))
        for key, (name, icon, color) in PAYMENT_METHODS.items()
    )
    return Page(
        TitleBar(Say("收银台", "Payment")),
        List(
            Column(Price(cents, 36, INK), Note(payee), pad=(20, 28), gap=2, align="center"),
            Column(*methods, margin=(8, 4), pad=(0, 4), bg=WHITE, radius=12),
            *(Column(row, margin=(8, 4), pad=(0, 8), bg=WHITE, radius=12) for row in extras),
        ),
        ActionBar(Button(say("确认支付 {sum}", "Pay {sum}", sum=money(cents)), on_pay, flex=1)),
    )
