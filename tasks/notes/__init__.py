"""The Notes app's task templates. Importing this package registers them."""

from phoneworld.apps.notes.app import notes
from phoneworld.tasks.notes import templates

__all__ = ["notes", "templates"]
