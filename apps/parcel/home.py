"""The first page: the owner's parcels, and finding one by its waybill."""

from phoneworld.apps.parcel import sending
from phoneworld.apps.parcel.app import parcel
from phoneworld.apps.parcel.content import PICTURES
from phoneworld.apps.parcel.records import Shipment, waybill
from phoneworld.apps.parcel.tracking import ends_of, headline, party_of, shipment, status_of
from phoneworld.apps.wechat.mini import Authorised, MiniBar
from phoneworld.features.forms import ServiceCard
from phoneworld.kit import DIVIDER, Button, Card, Field, Page, Picture, Tabs
from phoneworld.kit.colors import FAINT, GREY, ORANGE, WHITE
from phoneworld.language import Say, Words
from phoneworld.phone import Context, Do, Go, Handler, View
from phoneworld.ui import Column, Icon, Lazy, List, Row, Sticky, Text, Widget

TABS = (("in", Say("我收的", "Incoming")), ("out", Say("我寄的", "Sent")))


def look_up(ctx: Context) -> None:
    typed = "".join(ctx.get("waybill", "").split())
    if row := next((row for row in ctx.state.all(Shipment) if waybill(ctx.world, row.id) == typed), None):
        ctx.go(shipment, row.id)
    else:
        ctx.toast(Say("没有查到该运单", "No parcel has that number"))


@parcel.screen_with(dark=True)
def home(view: View) -> Widget:
    def door(icon: str, color: str, name: Words, note: Words, on_tap: Handler) -> Widget:
        words = Column(Text(name, 16, WHITE, True, 2), Text(note, 11, WHITE), flex=1, gap=3)
        return Row(words, Icon(icon, 30, WHITE), flex=1, h=76, pad=(10, 0), bg=color, radius=12, on_tap=on_tap)

    def card(row: Shipment) -> Widget:
        """Like the label on a parcel: where from and where to in large type, with its state between them."""
        start, end = (Text(city, 18, bold=True, align="center", flex=1) for city in ends_of(row))
        way = Column(Text(status_of(row), 11.5, parcel.color, True), Icon("ray_start_arrow", 20, FAINT), align="center")
        party = Row(Picture(PICTURES[row.goods], "#e9e5ff", 24, key=row.id), Text(party_of(row), 13, flex=1), gap=8)
        return Card(
            party, DIVIDER, Row(start, way, end), pad=(12, 8), gap=6, on_tap=Go(shipment, row.id), label=headline(row)
        )

    field = Field(
        view,
        "waybill",
        Say("输入运单号", "Enter a waybill number"),
        on_submit=Do(look_up),
        kind="number",
        limit=16,
        h=38,
    )
    finder = Row(
        Icon("magnify", 18, GREY),
        field,
        Button(Say("查询", "Track"), Do(look_up), h=30),
        gap=6,
        pad=(12, 0, 4, 0),
        bg=WHITE,
        radius=10,
    )
    doors = Row(
        door(
            "package_variant_closed",
            parcel.color,
            sending.SEND,
            Say("快递员上门取件", "We collect it"),
            Authorised("phone", Go(sending.send)),
        ),
        door("calculator_variant", ORANGE, sending.RATES, Say("寄之前算一算", "Before you send"), Go(sending.rates)),
        gap=8,
        pad=8,
    )
    tab = view.get("tab", "in")
    rows = Lazy(view.state.all(Shipment, incoming=tab == "in")[::-1], card)
    return Page(
        MiniBar(view, parcel.name, parcel.color),
        Column(finder, pad=(12, 2, 12, 14), bg=parcel.color),
        List(doors, ServiceCard(view, Say("更多服务", "More services")), Sticky(Tabs("tab", TABS, tab)), rows),
    )
