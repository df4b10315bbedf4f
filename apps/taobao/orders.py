"""Orders, and what can be done with them: tracking, cancelling, redirecting, returning and rating."""

from collections.abc import Callable, Mapping
from datetime import timedelta

from phoneworld.apps.taobao import products
from phoneworld.apps.taobao.app import ORANGE, inventory, taobao
from phoneworld.apps.taobao.buying import AddressCard, checkout
from phoneworld.apps.taobao.content import CANCEL_REASONS, COURIERS, RETURN_REASONS
from phoneworld.apps.taobao.parts import ItemRow, ShopName
from phoneworld.apps.taobao.records import (
    RETURN_DAYS,
    STATUSES,
    Order,
    Rating,
    order_number,
    pickup_code,
    recipient_of,
    returnable,
    tracking_number,
)
from phoneworld.features import Cancellation, Charge, Reviews
from phoneworld.formats import date_and_time, money
from phoneworld.kit import (
    ActionBar,
    Button,
    Card,
    Dialog,
    Empty,
    Fact,
    Heading,
    IconButton,
    Note,
    Page,
    Price,
    Tabs,
    TitleBar,
)
from phoneworld.kit.addresses import ADDRESS, Address
from phoneworld.kit.colors import FAINT, GREY, INK, WHITE
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Context, Copy, Do, Go, Handler, View, World
from phoneworld.ui import Column, Gradient, Icon, Lazy, List, Row, Text, Widget
from phoneworld.world import HOME_CITY

ORDER_TABS = {
    "all": (Say("全部", "All"), tuple(STATUSES)),
    "paid": (Say("待发货", "To ship"), ("paid",)),
    "coming": (Say("待收货", "Coming"), ("shipped", "arrived")),
    "received": (Say("已完成", "Done"), ("received",)),
    "refunds": (Say("退款", "Refunds"), ("cancelled", "returned")),
}
SUBMIT = Say("提交", "Submit")


def too_late_notice(world: World, own: Order) -> Say:
    return say(
        "订单{n}已超过{days}天退货期",
        "Order {n} is past its {days} days for returns",
        n=order_number(world, own),
        days=RETURN_DAYS,
    )


def _Actions(view: View, own: Order) -> Widget:
    track = (Say("查看物流", "Track"), Go(logistics, own.id))
    actions: list[tuple[Words, Handler]] = [(Say("再买一单", "Buy again"), Go(checkout, own.items, False))]
    if own.status == "paid":
        actions = [
            (Say("取消订单", "Cancel"), Go(refund, own.id)),
            (Say("修改地址", "Change address"), Go(redirect, own.id)),
        ]
    elif own.status in ORDER_TABS["coming"][1]:
        actions = [track, (Say("确认收货", "Confirm receipt"), Go(confirm_receipt, own.id))]
    elif own.status == "received":
        actions.insert(0, (Say("退货退款", "Return"), Go(refund, own.id)))
        actions += [] if ratings.row(view, own.id) else [(Say("评价", "Rate"), Go(rate, own.id))]
    buttons = (Button(*action, "solid" if action is actions[-1] else "quiet", h=30) for action in actions)
    return Row(*buttons, gap=8, flex=1, justify="end")


@taobao.screen
def orders(view: View, shelf: str) -> Widget:
    def card(own: Order) -> Widget:
        return Card(
            Row(ShopName(inventory(view).shop(own.shop_id)), Text(STATUSES[own.status], 12.5, ORANGE)),
            *(ItemRow(view, item) for item in own.items),
            Row(
                Note(date_and_time(own.placed_at)),
                Row(Note(Say("实付款", "Paid")), Price(own.total, 15, INK), gap=4),
                justify="between",
            ),
            Row(_Actions(view, own)),
            gap=6,
            on_tap=Go(order, own.id),
        )

    shelf = view.get("shelf", shelf)
    found = sorted(
        (own for own in view.state.all(Order) if own.status in ORDER_TABS[shelf][1]), key=lambda own: own.placed_at
    )[::-1]
    return Page(
        TitleBar(Say("我的订单", "My orders")),
        Tabs("shelf", [(key, name) for key, (name, _) in ORDER_TABS.items()], shelf),
        List(Lazy(found, card) if found else Empty(Say("没有相关订单", "No orders here"), "📦"), key=shelf),
    )


@taobao.screen_with(dark=True)
def order(view: View, id: int) -> Widget:
    own = view.state.row(Order, id)
    number, late = order_number(view.world, own), own.status == "received" and not returnable(own, view.now)
    detail = (
        too_late_notice(view.world, own)
        if late
        else (RETURN_REASONS if own.status == "returned" else CANCEL_REASONS).get(own.reason, "")
    )
    banner = Column(
        Text(STATUSES[own.status], 20, WHITE, True),
        Text(detail, 12, WHITE, lines=2) if detail else None,
        gap=4,
        pad=(20, 8, 20, 18),
        bg=Gradient(ORANGE, "#ff8a3d"),
    )
    where = Row(
        Icon("map_marker", 22, ORANGE),
        Column(Text(own.address, 14.5, bold=True, lines=2), Note(own.recipient), flex=1),
        gap=8,
    )
    goods = Card(
        Row(ShopName(inventory(view).shop(own.shop_id), Go(products.shop, own.shop_id))),
        *(ItemRow(view, item, Go(products.product, item[0])) for item in own.items),
        Fact(Say("实付款", "Paid"), money(own.total), ORANGE),
    )
    facts = Card(
        Column(Fact(Say("订单编号", "Order number"), number), on_tap=Copy(number)),
        Fact(Say("下单时间", "Placed"), date_and_time(own.placed_at)),
        Fact(Say("收货时间", "Received"), date_and_time(own.received_at)) if own.received_at else None,
        Fact(Say("订单备注", "Note"), own.note) if own.note else None,
        gap=12,
    )
    talk = IconButton(
        "message_processing_outline", Say("联系卖家", "Message the seller"), Go(products.chat, own.shop_id), WHITE
    )
    return Page(
        TitleBar(Say("订单详情", "Order"), talk, bg=ORANGE, ink=WHITE),
        List(banner, Card(where), goods, facts),
        ActionBar(_Actions(view, own)),
    )


@taobao.screen
def logistics(view: View, id: int) -> Widget:
    own = view.state.row(Order, id)
    city, number = inventory(view).shop(own.shop_id).city, tracking_number(view.world, own)
    steps = [
        (0, Say("商品已下单", "Order placed")),
        (9, say("快递员已在{city}揽收", "Collected in {city}", city=city)),
        (21, say("已离开{city}转运中心", "Left the {city} depot", city=city)),
        (44, say("已到达{city}转运中心", "Reached the {city} depot", city=HOME_CITY)),
        (68, say("已存入驿站，取件码{n}", "At the pick-up point. Code {n}", n=pickup_code(view.world, own))),
    ][: 4 if own.status == "shipped" else 5]

    def step(hours: int, words: Words) -> Widget:
        last = hours == steps[-1][0]
        text = Column(
            Text(words, 14, INK if last else GREY, last, 2),
            Note(date_and_time(own.placed_at + timedelta(hours=hours))),
            flex=1,
            gap=2,
        )
        return Row(
            Icon("truck_fast" if last else "circle_medium", 22, ORANGE if last else FAINT),
            text,
            gap=10,
            pad=(0, 6),
            align="start",
        )

    courier = Row(
        Text(join(COURIERS[own.shop_id % len(COURIERS)], number, by=" "), 13.5, flex=1),
        Button(Say("复制", "Copy"), Copy(number), "quiet", h=26),
    )
    return Page(
        TitleBar(STATUSES[own.status]),
        List(
            Card(ItemRow(view, own.items[0])),
            Card(courier, *(step(*pair) for pair in reversed(steps))),
            Card(Fact(Say("送至", "To"), own.address)),
        ),
    )


def _close_if_stale(ctx: Context, own: Order, *statuses: str) -> bool:
    """Closes a screen that has waited while its order was changed elsewhere, by way of a shared link."""
    if own.status in statuses:
        return False
    ctx.back()
    ctx.toast(Say("订单状态已变化", "This order has changed"))
    return True


def receive(ctx: Context, id: int) -> None:
    own = ctx.state.row(Order, id)
    if _close_if_stale(ctx, own, *ORDER_TABS["coming"][1]):
        return
    ctx.state.update(own, status="received", received_at=ctx.now)
    ctx.back()


@taobao.layer
def confirm_receipt(view: View, id: int) -> Widget:
    message = Say("确认后货款将打给卖家", "The seller will then be paid")
    return Dialog(Say("确认收到货了吗？", "Has it arrived?"), message, Say("确认收货", "Confirm"), Do(receive, id))


def _refunding(
    status: str, reasons: Mapping[str, Words], allowed: Callable[[World, Order], bool]
) -> Cancellation[Order]:
    def money_back(world: World, own: Order) -> Charge:
        return Charge(inventory(world).shop(own.shop_id).name, Say("退款", "Refund"), own.total, method=own.method)

    return Cancellation(
        taobao,
        Order,
        "refund",
        allowed=allowed,
        changes=lambda own, reason: {"status": status, "reason": reason},
        refund=money_back,
        reasons=reasons,
        done=Say("退款已原路退回", "Your money is on its way back"),
    )


cancelling = _refunding("cancelled", CANCEL_REASONS, lambda world, own: own.status == "paid")
returning = _refunding("returned", RETURN_REASONS, lambda world, own: returnable(own, world.now))


@taobao.screen
def refund(view: View, id: int) -> Widget:
    own = view.state.row(Order, id)
    unsent = own.status == "paid"
    way = cancelling if unsent else returning
    bar = TitleBar(Say("取消订单", "Cancel the order") if unsent else Say("退货退款", "Return and refund"))
    goods = Card(
        *(ItemRow(view, item) for item in own.items), Fact(Say("退款金额", "Refund"), money(own.total), ORANGE)
    )
    if not way.allowed(view.world, own):
        return Page(bar, List(goods, Empty(too_late_notice(view.world, own), "⌛")))
    why = Card(Column(Heading(Say("选择原因", "Reason")), pad=(16, 10, 16, 0)), *way.Reasons(view), pad=0, gap=0)
    return Page(bar, List(goods, why), ActionBar(Button(SUBMIT, Do(way.cancel, id), flex=1)))


def save_redirect(ctx: Context, id: int) -> None:
    own = ctx.state.row(Order, id)
    if _close_if_stale(ctx, own, "paid"):
        return
    if address := ctx.state.get(Address, ctx.get(ADDRESS, -1)):
        ctx.state.update(own, address=address.line, recipient=recipient_of(address))
        ctx.back()
    ctx.toast(Say("地址已修改", "Address changed") if address else Say("请选择新地址", "Choose the new address"))


@taobao.screen
def redirect(view: View, id: int) -> Widget:
    own = view.state.row(Order, id)
    old = Card(ItemRow(view, own.items[0]), Fact(Say("原地址", "Now going to"), f"{own.address} {own.recipient}"))
    new = AddressCard(view.state.get(Address, view.get(ADDRESS, -1)), Say("选择新地址", "Choose the new address"))
    return Page(
        TitleBar(Say("修改地址", "Change address")),
        List(old, new),
        ActionBar(Button(SUBMIT, Do(save_redirect, id), flex=1)),
    )


class _Ratings(Reviews[Rating]):
    def post(self, ctx: Context, subject: int) -> None:
        if not _close_if_stale(ctx, ctx.state.row(Order, subject), "received"):
            super().post(ctx, subject)


ratings = _Ratings(taobao, Rating, "order_id", screen="rate", posted=Say("评价成功", "Thank you"))


@taobao.screen
def rate(view: View, id: int) -> Widget:
    form = Card(
        ItemRow(view, view.state.row(Order, id).items[0]),
        *ratings.Form(view, Say("宝贝满足你的期待吗？", "Was it what you hoped for?")),
    )
    return Page(
        TitleBar(Say("发表评价", "Rate it")),
        List(form),
        ActionBar(Button(Say("发布", "Publish"), Do(ratings.post, id), flex=1)),
    )
