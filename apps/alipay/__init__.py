"""Alipay: the bills of every app, transfers, utilities, top-ups, cards and savings."""

from phoneworld.apps.alipay import assets, bills, cards, paying, records, seeding, tabs, transfers, utilities
from phoneworld.apps.alipay.app import alipay

__all__ = ["alipay", "assets", "bills", "cards", "paying", "records", "seeding", "tabs", "transfers", "utilities"]
