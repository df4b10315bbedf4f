"""Notes and checklists in folders. The content is fictional."""

from phoneworld.apps.notes import backlog, browsing, writing
from phoneworld.apps.notes.app import notes

__all__ = ["backlog", "browsing", "notes", "writing"]
