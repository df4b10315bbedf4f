"""Planting, moves and checks that WeChat's templates, the mini-apps' and the cross-app ones are built from.

A chat is a contact's id or a group's. Builders named `open_*` start on WeChat's first screen.
"""

from dataclasses import replace
from datetime import timedelta
from random import Random
from typing import Any

from phoneworld.apps.wechat.people import name_of, prefs
from phoneworld.apps.wechat.records import ME, ChatGroup, Message, Post, Prefs, Unread
from phoneworld.apps.wechat.screens import chats, details, files, minis, moments, money, sending, tabs, wallet
from phoneworld.formats import amount
from phoneworld.kit import DRAFT, QUERY
from phoneworld.language import Words
from phoneworld.phone import App, DeepLink, Do, Event, Go, Handler, World
from phoneworld.phone.system import share_with
from phoneworld.tasks import Move, Tap, Type, paid, transfer_note
from phoneworld.tasks.families import pick_files
from phoneworld.verifiers import ANY, AllOf, Check, Inserted, Like, SameText, Updated
from phoneworld.world import Contact, File, attach

ALLOW = Tap(minis.allow, optional=True)
"""Accepts a mini-app's authorisation sheet, if it shows."""


def pick_friends(world: World, rng: Random, count: int) -> list[Contact]:
    """Different friends."""
    return rng.sample(world.state.all(Contact), count)


def pick_friend(world: World, rng: Random) -> Contact:
    return rng.choice(world.state.all(Contact))


def pick_group(world: World, rng: Random) -> ChatGroup:
    """One that is neither pinned nor muted, and whose messages are over two hours old."""
    return rng.choice([group for group in world.state.all(ChatGroup) if not world.state.get(Prefs, group.id)])


def plant_message(world: World, chat: int, text: Words, minutes_ago: int = 5, **fields: Any) -> Message:
    """An unread message at the end of a chat; plant the oldest first. It is from the chat's friend, so in a group
    give `sender`. A card also takes `kind="card"`, `app`, `screen` and `args`; money takes `kind` and `cents`.
    """
    at = world.now - timedelta(minutes=minutes_ago)
    fields.setdefault("sender", chat)
    message = world.state.add(Message(chat=chat, text=world.tr(text), at=at, **fields))
    unread = world.state.get(Unread, chat)
    if unread:
        world.state.delete(unread)
    if message.sender != ME:
        world.state.add(Unread(id=chat, count=1 + (unread.count if unread else 0)))
    return message


def open_tab(screen: str) -> Move:
    return Tap(tabs.main_tabs.open(screen))


def find_chat(world: World, chat: int) -> list[Move]:
    """Searches for a chat by name, and stops at the results."""
    return [Tap(tabs.search), Type(QUERY, name_of(world, chat))]


def reach_chat(world: World, chat: int) -> list[Move]:
    """Gets to a list that has the chat: the first screen's if it is there, and else the results of a search."""
    return [] if world.state.find(Message, chat=chat) else find_chat(world, chat)


def open_chat(world: World, chat: int) -> list[Move]:
    """Its last few messages then show; add `See` for an older one."""
    return [*reach_chat(world, chat), Tap(chats.conversations.open(chat))]


def open_info(world: World, chat: int) -> list[Move]:
    return [*open_chat(world, chat), Tap(details.chat_info)]


def open_friend(contact: Contact) -> list[Move]:
    """A friend's card, which shows their mobile number."""
    return [open_tab("contacts"), Tap(Go(details.friend, contact.id))]


def open_moments() -> list[Move]:
    return [open_tab("discover"), Tap(moments.moments)]


def open_bills(query: Words = "") -> list[Move]:
    """The bills of every app, newest first, narrowed to a payee if one is given."""
    return [open_tab("me"), Tap(wallet.services), Tap(wallet.bills), *([Type(QUERY, query)] if query else [])]


def open_mini(app: App[Any]) -> list[Move]:
    return [Tap(minis.mini_programs), Tap(DeepLink(app.id, "home"))]


def send_text(text: Words) -> list[Move]:
    """In the open chat."""
    return [Type(DRAFT, text, submit=True)]


def send_transfer(cents: int, note: Words = "") -> list[Move]:
    """In the open chat with a friend, to which it returns."""
    typing = [Type("amount", amount(cents)), *([Type("note", note)] if note else [])]
    return [Tap(sending.attach), Tap(money.transfer), *typing, Tap(money.check_amount), Tap(money.payment.pay)]


def send_to(world: World, chat: int) -> list[Move]:
    """On the list of chats that forwarding or sharing opens."""
    return [Type(QUERY, name_of(world, chat)), Tap(Handler(sending.confirm_send, (chat,))), Tap(sending.send_draft)]


def share_to(world: World, chat: int) -> list[Move]:
    """On the phone's share sheet. It ends on the screen that was shared."""
    return [Tap(Do(share_with, "wechat")), *send_to(world, chat)]


def plant_attachment(world: World, chat: int, file: File, **fields: Any) -> Message:
    """An unread file or picture, as `make_file` gives it. `Tap(files.access.open(message.file))` opens it."""
    return plant_message(world, chat, file.name, kind="file", file=attach(world, file), **fields)


def send_files(*chosen: File) -> list[Move]:
    """In the open chat."""
    return [Tap(sending.attach), Tap(files.access.screen("pick_file")), *pick_files(*chosen), Tap(files.send_files)]


def share_files_to(world: World, chat: int) -> list[Move]:
    """On the phone's share sheet for files. It ends on the screen that shared them."""
    choosing: list[Move] = [Type(QUERY, name_of(world, chat)), Tap(Handler(files.confirm_files, (chat,)))]
    return [Tap(Do(share_with, "wechat")), *choosing, Tap(files.send_files)]


def file_sent(world: World, chat: int, file: File) -> Check:
    """One new message that holds a copy of this file or picture."""
    return Inserted(Message, chat=chat, sender=ME, kind="file", text=file.name, file=attach(world, file))


def publish_post(text: Words, *choices: Move) -> list[Move]:
    """From WeChat's first screen."""
    return [*open_moments(), Tap(moments.new_post), Type("text", text), *choices, Tap(moments.publish)]


def _matcher(text: Words | Like) -> Like:
    return text if isinstance(text, Like) else SameText(text)


def sent(chat: int, text: Words | Like) -> Check:
    """One new message: these very words, or any that a test such as `Just(Money(1250))` takes."""
    return Inserted(Message, chat=chat, sender=ME, kind="text", text=_matcher(text))


def shared(chat: int, app_id: str, screen: str, *args: int | str) -> Check:
    """One new card, which leads to this screen. The app writes its title."""
    return Inserted(Message, chat=chat, sender=ME, kind="card", text=ANY, app=app_id, screen=screen, args=args)


def transferred(world: World, friend: Contact, cents: int, note: Words = "") -> Check:
    """One transfer and its payment."""
    return AllOf(
        Inserted(Message, chat=friend.id, kind="transfer", cents=cents, text=transfer_note(note)),
        paid(world, friend.name, cents=cents),
    )


def posted(text: Words | Like, **fields: Any) -> Check:
    """One new post in Moments."""
    return AllOf(Inserted(Post, author=ME, text=_matcher(text), **fields), Inserted(Event, app="wechat", kind="post"))


def prefs_set(world: World, chat: int, **fields: Any) -> Check:
    """The chat's alias, pin or mute is now as given, which is not its default, and the rest as it was."""
    if old := world.state.get(Prefs, chat):
        return Updated(old, **fields)
    wanted = replace(prefs(world, chat), **fields)
    return Inserted(Prefs, **{name: getattr(wanted, name) for name in Prefs.graded_fields})
