"""Settings: the signature, the auto-reply, swipes, labels and filters."""

from dataclasses import replace
from datetime import date
from typing import Any

from phoneworld.apps.mail.acting import NEW_LABEL, name_label, replace_label
from phoneworld.apps.mail.app import mail, settings
from phoneworld.apps.mail.parts import Initial
from phoneworld.apps.mail.post import LABEL, apply_rule, catches, conversations, in_box, owner
from phoneworld.apps.mail.records import NONE, SWIPES, Label, Preferences, Rule, Thread
from phoneworld.formats import long_date
from phoneworld.kit import Chips, Empty, IconButton, Input, Month, Sheet, TextAction, months_of, submitted
from phoneworld.kit.colors import ACCENT_INK, SLATE
from phoneworld.kit.material import (
    DELETE,
    SAVE,
    AppBar,
    BoxedField,
    Confirm,
    Fab,
    GonePage,
    ListRow,
    MaterialDialog,
    MaterialPage,
    Section,
    ToggleRow,
)
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Context, Do, Go, Pick, Set, View
from phoneworld.ui import Column, List, Spacer, Widget

SETTINGS, SIGNATURE, AUTO_REPLY = Say("设置", "Settings"), Say("签名", "Signature"), Say("自动回复", "Auto-reply")
FILTERS, LABELS, SWIPE = Say("过滤器", "Filters"), Say("管理标签", "Manage labels"), Say("滑动操作", "Swipe action")
ACTIONS = {
    "archive": Say("跳过收件箱（归档）", "Skip the inbox (archive)"),
    "star": Say("加星标", "Star it"),
    "delete": Say("删除", "Delete it"),
}
DAYS = {"first_day": Say("第一天", "First day"), "last_day": Say("最后一天", "Last day")}
_NOT_SET = Say("未设置", "Not set")


@mail.screen
def options(view: View) -> Widget:
    row, me = settings.row(view), owner(view.world)
    return MaterialPage(
        AppBar(SETTINGS),
        List(
            ListRow(Initial(me.name, 48), me.name, me.address),
            Section(Say("撰写", "Writing")),
            ListRow("draw", SIGNATURE, row.signature or _NOT_SET, Go(signature)),
            ListRow("beach", AUTO_REPLY, Say("已开启", "On") if row.away else Say("已关闭", "Off"), Go(auto_reply)),
            Section(Say("整理", "Organising")),
            ListRow("filter_outline", FILTERS, Say("自动处理收到的邮件", "Sort mail as it arrives"), Go(filters)),
            ListRow("label_outline", LABELS, ", ".join(own.name for own in view.state.all(Label)), Go(labels)),
            ListRow("gesture_swipe_left", SWIPE, SWIPES[row.swipe], Go(swipe_action)),
            Section(Say("常规", "General")),
            *(ToggleRow(name, getattr(row, key), Do(settings.flip, key)) for key, name in settings.switches.items()),
        ),
    )


@mail.layer
def swipe_action(view: View) -> Widget:
    return Sheet(SWIPE, *settings.Choices(view, "swipe", SWIPES.items()))


def _signature_input(view: View) -> Input:
    hint = Say("附在每封邮件末尾", "Ends every email")
    return Input("signature", SIGNATURE, hint, settings.row(view).signature, False, kind="lines", limit=200)


def save_signature(ctx: Context) -> None:
    settings.choose(ctx, "signature", _signature_input(ctx).value(ctx))


@mail.screen_with(layer=True, focus="signature")
def signature(view: View) -> Widget:
    return MaterialDialog(
        SIGNATURE, BoxedField(view, _signature_input(view), h=76), confirm=SAVE, on_confirm=Do(save_signature)
    )


def _away(view: View) -> Preferences:
    """The settings with what is chosen on the auto-reply's form."""
    row = settings.row(view)
    chosen: dict[str, Any] = {key: view.get(key, getattr(row, key)) for key in ("away", "contacts_only", *DAYS)}
    return replace(row, **chosen)


def _away_inputs(row: Preferences) -> list[Input]:
    return [
        Input("away_subject", Say("主题", "Subject"), Say("可不填", "Optional"), row.away_subject, False),
        Input(
            "away_text",
            Say("内容", "Message"),
            Say("回复的内容", "What to reply"),
            row.away_text,
            row.away,
            kind="lines",
            limit=400,
        ),
    ]


def save_auto_reply(ctx: Context) -> None:
    row = _away(ctx)
    first = row.first_day or ctx.now.toordinal() * row.away
    if row.last_day and row.last_day < first:
        ctx.toast(Say("最后一天不能早于第一天", "The last day is before the first"))
    elif form := submitted(ctx, _away_inputs(row)):
        ctx.state.update(
            row, **form, away=row.away, contacts_only=row.contacts_only, first_day=first, last_day=row.last_day
        )
        ctx.back()
        ctx.toast(Say("自动回复已开启", "Auto-reply is on") if row.away else Say("自动回复已关闭", "Auto-reply is off"))


@mail.screen
def auto_reply(view: View) -> Widget:
    row, unset = _away(view), {"first_day": Say("今天", "Today"), "last_day": _NOT_SET}
    days = (
        ListRow("calendar", name, long_date(date.fromordinal(day)) if day else unset[key], Go(pick_day, key, day))
        for key, name in DAYS.items()
        for day in [getattr(row, key)]
    )
    subject, text = _away_inputs(row)
    return MaterialPage(
        AppBar(AUTO_REPLY, TextAction(SAVE, Do(save_auto_reply), ACCENT_INK)),
        List(
            ToggleRow(Say("开启自动回复", "Send auto-replies"), row.away, Set("away", not row.away)),
            *days,
            BoxedField(view, subject),
            BoxedField(view, text, h=100),
            ToggleRow(
                Say("仅回复我的联系人", "Only to my contacts"),
                row.contacts_only,
                Set("contacts_only", not row.contacts_only),
            ),
        ),
    )


@mail.screen
def pick_day(view: View, key: str, chosen: int) -> Widget:
    days = range(view.now.toordinal(), view.now.toordinal() + 60)
    months = (Month(month, days, range(chosen, chosen + 1), lambda day: Pick(key, day)) for month in months_of(days))
    return MaterialPage(AppBar(DAYS[key], TextAction(Say("清除", "Clear"), Pick(key, 0), ACCENT_INK)), List(*months))


@mail.screen
def labels(view: View) -> Widget:
    every = conversations(view.world)

    def row(name: str) -> Widget:
        count = len(in_box(view.world, LABEL + name, every))
        remove = IconButton("delete_outline", say("删除{it}", "Delete {it}", it=name), Go(confirm_unlabel, name), SLATE)
        note = say("{n}个会话", "{n} conversation" + "s" * (count != 1), n=count)
        return ListRow("label_outline", name, note, Go(name_label, name), remove)

    rows = List(*(row(own.name) for own in view.state.all(Label)), Spacer(80))
    return MaterialPage(AppBar(LABELS), rows, fab=Fab("plus", NEW_LABEL, Go(name_label, ""), named=True))


@mail.layer
def confirm_unlabel(view: View, name: str) -> Widget:
    title = say("删除标签“{it}”？", "Delete the label “{it}”?", it=name)
    return Confirm(title, Say("其中的邮件不会被删除。", "Its mail will be kept."), DELETE, Do(replace_label, name, ""))


@mail.screen
def filters(view: View) -> Widget:
    def row(rule: Rule) -> Widget:
        sender = say("发件人：{it}", "From: {it}", it=rule.sender) if rule.sender else ""
        subject = say("主题：{it}", "Subject: {it}", it=rule.subject) if rule.subject else ""
        label = say("添加标签“{it}”", "Label as “{it}”", it=rule.label) if rule.label else ""
        actions = join(label, *(name for key, name in ACTIONS.items() if getattr(rule, key)))
        return ListRow("filter_outline", join(sender, subject), actions, Go(edit_filter, rule.id))

    rows = [row(rule) for rule in view.state.all(Rule)] or [Empty(Say("还没有过滤器", "No filters yet"))]
    fab = Fab("plus", Say("新建过滤器", "New filter"), Go(edit_filter, NONE), named=True)
    return MaterialPage(AppBar(FILTERS), List(*rows, Spacer(80)), fab=fab)


def _rule_inputs(rule: Rule) -> list[Input]:
    return [
        Input("sender", Say("发件人", "From"), Say("邮箱或姓名", "Address or name"), rule.sender, False),
        Input("subject", Say("主题包含", "Subject contains"), Say("关键词", "Words"), rule.subject, False),
    ]


def _rule(view: View, id: int) -> Rule:
    """The filter as its form has it."""
    rule = view.state.get(Rule, id) or Rule()
    fields: dict[str, Any] = {key: view.get(key, getattr(rule, key)) for key in ("label", *ACTIONS)}
    fields.update({input.key: input.value(view) for input in _rule_inputs(rule)})
    return replace(rule, **fields)


def _caught(view: View, rule: Rule) -> list[Thread]:
    every = in_box(view.world, "all", conversations(view.world)) if rule.sender or rule.subject else []
    return [thread for thread, emails in every if any(catches(rule, email) for email in emails)]


def save_filter(ctx: Context, id: int) -> None:
    rule = _rule(ctx, id)
    if not (rule.sender or rule.subject):
        ctx.toast(Say("请填写发件人或主题", "Give a sender or a subject"))
        return
    if not (rule.label or rule.archive or rule.star or rule.delete):
        ctx.toast(Say("请选择要执行的操作", "Choose what the filter does"))
        return
    if old := ctx.state.get(Rule, id):
        ctx.state.update(old, **{name: getattr(rule, name) for name in Rule.graded_fields})
    else:
        ctx.state.add(rule)
    for thread in _caught(ctx, rule) if ctx.get("existing", False) else ():
        apply_rule(ctx.world, rule, thread)
    ctx.back()
    ctx.toast(Say("过滤器已保存", "Filter saved"))


def delete_filter(ctx: Context, id: int) -> None:
    ctx.state.delete(*ctx.state.all(Rule, id=id))
    ctx.back()
    ctx.toast(Say("过滤器已删除", "Filter deleted"))


@mail.screen
def edit_filter(view: View, id: int) -> Widget:
    if id != NONE and not view.state.get(Rule, id):
        return GonePage()
    rule, existing = _rule(view, id), view.get("existing", False)
    remove = IconButton("delete_outline", DELETE, Do(delete_filter, id)) if id != NONE else None
    names: list[tuple[str, Words]] = [("", Say("无", "None")), *((own.name, own.name) for own in view.state.all(Label))]
    matching = say("符合条件的会话：{n}", "Matching conversations: {n}", n=len(_caught(view, rule)))
    return MaterialPage(
        AppBar(Say("过滤器", "Filter"), remove, TextAction(SAVE, Do(save_filter, id), ACCENT_INK)),
        List(
            Section(Say("收到这样的邮件时", "When mail arrives")),
            *(BoxedField(view, input) for input in _rule_inputs(rule)),
            Section(Say("添加标签", "Apply a label")),
            Column(Chips("label", names, rule.label), pad=(16, 4)),
            ListRow("plus_circle", NEW_LABEL, on_tap=Go(name_label, "")),
            *(ToggleRow(name, getattr(rule, key), Set(key, not getattr(rule, key))) for key, name in ACTIONS.items()),
            ToggleRow(
                Say("同时应用于现有邮件", "Also apply to existing mail"),
                existing,
                Set("existing", not existing),
                matching,
            ),
        ),
    )
