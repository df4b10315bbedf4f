"""What can be done to conversations. Each effect takes their ids, from a row, a selection or the open one."""

from datetime import date, datetime, time, timedelta

from phoneworld.apps.mail.app import mail
from phoneworld.apps.mail.parts import MORE
from phoneworld.apps.mail.post import THROWN_OUT, is_snoozed, set_unread
from phoneworld.apps.mail.records import SWIPES, Ids, Label, Rule, Thread
from phoneworld.formats import clock, long_date
from phoneworld.kit import (
    ActionBar,
    Button,
    Chips,
    ContextMenu,
    IconButton,
    Input,
    Month,
    RowAction,
    Sheet,
    Tick,
    months_of,
    submitted,
    toggle_choice,
)
from phoneworld.kit.material import DELETE, SAVE, AppBar, BoxedField, Confirm, ListRow, MaterialDialog, MaterialPage
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Context, Do, Go, Set, Swap, View
from phoneworld.ui import Column, List, Widget

SELECTED, NAME = "selected", "name"
NEW_LABEL = Say("新建标签", "New label")
ERASE = Say("永久删除", "Delete forever")
_PICK_TIME = Say("选择日期和时间", "Pick date and time")
_MOVED = {
    "inbox": Say("已移至收件箱", "Moved to the inbox"),
    "archive": Say("已归档", "Archived"),
    "bin": Say("已移至“已删除”", "Moved to the bin"),
    "spam": Say("已举报为垃圾邮件", "Reported as spam"),
    "erased": Say("已永久删除", "Deleted forever"),
}


def _threads(view: View, ids: Ids) -> list[Thread]:
    return [row for id in ids if (row := view.state.get(Thread, id)) and row.folder != "erased"]


def _finish(ctx: Context, words: Words, leave: bool = True) -> None:
    """Closes menus and ends the selection. With `leave`, an open conversation closes too."""
    ctx.close(snooze_until, label_as, *([mail.screens["conversation"]] if leave else []))
    ctx.set(**{SELECTED: ()})
    ctx.toast(words)


def move(ctx: Context, folder: str, ids: Ids) -> None:
    for thread in _threads(ctx, ids):
        ctx.state.update(thread, folder=folder, snoozed=None)
    _finish(ctx, _MOVED[folder])


def mark(ctx: Context, unread: bool, ids: Ids) -> None:
    for thread in _threads(ctx, ids):
        set_unread(ctx.world, thread, unread)
    _finish(ctx, Say("已标为未读", "Marked as unread") if unread else Say("已标为已读", "Marked as read"))


def toggle_star(ctx: Context, id: int) -> None:
    for thread in _threads(ctx, (id,)):
        ctx.state.update(thread, starred=not thread.starred)


def star(ctx: Context, on: bool, ids: Ids) -> None:
    for thread in _threads(ctx, ids):
        ctx.state.update(thread, starred=on)
    _finish(ctx, Say("已加星标", "Starred") if on else Say("已取消星标", "Star removed"), leave=False)


def snooze_to(ctx: Context, day: int, minute: int, ids: Ids) -> None:
    until = datetime.fromordinal(day) + timedelta(minutes=minute)
    if until <= ctx.now:
        ctx.toast(Say("请选择将来的时间", "Choose a time in the future"))
        return
    for thread in _threads(ctx, ids):
        ctx.state.update(thread, folder="inbox", snoozed=until)
    _finish(ctx, say("已延后至{day} {at}", "Snoozed until {day}, {at}", day=long_date(until), at=clock(minute)))


@mail.layer
def snooze(view: View, ids: Ids) -> Widget:
    today, weekday = view.now.toordinal(), view.now.weekday()
    choices = (
        (view.now.time() < time(18), "weather_sunset", Say("今天晚些时候", "Later today"), today, 1080),
        (True, "white_balance_sunny", Say("明天", "Tomorrow"), today + 1, 480),
        (weekday < 4, "sofa_outline", Say("本周末", "This weekend"), today + 5 - weekday, 480),
        (weekday < 6, "briefcase_outline", Say("下周", "Next week"), today + 7 - weekday, 480),
    )
    rows = (
        ListRow(icon, name, join(long_date(date.fromordinal(day)), clock(minute)), Do(snooze_to, day, minute, ids))
        for shown, icon, name, day, minute in choices
        if shown
    )
    return Sheet(Say("延后至", "Snooze until"), *rows, ListRow("calendar", _PICK_TIME, on_tap=Swap(snooze_until, ids)))


@mail.screen
def snooze_until(view: View, ids: Ids) -> Widget:
    days = range(view.now.toordinal(), view.now.toordinal() + 45)
    day, minute = view.get("day", days[1]), view.get("minute", 480)
    times = Chips("minute", [(own, clock(own)) for own in (480, 780, 1080, 1200)], minute)
    return MaterialPage(
        AppBar(_PICK_TIME),
        Column(times, pad=(16, 6)),
        List(*(Month(month, days, range(day, day + 1), lambda own: Set("day", own)) for month in months_of(days))),
        ActionBar(Button(SAVE, Do(snooze_to, day, minute, ids), flex=1)),
    )


def _shared_labels(view: View, ids: Ids) -> tuple[str, ...]:
    threads = _threads(view, ids)
    return tuple(sorted(row.name for row in view.state.all(Label) if all(row.name in own.labels for own in threads)))


def start_labelling(ctx: Context, ids: Ids) -> None:
    ctx.set(labels=_shared_labels(ctx, ids))


def save_labels(ctx: Context, ids: Ids) -> None:
    """A label that only some of them have stays as it is, unless it is ticked."""
    chosen = set(ctx.get("labels", tuple[str, ...]()))
    dropped = set(_shared_labels(ctx, ids)) - chosen
    for thread in _threads(ctx, ids):
        ctx.state.update(thread, labels=tuple(sorted({*thread.labels, *chosen} - dropped)))
    _finish(ctx, Say("标签已更新", "Labels changed"), leave=False)


@mail.screen_with(on_open=start_labelling)
def label_as(view: View, ids: Ids) -> Widget:
    chosen = view.get("labels", tuple[str, ...]())
    rows = (
        ListRow("label_outline", row.name, on_tap=Do(toggle_choice, "labels", row.name), trail=Tick(row.name in chosen))
        for row in view.state.all(Label)
    )
    return MaterialPage(
        AppBar(Say("更改标签", "Change labels")),
        List(*rows, ListRow("plus_circle", NEW_LABEL, on_tap=Go(name_label, ""))),
        ActionBar(Button(SAVE, Do(save_labels, ids), flex=1)),
    )


def _label_input(view: View, old: str) -> Input:
    taken = {row.name.casefold() for row in view.state.all(Label) if row.name != old}

    def rule(text: str) -> Words | None:
        return Say("该名称已存在", "That name is taken") if text.casefold() in taken else None

    return Input(NAME, Say("名称", "Name"), Say("标签名称", "Label name"), old, rule=rule, limit=24)


def replace_label(ctx: Context, old: str, new: str) -> None:
    """Renames a label wherever it is used or, with no new name, deletes it."""
    for thread in ctx.state.all(Thread):
        if old in thread.labels:
            ctx.state.update(thread, labels=tuple(sorted({new if own == old else own for own in thread.labels} - {""})))
    for rule in ctx.state.all(Rule, label=old):
        ctx.state.update(rule, label=new)
    for label in ctx.state.all(Label, name=old):
        if new:
            ctx.state.update(label, name=new)
        else:
            ctx.state.delete(label)
    ctx.back()


def save_label(ctx: Context, old: str) -> None:
    if not (form := submitted(ctx, [_label_input(ctx, old)])):
        return
    if old:
        replace_label(ctx, old, form[NAME])
        return
    ctx.state.add(Label(name=form[NAME]))
    ctx.back()
    if ctx.entry.screen is label_as:
        toggle_choice(ctx, "labels", form[NAME])
    else:  # a filter's form takes it as its label
        ctx.set(label=form[NAME])


@mail.screen_with(layer=True, focus=NAME)
def name_label(view: View, old: str) -> Widget:
    title, save = Say("重命名标签", "Rename label") if old else NEW_LABEL, Do(save_label, old)
    return MaterialDialog(
        title, BoxedField(view, _label_input(view, old), on_submit=save), confirm=SAVE, on_confirm=save
    )


@mail.layer
def confirm_erase(view: View, ids: Ids) -> Widget:
    message = say("{n}个会话将被删除，且无法恢复。", "Conversations to delete: {n}. This cannot be undone.", n=len(ids))
    return Confirm(Say("永久删除？", "Delete forever?"), message, DELETE, Do(move, "erased", ids))


@mail.layer
def menu(view: View, ids: Ids) -> Widget:
    threads = _threads(view, ids)
    folders, on = {row.folder for row in threads}, not all(row.starred for row in threads)
    kept, inbox = not folders & {*THROWN_OUT}, Do(move, "inbox", ids)
    lines = (
        (bool(folders & {"archive", "bin"}), Say("移至收件箱", "Move to inbox"), inbox),
        ("spam" in folders, Say("不是垃圾邮件", "Not spam"), inbox),
        (kept, SWIPES["snooze"], Swap(snooze, ids)),
        (any(is_snoozed(view.world, row) for row in threads), Say("取消延后", "Unsnooze"), inbox),
        (True, Say("更改标签", "Change labels"), Swap(label_as, ids)),
        (True, Say("加星标", "Add star") if on else Say("取消星标", "Remove star"), Do(star, on, ids)),
        ("spam" not in folders, Say("举报垃圾邮件", "Report spam"), Do(move, "spam", ids)),
    )
    return ContextMenu(view, *(RowAction(name, tap) for shown, name, tap in lines if shown))


def Tools(view: View, ids: Ids) -> list[Widget | None]:
    """The buttons of the top bar, over a selection or an open conversation."""
    threads = _threads(view, ids)
    folders, unread = {row.folder for row in threads}, any(row.unread for row in threads)
    return [
        IconButton("archive_arrow_down_outline", SWIPES["archive"], Do(move, "archive", ids))
        if "inbox" in folders
        else None,
        IconButton("delete_forever_outline", ERASE, Go(confirm_erase, ids))
        if folders <= {*THROWN_OUT}
        else IconButton("delete_outline", DELETE, Do(move, "bin", ids)),
        IconButton("email_open_outline", Say("标为已读", "Mark as read"), Do(mark, False, ids))
        if unread
        else IconButton("email_outline", Say("标为未读", "Mark as unread"), Do(mark, True, ids)),
        IconButton("dots_vertical", MORE, Go(menu, ids)),
    ]
