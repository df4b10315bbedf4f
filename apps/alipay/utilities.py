"""Electricity, water, gas and broadband accounts."""

import re

from phoneworld.apps.alipay.app import alipay
from phoneworld.apps.alipay.bills import bills
from phoneworld.apps.alipay.content import DUE_RANGE, HOUSEHOLDS, SUPPLIERS, UTILITIES
from phoneworld.apps.alipay.parts import Badge, Line
from phoneworld.apps.alipay.paying import cashier
from phoneworld.apps.alipay.records import Meter
from phoneworld.formats import two_decimals
from phoneworld.kit import (
    ActionBar,
    Button,
    Card,
    Chips,
    Dialog,
    Fact,
    FormRow,
    Group,
    Heading,
    Input,
    Note,
    Page,
    Shortcut,
    SwitchRow,
    TextAction,
    TitleBar,
    submitted,
)
from phoneworld.kit.colors import GREEN
from phoneworld.kit.material import GonePage
from phoneworld.language import Say, Words, say
from phoneworld.phone import Context, Do, Go, View
from phoneworld.ui import Column, List, Row, Text, Widget


def _ten_digits(text: str) -> Words | None:
    return None if re.fullmatch(r"[0-9]{10}", text) else Say("户号为10位数字", "An account number has 10 digits")


NUMBER = Input(
    "number",
    Say("户号", "Account"),
    Say("纸质账单上的10位数字", "The 10 digits on your bill"),
    rule=_ten_digits,
    kind="number",
)


def nothing_due(account: Meter) -> Say:
    return say("户号{n}暂无欠费", "Nothing is due on {n}", n=account.number)


@alipay.screen
def utilities(view: View) -> Widget:
    def line(account: Meter) -> Widget:
        kind = UTILITIES[account.kind]
        return Line(Badge(kind, 32), kind.name, account.number, Go(meter, account.id))

    households = (
        Card(Heading(name), *map(line, meters), gap=0)
        for key, name in HOUSEHOLDS.items()
        if (meters := view.state.all(Meter, household=key))
    )
    new = Row(*(Shortcut(Badge(kind), kind.name, Go(add_meter, key)) for key, kind in UTILITIES.items()))
    return Page(
        TitleBar(Say("生活缴费", "Utilities"), TextAction(Say("记录", "History"), Go(bills, 0, "utilities"))),
        List(*households, Card(Heading(Say("新增缴费", "Add an account")), new)),
    )


def toggle_autopay(ctx: Context, id: int) -> None:
    account = ctx.state.row(Meter, id)
    ctx.state.update(account, autopay=not account.autopay)


@alipay.screen
def meter(view: View, id: int) -> Widget:
    if (account := view.state.get(Meter, id)) is None:
        return GonePage()
    kind = UTILITIES[account.kind]
    due = (Note(Say("应缴金额", "Amount due")), Text(f"¥{two_decimals(account.due)}", 32, bold=True))
    top = Column(
        Badge(kind, 46),
        *(due if account.due else [Text(nothing_due(account), 15, GREEN)]),
        gap=8,
        pad=(0, 14),
        align="center",
    )
    facts = Card(
        top,
        Fact(Say("缴费单位", "Supplier"), SUPPLIERS[account.kind]),
        Fact(NUMBER.name, account.number),
        Fact(Say("分组", "Household"), HOUSEHOLDS[account.household]),
        gap=13,
        pad=16,
    )
    autopay = SwitchRow(
        Say("自动缴费", "Autopay"),
        account.autopay,
        Do(toggle_autopay, id),
        Say("从下一期账单开始", "From the next bill on"),
    )
    pay = Button(Say("立即缴费", "Pay this bill"), Go(cashier, account.kind, account.number, account.due, ""), flex=1)
    return Page(
        TitleBar(kind.name, TextAction(Say("删除", "Remove"), Go(confirm_remove_meter, id))),
        List(facts, Group(autopay)),
        ActionBar(pay) if account.due else None,
    )


def remove_meter(ctx: Context, id: int) -> None:
    ctx.state.delete(*ctx.state.all(Meter, id=id))
    ctx.close(meter)


@alipay.layer
def confirm_remove_meter(view: View, id: int) -> Widget:
    message = Say("删除后不再收到账单提醒", "You will get no more reminders for it")
    return Dialog(Say("删除该户号？", "Remove this account?"), message, Say("删除", "Remove"), Do(remove_meter, id))


def save_meter(ctx: Context, kind: str) -> None:
    if (values := submitted(ctx, [NUMBER])) is None:
        return
    if ctx.state.find(Meter, kind=kind, number=values["number"]):
        ctx.toast(Say("该户号已添加", "That account is already here"))
        return
    due = ctx.world.random(f"meter:{values['number']}").randint(*DUE_RANGE)
    account = ctx.state.add(Meter(kind=kind, household=ctx.get("household", "mine"), number=values["number"], due=due))
    ctx.swap(meter, account.id)


@alipay.screen
def add_meter(view: View, kind: str) -> Widget:
    supplier = Row(Badge(UTILITIES[kind]), Text(SUPPLIERS[kind], 16, bold=True), gap=10, pad=(0, 12))
    households = Chips("household", list(HOUSEHOLDS.items()), view.get("household", "mine"), Say("分组", "Household"))
    return Page(
        TitleBar(Say("新增缴费", "Add an account")),
        List(Group(supplier, FormRow(view, NUMBER)), Card(households)),
        ActionBar(Button(Say("添加", "Add"), Do(save_meter, kind), flex=1)),
    )
