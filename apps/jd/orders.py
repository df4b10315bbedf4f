"""The list of orders, and an order with the ways to its services."""

from collections.abc import Iterator

from phoneworld.apps.jd.app import SCARLET, jd
from phoneworld.apps.jd.buying import DELIVERY, STANDARD, choose_slot
from phoneworld.apps.jd.invoices import APPLY, is_live, open_invoice
from phoneworld.apps.jd.parts import Goods, OrderCard, go, self_operated, store
from phoneworld.apps.jd.records import NONE, Booking, Invoice, slot_name
from phoneworld.apps.jd.services import PROTECTION, WARRANTY, claim_page, claimed, warranty
from phoneworld.features import Order
from phoneworld.formats import date_and_time, money
from phoneworld.kit import AccentBar, ActionBar, Button, Card, Empty, Fact, Group, MenuRow, Note, Page, Price, TitleBar
from phoneworld.kit.colors import INK
from phoneworld.language import Say, Words
from phoneworld.phone import Copy, Go, Handler, View
from phoneworld.ui import Column, Icon, Lazy, List, Row, Spacer, Text, Widget

STATES = {
    "paid": Say("待发货", "To ship"),
    "shipped": Say("运输中", "In transit"),
    "received": Say("已完成", "Completed"),
    "cancelled": Say("已取消", "Cancelled"),
    "returned": Say("已退款", "Refunded"),
}


@jd.screen
def orders(view: View) -> Widget:
    def card(own: Order) -> Widget:
        total = Row(Note(Say("合计", "Total")), Price(own.total, 15, INK), gap=4, justify="end")
        return OrderCard(view, own, STATES[own.status], Go(order, own.id), total)

    found = store.shelves.apply(view, store.orders(view))
    rows = Lazy(found, card) if found else Empty(Say("没有相关订单", "No orders here"), "📦")
    return Page(
        TitleBar(Say("我的订单", "My orders")),
        store.shelves.Tabs(view, spread=False),
        List(rows, key=store.shelves.chosen(view)),
    )


def _actions(view: View, own: Order) -> Iterator[tuple[Words, Handler]]:
    if own.status == "paid":
        yield Say("取消订单", "Cancel order"), store.cancelling.open(own.id)
    elif own.status == "shipped":
        yield Say("确认收货", "Confirm receipt"), go("confirm_receipt", own.id)
    elif own.status == "received":
        yield Say("退货退款", "Return"), store.returning.open(own.id)
        if not store.reviews.row(view, own.id):
            yield Say("评价", "Rate"), store.reviews.open(own.id)
    yield Say("再次购买", "Buy again"), go("checkout", own.items, False)


@jd.screen_with(dark=True)
def order(view: View, id: int) -> Widget:
    own, booking, issued = (
        view.state.row(Order, id),
        view.state.find(Booking, order=id),
        view.state.find(Invoice, order=id),
    )
    number, back = store.order_number(view.world, own), claimed(view, own)
    movable = own.status in ("paid", "shipped") and self_operated(view, own.items)
    slot = MenuRow(
        DELIVERY,
        Go(choose_slot, id, booking.slot if booking else NONE),
        slot_name(booking.slot) if booking else STANDARD,
    )
    services = Group(
        slot if movable else None,
        MenuRow(Say("发票", "Invoice"), open_invoice(view, id), issued.title if issued else APPLY),
        MenuRow(PROTECTION, Go(claim_page, id)),
        MenuRow(WARRANTY, Go(warranty, id)) if own.status == "received" else None,
    )
    details = Card(
        Column(Fact(Say("订单编号", "Order number"), number), on_tap=Copy(number)),
        Fact(Say("下单时间", "Ordered"), date_and_time(own.placed_at)),
        Fact(Say("留言", "Note"), own.note) if own.note else None,
        Fact(Say("价保退款", "Price protection"), money(-back)) if back else None,
        Fact(Say("合计", "Total"), money(own.total), SCARLET),
        gap=12,
    )
    body = List(
        Card(
            Row(
                Icon("map_marker", 20, SCARLET),
                Column(Text(own.recipient, 14, bold=True), Note(own.address, 2), flex=1),
                gap=8,
            )
        ),
        Card(*(Column(Goods(view, line), on_tap=go("product", line[0])) for line in own.items)),
        services if is_live(own) else None,
        details,
    )
    buttons = (Button(name, on_tap, "outline", h=32) for name, on_tap in _actions(view, own))
    return Page(AccentBar(STATES[own.status]), body, ActionBar(Spacer(), *buttons))
