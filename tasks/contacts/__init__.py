"""The Contacts app's task templates. Importing this package registers them."""

from phoneworld.tasks.contacts import references, templates

__all__ = ["references", "templates"]
