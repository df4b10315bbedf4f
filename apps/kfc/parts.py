"""The tabs, and the widgets that several screens share."""

from phoneworld.apps.kfc.app import CHARCOAL, CHERRY, CREAM, chain, kfc
from phoneworld.apps.kfc.content import Dish
from phoneworld.apps.kfc.meals import Line, Lines, contents, price_of
from phoneworld.features import MainTabs, Tab
from phoneworld.kit import Note, Picture, Price
from phoneworld.kit.colors import FAINT, WHITE
from phoneworld.language import Say, Words, say
from phoneworld.phone import Handler, View
from phoneworld.ui import Column, Row, Text, Widget

tabs = MainTabs(
    kfc,
    Tab("home", Say("首页", "Home"), "home"),
    Tab("ticket_confirmation", Say("买券", "Prepay"), "packs"),
    Tab("gift", Say("积分兑换", "Rewards"), "rewards"),
    Tab("clipboard_text", Say("订单", "Orders"), "orders"),
    Tab("account", Say("我的", "Me"), "me"),
)


def kcal(value: int) -> Say:
    return say("{n}千卡", "{n} kcal", n=value)


def Photo(dish: Dish, w: float | None, h: float | None = None, radius: float = 8) -> Widget:
    return Picture(dish.picture, CREAM, w, h, radius, key=dish.id)


def Awning() -> Widget:
    return Row(*(Row(flex=1, h=7, bg=WHITE if n % 2 else CHERRY) for n in range(15)))


def Counter(cents: int, note: Words, action: Words, on_tap: Handler, ready: bool = True) -> Widget:
    """The foot of each step of an order: a dark slab with the sum, against a red one that goes on."""
    sums = Column(Price(cents, 21, WHITE), Text(note, 11, FAINT), flex=1, pad=(16, 0))
    button = Row(
        Text(action, 15, WHITE, bold=True),
        w=136,
        h=58,
        justify="center",
        bg=CHERRY if ready else "#77706c",
        on_tap=on_tap,
    )
    return Row(sums, button, bg=CHARCOAL)


def LineRow(view: View, line: Line, *under: Widget | None) -> Widget:
    content, (id, parts, count) = chain(view), line
    dish, inside = content.dishes[id], contents(content, id, parts)
    head = Row(
        Text(dish.name, 14, bold=True, lines=2, flex=1),
        Note(f"×{count}"),
        Price(price_of(content, id, parts) * count, 15, CHARCOAL),
        gap=8,
    )
    return Row(
        Photo(dish, 52), Column(head, Note(inside, 6) if inside else None, *under, flex=1, gap=4), gap=10, align="start"
    )


def LineRows(view: View, lines: Lines) -> list[Widget]:
    return [LineRow(view, line) for line in lines]
