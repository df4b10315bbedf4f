"""The phone's address book, over the contacts that every app shares."""

from phoneworld.apps.contacts import cards, lists
from phoneworld.apps.contacts.app import contacts

__all__ = ["cards", "contacts", "lists"]
