"""Savings and the pay-later account."""

from datetime import timedelta

from phoneworld.apps.alipay.app import alipay
from phoneworld.apps.alipay.bills import BillLine
from phoneworld.apps.alipay.content import CREDIT, SAVINGS
from phoneworld.apps.alipay.parts import NEXT, AmountCard, Figure, Hero, typed_cents
from phoneworld.apps.alipay.paying import cashier
from phoneworld.apps.alipay.records import YEARLY_YIELD, Account, categorised, daily_interest
from phoneworld.formats import two_decimals
from phoneworld.kit import (
    ActionBar,
    Button,
    Card,
    Heading,
    LineChart,
    Note,
    Page,
    TitleBar,
)
from phoneworld.language import Say, say
from phoneworld.phone import Context, Do, Go, View
from phoneworld.ui import List, Widget

SAVINGS_ORANGE = "#ff6a1f"
MOVES = {"in": Say("转入", "Deposit"), "out": Say("转出", "Withdraw"), "repay": Say("还款", "Repay")}


@alipay.screen
def savings(view: View) -> Widget:
    cents, rng = view.state.row(Account).savings, view.world.random("yields")
    rates = [*(rng.randint(138, 152) for _ in range(6)), YEARLY_YIELD]
    days = (view.now - timedelta(days=back) for back in range(7, 0, -1))
    chart = LineChart(
        [(f"{day:%m-%d}", rate, two_decimals(rate)) for day, rate in zip(days, rates, strict=True)], SAVINGS_ORANGE
    )
    figures = (
        Figure(Say("每日收益", "Earns a day"), two_decimals(daily_interest(cents))),
        Figure(Say("七日年化", "Annual yield"), f"{two_decimals(YEARLY_YIELD)}%"),
    )
    return Page(
        TitleBar(SAVINGS),
        List(
            Hero(Say("总金额(元)", "Total (¥)"), cents, *figures, color=SAVINGS_ORANGE),
            Card(Heading(Say("年化收益率(%)", "Yield (%)")), chart),
        ),
        ActionBar(
            Button(MOVES["out"], Go(move_money, "out"), "outline", flex=1),
            Button(MOVES["in"], Go(move_money, "in"), flex=1),
        ),
    )


@alipay.screen
def credit(view: View) -> Widget:
    owed = view.state.row(Account).owed
    recent = [BillLine(*pair) for pair in categorised(view.state) if pair[0].method == "credit"][:6]
    hero = Hero(
        Say("本期待还(元)", "Due on this statement (¥)"),
        owed,
        Figure(Say("还款日", "Due day"), Say("每月10日", "The 10th")),
    )
    return Page(
        TitleBar(CREDIT),
        List(hero, Card(Heading(Say("最近消费", "Recent spending")), *recent, gap=0)),
        ActionBar(
            Button(MOVES["repay"], Go(move_money, "repay"), flex=1) if owed else Note(Say("本期已还清", "All repaid"))
        ),
    )


def _most(view: View, move: str) -> int:
    account = view.state.row(Account)
    return {"in": 5_000_000, "out": account.savings, "repay": account.owed}[move]


def start_move(ctx: Context, move: str) -> None:
    cents, account = typed_cents(ctx), ctx.state.row(Account)
    if not 0 < cents <= _most(ctx, move):
        ctx.toast(say("请输入{n}元以内的金额", "Enter an amount up to ¥{n}", n=two_decimals(_most(ctx, move))))
    elif move == "out":
        ctx.pay(SAVINGS, MOVES[move], -cents, "balance")
        ctx.state.update(account, savings=account.savings - cents)
        ctx.back()
        ctx.toast(Say("已转出到余额", "Moved to your balance"))
    else:
        ctx.go(cashier, "savings" if move == "in" else "credit", "", cents, "")


@alipay.screen
def move_money(view: View, move: str) -> Widget:
    limit = say("最多{n}元", "Up to ¥{n}", n=two_decimals(_most(view, move)))
    action = Say("转出到余额", "Withdraw to balance") if move == "out" else NEXT
    return Page(
        TitleBar(CREDIT if move == "repay" else SAVINGS),
        List(AmountCard(view, MOVES[move], limit)),
        ActionBar(Button(action, Do(start_move, move), flex=1)),
    )
