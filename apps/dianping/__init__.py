"""Dianping: restaurant rankings and reviews, table bookings, queue numbers, check-ins and lists of places."""

from phoneworld.apps.dianping import account, booking, browsing, collecting, queueing, reading, seeding, writing
from phoneworld.apps.dianping.app import dianping

__all__ = ["account", "booking", "browsing", "collecting", "dianping", "queueing", "reading", "seeding", "writing"]
