"""The evidence that nobody has a name, which Contacts' and Messages' tasks share."""

from phoneworld.apps.contacts.lists import search
from phoneworld.apps.messages.inbox import compose, receive_share
from phoneworld.verifiers import Sighting, empty_search


def no_such_contact(name: str) -> Sighting:
    """Not by the search of messages, which finds nothing either for a contact who has never written."""
    return empty_search(name, search, compose, receive_share)
