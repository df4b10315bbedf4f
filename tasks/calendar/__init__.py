"""The Calendar app's task templates. Importing this package registers them."""

from phoneworld.apps.calendar.app import calendar
from phoneworld.tasks.calendar import templates

__all__ = ["calendar", "templates"]
