"""TableOrder: a restaurant's WeChat mini-app for ordering at the table."""

from phoneworld.apps.tableorder import calls, club, forms, home, ordering, queueing, records, seeding, visits
from phoneworld.apps.tableorder.app import tableorder

__all__ = ["calls", "club", "forms", "home", "ordering", "queueing", "records", "seeding", "tableorder", "visits"]
