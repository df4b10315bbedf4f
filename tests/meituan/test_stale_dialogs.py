"""A dialog may stay open on one app's back stack while its order is dealt with on another's."""

from phoneworld import make
from phoneworld.apps.meituan.records import Order, Purchase
from phoneworld.apps.meituan.screens import purchases, refunds
from phoneworld.phone import Payment


def context():
    env = make("meituan", screenshot=False).unwrapped
    env.reset(seed=0, options={"task": "meituan.flip_setting"})
    return env.device.context


def test_cancelling_an_order_that_is_gone_does_nothing():
    ctx = context()
    order = ctx.state.update(ctx.state.all(Order)[0], status="unpaid")
    for _ in range(2):
        ctx.go(refunds.cancel_sheet, order.id)
        ctx.set(reason="mistake")
        refunds.cancelling.cancel(ctx, order.id)
    assert ctx.state.get(Order, order.id) is None and not ctx.entry.screen.layer


def test_a_purchase_is_refunded_once():
    ctx = context()
    voucher = ctx.state.add(Purchase(kind="deal", item_id=0, total=1234, bought_at=ctx.now))
    for _ in range(2):
        ctx.go(purchases.confirm_refund, voucher.id)
        purchases.refunding.cancel(ctx, voucher.id)
    assert len(ctx.state.all(Payment, cents=-1234)) == 1
