"""Finding duplicates, and exporting."""

import re
from dataclasses import replace

from phoneworld.apps.expenses import ledger
from phoneworld.apps.expenses.app import access, expenses
from phoneworld.apps.expenses.browsing import TITLES, entry
from phoneworld.apps.expenses.editing import editor
from phoneworld.apps.expenses.parts import (
    ACCOUNT,
    Band,
    EntryRow,
    MonthBar,
    Nothing,
    heading,
    this_month,
)
from phoneworld.apps.expenses.records import NONE, Account, Distinct, Entry
from phoneworld.features import share_files
from phoneworld.kit import ActionBar, Button, Chips, Empty, IconButton, Input, Note, TextAction, submitted
from phoneworld.kit.colors import ACCENT_INK, SLATE
from phoneworld.kit.files import FileRow
from phoneworld.kit.material import DELETE, SHARE, AppBar, BoxedField, MaterialPage, Section
from phoneworld.language import Say, Words, say
from phoneworld.phone import Context, Do, Go, View
from phoneworld.ui import Column, Lazy, List, Row, Widget
from phoneworld.world import MAX_FILES, File, Folder, find_files, make_file, save_file, short_path

FOLDER = "Documents/Expenses"


def keep_both(ctx: Context, first: int, second: int) -> None:
    ctx.state.add(Distinct(first=first, second=second))


@expenses.screen
def duplicates(view: View) -> Widget:
    def row(own: Entry) -> Widget:
        delete = IconButton("delete_outline", DELETE, editor.deleting(own.id), SLATE, 20)
        return EntryRow(view, own, Go(entry, own.id), None if ledger.is_locked(view.state, own) else delete)

    def pair(two: tuple[Entry, Entry]) -> Widget:
        keep = TextAction(Say("都保留", "Keep both"), Do(keep_both, two[0].id, two[1].id), ACCENT_INK)
        return Column(Band(heading(view, two[0]), keep), *map(row, two))

    found = ledger.look_alikes(view.state)
    rule = Note(Say("商家和金额相同，相隔不超过三天", "The same payee and amount, at most three days apart"), 2)
    rows = Lazy(found, pair) if found else Empty(Say("没有重复账目", "No duplicates"), "✅")
    return MaterialPage(AppBar(TITLES["duplicates"][1]), List(Row(rule, pad=(16, 8)), rows))


def _name_problem(name: str) -> Words | None:
    return (
        None
        if re.fullmatch(r"\w[\w .()-]*", name)
        else Say("只能用文字、数字和短横线", "Use letters, digits and dashes")
    )


def usual_name(month: int) -> str:
    return f"expenses-{month // 12}-{month % 12 + 1:02}"


def _file_name(view: View) -> Input:
    name = Say("文件名", "File name")
    return Input("name", name, name, usual_name(view.get("month", this_month(view))), rule=_name_problem, limit=40)


def write_csv(ctx: Context) -> None:
    if (form := submitted(ctx, [_file_name(ctx)])) is None:
        return
    state, account = ctx.state, ctx.get("account", NONE)
    ctx.focus(None)
    if not (found := ledger.entries(state, ctx.get("month", this_month(ctx)), account)):
        ctx.toast(Say("没有可导出的账目", "No entries to export"))
    elif len(state.all(File)) + len(state.all(Folder)) >= MAX_FILES:
        ctx.toast(Say("存储空间已满", "Storage is full"))
    else:
        path, text = f"{FOLDER}/{form['name'].removesuffix('.csv')}.csv", ledger.as_csv(state, found, account)
        file = save_file(ctx.world, replace(make_file(ctx.world, path, text.removesuffix("\n")), modified=ctx.now))
        ctx.toast(say("已保存到 {path}", "Saved to {path}", path=short_path(file.path)))


@expenses.screen
def export(view: View) -> Widget:
    def row(file: File) -> Widget:
        return FileRow(file, access.open(file.id), IconButton("share_variant", SHARE, Do(share_files, (file.id,))))

    month, account = view.get("month", this_month(view)), view.get("account", NONE)
    ids = [NONE, *(own.id for own in view.state.all(Account))]
    chips = Chips("account", [(id, ledger.account_name(view.state, id)) for id in ids], account, ACCOUNT)
    count, made = len(ledger.entries(view.state, month, account)), find_files(view.world, FOLDER)
    return MaterialPage(
        AppBar(TITLES["export"][1]),
        MonthBar(month),
        List(
            Column(chips, pad=(16, 8)),
            BoxedField(view, _file_name(view)),
            Row(
                Note(say("共{n}笔，保存到 {path}", "Entries: {n}. Saved in {path}", n=count, path=FOLDER)), pad=(16, 6)
            ),
            Section(Say("已导出", "Exported files")),
            Nothing(made) or Lazy(made, row),
        ),
        ActionBar(Button(Say("导出", "Export"), Do(write_csv), flex=1)),
    )
