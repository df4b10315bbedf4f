"""Parcel: a courier's WeChat mini-app for sending and tracking."""

from phoneworld.apps.parcel import forms, home, records, seeding, sending, tracking
from phoneworld.apps.parcel.app import parcel

__all__ = ["forms", "home", "parcel", "records", "seeding", "sending", "tracking"]
