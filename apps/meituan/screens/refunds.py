"""Cancelling a takeaway order, and asking for a refund once it has arrived."""

from phoneworld.apps.meituan.app import content, meituan
from phoneworld.apps.meituan.billing import CANCELLABLE, stage
from phoneworld.apps.meituan.records import CANCEL_REASONS, REFUND_REASONS, Order
from phoneworld.apps.meituan.screens import coupons, orders
from phoneworld.features import ORDER_CLOSED, REASON, Cancellation, Charge
from phoneworld.formats import money
from phoneworld.kit import (
    ActionBar,
    Button,
    Card,
    Fact,
    Heading,
    Note,
    Page,
    Sheet,
    TitleBar,
)
from phoneworld.kit.colors import RED
from phoneworld.language import Say
from phoneworld.phone import Context, Do, View, World
from phoneworld.ui import List, Row, Text, Widget


def _money_back(world: World, order: Order) -> Charge | None:
    shop = meituan.content(world).shops[order.shop_id]
    return Charge(shop.name, Say("退款", "Refund"), order.total) if order.status == "paid" else None


def _after_cancelling(ctx: Context, order: Order) -> None:
    coupons.held.give_back(ctx, order.coupon_id)
    if order.status == "unpaid":
        # Nothing was paid or cooked, so nothing is left of it.
        ctx.state.delete(order)
        ctx.close(orders.order)


cancelling = Cancellation(
    meituan,
    Order,
    "cancel_sheet",
    allowed=lambda world, order: stage(order, meituan.content(world).shops[order.shop_id], world.now) in CANCELLABLE,
    changes=lambda order, reason: {"status": "cancelled", "reason": reason} if order.status == "paid" else {},
    refund=_money_back,
    reasons=CANCEL_REASONS,
    done=Say("订单已取消", "Order cancelled"),
    refused=Say("骑手已取餐，无法取消", "Too late: the rider has it"),
    then=_after_cancelling,
)
refunding = Cancellation(
    meituan,
    Order,
    "refund",
    allowed=lambda _, order: order.status == "paid",
    changes=lambda _, reason: {"status": "refunded", "reason": reason},
    refund=_money_back,
    reasons=REFUND_REASONS,
    done=Say("退款成功", "Refunded"),
)


@meituan.layer
def cancel_sheet(view: View, order_id: int) -> Widget:
    confirm = Button(
        Say("确认取消", "Cancel the order"), Do(cancelling.cancel, order_id), flex=1, enabled=bool(view.get(REASON, ""))
    )
    return Sheet(Say("选择取消原因", "Why cancel?"), *cancelling.Reasons(view), footer=ActionBar(confirm))


@meituan.screen
def refund(view: View, order_id: int) -> Widget:
    row = view.state.row(Order, order_id)
    if not refunding.allowed(view.world, row):
        return ORDER_CLOSED
    summary = Card(
        Text(content(view).shops[row.shop_id].name, 15, bold=True),
        Fact(Say("退款金额", "Refund"), money(row.total), RED),
        Note(Say("退回钱包余额", "To your wallet balance")),
    )
    reasons = Card(
        Row(Heading(Say("退款原因", "Reason"), size=15), pad=(16, 12, 16, 0)),
        *refunding.Reasons(view),
        pad=0,
        gap=0,
    )
    submit = Button(
        Say("提交申请", "Request the refund"),
        Do(refunding.cancel, order_id),
        flex=1,
        enabled=bool(view.get(REASON, "")),
    )
    return Page(TitleBar(Say("申请退款", "Refund")), List(summary, reasons), ActionBar(submit))
