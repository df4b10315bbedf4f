"""The mortgage calculator with its schedule and saved plans, and the tax calculator."""

from phoneworld.apps.beike.app import BLUE, CORAL, MIST, beike
from phoneworld.apps.beike.content import WAN, big_money
from phoneworld.apps.beike.finance import (
    COMBINED,
    COMMERCIAL,
    FUND,
    FUND_LIMIT,
    FUND_RATE,
    PRINCIPAL,
    RATE,
    Loan,
    tax_rates,
    taxes_on,
)
from phoneworld.apps.beike.parts import DELETE, AreaInput, Options, PriceInput, Stat, exact, read_price
from phoneworld.apps.beike.records import Plan
from phoneworld.apps.beike.words import LOANS, METHODS, PURCHASES, TENURES
from phoneworld.formats import two_decimals
from phoneworld.kit import (
    ActionBar,
    Button,
    Card,
    Chip,
    Empty,
    Fact,
    FormRow,
    Grid,
    Heading,
    Input,
    Note,
    Page,
    Progress,
    Tabs,
    TextAction,
    TitleBar,
    scaled,
    submitted,
)
from phoneworld.kit.colors import GREY, INK, WHITE
from phoneworld.language import Say, Words, join, pairs, say
from phoneworld.phone import Context, Do, Go, Set, View
from phoneworld.ui import Column, Gradient, List, Row, Text, Widget

DOWNS, YEARS = (15, 20, 30, 40, 50, 70), (5, 10, 15, 20, 25, 30)
PRICE, PLANS, CALCULATE = Say("房屋总价", "Price"), Say("贷款方案", "Loan plans"), Say("开始计算", "Calculate")
TAX_NAMES = pairs("契税|Deed tax;增值税及附加|VAT and surcharges;个人所得税|Income tax;中介费|Agency fee")
Terms = tuple[int, ...]
"""A `Loan` as plain values, for a screen's argument."""


def years_text(years: int) -> Say:
    return say("{n}年", "{n} years", n=years)


def RateInput(key: str, name: Words, usual: int) -> Input:
    def rule(text: str) -> Words | None:
        return None if 0 < scaled(text, 2) <= 2400 else Say("请输入0.01到24", "Enter 0.01 to 24")

    return Input(
        key, name, Say("年利率", "Yearly rate"), two_decimals(usual), rule=rule, kind="number", limit=6, unit="%"
    )


def loan_inputs(view: View, price: int) -> list[Input]:
    kind = view.get("loan", COMMERCIAL)
    inputs = (
        PriceInput(view, "price", PRICE, price),
        PriceInput(view, "fund", Say("公积金金额", "From fund"))._replace(hint=Say("最多120", "Up to 1.20"))
        if kind == COMBINED
        else None,
        RateInput("rate", Say("商贷利率", "Bank rate"), RATE) if kind != FUND else None,
        RateInput("fund_rate", Say("公积金利率", "Fund rate"), FUND_RATE) if kind != COMMERCIAL else None,
    )
    return [each for each in inputs if each]


def calculate(ctx: Context, price: int) -> None:
    if (form := submitted(ctx, loan_inputs(ctx, price))) is None:
        return
    loan = Loan(
        read_price(ctx, form["price"]),
        ctx.get("down", 30),
        ctx.get("loan", COMMERCIAL),
        read_price(ctx, form.get("fund", "")),
        ctx.get("years", 30),
        ctx.get("method", 0),
        scaled(form.get("rate", ""), 2) or RATE,
        scaled(form.get("fund_rate", ""), 2) or FUND_RATE,
    )
    ctx.focus(None)
    if loan.from_fund > FUND_LIMIT * WAN * 100:
        ctx.toast(say("公积金最多可贷{n}", "The fund lends at most {n}", n=big_money(FUND_LIMIT)))
    elif loan.kind == COMBINED and loan.from_fund >= loan.borrowed:
        ctx.toast(Say("公积金金额须小于贷款总额", "The fund's part must be less than the loan"))
    else:
        ctx.go(repayments, tuple(loan))


@beike.screen
def calculator(view: View, price: int = 0) -> Widget:
    form = Card(
        *(FormRow(view, each) for each in loan_inputs(view, price)),
        Options("down", Say("首付比例", "Down payment"), [f"{n}%" for n in DOWNS], view.get("down", 30), DOWNS),
        Options("years", Say("贷款年限", "Term"), [years_text(n) for n in YEARS], view.get("years", 30), YEARS),
        Options("method", Say("还款方式", "Repayment"), METHODS, view.get("method", 0)),
        pad=(16, 6),
        gap=2,
    )
    note = Say(
        "等额本息每月还款相同；等额本金首月最多，之后逐月递减，总利息更少。",
        "Equal instalments cost the same each month. Equal principal starts higher, falls each month, and costs less "
        "interest.",
    )
    return Page(
        TitleBar(Say("房贷计算器", "Mortgage"), TextAction(PLANS, Go(plans))),
        Tabs("loan", list(enumerate(LOANS)), view.get("loan", COMMERCIAL)),
        List(form, Column(Note(note, 4), pad=16)),
        ActionBar(Button(CALCULATE, Do(calculate, price), flex=1)),
    )


def Banner(name: Words, value: Words, note: Words) -> Widget:
    lines = Text(name, 13, WHITE), Text(value, 30, WHITE, True), Text(note, 12, WHITE, lines=2)
    return Column(*lines, gap=5, pad=18, margin=12, radius=16, bg=Gradient("#2458d6", "#4f8cff", True))


def loan_name(loan: Loan) -> Say:
    return join(LOANS[loan.kind], years_text(loan.years), METHODS[loan.method])


def save_plan(ctx: Context, terms: Terms) -> None:
    fields = Loan(*terms)._asdict()
    if not ctx.state.find(Plan, **fields):
        ctx.state.add(Plan(**fields))


@beike.screen
def repayments(view: View, terms: Terms) -> Widget:
    loan = Loan(*terms)
    first, interest, bank = loan.month(1), loan.interest, loan.borrowed - loan.from_fund
    falling = loan.method == PRINCIPAL
    facts = Card(
        Fact(PRICE, big_money(loan.price)),
        Fact(say("首付（{n}%）", "Down payment ({n}%)", n=loan.down), exact(loan.price * WAN * loan.down)),
        Fact(say("商业贷（{n}%）", "Commercial ({n}%)", n=two_decimals(loan.rate)), exact(bank)) if bank else None,
        Fact(say("公积金贷（{n}%）", "Provident fund ({n}%)", n=two_decimals(loan.fund_rate)), exact(loan.from_fund))
        if loan.from_fund
        else None,
        Fact(Say("每月递减", "Falls each month by"), exact(first.payment - loan.month(2).payment)) if falling else None,
        Fact(Say("利息总额", "Total interest"), exact(interest), CORAL),
        Fact(Say("还款总额", "Total repaid"), exact(loan.borrowed + interest)),
        pad=16,
        gap=13,
    )
    share = say(
        "利息占还款总额的{n}%",
        "Interest is {n}% of what you repay",
        n=round(100 * interest / (loan.borrowed + interest)),
    )
    saved = view.state.find(Plan, **loan._asdict()) is not None
    return Page(
        TitleBar(Say("计算结果", "Repayments"), TextAction(PLANS, Go(plans))),
        List(
            Banner(
                Say("首月月供", "First month's payment") if falling else Say("每月月供", "Monthly payment"),
                exact(first.payment),
                loan_name(loan),
            ),
            facts,
            Card(
                Heading(Say("本金与利息", "Principal and interest")),
                Progress(loan.borrowed, loan.borrowed + interest, BLUE, 12),
                Note(share),
                pad=16,
            ),
        ),
        ActionBar(
            Button(Say("还款计划", "Schedule"), Go(schedule, terms), "outline", flex=1),
            Button(
                Say("已保存", "Saved") if saved else Say("保存方案", "Save plan"),
                Do(save_plan, terms),
                flex=1,
                enabled=not saved,
            ),
        ),
    )


@beike.screen
def schedule(view: View, terms: Terms) -> Widget:
    loan, year = Loan(*terms), view.get("year", 1)

    def line(first: Words, cells: list[Words], ink: str, bg: str) -> Widget:
        rest = (Text(cell, 11, ink, flex=1.25 if n == 3 else 1, align="end") for n, cell in enumerate(cells))
        return Row(Row(Text(first, 11, ink), w=30), *rest, h=32, pad=(12, 0), bg=bg)

    years = [Column(Chip(str(n), Set("year", n), n == year, h=28), flex=1) for n in range(1, loan.years + 1)]
    months = (
        line(str(n), [exact(cents)[1:] for cents in loan.month(n)], INK, WHITE if n % 2 else MIST)
        for n in range(year * 12 - 11, year * 12 + 1)
    )
    heads = line(
        Say("期数", "No."), [*pairs("月供|Payment;本金|Principal;利息|Interest;剩余本金|Still owed")], GREY, MIST
    )
    picker = Column(Note(join(Say("第几年", "Year"), loan_name(loan)), 2), Grid(years, 8, 4), gap=6, pad=(12, 6))
    return Page(TitleBar(Say("还款计划", "Schedule")), List(picker, heads, *months), bg=WHITE)


def delete_plan(ctx: Context, id: int) -> None:
    ctx.state.delete(ctx.state.row(Plan, id))


@beike.screen
def plans(view: View) -> Widget:
    def card(row: Plan) -> Widget:
        loan = row.loan
        figures = (
            Stat(big_money(loan.price), PRICE),
            Stat(f"{loan.down}%", Say("首付", "Down")),
            Stat(exact(loan.month(1).payment), Say("首月月供", "First payment"), CORAL, 15),
        )
        head = Row(
            Text(loan_name(loan), 14, bold=True, flex=1, lines=2), TextAction(DELETE, Do(delete_plan, row.id), GREY)
        )
        return Card(head, Row(*figures), pad=(16, 8, 12, 16), on_tap=Go(repayments, tuple(loan)))

    rows = [card(row) for row in reversed(view.state.all(Plan))] or [Empty(Say("还没有保存的方案", "No saved plans"))]
    return Page(TitleBar(PLANS), List(*rows))


@beike.screen
def taxes(view: View, price: int = 0, area: int = 0, tenure: int = 1) -> Widget:
    inputs = PriceInput(view, "price", PRICE, price), AreaInput(area)
    tenure, purchase = view.get("tenure", tenure), view.get("purchase", 0)
    form = Card(
        *(FormRow(view, each) for each in inputs),
        Options("tenure", Say("卖方持有年限", "Seller has held it"), TENURES, tenure),
        Options("purchase", Say("买方家庭住房", "For the buyer it is a"), PURCHASES, purchase),
        pad=(16, 6),
        gap=2,
    )
    if problem := next(filter(None, (each.problem(view) for each in inputs)), None):
        result = [Card(Note(problem, 2), pad=16)]
    else:
        metres = scaled(inputs[1].value(view), 1) / 10
        sums = taxes_on(read_price(view, inputs[0].value(view)), metres, tenure, purchase)
        lines = zip(TAX_NAMES, tax_rates(metres, tenure, purchase), sums, strict=True)
        result = [
            Banner(Say("税费合计", "Total taxes and fees"), exact(sum(sums)), Say("含中介费", "With the agency fee")),
            Card(*(Fact(join(name, f"{rate / 10:g}%", by=" "), exact(cents)) for name, rate, cents in lines), pad=16),
        ]
    rules = Say(
        "契税：140平及以下1%；以上首套1.5%、二套2%；三套起3%。满两年免增值税，满五唯一免个税。",
        "Deed tax is 1% up to 140m², and above that 1.5% on a first home and 2% on a second. From a third it is 3%. "
        "No VAT is due after two years, and no income tax on an only home after five.",
    )
    return Page(TitleBar(Say("税费计算", "Taxes and fees")), List(form, *result, Column(Note(rules, 6), pad=16)))
