"""The Contacts app's task templates. Importing this package registers them."""

from phoneworld.apps.contacts.app import contacts
from phoneworld.tasks.contacts import templates

__all__ = ["contacts", "templates"]
