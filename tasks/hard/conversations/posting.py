"""Writes a conversation's lines to the phone's tables, whatever its form."""

from collections.abc import Iterable

from phoneworld.apps.wechat import wechat
from phoneworld.apps.wechat.records import ME, ChatGroup, Message, Unread
from phoneworld.phone import Payment, World
from phoneworld.tasks.hard.conversations.lines import Line
from phoneworld.tasks.messages import shared as texts
from phoneworld.tasks.wechat import shared as chats
from phoneworld.world import Contact, Sms

Timed = tuple[Line, int]
"""A line, and its age in minutes."""


def people_in(world: World, chat: Contact | ChatGroup) -> list[Contact]:
    """Everyone in a chat but the owner."""
    return [chat] if isinstance(chat, Contact) else [world.state.row(Contact, id) for id in chat.members]


def post_chat(world: World, chat: Contact | ChatGroup, lines: Iterable[Timed], *, seen: bool) -> list[Message]:
    """Makes these lines, oldest first, the whole of a WeChat chat. One that the owner has `seen` has no badge."""
    state = world.state
    state.delete(*state.all(Message, chat=chat.id), *state.all(Unread, id=chat.id))
    rows = [_post(world, chat, line, minutes_ago) for line, minutes_ago in lines]
    if seen:
        state.delete(*state.all(Unread, id=chat.id))
    return rows


def _post(world: World, chat: Contact | ChatGroup, line: Line, minutes_ago: int) -> Message:
    transfer = {"kind": "transfer", "cents": line.cents, "status": line.status} if line.cents else {}
    sender = line.sender.id if line.sender else ME
    row = chats.plant_message(world, chat.id, line.words, minutes_ago, sender=sender, **transfer)
    if line.status == "taken":
        payee, cents = (line.sender.name, -row.cents) if line.sender else (chat.name, row.cents)
        world.state.add(Payment(app=wechat.id, payee=payee, title=row.text, cents=cents, method="balance", at=row.at))
    return row


def post_sms(world: World, friend: Contact, lines: Iterable[Timed], *, seen: bool) -> None:
    """Makes these lines, oldest first, the whole of the texts with a friend."""
    world.state.delete(*world.state.all(Sms, phone=friend.phone))
    for line, minutes_ago in lines:
        row = texts.plant_sms(world, friend.phone, line.words, minutes_ago, mine=line.sender is None)
        if seen:
            world.state.update(row, read=True)
