"""Who a number is, and the widgets that several screens share."""

from datetime import datetime

from phoneworld.apps.dialer.app import blocked, dialer, preferences, reported, tabs
from phoneworld.apps.dialer.history import ongoing
from phoneworld.apps.dialer.lines import LINES
from phoneworld.formats import near_day, short_date
from phoneworld.kit import Avatar, IconButton, Input, Shortcut
from phoneworld.kit.colors import ACCENT, ACCENT_INK, INK, SLATE, WHITE
from phoneworld.kit.material import TONAL, Disc, Fab, ListRow, MaterialPage, SearchHeader
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Go, Handler, View
from phoneworld.ui import Column, Icon, Row, Spacer, Text, Widget
from phoneworld.world import Contact, is_dialable, sort_key

ALARM, GO_GREEN = "#c5221f", "#1e8e3e"
CALL, TEXT, KEYPAD = Say("呼叫", "Call"), Say("短信", "Text"), Say("拨号键盘", "Keypad")
SETTINGS, MOBILE = Say("设置", "Settings"), Say("手机", "Mobile")
BAD_NUMBER = Say("请输入有效的电话号码", "Enter a valid phone number")
FIND = Say("搜索联系人和号码", "Search contacts and numbers")
REPORT = Say("举报为骚扰电话", "Report as spam")
BLOCKING = Say("你将不再收到已屏蔽号码的来电和短信。", "You will get no calls or texts from a blocked number.")
NEW_CONTACT, TO_CONTACT = Say("新建联系人", "Create new contact"), Say("更新已有联系人", "Update a contact")


def _dialable(text: str) -> Words | None:
    return None if text.isascii() and is_dialable(text) else BAD_NUMBER


def NumberInput(initial: str = "") -> Input:
    return Input(
        "phone", Say("号码", "Number"), Say("输入号码", "Phone number"), initial, rule=_dialable, kind="number"
    )


def in_order(view: View, **where: object) -> list[Contact]:
    return sorted(view.state.all(Contact, **where), key=lambda person: sort_key(person.name))


def name_of(view: View, phone: str) -> Words:
    if person := view.state.find(Contact, phone=phone):
        return person.name
    return LINES[phone].name if phone in LINES else phone


def spam_label(view: View, phone: str) -> Words:
    """Empty for a number that nothing is known against."""
    if reported.has(view, phone):
        return Say("已举报为骚扰", "Reported as spam")
    kind = dialer.content(view.world).get(phone)
    if kind and preferences.row(view).caller_id and not view.state.find(Contact, phone=phone):
        return say("骚扰：{it}", "Spam: {it}", it=kind)
    return ""


def standing(view: View, phone: str) -> Words:
    return Say("已屏蔽", "Blocked") if blocked.has(view, phone) else spam_label(view, phone)


def when(view: View, at: datetime) -> Words:
    today = view.now.date()
    return join(near_day(at.date(), today) if (today - at.date()).days < 2 else short_date(at), f"{at:%H:%M}", by=" ")


def stopwatch(seconds: int) -> str:
    return f"{seconds // 60:02}:{seconds % 60:02}"


def Face(view: View, phone: str, size: float = 42) -> Widget:
    if blocked.has(view, phone):
        return Disc("cancel", "#5f6368", size)
    if person := view.state.find(Contact, phone=phone):
        return Avatar(person.avatar, size, of=person.id)
    if line := LINES.get(phone):
        return Disc(line.icon, line.color, size)
    return Disc("alert_octagon", ALARM, size) if spam_label(view, phone) else Disc("account", "#8fa39c", size)


def Slab(*parts: Widget | None, on_tap: Handler | None = None, on_long_press: Handler | None = None) -> Widget:
    """The white strip that each row of the app's lists lies on."""
    return Row(
        *parts,
        gap=12,
        pad=(12, 10, 6, 10),
        margin=(12, 1.5),
        bg=WHITE,
        radius=12,
        on_tap=on_tap,
        on_long_press=on_long_press,
    )


def Labels(title: Words, note: Words, bold: bool = False) -> Widget:
    return Column(Text(title, 16, INK, bold), Text(note, 12.5, SLATE), flex=1, gap=2)


def Action(icon: str, name: Words, on_tap: Handler) -> Widget:
    return Shortcut(Row(Icon(icon, 22, ACCENT_INK), w=64, h=46, bg=TONAL, radius=23, justify="center"), name, on_tap)


def Portrait(view: View, phone: str, size: float = 76) -> Widget:
    name = name_of(view, phone)
    note = join(phone if name != phone else Say("不在联系人中", "Not in contacts"), standing(view, phone))
    return Column(
        Face(view, phone, size), Text(name, 23), Text(note, 13, SLATE), gap=6, pad=(16, 2, 16, 10), align="center"
    )


def TabPage(view: View, *rows: Widget | None) -> Widget:
    """A main tab, with the way back to a call that is still going on."""
    screens, banner = dialer.screens, None
    if talk := ongoing(view.world):
        words = Text(
            say("返回通话：{it}", "Return to call: {it}", it=name_of(view, talk.phone)), 14, WHITE, True, flex=1
        )
        banner = Row(
            Icon("phone_in_talk", 20, WHITE),
            words,
            gap=10,
            pad=(16, 10),
            bg=ACCENT,
            on_tap=Go(screens["in_call"], talk.id),
        )
    top = SearchHeader(FIND, Go(screens["search"]), IconButton("cog_outline", SETTINGS, Go(screens["settings"])))
    return MaterialPage(top, banner, *rows, fab=Fab("dialpad", KEYPAD, Go(screens["keypad"])), tabs=tabs.Bar(view))


FOOT = Spacer(84)
"""Ends a tab's list, so that its last row can scroll clear of the keypad's button."""


def SavingRows(view: View, phone: str) -> list[Widget]:
    """The two ways to save a number that no contact has."""
    if view.state.find(Contact, phone=phone):
        return []
    return [
        ListRow("account_plus_outline", NEW_CONTACT, "", Go(dialer.screens["new_contact"], phone)),
        ListRow("account_edit_outline", TO_CONTACT, "", Go(dialer.screens["pick_owner"], phone)),
    ]
