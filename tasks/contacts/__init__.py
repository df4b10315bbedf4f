"""The Contacts app's task templates. Importing this package registers them."""

from phoneworld.tasks.contacts import templates

__all__ = ["templates"]
