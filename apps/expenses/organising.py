"""Managing accounts and categories."""

from dataclasses import replace

from phoneworld.apps.expenses import ledger
from phoneworld.apps.expenses.app import TEAL, expenses
from phoneworld.apps.expenses.browsing import TITLES, Rows
from phoneworld.apps.expenses.content import ACCOUNT_KINDS
from phoneworld.apps.expenses.keypad import AmountPill
from phoneworld.apps.expenses.parts import (
    ACCOUNT,
    NAME_TAKEN,
    Badge,
    Band,
    FormBar,
    Line,
    Nothing,
    Sum,
    figure,
    name_input,
)
from phoneworld.apps.expenses.records import NONE, Account, Category, Entry
from phoneworld.features import NEW, Editor
from phoneworld.kit import Button, Card, Chip, Chips, Fact, IconButton, submitted
from phoneworld.kit.material import EDIT, AppBar, BoxedField, Disc, Fab, GonePage, ListRow, MaterialDialog, MaterialPage
from phoneworld.language import Say, Words, say
from phoneworld.phone import Context, Do, Go, View
from phoneworld.ui import Column, List, Row, Spacer, Text, Widget, Wrap

ADJUSTMENT = Say("余额调整", "Balance adjustment")


def _clash(view: View, own: Account) -> Words | None:
    names = {other.name.casefold() for other in view.state.all(Account) if other.id != own.id}
    return NAME_TAKEN if own.name.casefold() in names else None


account_editor = Editor(
    expenses,
    Account,
    blank=lambda view: Account(name=""),
    inputs=lambda own: [name_input(own.name)],
    choices=("opening", "kind"),
    check=_clash,
    screen="edit_account",
)


@expenses.screen
def accounts(view: View) -> Widget:
    rows = (
        ListRow(
            Disc(own.kind, TEAL),
            own.name,
            ACCOUNT_KINDS[own.kind],
            Go(account, own.id),
            Sum(ledger.balance(view.state, own.id)),
        )
        for own in view.state.all(Account)
    )
    return MaterialPage(
        AppBar(TITLES["accounts"][1]),
        Band(Say("净资产", "Net worth"), Sum(ledger.balance(view.state))),
        List(*rows, Spacer(80)),
        fab=Fab("plus", Say("新建账户", "New account"), account_editor.open()),
    )


@expenses.screen
def account(view: View, id: int) -> Widget:
    own, found = view.state.row(Account, id), ledger.entries(view.state, account=id)
    summary = Card(
        Fact(Say("期初余额", "Opening balance"), figure(own.opening)),
        Fact(Say("当前余额", "Current balance"), figure(ledger.balance(view.state, id))),
        Button(Say("调整余额", "New balance"), Go(new_balance, id), h=36),
    )
    bar = AppBar(own.name, IconButton("pencil_outline", EDIT, account_editor.open(id)))
    return MaterialPage(bar, List(summary, Nothing(found) or Rows(view, found, id)))


def adjust(ctx: Context, id: int) -> None:
    now = ledger.balance(ctx.state, id)
    if gap := ctx.get("cents", now) - now:
        kind = "income" if gap > 0 else "expense"
        ctx.state.add(Entry(cents=abs(gap), day=ctx.now.toordinal(), kind=kind, account=id, payee=ctx.tr(ADJUSTMENT)))
    ctx.back()


@expenses.screen
def new_balance(view: View, id: int) -> Widget:
    now = ledger.balance(view.state, id)
    cents = view.get("cents", now)
    return MaterialPage(
        AppBar(Say("调整余额", "New balance")),
        List(
            Band(ledger.account_name(view.state, id), Sum(now)),
            Line(Say("实际余额", "Actual"), AmountPill(cents)),
            Card(
                Fact(Say("差额", "Difference"), figure(cents - now)),
                Button(Say("记入差额", "Record the difference"), Do(adjust, id)),
            ),
        ),
    )


@expenses.screen
def edit_account(view: View, id: int) -> Widget:
    if (own := account_editor.draft(view, id)) is None:
        return GonePage()
    return MaterialPage(
        FormBar(ACCOUNT, account_editor, id, deletable=False),
        List(
            BoxedField(view, name_input(own.name)),
            Line(Say("期初余额", "Opening"), AmountPill(own.opening, "opening")),
            Column(Chips("kind", list(ACCOUNT_KINDS.items()), own.kind, Say("类型", "Type")), pad=16),
        ),
    )


@expenses.screen
def categories(view: View) -> Widget:
    def card(main: Category) -> Widget:
        add = IconButton("plus", say("在{it}下新建", "Add to {it}", it=main.name), Go(name_category, NEW, main.id))
        name = Row(
            Badge(view, main.id, 30),
            Text(main.name, 15, bold=True),
            gap=10,
            flex=1,
            on_tap=Go(name_category, main.id, NONE),
        )
        below = (Chip(own.name, Go(name_category, own.id, main.id)) for own in view.state.all(Category, parent=main.id))
        return Card(Row(name, add), Wrap(*below, gap=6), gap=2)

    fab = Fab("plus", Say("新建大类", "New main category"), Go(name_category, NEW, NONE), named=True)
    return MaterialPage(
        AppBar(TITLES["categories"][1]), List(*map(card, view.state.all(Category, parent=NONE)), Spacer(80)), fab=fab
    )


def _category(view: View, id: int, parent: int) -> Category:
    main = view.state.get(Category, parent) or Category(name="")
    return view.state.get(Category, id) or replace(main, id=NEW, name="", parent=parent)


def save_category(ctx: Context, id: int, parent: int) -> None:
    own = _category(ctx, id, parent)
    if (form := submitted(ctx, [name_input(own.name)])) is None:
        return
    name = form["name"]
    if any(
        other.id != id and other.name.casefold() == name.casefold() for other in ctx.state.all(Category, parent=parent)
    ):
        ctx.toast(NAME_TAKEN)
        return
    if id == NEW:
        ctx.state.add(replace(own, name=name))
    else:
        ctx.state.update(own, name=name)
    ctx.back()


@expenses.screen_with(layer=True, focus="name")
def name_category(view: View, id: int, parent: int) -> Widget:
    title = Say("新建分类", "New category") if id == NEW else Say("重命名分类", "Rename category")
    field = BoxedField(view, name_input(_category(view, id, parent).name))
    return MaterialDialog(title, field, on_confirm=Do(save_category, id, parent))
