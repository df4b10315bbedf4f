"""Text messages, with people and from services. The content is fictional."""

from phoneworld.apps.messages import inbox, threads
from phoneworld.apps.messages.app import messages

__all__ = ["inbox", "messages", "threads"]
