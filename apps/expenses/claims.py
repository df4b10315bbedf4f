"""Reimbursement claims, which go from draft to submitted to reimbursed."""

from phoneworld.apps.expenses import ledger
from phoneworld.apps.expenses.app import TEAL, expenses
from phoneworld.apps.expenses.browsing import TITLES, entry
from phoneworld.apps.expenses.content import ID, STATUSES
from phoneworld.apps.expenses.parts import (
    NAME_TAKEN,
    EntryRow,
    Nothing,
    figure,
    heading,
    name_input,
)
from phoneworld.apps.expenses.records import NONE, Account, Claim, Entry
from phoneworld.formats import money
from phoneworld.kit import (
    QUERY,
    ActionBar,
    Button,
    Card,
    ChoiceRow,
    Fact,
    Field,
    IconButton,
    Note,
    Tag,
    TextAction,
    Tick,
    submitted,
)
from phoneworld.kit.colors import ACCENT_INK, SLATE
from phoneworld.kit.material import (
    DELETE,
    TONAL,
    AppBar,
    BoxedField,
    Confirm,
    Fab,
    GonePage,
    ListRow,
    MaterialDialog,
    MaterialPage,
)
from phoneworld.language import Say, matches, say
from phoneworld.phone import Back, Context, Do, Go, Set, View
from phoneworld.ui import Column, Icon, Lazy, List, Row, Spacer, Text, Widget

_COLORS = {"draft": "#78909c", "submitted": "#e8710a", "paid": TEAL}
_SUBMIT, _ADD, _NEW = Say("提交", "Submit"), Say("添加支出", "Add expenses"), Say("新建报销单", "New claim")
_PAID = Say("标记已到账", "Mark as reimbursed")
_RULE = say("{n}及以上的支出须附小票", "Expenses of {n} or more need a receipt", n=money(ledger.RECEIPT_FROM))


def _owed(view: View, id: int) -> int:
    return sum(own.cents for own in view.state.all(Entry, claim=id))


@expenses.screen
def claims(view: View) -> Widget:
    def card(own: Claim) -> Widget:
        payees = ", ".join(dict.fromkeys(item.payee for item in view.state.all(Entry, claim=own.id)))
        top = Row(Text(own.name, 16, bold=True, flex=1), Tag(STATUSES[own.status], _COLORS[own.status], "wash"))
        return Card(top, Text(figure(_owed(view, own.id)), 20), Note(payees, 2), on_tap=Go(claim, own.id))

    found = view.state.all(Claim)[::-1]
    rows = List(*map(card, found), Nothing(found), Spacer(80))
    return MaterialPage(AppBar(TITLES["claims"][1]), rows, fab=Fab("plus", _NEW, Go(new_claim)))


def create(ctx: Context) -> None:
    if (form := submitted(ctx, [name_input()])) is None:
        return
    if any(own.name.casefold() == form["name"].casefold() for own in ctx.state.all(Claim)):
        ctx.toast(NAME_TAKEN)
    else:
        ctx.swap(claim, ctx.state.add(Claim(name=form["name"])).id)


@expenses.screen_with(layer=True, focus="name")
def new_claim(view: View) -> Widget:
    return MaterialDialog(_NEW, BoxedField(view, name_input()), on_confirm=Do(create))


def toggle(ctx: Context, item: int, id: int) -> None:
    own = ctx.state.row(Entry, item)
    ctx.state.update(own, claim=NONE if own.claim == id else id)


def discard(ctx: Context, id: int) -> None:
    """The expenses stay in the books."""
    for own in ctx.state.all(Entry, claim=id):
        ctx.state.update(own, claim=NONE)
    ctx.state.delete(ctx.state.row(Claim, id))
    ctx.back()


@expenses.screen
def claim(view: View, id: int) -> Widget:
    if (own := view.state.get(Claim, id)) is None:
        return GonePage()
    draft, found = own.status == "draft", view.state.all(Entry, claim=id)

    def row(item: Entry) -> Widget:
        out = IconButton("close", say("移除{it}", "Remove {it}", it=item.payee), Do(toggle, item.id, id), SLATE, 18)
        return EntryRow(view, item, Go(entry, item.id), out if draft else None)

    summary = Card(
        Fact(Say("状态", "Status"), STATUSES[own.status]),
        Fact(Say("合计", "Total"), figure(_owed(view, id))),
        Note(_RULE),
    )
    step = Button(_SUBMIT, Go(confirm_submit, id), flex=1) if draft else Button(_PAID, Go(reimbursed, id), flex=1)
    return MaterialPage(
        AppBar(own.name, IconButton("delete_outline", DELETE, Do(discard, id)) if draft else None),
        List(summary, Lazy(found, row), ListRow("plus", _ADD, on_tap=Go(add_expenses, id)) if draft else None),
        None if own.status == "paid" else ActionBar(step),
    )


@expenses.screen
def add_expenses(view: View, id: int) -> Widget:
    query = view.get(QUERY, "")
    found = [
        own
        for own in ledger.entries(view.state)
        if own.kind == "expense"
        and own.claim in (NONE, id)
        and matches(query, own.payee, own.note, ledger.category_name(view.state, own.category))
    ]
    field = Field(view, QUERY, Say("商家、分类或备注", "Payee, category or note"), h=40)
    rows = Lazy(found, lambda own: EntryRow(view, own, Do(toggle, own.id, id), Tick(own.claim == id)))
    return MaterialPage(
        AppBar(_ADD, TextAction(Say("完成", "Done"), Back(), ACCENT_INK)),
        Row(Icon("magnify", 20, SLATE), field, gap=8, pad=(12, 0), margin=(12, 4), bg=TONAL, radius=20),
        List(Nothing(found) or rows, key=f"list:{query}"),
    )


def submit(ctx: Context, id: int) -> None:
    found = ctx.state.all(Entry, claim=id)
    ctx.back()
    if not found:
        ctx.toast(Say("请先添加支出", "Add an expense first"))
    elif bare := [own for own in found if own.cents >= ledger.RECEIPT_FROM and not own.files]:
        ctx.toast(say("缺少小票：{it}", "Receipt missing: {it}", it=heading(ctx, bare[0])))
    else:
        ctx.state.update(ctx.state.row(Claim, id), status="submitted")


@expenses.layer
def confirm_submit(view: View, id: int) -> Widget:
    words = Say("提交后，其中的账目不能再修改。", "Its entries can no longer be changed afterwards.")
    return Confirm(Say("提交报销单？", "Submit this claim?"), words, _SUBMIT, Do(submit, id))


def settle(ctx: Context, id: int) -> None:
    own, account = ctx.state.update(ctx.state.row(Claim, id), status="paid"), ctx.get("account", 0)
    day, category = ctx.now.toordinal(), ID["Reimbursements"]
    ctx.state.add(
        Entry(cents=_owed(ctx, id), day=day, kind="income", account=account, category=category, payee=own.name)
    )
    ctx.back()


@expenses.layer
def reimbursed(view: View, id: int) -> Widget:
    rows = [
        ChoiceRow(own.name, own.id == view.get("account", 0), Set("account", own.id)) for own in view.state.all(Account)
    ]
    choices = Column(List(*rows, key="accounts", bg="#ffffff"), h=270)
    return MaterialDialog(Say("到账账户", "Paid into"), choices, on_confirm=Do(settle, id))
