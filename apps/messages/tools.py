"""Messages' tools."""

from phoneworld import BadAction
from phoneworld.apps.messages import threads
from phoneworld.apps.messages.app import blocked, chat, messages
from phoneworld.apps.messages.inbox import Message, newest_first
from phoneworld.features.tools import Data, Line30, Line500, apply, listing, tools_of
from phoneworld.formats import date_and_time
from phoneworld.kit import DRAFT
from phoneworld.language import matches
from phoneworld.phone import Context, Do
from phoneworld.world import ServiceText, is_dialable


def _shown(ctx: Context, text: Message) -> Data:
    if isinstance(text, ServiceText):
        return {"from": text.sender, "at": date_and_time(text.at), "text": text.text}
    party = {"to" if text.mine else "from": threads.name_of(ctx, text.phone), "phone": text.phone}
    return party | {"at": date_and_time(text.at), "text": text.text}


def messages_search(ctx: Context, query: str = "") -> Data:
    """Find text messages by their words or by the other party's name or number, newest first."""
    return listing(row for row in (_shown(ctx, text) for text in newest_first(ctx)) if matches(query, *row.values()))


def messages_send(ctx: Context, phone: Line30, text: Line500) -> Data:
    """Send a text message to a number."""
    if not is_dialable(phone := phone.replace(" ", "")):
        raise BadAction("phone must be a number, not a name")
    if blocked.has(ctx, phone):
        raise BadAction("that number is blocked")
    apply(ctx, Do(chat.send, phone), **{DRAFT: text})
    return {"sent_to": threads.name_of(ctx, phone)}


TOOLS = tools_of(messages, messages_search, messages_send)
