"""Checkout and payment. Each shop gets an order and a payment of its own."""

from phoneworld.apps.taobao.app import ORANGE, address_screens, inventory, taobao
from phoneworld.apps.taobao.parts import FREE_POSTAGE, ItemRow, ShopName
from phoneworld.apps.taobao.records import (
    Bill,
    Items,
    Order,
    bills_for,
    cart_lines,
    order_number,
    recipient_of,
    shop_coupons,
)
from phoneworld.features import Charge, PaymentStep
from phoneworld.formats import money
from phoneworld.kit import CHEVRON, Card, Fact, Field, Page, TitleBar, TotalBar, chosen_method
from phoneworld.kit.addresses import ADDRESS, Address, AddressLines, default_address
from phoneworld.kit.colors import SLATE
from phoneworld.language import Say, say
from phoneworld.phone import Context, Do, Go, View
from phoneworld.ui import Icon, List, Row, Text, Widget
from phoneworld.world import send_service_text

NO_ADDRESS = Say("请先添加收货地址", "Add an address first")


def note_key(shop_id: int) -> str:
    return f"note {shop_id}"


def AddressCard(address: Address | None, prompt: Say = NO_ADDRESS) -> Widget:
    lines = AddressLines(address) if address else Text(prompt, 15, flex=1)
    return Card(
        Row(Icon("map_marker", 22, ORANGE), lines, CHEVRON, gap=8),
        on_tap=Go(address_screens.choose, address.id if address else -1),
    )


def _address(view: View) -> Address | None:
    return view.state.get(Address, view.get(ADDRESS, -1)) or default_address(view)


def submit_order(ctx: Context, items: Items, from_cart: bool) -> None:
    if address := _address(ctx):
        notes = tuple(ctx.get(note_key(bill.shop.id), "").strip() for bill in bills_for(ctx.world, items))
        ctx.go(payment.page, items, from_cart, address.line, recipient_of(address), notes)
    else:
        ctx.toast(NO_ADDRESS)


@taobao.screen
def checkout(view: View, items: Items, from_cart: bool) -> Widget:
    def card(bill: Bill) -> Widget:
        note = Field(
            view, note_key(bill.shop.id), Say("选填，给商家留言", "Optional, for the seller"), limit=60, size=13
        )
        return Card(
            Row(ShopName(bill.shop)),
            *(ItemRow(view, item) for item in bill.items),
            Fact(Say("配送服务", "Postage"), money(bill.postage) if bill.postage else FREE_POSTAGE),
            Fact(Say("店铺优惠", "Coupon"), money(-bill.discount), ORANGE) if bill.discount else None,
            Fact(Say("小计", "Subtotal"), money(bill.total), ORANGE),
            Row(Text(Say("订单备注", "Note"), 13, SLATE), note, gap=16),
        )

    bills = bills_for(view.world, items)
    count = say("共{n}件", "Items: {n}", n=sum(count for _, _, count in items))
    return Page(
        TitleBar(Say("确认订单", "Checkout")),
        List(AddressCard(_address(view)), *map(card, bills)),
        TotalBar(
            sum(bill.total for bill in bills), count, Say("提交订单", "Place order"), Do(submit_order, items, from_cart)
        ),
    )


def _due(
    view: View, items: Items, from_cart: bool, address: str, recipient: str, notes: tuple[str, ...]
) -> list[Charge]:
    return [
        Charge(bill.shop.name, inventory(view).product(bill.items[0][0]).title, bill.total)
        for bill in bills_for(view.world, items)
    ]


def _paid(ctx: Context, items: Items, from_cart: bool, address: str, recipient: str, notes: tuple[str, ...]) -> None:
    for bill, note in zip(bills_for(ctx.world, items), notes, strict=True):
        order = ctx.state.add(
            Order(
                shop_id=bill.shop.id,
                items=bill.items,
                address=address,
                recipient=recipient,
                total=bill.total,
                placed_at=ctx.now,
                method=chosen_method(ctx),
                note=note,
            )
        )
        if bill.discount:
            shop_coupons.spend(ctx, bill.shop.id)
        send_service_text(
            ctx,
            say(
                "订单{n}已付款{sum}。",
                "Order {n} is paid: {sum}.",
                n=order_number(ctx.world, order),
                sum=money(bill.total),
            ),
        )
    if from_cart:
        cart_lines.take_out(ctx, items)
    ctx.close(payment.page, checkout)
    ctx.go(taobao.screens["orders"], "paid")
    ctx.toast(Say("支付成功", "Paid"))


payment = PaymentStep(taobao, "cashier", _due, _paid)
