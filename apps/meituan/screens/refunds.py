"""Cancelling a takeaway order, and asking for a refund once it has arrived."""

from phoneworld.apps.meituan.app import content, meituan
from phoneworld.apps.meituan.billing import CANCELLABLE
from phoneworld.apps.meituan.records import CANCEL_REASONS, REFUND_REASONS, Coupon, Order
from phoneworld.apps.meituan.screens import orders
from phoneworld.formats import money
from phoneworld.kit import (
    ActionBar,
    Button,
    Card,
    ChoiceRow,
    Fact,
    Heading,
    Note,
    Page,
    Sheet,
    TitleBar,
)
from phoneworld.kit.colors import RED
from phoneworld.language import Say
from phoneworld.phone import Context, Do, Set, View
from phoneworld.ui import List, Row, Text, Widget


def _reasons(view: View, reasons: dict[str, Say]) -> list[Widget]:
    return [ChoiceRow(name, view.get("reason", "") == key, Set("reason", key)) for key, name in reasons.items()]


@meituan.layer
def cancel_sheet(view: View, order_id: int) -> Widget:
    confirm = Button(
        Say("确认取消", "Cancel the order"), Do(cancel_order, order_id), flex=1, enabled=bool(view.get("reason", ""))
    )
    return Sheet(Say("选择取消原因", "Why cancel?"), *_reasons(view, CANCEL_REASONS), footer=ActionBar(confirm))


def cancel_order(ctx: Context, order_id: int) -> None:
    row, reason = ctx.state.get(Order, order_id), ctx.get("reason", "")
    ctx.back()
    if row is None:  # cancelled meanwhile, from another app's back stack
        return
    if orders.stage_of(ctx, row) not in CANCELLABLE:
        ctx.toast(Say("骑手已取餐，无法取消", "Too late: the rider has it"))
        return
    if coupon := ctx.state.get(Coupon, row.coupon_id):
        ctx.state.update(coupon, used=False)
    if row.status == "unpaid":
        # Nothing was paid or cooked, so nothing is left of it.
        ctx.state.delete(row)
        ctx.close(orders.order)
    else:
        ctx.state.update(row, status="cancelled", reason=reason)
        ctx.pay(content(ctx).shops[row.shop_id].name, Say("退款", "Refund"), -row.total, "balance")
    ctx.toast(Say("订单已取消", "Order cancelled"))


@meituan.screen
def refund(view: View, order_id: int) -> Widget:
    row = view.state.row(Order, order_id)
    if row.status != "paid":
        return orders.GONE
    summary = Card(
        Text(content(view).shops[row.shop_id].name, 15, bold=True),
        Fact(Say("退款金额", "Refund"), money(row.total), RED),
        Note(Say("退回钱包余额", "To your wallet balance")),
    )
    reasons = Card(
        Row(Heading(Say("退款原因", "Reason"), size=15), pad=(16, 12, 16, 0)),
        *_reasons(view, REFUND_REASONS),
        pad=0,
        gap=0,
    )
    submit = Button(
        Say("提交申请", "Request the refund"), Do(refund_order, order_id), flex=1, enabled=bool(view.get("reason", ""))
    )
    return Page(TitleBar(Say("申请退款", "Refund")), List(summary, reasons), ActionBar(submit))


def refund_order(ctx: Context, order_id: int) -> None:
    row = ctx.state.update(ctx.state.row(Order, order_id), status="refunded", reason=ctx.get("reason", ""))
    ctx.pay(content(ctx).shops[row.shop_id].name, Say("退款", "Refund"), -row.total, "balance")
    ctx.back()
    ctx.toast(Say("退款成功", "Refunded"))
