"""Moves and checks for tasks that use Contacts. Moves start on the app's first screen."""

from phoneworld.apps.contacts.cards import contact, editor, pick_birthday, pick_place
from phoneworld.apps.contacts.lists import search
from phoneworld.apps.messages.inbox import compose, receive_share
from phoneworld.kit import QUERY
from phoneworld.language import Words
from phoneworld.phone import Event, Go, Pick, Set
from phoneworld.tasks import Move, Tap, Type
from phoneworld.verifiers import Check, Inserted, SameText, Sighting, empty_search
from phoneworld.world import Contact


def find_contact(query: Words) -> list[Move]:
    """Searches names, numbers, companies, emails, places and notes."""
    return [Tap(search, free=True), Type(QUERY, query, free=True)]


def open_contact(person: Contact) -> list[Move]:
    """From the list, which is on average fewer steps than a search. Ends on the card, which shows every field."""
    return [Tap(Go(contact, person.id))]


def edit_contact(person: Contact, *changes: Move, **typed: Words) -> list[Move]:
    """Types the fields (name, phone, email, company, note, door), plays the other moves and saves."""
    fields = (Type(key, text) for key, text in typed.items())
    return [*open_contact(person), Tap(editor.open(person.id)), *fields, *changes, Tap(editor.save)]


def add_contact(name: Words, phone: str, *changes: Move, **typed: Words) -> list[Move]:
    fields = (Type(key, text) for key, text in {"name": name, "phone": phone, **typed}.items())
    return [Tap(editor.open()), *fields, *changes, Tap(editor.save)]


def contact_added(name: Words, phone: str, **fields: object) -> Check:
    return Inserted(Contact, name=SameText(name), phone=phone, **fields)


def choose_birthday(month: int, day: int) -> list[Move]:
    """For `edit_contact` and `add_contact`."""
    return [Tap(pick_birthday), Tap(Set("month", month)), Tap(Pick("birthday", (month, day)))]


def choose_place(name: str) -> list[Move]:
    """For `edit_contact` and `add_contact`."""
    return [Tap(pick_place), Tap(Pick("place", name))]


def called(phone: str) -> Check:
    """`Tap(call)` on a card does it."""
    return Inserted(Event, kind="call", subject=phone)


def no_such_contact(name: str) -> Sighting:
    """The evidence that nobody has this name: an empty search of the contacts, here or in Messages' recipient picker.

    A search of the messages does not count, since it also finds nothing for a contact who has never written.
    """
    return empty_search(name, search, compose, receive_share)
