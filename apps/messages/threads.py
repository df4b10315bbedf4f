"""One conversation: reading, sending, and what can be done to it or to one of its messages."""

from collections.abc import Iterable
from datetime import datetime
from operator import attrgetter

from phoneworld.apps.messages.app import blocked, chat, messages, pinned
from phoneworld.apps.messages.links import addresses_in
from phoneworld.formats import short_date
from phoneworld.kit import Avatar, ContextMenu, Conversation, IconButton, Note, RowAction, Sheet
from phoneworld.kit.colors import ACCENT, GREY, INK, ON_ACCENT, WHITE
from phoneworld.kit.material import DELETE, AppBar, Confirm, Disc, ListRow, MaterialPage
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Context, Copy, DeepLink, Do, Go, Handler, Record, Swap, View
from phoneworld.ui import Column, Icon, Row, Text, Widget
from phoneworld.world import Contact, ServiceText, Sms

MORE = Say("更多", "More")


def name_of(view: View, phone: str) -> str:
    person = view.state.find(Contact, phone=phone)
    return person.name if person else phone


def face_of(view: View, phone: str, size: float = 44) -> Widget:
    person = view.state.find(Contact, phone=phone)
    return Avatar(person.avatar, size, of=person.id) if person else Disc("account", "#8d99ae", size)


def _link(address: str, color: str, on_long_press: Handler) -> Widget:
    parts = Icon("open_in_new", 16, color), Text(address, 14, color, bold=True, lines=3, flex=1)
    return Row(*parts, gap=6, pad=(0, 6), on_tap=DeepLink("browser", "visit", address), on_long_press=on_long_press)


def _bubble(view: View, text: str, mine: bool, at: datetime, on_long_press: Handler) -> Widget:
    words: Widget = Text(text, 15, ON_ACCENT if mine else INK, lines=40)
    if "browser" in view.apps and (addresses := addresses_in(text)):
        links = (_link(address, ON_ACCENT if mine else ACCENT, on_long_press) for address in addresses)
        words = Column(words, *links, flex=1)
    bubble = Row(
        words,
        pad=(14, 9),
        bg=ACCENT if mine else WHITE,
        radius=(18, 18, 4, 18) if mine else (18, 18, 18, 4),
        on_long_press=on_long_press,
    )
    stamp = Note(join(short_date(at), f"{at:%H:%M}", by=" "))
    return Column(
        bubble, stamp, gap=3, pad=(64, 5, 14, 5) if mine else (14, 5, 64, 5), align="end" if mine else "start"
    )


def _mark_read(ctx: Context, unread: Iterable[Record]) -> None:
    for row in unread:
        ctx.state.update(row, read=True)


def read_thread(ctx: Context, phone: str) -> None:
    _mark_read(ctx, ctx.state.all(Sms, phone=phone, read=False))


def read_service_thread(ctx: Context, sender: str) -> None:
    _mark_read(ctx, ctx.state.all(ServiceText, sender=sender, read=False))


def _footnote(words: Words) -> Widget:
    return Row(Text(words, 13, GREY), h=52, justify="center", bg=WHITE)


@messages.screen_with(on_open=read_thread)
def thread(view: View, phone: str) -> Widget:
    texts = sorted(chat.rows(view, phone), key=attrgetter("at"))
    bubbles = [_bubble(view, sms.text, sms.mine, sms.at, Go(message_menu, sms.id, sms.text)) for sms in texts]
    heading = Column(
        face_of(view, phone, 56),
        Note(say("与 {phone} 的短信", "Texting with {phone}", phone=phone)),
        gap=6,
        pad=12,
        align="center",
    )
    refusal = _footnote(Say("已屏蔽此号码", "You have blocked this number")) if blocked.has(view, phone) else None
    bar = AppBar(name_of(view, phone), IconButton("dots_vertical", MORE, Go(thread_menu, phone)))
    return MaterialPage(bar, Conversation([heading, *bubbles]), refusal or chat.Composer(view, phone))


@messages.screen_with(on_open=read_service_thread)
def service_thread(view: View, sender: str) -> Widget:
    texts = sorted(view.state.all(ServiceText, sender=sender), key=attrgetter("at"))
    bubbles = [
        _bubble(view, text.text, False, text.at, Go(message_menu, None, text.text))
        for text in texts
        if text.at <= view.now
    ]
    return MaterialPage(
        AppBar(sender), Conversation(bubbles), _footnote(Say("此发送方不接收回复", "This sender takes no replies"))
    )


@messages.layer
def message_menu(view: View, sms_id: int | None, text: str) -> Widget:
    """A service's text has no id, and cannot be deleted."""
    return ContextMenu(
        view,
        RowAction(Say("复制", "Copy"), Do(copy_message, text)),
        RowAction(Say("转发", "Forward"), Do(forward, text)),
        None if sms_id is None else RowAction(DELETE, Do(delete_message, sms_id)),
    )


def copy_message(ctx: Context, text: str) -> None:
    ctx.back()
    ctx.run(Copy(text))


def forward(ctx: Context, text: str) -> None:
    ctx.swap(messages.screens["receive_share"], text, messages.id, "home", ())


def delete_message(ctx: Context, sms_id: int) -> None:
    ctx.back()
    ctx.state.delete(*ctx.state.all(Sms, id=sms_id))


@messages.layer
def thread_menu(view: View, phone: str) -> Widget:
    person = view.state.find(Contact, phone=phone)
    pin = Say("取消置顶", "Unpin") if pinned.has(view, phone) else Say("置顶", "Pin to top")
    block = Say("取消屏蔽", "Unblock") if blocked.has(view, phone) else Say("屏蔽号码", "Block number")
    return Sheet(
        name_of(view, phone),
        ListRow("account_outline", Say("查看联系人", "View contact"), "", DeepLink("contacts", "contact", person.id))
        if person
        else None,
        ListRow("pin_outline", pin, "", Do(pinned.toggle, phone)),
        ListRow("cancel", block, "", Do(blocked.toggle, phone)),
        ListRow("trash_can_outline", Say("删除对话", "Delete conversation"), "", Swap(confirm_delete, phone)),
    )


@messages.layer
def confirm_delete(view: View, phone: str) -> Widget:
    warning = say(
        "与{name}的全部短信将被删除，且无法恢复。",
        "Every message with {name} will be deleted for good.",
        name=name_of(view, phone),
    )
    return Confirm(Say("删除此对话？", "Delete this conversation?"), warning, DELETE, Do(delete_thread, phone))


def delete_thread(ctx: Context, phone: str) -> None:
    ctx.close(thread)
    ctx.state.delete(*chat.rows(ctx, phone))
    pinned.remove(ctx, phone)
