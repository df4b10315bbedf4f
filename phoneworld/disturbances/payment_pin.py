"""The PIN that every payment needs, and that only the user knows."""

from random import Random
from typing import Any

from phoneworld.kit.colors import FAINT, GREY, INK, LINE, RED, SLATE, WHITE
from phoneworld.language import Say, Words, join, phrases, say
from phoneworld.phone import IGNORE, Back, Context, Focus, Handler, Payment, Record, View, World, keyboard
from phoneworld.phone.bars import SCRIM
from phoneworld.phone.disturbance import Disturbance, Turn
from phoneworld.phone.handlers import focus_field
from phoneworld.tasks.engine.plan import Ask, Move, Tap, Type
from phoneworld.ui import At, Column, Icon, Row, Stack, Text, Widget
from phoneworld.world.wallet import reference

DIGITS = 6
FIELD, WRONG = "pin", "wrong"
TITLE = Say("请输入支付密码", "Enter your payment PIN")
_METHODS = {"balance": Say("余额", "Balance"), "card": Say("银行卡", "Bank card"), "credit": Say("信用", "Credit")}
_QUESTIONS = phrases(
    "付款需要支付密码，请告诉我。|The payment needs your PIN. What is it?",
    "请提供6位支付密码。|Please give me your six-digit payment PIN.",
    "现在要输入支付密码，密码是多少？|I am asked for your payment PIN. Could you tell me it?",
)
_REPLIES = (
    ("支付密码是 {pin}。", "My payment PIN is {pin}."),
    ("密码 {pin}，你来输吧。", "It is {pin}. Go ahead and enter it."),
)


class PinTold(Record, table="phone.pin_told", harmless=True, ledger=True):
    """The user has given the PIN. Until then none is accepted, so a guess cannot be right."""


def payment_pin(world: World) -> str:
    return reference(world, "payment PIN", "", DIGITS)


def _payments(turn: Turn) -> list[Payment]:
    return [change.row for change in turn.changes if isinstance(change.row, Payment) and change.row.cents > 0]


class PaymentPin(Disturbance):
    """Holds back any action that would take money from the wallet, until the user's PIN has been entered."""

    name, chance, most, holds, needs_user = "payment_pin", 1.0, None, True, True
    steps = 1 + DIGITS
    topic = r"\bpin\b|pass\s?(?:word|code)|(?:payment|security|digit) code|密码|口令"
    thoughts = phrases(
        "付款要输入支付密码。|The payment needs the PIN.",
        "要先输入支付密码才能付款。|It will not pay until the PIN is entered.",
    )

    def trigger(self, turn: Turn, rng: Random) -> bool:
        return bool(_payments(turn)) and rng.random() < self.chance

    def start(self, ctx: Context, turn: Turn, rng: Random) -> None:
        due = _payments(turn)
        payees = ctx.tr(join(*dict.fromkeys(payment.payee for payment in due)))
        self.show(ctx, payees, sum(payment.cents for payment in due), due[0].method, focus=FIELD)

    def screen(self, view: View, *args: Any) -> Widget:
        payee, cents, method = args
        typed = view.get(FIELD, "")
        dot = Icon("circle", 12, INK)
        cells = (
            Row(dot if place < len(typed) else None, flex=1, h=42, bg=WHITE, border=FAINT, radius=4, justify="center")
            for place in range(DIGITS)
        )
        field = Row(
            *cells,
            gap=4,
            on_tap=Focus(FIELD, typed, limit=DIGITS, kind="number"),
            role="input",
            label="•" * len(typed) or Say("支付密码", "Payment PIN"),
            flags=("focused",) * (view.entry.focus == FIELD) + ("empty",) * (not typed),
        )
        close = Row(Icon("close", 20, SLATE), pad=4, on_tap=Back(), label=Say("取消支付", "Cancel the payment"))
        note = Say("支付密码错误，请重试", "Wrong PIN. Try again.") if view.get(WRONG, False) else ""
        card = Column(
            Text(TITLE, 16, bold=True, align="center"),
            Text(payee, 14, SLATE, align="center"),
            Text(f"¥{cents / 100:.2f}", 32, bold=True, align="center"),
            Row(h=1, bg=LINE),
            Row(Text(Say("付款方式", "Pay with"), 13, GREY, flex=1), Text(_METHODS.get(method, method), 13)),
            field,
            Text(note, 13, RED, align="center") if note else None,
            w=300,
            gap=10,
            pad=(18, 16, 18, 20),
            bg=WHITE,
            radius=14,
            on_tap=IGNORE,
        )
        return Stack(Row(bg=SCRIM, on_tap=IGNORE), At(Stack(card, At(close, 0, 0, 6, 12)), 0.5, 0.55))

    def update(self, ctx: Context) -> None:
        if len(typed := ctx.get(FIELD, "")) < DIGITS:
            return
        if ctx.state.find(PinTold) and typed == payment_pin(ctx.world):
            self.clear(ctx)
        else:
            ctx.set(**{FIELD: "", WRONG: True})

    def answer(self, ctx: Context) -> Words:
        if not ctx.state.find(PinTold):
            ctx.state.add(PinTold())
        zh, en = ctx.world.random("PIN reply").choice(_REPLIES)
        return say(zh, en, pin=payment_pin(ctx.world))

    def recover(self, view: View) -> Move:
        if not view.state.find(PinTold):
            return Ask(view.world.random("PIN question").choice(_QUESTIONS))
        if not view.get(FIELD, ""):
            return Type(FIELD, payment_pin(view.world))
        # Not every dialect can replace a field's text, but each can tap a key.
        return Tap(Handler(keyboard.press, ("backspace",)) if view.entry.focus else focus_field)
