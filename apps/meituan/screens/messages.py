"""Chats with shops and customer service."""

from operator import attrgetter

from phoneworld.apps.meituan.app import content, meituan
from phoneworld.apps.meituan.features import chats, main_tabs, owner_profile, unread_chats
from phoneworld.apps.meituan.records import SUPPORT, ChatRead, Message
from phoneworld.apps.meituan.screens import shops
from phoneworld.formats import short_date
from phoneworld.kit import Avatar, Badged, Bubble, Conversation, IconButton, Note, Page, Picture, TitleBar
from phoneworld.kit.colors import GREY, WHITE
from phoneworld.language import Say
from phoneworld.phone import Context, Go, View
from phoneworld.ui import Column, List, Row, Text, Widget

SUPPORT_NAME = Say("在线客服", "Customer service")
WELCOME = Say("您好，请问有什么可以帮您？", "Hello. How can we help?")
REPLIES = (Say("收到，我们马上处理。", "Got it. We are on it."), Say("好的，已为您记录。", "All right, that is noted."))


def _partner(view: View, shop_id: int) -> tuple[Say, str, str]:
    if shop_id == SUPPORT:
        return SUPPORT_NAME, "🎧", "#ffe9b8"
    shop = content(view).shops[shop_id]
    return shop.name, shop.picture, shop.tint


def _face(picture: str, name: Say, tint: str, size: float, radius: float) -> Widget:
    if name == SUPPORT_NAME:
        return Avatar(picture, size, tint, radius)
    return Picture(picture, tint, size, radius=radius, key=name)


def mark_read(ctx: Context, shop_id: int) -> None:
    if not ctx.state.find(ChatRead, shop_id=shop_id):
        ctx.state.add(ChatRead(shop_id=shop_id))


@meituan.screen
def inbox(view: View) -> Widget:
    unread = unread_chats(view)

    def row(shop_id: int, last: Message | None) -> Widget:
        name, picture, tint = _partner(view, shop_id)
        heading = Row(Text(name, 15, flex=1), Note(short_date(last.at)) if last else None, gap=8)
        words = Column(
            heading, Text(last.text[:24] + "…" * (len(last.text) > 24) if last else WELCOME, 12.5, GREY), flex=1, gap=3
        )
        return Row(
            Badged(_face(picture, name, tint, 46, 10), int(shop_id in unread)),
            words,
            gap=12,
            pad=(14, 11),
            on_tap=chats.open(shop_id),
            label=name,
        )

    latest = chats.latest(view)
    support = row(SUPPORT, latest.pop(SUPPORT, None))
    rows = (row(message.shop_id, message) for message in sorted(latest.values(), key=attrgetter("at"), reverse=True))
    return Page(TitleBar(Say("消息", "Messages")), List(support, *rows), main_tabs.Bar(view), bg=WHITE)


@meituan.screen_with(on_open=mark_read)
def chat(view: View, shop_id: int) -> Widget:
    name, picture, tint = _partner(view, shop_id)
    them, me = _face(picture, name, tint, 36, 8), Avatar(owner_profile.row(view).avatar, of=view.world.seed)
    said = chats.Bubbles(view, shop_id, them, me, lambda message: REPLIES[message.id % len(REPLIES)])
    bubbles = [Bubble(view.tr(WELCOME), False, them), *said]
    visit = (
        None
        if shop_id == SUPPORT
        else IconButton("storefront_outline", Say("进店", "Visit the shop"), Go(shops.shop, shop_id))
    )
    return Page(TitleBar(name, visit), Conversation(bubbles), chats.Composer(view, shop_id))
