"""Paying for an item, by post or in person, and what follows: receipt, cancelling and the review."""

from phoneworld.apps.xianyu.app import CREAM, address_screens, xianyu
from phoneworld.apps.xianyu.content import SLOTS, SPOTS, Item
from phoneworld.apps.xianyu.parts import (
    CONFIRM,
    SOLD,
    Face,
    Photo,
    Rows,
    Summary,
    is_sold,
    items,
    postage_words,
    price_now,
    to,
)
from phoneworld.apps.xianyu.records import Order
from phoneworld.features import Cancellation, Charge, PaymentStep
from phoneworld.formats import money
from phoneworld.kit import (
    CHEVRON,
    ActionBar,
    Button,
    Card,
    Chips,
    Dialog,
    Fact,
    Note,
    Page,
    Sheet,
    StarPicker,
    Stars,
    TextArea,
    TitleBar,
    TotalBar,
    chosen_method,
)
from phoneworld.kit.addresses import ADDRESS, Address, AddressLines, default_address
from phoneworld.kit.colors import ORANGE, SLATE
from phoneworld.language import Say, join
from phoneworld.phone import Context, Do, Go, View, World
from phoneworld.ui import Column, List, Row, Spacer, Text, Widget
from phoneworld.world import reference

BOUGHT, RECEIVE = Say("我买到的", "Bought"), Say("确认收货", "Confirm receipt")
CANCEL, REVIEW = Say("取消订单", "Cancel order"), Say("评价", "Review")
REASONS = {
    "unwanted": Say("不想要了", "No longer wanted"),
    "cheaper": Say("找到更便宜的", "Found it cheaper"),
    "slow": Say("卖家迟迟不发货", "Seller is too slow"),
}
_STATUSES = {
    "paid": Say("等待卖家发货", "Awaiting shipment"),
    "shipped": Say("卖家已发货", "On its way"),
    "received": Say("交易成功", "Completed"),
    "cancelled": Say("已取消并退款", "Cancelled and refunded"),
}
_NO_ADDRESS = Say("请先添加收货地址", "Add an address first")
_WHERE, _WHEN = Say("见面地点", "Where to meet"), Say("见面时间", "When to meet")


def _address(view: View) -> Address | None:
    return view.state.get(Address, view.get(ADDRESS, -1)) or default_address(view)


def _total(view: View, own: Item, meeting: bool) -> int:
    return price_now(view, own) + (0 if meeting else own.postage)


def place_order(ctx: Context, id: int) -> None:
    spot, slot = ctx.get("spot", -1), ctx.get("slot", -1)
    if is_sold(ctx, items.get(ctx, id)):
        ctx.toast(SOLD)
    elif ctx.get("meeting", False):
        if min(spot, slot) < 0:
            ctx.toast(Say("请选择见面地点和时间", "Choose where and when to meet"))
        else:
            ctx.go(payment.page, id, "", spot, slot)
    elif address := _address(ctx):
        ctx.go(payment.page, id, address.line, -1, -1)
    else:
        ctx.toast(_NO_ADDRESS)


@xianyu.screen
def checkout(view: View, id: int) -> Widget:
    own, meeting, address = items.get(view, id), view.get("meeting", False), _address(view)
    ways = [(False, Say("快递", "By post")), (True, Say("当面交易", "In person"))]
    if meeting:
        handover = Card(
            Chips("spot", list(enumerate(SPOTS)), view.get("spot", -1), _WHERE),
            Chips("slot", list(enumerate(SLOTS)), view.get("slot", -1), _WHEN),
        )
    else:
        lines = AddressLines(address) if address else Text(_NO_ADDRESS, 15, flex=1)
        handover = Card(Row(lines, CHEVRON), on_tap=Go(address_screens.choose, address.id if address else -1))
    price, postage = price_now(view, own), 0 if meeting else own.postage
    listing = List(
        Card(Summary(Photo(own, 72), own.name, price, own.seller.name)),
        Card(Chips("meeting", ways, meeting, Say("交易方式", "Handover"))) if own.local else None,
        handover,
        Card(
            Fact(Say("标价", "Listed price"), money(own.price)),
            Fact(Say("议价优惠", "Bargained off"), money(price - own.price), ORANGE) if price < own.price else None,
            Fact(Say("邮费", "Postage"), money(postage)),
        ),
    )
    note = "" if meeting else postage_words(postage)
    total = TotalBar(_total(view, own, meeting), note, Say("确认购买", "Place order"), Do(place_order, id))
    return Page(TitleBar(Say("确认订单", "Checkout")), listing, total)


def _due(view: View, id: int, address: str, spot: int, slot: int) -> list[Charge]:
    own = items.get(view, id)
    return [] if is_sold(view, own) else [Charge(own.seller.name, own.name, _total(view, own, spot >= 0))]


def _paid(ctx: Context, id: int, address: str, spot: int, slot: int) -> None:
    cents = _total(ctx, items.get(ctx, id), spot >= 0)
    made = ctx.state.add(Order(item=id, cents=cents, address=address, spot=spot, slot=slot, method=chosen_method(ctx)))
    ctx.close(payment.page, checkout)
    ctx.go(order, made.id)


def _refund(world: World, own: Order) -> Charge:
    thing = items.get(world, own.item)
    return Charge(thing.seller.name, thing.name, own.cents, method=own.method)


payment = PaymentStep(xianyu, "cashier", _due, _paid)
cancelling = Cancellation(
    xianyu,
    Order,
    "cancel_order",
    allowed=lambda world, own: own.status == "paid",
    changes=lambda own, reason: {"status": "cancelled", "reason": reason},
    refund=_refund,
    reasons=REASONS,
)


def _status(own: Order) -> Say:
    return Say("等待见面", "Awaiting the meeting") if own.status == "paid" and own.spot >= 0 else _STATUSES[own.status]


def _Actions(own: Order, h: float) -> list[Widget]:
    buttons = []
    if own.status == "paid":
        buttons.append(Button(CANCEL, cancelling.open(own.id), "quiet", h=h))
    if own.status == "shipped" or (own.status == "paid" and own.spot >= 0):
        buttons.append(Button(RECEIVE, Go(confirm_receipt, own.id), h=h))
    if own.status == "received" and not own.stars:
        buttons.append(Button(REVIEW, Go(review, own.id), h=h))
    return buttons


@xianyu.screen
def bought(view: View) -> Widget:
    def card(own: Order) -> Widget:
        thing = items.get(view, own.item)
        head = Row(Face(thing.seller, 22), Text(thing.seller.name, 13, flex=1), Note(_status(own), color=ORANGE), gap=6)
        summary = Summary(Photo(thing, 64), thing.name, own.cents, Say("实付", "Total paid"))
        return Card(head, summary, Row(Spacer(), *_Actions(own, 30), gap=8), on_tap=Go(order, own.id))

    return Page(TitleBar(BOUGHT), List(Rows(view.state.all(Order)[::-1], card)))


@xianyu.screen
def order(view: View, id: int) -> Widget:
    own = view.state.row(Order, id)
    thing = items.get(view, own.item)
    where = own.address or join(SPOTS[own.spot], SLOTS[own.slot])
    listing = List(
        Column(Text(_status(own), 21, bold=True), Note(where, 2, SLATE), gap=6, pad=(16, 20), bg=CREAM),
        Card(Summary(Photo(thing, 72), thing.name, thing.price, thing.seller.name, items.open(thing))),
        Card(
            Fact(Say("实付", "Total paid"), money(own.cents)),
            Fact(Say("订单编号", "Order number"), reference(view.world, "xianyu order", id, 12)),
            Fact(Say("取消原因", "Reason"), REASONS[own.reason]) if own.reason else None,
        ),
        Card(Stars(own.stars), Text(own.review, 14, lines=8)) if own.stars else None,
        Column(Text(Say("卖家的其他宝贝", "More from this seller"), 15, bold=True), pad=12),
        items.Rows(view, [it for it in items.all(view) if it.seller == thing.seller and it != thing]),
    )
    contact = Button(Say("联系卖家", "Chat"), to("chat", thing.id), "quiet")
    return Page(TitleBar(Say("订单详情", "Order")), listing, ActionBar(contact, Spacer(), *_Actions(own, 42)))


@xianyu.layer
def cancel_order(view: View, id: int) -> Widget:
    return Sheet(
        CANCEL, *cancelling.Reasons(view), footer=ActionBar(Button(CONFIRM, Do(cancelling.cancel, id), flex=1))
    )


def receive(ctx: Context, id: int) -> None:
    ctx.state.update(ctx.state.row(Order, id), status="received")
    ctx.back()


@xianyu.layer
def confirm_receipt(view: View, id: int) -> Widget:
    return Dialog(RECEIVE, Say("确认后钱款将打给卖家", "The seller will then get the money"), CONFIRM, Do(receive, id))


def post_review(ctx: Context, id: int) -> None:
    if stars := ctx.get("stars", 0):
        ctx.state.update(ctx.state.row(Order, id), stars=stars, review=ctx.get("text", "").strip())
        ctx.back()
    ctx.toast(Say("评价成功", "Review posted") if stars else Say("请先打分", "Choose a rating"))


@xianyu.screen
def review(view: View, id: int) -> Widget:
    own = view.state.row(Order, id)
    thing = items.get(view, own.item)
    form = Card(
        Summary(Photo(thing, 56), thing.name, own.cents, thing.seller.name),
        StarPicker("stars", view.get("stars", 0)),
        TextArea(view, "text", Say("说说这次交易吧", "How did the deal go?")),
    )
    return Page(TitleBar(REVIEW), List(form), ActionBar(Button(Say("发布评价", "Post"), Do(post_review, id), flex=1)))
