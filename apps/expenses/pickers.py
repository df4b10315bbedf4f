"""Choosing an account, a category or a day for a form."""

from datetime import date

from phoneworld.apps.expenses import ledger
from phoneworld.apps.expenses.app import expenses
from phoneworld.apps.expenses.parts import ACCOUNT, CATEGORY, DATE, SELECT, Badge, Line, Pill, day_name
from phoneworld.apps.expenses.records import NONE, Account, Category
from phoneworld.kit import ChoiceSheet, IconButton, Month, Sheet
from phoneworld.kit.colors import SLATE
from phoneworld.kit.material import AppBar, ListRow, MaterialPage
from phoneworld.language import Say, Words, say
from phoneworld.phone import Go, Pick, Set, View
from phoneworld.ui import Column, Icon, List, Row, Spacer, Widget


@expenses.layer
def choose_account(view: View, key: str, current: int) -> Widget:
    return ChoiceSheet(ACCOUNT, key, [(own.id, own.name) for own in view.state.all(Account)], current)


@expenses.screen
def choose_category(view: View, key: str, income: bool) -> Widget:
    rows = []
    for main in view.state.all(Category, parent=NONE, income=income):
        is_open = view.get("open", NONE) == main.id
        below = view.state.all(Category, parent=main.id)
        arrow = Icon("chevron_up" if is_open else "chevron_down", 22, SLATE)
        note = "" if is_open else ", ".join(own.name for own in below)
        rows.append(ListRow(Badge(view, main.id), main.name, note, Set("open", NONE if is_open else main.id), arrow))
        if is_open:
            rows += [ListRow(Spacer(36), own.name, on_tap=Pick(key, own.id)) for own in below]
            whole = say("{it}（整个大类）", "{it} (main category)", it=main.name)
            rows.append(ListRow(Spacer(36), whole, on_tap=Pick(key, main.id)))
    return MaterialPage(AppBar(CATEGORY), List(*rows))


@expenses.layer
def choose_day(view: View, current: int) -> Widget:
    month = view.get("month", ledger.month_of(current))
    first, after = ledger.day_in(month), ledger.day_in(month + 1)
    turns = Row(
        IconButton("chevron_left", Say("上个月", "Previous month"), Set("month", month - 1)),
        Spacer(),
        IconButton("chevron_right", Say("下个月", "Next month"), Set("month", month + 1)),
        pad=(12, 0),
    )
    days = Month(
        date.fromordinal(first), range(first, after), range(current, current + 1), lambda day: Pick("day", day)
    )
    return Sheet(DATE, turns, Column(days, h=310))


def AccountLine(view: View, current: int, key: str = "account", name: Words = ACCOUNT) -> Widget:
    words = SELECT if current == NONE else ledger.account_name(view.state, current)
    return Line(name, Pill(words, Go(choose_account, key, current)))


def CategoryPill(view: View, current: int, key: str = "category", income: bool = False) -> Widget:
    return Pill(
        SELECT if current == NONE else ledger.category_name(view.state, current), Go(choose_category, key, income)
    )


def DayLine(day: int, name: Words = DATE) -> Widget:
    return Line(
        name,
        IconButton("chevron_left", Say("前一天", "Day before"), Set("day", day - 1)),
        Pill(day_name(day), Go(choose_day, day)),
        IconButton("chevron_right", Say("后一天", "Day after"), Set("day", day + 1)),
    )
