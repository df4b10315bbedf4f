"""Widgets that several of Alipay's screens share."""

from phoneworld.apps.alipay.app import BLUE
from phoneworld.apps.alipay.content import Kind
from phoneworld.formats import two_decimals
from phoneworld.kit import CHEVRON, Card, Field, Glyph, Note, scaled
from phoneworld.kit.colors import WHITE
from phoneworld.language import Say, Words
from phoneworld.phone import Handler, View
from phoneworld.ui import Column, Row, Text, Widget

AMOUNT = "amount"
NEXT = Say("下一步", "Next")


def Badge(kind: Kind, size: float = 36) -> Widget:
    return Glyph(kind.icon, kind.color, size, size / 2)


def Line(face: Widget, name: Words, note: Words, on_tap: Handler, end: Widget = CHEVRON) -> Widget:
    return Row(face, Column(Text(name, 15), Note(note), flex=1, gap=2), end, gap=11, pad=(0, 10), on_tap=on_tap)


def Figure(name: Words, value: Words, on_tap: Handler | None = None) -> Widget:
    return Column(Text(name, 12, WHITE), Text(value, 17, WHITE, True), flex=1, gap=3, align="center", on_tap=on_tap)


def Hero(name: Words, cents: int, *figures: Widget, color: str = BLUE) -> Widget:
    """A coloured panel round one large sum."""
    large = Column(Text(name, 13, WHITE), Text(two_decimals(cents), 36, WHITE, True), gap=2, align="center")
    return Column(large, Row(*figures), gap=18, pad=(10, 22), margin=(8, 4), bg=color, radius=12)


def AmountCard(view: View, title: Words, note: Words, *more: Widget) -> Widget:
    field = Field(view, AMOUNT, "0.00", limit=10, kind="number", size=32, h=56)
    return Card(Text(title, 14), Row(Text("¥", 28, bold=True), field, gap=8), Note(note), *more, pad=16)


def typed_cents(view: View) -> int:
    return scaled(view.get(AMOUNT, ""), 2)
