"""The one cashier through which every kind of payment goes."""

from phoneworld.apps.alipay.app import BLUE, alipay
from phoneworld.apps.alipay.bills import bill
from phoneworld.apps.alipay.content import CARRIER, CREDIT, SAVINGS, SUPPLIERS, UTILITIES
from phoneworld.apps.alipay.records import Account, BankCard, Meter, TopUp, Transfer, top_up_price
from phoneworld.formats import date_and_time, money, two_decimals
from phoneworld.kit import (
    METHOD,
    PAYMENT_METHODS,
    ActionBar,
    Button,
    Card,
    ChoiceRow,
    Fact,
    Glyph,
    Link,
    Note,
    Page,
    Price,
    Sheet,
    TitleBar,
    chosen_method,
)
from phoneworld.kit.colors import INK, WHITE
from phoneworld.kit.extras import ExtraRows, extras_cents
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Back, Context, Do, Go, Payment, Set, View
from phoneworld.ui import Column, Icon, List, Text, Widget
from phoneworld.world import Contact, balance, send_service_text


def name_of(view: View, phone: str) -> str:
    contact = view.state.find(Contact, phone=phone)
    return contact.name if contact else phone


def _terms(view: View, kind: str, to: str, cents: int) -> tuple[Words, Words, int]:
    """The payee, the title and the price.

    `kind` is "transfer" or "top_up", to a phone number; a utility, to an account's number; "savings" or "credit".
    """
    if kind == "transfer":
        return name_of(view, to), Say("转账", "Transfer"), cents
    if kind == "top_up":
        return CARRIER, say("话费充值 {to}", "Top-up for {to}", to=to), top_up_price(cents)
    if kind in UTILITIES:
        return SUPPLIERS[kind], join(UTILITIES[kind].name, to, by=" "), cents
    return (SAVINGS, Say("转入", "Deposit"), cents) if kind == "savings" else (CREDIT, Say("还款", "Repayment"), cents)


def _obstacle(ctx: Context, kind: str, to: str, price: int) -> Words | None:
    if chosen_method(ctx) == "balance" and price + extras_cents(ctx) > balance(ctx.world):
        return Say("余额不足，请换一种付款方式", "Not enough balance. Choose another way to pay")
    if chosen_method(ctx) == "card" and not ctx.state.find(BankCard):
        return Say("请先添加银行卡", "Add a bank card first")
    if kind in UTILITIES and not ctx.state.find(Meter, kind=kind, number=to, due=price):
        return Say("账单已变化，请重新查询", "This bill has changed. Look it up again")
    return None


def settle(ctx: Context, kind: str, to: str, cents: int, note: str) -> None:
    payee, title, price = _terms(ctx, kind, to, cents)
    if obstacle := _obstacle(ctx, kind, to, price):
        ctx.toast(obstacle)
        return
    payment, account = ctx.pay(payee, join(title, note), price, chosen_method(ctx)), ctx.state.row(Account)
    if kind == "transfer":
        ctx.state.add(Transfer(phone=to, cents=cents, note=note))
    elif kind == "top_up":
        ctx.state.add(TopUp(phone=to, cents=cents))
        send_service_text(ctx, say("已为{to}充值{sum}。", "{to} has been topped up by {sum}.", to=to, sum=money(cents)))
    elif kind == "savings":
        ctx.state.update(account, savings=account.savings + cents)
    elif kind == "credit":
        ctx.state.update(account, owed=account.owed - cents)
    else:
        ctx.state.update(ctx.state.all(Meter, kind=kind, number=to)[0], due=0)
    ctx.back()
    ctx.swap(receipt, payment.id)


@alipay.layer
def cashier(view: View, kind: str, to: str, cents: int, note: str) -> Widget:
    payee, title, price = _terms(view, kind, to, cents)
    price += extras_cents(view)
    takes_credit = kind == "top_up" or kind in UTILITIES
    methods = (
        ChoiceRow(name, key == chosen_method(view), Set(METHOD, key), icon=Glyph(icon, color, 24, 6))
        for key, (name, icon, color) in PAYMENT_METHODS.items()
        if takes_credit or key != "credit"
    )
    summary = Column(Text(payee, 14), Price(price, 36, INK), Note(title), gap=2, pad=(16, 4, 16, 14), align="center")
    pay = Button(Say("确认付款", "Pay now"), Do(settle, kind, to, cents, note), flex=1, h=46)
    return Sheet(Say("付款详情", "Payment"), summary, *methods, *ExtraRows(view), footer=ActionBar(pay))


@alipay.screen_with(dark=True)
def receipt(view: View, payment_id: int) -> Widget:
    payment = view.state.row(Payment, payment_id)
    top = Column(
        Icon("check_circle", 48, WHITE),
        Text(Say("支付成功", "Paid"), 17, WHITE, True),
        Text(f"¥{two_decimals(payment.cents)}", 36, WHITE, True),
        gap=6,
        pad=(0, 16, 0, 30),
        align="center",
        bg=BLUE,
    )
    facts = Card(
        Fact(Say("收款方", "Payee"), payment.payee),
        Fact(Say("说明", "For"), payment.title),
        Fact(Say("付款方式", "Paid with"), PAYMENT_METHODS[payment.method][0]),
        Fact(Say("时间", "Time"), date_and_time(payment.at)),
        Link(Say("查看账单详情", "See the bill"), Go(bill, payment_id), BLUE, 13),
        gap=12,
        pad=16,
    )
    return Page(
        TitleBar("", bg=BLUE, ink=WHITE), List(top, facts), ActionBar(Button(Say("完成", "Done"), Back(), flex=1))
    )
