"""WeChat's colours, and the payment sheet that it lends to mini-apps."""

from collections.abc import Callable, Sequence
from typing import Any, Concatenate, ParamSpec

from phoneworld.apps.wechat.app import GREEN
from phoneworld.features import Charge, PaymentStep
from phoneworld.kit import METHOD, PAYMENT_METHODS, ChoiceRow, Price, Sheet, chosen_method
from phoneworld.kit.colors import INK
from phoneworld.kit.flat import Solid
from phoneworld.language import Say, Words
from phoneworld.phone import App, Context, Handler, Set, View
from phoneworld.ui import Column, Icon, Row, Text, Widget

P = ParamSpec("P")
LINK = "#576b95"
AMBER = "#fa9d3b"
CORAL = "#f2553d"
BLUE = "#1485ee"


def _PaySheet(view: View, payee: Words, cents: int, on_pay: Handler) -> Widget:
    methods = (
        ChoiceRow(name, key == chosen_method(view), Set(METHOD, key), icon=Icon(icon, 22, color))
        for key, (name, icon, color) in PAYMENT_METHODS.items()
    )
    heading = Column(Text(payee, 14), Price(cents, 36, INK), pad=(16, 0, 16, 12), align="center")
    return Sheet(
        Say("微信支付", "WeChat Pay"),
        heading,
        *methods,
        footer=Row(Solid(Say("确认支付", "Pay now"), on_pay, GREEN), pad=14, justify="center"),
    )


def wechat_pay(
    app: App[Any],
    name: str,
    due: Callable[Concatenate[View, P], Sequence[Charge]],
    paid: Callable[Concatenate[Context, P], None],
) -> PaymentStep[P]:
    """A `PaymentStep` on WeChat's payment sheet."""
    too_poor = Say("余额不足，请换一种支付方式", "Your balance is too low. Pay another way.")
    return PaymentStep(app, name, due, paid, look=_PaySheet, layer=True, too_poor=too_poor)
