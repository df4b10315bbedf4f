"""A personal ledger: accounts, categories, splits, receipts, budgets, recurring entries, reports and claims."""

from phoneworld.apps.expenses import browsing, claims, editing, keypad, organising, planning, reports, seeding, upkeep
from phoneworld.apps.expenses.app import expenses

__all__ = [
    "browsing",
    "claims",
    "editing",
    "expenses",
    "keypad",
    "organising",
    "planning",
    "reports",
    "seeding",
    "upkeep",
]
