"""Didi: rides in the home city."""

from phoneworld.apps.didi import forms, records, screens, seeding
from phoneworld.apps.didi.app import didi

__all__ = ["didi", "forms", "records", "screens", "seeding"]
