"""WeRead: a paged reader with notes, a shelf, reading time and book coins. Every book is fictional."""

from phoneworld.apps.weread import account, browsing, coins, looking_up, notes, reading, records, seeding, shelving
from phoneworld.apps.weread.app import weread

__all__ = ["account", "browsing", "coins", "looking_up", "notes", "reading", "records", "seeding", "shelving", "weread"]
