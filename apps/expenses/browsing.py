"""The list of entries, the drawer, search, and an entry's page."""

from itertools import groupby
from typing import Any

from phoneworld.apps.expenses import ledger
from phoneworld.apps.expenses.app import access, expenses
from phoneworld.apps.expenses.content import KINDS, STATUSES
from phoneworld.apps.expenses.editing import LOCKED, editor, start
from phoneworld.apps.expenses.parts import (
    ACCOUNT,
    CATEGORY,
    DATE,
    NOTE,
    Badge,
    Band,
    EntryRow,
    Nothing,
    Sum,
    day_name,
    figure,
    heading,
)
from phoneworld.apps.expenses.records import NONE, Account, Claim, Entry
from phoneworld.kit import DIVIDER, QUERY, STATUS_BAR, Card, Fact, IconButton, Layer, TopBar, selected
from phoneworld.kit.colors import SLATE
from phoneworld.kit.material import (
    DELETE,
    EDIT,
    SURFACE,
    TONAL,
    AppBar,
    Fab,
    GonePage,
    ListRow,
    LiveSearch,
    MaterialPage,
    Section,
)
from phoneworld.language import Say, join, matches, say
from phoneworld.phone import IGNORE, Do, Go, Pick, Swap, View
from phoneworld.ui import Column, Icon, Lazy, List, Row, Spacer, Text, Widget

TITLES = {
    "reports": ("chart_donut", Say("报表", "Reports")),
    "budgets": ("gauge", Say("预算", "Budgets")),
    "recurring": ("calendar_sync", Say("周期账", "Recurring")),
    "claims": ("briefcase_outline", Say("报销", "Claims")),
    "accounts": ("bank_outline", Say("账户管理", "Accounts")),
    "categories": ("shape_outline", Say("分类管理", "Categories")),
    "duplicates": ("content_duplicate", Say("查找重复", "Find duplicates")),
    "export": ("file_export_outline", Say("导出CSV", "Export CSV")),
}
"""The drawer's screens, with their icons."""


def Rows(view: View, found: list[Entry], account: int = NONE) -> Lazy:
    return Lazy(found, lambda own: EntryRow(view, own, Go(entry, own.id), account=account))


@expenses.screen
def home(view: View) -> Widget:
    account = view.get("account", NONE)
    account = account if view.state.get(Account, account) else NONE
    parts: list[Widget | Lazy] = []
    for month, group in groupby(ledger.entries(view.state, account=account), lambda own: ledger.month_of(own.day)):
        found = list(group)
        flows = [ledger.flow(own, account) for own in found]
        sums = Sum(sum(n for n in flows if n > 0), 12), Sum(sum(n for n in flows if n < 0), 12)
        parts += [Band(ledger.month_name(month), *sums), Rows(view, found, account)]
    bar = TopBar(
        IconButton("menu", Say("菜单", "Menu"), Go(drawer, account)),
        Column(
            Text(ledger.account_name(view.state, account), 17), Sum(ledger.balance(view.state, account), 13), flex=1
        ),
        IconButton("magnify", Say("搜索", "Search"), Go(search)),
        IconButton(*TITLES["reports"], Go(expenses.screens["reports"])),
        bg=SURFACE,
    )
    rows = List(*parts, Nothing(parts), Spacer(80), key=f"list:{account}")
    return MaterialPage(bar, rows, fab=Fab("plus", Say("记一笔", "New entry"), Do(start)))


@expenses.layer
def drawer(view: View, current: int) -> Widget:
    def row(id: int) -> Widget:
        name, on = Text(ledger.account_name(view.state, id), 14.5, bold=id == NONE, flex=1), id == current
        figures = Sum(ledger.balance(view.state, id), 13)
        return Row(
            name, figures, h=42, pad=(16, 0), bg=TONAL if on else None, on_tap=Pick("account", id), flags=selected(on)
        )

    ids = [NONE, *(own.id for own in view.state.all(Account))]
    links = (ListRow(icon, name, on_tap=Swap(expenses.screens[key])) for key, (icon, name) in TITLES.items())
    rows = List(*map(row, ids), DIVIDER, *links, key="drawer", bg=SURFACE)
    title = Row(Text(expenses.name, 20, bold=True), pad=(16, STATUS_BAR + 10, 16, 10))
    return Layer(Column(title, rows, w=290, h=view.world.screen[1], bg=SURFACE, on_tap=IGNORE), 0, 0)


@expenses.screen_with(focus=QUERY)
def search(view: View) -> Widget:
    def results(query: str) -> list[Any]:
        def fits(own: Entry) -> bool:
            names = (ledger.category_name(view.state, id) for id, _ in ledger.shares(own))
            return matches(query, heading(view, own), own.note, figure(own.cents).replace(",", ""), *names)

        found = [own for own in ledger.entries(view.state) if fits(own)]
        band = Band(say("共{n}笔", "Found: {n}", n=len(found)), Sum(sum(map(ledger.flow, found))))
        return [band, Rows(view, found)] if found else []

    return LiveSearch(view, Say("商家、分类、备注或金额", "Payee, category, note or amount"), results)


@expenses.screen
def entry(view: View, id: int) -> Widget:
    if (own := view.state.get(Entry, id)) is None:
        return GonePage()
    state, locked, claim = view.state, ledger.is_locked(view.state, own), view.state.get(Claim, own.claim)
    actions = (
        IconButton("pencil_outline", EDIT, editor.open(id)),
        IconButton("delete_outline", DELETE, editor.deleting(id)),
    )
    shown = Sum(ledger.flow(own) or own.cents, 30)
    facts = Card(
        Fact(DATE, day_name(own.day)),
        Fact(ACCOUNT, ledger.account_name(state, own.account)),
        None if own.parts or own.kind == "transfer" else Fact(CATEGORY, ledger.category_name(state, own.category)),
        *(Fact(ledger.category_name(state, part), figure(cents)) for part, cents in own.parts),
        Fact(NOTE, own.note) if own.note else None,
        Fact(Say("报销单", "Claim"), join(claim.name, STATUSES[claim.status])) if claim else None,
        gap=12,
    )
    alike = [other for other in ledger.entries(state) if own.payee and other.payee == own.payee and other.id != id]
    return MaterialPage(
        AppBar(KINDS[own.kind], *(() if locked else actions)),
        List(
            Column(
                Badge(view, own.category, 52),
                Text(heading(view, own), 18, lines=2),
                shown,
                gap=6,
                pad=14,
                align="center",
            ),
            Row(Icon("lock_outline", 18, SLATE), Text(LOCKED, 13, SLATE), gap=8, pad=(16, 9), bg=TONAL)
            if locked
            else None,
            facts,
            access.Rows(view, own.files),
            Section(Say("该商家的其他账目", "More with this payee")) if alike else None,
            Rows(view, alike),
        ),
    )
