"""Recents, and all that can be done with one number."""

from phoneworld.apps.dialer.app import blocked, dialer, preferences, reported
from phoneworld.apps.dialer.calling import CallButton, call
from phoneworld.apps.dialer.history import Recent, forget, recent_calls
from phoneworld.apps.dialer.parts import (
    ALARM,
    BLOCKING,
    CALL,
    FOOT,
    REPORT,
    TEXT,
    Action,
    Face,
    Labels,
    Portrait,
    SavingRows,
    Slab,
    TabPage,
    name_of,
    spam_label,
    standing,
    when,
)
from phoneworld.apps.dialer.records import KINDS, Response
from phoneworld.kit import Chip, ContextMenu, Empty, IconButton, RowAction, Sheet
from phoneworld.kit.colors import INK, SLATE, WHITE
from phoneworld.kit.material import (
    DELETE,
    AppBar,
    Confirm,
    ListRow,
    MaterialDialog,
    MaterialPage,
    Panel,
    Section,
    ToggleRow,
)
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Context, DeepLink, Do, Go, Set, View
from phoneworld.ui import Column, Icon, Lazy, List, Row, Spacer, Strip, Text, Widget
from phoneworld.world import Contact, Sms

FILTERS = {
    "all": Say("全部", "All"),
    "missed": Say("未接", "Missed"),
    "out": Say("去电", "Outgoing"),
    "in": Say("已接", "Incoming"),
    "spam": Say("骚扰", "Spam"),
}
ARROWS = {"missed": "call_missed", "in": "call_received", "out": "call_made"}
BLOCK, UNBLOCK = Say("屏蔽", "Block"), Say("取消屏蔽", "Unblock")
REPLY, NO_CALLS = Say("快速回复", "Quick reply"), Say("没有通话记录", "No calls")
DELETE_HISTORY = Say("删除此号码的通话记录", "Delete this number's history")


def length(seconds: int) -> Words:
    if seconds < 60:
        return say("{s}秒", "{s} sec", s=seconds)
    return say("{m}分{s}秒", "{m} min {s} sec", m=seconds // 60, s=seconds % 60)


def _call_row(view: View, own: Recent) -> Widget:
    ink = ALARM if own.kind == "missed" else SLATE
    name, label = name_of(view, own.phone), standing(view, own.phone)
    line = Row(Icon(ARROWS[own.kind], 15, ink), Text(join(KINDS[own.kind], when(view, own.at)), 12.5, ink), gap=4)
    words = Column(
        Text(name, 16, INK, own.kind == "missed"), line, Text(label, 12, SLATE) if label else None, flex=1, gap=2
    )
    menu = Go(call_menu, own.phone, own.placed, own.id)
    return Slab(Face(view, own.phone), words, CallButton(own.phone), on_tap=Go(details, own.phone), on_long_press=menu)


@dialer.screen
def home(view: View) -> Widget:
    chosen, calls = view.get("filter", "all"), recent_calls(view.world)
    if chosen == "spam":
        calls = [own for own in calls if spam_label(view, own.phone)]
    elif preferences.row(view).filter_spam:
        calls = [own for own in calls if not spam_label(view, own.phone)]
    days: dict[int, list[Recent]] = {}
    for own in calls:
        if chosen in ("all", "spam", own.kind):
            days.setdefault(min((view.now.date() - own.at.date()).days, 2), []).append(own)
    titles = Say("今天", "Today"), Say("昨天", "Yesterday"), Say("更早", "Older")
    rows = [
        part
        for age, own in days.items()
        for part in (Section(titles[age]), Lazy(own, lambda one: _call_row(view, one)))
    ]
    chips = Row(
        *(Chip(name, Set("filter", key), key == chosen, bg=WHITE) for key, name in FILTERS.items()), gap=6, pad=(12, 2)
    )
    return TabPage(view, Strip(chips, "filters"), List(*rows or [Empty(NO_CALLS, "📞")], FOOT, key=f"calls:{chosen}"))


def delete_call(ctx: Context, placed: bool, id: int) -> None:
    ctx.close()
    forget(ctx.world, *(own for own in recent_calls(ctx.world) if (own.placed, own.id) == (placed, id)))
    ctx.toast(Say("已删除通话记录", "Call deleted"))


def copy_number(ctx: Context, phone: str) -> None:
    ctx.close()
    ctx.copy(phone)
    ctx.toast(Say("已复制", "Copied"))


@dialer.layer
def call_menu(view: View, phone: str, placed: bool, id: int) -> Widget:
    barring = (
        RowAction(UNBLOCK, Do(unblock, phone))
        if blocked.has(view, phone)
        else RowAction(BLOCK, Go(confirm_block, phone))
    )
    return ContextMenu(
        view,
        RowAction(Say("复制号码", "Copy number"), Do(copy_number, phone)),
        barring,
        RowAction(DELETE, Do(delete_call, placed, id)),
    )


@dialer.screen
def details(view: View, phone: str) -> Widget:
    def entry(own: Recent) -> Widget:
        lasted = Text(length(own.seconds), 13, SLATE) if own.seconds else None
        arrow = Icon(ARROWS[own.kind], 20, ALARM if own.kind == "missed" else SLATE)
        remove = IconButton("trash_can_outline", DELETE, Do(delete_call, own.placed, own.id), SLATE, 20)
        return Slab(arrow, Labels(KINDS[own.kind], when(view, own.at)), lasted, remove)

    person, calls = view.state.find(Contact, phone=phone), recent_calls(view.world, phone)
    actions = Row(
        Action("phone_outline", CALL, Do(call, phone)),
        Action("message_text_outline", TEXT, DeepLink("messages", "thread", phone)),
        Action("reply_outline", REPLY, Go(quick_reply, phone)),
        Action("cancel", UNBLOCK, Do(unblock, phone))
        if blocked.has(view, phone)
        else Action("cancel", BLOCK, Go(confirm_block, phone)),
        pad=(12, 2),
    )
    spam = reported.has(view, phone)
    more = Panel(
        ListRow(
            "account_outline",
            Say("查看联系人", "View contact"),
            person.company,
            DeepLink("contacts", "contact", person.id),
        )
        if person
        else None,
        *SavingRows(view, phone),
        ListRow(
            "alert_octagon_outline",
            Say("撤销举报", "Withdraw spam report") if spam else REPORT,
            "",
            Do(reported.toggle, phone),
        ),
        ListRow("delete_sweep_outline", DELETE_HISTORY, "", Go(confirm_forget, phone)) if calls else None,
    )
    bar = AppBar(
        Say("通话详情", "Call details"),
        IconButton("content_copy", Say("复制号码", "Copy number"), Do(copy_number, phone)),
    )
    history = Section(Say("通话记录", "Call history") if calls else NO_CALLS)
    return MaterialPage(
        bar, List(Portrait(view, phone), actions, history, Lazy(calls, entry), Spacer(6), more, Spacer(16))
    )


def block(ctx: Context, phone: str) -> None:
    blocked.add(ctx, phone)
    if ctx.get("report", False):
        reported.add(ctx, phone)
    ctx.close()
    ctx.toast(Say("已屏蔽", "Number blocked"))


def unblock(ctx: Context, phone: str) -> None:
    blocked.remove(ctx, phone)
    ctx.close()
    ctx.toast(Say("已取消屏蔽", "Number unblocked"))


@dialer.layer
def confirm_block(view: View, phone: str) -> Widget:
    report = view.get("report", False)
    words = Row(Text(BLOCKING, 14, SLATE, lines=3, flex=1), pad=(20, 0))
    title = say("屏蔽{it}？", "Block {it}?", it=name_of(view, phone))
    return MaterialDialog(
        title, words, ToggleRow(REPORT, report, Set("report", not report)), confirm=BLOCK, on_confirm=Do(block, phone)
    )


def forget_number(ctx: Context, phone: str | None) -> None:
    forget(ctx.world, *recent_calls(ctx.world, phone))
    ctx.close(details)
    ctx.toast(Say("已删除通话记录", "Call history deleted"))


@dialer.layer
def confirm_forget(view: View, phone: str | None) -> Widget:
    """With no number, it is about the whole history."""
    whose = say("与{it}的通话记录将全部删除。", "Every call with {it} will be deleted.", it=name_of(view, phone or ""))
    words = whose if phone else Say("所有通话记录都将删除。", "Every call will be deleted from Recents.")
    return Confirm(Say("删除通话记录？", "Delete call history?"), words, DELETE, Do(forget_number, phone))


def send_reply(ctx: Context, phone: str, id: int) -> None:
    ctx.close()
    if blocked.has(ctx, phone):
        ctx.toast(Say("已屏蔽此号码，无法发送", "Not sent: you have blocked this number"))
        return
    ctx.state.add(Sms(phone=phone, mine=True, text=ctx.state.row(Response, id).text, at=ctx.now))
    ctx.log("sms", phone)
    ctx.toast(Say("短信已发送", "Message sent"))


@dialer.layer
def quick_reply(view: View, phone: str) -> Widget:
    return Sheet(
        REPLY,
        *(ListRow("send_outline", own.text, "", Do(send_reply, phone, own.id)) for own in view.state.all(Response)),
    )
