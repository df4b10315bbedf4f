"""WeChat's tools. Money, Moments and the mini-apps are left to the screen."""

from phoneworld import BadAction
from phoneworld.apps.wechat.app import wechat
from phoneworld.apps.wechat.people import chat_ids, name_of
from phoneworld.apps.wechat.records import FIRST_GROUP, ME, Message, Unread
from phoneworld.apps.wechat.screens import chats
from phoneworld.features.tools import Data, Line500, apply, listing, tools_of
from phoneworld.formats import date_and_time, money
from phoneworld.kit import DRAFT
from phoneworld.language import matches
from phoneworld.phone import Context, Do


def _chat(ctx: Context, chat_id: int) -> int:
    if chat_id not in chat_ids(ctx):
        raise BadAction(f"there is no chat with the id {chat_id}")
    return chat_id


def wechat_list_chats(ctx: Context, query: str = "") -> Data:
    """Find friends and groups by name."""

    def shown(id: int) -> Data:
        unread, kind = ctx.state.get(Unread, id), "group" if id >= FIRST_GROUP else "friend"
        return {"chat_id": id, "name": name_of(ctx, id), "kind": kind, "unread": unread and unread.count}

    return listing(shown(id) for id in chat_ids(ctx) if matches(query, name_of(ctx, id)))


def wechat_read_chat(ctx: Context, chat_id: int) -> Data:
    """Read a chat, newest message first."""

    def shown(message: Message) -> Data:
        sender = "me" if message.sender == ME else name_of(ctx, message.sender)
        other = {} if message.kind == "text" else {"kind": message.kind}
        amount = money(message.cents) if message.kind == "transfer" else ""
        return {"from": sender, "at": date_and_time(message.at), **other, "text": message.text, "amount": amount}

    chats.mark_read(ctx, _chat(ctx, chat_id))
    return listing(map(shown, reversed(chats.conversations.rows(ctx, chat_id))))


def wechat_send_text(ctx: Context, chat_id: int, text: Line500) -> Data:
    """Send a text message to a friend or a group. Money can be sent only on the screen."""
    apply(ctx, Do(chats.conversations.send, _chat(ctx, chat_id)), **{DRAFT: text})
    return {"sent_to": name_of(ctx, chat_id)}


TOOLS = tools_of(wechat, wechat_list_chats, wechat_read_chat, wechat_send_text)
