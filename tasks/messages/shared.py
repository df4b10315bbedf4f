"""Moves, checks and planted rows for tasks that use Messages. Moves start on the app's first screen."""

from datetime import timedelta

from phoneworld.apps.messages.app import chat
from phoneworld.apps.messages.inbox import compose, confirm_share, send_shared, start_thread
from phoneworld.apps.messages.threads import service_thread
from phoneworld.kit import DRAFT, RECIPIENT
from phoneworld.language import Words
from phoneworld.phone import Do, Event, Go, Handler, World
from phoneworld.tasks import Move, Tap, Type
from phoneworld.verifiers import AllOf, Check, Inserted, Like, SameText
from phoneworld.world import Contact, ServiceText, Sms


def plant_sms(world: World, phone: str, text: Words, minutes_ago: int = 20, mine: bool = False) -> Sms:
    """An unread text. The seeded ones are all over three hours old."""
    at = world.now - timedelta(minutes=minutes_ago)
    return world.state.add(Sms(phone=phone, mine=mine, text=world.tr(text), at=at, read=mine))


def plant_service_text(world: World, sender: Words, text: Words, minutes_ago: int = 20) -> ServiceText:
    at = world.now - timedelta(minutes=minutes_ago)
    return world.state.add(ServiceText(sender=world.tr(sender), text=world.tr(text), at=at))


def open_thread(phone: str) -> list[Move]:
    """For a conversation that exists."""
    return [Tap(chat.open(phone))]


def open_service_thread(world: World, sender: Words) -> list[Move]:
    return [Tap(Go(service_thread, world.tr(sender)))]


def reply(text: Words) -> list[Move]:
    """In the open conversation."""
    return [Type(DRAFT, text), Tap(chat.send)]


def send_sms(to: Contact | str, text: Words) -> list[Move]:
    """To a contact or to a number, whether or not there is a conversation."""
    typed, phone = (to, to) if isinstance(to, str) else (to.name, to.phone)
    return [Tap(compose), Type(RECIPIENT, typed, free=True), Tap(Do(start_thread, phone)), *reply(text)]


def share_by_sms(person: Contact) -> list[Move]:
    """From `receive_share`, which `Tap(Do(share_with, "messages"))` opens. The text sent is the shared title."""
    return [Type(RECIPIENT, person.name, free=True), Tap(Handler(confirm_share, (person.phone,))), Tap(send_shared)]


def sms_sent(phone: str, text: Words | Like) -> Check:
    """One text went to the number. It accounts for the ledger's row too."""
    body = text if isinstance(text, Like) else SameText(text)
    return AllOf(Inserted(Sms, phone=phone, mine=True, text=body), Inserted(Event, kind="sms", subject=phone))
