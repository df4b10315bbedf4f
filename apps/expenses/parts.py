"""Widgets that the screens share."""

from collections.abc import Sequence
from datetime import date
from typing import Any

from phoneworld.apps.expenses import content, ledger
from phoneworld.apps.expenses.app import TEAL
from phoneworld.apps.expenses.records import NONE, Category, Entry
from phoneworld.features import NEW, Editor
from phoneworld.formats import short_date
from phoneworld.kit import Empty, IconButton, Input, TextAction
from phoneworld.kit.colors import ACCENT_INK, FAINT, INK, SLATE
from phoneworld.kit.material import DELETE, SAVE, TONAL, AppBar, Disc
from phoneworld.language import Say, Words, join
from phoneworld.phone import Do, Handler, Set, View
from phoneworld.ui import Column, Icon, Row, Text, Widget

SPENT, EARNED = "#c62828", "#2e7d32"
AMOUNT, ACCOUNT, CATEGORY = Say("金额", "Amount"), Say("账户", "Account"), Say("分类", "Category")
PAYEE, DATE, NOTE, NAME = Say("商家", "Payee"), Say("日期", "Date"), Say("备注", "Note"), Say("名称", "Name")
SELECT, SPLIT = Say("请选择", "Select"), Say("拆分", "Split")
NO_AMOUNT = Say("请输入金额", "Enter an amount")
NAME_TAKEN = Say("该名称已存在", "That name is already in use")


def figure(cents: int) -> str:
    return f"{'-' * (cents < 0)}¥{abs(cents) // 100:,}.{abs(cents) % 100:02}"


def day_name(day: int) -> Say:
    return short_date(date.fromordinal(day))


def Sum(cents: int, size: float = 14.5) -> Widget:
    return Text(figure(cents), size, SPENT if cents < 0 else EARNED, bold=True)


def look(view: View, category: int) -> tuple[str, str]:
    own = view.state.get(Category, category)
    return content.TREE[own.look][:2] if own and own.look != NONE else ("tag", "#78909c")


def Badge(view: View, category: int, size: float = 36) -> Widget:
    return Disc(*look(view, category), size)


def heading(view: View, entry: Entry) -> Words:
    if entry.kind == "transfer":
        return join(*(ledger.account_name(view.state, id) for id in (entry.account, entry.to)), by=" → ")
    return entry.payee or content.KINDS[entry.kind]


def EntryRow(view: View, entry: Entry, on_tap: Handler, trail: Widget | None = None, account: int = NONE) -> Widget:
    moved = entry.kind == "transfer"
    what = (
        content.KINDS["transfer"]
        if moved
        else SPLIT
        if entry.parts
        else ledger.category_name(view.state, entry.category)
    )
    face = (
        Disc("swap_horizontal" if moved else "call_split", TEAL, 36)
        if moved or entry.parts
        else Badge(view, entry.category)
    )
    words = Column(
        Text(heading(view, entry), 14.5, bold=True),
        Text(join(day_name(entry.day), what), 12, SLATE),
        Text(entry.note, 12, SLATE) if entry.note else None,
        flex=1,
    )
    flow = ledger.flow(entry, account)
    marks = Row(
        Icon("paperclip", 13, SLATE) if entry.files else None,
        Icon("briefcase_outline", 13, SLATE) if entry.claim != NONE else None,
        Text(ledger.account_name(view.state, entry.account), 11, SLATE),
        gap=3,
    )
    shown = Sum(flow) if flow else Text(figure(entry.cents), 14.5, SLATE, bold=True)
    return Row(face, words, Column(shown, marks, align="end"), trail, gap=10, pad=(14, 8), on_tap=on_tap)


def Line(name: Words, *controls: Widget | None) -> Widget:
    """A form's row: its label, and then its controls."""
    return Row(Row(Text(name, 13.5, SLATE), w=78), *controls, gap=6, pad=(16, 5))


def Pill(words: Words, on_tap: Handler, size: float = 14, color: str = INK) -> Widget:
    face = Text(words, size, color, bold=size > 14, align="center", flex=1)
    return Row(face, flex=1, h=42, pad=(10, 0), bg="#ffffff", border=FAINT, radius=21, on_tap=on_tap)


def Band(name: Words, *trailing: Widget) -> Widget:
    return Row(Text(name, 13.5, bold=True, flex=1), *trailing, gap=10, pad=(14, 9), bg=TONAL)


def Nothing(rows: Sequence[object]) -> Widget | None:
    return None if rows else Empty(Say("暂无记录", "Nothing here yet"), "🧾")


def this_month(view: View) -> int:
    return ledger.month_of(view.now.toordinal())


def MonthBar(month: int) -> Widget:
    """Turns the screen's value "month"."""
    return Row(
        IconButton("chevron_left", Say("上个月", "Previous month"), Set("month", month - 1)),
        Text(ledger.month_name(month), 15, bold=True, align="center", flex=1),
        IconButton("chevron_right", Say("下个月", "Next month"), Set("month", month + 1)),
        pad=(12, 2),
    )


def FormBar(title: Words, editor: Editor[Any], id: int, deletable: bool = True) -> Widget:
    delete = IconButton("delete_outline", DELETE, editor.deleting(id)) if deletable and id != NEW else None
    return AppBar(title, delete, TextAction(SAVE, Do(editor.save, id), ACCENT_INK))


def name_input(initial: str = "") -> Input:
    return Input("name", NAME, Say("输入名称", "Enter a name"), initial, limit=30)
