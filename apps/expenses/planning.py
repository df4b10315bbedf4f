"""Budgets and recurring entries."""

from phoneworld.apps.expenses import ledger
from phoneworld.apps.expenses.app import TEAL, expenses
from phoneworld.apps.expenses.browsing import TITLES
from phoneworld.apps.expenses.content import PERIODS
from phoneworld.apps.expenses.keypad import AmountPill
from phoneworld.apps.expenses.parts import (
    AMOUNT,
    CATEGORY,
    NO_AMOUNT,
    PAYEE,
    SPENT,
    Badge,
    Band,
    FormBar,
    Line,
    MonthBar,
    Nothing,
    Sum,
    day_name,
    figure,
    this_month,
)
from phoneworld.apps.expenses.pickers import AccountLine, CategoryPill, DayLine
from phoneworld.apps.expenses.records import NONE, Budget, Entry, Plan
from phoneworld.features import Editor
from phoneworld.kit import Card, Chips, Input, Progress, TextAction
from phoneworld.kit.colors import ACCENT_INK, SLATE
from phoneworld.kit.material import AppBar, BoxedField, Fab, GonePage, MaterialPage, ToggleRow
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Context, Do, Set, View
from phoneworld.ui import Column, List, Row, Spacer, Text, Widget


def _budget_problem(view: View, own: Budget) -> Words | None:
    if own.category == NONE:
        return Say("请选择分类", "Choose a category")
    if any(other.id != own.id for other in view.state.all(Budget, category=own.category)):
        return Say("该分类已有预算", "That category already has a budget")
    return None if own.cents else NO_AMOUNT


budget_editor = Editor(
    expenses,
    Budget,
    blank=lambda view: Budget(category=NONE, cents=0),
    inputs=lambda own: [],
    choices=("category", "cents"),
    check=_budget_problem,
    screen="edit_budget",
)
plan_editor = Editor(
    expenses,
    Plan,
    blank=lambda view: Plan(payee="", cents=0, day=view.now.toordinal()),
    inputs=lambda own: [Input("payee", PAYEE, Say("付给谁", "Who is paid"), own.payee)],
    choices=("cents", "day", "category", "account", "every", "paused"),
    check=lambda view, own: None if own.cents else NO_AMOUNT,
    screen="edit_plan",
)


def standing(left: int) -> Say:
    return say("剩余 {n}", "{n} left", n=figure(left)) if left >= 0 else say("超支 {n}", "{n} over", n=figure(-left))


@expenses.screen
def budgets(view: View) -> Widget:
    month = view.get("month", this_month(view))

    def card(own: Budget) -> Widget:
        spent = ledger.total(view.state, month, own.category)
        color, name = SPENT if spent > own.cents else TEAL, ledger.category_name(view.state, own.category)
        return Card(
            Row(
                Badge(view, own.category, 30),
                Text(name, 15, bold=True, flex=1),
                Text(standing(own.cents - spent), 13, color),
                gap=8,
            ),
            Progress(spent, own.cents, color, 8),
            Text(say("已用 {a}，预算 {b}", "Spent {a} of {b}", a=figure(spent), b=figure(own.cents)), 12.5, SLATE),
            on_tap=budget_editor.open(own.id),
        )

    found, fab = view.state.all(Budget), Fab("plus", Say("新建预算", "New budget"), budget_editor.open())
    return MaterialPage(
        AppBar(TITLES["budgets"][1]), MonthBar(month), List(*map(card, found), Nothing(found), Spacer(80)), fab=fab
    )


@expenses.screen
def edit_budget(view: View, id: int) -> Widget:
    if (own := budget_editor.draft(view, id)) is None:
        return GonePage()
    now = this_month(view)
    months = () if own.category == NONE else range(now, now - 4, -1)
    return MaterialPage(
        FormBar(Say("每月预算", "Monthly budget"), budget_editor, id),
        List(
            Line(CATEGORY, CategoryPill(view, own.category)),
            Line(AMOUNT, AmountPill(own.cents)),
            Spacer(12),
            *(Band(ledger.month_name(n), Sum(-ledger.total(view.state, n, own.category))) for n in months),
        ),
    )


def skip(ctx: Context, id: int) -> None:
    own = ctx.state.row(Plan, id)
    due = ctx.state.update(own, day=ledger.next_due(own.day, own.every)).day
    ctx.toast(say("下次：{day}", "Next due {day}", day=day_name(due)))


def record(ctx: Context, id: int) -> None:
    own = ctx.state.row(Plan, id)
    ctx.state.add(
        Entry(cents=own.cents, day=ctx.now.toordinal(), account=own.account, category=own.category, payee=own.payee)
    )
    skip(ctx, id)
    ctx.toast(say("已记账：{it}", "Recorded {it}", it=own.payee))


@expenses.screen
def recurring(view: View) -> Widget:
    def card(own: Plan) -> Widget:
        due = Say("已暂停", "Paused") if own.paused else say("下次 {day}", "Next due {day}", day=day_name(own.day))
        words = Column(Text(own.payee, 15, bold=True), Text(join(PERIODS[own.every], due), 12.5, SLATE), flex=1)
        actions = Row(
            Text(ledger.account_name(view.state, own.account), 12, SLATE, flex=1),
            TextAction(Say("跳过一次", "Skip once"), Do(skip, own.id), ACCENT_INK),
            TextAction(Say("立即记账", "Record now"), Do(record, own.id), ACCENT_INK),
        )
        top = Row(Badge(view, own.category), words, Sum(-own.cents), gap=10, on_tap=plan_editor.open(own.id))
        return Card(top, None if own.paused else actions, gap=2)

    found, fab = view.state.all(Plan), Fab("plus", Say("新建周期账", "New recurring entry"), plan_editor.open())
    return MaterialPage(AppBar(TITLES["recurring"][1]), List(*map(card, found), Nothing(found), Spacer(80)), fab=fab)


@expenses.screen
def edit_plan(view: View, id: int) -> Widget:
    if (own := plan_editor.draft(view, id)) is None:
        return GonePage()
    return MaterialPage(
        FormBar(Say("周期账", "Recurring entry"), plan_editor, id),
        List(
            Line(AMOUNT, AmountPill(own.cents, color=SPENT)),
            AccountLine(view, own.account),
            Line(CATEGORY, CategoryPill(view, own.category)),
            DayLine(own.day, Say("下次日期", "Next due")),
            Column(Chips("every", list(PERIODS.items()), own.every, Say("重复", "Repeats")), pad=(16, 8)),
            *(BoxedField(view, input) for input in plan_editor.inputs(own)),
            ToggleRow(Say("暂停", "Paused"), own.paused, Set("paused", not own.paused)),
        ),
    )
