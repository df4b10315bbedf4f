"""The calculator on which every sum is entered."""

import re
from fractions import Fraction

from phoneworld.apps.expenses.app import expenses
from phoneworld.apps.expenses.parts import AMOUNT, Pill, figure
from phoneworld.formats import amount
from phoneworld.kit import Grid, Sheet
from phoneworld.kit.colors import ACCENT, ACCENT_WASH, INK, ON_ACCENT, SLATE
from phoneworld.kit.material import TONAL
from phoneworld.language import Say
from phoneworld.phone import Context, Do, Go, View
from phoneworld.ui import Column, Icon, Row, Text, Widget

OPERATORS, ERASE, MOST = "+−×÷", "<", 999_999_999


def worked_out(text: str) -> int | None:
    """In cents, with halves rounded up. None for a division by zero. An operator at the end is ignored."""
    terms: list[Fraction] = []
    for sign, digits in re.findall(r"([+−×÷]?)([0-9.]+)", text):
        number = Fraction(digits)
        if sign == "÷" and not number:
            return None
        if sign in ("×", "÷"):
            terms[-1] *= number if sign == "×" else 1 / number
        else:
            terms.append(-number if sign == "−" else number)
    return (sum(terms, Fraction()) * 200 + 1) // 2


def after_key(text: str, key: str) -> str:
    number = re.split(f"[{OPERATORS}]", text)[-1]
    if key in ("C", ERASE):
        return "" if key == "C" else text[:-1]
    if len(text) >= 48:
        return text
    if key in OPERATORS:
        return text and text.rstrip(OPERATORS) + key
    if key == ".":
        return text if "." in number else text + ("." if number else "0.")
    if len(number.partition(".")[2]) == 2 or (len(number) == 7 and "." not in number):
        return text
    return (text[:-1] if number == "0" else text) + key


def press(ctx: Context, key: str) -> None:
    """As on a calculator, a first digit replaces the old sum, and a first operator carries on from it."""
    old = ctx.entry.args[1]
    start = amount(old) if old > 0 and key in OPERATORS + ERASE else ""
    ctx.set(typed=after_key(ctx.get("typed", start), key))


def accept(ctx: Context) -> None:
    key, old = ctx.entry.args
    cents = worked_out(ctx.get("typed", amount(max(old, 0))))
    if cents is None:
        ctx.toast(Say("不能除以零", "Cannot divide by zero"))
    elif not 0 <= cents <= MOST:
        ctx.toast(Say("金额超出范围", "That amount is out of range"))
    else:
        ctx.back()
        ctx.set(**{key: cents})


def _Key(key: str) -> Widget:
    done = key == "OK"
    face = Icon("backspace_outline", 22, INK) if key == ERASE else Text(key, 21, ON_ACCENT if done else INK)
    return Row(
        face,
        flex=1,
        h=52,
        radius=14,
        justify="center",
        bg=ACCENT if done else TONAL if key in "0123456789." else ACCENT_WASH,
        on_tap=Do(accept) if done else Do(press, key),
        label=Say("退格", "Backspace") if key == ERASE else key,
    )


@expenses.layer
def calculator(view: View, key: str, old: int) -> Widget:
    text = view.get("typed", amount(max(old, 0)))
    cents = worked_out(text)
    display = Column(
        Row(Text(text or "0", 28, bold=True, keep_end=True, align="end", flex=1)),
        Row(Text("" if cents is None else f"= {figure(cents)}", 14, SLATE, align="end", flex=1), h=22),
        pad=(20, 0),
    )
    keys = Grid([_Key(own) for own in "789÷456×123−.0<+"], 4, 6)
    return Sheet(AMOUNT, display, Column(keys, Row(_Key("C"), _Key("OK"), gap=6), gap=6, pad=12))


def AmountPill(cents: int, key: str = "cents", color: str = INK) -> Widget:
    return Pill(figure(cents), Go(calculator, key, cents), 18, color)
