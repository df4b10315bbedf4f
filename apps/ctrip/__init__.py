"""Ctrip: flights, and hotels in other cities."""

from phoneworld.apps.ctrip import forms, records, screens, seeding
from phoneworld.apps.ctrip.app import ctrip

__all__ = ["ctrip", "forms", "records", "screens", "seeding"]
