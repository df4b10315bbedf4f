"""The list of conversations, search, and choosing whom to write to."""

from collections.abc import Callable, Hashable
from operator import attrgetter
from typing import NamedTuple

from phoneworld.apps.messages.app import blocked, chat, messages, pinned
from phoneworld.apps.messages.threads import confirm_delete, face_of, name_of, service_thread, thread, thread_menu
from phoneworld.features import Filter, Selector
from phoneworld.formats import short_date
from phoneworld.kit import DIVIDER, QUERY, RECIPIENT, Avatar, Chip, Empty, Field, Note, RowAction, SwipeRow
from phoneworld.kit.colors import ACCENT, GREY, INK, SLATE, WHITE
from phoneworld.kit.material import (
    DELETE,
    NOTHING_FOUND,
    SURFACE,
    AppBar,
    Confirm,
    Disc,
    Fab,
    ListRow,
    LiveSearch,
    MaterialPage,
    SearchHeader,
)
from phoneworld.language import Say, Words, join, matches, say
from phoneworld.phone import Context, Do, Go, Handler, Set, View
from phoneworld.ui import Column, Icon, Lazy, List, Row, Spacer, Text, Widget
from phoneworld.world import Contact, ServiceText, Sms, is_dialable, sort_key

UNREAD = Say("未读", "Unread")
Message = Sms | ServiceText


class InboxRow(NamedTuple):
    """A conversation by its newest message, or one message that a search has found."""

    text: Message
    unread: bool = False
    pinned: bool = False


filters = Selector[InboxRow](
    messages,
    "filter",
    {
        "all": Filter(Say("全部", "All")),
        "people": Filter(Say("个人", "Personal"), lambda row: isinstance(row.text, Sms)),
        "services": Filter(Say("通知", "Services"), lambda row: isinstance(row.text, ServiceText)),
        "unread": Filter(UNREAD, lambda row: row.unread),
    },
)


def newest_first(view: View) -> list[Message]:
    texts: list[Message] = [*view.state.all(Sms), *view.state.all(ServiceText)]
    now = view.now
    return sorted((text for text in reversed(texts) if text.at <= now), key=attrgetter("at"), reverse=True)


def party(text: Message) -> str:
    return text.phone if isinstance(text, Sms) else text.sender


def _row(view: View, row: InboxRow) -> Widget:
    text, unread = row.text, row.unread
    if isinstance(text, Sms):
        face, opens, menu = face_of(view, text.phone), Go(thread, text.phone), Go(thread_menu, text.phone)
    else:
        face, opens, menu = Disc("bell", "#e8910a", 44), Go(service_thread, text.sender), None
    preview = join(Say("我：", "You: "), text.text, by="") if isinstance(text, Sms) and text.mine else text.text
    when = f"{text.at:%H:%M}" if text.at.date() == view.now.date() else short_date(text.at)
    dot = Row(w=10, h=10, bg=ACCENT, radius=5, role="image", label=UNREAD) if unread else None
    top = Row(
        Text(name_of(view, party(text)), 16, bold=unread, flex=1),
        Icon("pin", 14, GREY) if row.pinned else None,
        Note(when),
        gap=4,
    )
    words = Column(top, Row(Text(preview, 13.5, INK if unread else SLATE, unread, flex=1), dot, gap=8), flex=1, gap=2)
    return Row(face, words, gap=14, pad=(16, 11), on_tap=opens, on_long_press=menu)


def _conversation_row(view: View, row: InboxRow) -> Widget:
    if not isinstance(row.text, Sms):
        return _row(view, row)
    delete = RowAction(DELETE, Go(confirm_delete, row.text.phone))
    return SwipeRow(view, row.text.phone, _row(view, row), delete, bg=SURFACE)


@messages.screen
def home(view: View) -> Widget:
    texts, shown = newest_first(view), filters.chosen(view)
    latest: dict[str, Message] = {}
    for text in texts:
        latest.setdefault(party(text), text)
    unread = {party(text) for text in texts if not text.read}
    conversations = (InboxRow(text, who in unread, pinned.has(view, who)) for who, text in latest.items())
    heads = sorted(filters.apply(view, conversations), key=lambda row: not row.pinned)
    rows = Lazy(heads, lambda row: Column(_conversation_row(view, row), Column(DIVIDER, pad=(74, 0, 0, 0))))
    chips = Row(
        *(Chip(name, Set(filters.key, key), key == shown, bg=WHITE, radius=8) for key, name in filters.names),
        gap=8,
        pad=(16, 2, 16, 6),
    )
    return MaterialPage(
        SearchHeader(Say("搜索短信", "Search messages"), Go(search)),
        chips,
        List(rows if heads else Empty(Say("没有短信", "No messages"), "💬"), Spacer(80), key=shown),
        fab=Fab("message_plus_outline", Say("发短信", "Start chat"), Go(compose), named=True),
    )


@messages.screen_with(focus=QUERY)
def search(view: View) -> Widget:
    def results(query: str) -> list[Widget]:
        found = [
            text for text in newest_first(view) if matches(query, text.text, party(text), name_of(view, party(text)))
        ]
        return [_row(view, InboxRow(text)) for text in (found if query else found[:5])]

    return LiveSearch(view, Say("姓名、号码或内容", "Name, number or text"), results)


def _recipients(view: View, title: Words, choose: Callable[[str], Handler]) -> Widget:
    typed = view.get(RECIPIENT, "").strip()
    found = (person for person in view.state.all(Contact) if matches(typed, person.name, person.phone))
    people = sorted(found, key=lambda person: sort_key(person.name))
    number = typed.replace(" ", "")
    direct = choose(number) if is_dialable(number) else None
    dial = (
        ListRow(Disc("dialpad", "#0b57d0"), say("发送到 {n}", "Send to {n}", n=number), "", direct) if direct else None
    )
    rows = Lazy(people, lambda p: ListRow(Avatar(p.avatar, 40, of=p.id), p.name, p.phone, choose(p.phone)))
    field = Field(
        view, RECIPIENT, Say("输入姓名或号码", "Type a name or number"), on_submit=direct, limit=40, size=15, h=48
    )
    to = Row(Text(Say("收件人", "To"), 15, SLATE), field, gap=16, pad=(16, 0), bg=WHITE)
    return MaterialPage(
        AppBar(title), to, List(dial, rows if people or dial else Empty(NOTHING_FOUND, "🔍"), key=f"to:{typed}")
    )


@messages.screen
def compose(view: View) -> Widget:
    return _recipients(view, Say("新对话", "New conversation"), lambda phone: Do(start_thread, phone))


def start_thread(ctx: Context, phone: str) -> None:
    ctx.swap(thread, phone)


@messages.screen
def receive_share(view: View, title: str, app_id: str, screen: str, args: tuple[Hashable, ...]) -> Widget:
    return _recipients(view, Say("发送给", "Send to"), lambda phone: Go(confirm_share, phone, title))


@messages.layer
def confirm_share(view: View, phone: str, text: str) -> Widget:
    title = say("发送给{name}？", "Send to {name}?", name=name_of(view, phone))
    return Confirm(title, text, Say("发送", "Send"), Do(send_shared, phone, text))


def send_shared(ctx: Context, phone: str, text: str) -> None:
    if blocked.has(ctx, phone):
        ctx.back()
        ctx.toast(Say("已屏蔽此号码，无法发送", "Not sent: you have blocked this number"))
        return
    chat.post(ctx, phone, text)
    ctx.close(receive_share)
    ctx.toast(Say("已发送", "Sent"))
