"""The entry form, with splitting, and receipts that come from the share sheet."""

from dataclasses import replace

from phoneworld.apps.expenses import ledger
from phoneworld.apps.expenses.app import access, expenses
from phoneworld.apps.expenses.content import KINDS
from phoneworld.apps.expenses.keypad import AmountPill
from phoneworld.apps.expenses.parts import (
    AMOUNT,
    CATEGORY,
    EARNED,
    NO_AMOUNT,
    NOTE,
    PAYEE,
    SPENT,
    SPLIT,
    Band,
    EntryRow,
    Line,
    Pill,
    day_name,
    figure,
    heading,
)
from phoneworld.apps.expenses.pickers import AccountLine, CategoryPill, DayLine
from phoneworld.apps.expenses.records import NONE, Entry, Parts
from phoneworld.features import NEW, Editor
from phoneworld.kit import IconButton, Input, Tabs, TextAction
from phoneworld.kit.colors import ACCENT_INK, INK
from phoneworld.kit.material import (
    DELETE,
    SAVE,
    SURFACE,
    AppBar,
    BoxedField,
    Confirm,
    GonePage,
    ListRow,
    MaterialPage,
    Section,
)
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Context, Do, Go, Set, View
from phoneworld.ui import Lazy, List, Text, Widget

MOST_RECEIPTS, MOST_PARTS = 3, 6
LOCKED = Say("已随报销单提交，不能再修改", "Locked: its claim has been submitted")
_UNEVEN = Say("各部分之和须等于总额", "The parts must add up to the total")


def _inputs(entry: Entry) -> list[Input]:
    payee = Input("payee", PAYEE, Say("付给谁，或谁付的", "Who was paid, or who paid"), entry.payee, required=False)
    note = Input("note", NOTE, Say("选填", "Optional"), entry.note, required=False)
    return [note] if entry.kind == "transfer" else [payee, note]


def _problem(view: View, entry: Entry) -> Words | None:
    if ledger.is_locked(view.state, entry):
        return LOCKED
    if not entry.cents:
        return NO_AMOUNT
    if entry.kind == "transfer" and entry.to in (NONE, entry.account):
        return Say("请选择另一个转入账户", "Choose another account to transfer to")
    if entry.claim != NONE and entry.kind != "expense":
        return Say("报销单里只能有支出", "Only an expense can be in a claim")
    return _UNEVEN if entry.parts and sum(cents for _, cents in entry.parts) != entry.cents else None


editor = Editor(
    expenses,
    Entry,
    blank=lambda view: Entry(cents=0, day=view.now.toordinal()),
    inputs=_inputs,
    choices=("kind", "cents", "account", "to", "category", "parts", "day", "files"),
    check=_problem,
    confirm="confirm_delete",
    closes=("entry",),
    deleted=Say("已删除", "Entry deleted"),
)


def start(ctx: Context) -> None:
    """A new entry starts in the account that is on view."""
    account = ctx.get("account", NONE)
    ctx.go(edit, NEW)
    if account != NONE:
        ctx.set(account=account)


def set_kind(ctx: Context, kind: str) -> None:
    if (own := editor.draft(ctx, ctx.entry.args[0])) and own.kind != kind:
        ctx.set(kind=kind, category=NONE, parts=(), to=NONE)


def save(ctx: Context, id: int) -> None:
    own = editor.draft(ctx, id)
    if own and editor.store(ctx, replace(own, payee="") if own.kind == "transfer" else own):
        ctx.back()
        ctx.toast(Say("已保存", "Entry saved"))


def _Filing(view: View, own: Entry) -> list[Widget]:
    if own.kind == "transfer":
        return [
            AccountLine(view, own.account, name=Say("转出", "From")),
            AccountLine(view, own.to, "to", Say("转入", "To")),
        ]
    income = own.kind == "income"
    splitting = Go(split, own.cents, own.parts or ((own.category, 0), (NONE, 0)), income)
    if own.parts:
        undo = IconButton("close", Say("取消拆分", "Remove split"), Set("parts", ()))
        filed = Line(CATEGORY, Pill(say("拆分为{n}项", "Split into {n} parts", n=len(own.parts)), splitting), undo)
    else:
        filed = Line(
            CATEGORY, CategoryPill(view, own.category, income=income), TextAction(SPLIT, splitting, ACCENT_INK)
        )
    return [AccountLine(view, own.account), filed]


@expenses.screen
def edit(view: View, id: int) -> Widget:
    if (own := editor.draft(view, id)) is None:
        return GonePage()
    color = {"expense": SPENT, "income": EARNED}.get(own.kind, INK)
    picking = access.pick_photos(most=MOST_RECEIPTS, initial=own.files)
    title = Say("记一笔", "New entry") if id == NEW else Say("编辑账目", "Edit entry")
    return MaterialPage(
        AppBar(title, TextAction(SAVE, Do(save, id), ACCENT_INK)),
        Tabs("kind", list(KINDS.items()), own.kind, bg=SURFACE, on_pick=set_kind),
        List(
            Line(AMOUNT, AmountPill(own.cents, color=color)),
            *_Filing(view, own),
            DayLine(own.day),
            *(BoxedField(view, input) for input in _inputs(own)),
            ListRow("paperclip", Say("添加小票", "Attach receipt"), on_tap=picking),
            access.Picked(view, initial=own.files),
        ),
    )


@expenses.layer
def confirm_delete(view: View, id: int) -> Widget:
    own = view.state.get(Entry, id)
    words = join(heading(view, own), figure(own.cents), day_name(own.day)) if own else ""
    return Confirm(Say("删除这笔账目？", "Delete this entry?"), words, DELETE, Do(editor.delete, id))


def _parts(view: View) -> Parts:
    first = view.entry.args[1]
    padded = (*first, *[(NONE, 0)] * MOST_PARTS)[: view.get("count", len(first))]
    return tuple((view.get(f"category{n}", id), view.get(f"cents{n}", cents)) for n, (id, cents) in enumerate(padded))


def finish_split(ctx: Context) -> None:
    """Empty parts are dropped, and those of one category are joined."""
    merged: dict[int, int] = {}
    for id, cents in _parts(ctx):
        if cents:
            merged[id] = merged.get(id, 0) + cents
    whole, added = ctx.entry.args[0], sum(merged.values())
    if NONE in merged or len(merged) < 2:
        ctx.toast(Say("至少两项，每项都要有分类和金额", "Give two or more parts a category and an amount"))
    elif whole and added != whole:
        ctx.toast(_UNEVEN)
    else:
        ctx.back()
        ctx.set(parts=tuple(sorted(merged.items())), category=NONE, cents=added)


@expenses.screen
def split(view: View, whole: int, first: Parts, income: bool) -> Widget:
    parts = _parts(view)
    left, rows = whole - sum(cents for _, cents in parts), []
    for n, (id, cents) in enumerate(parts):
        rest = TextAction(Say("补足余额", "Use rest"), Set(f"cents{n}", cents + left), ACCENT_INK) if left > 0 else None
        rows += [
            Section(say("第{n}项", "Part {n}", n=n + 1)),
            Line(CATEGORY, CategoryPill(view, id, f"category{n}", income)),
            Line(AMOUNT, AmountPill(cents, f"cents{n}"), rest),
        ]
    more = ListRow("plus", Say("再加一项", "Add a part"), on_tap=Set("count", len(parts) + 1))
    unassigned = Text(say("未分配 {n}", "Unassigned {n}", n=figure(left if whole else 0)), 13.5)
    return MaterialPage(
        AppBar(SPLIT, TextAction(Say("完成", "Done"), Do(finish_split), ACCENT_INK)),
        Band(say("总额 {n}", "Total {n}", n=figure(whole or -left)), unassigned),
        List(*rows, more if len(parts) < MOST_PARTS else None),
    )


def start_with(ctx: Context, ids: tuple[int, ...]) -> None:
    ctx.swap(edit, NEW)
    ctx.set(files=ids[:MOST_RECEIPTS])
    if ids[MOST_RECEIPTS:]:
        ctx.toast(say("最多添加{n}张", "Only {n} can be added", n=MOST_RECEIPTS))


def attach_to(ctx: Context, id: int, ids: tuple[int, ...]) -> None:
    own = ctx.state.row(Entry, id)
    if len(files := tuple(dict.fromkeys((*own.files, *ids)))) > MOST_RECEIPTS:
        ctx.toast(say("最多添加{n}张", "Only {n} can be added", n=MOST_RECEIPTS))
        return
    ctx.state.update(own, files=files)
    ctx.back()
    ctx.toast(say("已添加到 {it}", "Attached to {it}", it=heading(ctx, own)))


@expenses.screen
def receive_photos(view: View, ids: tuple[int, ...]) -> Widget:
    found = [
        own for own in ledger.entries(view.state) if own.kind == "expense" and not ledger.is_locked(view.state, own)
    ]
    return MaterialPage(
        AppBar(Say("添加小票", "Add receipt")),
        List(
            access.Rows(view, ids),
            ListRow("plus_circle", Say("新记一笔支出", "New expense"), on_tap=Do(start_with, ids)),
            Band(Say("或添加到已有账目", "Or attach to an entry")),
            Lazy(found, lambda own: EntryRow(view, own, Do(attach_to, own.id, ids))),
        ),
    )
