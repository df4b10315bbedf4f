"""Checks on the wallet that templates of every app use."""

from typing import Any

from phoneworld.language import Say, Words
from phoneworld.phone import Payment, World
from phoneworld.verifiers import Caption, Check, Inserted, Like, SameText

SPENT = Like("more than ¥0", lambda cents: cents > 0)
"""Matches the `cents` of any payment that is not a refund: a value above zero."""
_REASONS = Say(
    "转账 转 付 支付 付款 还 归还 还款 还钱 借 借款 欠 欠款 退 退回 退还 钱 款 现金 费 费用 份 吃饭 晚饭 晚餐 饭钱 "
    "餐费 聚餐 昨晚 昨天 分摊 平摊 均摊 人均 会费 本月 房租 账单 发票 缴费 代缴 垫付 更正 结清 债 借钱 买单 请客",
    "transfer payment pay paid repay repayment loan borrowed owed return money dinner last night share split aa"
    " dues month monthly rent fee bill invoice cash yesterday refund loaned lent lending part portion half cost cover"
    " debt lunch meal settle settlement corrected utility",
)


def transfer_note(note: Words, about: Words = "") -> Like:
    """Returns the matcher for a transfer's note: `SameText(note)` if the instruction gives one.

    If `note` is empty, the agent may leave it empty or say what the money is for. `about` adds words that it may use.
    """
    return SameText(note) if note else Caption(_REASONS, about)


def paid(world: World, payee: Words, **fields: Any) -> Check:
    """Returns the check that there is one new `Payment` to the payee, as `ctx.pay` makes it.

    The keywords are further fields of the payment. Give `cents` where the task decides the sum, and `method` unless it
    is "balance": `paid(world, shop.name, cents=3850)`.
    """
    return Inserted(Payment, payee=world.tr(payee), **{"cents": SPENT} | fields)


def refunded(world: World, payee: Words, cents: int) -> Check:
    """Returns the check that there is one new refund from the payee to the balance. Give `cents` as a positive sum."""
    return Inserted(Payment, payee=world.tr(payee), cents=-cents)
