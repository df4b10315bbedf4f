"""Notes and checklists in folders. The content is fictional."""

from phoneworld.apps.notes import browsing, writing
from phoneworld.apps.notes.app import notes

__all__ = ["browsing", "notes", "writing"]
