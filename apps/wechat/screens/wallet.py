"""Services, the bills of the one wallet, and topping up a phone."""

from datetime import datetime, timedelta
from typing import NamedTuple

from phoneworld.apps.wechat.app import GREEN, wechat
from phoneworld.apps.wechat.content import Bill
from phoneworld.apps.wechat.parts import AMBER, BLUE, wechat_pay
from phoneworld.apps.wechat.screens import minis
from phoneworld.features import Charge
from phoneworld.formats import date_and_time, money, short_date, signed
from phoneworld.kit import (
    DIVIDER,
    PAYMENT_METHODS,
    QUERY,
    Avatar,
    Fact,
    Field,
    Grid,
    Note,
    Page,
    Shortcut,
    TitleBar,
    phone_number,
)
from phoneworld.kit.colors import INK, PAPER, WHITE
from phoneworld.kit.flat import BACKDROP, Bar, Caption, Entry, Picker, Section
from phoneworld.language import Say, Words, join, matches, say
from phoneworld.phone import Context, Do, Go, Payment, View, World
from phoneworld.ui import Column, Icon, Lazy, List, Row, Text, Widget
from phoneworld.world import balance, reference

SERVICES, BILLS, TOP_UP = Say("服务", "Pay and Services"), Say("账单", "Transactions"), Say("手机充值", "Mobile Top-up")
TOP_UPS = (1000, 2000, 3000, 5000, 10_000, 20_000)


class Line(NamedTuple):
    id: int
    """A payment's id, or a negative number for a bill from before the episode."""
    payee: Words
    title: Words
    picture: str
    cents: int
    method: str
    at: datetime


def paid_at(world: World, bill: Bill) -> datetime:
    return world.start.replace(hour=0, minute=0) + timedelta(days=-bill.days_ago, minutes=bill.minute)


def _lines(view: View) -> list[Line]:
    title, past = Say("扫码付款", "Paid by QR code"), enumerate(wechat.content(view.world))
    lines = [Line(-1 - n, b.payee, title, b.picture, b.cents, "card", paid_at(view.world, b)) for n, b in past]
    lines += [Line(p.id, p.payee, p.title, "🧾", p.cents, p.method, p.at) for p in view.state.all(Payment)]
    return sorted(lines, key=lambda line: (line.at, line.id), reverse=True)


@wechat.screen
def services(view: View) -> Widget:
    balance_tile = Column(
        Icon("wallet_outline", 34, WHITE),
        Text(Say("钱包余额", "Balance"), 15, WHITE),
        Text(money(balance(view.world)), 13, WHITE),
        flex=1,
        gap=3,
        align="center",
    )
    bills_tile = Column(
        Icon("text_box_outline", 34, WHITE), Text(BILLS, 15, WHITE), flex=1, gap=3, align="center", on_tap=Go(bills)
    )
    cells = [
        Shortcut(Icon("cellphone", 40, BLUE), TOP_UP, Go(top_up)),
        *(minis.MiniIcon(app, 40) for app in minis.hosted(view)),
    ]
    daily = Column(
        Note(Say("生活服务", "Daily services")), Grid(cells, 4), gap=10, pad=12, margin=(8, 0), bg=WHITE, radius=8
    )
    return Page(
        Bar(SERVICES),
        List(Row(balance_tile, bills_tile, pad=(0, 28), margin=8, bg="#2aae67", radius=8, align="start"), daily),
        bg=BACKDROP,
    )


@wechat.screen
def bills(view: View) -> Widget:
    def row(line: Line) -> Widget:
        when = join(short_date(line.at), f"{line.at:%H:%M}", by=" ")
        end = Text(signed(line.cents), 16, INK if line.cents > 0 else AMBER, True)
        return Entry(
            Avatar(line.picture, 40, PAPER), Text(line.payee, 15), Note(when), on_tap=Go(bill, line.id), end=end
        )

    found = [line for line in _lines(view) if matches(view.get(QUERY, ""), line.payee, line.title)]
    return Picker(view, BILLS, Lazy(found, row))


@wechat.screen
def bill(view: View, id: int) -> Widget:
    line = next(line for line in _lines(view) if line.id == id)
    top = Column(
        Avatar(line.picture, 52, PAPER),
        Text(line.payee, 15),
        Text(signed(line.cents), 32, bold=True),
        gap=10,
        pad=28,
        align="center",
    )
    facts = (
        Fact(Say("商品", "For"), line.title),
        Fact(Say("金额", "Amount"), money(abs(line.cents))),
        Fact(Say("支付时间", "Time"), date_and_time(line.at)),
        Fact(
            Say("支付方式", "Paid with"),
            PAYMENT_METHODS[line.method][0] if line.method in PAYMENT_METHODS else line.method,
        ),
        Fact(Say("交易单号", "Transaction no."), reference(view.world, "wechat bill", id, 12)),
    )
    return Page(
        TitleBar(Say("账单详情", "Transaction")), List(top, Column(DIVIDER, *facts, gap=14, pad=(24, 0))), bg=WHITE
    )


def choose_top_up(ctx: Context, cents: int) -> None:
    phone = ctx.get("phone", ctx.world.owner.phone).replace(" ", "")
    if problem := phone_number(phone):
        ctx.toast(problem)
    else:
        ctx.go(top_up_payment.page, phone, cents)


@wechat.screen
def top_up(view: View) -> Widget:
    cells = [
        Row(
            Text(money(cents), 19, GREEN),
            flex=1,
            h=62,
            border=GREEN,
            radius=5,
            justify="center",
            on_tap=Do(choose_top_up, cents),
        )
        for cents in TOP_UPS
    ]
    field = Field(
        view, "phone", Say("手机号", "Mobile number"), view.world.owner.phone, kind="number", limit=13, size=26, h=70
    )
    note = Caption(Say("充值后立即到账，不可退款", "Credit arrives at once and cannot be refunded"))
    return Page(Bar(TOP_UP), List(Section(Row(field), Column(Grid(cells, 3, 10), pad=(0, 18))), note), bg=BACKDROP)


def top_up_payee(phone: str) -> Say:
    return say("话费充值 {phone}", "Top-up {phone}", phone=phone)


def _top_up_due(view: View, phone: str, cents: int) -> list[Charge]:
    return [Charge(top_up_payee(phone), TOP_UP, cents)]


def _topped_up(ctx: Context, phone: str, cents: int) -> None:
    ctx.close(top_up)
    ctx.toast(Say("充值成功", "Topped up"))


top_up_payment = wechat_pay(wechat, "pay_top_up", _top_up_due, _topped_up)
