"""WeChat's grey bars, flat cells and payment sheet."""

from datetime import datetime

from phoneworld.apps.common.wallet import balance
from phoneworld.apps.wechat.app import GREEN
from phoneworld.kit import ChoiceRow, Field, Price, Sheet, TitleBar, chosen_method
from phoneworld.kit.basics import CHEVRON, DIVIDER
from phoneworld.kit.cart import METHOD, PAYMENT_METHODS
from phoneworld.kit.colors import GREY, INK, WHITE
from phoneworld.kit.search import QUERY, SEARCH
from phoneworld.language import Say, Words
from phoneworld.phone import Context, Handler, Set, View
from phoneworld.ui import Column, Icon, Row, Text, Widget
from phoneworld.wording import near_day, short_date

BACKDROP = "#ededed"
LINK = "#576b95"
AMBER = "#fa9d3b"
CORAL = "#f2553d"
BLUE = "#1485ee"


def Bar(title: Words, *actions: Widget | None) -> Widget:
    return TitleBar(title, *actions, bg=BACKDROP)


def Solid(words: Words, on_tap: Handler, bg: str = GREEN, ink: str = WHITE, w: float | None = 170) -> Widget:
    """With no width, it is the small button of a bar."""
    text = Text(words, 15 if w else 13.5, ink, True)
    return Row(text, w=w, h=42 if w else 30, pad=(12, 0), bg=bg, radius=5, justify="center", on_tap=on_tap)


def Cell(name: Words, on_tap: Handler, icon: Widget | None = None, value: Words = "") -> Widget:
    shown = Text(value, 14, GREY, align="end", flex=1)
    return Row(icon, Text(name, 15.5), shown, CHEVRON, h=52, gap=12, on_tap=on_tap, label=name)


def Section(*rows: Widget | None) -> Widget:
    lined = [part for row in rows if row is not None for part in (DIVIDER, row)][1:]
    return Column(*lined, pad=(16, 0), margin=(0, 0, 0, 8), bg=WHITE)


def Entry(
    face: Widget, *words: Widget | None, on_tap: Handler | None, end: Widget | None = None, bg: str = WHITE
) -> Widget:
    """A row of a list of people, chats or bills."""
    row = Row(face, Column(*words, flex=1, gap=2), end, gap=12, pad=(14, 9))
    return Column(row, Column(DIVIDER, pad=(68, 0, 0, 0)), bg=bg, on_tap=on_tap)


def Caption(words: Words) -> Widget:
    return Row(Text(words, 12.5, GREY), pad=(16, 7))


def Finder(view: View) -> Widget:
    """A field that narrows the list under it as one types."""
    return Row(Icon("magnify", 18, GREY), Field(view, QUERY, SEARCH), flex=1, gap=5, pad=(8, 0), bg=WHITE, radius=5)


def stamp(at: datetime, now: datetime) -> Words:
    days = now.toordinal() - at.toordinal()
    return f"{at:%H:%M}" if not days else near_day(at.date(), now.date()) if days == 1 else short_date(at)


def PaySheet(view: View, payee: Words, cents: int, on_pay: Handler) -> Widget:
    """The effect calls `charge`."""
    methods = (
        ChoiceRow(name, key == chosen_method(view), Set(METHOD, key), icon=Icon(icon, 22, color))
        for key, (name, icon, color) in PAYMENT_METHODS.items()
    )
    heading = Column(Text(payee, 14), Price(cents, 36, INK), pad=(16, 0, 16, 12), align="center")
    return Sheet(
        Say("微信支付", "WeChat Pay"),
        heading,
        *methods,
        footer=Row(Solid(Say("确认支付", "Pay now"), on_pay), pad=14, justify="center"),
    )


def charge(ctx: Context, payee: Words, title: Words, cents: int) -> bool:
    """Pays in the chosen way, or says that the balance is too low."""
    if chosen_method(ctx) == "balance" and cents > balance(ctx.world):
        ctx.toast(Say("余额不足，请换一种支付方式", "Your balance is too low. Pay another way."))
        return False
    ctx.pay(payee, title, cents, chosen_method(ctx))
    return True
