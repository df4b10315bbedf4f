"""Chats with shops and customer service."""

from operator import attrgetter

from phoneworld.apps.meituan.app import content, meituan
from phoneworld.apps.meituan.records import SUPPORT, ChatRead, Message, Profile
from phoneworld.apps.meituan.screens import home, shops
from phoneworld.formats import short_date
from phoneworld.kit import Avatar, Badged, Bubble, Composer, Conversation, IconButton, Note, Page, TitleBar, take_draft
from phoneworld.kit.colors import GREY, WHITE
from phoneworld.language import Say
from phoneworld.phone import Context, Do, Go, View
from phoneworld.ui import Column, List, Row, Text, Widget

SUPPORT_NAME = Say("在线客服", "Customer service")
WELCOME = Say("您好，请问有什么可以帮您？", "Hello. How can we help?")
REPLIES = (Say("收到，我们马上处理。", "Got it. We are on it."), Say("好的，已为您记录。", "All right, that is noted."))


def _partner(view: View, shop_id: int) -> tuple[Say, str, str]:
    if shop_id == SUPPORT:
        return SUPPORT_NAME, "🎧", "#ffe9b8"
    shop = content(view).shops[shop_id]
    return shop.name, shop.picture, shop.tint


def _unread(view: View) -> set[int]:
    senders = {message.shop_id for message in view.state.all(Message, mine=False)}
    return senders - {read.shop_id for read in view.state.all(ChatRead)}


def unread_chats(view: View) -> int:
    return len(_unread(view))


def mark_read(ctx: Context, shop_id: int) -> None:
    if not ctx.state.find(ChatRead, shop_id=shop_id):
        ctx.state.add(ChatRead(shop_id=shop_id))


@meituan.screen
def inbox(view: View) -> Widget:
    unread = _unread(view)

    def row(shop_id: int, last: Message | None) -> Widget:
        name, picture, tint = _partner(view, shop_id)
        heading = Row(Text(name, 15, flex=1), Note(short_date(last.at)) if last else None, gap=8)
        words = Column(
            heading, Text(last.text[:24] + "…" * (len(last.text) > 24) if last else WELCOME, 12.5, GREY), flex=1, gap=3
        )
        return Row(
            Badged(Avatar(picture, 46, tint, 10), int(shop_id in unread)),
            words,
            gap=12,
            pad=(14, 11),
            on_tap=Go(chat, shop_id),
            label=name,
        )

    latest = {message.shop_id: message for message in view.state.all(Message)}
    support = row(SUPPORT, latest.pop(SUPPORT, None))
    rows = (row(message.shop_id, message) for message in sorted(latest.values(), key=attrgetter("at"), reverse=True))
    return Page(TitleBar(Say("消息", "Messages")), List(support, *rows), home.MainTabs(view), bg=WHITE)


def send(ctx: Context, shop_id: int) -> None:
    if text := take_draft(ctx):
        ctx.state.add(Message(shop_id=shop_id, mine=True, text=text, at=ctx.now))


@meituan.screen_with(on_open=mark_read)
def chat(view: View, shop_id: int) -> Widget:
    name, picture, tint = _partner(view, shop_id)
    them, me = Avatar(picture, 36, tint, 8), Avatar(view.state.row(Profile).avatar)
    bubbles = [Bubble(view.tr(WELCOME), False, them)]
    for message in view.state.all(Message, shop_id=shop_id):
        bubbles.append(Bubble(message.text, message.mine, me if message.mine else them))
        if message.mine:
            bubbles.append(Bubble(view.tr(REPLIES[message.id % len(REPLIES)]), False, them))
    visit = (
        None
        if shop_id == SUPPORT
        else IconButton("storefront_outline", Say("进店", "Visit the shop"), Go(shops.shop, shop_id))
    )
    return Page(TitleBar(name, visit), Conversation(bubbles), Composer(view, Do(send, shop_id)))
