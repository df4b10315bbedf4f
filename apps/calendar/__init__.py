"""The owner's calendar. The content is fictional."""

from phoneworld.apps.calendar import events, views
from phoneworld.apps.calendar.app import calendar

__all__ = ["calendar", "events", "views"]
